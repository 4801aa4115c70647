"""A report on one series: its move, range and volume, against its 52 weeks and its sources."""

from collections.abc import Iterator, Sequence
from typing import Any

from market_nlg.measures.measure import Measure
from market_nlg.measures.windows import Sessions, Trailing
from market_nlg.planning.report.markets import in_order_of_kind, sentences_on
from market_nlg.planning.report.moves import LEAST_GAP, comparison, longer_periods, move_with_news
from market_nlg.planning.report.plan import Point
from market_nlg.planning.report.quotes import Quote

AVERAGE_VOLUME_SESSIONS = 20
_YEAR = Trailing(52, "week")


def one_series(quote: Quote, sources: Sequence[Quote]) -> Iterator[list[Point]]:
    yield [*move_with_news(quote, most_news=2, names_period=True), *_range(quote), *_volume(quote)]
    yield [*longer_periods([quote]), *_place_in_year(quote)]
    benchmarks = [source for source in sources if source.is_equity]
    gap = comparison(quote, benchmarks[0]) if benchmarks else None
    yield [*sentences_on(benchmarks[:1]), *([gap] if gap else [])]
    yield sentences_on(in_order_of_kind([source for source in sources if source not in benchmarks[:1]]))


def _range(quote: Quote) -> Iterator[Point]:
    high, low = quote.value("high", quote.window), quote.value("low", quote.window)
    if high and low and high.number > low.number and quote.kind != "rate":
        topic = "range" if quote.has_ended(quote.period) else "range_so_far"
        yield Point(topic, quote.instrument, {"high": high, "low": low}, salience=50)


def _volume(quote: Quote) -> Iterator[Point]:
    """An index's volume is left out, since vendors count it in different ways."""
    volume = quote.value("volume", quote.window)
    if not (volume and quote.is_share and quote.has_ended(quote.period)):
        return
    ratio = quote.value("volume_ratio", quote.window, AVERAGE_VOLUME_SESSIONS) if quote.period == "day" else None
    average = quote.value("average_volume", Sessions(AVERAGE_VOLUME_SESSIONS))
    values: dict[str, Any] = {"volume": volume, "ratio": ratio, "average": average, "sessions": AVERAGE_VOLUME_SESSIONS}
    # Chinese vendors count in shares or in lots of 100, and a file does not say which.
    values["shares"] = "" if quote.instrument.calendar == "XSHG" else Point("shares", quote.instrument)
    topic = "volume" if not (ratio and average) else "volume_ratio" if ratio.number >= 1.5 else "volume_and_average"
    yield Point(topic, quote.instrument, values, salience=50)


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
