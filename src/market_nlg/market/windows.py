"""The first paper's short and long windows, for any number of times at once."""

from dataclasses import dataclass

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints
from market_nlg.market.history import PriceHistory
from market_nlg.market.sessions import STEP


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


def windows(history: PriceHistory, times: Ints, short_length: int, long_length: int, *, bars: bool = True) -> Windows:
    """With `bars` off, the short window is what a file of closes and the latest price would give."""
    ticks, days, basis = history.ticks, history.days, history.basis
    latest = (ticks.time.searchsorted(times, "right") - 1).clip(0)[:, None]
    row = ticks.row[latest]

    def window(chosen: Ints) -> Window:
        price, rows = ticks.price[chosen], ticks.row[chosen]
        previous = days.previous_close[rows]
        unusable = np.isnan(previous) | history.split_in_doubt[chosen]
        scale = basis[rows] / basis[row]
        return Window(price * scale, np.where(unusable, price, previous) * scale)

    steps = history.tick_clock[latest] - STEP * np.arange(short_length - 1, -1, -1)
    short = (history.tick_clock.searchsorted(steps, "right") - 1).clip(0, latest)
    if not bars:
        short[:, :-1] = _last_tick(history, (row - 1).clip(0)).clip(max=latest)
    long = _last_tick(history, (row - np.arange(long_length, 0, -1)).clip(0)).clip(max=latest)
    return Windows(window(short), window(long), history.is_current(times))


def _last_tick(history: PriceHistory, rows: Ints) -> Ints:
    return history.ticks.row.searchsorted(rows, "right") - 1
