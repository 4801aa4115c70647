"""A stock's recent daily bars at one time, and the second paper's 14 features of them (Tu et al. 2018, Table 2)."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from math import nan

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import Floats
from market_nlg.market.history import PriceHistory
from market_nlg.market.price_limits import limit_ratio
from market_nlg.market.symbols import Instrument
from market_nlg.measures.facts import facts_at
from market_nlg.papers.stock_features import FEATURES, FEWEST_BARS, WINDOWS

MOST_BARS = 251


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The bars end with the latest session's, which may still be running: its price is then the `close`."""

    instrument: Instrument
    time: str
    features: Mapping[str, float]
    closes: Floats
    highs: Floats
    """The closes, where the data has no highs. Likewise `lows`."""
    lows: Floats
    resumed: bool = False
    """Whether the change spans a suspension or missing sessions."""
    at_limit: int = 0
    """1 at the upper price limit, and -1 at the lower."""
    next_limit: Decimal | None = None
    """The share by which it may move in the next session, once this one has closed."""

    @classmethod
    def of_features(cls, instrument: Instrument, time: str, given: Mapping[str, float | None]) -> "Snapshot":
        """For a corpus that has the 14 features and no prices."""
        features = {name: nan if (value := given.get(name)) is None else float(value) for name in FEATURES}
        close = np.array([features["close"]])
        return cls(instrument, time, features, close, np.fmax(close, features["high"]), np.fmin(close, features["low"]))

    @property
    def close(self) -> float:
        return self.features["close"]

    def average(self, days: int) -> float:
        """The mean of the last closes. NaN where there are too few."""
        if f"ma{days}" in self.features:
            return self.features[f"ma{days}"]
        return float(self.closes[-days:].mean()) if 0 < days <= len(self.closes) else nan

    def change_over(self, days: int) -> float:
        return self.close / self.closes.item(-days - 1) - 1 if 0 < days < len(self.closes) else nan

    def usual_move(self) -> float:
        """The median absolute move of the last 60 sessions."""
        closes = self.closes[-61:]
        sizes = np.sort(abs(closes[1:] / closes[:-1] - 1))
        return (sizes.item(len(sizes) // 2) + sizes.item(~(len(sizes) // 2))) / 2 if len(sizes) else nan


def snapshot_at(history: PriceHistory, time: int, *, rebased: bool = True) -> Snapshot:
    """With `rebased`, earlier bars are put on today's basis. Without, they run across a split, as Tushare's do."""
    facts, days = facts_at(history, time), history.days
    row, start = facts.row, max(facts.row + 1 - MOST_BARS, 0)
    splits = np.flatnonzero(history.suspected_split[start:row]).tolist() if rebased else []
    start += splits[-1] if splits else 0
    earlier = start + np.flatnonzero(~np.isnan(days.close[start:row]))
    if len(earlier) + 1 < FEWEST_BARS:
        since = f" since what looks like a split on {history.day(start)} (adjusted closes would mend that)"
        raise InputError(
            f"{history.instrument.symbol}: too few bars on {facts.day}; an answer needs {FEWEST_BARS} sessions, "
            f"and there are {len(earlier) + 1}{since if splits else ''}"
        )
    factor = history.basis[earlier] / history.basis[row] if rebased else 1.0

    def bars(column: Floats, now: float) -> Floats:
        return np.append(column[earlier] * factor, now)

    def at_close(column: Floats) -> float:
        return column.item(row) if facts.closed else nan

    high, low = (at_close(days.high), at_close(days.low)) if facts.closed else map(facts.day_extreme, (1, -1))
    closes, volumes = bars(days.close, facts.price), np.append(days.volume[earlier] / factor, at_close(days.volume))
    features = {
        "open": days.open.item(row),
        "close": facts.price,
        "high": high,
        "low": low,
        **{f"ma{window}": closes[-window:].sum().item() / window for window in WINDOWS},
        "volume": volumes.item(-1),
        **{f"avg_vol{window}": volumes[-window:].sum().item() / window for window in WINDOWS},
        "price_change": facts.price - facts.previous_close,
        "change_rate": facts.change,
        "turnover": at_close(days.turnover),
    }
    return Snapshot(
        history.instrument,
        history.format_time(facts.time),
        features,
        closes,
        np.fmax(bars(days.high, high), closes),
        np.fmin(bars(days.low, low), closes),
        facts.resumed,
        facts.sign if facts.at_limit(facts.sign) else 0,
        limit_ratio(history.instrument, facts.day) if facts.closed else None,
    )
