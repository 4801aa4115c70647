"""How a price moved from one day, week or month to the next: streaks, counts, the best and worst, and risk."""

from bisect import bisect_left, bisect_right
from math import isnan, nan

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.market.periods import Unit
from market_nlg.market.sessions import COIN_CALENDAR
from market_nlg.measures.engine import Found, metric
from market_nlg.measures.facts import NOISE, sign_of
from market_nlg.measures.periods import changes_up_to
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span


@metric("count")
def streak(span: Span, unit: Unit = "day") -> Found:
    """The run of rises (above 0) or falls (below) that ends with the window. An unchanged close ends a run.

    Its day is the run's first. It is incomplete where the data does not show what came before that.
    """
    rows, changes = changes_up_to(span.chart, span.last, unit)
    if isnan(changes.item(-1)):
        raise NotKnown("gap", f"the close before that {unit} is not in the prices")
    sign, before = sign_of(changes.item(-1)), len(changes) - 1
    while sign * changes.item(before) > NOISE:  # The first period's change is NaN, which ends any run.
        before -= 1
    length = len(changes) - 1 - before
    first_row = rows[-1 - max(length, 1)] + 1
    return Found(sign * length, first_row, complete=not isnan(changes.item(before)))


def daily_changes(span: Span) -> Floats:
    """The changes of one session that make up the window's own, as fractions."""
    changes = span.chart.change[span.base + 1 : span.last + 1]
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
    # The row after the window shows whether its last period ends with it.
    rows, changes = changes_up_to(span.chart, min(span.last + 1, span.now), unit)
    first, end = bisect_left(rows, span.first - 1) + 1, bisect_right(rows, span.last)
    if np.isnan(changes[first:end]).all():
        raise NotKnown("too_few", f"the window holds no whole {unit}")
    place = first + int(np.nanargmax(sign * changes[first:end]))
    return Found(100 * changes.item(place), rows[place])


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
    size = median_size(daily_changes(span))
    if isnan(size):
        raise NotKnown("too_few", "the window holds no daily change")
    return 100 * size


def median_size(changes: Floats, fewest: int = 1) -> float:
    """Of the changes that are known, or NaN if they are too few. NumPy's `nanmedian` takes twenty times as long."""
    sizes = abs(changes)
    sizes.sort()
    count = int(sizes.searchsorted(nan))  # NaN sorts last.
    return (sizes.item(count // 2) + sizes.item((count - 1) // 2)) / 2 if count >= fewest else nan
