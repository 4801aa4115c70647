"""Prices, their changes, and their highs and lows."""

from dataclasses import replace
from math import isnan

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.measures.engine import Context, Found, metric, value_of
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span


def percent_change(start: float, end: float) -> float:
    if start <= 0 or end <= 0:
        raise NotKnown("undefined", "a percentage cannot be taken of a price at or below zero")
    return 100 * (end / start - 1)


def lacking(column: str, span: Span) -> NotKnown:
    return NotKnown("no_column", f"the prices of {span.history.instrument.symbol} do not give the {column} there")


@metric("price")
def open_(span: Span) -> Found:
    """The first session's open."""
    price = span.chart.open.item(span.first)
    if isnan(price):
        raise lacking("open", span)
    return Found(price, span.first)


@metric("price")
def close(span: Span) -> Found:
    """The last session's close, or its latest price while it runs."""
    return Found(span.close, span.last, complete=True)


@metric("price")
def previous_close(span: Span) -> Found:
    """The close from which a change over the window runs."""
    return Found(span.base_price, span.base, complete=True)


@metric("price")
def average_close(span: Span) -> float:
    return float(span.of(span.chart.close).mean())


@metric("price")
def high(span: Span) -> Found:
    """The highest price that was traded. It needs each session's high."""
    if np.isnan(span.of(span.chart.high)).any():
        raise lacking("high", span)
    return highest(span)


@metric("price")
def low(span: Span) -> Found:
    """The lowest price that was traded. It needs each session's low."""
    if np.isnan(span.of(span.chart.low)).any():
        raise lacking("low", span)
    return lowest(span)


@metric("price")
def highest(span: Span) -> Found:
    """The highest of the highs or, where the file has none, of the closes."""
    return extreme(span, span.chart.peak, 1)


@metric("price")
def lowest(span: Span) -> Found:
    """The lowest of the lows or, where the file has none, of the closes."""
    return extreme(span, span.chart.trough, -1)


@metric("price")
def highest_close(span: Span) -> Found:
    return extreme(span, span.chart.close, 1)


@metric("price")
def lowest_close(span: Span) -> Found:
    return extreme(span, span.chart.close, -1)


def extreme(span: Span, column: Floats, sign: int) -> Found:
    """The window's greatest (1) or least (-1) value. Of equal ones it is the latest."""
    latest_first = span.of(column)[::-1]
    row = span.last - int(latest_first.argmax() if sign > 0 else latest_first.argmin())
    return Found(column.item(row), row)


@metric("points")
def price_range(span: Span) -> float:
    """The high less the low."""
    return high(span).number - low(span).number


@metric("pct")
def amplitude(span: Span) -> float:
    """The high less the low, in percent of the close before."""
    return percent_change(span.base_price, span.base_price + price_range(span))


@metric("points")
def change(span: Span) -> Found:
    return _since_base(span, span.close - span.base_price)


@metric("pct")
def change_pct(span: Span) -> Found:
    return _since_base(span, percent_change(span.base_price, span.close))


@metric("bp")
def change_bp(span: Span) -> Found:
    """The change of a rate that is quoted in percent."""
    return _since_base(span, 100 * change(span).number)


def _since_base(span: Span, number: float) -> Found:
    """A change needs only its two closes. But where sessions are counted, a missing one shifts the first."""
    return Found(number, span.base, complete=span.base_day is not None or span.is_complete)


@metric("pct", compares=True)
def total_return(span: Span, context: Context) -> Found:
    """The change with dividends reinvested."""
    value = value_of(replace(context.measure, metric="change_pct", dividends=True), context.market, context.as_of)
    return _since_base(span, value.number)
