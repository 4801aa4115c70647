"""A report on one series: its move, range and volume, against its 52 weeks and its sources."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from market_nlg.measures.measure import Measure
from market_nlg.measures.volume import AVERAGE_VOLUME_SESSIONS, is_in_shares
from market_nlg.measures.windows import On, Sessions, Trailing
from market_nlg.planning.report.markets import following, in_order_of_kind, run_together
from market_nlg.planning.report.moves import LEAST_GAP, change_of, comparison, move_of, periods_to_tell
from market_nlg.planning.report.news import greatest_first, runs_of
from market_nlg.planning.report.plan import Direction, Point, direction_of
from market_nlg.planning.report.quotes import Quote

_YEAR = Trailing(52, "week")
_HEAVY_VOLUME = 1.5


def one_series(quote: Quote, sources: Sequence[Quote]) -> list[list[Point]]:
    move = move_of(quote, names_period=True)
    touched = _ends_touched(quote)
    own = [move, *_range(quote), *_new_extremes(quote, touched, move.news), *_volume(quote)]
    looking_back = [*_longer_periods(quote), *_place_in_year(quote, touched)]
    looking_back = [replace(point, refers_back=True) for point in looking_back]

    benchmarks = [source for source in sources if source.is_equity][:1]
    gaps = [gap for benchmark in benchmarks if (gap := comparison(quote, benchmark))]
    wider = [*following("wider_market", benchmarks), *gaps]
    others = following("other_markets", in_order_of_kind([source for source in sources if source not in benchmarks]))
    if quote.period == "day":
        return [own, looking_back, wider, others]
    return [*run_together(own, wider, others), looking_back]


def _longer_periods(quote: Quote) -> Iterator[Point]:
    for (longer,) in periods_to_tell([quote]):
        yield replace(change_of(longer, "own_change"), when=longer.when, news=greatest_first(runs_of(longer)))


def _range(quote: Quote) -> Iterator[Point]:
    """A year's is left out where it shares an end with the 52 weeks, which are told later."""
    high, low = quote.value("high", quote.window), quote.value("low", quote.window)
    if not (high and low and high.number > low.number) or quote.kind == "rate":
        return
    ends = {end.number for metric in ("highest", "lowest") if (end := quote.value(metric, _YEAR))}
    if quote.period != "year" or ends.isdisjoint((high.number, low.number)):
        yield Point(quote.in_tense("range"), quote.instrument, {"high": high, "low": low}, salience=50)


def _ends_touched(quote: Quote) -> list[Direction]:
    """Whether it made a 52-week high, a low or both. Over a year that is no news."""
    new = {direction_of(sign): quote.value("new_extreme", quote.window, sign) for sign in (1, -1)}
    return [end for end, is_new in new.items() if is_new and is_new.number and quote.period != "year"]


def _new_extremes(quote: Quote, touched: Sequence[Direction], news: Sequence[Point]) -> Iterator[Point]:
    """Unless its close has such news."""
    told = {point.direction for point in news if point.is_historic or point.topic == "year_extreme"}
    topic = quote.in_tense("touched" if quote.period == "day" else "touched_in_period")
    return (Point(topic, quote.instrument, direction=end, salience=70) for end in touched if end not in told)


def _volume(quote: Quote) -> Iterator[Point]:
    """An index's volume is left out, since vendors count it in different ways."""
    if not (quote.is_share and quote.closed):
        return
    volume = quote.value("volume", quote.window)
    average = quote.value("average_volume", Sessions(AVERAGE_VOLUME_SESSIONS))
    ratio = quote.value("volume_ratio", On(), AVERAGE_VOLUME_SESSIONS)
    values = {"volume": volume, "average": average, "ratio": ratio, "sessions": AVERAGE_VOLUME_SESSIONS}
    point = Point("volume", quote.instrument, values, salience=50)

    if not is_in_shares(quote.instrument, average.number if average else 0, quote.level.number):
        if ratio and quote.period == "day":
            yield replace(point, topic="volume_ratio_only")
    elif quote.period == "day" and ratio and volume and average:
        yield replace(point, topic="volume_ratio" if ratio.number >= _HEAVY_VOLUME else "volume_and_average")
    elif volume:
        yield replace(point, topic=quote.in_tense("volume"))


def _place_in_year(quote: Quote, touched: Collection[Direction]) -> Iterator[Point]:
    """How far it is from its 52-week high and low, less an end at which it stands or that it has just touched."""
    parts = []
    for metric, topic, end in (("highest", "below_high", "up"), ("lowest", "above_low", "down")):
        extreme = quote.value(metric, _YEAR)
        distance = quote.value("distance_pct", versus=Measure(metric, quote.instrument.symbol, _YEAR))
        if extreme and distance and quote.percent and abs(distance.number) >= LEAST_GAP and end not in touched:
            parts.append(Point(topic, quote.instrument, {"extreme": extreme, "distance": distance}))
    if parts:
        yield Point("place_in_year", quote.instrument, parts=tuple(parts), salience=60)
