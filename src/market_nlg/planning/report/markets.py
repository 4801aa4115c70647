"""A wrap of a few indices, and then of currencies, commodities, yields and volatility."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from math import inf

from market_nlg.planning.report.moves import (
    changes,
    comparison,
    longer_periods,
    move_with_news,
    newsworthiness,
)
from market_nlg.planning.report.plan import Point
from market_nlg.planning.report.quotes import Quote, by_change

MOST_INDICES, MOST_OTHERS = 10, 8
"""The series that get a sentence. Any more are only in the table."""
MOST_BESIDE_STOCKS = 4
_MOST_LISTED = 5
_MAIN = 3
"""The first three series are the ones that readers look for. They may lead, and get a second piece of news."""
_PROMINENCE = {"first": 1.0, "main": 0.6, "other": 0.15}
_ANY_MOVE = 20
"""The weight of a move with no other news, which the best-known series leads with on a quiet day."""
_OTHER_KINDS = ("currency", "commodity", "rate", "volatility", "coin")


def pick_lead(quotes: Sequence[Quote]) -> Quote:
    """The series with the greatest news. One that is less known, or from an earlier day, must have far more."""

    def worth(place: int) -> float:
        quote = quotes[place]
        is_main = place < _MAIN and _exchange(quote) == _exchange(quotes[0])
        prominence = _PROMINENCE["first" if place == 0 else "main" if is_main else "other"]
        return (_ANY_MOVE + newsworthiness(quote)) * prominence * (quote.day == quote.scene.day)

    return quotes[max(range(len(quotes)), key=worth)]


def wrap(quotes: Sequence[Quote], lead: Quote) -> Iterator[list[Point]]:
    """The moves, and then a paragraph on other periods: a recap's last session, and those that have just ended."""
    yield from by_exchange(quotes, lead)
    listed = [quote for group in _exchanges(quotes, lead) for quote in group if quote.is_current or quote is lead]
    listed = listed[:_MOST_LISTED]
    last_session = [found for quote in listed if (found := quote.over("day")) and found.day == lead.day]
    is_recap = bool(last_session) and last_session[0].change.day != lead.change.day
    yield [*([changes(last_session)] if is_recap else []), *longer_periods(listed)]


def by_exchange(quotes: Sequence[Quote], lead: Quote) -> Iterator[list[Point]]:
    """A paragraph on the lead's exchange, and one on all the others."""
    if not quotes:
        return
    home, *abroad = _exchanges(quotes, lead)
    yield [*_unrepeated(_one_exchange(home, names_period=True, with_more_news=_MAIN)), *_spread(home)]
    yield _unrepeated(
        point
        for group in abroad
        for point in _one_exchange(group, names_period=group is abroad[0] and lead.period != "day", with_more_news=0)
    )


def _exchanges(quotes: Sequence[Quote], lead: Quote) -> list[list[Quote]]:
    """The lead comes first. A weekday carries on to the sentences after it, so the series of another day go last."""
    exchanges: dict[tuple[str | None, date], list[Quote]] = {}
    for quote in sorted(quotes, key=lambda quote: (quote is not lead, quote.day != lead.day)):
        exchanges.setdefault(_exchange(quote), []).append(quote)
    return list(exchanges.values())


def sentences_on(quotes: Sequence[Quote]) -> list[Point]:
    """A paragraph of moves. In a recap its first sentence names the period, which a reader may have lost."""
    return _unrepeated(
        point
        for quote in quotes
        for point in move_with_news(quote, most_news=1, names_period=quote is quotes[0] and quote.period != "day")
    )


def _unrepeated(points: Iterable[Point]) -> list[Point]:
    """Series that move together have the same news, which is told of only the first two."""
    times_told: Counter[str] = Counter()

    def is_fresh(news: Point) -> bool:
        times_told[news.topic] += 1
        return times_told[news.topic] <= 2 or news.topic == "record"

    kept = []
    for point in points:
        if point.aside and not is_fresh(point.aside):
            kept.append(replace(point, aside=None))
        elif point.salience == inf or is_fresh(point):
            kept.append(point)
    return kept


def in_order_of_kind(quotes: Sequence[Quote]) -> list[Quote]:
    def place(quote: Quote) -> tuple[bool, int]:
        return quote.day != quote.scene.day, _OTHER_KINDS.index(quote.kind) if quote.kind in _OTHER_KINDS else -1

    return sorted(quotes, key=place)


def _one_exchange(quotes: Sequence[Quote], *, names_period: bool, with_more_news: int) -> Iterator[Point]:
    """Those that moved with the first come before those that did not, so that one "but" marks the divergence."""
    opposed = [quote for quote in quotes if quote.change.number * quotes[0].change.number < 0]
    for place, quote in enumerate([quote for quote in quotes if quote not in opposed] + opposed):
        most_news = 2 if place < with_more_news else 1
        move, *news = move_with_news(quote, most_news=most_news, names_period=names_period and place == 0)
        yield replace(move, contrasts=quote in opposed[:1] and quote.kind != "currency")
        yield from news


def _spread(quotes: Sequence[Quote]) -> Iterator[Point]:
    """The gap between the best and the worst index, where it is itself a large move."""
    indices = by_change([quote for quote in quotes if quote.kind == "index"])
    point = comparison(indices[0], indices[-1]) if len(indices) > 1 else None
    if point and point.values["gap"].number >= indices[0].large_move:
        yield point


def _exchange(quote: Quote) -> tuple[str | None, date]:
    return quote.instrument.calendar, quote.day
