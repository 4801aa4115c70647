"""How a price moved from one day, week or month to the next: streaks, counts, the best and worst, and risk."""

from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import Floats, Ints
from market_nlg.market.periods import Unit
from market_nlg.market.sessions import COIN_CALENDAR
from market_nlg.measures.chart import Chart
from market_nlg.measures.engine import Found, metric
from market_nlg.measures.facts import NOISE
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span

_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_FIRST_WEEKDAY_OF_1970 = 3


class Periods(NamedTuple):
    """For each row of a chart, the day, week, month, quarter or year that it lies in."""

    number: Ints
    """It counts up from 0."""
    first_row: Ints
    change: Floats
    """The period's change so far, as a fraction. NaN where the close before the period cannot be had."""


def periods(chart: Chart, unit: Unit) -> Periods:
    if unit in _MONTHS:
        key = chart.date.astype("M8[D]").astype("M8[M]").astype(np.int64) // _MONTHS[unit]
    elif unit == "week":
        key = (chart.date + _FIRST_WEEKDAY_OF_1970 - chart.first_weekday) // 7
    else:
        key = chart.date
    starts = np.diff(key, prepend=key[0] - 1) != 0
    number = starts.cumsum() - 1
    first_row = starts.nonzero()[0][number]
    base = chart.previous_close if unit == "day" else chart.close[first_row - 1]
    breaks_so_far = chart.follows_break.cumsum()
    known = (first_row > 0) & ~chart.follows_gap[first_row] & (breaks_so_far == breaks_so_far[first_row - 1])
    # The absolute value keeps the sign right for a rate below zero.
    change = np.divide(chart.close - base, abs(base), out=np.full(len(base), np.nan), where=known & (base != 0))
    return Periods(number, first_row, change)


def streaks(chart: Chart, unit: Unit) -> Ints:
    """For each row, how many periods in a row have risen (above 0) or fallen (below), its own included."""
    own = chart.derive(periods, unit)
    sign = (own.change > NOISE).astype(np.int64) - (own.change < -NOISE)
    at_end = sign[np.diff(own.number, append=-1) != 0]
    place = np.arange(len(at_end))
    run_start = np.maximum.accumulate(np.where(np.diff(at_end, prepend=2) != 0, place, 0))
    before = np.append(0, at_end * (place - run_start + 1))[own.number]
    return np.where(sign * before > 0, before + sign, sign)


@metric("count")
def streak(span: Span, unit: Unit = "day") -> Found:
    """The run of rises (above 0) or falls (below) that ends with the window. An unchanged close ends a run.

    Its day is the run's first. It is incomplete where the data does not show what came before that.
    """
    own = span.chart.derive(periods, unit)
    if np.isnan(own.change[span.last]):
        raise NotKnown("gap", f"the close before that {unit} is not in the prices")
    length = span.chart.derive(streaks, unit).item(span.last)
    first = int(own.number.searchsorted(own.number[span.last] - max(abs(length) - 1, 0)))
    return Found(length, first, complete=not length or not np.isnan(own.change[first - 1]))


def daily_changes(span: Span) -> Floats:
    """The changes of one session that make up the window's own, as fractions."""
    changes = span.chart.derive(periods, "day").change[span.base + 1 : span.last + 1]
    return changes[~np.isnan(changes)]


@metric("count")
def sessions(span: Span) -> float:
    return span.last - span.first + 1


@metric("count")
def up_days(span: Span) -> float:
    return int((daily_changes(span) > NOISE).sum())


@metric("count")
def down_days(span: Span) -> float:
    return int((daily_changes(span) < -NOISE).sum())


@metric("pct")
def best(span: Span, unit: Unit = "day") -> Found:
    """The greatest change of a day, week or month that lies in the window. Its day is that period's last."""
    return _most(span, unit, 1)


@metric("pct")
def worst(span: Span, unit: Unit = "day") -> Found:
    """The least change of a day, week or month that lies in the window. Its day is that period's last."""
    return _most(span, unit, -1)


def _most(span: Span, unit: Unit, sign: int) -> Found:
    own = span.chart.derive(periods, unit)
    rows = np.arange(span.first, span.last + 1)
    after = own.number[span.last + 1] if span.last < span.now else -1
    ends_period = np.diff(own.number[rows], append=after) != 0
    rows = rows[ends_period & (own.first_row[rows] >= span.first) & ~np.isnan(own.change[rows])]
    if not len(rows):
        raise NotKnown("too_few", f"the window holds no whole {unit}")
    row = rows.item((sign * own.change[rows]).argmax())
    return Found(100 * own.change.item(row), row)


@metric("pct")
def drawdown(span: Span) -> Found:
    """The deepest fall from one close to a later one, which is 0 or below. Its day is that of the bottom."""
    closes = span.chart.close[span.base : span.last + 1]
    if closes.min() <= 0:
        raise NotKnown("undefined", "a percentage cannot be taken of a price at or below zero")
    falls = closes / np.maximum.accumulate(closes) - 1
    return Found(100 * falls.min(), span.base + int(falls.argmin()))


@metric("pct")
def daily_volatility(span: Span) -> float:
    """The sample standard deviation of the daily changes."""
    changes = daily_changes(span)
    if len(changes) < 2:
        raise NotKnown("too_few", "volatility needs at least two daily changes")
    return 100 * float(changes.std(ddof=1))


@metric("pct")
def volatility(span: Span) -> float:
    """The daily volatility, annualised over 252 sessions, or 365 for a market that never shuts."""
    return daily_volatility(span) * (365 if span.history.sessions.calendar == COIN_CALENDAR else 252) ** 0.5


@metric("pct")
def median_move(span: Span) -> float:
    """The median size of a daily change, whichever its direction."""
    changes = daily_changes(span)
    if not len(changes):
        raise NotKnown("too_few", "the window holds no daily change")
    return 100 * float(np.median(abs(changes)))
