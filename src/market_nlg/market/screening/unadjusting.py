"""Prices as traded, from a file that took the dividends out of them and lists those, as yfinance does by default."""

from dataclasses import replace
from typing import Any

import numpy as np

from market_nlg.market.bars import PRICES, Bars, Flags, Floats


def with_dividends_put_back(bars: Bars) -> Bars:
    """Such a file shows in the closes before a dividend: they are whole cents only once it is put back."""
    if "dividend" not in bars.adjustments or "adjusted_close" in bars.adjustments or (bars.close <= 0).any():
        return bars
    dividends, factor = bars.adjustments["dividend"], np.ones(len(bars.close))
    rows = np.flatnonzero(dividends[1:] > 0) + 1
    for row in rows[::-1].tolist():
        factor[:row] += dividends[row] / bars.close[row - 1]
    recent = slice(max(rows[-1] - 20, 0), rows[-1]) if len(rows) else slice(0)
    if _in_cents(bars.close[recent]).all() or not _in_cents((bars.close * factor)[recent]).all():
        return bars
    traded = {name: getattr(bars, name) * factor for name in PRICES}
    rounded: dict[str, Any] = {
        name: np.where(_in_cents(prices), prices.round(2), prices) for name, prices in traded.items()
    }
    return replace(bars, **rounded)


def _in_cents(prices: Floats) -> Flags:
    """Yahoo keeps prices in single precision."""
    return np.abs(prices - prices.round(2)) < 3e-6 * prices
