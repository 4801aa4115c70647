"""A stock and an index that move together, and a few of their figures."""

import numpy as np
import pandas as pd


def simulate(seed, start):
    """400 weekdays to Friday 2024-06-28, whose last is a rise."""
    chance = np.random.default_rng(seed)
    moves = np.append(chance.normal(0.0006, 0.009, 399) + np.random.default_rng(0).normal(0, 0.008, 399), 0.0123)
    close = (start * np.cumprod(1 + moves)).round(2)
    opening = (close * (1 + chance.normal(0, 0.004, 400))).round(2)
    return pd.DataFrame(
        {
            "open": opening,
            "high": (np.maximum(opening, close) * (1.002 + 0.01 * chance.random(400))).round(2),
            "low": (np.minimum(opening, close) * (0.998 - 0.01 * chance.random(400))).round(2),
            "close": close,
            "volume": chance.integers(1_000_000, 3_000_000, 400).astype(float),
            "turnover": (1 + chance.random(400)).round(2),
        },
        index=pd.bdate_range(end="2024-06-28", periods=400, name="date"),
    )


A, B = simulate(1, 100), simulate(2, 4000)
CLOSE, DAILY, YEAR = A.close.iloc[-1], 100 * A.close.pct_change(), slice("2024-01-01", None)
PEAK = A.high["2023-07-01":].max()


def last(line):
    return line.iloc[-1]


def change(since, frame=A, until=None):
    return 100 * (frame.close[:until].iloc[-1] / frame.close[:since].iloc[-1] - 1)
