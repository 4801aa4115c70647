"""Small price tables for tests."""

import numpy as np
import pandas as pd


def closes(values, end="2024-06-28", **columns):
    """Closes on the weekdays that lead up to `end`, by default a Friday that ends a month."""
    return pd.DataFrame({"date": pd.bdate_range(end=end, periods=len(values)), "close": values, **columns})


def bars(days, zone="America/New_York"):
    """Intraday bars from {date: {clock: price}}."""
    rows = [(f"{day} {clock}", price) for day, prices in days.items() for clock, price in prices.items()]
    frame = pd.DataFrame(rows, columns=["end_time", "close"])
    return frame.assign(end_time=pd.to_datetime(frame["end_time"]).dt.tz_localize(zone))


def traded_days(seed=0, count=80, end="2024-06-28", start_price=90.0, volatility=0.012):
    """Daily bars that look real: a random walk in cents, with ranges that hold each open and close."""
    random = np.random.default_rng(seed)
    close = start_price * np.exp(np.cumsum(random.normal(0, volatility, count)))
    opening = np.append(start_price, close[:-1]) * np.exp(random.normal(0, volatility / 3, count))
    high, low = np.exp(np.abs(random.normal(0, volatility / 2, (2, count))) + 0.001)
    prices = {"open": opening, "high": np.maximum(opening, close) * high, "low": np.minimum(opening, close) / low}
    volume = np.round(1e6 * np.exp(random.normal(0, 0.25, count)))
    return closes(close, end, **prices).round(dict.fromkeys([*prices, "close"], 2)).assign(volume=volume)
