"""Prices that leap and come straight back. Those rows were wrong, and the way back is no move."""

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints

_LONGEST = 5
"""Rows. After more, each leap stands as a break of its own."""
_BAR_LEAP = 1.5


def find_spikes(opens: Floats, closes: Floats, leaps: Ints) -> Flags:
    """The rows from each leap up to the one that undoes it at a stroke. A rebound that was traded takes all day."""
    spikes, back = np.zeros(len(closes), bool), 0
    for row in leaps.tolist():
        if row <= back:
            continue
        away = closes[row : row + _LONGEST + 1] - closes[row - 1]
        # Measured against the smaller price, so that a leap by a hundred is undone only by a true return.
        tolerance = min(abs(away[0]) / 3, abs(closes[row - 1]) / 4 or np.inf)
        still_away = np.abs(away[:-1]) > 2 * abs(away[0]) / 3
        opens_away = np.abs(opens[row + 1 : row + _LONGEST + 1] - closes[row - 1]) > tolerance
        returned = still_away & ~opens_away & (np.abs(away[1:]) < tolerance)
        if returned.any():
            back = row + 1 + int(returned.argmax())
            spikes[row:back] = True
    return spikes


def bar_spikes(closes: Floats) -> Flags:
    """The same for intraday bars, between which any leap by half is extraordinary."""
    leaps = (closes[1:] > _BAR_LEAP * closes[:-1]) | (closes[:-1] > _BAR_LEAP * closes[1:])
    return find_spikes(closes, closes, np.flatnonzero(leaps) + 1)
