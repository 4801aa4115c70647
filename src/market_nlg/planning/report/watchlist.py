"""A report on many stocks: breadth, the largest moves, new highs and lows, and unusual volume."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from market_nlg.measures.volume import AVERAGE_VOLUME_SESSIONS
from market_nlg.measures.windows import On
from market_nlg.planning.report.markets import following, run_together
from market_nlg.planning.report.moves import change_of, listed
from market_nlg.planning.report.plan import NO_SERIES, Direction, Point, direction_of
from market_nlg.planning.report.quotes import Quote

_MOST_NAMED = 3
_MOST_LISTED = 5
"""So many new highs are all named. Of any more, the first three are."""
_FEWEST_RANKED = 5
"""A shorter list has no leaders and no mood, only its stocks."""
_MOSTLY = 0.6
_UNUSUAL_VOLUME = 2.0
"""Times the average."""


def latest_of(quotes: Sequence[Quote]) -> Quote:
    return max(quotes, key=lambda quote: quote.time)


def pick_lead(quotes: Sequence[Quote]) -> Quote:
    """The largest move. One against most of the list must itself be large. `quotes` are in order of change."""
    largest, majority = max(quotes[0], quotes[-1], key=lambda quote: quote.size), _majority(quotes)
    if majority is None or largest.size >= 1:
        return largest
    return quotes[0] if majority == "up" else quotes[-1]


def _majority(quotes: Sequence[Quote]) -> Direction | None:
    """The way that most of a long list went."""
    [(direction, count)] = Counter(direction_of(quote.change.number) for quote in quotes).most_common(1)
    is_clear = len(quotes) >= _FEWEST_RANKED and direction != "flat" and count > _MOSTLY * len(quotes)
    return direction if is_clear else None


def survey(quotes: Sequence[Quote], indices: Sequence[Quote], others: Sequence[Quote]) -> list[list[Point]]:
    """`quotes` are in order of change. The side that most took comes first or, in a mixed list, the lead's."""
    gainers = [quote for quote in quotes if quote.change.number > 0]
    losers = [quote for quote in reversed(quotes) if quote.change.number < 0]
    first_side = _majority(quotes) or direction_of(pick_lead(quotes).change.number)
    sides = [gainers, losers] if first_side == "up" else [losers, gainers]
    if len(quotes) < _FEWEST_RANKED:
        unchanged = [quote for quote in quotes if not quote.change.number]
        moves = [change_of(quote, "move_briefly") for quote in (*sides[0], *sides[1], *unchanged)]
    else:
        moves = [point for side in sides for point in _largest_moves(side)]

    period = quotes[0].period
    extremes = [*_new_extremes(quotes, 1), *_new_extremes(quotes[::-1], -1)]
    beside = following("wider_market", indices), following("other_markets", others)
    if period == "day":
        return [[_breadth(quotes, first_side), *moves], [*extremes, *_unusual_volume(quotes)], *beside]
    # Every stock has both a 52-week high and a low in a year.
    stocks = [_breadth(quotes, first_side), *moves, *(extremes if period != "year" else [])]
    return [*run_together(stocks, *beside), list(_unusual_volume(quotes)) if period == "week" else []]


def kicker(quotes: Sequence[Quote]) -> Point | None:
    """Which way the list went, to open the headline."""
    directions, majority = {direction_of(quote.change.number) for quote in quotes}, _majority(quotes)
    if majority:
        topic = "all_kicker" if len(directions) == 1 else "most_kicker"
    elif len(quotes) >= _FEWEST_RANKED and {"up", "down"} <= directions:
        topic = "mixed_kicker"
    else:
        return None
    direction = majority or "flat"
    latest = latest_of(quotes)
    count = sum(direction_of(quote.change.number) == direction for quote in quotes)
    values = {"day": latest.day, "count": count, "total": len(quotes)}
    return Point(topic, NO_SERIES, values, direction, when=None if latest.period == "day" else latest.when)


def _breadth(quotes: Sequence[Quote], first_side: Direction) -> Point:
    latest = latest_of(quotes)
    counts = Counter(direction_of(quote.change.number) for quote in quotes)
    values = {"total": len(quotes), "day": latest.day}
    first, *rest = sorted(counts, key=lambda side: (side == "flat", side != first_side))
    if not rest:
        topic = "both" if len(quotes) == 2 else "all_alike"
        return Point(latest.in_tense(topic), NO_SERIES, values, first, when=latest.when)
    topic = "one_of_total" if counts[first] == 1 else "count_of_total"
    parts = [Point(latest.in_tense(topic), NO_SERIES, values | {"count": counts[first]}, first)]
    for side in rest:
        topic = "count_one" if counts[side] == 1 else "count"
        parts.append(Point(latest.in_tense(topic), NO_SERIES, {"count": counts[side]}, side))
    return Point("breadth", NO_SERIES, values, when=latest.when, parts=tuple(parts))


def _largest_moves(side: Sequence[Quote]) -> Iterator[Point]:
    """The largest with its close, and then the next few."""
    if side:
        yield change_of(side[0], "largest" if len(side) > 1 else "move_briefly")
    if runners_up := side[1 : _MOST_NAMED + 1]:
        yield Point("runners_up", runners_up[0].instrument, parts=listed(runners_up), salience=80)


def _new_extremes(quotes: Sequence[Quote], sign: int) -> Iterator[Point]:
    """The first that are named are those that moved furthest that way."""
    latest = latest_of(quotes)
    count = latest.value("new_extremes", latest.window, sign, 52)
    if not (count and count.number):
        return
    are_many = count.number > _MOST_LISTED
    found = (quote for quote in quotes if (new := quote.value("new_extreme", quote.window, sign)) and new.number)
    named = list(islice(found, _MOST_NAMED if are_many else int(count.number)))
    topic = "many_extremes" if are_many else "new_extremes" if len(named) > 1 else "new_extreme"
    if latest.period != "day":
        topic += "_in_period"
    elif not are_many and any(sign * quote.change.number < 0 for quote in named):
        topic += "_in_session"  # A reader would wonder how a stock that rose came to hit a low.
    names = tuple(Point("name", quote.instrument) for quote in named)
    direction = direction_of(sign)
    yield Point(latest.in_tense(topic), named[0].instrument, {"count": count}, direction, parts=names, salience=70)


def _unusual_volume(quotes: Sequence[Quote]) -> Iterator[Point]:
    """In the report's last session, which a recap has to name."""
    latest = latest_of(quotes)
    ratios = {
        quote: ratio
        for quote in quotes
        if quote.day == latest.day
        and (ratio := quote.value("volume_ratio", On(), AVERAGE_VOLUME_SESSIONS))
        and ratio.number >= _UNUSUAL_VOLUME
    }
    heaviest = sorted(ratios, key=lambda quote: -ratios[quote].number)[:_MOST_NAMED]
    parts = [
        Point("heavy_too", quote.instrument, {"ratio": ratios[quote], "sessions": AVERAGE_VOLUME_SESSIONS})
        for quote in heaviest
    ]
    if parts:
        parts[0] = replace(parts[0], topic="heavy")
        when = None if latest.period == "day" else "day" if latest.closed else "day_so_far"
        yield Point("heavy_volume", parts[0].subject, {"day": latest.day}, when=when, parts=tuple(parts), salience=60)
