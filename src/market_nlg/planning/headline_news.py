"""The news in a series' own history: streaks, highs and lows, round levels, and periods that have just ended."""

import math
from datetime import date, timedelta

from market_nlg.market.periods import Unit, go_back
from market_nlg.measures.facts import Facts, sign_of
from market_nlg.measures.values import Value
from market_nlg.measures.windows import Calendar, On, Span
from market_nlg.planning.headline_topics import PERIODS, WAYS
from market_nlg.planning.messages import Message, message_of
from market_nlg.planning.newsworthiness import SCALES, worth
from market_nlg.planning.story import Lookback, Story

_SHORTEST_EXTREME, _SHORTEST_BIGGEST = 7, 14
"""In days."""
_LEAST_BIGGEST_MOVE, _LEAST_PERIOD_CHANGE = 0.01, 0.001
_TIES = True
"""An equal close or move ends a headline's lookback, though the checker would let it pass."""
_PREVIOUS_SESSION = On(back=1)
_CUSTOMARY_PERIODS: tuple[tuple[int, Unit], ...] = (
    (10, "year"),
    (5, "year"),
    (1, "year"),
    (6, "month"),
    (3, "month"),
    (1, "month"),
)
"""What a high is called where nothing in the prices beats it, since the file's first day means nothing to a reader."""


def add_lookback(story: Story, span: Span) -> None:
    """How far back the price is a high or a low, and whether it is a record."""
    facts, way = story.facts, WAYS[story.facts.sign]
    unbeaten = message_of(span, "days_unbeaten", facts.sign, None, _TIES) if facts.sign else None
    if unbeaten is None:
        return
    if record := _beaten_record(span, facts.sign, unbeaten, facts.price):
        story.tell("record", record, worth("record"))
    if unbeaten.value.number < _SHORTEST_EXTREME or (lookback := _lookback(unbeaten.value)).days < _SHORTEST_EXTREME:
        return
    story.values["extreme"] = lookback
    story.tell(f"extreme_{way}", unbeaten, worth("extreme", lookback.days))
    reaches_last_year = lookback.start.year < facts.day.year and lookback.days > 60
    if reaches_last_year and (lookback.days < 365 or lookback.at_least):
        story.topics.add(f"year_{way}")


def _add_streak(story: Story, span: Span) -> None:
    """The streak that the move extends or, at the close, the one that it ends."""
    facts, sign = story.facts, sign_of(story.previous_change)
    if sign and sign == facts.sign:
        kind, streak = "streak", message_of(span, "streak")
    elif sign and facts.closed and sign * span.chart.change.item(span.last - 2) > 0:  # One move is no streak.
        kind, streak = "snap", message_of(span, "streak", window=_PREVIOUS_SESSION)
    else:
        return
    if streak and streak.value.complete and (length := int(abs(streak.value.number))) >= 2:
        story.values[kind] = length
        story.tell(f"{kind}_{WAYS[sign]}", streak, worth(kind, length))


def _add_biggest_move(story: Story, span: Span) -> None:
    size = abs(story.facts.change)
    if not (size >= _LEAST_BIGGEST_MOVE and size >= 2 * story.usual_move):
        return
    biggest = message_of(span, "days_biggest", "day", 1, _TIES)
    if not (biggest and biggest.value.complete):  # Any period would understate a move that nothing in the file beats.
        return
    if (lookback := _lookback(biggest.value)).days >= _SHORTEST_BIGGEST:
        story.values["biggest"] = lookback
        story.tell(f"biggest_{WAYS[story.facts.sign]}", biggest, worth("biggest", lookback.days))


def _add_round_level(story: Story, span: Span) -> None:
    """A crossing is a milestone where it is the first close beyond a very round level for months, or ever."""
    facts, way = story.facts, WAYS[story.facts.sign]
    level, is_major = _crossed_level(facts) if facts.sign else (0, False)
    unbeaten = message_of(span, "days_unbeaten", facts.sign, level) if level else None
    if unbeaten is None:
        return
    days = (facts.day - (unbeaten.value.day or date.min)).days
    story.values["crossing"] = level
    story.tell(f"crossing_{way}", unbeaten, worth("crossing", days))
    if not facts.closed:
        return
    if record := _beaten_record(span, facts.sign, unbeaten, level):
        story.tell("first_close", record, worth("first_close"))
    elif is_major and unbeaten.value.complete and worth("milestone", days):
        story.values["milestone"] = _lookback(unbeaten.value)
        story.tell(f"milestone_{way}", unbeaten, worth("milestone", days))


def _crossed_level(facts: Facts) -> tuple[float, bool]:
    """The roundest level between the previous close and the price, or 0, and whether it is a major one.

    Near 18,000 the levels are the thousands, and 15,000 and 20,000 are major. Near 40 they are the multiples of 5.
    """
    magnitude = 10.0 ** math.floor(math.log10(facts.price))
    minor_steps = [magnitude / 10] if facts.price < 3 * magnitude else []
    for step in (magnitude, magnitude / 2, *minor_steps):
        if facts.price // step == facts.previous_close // step:
            continue
        multiple = math.floor(facts.price / step) if facts.sign > 0 else math.ceil(facts.price / step)
        level = float(f"{multiple * step:.6g}")
        if level and sign_of(facts.price / level - 1) == facts.sign == sign_of(level / facts.previous_close - 1):
            return level, step not in minor_steps
    return 0, False


def _add_periods(story: Story, span: Span) -> None:
    facts, instrument = story.facts, story.facts.history.instrument
    for unit in facts.periods_over() if facts.closed else ():
        message = message_of(span, "change_pct", window=Calendar(unit))
        if message and abs(change := message.value.number / 100) >= _LEAST_PERIOD_CHANGE:
            kind, large_moves = PERIODS[unit], abs(change) / SCALES[instrument.kind].large
            story.values[kind] = change
            story.tell(f"{kind}_{WAYS[sign_of(change)]}", message, worth(kind, large_moves))


NEWS_STEPS = (_add_streak, add_lookback, _add_biggest_move, _add_round_level, _add_periods)
"""Each adds one kind of news to a story, from its session as far as its price."""


def _beaten_record(span: Span, sign: int, unbeaten: Message, price: float) -> Message | None:
    """The earlier record, if a price that no close in the file was above is above that too."""
    record = message_of(span, "earlier_record") if sign > 0 and unbeaten.value.day is None else None
    return record if record and sign_of(price / record.value.number - 1) > 0 else None


def _lookback(days: Value) -> Lookback:
    today = days.last_day
    first_day = today - timedelta(days.number)
    if days.complete:
        return Lookback(first_day + timedelta(1), today)
    starts = (go_back(today, count, unit) for count, unit in _CUSTOMARY_PERIODS)
    return Lookback(next((start for start in starts if start >= first_day), today), today, at_least=True)
