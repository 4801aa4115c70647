"""The prices that can serve as support or resistance: lows, highs, averages and swing points."""

from typing import Literal, NamedTuple

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.market.derived import keep_last
from market_nlg.measures.engine import Found, metric
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span

Basis = Literal["average", "low", "high", "day_low", "day_high", "swing_low", "swing_high"]

LOOKBACK = 60
"""The sessions that short-term levels come from."""
REACH = 0.15
"""A short-term level is at most this share of the close away from it."""
TOLERANCE = 0.0005
"""A stated price stands for a level if it is within this share of it, or equals it at the precision shown."""
_SHORT_TERM = (LOOKBACK, 20), (LOOKBACK, 20, 10, 5)
"""The lengths of the ranges, and those of the averages."""
_LONG_TERM = (250, 120), (200,)
_SWING = 3
"""A swing point is beyond this many sessions on each side of it."""
_NOISE = 0.01
"""A level nearer to the close than this is within an ordinary day's move, and is the main one only if it is alone."""


class Level(NamedTuple):
    price: float
    basis: Basis
    days: int = 0


def short_term_levels(span: Span) -> list[Level]:
    """At the window's close, on today's basis. Where two share a price, the one with the more telling name is first."""
    # An answer and each of its claims ask about the same close.
    return keep_last(span.history.derived, "levels", (span.chart, span.now, span.last), lambda: _short_term(span))


def _short_term(span: Span) -> list[Level]:
    lows, highs = _last(span, span.chart.trough, LOOKBACK), _last(span, span.chart.peak, LOOKBACK)
    return [
        *_ranges_and_averages(span, *_SHORT_TERM),
        *(Level(-price, "swing_low") for price in _peaks(-lows)),
        *(Level(price, "swing_high") for price in _peaks(highs)),
        Level(lows.item(-1), "day_low"),
        Level(highs.item(-1), "day_high"),
    ]


def long_term_levels(span: Span) -> list[Level]:
    request = span.chart, span.now, span.last
    return keep_last(span.history.derived, "long levels", request, lambda: _ranges_and_averages(span, *_LONG_TERM))


def levels_beyond(levels: list[Level], close: float, side: int, least: float, most: float = np.inf) -> list[Level]:
    """Those above (1) or below (-1) the close by a share of it between `least` and `most`, the nearest first."""
    within = [level for level in levels if least * abs(close) <= side * (level.price - close) <= most * abs(close)]
    return sorted(within, key=lambda level: abs(level.price - close))


def main_level(span: Span, side: int, room: float = _NOISE) -> Level | None:
    """The nearest short-term level that is at least `room` away or, failing that, the furthest within reach."""
    levels, close = short_term_levels(span), span.close / span.basis
    roomy, near = (levels_beyond(levels, close, side, least, REACH) for least in (room, 2 * TOLERANCE))
    return roomy[0] if roomy else max(near, key=lambda level: abs(level.price - close), default=None)


@metric("price")
def support(span: Span, near: float | None = None) -> Found:
    """The main level below the close or, to judge a stated price, the known one below the close that is `near` it."""
    return _level(span, -1, near)


@metric("price")
def resistance(span: Span, near: float | None = None) -> Found:
    """As `support`, above the close."""
    return _level(span, 1, near)


@metric("price")
def named_level(span: Span, basis: Basis, days: int, near: float) -> Found:
    """The level that has this name. Of several swing points, it is the one `near` a stated price."""
    known = [level for level in _known_levels(span) if level[1:] == (basis, days)]
    if not known:
        raise NotKnown("undefined", "the prices show no such level")
    return Found(min((level.price for level in known), key=lambda price: abs(price - near)) * span.basis, complete=True)


def _level(span: Span, side: int, near: float | None) -> Found:
    if near is None:
        level = main_level(span, side)
    else:
        candidates = levels_beyond(_known_levels(span), span.close / span.basis, side, TOLERANCE)
        level = min(candidates, key=lambda each: abs(each.price - near), default=None)
    if level is None:
        raise NotKnown("undefined", f"the prices show no level {'above' if side > 0 else 'below'} the close")
    return Found(level.price * span.basis, complete=True)


def _known_levels(span: Span) -> list[Level]:
    return short_term_levels(span) + long_term_levels(span)


def _ranges_and_averages(span: Span, ranges: tuple[int, ...], averages: tuple[int, ...]) -> list[Level]:
    chart, longest = span.chart, max(*ranges, *averages)
    lows, highs, closes = (_last(span, column, longest) for column in (chart.trough, chart.peak, chart.close))
    levels = []
    for days in ranges:
        if days <= len(closes):
            levels += [Level(lows[-days:].min().item(), "low", days), Level(highs[-days:].max().item(), "high", days)]
    lengths = [days for days in averages if days <= len(closes)]
    return levels + [Level(closes[-days:].sum().item() / days, "average", days) for days in lengths]


def _last(span: Span, column: Floats, sessions: int) -> Floats:
    """Up to that many of a column's last prices, on today's basis and with no break among them."""
    return column[max(span.last + 1 - sessions, span.unbroken_from) : span.last + 1] / span.basis


def _peaks(prices: Floats) -> list[float]:
    count = len(prices) - 2 * _SWING
    if count <= 0:
        return []
    middle = prices[_SWING:-_SWING]
    around = np.maximum.reduce([prices[shift : shift + count] for shift in range(2 * _SWING + 1) if shift != _SWING])
    return middle[middle >= around].tolist()
