"""Counts over a watchlist that its report states. The measure's series is any one of its symbols."""

from dataclasses import replace

from market_nlg.measures.comparisons import advancers, decliners, peers, unchanged
from market_nlg.measures.engine import Context, Found, evaluate, metric, value_of
from market_nlg.measures.values import Value
from market_nlg.measures.windows import Span


@metric("count", compares=True)
def watched(span: Span, context: Context) -> Found:
    """How many of them have a change over the window."""
    return Found(sum(count(span, context).number for count in (advancers, decliners, unchanged)), complete=True)


@metric("count", compares=True)
def rank_from_worst(span: Span, context: Context) -> Found:
    own = value_of(replace(context.measure, metric="change_pct"), context.market, context.as_of).number
    return Found(1 + sum(other < own for other in peers(span, context).values()), complete=True)


@metric("count", compares=True)
def new_extremes(span: Span, context: Context, sign: int = 1, weeks: int = 52) -> Found:
    """How many reached a new high (1) or low (-1) in the window, of those whose prices can show it."""
    measures = (replace(context.measure, metric="new_extreme", series=symbol) for symbol in peers(span, context))
    values = [evaluate(measure, context.market, context.as_of) for measure in measures]
    return Found(sum(value.number for value in values if isinstance(value, Value) and value.complete), complete=True)
