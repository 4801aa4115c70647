"""The first paper's short and long windows, for any number of series and times at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints
from market_nlg.market.history import PriceHistory
from market_nlg.market.sessions import STEP

_FAR_APART = 2**40
"""More than any series' rows, or its seconds of trading."""


@dataclass(frozen=True)
class Window:
    """Prices `(times, length)`, oldest first, rebased to the shares as traded at each time."""

    price: Floats
    previous_close: Floats
    """For each price, the close of the session before its own. The price itself where there is none."""


@dataclass(frozen=True)
class Windows:
    short: Window
    """The latest price at each five minutes of trading, across lunch breaks, nights and holidays."""
    long: Window
    """The closes of the sessions before the latest price's. A short history repeats its first close."""
    present: Flags
    """`(times,)`: false where the series has no price yet, or is stale. Its windows then mean nothing."""


class _Tape(NamedTuple):
    """The ticks of several series, end to end. Rows and clocks run on from one series to the next."""

    row: Ints
    clock: Ints
    price: Floats
    previous_close: Floats
    basis: Floats
    split_in_doubt: Flags


def windows(history: PriceHistory, times: Ints, short_length: int, long_length: int, *, bars: bool = True) -> Windows:
    """With `bars` off, the short window is what a file of closes and the latest price would give."""
    short, long = joint_windows([(history, times.tolist())], short_length, long_length, bars=bars)
    return Windows(short, long, history.is_current(times))


def joint_windows(
    series: Sequence[tuple[PriceHistory, Sequence[int]]], short_length: int, long_length: int, *, bars: bool = True
) -> tuple[Window, Window]:
    """The short and long windows of each series at each of its times, in that order."""
    tape, first, latest = _join(series, rows_needed=max(short_length, long_length) + 1)
    row = tape.row[latest]
    unusable = np.isnan(tape.previous_close) | tape.split_in_doubt
    price, previous = tape.price * tape.basis, np.where(unusable, tape.price, tape.previous_close) * tape.basis

    def last_tick(rows: Ints) -> Ints:
        return (tape.row.searchsorted(rows.clip(tape.row[first]), "right") - 1).clip(max=latest)

    def window(ticks: Ints) -> Window:
        return Window(price[ticks] / tape.basis[latest], previous[ticks] / tape.basis[latest])

    steps = tape.clock[latest] - STEP * np.arange(short_length - 1, -1, -1)
    short = (tape.clock.searchsorted(steps, "right") - 1).clip(first, latest)
    if not bars:
        short[:, :-1] = last_tick(row - 1)
    return window(short), window(last_tick(row - np.arange(long_length, 0, -1)))


def _join(series: Sequence[tuple[PriceHistory, Sequence[int]]], rows_needed: int) -> tuple[_Tape, Ints, Ints]:
    """The ticks that the windows need and, as columns, where each time's series starts and its latest tick lies."""
    parts, first, latest, start = [], [], [], 0
    for history, times in series:
        ticks = history.ticks
        own = [max(tick - 1, 0) for tick in ticks.time.searchsorted(times, "right").tolist()]
        earliest = int(ticks.row.searchsorted(ticks.row.item(min(own)) - rows_needed))
        kept = slice(earliest, max(own) + 1)
        row, clock, price = ticks.row[kept], history.tick_clock(kept), ticks.price[kept]
        previous_close, basis = history.days.previous_close[row], history.basis[row]
        parts.append((row, clock, price, previous_close, basis, history.split_in_doubt[kept]))
        first += [start] * len(own)
        latest += [start + tick - earliest for tick in own]
        start += len(row)
    tape = _Tape(*map(np.concatenate, zip(*parts, strict=True)))
    offset = np.arange(len(parts)).repeat([len(part[0]) for part in parts]) * _FAR_APART
    return tape._replace(row=tape.row + offset, clock=tape.clock + offset), np.c_[first], np.c_[latest]
