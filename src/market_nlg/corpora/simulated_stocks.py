"""Simulated daily bars, for a question corpus where there are no real ones."""

import numpy as np
import pandas as pd

_SESSIONS = 420


def simulate_stocks(count: int, seed: int = 0, sessions: int = _SESSIONS) -> pd.DataFrame:
    """A long table of random walks with changing drift and volatility, at prices from 0.1 to 50,000.

    Every fourth stock has closes only, and every second no turnover, as real files may.
    """
    chance, frames = np.random.default_rng(seed), []
    dates = pd.bdate_range("2023-01-02", periods=sessions).strftime("%Y-%m-%d")
    for index in range(count):
        volatility = chance.uniform(0.008, 0.035) * np.exp(chance.normal(0, 0.3, sessions // 20 + 1)).repeat(20)
        volatility, drift = volatility[:sessions], chance.normal(0, 0.003, sessions // 30 + 1).repeat(30)[:sessions]
        moves = (drift + volatility * chance.standard_t(5, sessions) * 0.8).clip(-0.15, 0.15)
        walk = np.exp(moves.cumsum())
        close = 10 ** chance.uniform(-1, np.log10(50_000)) * walk / np.median(walk)
        opening = close * np.exp(-moves * chance.uniform(0.5, 1.1, sessions))
        wicks = np.exp(abs(chance.normal(0, 0.4, (2, sessions))) * volatility)
        bars = {"open": opening, "high": np.maximum(opening, close) * wicks[0]}
        bars |= {"low": np.minimum(opening, close) / wicks[1], "close": close}
        frame = pd.DataFrame(bars).round(2 if close.min() > 2 else 5)
        activity = np.exp(chance.normal(0, 0.35, sessions) + abs(moves) / volatility / 4)
        frame["volume"] = (10 ** chance.uniform(4, 7.5) * activity).round()
        frame["turnover"] = (chance.uniform(0.3, 4) * activity).round(2) if index % 2 == 0 else np.nan
        frame = frame[["close"]] if index % 4 == 3 else frame
        symbol = "S" + "".join(chr(ord("A") + index // 26**place % 26) for place in (2, 1, 0))
        frames.append(frame.assign(symbol=symbol, date=dates))
    table = pd.concat(frames, ignore_index=True)
    return table[["symbol", "date", *table.columns.drop(["symbol", "date"])]]
