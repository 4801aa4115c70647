"""When each kind of statement is true. `docs/claims.md` gives the same rules in words."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from math import isnan, nan

from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.market.periods import go_back, longest_span, period_start
from market_nlg.measures.facts import Facts, Reach, sign_of
from market_nlg.measures.paths import shown_by_bars, shown_by_previous_session
from market_nlg.reading.statements import Statement

FLAT, SMALL, LARGE = 0.0025, 0.0075, 0.01
_NEAR = 0.01, 0.03
"""Within the first, a price is near a high or a low. Past the second, it is not."""
_SESSIONS = {"day": 1, "week": 5, "month": 21, "quarter": 63, "year": 252}
_ONE_DAY = frozenset(("direction", "size", "amount", "path", "streak", "biggest_move"))


def judge(statement: Statement, facts: Facts, change: float, inverse: bool = False) -> Ruling:
    """`change` is the subject's move: its own day's, unless it is a source that trades round the clock."""
    if statement.kind in _ONE_DAY and facts.resumed and not statement.previous:
        return unverifiable(f"the previous close is from {facts.history.day(facts.row - 1)}, not the session before")
    if statement.previous:
        facts = facts.previous()
        if not facts.closed or isnan(facts.change) or facts.history.split_in_doubt[facts.tick]:
            return unverifiable("the data does not reach back far enough")
        return judge(replace(statement, previous=False), facts, facts.change, inverse)
    holds, evidence = _RULES[statement.kind](statement, facts, change, inverse)
    if statement.closed and not facts.period_is_over(statement.per):
        return False, evidence | {"reason": f"the {statement.per} is not over"}
    return holds, evidence


def has_size(change: float, size: str) -> bool:
    bound = {"flat": FLAT, "small": SMALL, "large": LARGE}[size]
    return sign_of(abs(change) - bound) != (-1 if size == "large" else 1)


def percent(change: float) -> float | None:
    return None if isnan(change) else round(100 * change, 6)


def _move(facts: Facts, change: float) -> Evidence:
    before = facts.previous_close if change == facts.change else float(f"{facts.price / (1 + change):.10g}")
    return {"value": percent(change), "unit": "pct", "price": facts.price, "previous_close": before}


def _direction(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    return sign_of(change) == statement.sign, _move(facts, change)


def _size(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    return has_size(change, statement.sense), _move(facts, change)


def _wrong_currency(statement: Statement, facts: Facts) -> bool:
    return statement.measure not in ("pct", "points") and facts.history.instrument.currency not in (
        None,
        statement.measure,
    )


def _amount(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    if not statement.sign or statement.number is None:
        return unverifiable("it does not say which way the price moved")
    signed, evidence = _direction(statement, facts, change, inverse)
    size = abs(100 * (1 / (1 + change) - 1 if inverse else change))
    if statement.measure != "pct":
        points = facts.price - facts.price / (1 + change)
        size, evidence = abs(points), evidence | {"value": float(f"{points:.10g}"), "unit": "points"}
    return signed and statement.number.fits(size, statement.qualifier) and not _wrong_currency(
        statement, facts
    ), evidence


def _level(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    evidence = {"value": facts.price, "previous_close": facts.previous_close}
    if statement.number is None or (inverse and statement.sign):
        return unverifiable("a rate's side is ambiguous when one currency is named")
    level, sign = statement.number.value, statement.sign
    if sign or statement.touch:
        evidence["level"] = level
    if _wrong_currency(statement, facts):
        return False, evidence
    if not sign:
        there = statement.number.fits(facts.price, statement.qualifier)
        ends = (facts.previous_close, facts.day_extreme(1), facts.day_extreme(-1)) if statement.touch else (level + 1,)
        return there or min(ends) <= level <= max(ends), evidence
    beyond = sign * sign_of(facts.price / level - 1) > 0 if level else sign > 0
    if statement.sense == "cross" and (not level or sign * sign_of(facts.previous_close / level - 1) > 0):
        return False, evidence
    if statement.sense == "first" and beyond:  # "above 20,000 for the first time since 2000"
        if statement.named_day(facts.day):
            return _reaches(statement, facts, facts.price_reach(sign, level))
        return _is_record(facts, sign, level)
    return beyond, evidence


def _reaches(statement: Statement, facts: Facts, reach: Reach) -> Ruling:
    count, unit = longest_span(reach.beaten_on or reach.covered_from, facts.day)
    evidence = {"value": count, "unit": unit, "since": reach.beaten_on and str(reach.beaten_on), "price": facts.price}
    start = statement.named_day(facts.day)
    if statement.sense == "period":  # "high for the year", "2014 high"
        if statement.year not in (None, facts.day.year):
            return False, evidence
        start = period_start(facts.day, "year") - timedelta(1)
    elif statement.unit and statement.qualifier in ("nearly", "about"):
        start = go_back(facts.day, 0.8 * (statement.count or 1), statement.unit)
    if start is None or start >= facts.day:
        return None, evidence | {"reason": "it names no past period"}
    if reach.beaten_on and reach.beaten_on > start:
        return False, evidence
    if reach.covered_from > start:
        return None, evidence | {"reason": f"unbroken data begins on {reach.covered_from}"}
    return True, evidence


def _at_close_or_touch(statement: Statement, facts: Facts, rule: Callable[[float], Ruling]) -> Ruling:
    if statement.near:
        close, far = (rule(facts.price * (1 + statement.sign * margin)) for margin in _NEAR)
        return close if close[0] == far[0] else unverifiable("the price is neither clearly near it nor clearly far")
    ruling = rule(facts.price)
    if ruling[0] is False and statement.touch and not statement.closed:
        touched = rule(facts.day_extreme(statement.sign))
        return ruling if touched[0] is False else touched
    return ruling


def _extreme(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    return _at_close_or_touch(
        statement, facts, lambda price: _reaches(statement, facts, facts.price_reach(statement.sign, price))
    )


def _is_record(facts: Facts, sign: int, price: float) -> Ruling:
    if beaten_on := facts.price_reach(sign, price).beaten_on:
        return False, {"value": facts.price, "since": str(beaten_on)}
    record = facts.earlier_record()
    if sign < 0 or isnan(record):
        return unverifiable("the record from before the data is not given")
    return sign_of(price / record - 1) >= 0, {"value": facts.price, "earlier_record": record}


def _record(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    return _at_close_or_touch(statement, facts, lambda price: _is_record(facts, statement.sign, price))


def _streak(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    snaps = statement.sense == "snap"
    streak = facts.streak(statement.per, before=snaps)
    until = period_start(facts.day, statement.per) - timedelta(1) if snaps else facts.day
    evidence = {"value": streak.length, "sign": streak.sign, "unit": statement.per, "until": str(until)}
    if not (snaps or statement.sign):
        return unverifiable("it does not say which way the price moved")
    if streak.length and statement.sign not in (0, streak.sign):
        return False, evidence
    today, length = sign_of(facts.period_change(statement.per)), statement.length
    if statement.inclusive:
        evidence["value"], length = streak.length + 1, length and length - 1
        evidence["inclusive"] = True
        if today != -streak.sign or not today:
            return False, evidence
    elif snaps and (today == streak.sign or not (statement.pending or facts.period_is_over(statement.per))):
        return False, evidence
    if length is None and streak.length >= 2:
        return True, evidence
    if not streak.complete and (length is None or length >= streak.length):
        return None, evidence | {"reason": "the data does not show where it began"}
    return streak.length == length, evidence


def _biggest_move(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    length = statement.length or 1
    move = facts.period_change(statement.per, length) if length in range(1, 32) else nan
    if isnan(move) or not statement.sign:
        return unverifiable("the move is unknown, or its direction is not said")
    if sign_of(move) != statement.sign:
        return False, _move(facts, move)
    return _reaches(statement, facts, facts.move_reach(statement.per, length))


def _period(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    since = statement.named_day(facts.day)
    if statement.kind == "resumption" and (not facts.resumed or since not in (None, facts.history.day(facts.row - 1))):
        return False, {"value": str(facts.history.day(facts.row - 1))}
    if statement.kind == "resumption":
        move = facts.change
    elif statement.day:
        move = facts.change_since(since) if since else nan
    elif statement.month not in (None, facts.day.month) or statement.year not in (None, facts.day.year):
        return unverifiable("it is about an earlier period")
    else:
        move = facts.period_change(statement.per)
    if isnan(move):
        return unverifiable("the data has no last close before that period")
    if statement.number is None and not (statement.sign or statement.sense):
        if statement.kind == "resumption":
            return True, {"value": str(facts.history.day(facts.row - 1))}
        return unverifiable("it does not say which way the price moved")
    holds, evidence = (_amount if statement.number else _direction)(statement, facts, move, inverse)
    scale = (
        _SESSIONS[statement.per] ** 0.5 if statement.sense == "small" else 1
    )  # a small week is more than a small day
    only_size = not statement.sign and not statement.number  # "flat on the week"
    return (only_size or holds) and (not statement.sense or has_size(move / scale, statement.sense)), evidence


def _path(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    shape, sign, earlier = statement.sense, statement.sign, facts.earlier_changes()
    before = facts.history.one_day_change.item(facts.row - 1)
    evidence = _move(facts, change) | {"previous_change": percent(before)}
    if earlier:
        evidence |= {"session_low": percent(min(earlier)), "session_high": percent(max(earlier))}
    if not sign:
        return unverifiable("it does not say which way the price moved")
    if statement.by == "bars" and facts.sign != (-sign if shape == "pare" else sign):
        return False, evidence
    shown: bool | None = statement.by != "session" and shown_by_bars(facts.change, earlier, shape, sign)
    shown = shown or (statement.by != "bars" and shown_by_previous_session(facts, shape, sign))
    if not shown and len(earlier) < 2 and (statement.by == "bars" or shape in ("pare", "erase", "session")):
        return None, evidence | {"reason": "there are no intraday bars to show it"}
    return shown, evidence


def _phase(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    phases = facts.phases()
    if facts.history.sessions.calendar is None and not facts.closed and statement.sense != "close":
        return unverifiable("the session's hours are unknown; pass --calendar")
    return statement.sense in phases, {"value": phases[0] if phases else "trading"}


def _price_limit(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    limit = facts.limit(statement.sign)
    if isnan(limit):
        return unverifiable("no price limit is known for this symbol")
    return facts.at_limit(statement.sign), {"value": limit, "price": facts.price}


_RULES: dict[str, Callable[[Statement, Facts, float, bool], Ruling]] = {
    "direction": _direction,
    "size": _size,
    "amount": _amount,
    "level": _level,
    "extreme": _extreme,
    "record": _record,
    "streak": _streak,
    "biggest_move": _biggest_move,
    "period": _period,
    "resumption": _period,
    "path": _path,
    "phase": _phase,
    "price_limit": _price_limit,
}
