"""When a series last did what it has just done."""

import numpy as np

from market_nlg.market.periods import Unit
from market_nlg.measures.engine import Found, metric
from market_nlg.measures.runs import periods
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span, Trailing, rows_of


@metric("pct")
def last_bigger_move(span: Span, unit: Unit = "day") -> Found:
    """The latest earlier day, week or month that moved further the same way. Its day is that period's last."""
    own, start = span.chart.derive(periods, unit), span.unbroken_from
    move = own.change[span.last]
    period_ends = start + np.diff(own.number[start : span.last + 1]).nonzero()[0]
    bigger = period_ends[np.sign(move) * own.change[period_ends] >= abs(move)]
    if not len(bigger):
        day = span.chart.day(start)
        raise NotKnown("before_data", f"no {unit} since {day} moved as far", day)
    row = bigger.item(-1)
    return Found(100 * own.change.item(row), row, complete=not np.isnan(own.change[row : span.last]).any())


@metric("count")
def new_extreme(span: Span, sign: int = 1, weeks: int = 52) -> Found:
    """1 if the highest (1) or lowest (-1) price of so many weeks was first reached in the window; else 0."""
    year, _ = rows_of(Trailing(weeks, "week"), Span(span.history, span.chart, span.last, span.last, span.last))
    span.refuse_breaks(year.first, span.last)
    prices = sign * year.of(span.chart.peak if sign > 0 else span.chart.trough)
    first_reached = year.first + int(prices.argmax())
    return Found(first_reached >= span.first, first_reached, complete=year.is_complete)
