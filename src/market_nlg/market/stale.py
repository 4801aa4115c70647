"""Rows that a vendor or a stuck feed filled in, which would read as a flat market."""

import numpy as np

from market_nlg.market.bars import HOUR, PRICES, Bars, Flags, Ints

_FAR = 0.05


def all_traded(bars: Bars) -> bool:
    """Whether each row has a volume of its own, so that none can be a filler or a copy."""
    return bool((bars.volume > 0).all() and (bars.volume[1:] != bars.volume[:-1]).all())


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
    stuck = (run >= (4 if kind == "stock" else 2)) & (_run_starts(same) > 0)
    return copies & (untraded | stuck)


def copied_days(bars: Bars) -> Flags:
    """Rows that repeat every figure of the row before, range and all. One day's row was written twice."""
    copies = _repeats(bars.close)
    if not copies.any():
        return copies
    copies &= np.logical_and.reduce([_repeats(getattr(bars, name)) for name in PRICES]) & (bars.high > bars.low)
    # A cheap stock can keep to the same few ticks, so only its volume shows a copy.
    return copies & (
        _repeats(bars.volume) | (np.isnan(bars.volume) & (bars.high > 1.005 * bars.low) & (bars.close > 5))
    )


def moved_without_trading(bars: Bars, kind: str) -> Flags:
    """Far moves in rows with no range and no volume, where the rows before them have one."""
    # An empty cell says nothing, and nor does a quiet row in a stretch of them.
    active = (bars.volume > 0) | (bars.high > bars.low)
    quiet = ~active & ((bars.volume == 0) | (bars.high == bars.low))
    if kind == "rate" or not quiet.any():
        return np.zeros(len(quiet), bool)
    active_before = np.convolve(active, np.ones(10))[: len(active)] >= np.arange(len(active)).clip(1, 7)
    far = np.append(False, np.abs(bars.close[1:] / bars.close[:-1] - 1) > _FAR)
    return quiet & active_before & far


def frozen_bars(time: Ints, bars: Bars, kind: str) -> Flags:
    """Bars of an index, a currency or a coin whose price has stood still for hours. A stock's may, at its limit."""
    start = _run_starts(_repeats(bars.close) & ~(bars.high > bars.low))
    return (kind != "stock") & (start > 0) & (np.arange(len(time)) - start >= 3) & (time - time[start] > 2 * HOUR)


def _repeats(values: np.ndarray) -> Flags:
    return np.concatenate([[False], values[1:] == values[:-1]])


def _run_starts(repeats: Flags) -> Ints:
    """For each row, the latest one up to it that is no repeat."""
    return np.maximum.accumulate(np.where(repeats, 0, np.arange(len(repeats))))
