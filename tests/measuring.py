"""Simulated daily bars, and a short way to measure them."""

from datetime import date

import numpy as np
import pandas as pd

from market_nlg import open_prices
from market_nlg.measures.engine import evaluate
from market_nlg.measures.facts import Facts
from market_nlg.measures.measure import Measure
from market_nlg.measures.windows import On, span_at


def walk(seed, length=300, end="2024-06-28"):
    """A random walk on weekdays, in cents so that some closes are equal."""
    chance = np.random.default_rng(seed)
    close = (20 * np.exp(chance.normal(0, 0.012, length).cumsum())).round(2)
    opening = (np.append(20, close[:-1]) * np.exp(chance.normal(0, 0.003, length))).round(2)
    return pd.DataFrame(
        {
            "date": pd.bdate_range(end=end, periods=length),
            "open": opening,
            "high": (np.maximum(opening, close) + chance.uniform(0.01, 0.2, length)).round(2),
            "low": (np.minimum(opening, close) - chance.uniform(0.01, 0.2, length)).round(2),
            "close": close,
            "volume": chance.integers(500_000, 2_000_000, length).astype(float),
        }
    )


def measurer(frame, **options):
    """A function from a measure's parts to its value. `on` is the date at whose end it is taken."""
    market = open_prices(frame, symbol="A", **options)

    def measure(metric, window=None, *parameters, versus=None, on=None):
        as_of = market.latest_time if on is None else ((on - date(1970, 1, 1)).days + 1) * 86_400 - 1
        return evaluate(Measure(metric, "A", window or On(), parameters, versus), market, as_of)

    return measure


def one_day_changes(history):
    """Each row's change as a fraction, or NaN where that is not one day's move."""
    return span_at(Facts.of_tick(history, len(history.ticks.time) - 1)).chart.change
