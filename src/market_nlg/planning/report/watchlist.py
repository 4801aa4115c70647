"""A report on many stocks: breadth, the largest moves, new highs and lows, and unusual volume."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from market_nlg.planning.report.moves import change_of, listed, when_of
from market_nlg.planning.report.plan import NO_SERIES, Direction, Point, direction_of
from market_nlg.planning.report.quotes import Quote
from market_nlg.planning.report.stock import AVERAGE_VOLUME_SESSIONS

_MOST_NAMED = 3
_MOST_LISTED = 5
"""So many new highs are all named. Of any more, the first three are."""
_LOPSIDED, _FEWEST_FOR_BREADTH = 0.75, 10
_UNUSUAL_VOLUME = 2.0
"""Times the average."""


def latest_of(quotes: Sequence[Quote]) -> Quote:
    return max(quotes, key=lambda quote: quote.time)


def survey(quotes: Sequence[Quote]) -> Iterator[list[Point]]:
    """`quotes` are in order of change. The side that most of them took comes first."""
    gainers = [quote for quote in quotes if quote.change.number > 0]
    losers = [quote for quote in reversed(quotes) if quote.change.number < 0]
    sides = [gainers, losers] if len(gainers) >= len(losers) else [losers, gainers]
    yield [_breadth(quotes, len(gainers), len(losers)), *(point for side in sides for point in _largest_moves(side))]
    yield _last_session([quote for quote in quotes if quote.day == quote.scene.day])


def kicker(quotes: Sequence[Quote]) -> Point | None:
    """Where a long list moved mostly one way, that is the story, and opens the headline."""
    [(direction, count)] = Counter(direction_of(quote.change.number) for quote in quotes).most_common(1)
    if direction == "flat" or len(quotes) < _FEWEST_FOR_BREADTH or count < _LOPSIDED * len(quotes):
        return None
    latest = latest_of(quotes)
    values = {"count": count, "total": len(quotes), "day": latest.day}
    topic = "all_kicker" if count == len(quotes) else "breadth_kicker"
    return Point(topic, NO_SERIES, values, direction, when=None if latest.period == "day" else when_of(latest))


def _last_session(quotes: Sequence[Quote]) -> list[Point]:
    """New highs and lows, and unusual volume. A recap names the day, since they are not the whole period's."""
    points = [*_new_extremes(quotes, 1), *_new_extremes(quotes[::-1], -1), *_unusual_volume(quotes)]
    if points and quotes[0].period != "day":
        when = "day" if latest_of(quotes).closed else "day_so_far"
        points[0] = replace(points[0], values={**points[0].values, "day": quotes[0].day}, when=when, salience=75)
    return points


def _breadth(quotes: Sequence[Quote], gainers: int, losers: int) -> Point:
    latest = latest_of(quotes)
    counts: dict[Direction, int] = {"up": gainers, "down": losers, "flat": len(quotes) - gainers - losers}
    suffix = "" if latest.has_ended(latest.period) else "_so_far"
    values, when = {"total": len(quotes), "day": latest.day}, when_of(latest)
    # The larger side comes first, and the unchanged last.
    first, *rest = sorted(filter(counts.__getitem__, counts), key=lambda side: (side == "flat", -counts[side]))
    if not rest:
        return Point(("both" if len(quotes) == 2 else "all_alike") + suffix, NO_SERIES, values, first, when=when)
    parts = [Point("count_of_total" + suffix, NO_SERIES, values | {"count": counts[first]}, first)]
    for side in rest:
        topic = "count_one" if counts[side] == 1 else "count"
        parts.append(Point(topic + suffix, NO_SERIES, {"count": counts[side]}, side))
    return Point("breadth", NO_SERIES, values, when=when, parts=tuple(parts))


def _largest_moves(side: Sequence[Quote]) -> Iterator[Point]:
    """The largest with its close, and then the next few."""
    if not side:
        return
    yield change_of(side[0], "largest" if len(side) > 1 else "move_briefly")
    if runners_up := side[1 : _MOST_NAMED + 1]:
        yield Point("runners_up", runners_up[0].instrument, parts=listed(runners_up), salience=80)


def _new_extremes(quotes: Sequence[Quote], sign: int) -> Iterator[Point]:
    found = [quote for quote in quotes if (new := quote.value("new_extreme", None, sign)) and new.number]
    if not found:
        return
    topic = "new_extreme" if len(found) == 1 else "new_extremes" if len(found) <= _MOST_LISTED else "many_extremes"
    names = tuple(Point("name", quote.instrument) for quote in found)
    names = names[:_MOST_NAMED] if topic == "many_extremes" else names
    yield Point(topic, found[0].instrument, {"count": len(found)}, direction_of(sign), parts=names, salience=70)


def _unusual_volume(quotes: Sequence[Quote]) -> Iterator[Point]:
    ratios = [(quote.value("volume_ratio", None, AVERAGE_VOLUME_SESSIONS), quote) for quote in quotes]
    unusual = [(ratio, quote) for ratio, quote in ratios if ratio and ratio.number >= _UNUSUAL_VOLUME]
    unusual.sort(key=lambda entry: -entry[0].number)
    parts = tuple(
        Point(
            "heavy_too" if place else "heavy", quote.instrument, {"ratio": ratio, "sessions": AVERAGE_VOLUME_SESSIONS}
        )
        for place, (ratio, quote) in enumerate(unusual[:_MOST_NAMED])
    )
    if parts:
        yield Point("heavy_volume", parts[0].subject, parts=parts, salience=60)
