"""A report on one series: its move, range and volume, against its 52 weeks and its sources."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from market_nlg.measures.measure import Measure
from market_nlg.measures.windows import On, Sessions, Trailing
from market_nlg.planning.report.markets import following, in_order_of_kind
from market_nlg.planning.report.moves import LEAST_GAP, change_of, comparison, move_of, periods_to_tell
from market_nlg.planning.report.news import greatest_first, runs_of
from market_nlg.planning.report.plan import Point
from market_nlg.planning.report.quotes import Quote

AVERAGE_VOLUME_SESSIONS = 20
_YEAR = Trailing(52, "week")
_HEAVY_VOLUME = 1.5
_MOST_TRADED_IN_LOTS = 5e8
"""Volume times price. In lots of 100 that is 50 billion yuan a day, which no stock keeps up for a month."""


def one_series(quote: Quote, sources: Sequence[Quote]) -> Iterator[list[Point]]:
    yield [move_of(quote, names_period=True), *_range(quote), *_volume(quote)]
    looking_back = [*_longer_periods(quote), *_place_in_year(quote)]
    yield [replace(point, refers_back=True) for point in looking_back]
    benchmark = next((source for source in sources if source.is_equity), None)
    if benchmark:
        gap = comparison(quote, benchmark)
        yield [*following("wider_market", [benchmark]), *([gap] if gap else [])]
    yield following("other_markets", in_order_of_kind([source for source in sources if source is not benchmark]))


def _longer_periods(quote: Quote) -> Iterator[Point]:
    for (longer,) in periods_to_tell([quote]):
        yield replace(change_of(longer, "own_change"), when=longer.when, news=greatest_first(runs_of(longer)))


def _range(quote: Quote) -> Iterator[Point]:
    """It is left out where it is also the range of the 52 weeks, which is told later."""
    high, low = quote.value("high", quote.window), quote.value("low", quote.window)
    told_later = {part.values["extreme"].number for point in _place_in_year(quote) for part in point.parts}
    if high and low and high.number > low.number and quote.kind != "rate" and {high.number, low.number} != told_later:
        yield Point(quote.in_tense("range"), quote.instrument, {"high": high, "low": low}, salience=50)


def _volume(quote: Quote) -> Iterator[Point]:
    """An index's volume is left out, since vendors count it in different ways."""
    if not (quote.is_share and quote.closed):
        return
    volume = quote.value("volume", quote.window)
    average = quote.value("average_volume", Sessions(AVERAGE_VOLUME_SESSIONS))
    ratio = quote.value("volume_ratio", On(), AVERAGE_VOLUME_SESSIONS)
    values = {"volume": volume, "average": average, "ratio": ratio, "sessions": AVERAGE_VOLUME_SESSIONS}
    point = Point("volume", quote.instrument, values | {"day": quote.day}, salience=50)

    # Chinese vendors count in shares or in lots of 100, and a file does not say which.
    is_too_large_for_lots = average and average.number * quote.level.number > _MOST_TRADED_IN_LOTS
    is_in_shares = quote.instrument.calendar != "XSHG" or is_too_large_for_lots
    if not is_in_shares:
        if ratio:
            yield replace(point, topic="volume_ratio_only", when=None if quote.period == "day" else "day")
    elif quote.period == "day" and ratio and volume and average:
        yield replace(point, topic="volume_ratio" if ratio.number >= _HEAVY_VOLUME else "volume_and_average")
    elif volume:
        yield replace(point, topic=quote.in_tense("volume"))


def _place_in_year(quote: Quote) -> Iterator[Point]:
    """How far it is from its 52-week high and low. An end at which it stands is left out."""
    parts = []
    for metric, topic in (("highest", "below_high"), ("lowest", "above_low")):
        extreme = quote.value(metric, _YEAR)
        distance = quote.value("distance_pct", versus=Measure(metric, quote.instrument.symbol, _YEAR))
        if extreme and distance and quote.percent and abs(distance.number) >= LEAST_GAP:
            parts.append(Point(topic, quote.instrument, {"extreme": extreme, "distance": distance}))
    if parts:
        yield Point("place_in_year", quote.instrument, parts=tuple(parts), salience=60)
