"""How much was traded."""

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.market.symbols import Instrument
from market_nlg.measures.engine import Found, metric
from market_nlg.measures.prices import extreme, lacking
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span

AVERAGE_VOLUME_SESSIONS = 20
_MOST_TRADED_IN_LOTS = 5e8
"""Volume times price. In lots of 100 that is 50 billion yuan a day, which no stock keeps up for a month."""


def is_in_shares(instrument: Instrument, average_volume: float, price: float) -> bool:
    """Chinese vendors count in shares or in lots of 100, and a file does not say which."""
    return instrument.calendar != "XSHG" or average_volume * price > _MOST_TRADED_IN_LOTS


def _volumes(span: Span) -> Floats:
    volumes = span.of(span.chart.volume)
    if not volumes.sum() > 0:  # vendors fill an index's or a currency's column with zeros, and NaN is not above 0
        raise lacking("volume", span)
    return volumes


@metric("shares")
def volume(span: Span) -> float:
    """The total over the window."""
    return float(_volumes(span).sum())


@metric("shares")
def average_volume(span: Span) -> float:
    return float(_volumes(span).mean())


@metric("shares")
def highest_volume(span: Span) -> Found:
    _volumes(span)
    return extreme(span, span.chart.volume, 1)


@metric("shares")
def lowest_volume(span: Span) -> Found:
    _volumes(span)
    return extreme(span, span.chart.volume, -1)


@metric("ratio")
def volume_ratio(span: Span, length: int = 20) -> float:
    """The window's average volume over that of the `length` sessions that end with it."""
    first = span.last + 1 - length
    if not span.unbroken_from <= first <= span.last:
        raise NotKnown("too_few", f"the prices do not hold {length:,} sessions up to there")
    return average_volume(span) / average_volume(Span(span.history, span.chart, span.now, first, span.last))


@metric("pct")
def turnover(span: Span) -> float:
    """The share of the stock that changed hands over the window."""
    total = float(span.of(span.chart.turnover).sum())
    if np.isnan(total):
        raise lacking("turnover", span)
    return total
