"""The sentences that every kind of report has: a series' move, and its week, month, quarter and year."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from market_nlg.market.periods import Unit
from market_nlg.planning.report.news import greatest_first, news_of, runs_of, weight
from market_nlg.planning.report.plan import Point, Size, direction_of
from market_nlg.planning.report.quotes import Quote

PERIODS: tuple[Unit, ...] = ("day", "week", "month", "quarter", "year")

LEAST_GAP = 0.05
"""In percentage points. Less would print as nothing."""
_SMALL_MOVE = 0.2
"""In percent. Nine in ten of the moves that Reuters says "edged" or "inched" of are smaller."""
_LARGE_MOVE = 1.3
"""In `Quote.size`. It is 2% for an index, which is where Reuters' "jumped" and "tumbled" are usual."""


def change_of(quote: Quote, topic: str = "change") -> Point:
    """Its move as a point."""
    values = {"change": quote.change, "amount": quote.percent or quote.change, "level": quote.level, "day": quote.day}
    direction = direction_of(quote.change.number)
    return Point(quote.in_tense(topic), quote.instrument, values, direction, size_of(quote), unit=quote.period)


def size_of(quote: Quote) -> Size:
    if quote.percent and abs(quote.percent.number) < _SMALL_MOVE:
        return "small"
    return "large" if quote.size >= _LARGE_MOVE else "plain"


def move_of(quote: Quote, *, names_period: bool = False) -> Point:
    """Its move and its close, with its news."""
    has_points = quote.percent and quote.kind != "currency" and not quote.is_priced_in_fractions
    move = change_of(quote, "move" if has_points else "move_briefly")
    if quote.period == "day" and quote.scene.facts(quote.history).is_old_open(quote.time):
        move = replace(move, topic="opened")
    return replace(move, when=quote.when if names_period else None, news=news_of(quote))


def longer_periods(quotes: Sequence[Quote]) -> list[Point]:
    """A sentence for each period, and after one of them the greatest news of any."""
    periods = list(periods_to_tell(quotes))
    news = [greatest_first(point for quote in shown for point in runs_of(quote)) for shown in periods]
    greatest = greatest_first(point for found in news for point in found)[:1]
    points = []
    for shown, found in zip(periods, news, strict=True):
        points += [changes(shown), *(point for point in greatest if point in found)]
    return points


def periods_to_tell(quotes: Sequence[Quote]) -> Iterator[list[Quote]]:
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
    parts = (change_of(first), *listed(quotes[1:]))
    topic = first.in_tense("changes")
    return Point(topic, first.instrument, {"day": first.day}, when=first.when, parts=parts, salience=90)


def listed(quotes: Sequence[Quote]) -> tuple[Point, ...]:
    """The later items of a list. They take no strong verb, since a row of those reads as a parody."""
    points = (change_of(quote, "next_change") for quote in quotes)
    return tuple(replace(point, size="plain") if point.size == "large" else point for point in points)


def comparison(quote: Quote, benchmark: Quote) -> Point | None:
    """By how much one series beat or trailed another, unless that would print as nothing."""
    gap = quote.value("excess_return", quote.window, versus=benchmark.instrument.symbol)
    if not gap or abs(gap.number) < LEAST_GAP or benchmark.day != quote.day:
        return None
    values, direction = {"gap": gap, "other": benchmark.instrument}, direction_of(gap.number)
    return Point(quote.in_tense("versus"), quote.instrument, values, direction, salience=weight("spread"))
