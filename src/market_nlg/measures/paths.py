"""The shape of a move: rebounds, turns, extensions and retreats."""

from math import isnan

from market_nlg.measures.facts import NOISE, sign_of
from market_nlg.measures.windows import Span

_CLEAR = 0.001
"""A swing within a session smaller than this is noise."""


def shown_by_previous_session(span: Span, shape: str, sign: int) -> bool | None:
    """Whether a session's move, pointing to `sign`, has that shape against the one before. None if that is unknown."""
    chart, row = span.chart, span.last
    now, before = chart.change.item(row), chart.change.item(row - 1)
    if shape == "session" or sign * now <= NOISE:
        return False
    if isnan(now) or isnan(before):
        return None
    if shape in ("extend", "hold"):
        return sign_of(before) == sign
    if sign_of(before) != -sign:
        return False
    over_both, noise = sign * (span.close - chart.previous_close.item(row - 1)), NOISE * abs(span.close)
    if shape == "pare":  # A fall after a rise only pares its gains if some of them are left.
        return over_both <= noise
    return shape != "erase" or over_both >= -noise


def shown_by_bars(change: float, earlier: list[float], sign: int) -> set[str]:
    """The shapes that the session's own prices have. `earlier` holds the change at each before this one."""
    if not earlier:
        return set()
    now, low, high = sign * change, min(earlier), max(earlier)
    worst, best = (low, high) if sign > 0 else (-high, -low)
    has_turned, is_off_its_worst = now > 0 and worst <= -_CLEAR / 2, worst <= -_CLEAR and now - worst >= _CLEAR
    shown = {
        "rebound": has_turned,
        "turn": has_turned,
        "extend": now > best - 1.5 * _CLEAR and any(0 < sign * before <= now - _CLEAR for before in earlier),
        "hold": now > 0 and best > 0,
        "session": len(earlier) > 1 and now >= best - _CLEAR / 2,
        "pare": is_off_its_worst,
        "erase": is_off_its_worst and now >= -_CLEAR,
    }
    return {shape for shape, is_shown in shown.items() if is_shown}
