"""The shape of a move: rebounds, turns, extensions and retreats."""

from math import isnan

from market_nlg.measures.facts import Facts, sign_of

_CLEAR = 0.001
"""A swing within a session smaller than this is noise."""


def shown_by_previous_session(facts: Facts, shape: str, sign: int) -> bool | None:
    """Whether today's move, pointing to `sign`, has that shape against the day before's. None if that is unknown."""
    if shape == "session" or facts.sign != sign:
        return False
    before = facts.history.one_day_change.item(facts.row - 1)
    if isnan(before):
        return None
    if shape in ("extend", "hold"):
        return sign_of(before) == sign
    return sign_of(before) == -sign and (shape != "erase" or sign_of((1 + before) * (1 + facts.change) - 1) != -sign)


def shown_by_bars(change: float, earlier: list[float], shape: str, sign: int) -> bool:
    """Whether the session's own prices have that shape. `earlier` holds the change at each before this one."""
    if not earlier:
        return False
    now = sign * change
    worst, best = (min(earlier), max(earlier)) if sign > 0 else (-max(earlier), -min(earlier))
    if shape in ("rebound", "turn"):
        return now > 0 and worst <= -_CLEAR / 2
    if shape == "extend":
        return now > best - 1.5 * _CLEAR and any(0 < sign * before <= now - _CLEAR for before in earlier)
    if shape == "hold":
        return now > 0 and best > 0
    if shape == "session":
        return len(earlier) > 1 and now >= best - _CLEAR / 2
    return worst <= -_CLEAR and now - worst >= _CLEAR and (shape == "pare" or now >= -_CLEAR)
