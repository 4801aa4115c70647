"""A wrap of a few indices, and then of currencies, commodities, yields and volatility."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from market_nlg.planning.report.moves import changes, comparison, longer_periods, move_of
from market_nlg.planning.report.news import newsworthiness
from market_nlg.planning.report.plan import Point, Transition
from market_nlg.planning.report.quotes import Quote, by_change

MOST_INDICES, MOST_OTHERS, MOST_BESIDE_STOCKS = 10, 8, 4
"""The series that get a sentence. Any more are only in the table."""
_MOST_LISTED = 7
_LONGEST_PARAGRAPH = 11
"""In sentences."""
_MAIN = 3
"""The first three series of the first exchange are the ones that readers look for."""
_HEAD_START = 40
"""How much greater the news of any other series must be than the first's."""
_CRASH, _GREAT_NEWS = 4, 100
"""Any series may lead with so many large moves, 6% for an index, unless a main one has news that is worth so much."""
_OTHER_KINDS = ("currency", "commodity", "rate", "volatility", "coin")


def pick_lead(quotes: Sequence[Quote]) -> Quote:
    """Of the main series, the one with the greatest news."""
    current = [quote for quote in quotes if quote.is_current] or quotes
    first = current[0]
    main = [quote for quote in current if quote.exchange == first.exchange][:_MAIN]
    lead = max(main, key=lambda quote: newsworthiness(quote) + _HEAD_START * (quote is first))
    wildest = max(current, key=lambda quote: quote.size)
    is_overshadowed = wildest not in main and wildest.size >= _CRASH and newsworthiness(lead) < _GREAT_NEWS
    return wildest if is_overshadowed else lead


def wrap(quotes: Sequence[Quote], lead: Quote, others: Sequence[Quote]) -> list[list[Point]]:
    """The lead's exchange, the others, the other periods, and the other markets. A recap ends with the periods."""
    home, *abroad = _by_exchange(quotes, lead)
    at_home = [*_moves(home), *_divergence(home)]
    elsewhere = following("abroad", [quote for group in abroad for quote in group])
    listed = [quote for group in (home, *abroad) for quote in group if quote.is_current or quote is lead][:_MOST_LISTED]
    periods = [*_last_session(listed), *longer_periods(listed)]
    if lead.period == "day":
        return [at_home, elsewhere, periods, following("other_markets", others)]
    return [*run_together(at_home, elsewhere, following("other_markets", others)), periods]


def run_together(*passages: list[Point]) -> list[list[Point]]:
    """A recap's passages in as few paragraphs as will do, since each paragraph has to name the period again."""
    paragraphs: list[list[Point]] = []
    for first, *rest in filter(None, passages):
        if paragraphs and len(paragraphs[-1]) + 1 + len(rest) <= _LONGEST_PARAGRAPH:
            paragraphs[-1] += [replace(first, when=None), *rest]
        else:
            paragraphs.append([replace(first, transition=None), *rest])
    return paragraphs


def _last_session(quotes: Sequence[Quote]) -> Iterator[Point]:
    """A week's recap gives it, unless it is all of the week so far."""
    lead = quotes[0]
    on_the_day = [found for quote in quotes if (found := quote.over("day")) and found.day == lead.scene.day]
    if lead.period == "week" and on_the_day and on_the_day[0].change.day != lead.change.day:
        yield changes(on_the_day)


def following(transition: Transition, quotes: Sequence[Quote]) -> list[Point]:
    """A later paragraph of moves. Its first names a recap's period, or a day that is not the report's."""
    if not quotes:
        return []
    first = move_of(quotes[0], names_period=quotes[0].period != "day" or not quotes[0].is_current)
    rest = [move_of(quote, names_period=_is_of_another_day(quote, before)) for before, quote in pairwise(quotes)]
    return [replace(first, transition=transition), *rest]


def _is_of_another_day(quote: Quote, before: Quote) -> bool:
    return not quote.is_current and quote.day != before.day


def in_order_of_kind(quotes: Sequence[Quote]) -> list[Quote]:
    """A weekday carries on to the sentences after it, so the series of an earlier day go last."""

    def place(quote: Quote) -> tuple[bool, int]:
        return not quote.is_current, _OTHER_KINDS.index(quote.kind) if quote.kind in _OTHER_KINDS else -1

    return sorted(quotes, key=place)


def _by_exchange(quotes: Sequence[Quote], lead: Quote) -> list[list[Quote]]:
    """The lead comes first, and the series of another day last."""
    groups: dict[object, list[Quote]] = {}
    for quote in sorted(quotes, key=lambda quote: (quote is not lead, not quote.is_current)):
        groups.setdefault(quote.exchange, []).append(quote)
    return list(groups.values())


def _moves(quotes: Sequence[Quote]) -> Iterator[Point]:
    """Those that moved with the first come before those that did not, so that one "but" marks the divergence."""
    first, *rest = quotes
    opposed = [quote for quote in rest if quote.change.number * first.change.number < 0]
    yield move_of(first, names_period=True)
    yield from (move_of(quote) for quote in rest if quote not in opposed)
    for quote in opposed:
        contrasts = quote is opposed[0] and quote.is_equity
        yield replace(move_of(quote), transition="contrast" if contrasts else None)


def _divergence(quotes: Sequence[Quote]) -> Iterator[Point]:
    """The gap between the best and the worst index, where they went opposite ways and it is itself a large move."""
    indices = by_change([quote for quote in quotes if quote.kind == "index"])
    if indices and indices[0].change.number > 0 > indices[-1].change.number:
        point = comparison(indices[0], indices[-1])
        if point and point.values["gap"].number >= indices[0].large_move:
            yield point
