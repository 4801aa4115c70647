"""How far back a price or a move stands out: "highest since May", "biggest fall in a year", "a record"."""

from bisect import bisect_left
from collections.abc import Sequence
from math import isnan

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from market_nlg.market.bars import Flags, Floats
from market_nlg.market.periods import Unit
from market_nlg.measures.engine import Found, metric
from market_nlg.measures.facts import NOISE, sign_of
from market_nlg.measures.periods import changes_up_to, periods
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span, Trailing, rows_of


@metric("count")
def days_unbeaten(span: Span, sign: int, price: float | None = None, ties: bool = False) -> Found:
    """For how many calendar days no close before the window is known to have been above (1) or below (-1) a price.

    The price is by default the window's close. With `ties`, an equal close beats it too. The value's day is that of
    the latest close that did. It is incomplete if there is none, or if sessions are missing since.
    """
    level, first = span.close if price is None else price * span.basis, span.unbroken_from
    beaten = _last_beyond(span.chart.close[first : span.first], sign, level, ties)
    return _days_back(span, None if beaten is None else first + beaten, max(first, span.gapless_from))


@metric("count")
def days_biggest(span: Span, unit: Unit = "day", length: int = 1, ties: bool = False) -> Found:
    """As `days_unbeaten`, for the move over the last `length` days, weeks or months, against others the same way."""
    rows, moves = moves_up_to(span, unit, length)
    beaten = _last_beyond(moves[:-1], sign_of(moves.item(-1)) or 1, moves.item(-1), ties)
    unknown = _last(np.isnan(moves))
    return _days_back(span, None if beaten is None else rows[beaten], rows[0 if unknown is None else unknown + 1])


def moves_up_to(span: Span, unit: Unit, length: int = 1) -> tuple[Sequence[int], Floats]:
    """Each period's last row, and its change over `length` periods, as far back as those can be compared.

    That is to a break, or to a price at or below zero, of which no percentage can be taken. The last is never NaN.
    """
    not_positive = _last(span.chart.close[: span.last + 1] <= 0)
    first_row = max(span.unbroken_from, 0 if not_positive is None else not_positive + 1)
    rows, moves = changes_up_to(span.chart, span.last, unit)
    first = bisect_left(rows, first_row) + 1
    rows, moves = rows[first + length - 1 :], moves[first:]
    if rows and length > 1:
        moves = (1 + sliding_window_view(moves, length)).prod(axis=1) - 1
    if not rows or isnan(moves.item(-1)):
        raise NotKnown("undefined", "the prices do not give that move in percent")
    return rows, moves


def _days_back(span: Span, beaten: int | None, complete_from: int) -> Found:
    is_complete = beaten is not None and beaten >= complete_from
    dates, first = span.chart.date, max(beaten or 0, complete_from)
    return Found(dates.item(span.last) - dates.item(first), beaten, is_complete)


@metric("price")
def last_above(span: Span, price: float | None = None) -> Found:
    """The latest close before the window that was above a price, which is by default the window's close."""
    return _beaten_by(span, days_unbeaten(span, 1, price), span.chart.close, "no close since {} is above it")


@metric("price")
def last_below(span: Span, price: float | None = None) -> Found:
    """The latest close before the window that was below a price, which is by default the window's close."""
    return _beaten_by(span, days_unbeaten(span, -1, price), span.chart.close, "no close since {} is below it")


@metric("pct")
def last_bigger_move(span: Span, unit: Unit = "day") -> Found:
    """The latest earlier day, week or month that moved as far the same way. Its day is that period's last."""
    changes = 100 * span.chart.derive(periods, unit).change
    return _beaten_by(span, days_biggest(span, unit, ties=True), changes, f"no {unit} since {{}} moved as far")


def _beaten_by(span: Span, days: Found, column: Floats, reason: str) -> Found:
    if days.row is None:
        first_day = span.chart.day(span.unbroken_from)
        raise NotKnown("break" if span.unbroken_from else "before_data", reason.format(first_day), first_day)
    return days._replace(number=column.item(days.row))


@metric("price")
def last_close_above(span: Span, price: float) -> Found:
    """The window's own last close above a price."""
    return _last_close(span, 1, price)


@metric("price")
def last_close_below(span: Span, price: float) -> Found:
    """The window's own last close below a price."""
    return _last_close(span, -1, price)


def _last_close(span: Span, sign: int, price: float) -> Found:
    place = _last_beyond(span.of(span.chart.close), sign, price * span.basis)
    if place is None:
        raise NotKnown("undefined", "no close of that time is beyond the price")
    return Found(span.chart.close.item(span.first + place), span.first + place)


@metric("price")
def earlier_record(span: Span) -> Found:
    """The highest close ever, before the window. A file alone cannot show it, so `prior_record` must be given."""
    prior_record = span.history.instrument.prior_record
    if prior_record is None or span.unbroken_from:
        raise NotKnown("before_data", "the record from before the data is not given")
    return Found(span.chart.close[: span.first].max(initial=prior_record), complete=True)


@metric("count")
def new_extreme(span: Span, sign: int = 1, weeks: int = 52) -> Found:
    """1 if a price in the window was, on its own day, the highest (1) or lowest (-1) of so many weeks; else 0."""
    prices = span.chart.peak if sign > 0 else span.chart.trough
    best = span.first + int((sign * span.of(prices)).argmax())
    year, _ = rows_of(Trailing(weeks, "week"), Span(span.history, span.chart, best, best, best))
    span.refuse_breaks(year.first, span.last)
    first_reached = year.first + int((sign * year.of(prices)).argmax())
    return Found(first_reached == best, first_reached, complete=year.is_complete)


def _last_beyond(values: Floats, sign: int, level: float, ties: bool = False) -> int | None:
    """The place of the last value above (1) or below (-1) a level. With `ties`, an equal one counts."""
    bar = level + (-sign if ties else sign) * NOISE * abs(level)
    return _last(values > bar if sign > 0 else values < bar)


def _last(flags: Flags) -> int | None:
    place = flags.tobytes().rfind(1)  # NumPy has no search from the end.
    return None if place < 0 else place
