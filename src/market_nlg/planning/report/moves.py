"""The sentences that every kind of report has: a series' move, and its week, month, quarter and year."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from market_nlg.market.periods import Unit
from market_nlg.planning.report.news import news_of, runs_of, weight
from market_nlg.planning.report.plan import Point, Size, direction_of
from market_nlg.planning.report.quotes import Quote

PERIODS: tuple[Unit, ...] = ("day", "week", "month", "quarter", "year")

LEAST_GAP = 0.05
"""In percentage points. Less may print as nothing."""
_SMALL_MOVE = 0.2
"""In percent. Nine in ten of the moves that Reuters says "edged" or "inched" of are smaller."""
_LARGE_MOVE = 1.3
"""In `Quote.size`. It is 2% for an index, which is where Reuters' "jumped" and "tumbled" are usual."""


def newsworthiness(quote: Quote) -> float:
    return sum(point.salience for point in news_of(quote)[:2]) + weight("move", quote.size) + quote.size


def when_of(quote: Quote) -> str:
    return quote.period if quote.has_ended(quote.period) else f"{quote.period}_so_far"


def change_of(quote: Quote, topic: str = "change") -> Point:
    """Its move as a point. While its period is running, the topic ends in `_so_far`."""
    values = {"change": quote.change, "amount": quote.percent or quote.change, "level": quote.level, "day": quote.day}
    topic += "" if quote.has_ended(quote.period) else "_so_far"
    return Point(topic, quote.instrument, values, direction_of(quote.change.number), _size(quote), unit=quote.period)


def _size(quote: Quote) -> Size:
    if quote.percent and abs(quote.percent.number) < _SMALL_MOVE:
        return "small"
    return "large" if quote.size >= _LARGE_MOVE else "plain"


def move_with_news(quote: Quote, *, most_news: int, names_period: bool) -> list[Point]:
    """Its move and close, with its greatest news as an aside, and then any other news as a sentence."""
    move = change_of(quote, "move" if quote.percent and quote.kind != "currency" else "move_briefly")
    if quote.period == "day" and quote.scene.facts(quote.history).is_old_open(quote.time):
        move = replace(move, topic="opened")
    news = news_of(quote)[:most_news]
    when = when_of(quote) if names_period or not quote.is_current else None
    return [replace(move, when=when, aside=news[0] if news else None), *news[1:]]


def longer_periods(quotes: Sequence[Quote]) -> list[Point]:
    """A sentence for each period, and after one of them the greatest news of any."""
    periods = list(_periods_to_tell(quotes))
    points = [changes(shown) for shown in periods]
    news = [
        (point, place)
        for place, shown in enumerate(periods)
        for quote in shown
        for point in runs_of(quote)
        if point.salience
    ]
    if news:
        greatest, place = max(news, key=lambda entry: entry[0].salience)
        points.insert(place + 1, greatest)
    return points


def _periods_to_tell(quotes: Sequence[Quote]) -> Iterator[list[Quote]]:
    """Each longer period that ends with the report's day, and the year so far. Periods that coincide are told once."""
    first = quotes[0]
    starts = {first.change.day}
    for period in PERIODS[PERIODS.index(first.period) + 1 :]:
        if period != "year" and not first.has_ended(period):
            continue
        over_period = [found for quote in quotes if (found := quote.over(period))]
        shown = [quote for quote in over_period if quote.has_ended(period) == first.has_ended(period)]
        if shown and shown[0].change.day not in starts:
            starts.add(shown[0].change.day)
            yield shown


def changes(quotes: Sequence[Quote]) -> Point:
    """One sentence with each series' percentage over their period."""
    first = quotes[0]
    topic = "changes" if first.has_ended(first.period) else "changes_so_far"
    return Point(topic, first.instrument, {"day": first.day}, when=when_of(first), parts=listed(quotes), salience=90)


def listed(quotes: Sequence[Quote]) -> tuple[Point, ...]:
    """Only the first of a list may take a strong verb, since a row of them reads as a parody."""
    first, *rest = map(change_of, quotes)
    return first, *(replace(point, size="plain") if point.size == "large" else point for point in rest)


def comparison(quote: Quote, benchmark: Quote) -> Point | None:
    """By how much one series beat or trailed another, unless that would print as nothing."""
    gap = quote.value("excess_return", quote.window, versus=benchmark.instrument.symbol)
    if not gap or abs(gap.number) < LEAST_GAP or benchmark.day != quote.day:
        return None
    values = {"gap": gap, "other": benchmark.instrument}
    topic = "versus" if quote.has_ended(quote.period) else "versus_so_far"
    return Point(topic, quote.instrument, values, direction_of(gap.number), salience=weight("spread"))
