"""The news in a series' own history: streaks, highs and lows, round levels, and periods that have just ended."""

import math
from datetime import date, timedelta

from market_nlg.market.periods import Unit, go_back
from market_nlg.measures.facts import Facts, Reach, sign_of
from market_nlg.planning.headline_topics import PERIODS, WAYS
from market_nlg.planning.newsworthiness import SCALES, worth
from market_nlg.planning.story import Lookback, Story

_SHORTEST_EXTREME, _SHORTEST_BIGGEST = 7, 14
"""In days."""
_LEAST_BIGGEST_MOVE, _LEAST_PERIOD_CHANGE = 0.01, 0.001
_CUSTOMARY_PERIODS: tuple[tuple[int, Unit], ...] = (
    (10, "year"),
    (5, "year"),
    (1, "year"),
    (6, "month"),
    (3, "month"),
    (1, "month"),
)
"""What a high is called where nothing in the prices beats it, since the file's first day means nothing to a reader."""


def add_lookback(story: Story) -> None:
    """How far back the price is a high or a low, and whether it is a record."""
    facts, way = story.facts, WAYS[story.facts.sign]
    if not facts.sign:
        return
    reach = facts.price_reach(facts.sign, facts.price, ties=True)
    if facts.sign > 0 and reach.beaten_on is None and _beats_record(facts, facts.price):
        _add(story, "record", worth("record"))
    lookback = _lookback(reach, facts.day)
    if lookback.days < _SHORTEST_EXTREME:
        return
    story.values["extreme"] = lookback
    _add(story, f"extreme_{way}", worth("extreme", lookback.days))
    reaches_last_year = lookback.start.year < facts.day.year and lookback.days > 60
    if reaches_last_year and (lookback.days < 365 or lookback.at_least):
        story.topics.add(f"year_{way}")


def _add(story: Story, topic: str, news_value: float) -> None:
    story.topics.add(topic)
    if news_value:
        story.news[topic] = news_value


def _add_streaks(story: Story) -> None:
    now, before = story.recent.streak, story.recent.streak_before
    if abs(now) >= 2:
        story.values["streak"] = abs(now)
        _add(story, f"streak_{WAYS[sign_of(now)]}", worth("streak", abs(now)))
    if story.facts.closed and abs(before) >= 2 and sign_of(before) != story.facts.sign:
        story.values["snap"] = abs(before)
        _add(story, f"snap_{WAYS[sign_of(before)]}", worth("snap", abs(before)))


def _add_biggest_move(story: Story) -> None:
    facts, size = story.facts, abs(story.facts.change)
    if not (size >= _LEAST_BIGGEST_MOVE and size >= 2 * story.recent.usual):
        return
    lookback = _lookback(facts.move_reach(ties=True), facts.day)
    if lookback.days >= _SHORTEST_BIGGEST and not lookback.at_least:  # Any period would understate a crash.
        story.values["biggest"] = lookback
        _add(story, f"biggest_{WAYS[facts.sign]}", worth("biggest", lookback.days))


def _add_round_level(story: Story) -> None:
    """A crossing is a milestone where it is the first close beyond a very round level for months, or ever."""
    facts, way = story.facts, WAYS[story.facts.sign]
    level, is_major = _crossed_level(facts) if facts.sign else (0, False)
    if not level:
        return
    story.values["crossing"] = level
    reach = facts.price_reach(facts.sign, level)
    days = (facts.day - (reach.beaten_on or date.min)).days
    _add(story, f"crossing_{way}", worth("crossing", days))
    if not facts.closed:
        return
    if facts.sign > 0 and reach.beaten_on is None and _beats_record(facts, level):
        _add(story, "first_close", worth("first_close"))
    elif is_major and worth("milestone", days) and not (lookback := _lookback(reach, facts.day)).at_least:
        story.values["milestone"] = lookback
        _add(story, f"milestone_{way}", worth("milestone", days))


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


def _add_periods(story: Story) -> None:
    facts, instrument = story.facts, story.facts.history.instrument
    for unit in facts.periods_over() if facts.closed else ():
        change = facts.period_change(unit)
        if not abs(change) >= _LEAST_PERIOD_CHANGE:  # It may be NaN.
            continue
        kind, large_moves = PERIODS[unit], abs(change) / SCALES[instrument.kind].large
        story.values[kind] = change
        _add(story, f"{kind}_{WAYS[sign_of(change)]}", worth(kind, large_moves))


NEWS_STEPS = (_add_streaks, add_lookback, _add_biggest_move, _add_round_level, _add_periods)
"""Each adds one kind of news to a story. Of two pieces that are worth the same, the earlier leads."""


def _beats_record(facts: Facts, price: float) -> bool:
    return sign_of(price / facts.earlier_record() - 1) > 0


def _lookback(reach: Reach, today: date) -> Lookback:
    if reach.beaten_on and reach.beaten_on >= reach.covered_from:
        return Lookback(reach.beaten_on + timedelta(1), today)
    starts = (go_back(today, count, unit) for count, unit in _CUSTOMARY_PERIODS)
    return Lookback(next((start for start in starts if start >= reach.covered_from), today), today, at_least=True)
