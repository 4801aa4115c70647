"""Judging a claim about one session, at its latest price, its open or a price from some part of the day."""

from math import isnan

from market_nlg.checking import rules
from market_nlg.checking.assertions import best_of
from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.measures.facts import Facts, facts_at, source_move
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Window, resolve
from market_nlg.reading.quantities import When
from market_nlg.reading.statements import Statement, Subject

_TODAY = When().window
_ORDER = ("open", "early", "midday", "lunch", "late", "close")


def facts_on(window: Window, history: PriceHistory, scene: Scene) -> tuple[Facts, int]:
    """The facts at the end of a window, and their time. Raises `InputError` where the prices do not show them."""
    now = scene.time(history)
    if _is_today(window):
        return scene.facts(history), now
    try:
        span = resolve(window, history, now)
    except NotKnown as error:
        raise InputError(error.unknown.reason) from None
    if span.last == span.now:
        return scene.facts(history), now
    row = history.date.searchsorted(span.chart.date[span.last])
    time = history.ticks.time.item(history.ticks.row.searchsorted(row, "right") - 1)
    return facts_at(history, time), time


def judge_in_session(statement: Statement, subject: Subject, when: When, scene: Scene) -> Ruling:
    assert subject.history
    history, (window, stage) = subject.history, when
    is_the_latest = history is scene.subject and _is_today(window)
    if is_the_latest and (facts := scene.facts(history)).closed and stage in ("", "close"):  # Most claims are these.
        return rules.judge(statement, facts, subject.inverse)
    facts, time = facts_on(window, history, scene)
    if stage and _has_passed(stage, facts):
        return _judge_during(stage, statement, facts, subject)
    if not facts.closed and stage != "open" and facts.is_old_open(time):
        return unverifiable(f"the latest price is the open, from {history.format_time(facts.time)}")
    if is_the_latest:
        return rules.judge(statement, facts, subject.inverse)
    return _judge_dated(statement, facts, subject)


def judge_source(
    statement: Statement, subject: Subject, link: str | None, main: PriceHistory, when: When, scene: Scene
) -> Ruling:
    """A claim about another series, as it was known to the session of `main`: "as the yen weakens"."""
    source = subject.history
    assert source
    facts, time = facts_on(when.window, main, scene)
    move = source_move(facts, source, time)
    if move is None:
        return unverifiable(f"the latest due price of {subject.symbol} is missing, or a calendar is unknown")
    if when.stage and _has_passed(when.stage, move.facts):
        return _judge_during(when.stage, statement, move.facts, subject)
    holds, evidence = _judge_dated(statement, move.facts, subject)
    if (
        not holds
        and not _is_today(when.window)
        and (own := facts_on(when.window, source, scene)[0]).row != move.facts.row
    ):
        return _judge_dated(statement, own, subject)  # "after Wall St fell on Friday"
    if not holds or statement.figure:
        return holds, evidence
    if link == "after" and not (move.earlier or source.sessions.round_the_clock):
        return False, evidence | {"reason": "that session was not over before this one"}
    if link == "despite" and move.facts.sign != -facts.sign:
        return False, evidence | {"reason": "the two moves are not opposed"}
    return holds, evidence


def _is_today(window: Window) -> bool:
    return window is _TODAY or window == _TODAY  # Nearly all are the same object, and comparing fields is slow.


def _judge_dated(statement: Statement, facts: Facts, subject: Subject) -> Ruling:
    """For a price that may be of another time than the text's."""
    holds, evidence = rules.judge(statement, facts, subject.inverse)
    return holds, evidence | {"time": facts.history.format_time(facts.time)}


def _has_passed(stage: str, facts: Facts) -> bool:
    """Whether the session has gone beyond a stage, so that its latest price is not that stage's."""
    if stage == "close" or stage in (phases := facts.phases()):
        return False
    if stage == "intraday" or facts.closed or any(stage in earlier.phases() for earlier in _earlier(facts)):
        return True
    return _ORDER.index(stage) < max(map(_ORDER.index, phases), default=_ORDER.index("midday"))


def _judge_during(stage: str, statement: Statement, facts: Facts, subject: Subject) -> Ruling:
    """For a stage of the session that is over."""
    prices = _prices_during(stage, facts)
    if statement.kind == "phase" and statement.sense != stage:
        return rules.judge(statement, facts)
    if statement.kind == "phase" and prices:
        return True, {"value": stage}
    rulings = [_judge_dated(statement, each, subject) for each in prices]
    if rulings and (stage == "open" or any(holds for holds, _ in rulings)):
        return best_of(rulings)
    reason = f"the prices do not show the {'open' if stage == 'open' else 'session at that time'}"
    days = facts.history.days
    shows_range = facts.closed and days.high.item(facts.row) >= days.low.item(facts.row)
    if statement.kind not in ("amount", "level", "direction") or not shows_range:
        return unverifiable(reason)
    return _judge_by_range(statement, facts, subject, reason)


def _judge_by_range(statement: Statement, facts: Facts, subject: Subject, reason: str) -> Ruling:
    """The day's range can refute a claim about a time of day, but not confirm it."""
    ends = [facts.at_price(facts.day_extreme(sign)) for sign in (-1, 1)]
    (holds_at_low, low), (holds_at_high, high) = (rules.judge(statement, end, subject.inverse) for end in ends)
    if low["value"] is None or high["value"] is None:
        return unverifiable(reason)
    is_a_value = statement.number and not (statement.kind == "level" and statement.sign)
    stated = statement.number.value * (statement.sign or 1) if statement.number and is_a_value else None
    is_inside = stated is not None and low["value"] <= stated <= high["value"]
    if is_inside or holds_at_low is not False or holds_at_high is not False:
        return unverifiable(f"{reason}, though it is within the day's range")
    nearest = high if (statement.sign > 0 if stated is None else stated > high["value"]) else low
    return False, nearest | {"nearest": True, "reason": "it is outside the day's range"}


def _prices_during(stage: str, facts: Facts) -> list[Facts]:
    """The session's known prices in a stage. For `intraday` they are its high, its low and its latest."""
    if stage == "intraday":
        way = facts.sign or 1
        return [facts.at_price(facts.day_extreme(way)), facts.at_price(facts.day_extreme(-way)), facts]
    if stage == "open" and not isnan(opening := facts.history.days.open.item(facts.row)):
        return [facts.opening() if facts.opening().price == opening else facts.at_price(opening)]
    return [earlier for earlier in _earlier(facts) if stage in earlier.phases()]


def _earlier(facts: Facts) -> list[Facts]:
    return [Facts.of_tick(facts.history, tick) for tick in range(facts.first_tick(), facts.tick)]
