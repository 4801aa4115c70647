"""The second paper's 14 features of a stock at one time (Tu et al. 2018, Table 2)."""

from math import nan

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.market.history import PriceHistory
from market_nlg.measures.facts import facts_at

WINDOWS = (5, 10, 20)
PRICES = ("open", "close", "high", "low", "ma5", "ma10", "ma20")
VOLUMES = ("volume", "avg_vol5", "avg_vol10", "avg_vol20")
FEATURES = (*PRICES, *VOLUMES, "price_change", "change_rate", "turnover")
"""`change_rate` is a fraction, and `turnover` a percentage. What the data lacks is NaN."""
FEWEST_BARS = max(WINDOWS)


def stock_features(history: PriceHistory, time: int, *, rebased: bool = False) -> dict[str, float]:
    """The features at a time in UTC seconds. In a running session, the latest price is the `close`.

    The averages run across a split, as Tushare's do. With `rebased`, earlier bars are put on today's basis, and
    those before what only looks like a split are left out.
    """
    facts, days = facts_at(history, time), history.days
    row = facts.row
    start = max((split for split in history.split_rows if rebased and split < row), default=0)
    earlier = (start + np.flatnonzero(~np.isnan(days.close[start:row])))[1 - FEWEST_BARS :]
    factor = history.basis[earlier] / history.basis[row] if rebased else 1.0

    def at_close(column: Floats) -> float:
        return column.item(row) if facts.closed else nan

    def average(values: Floats, window: int) -> float:
        return values[-window:].sum().item() / window if len(values) >= window else nan

    closes = np.append(days.close[earlier] * factor, facts.price)
    volumes = np.append(days.volume[earlier] / factor, at_close(days.volume))
    return {
        "open": days.open.item(row),
        "close": facts.price,
        "high": days.high.item(row) if facts.closed else facts.day_extreme(1),
        "low": days.low.item(row) if facts.closed else facts.day_extreme(-1),
        **{f"ma{window}": average(closes, window) for window in WINDOWS},
        "volume": volumes.item(-1),
        **{f"avg_vol{window}": average(volumes, window) for window in WINDOWS},
        "price_change": facts.price - facts.previous_close,
        "change_rate": facts.change,
        "turnover": at_close(days.turnover),
    }
