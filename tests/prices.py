"""Small price tables for tests."""

import pandas as pd


def closes(values, end="2024-06-28", **columns):
    """Closes on the weekdays that lead up to `end`, by default a Friday that ends a month."""
    return pd.DataFrame({"date": pd.bdate_range(end=end, periods=len(values)), "close": values, **columns})


def bars(days, zone="America/New_York"):
    """Intraday bars from {date: {clock: price}}."""
    rows = [(f"{day} {clock}", price) for day, prices in days.items() for clock, price in prices.items()]
    frame = pd.DataFrame(rows, columns=["end_time", "close"])
    return frame.assign(end_time=pd.to_datetime(frame["end_time"]).dt.tz_localize(zone))
