"""Records, highs, streaks and milestones, and what each is worth to a reader."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from market_nlg.market.periods import period_start
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Value
from market_nlg.measures.windows import Calendar, On
from market_nlg.planning.report.plan import Point, direction_of
from market_nlg.planning.report.quotes import Quote

WEIGHTS: dict[str, dict[float, float]] = {
    # Each kind of news, and its weight from each size upwards. Anything smaller is not told. The weights of the first
    # four are the percentage of Reuters' closing reports that told such news near their top, on days that had it.
    "biggest": {30: 34, 90: 77, 365: 83},  # days since a larger move
    "extreme": {30: 26, 90: 36, 365: 45, 1095: 75},  # days since a higher or a lower close; 75 is by judgement
    "streak": {3: 29, 4: 35, 5: 43, 6: 57},  # sessions, weeks or months
    "snap": {3: 14, 4: 19, 5: 31},  # the length of the streak that ended
    # Those reports hold too few of these to count.
    "record": {0: 100},
    "milestone": {90: 40, 365: 70},  # days since a close beyond that round level
    "spread": {0: 25},  # between the best and the worst index of one exchange
    "move": {1: 15, 2: 30, 3: 60, 5: 90},  # in large moves for its kind of series; it only picks the lead
}

_DAYS = {"day": 1, "week": 3, "month": 8, "quarter": 16, "year": 40}
"""How many times further back a period's biggest move must reach to be as much news as a day's."""
_FEWEST_YEARS = 3
"""That "in at least so many years" may name. Fewer would only show where the file starts."""
_LEAST_SIZE = 0.6
"""In large moves. In a calm month, the biggest move is no news."""


def weight(kind: str, size: float = 0) -> float:
    return max((value for least, value in WEIGHTS[kind].items() if size >= least), default=0)


def newsworthiness(quote: Quote) -> float:
    return sum(point.salience for point in news_of(quote)[:2]) + weight("move", quote.size) + quote.size


def greatest_first(news: Iterable[Point]) -> tuple[Point, ...]:
    """Less what is too small to tell."""
    return tuple(sorted((point for point in news if point.salience), key=lambda point: -point.salience))


def news_of(quote: Quote) -> tuple[Point, ...]:
    """The news in a series' close and in its move over the quote's period, the greatest first."""
    return greatest_first([_level(quote), *runs_of(quote)]) if quote.closed and quote.change.number else ()


def _point(quote: Quote, topic: str, size: float, kind: str | None = None, **values: Any) -> Point:
    direction = direction_of(quote.change.number)
    point = Point(topic, quote.instrument, values, direction, unit=quote.period, salience=weight(kind or topic, size))
    since = values.get("since")
    reaches_far = "years" in values or (since is not None and _days_since(since, quote) >= 365)
    return replace(point, is_historic=reaches_far or topic == "record")


def _level(quote: Quote) -> Point:
    rose = quote.change.number > 0
    beyond = "last_above" if rose else "last_below"
    last_beyond = quote.value(beyond)
    milestone = _milestone(quote, beyond)
    if last_beyond:
        extreme = _point(quote, "extreme", _days_since(last_beyond, quote), since=last_beyond)
    elif rose and _is_record(quote):
        extreme = _point(quote, "record", 0)
    else:
        extreme = _known_extreme(quote)
    # A first close above a level since May all but says that it is the highest close since then.
    return milestone if milestone and milestone.salience >= extreme.salience else extreme


def _known_extreme(quote: Quote) -> Point:
    """Where the data shows no close beyond this one, its own length is all that can be said."""
    years = _years_known(quote, "days_unbeaten", 1 if quote.change.number > 0 else -1)
    if years >= _FEWEST_YEARS:
        return _point(quote, "extreme_known", 365 * years, "extreme", years=years)
    return _point(quote, "year_extreme", 365 * min(years, 1), "extreme")


def _years_known(quote: Quote, metric: str, parameter: Any) -> int:
    """The whole years in a count of days that may be longer than the prices show."""
    days = evaluate(Measure(metric, quote.instrument.symbol, On(), (parameter,)), quote.scene.market, quote.time)
    return int(days.number // 365.25) if isinstance(days, Value) else 0


def _is_record(quote: Quote) -> bool:
    """A file alone cannot prove a record, so the one before its first row must be known."""
    record = quote.value("earlier_record")
    return record is not None and quote.level.number > record.number


def _milestone(quote: Quote, beyond: str) -> Point | None:
    """The first close in a long time beyond a round level: a multiple of 1,000 near 13,000, and of 5 near 18."""
    close, rose = quote.level.number, quote.change.number > 0
    if quote.period != "day" or close <= 0:
        return None
    magnitude = 10 ** math.floor(math.log10(close))
    step = Decimal(str(magnitude)) / (10 if 100 <= close < 4 * magnitude else 2)
    level = step * (math.floor if rose else math.ceil)(close / float(step))
    last_beyond = quote.value(beyond, On(), float(level))
    if not last_beyond or close == float(level):
        return None
    return _point(quote, "milestone", _days_since(last_beyond, quote), level=level.normalize(), since=last_beyond)


def runs_of(quote: Quote) -> Iterator[Point]:
    """Its streak, the streak that it ended, and how long it is since a bigger move. A period must have ended."""
    unit = quote.period
    if not quote.has_ended(unit):
        return
    streak = quote.value("streak", On(), unit)
    if streak and (quote.is_equity or abs(streak.number) > 3):  # Of several other markets, one is often on its third.
        yield _point(quote, "streak", abs(streak.number), length=abs(streak.number))
    before = quote.value("streak", On(back=1) if unit == "day" else Calendar(unit, -1), unit)
    if before and before.number * quote.change.number < 0 and quote.is_equity:  # Nobody cheers a yield's streak.
        length = abs(before.number)
        yield _point(quote, "snap", length, length=length, with_this=length + 1)
    if quote.size >= _LEAST_SIZE:
        yield from _biggest(quote)


def _biggest(quote: Quote) -> Iterator[Point]:
    """Where the data holds no bigger move, its own length is all that can be said, and only if that is long."""
    unit = quote.period
    if bigger := quote.value("last_bigger_move", On(), unit):
        yield _point(quote, "biggest", _days_since(bigger, quote) / _DAYS[unit], since=bigger)
    elif (years := _years_known(quote, "days_biggest", unit)) >= _FEWEST_YEARS:
        yield _point(quote, "biggest_known", 365 * years / _DAYS[unit], "biggest", years=years)


def _days_since(value: Value, quote: Quote) -> int:
    """Up to the start of the quote's period: a year that ends at a one-month high has no news in that."""
    assert value.day
    return (period_start(quote.day, quote.period, quote.history.first_weekday) - value.day).days
