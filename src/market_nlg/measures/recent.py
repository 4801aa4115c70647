"""The last sixty sessions' moves of many series, or of one at many times, worked out as one array."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.measures.facts import Facts
from market_nlg.measures.scans import latest_run

_SESSIONS = 60
_FEWEST_SESSIONS = 20


class RecentMoves(NamedTuple):
    previous: float
    """The previous session's change. NaN if that is unknown."""
    usual: float
    """The median size of the earlier sessions' changes. NaN with fewer than twenty."""
    streak: int
    """The rises (above 0) or falls (below) in a row up to now. 0 unless the prices show where they began."""
    streak_before: int
    """The same, up to the previous session."""


def recent_moves(facts: Sequence[Facts]) -> list[RecentMoves]:
    changes = np.full((len(facts), 1 + _SESSIONS), np.nan)  # each row runs back in time from its own change
    changes[:, 0] = [own.change for own in facts]
    for row, own in enumerate(facts):
        earlier = own.history.one_day_change[max(own.row - _SESSIONS, 0) : own.row]
        changes[row, len(earlier) : 0 : -1] = earlier
    before = changes[:, 1:]
    previous, usual = before[:, 0].tolist(), _median_sizes(before).tolist()
    return list(map(RecentMoves, previous, usual, map(_streak, changes), map(_streak, before)))


def _median_sizes(changes: Floats) -> Floats:
    """NumPy's `nanmedian` gives the same, twenty times more slowly."""
    sizes, rows = np.sort(abs(changes), axis=1), np.arange(len(changes))  # NaN sorts last
    known = (~np.isnan(changes)).sum(axis=1)
    medians = (sizes[rows, known // 2] + sizes[rows, (known - 1) // 2]) / 2
    return np.where(known >= _FEWEST_SESSIONS, medians, np.nan)


def _streak(changes: Floats) -> int:
    length, start_is_shown = latest_run(changes)
    return length if start_is_shown else 0
