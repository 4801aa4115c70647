"""Looking back along an array of prices or changes: the length of a run, and the last value beyond a level."""

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints

NOISE = 1e-12
"""Rebasing and division leave relative errors below this, which must not break a tie."""


def latest_runs(changes: Floats) -> tuple[Ints, Flags]:
    """For each row of changes, latest first: the rises (above 0) or falls (below) in a row that it starts with.

    An unchanged price ends a run. The flags say whether a known change ends it, so that it is not really longer.
    """
    signs = (changes > NOISE).astype(np.int8) - (changes < -NOISE)
    differs = signs != signs[:, :1]
    ends = differs.any(axis=1)
    lengths = np.where(ends, differs.argmax(axis=1), changes.shape[1]) * signs[:, 0]
    after_run = changes[np.arange(len(changes)), abs(lengths) % changes.shape[1]]
    return lengths, (ends | (lengths == 0)) & ~np.isnan(after_run)


def last_beyond(values: Floats, sign: int, level: float, *, ties: bool = False) -> int:
    """The place of the last value above (1) or below (-1) a level, or -1. With `ties`, an equal one counts."""
    bar = level + (-sign if ties else sign) * NOISE * abs(level)
    return (values > bar if sign > 0 else values < bar).tobytes().rfind(1)  # NumPy has no search from the end.
