"""Rows that a vendor or a stuck feed filled in, which would read as a flat market."""

import numpy as np

from market_nlg.market.bars import HOUR, PRICES, Bars, Flags, Ints
from market_nlg.market.symbols import Instrument

_FAR = 0.05
_RESTLESS = ("index", "currency", "coin")
"""The kinds whose price does not stand still for long."""


def all_traded(bars: Bars) -> bool:
    """Whether each row has a volume of its own, so that none can be a filler or a copy."""
    return bool(bars.volume.min(initial=1) > 0) and not np.count_nonzero(bars.volume[1:] == bars.volume[:-1])


def filled_days(bars: Bars, kind: str) -> Flags:
    """Rows that repeat the close with no trade, or that repeat the whole row too often to be chance."""
    same = _repeats(bars.close)
    if not same.any():
        return same
    ranged = (bars.high > bars.low) & ~(_repeats(bars.high) & _repeats(bars.low))
    untraded = (bars.volume == 0) & np.logical_or.accumulate(bars.volume > 0)
    copies = same & ~ranged & ~((bars.volume > 0) & ~_repeats(bars.volume))
    run = np.arange(len(same)) - _run_starts(copies)
    # A cheap stock does close unchanged for days. A price that has never moved cannot be said to have stopped.
    stuck = (run >= (2 if kind in _RESTLESS else 4)) & (_run_starts(same) > 0)
    return copies & (untraded | (stuck & (kind != "rate")))


def copied_days(bars: Bars) -> Flags:
    """Rows that repeat every figure of the row before, range and all. One day's row was written twice."""
    copies = _repeats(bars.close)
    if not copies.any():
        return copies
    copies &= np.logical_and.reduce([_repeats(getattr(bars, name)) for name in PRICES]) & (bars.high > bars.low)
    # A cheap stock can keep to the same few ticks, so a copy shows in a volume that otherwise varies.
    original = _run_starts(copies)
    varying = (original > 0) & ~_repeats(bars.volume)[original]
    return copies & varying & np.where(np.isnan(bars.volume), bars.open != bars.close, _repeats(bars.volume))


def moved_without_trading(bars: Bars, instrument: Instrument) -> Flags:
    """Far moves in rows that show no trading, where the rows before them do. An empty cell shows nothing."""
    # An index's volume often comes later than its prices, so its range is evidence enough.
    ranged = (bars.high > bars.low) & ~((bars.volume == 0) & instrument.has_shares)
    active = (bars.volume > 0) | ranged
    quiet = ~active & ((bars.volume == 0) | (bars.high == bars.low))
    if instrument.kind == "rate" or not quiet.any():
        return np.zeros(len(quiet), bool)
    active_of_last_nine = np.convolve(active, np.ones(10))[: len(active)]
    far = np.append(False, np.abs(bars.close[1:] / bars.close[:-1] - 1) > _FAR)
    return quiet & far & (active_of_last_nine >= np.arange(len(active)).clip(1, 7))


def frozen_bars(time: Ints, bars: Bars, kind: str) -> Flags:
    """Bars of an index, a currency or a coin whose price has stood still for hours. A stock's may, at its limit."""
    start = _run_starts(_repeats(bars.close) & ~(bars.high > bars.low))
    return (kind in _RESTLESS) & (start > 0) & (np.arange(len(time)) - start >= 3) & (time - time[start] > 2 * HOUR)


def _repeats(values: np.ndarray) -> Flags:
    return np.concatenate([[False], values[1:] == values[:-1]])


def _run_starts(repeats: Flags) -> Ints:
    """For each row, the latest one up to it that is no repeat."""
    return np.maximum.accumulate(np.where(repeats, 0, np.arange(len(repeats))))
