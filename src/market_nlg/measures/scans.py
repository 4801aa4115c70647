"""Looking back along an array of prices or changes: the length of a run, and the last value beyond a level."""

from math import isnan

from market_nlg.market.bars import Floats

NOISE = 1e-12
"""Rebasing and division leave relative errors below this, which must not break a tie."""


def latest_run(changes: Floats) -> tuple[int, bool]:
    """The rises (above 0) or falls (below) in a row that these changes, latest first, start with.

    An unchanged price ends a run. The flag says whether a known change ends it, so that it is not really longer.
    """
    sign = 1 if changes.item(0) > 0 else -1
    for length in range(len(changes)):  # Runs are short, so a loop is quicker than comparing the whole array.
        change = changes.item(length)
        if not sign * change > NOISE:
            return sign * length, not isnan(change)
    return sign * len(changes), False


def last_beyond(values: Floats, sign: int, level: float, *, ties: bool = False) -> int:
    """The place of the last value above (1) or below (-1) a level, or -1. With `ties`, an equal one counts."""
    bar = level + (-sign if ties else sign) * NOISE * abs(level)
    return (values > bar if sign > 0 else values < bar).tobytes().rfind(1)  # NumPy has no search from the end.
