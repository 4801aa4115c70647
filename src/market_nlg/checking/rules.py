"""When each kind of statement about one session is true. `docs/claims.md` gives the same rules in words."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from math import isnan, nan

from market_nlg.checking.assertions import best_of, relates
from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.checking.units import rounding_in_file
from market_nlg.market.periods import go_back, longest_span, period_start
from market_nlg.market.price_limits import at_limit
from market_nlg.measures.facts import Facts, Reach, sign_of
from market_nlg.measures.paths import shown_by_bars, shown_by_previous_session
from market_nlg.reading.numbers import Number
from market_nlg.reading.statements import Statement

FLAT, SMALL, LARGE = 0.0025, 0.0075, 0.01
_NEAR = 0.01, 0.03
"""Within the first, a price is near a high or a low. Past the second, it is not."""
_EX_DIVIDEND = {"reason": "it is an ex-dividend day, on which the change can be measured two ways"}
_ONE_DAY = frozenset(("direction", "size", "amount", "path", "streak", "biggest_move"))


def judge(statement: Statement, facts: Facts, change: float, inverse: bool = False) -> Ruling:
    """`change` is the subject's move: its own day's, unless it is a source that trades round the clock."""
    if statement.kind in _ONE_DAY and facts.resumed and not statement.previous:
        return unverifiable(f"the previous close is from {facts.history.day(facts.row - 1)}, not the session before")
    if statement.previous:
        facts = facts.previous()
        if not facts.closed or isnan(facts.previous_close) or facts.history.split_in_doubt[facts.tick]:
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
    before = (
        facts.previous_close if change == facts.change or isnan(change) else float(f"{facts.price / (1 + change):.10g}")
    )
    evidence = {"value": percent(change), "unit": "pct", "price": facts.price, "previous_close": before}
    if facts.history.instrument.kind == "rate":
        evidence |= {"value": float(f"{100 * (facts.price - before):.10g}"), "unit": "bp"}
    return evidence


def _direction(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    if (facts.sign if isnan(change) else sign_of(change)) == statement.sign:
        return True, _move(facts, change)
    for base in facts.history.previous_closes(facts.row)[1:] if change == facts.change else ():
        if sign_of(facts.price - base) == statement.sign:
            return True, _move(facts, facts.price / base - 1) | _EX_DIVIDEND
    return False, _move(facts, change)


def _size(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    if isnan(change):
        return unverifiable("a move from a price at or below zero has no size in percent")
    return has_size(change, statement.sense), _move(facts, change)


def _amount(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    if statement.number is None or not (statement.sign or statement.number.value == 0):
        return unverifiable("it does not say which way the price moved")
    base = facts.previous_close if change == facts.change or isnan(change) else facts.price / (1 + change)
    ruling = _amount_from(base, statement, facts, change, inverse)
    if ruling[0] or base != facts.previous_close:
        return ruling
    # On an ex-dividend day, the traded change and the exchange's own are both right.
    others = facts.history.previous_closes(facts.row)[1:]
    return best_of(
        [ruling, *(_amount_from(base, statement, facts, facts.price / base - 1, inverse) for base in others)]
    )


def _amount_from(base: float, statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    assert statement.number
    evidence, way, relation = _move(facts, change), statement.sign or 1, statement.qualifier or "equals"
    if statement.measure == "pct":
        if isnan(change):
            return unverifiable("a percentage cannot be taken of a price at or below zero")
        size = -100 * (1 / (1 + change) - 1) if inverse else 100 * change
        if evidence["unit"] != "pct":
            evidence |= {"value": percent(change), "unit": "pct"}
        return relates(way * size, relation, statement.number), evidence
    if statement.measure in ("bp", "pp") and facts.history.instrument.kind != "rate":
        return unverifiable("only a rate moves in basis points")
    unit, points = "bp" if statement.measure == "bp" else "points", facts.price - base
    size, slack = (
        points * (100 if unit == "bp" else 1),
        2 * rounding_in_file(facts.history, facts.price, statement.number),
    )
    evidence |= {"value": float(f"{size:.10g}"), "unit": unit}
    return relates(way * size, relation, statement.number, slack), evidence


def _level(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    evidence: Evidence = {"value": facts.price, "previous_close": facts.previous_close}
    if statement.number is None or (inverse and statement.sign):
        return unverifiable("a rate's side is ambiguous when one currency is named")
    is_negative = statement.figure is not None and statement.figure.sign < 0  # a rate may be below zero
    number = Number(-statement.number.value, statement.number.step) if is_negative else statement.number
    level, sign = number.value, statement.sign
    if sign or statement.touch:
        evidence["level"] = level
    if not sign:
        return _price(statement, number, facts, evidence)
    beyond = sign * sign_of(facts.price / level - 1) > 0 if level else sign > 0
    if statement.sense == "cross" and (not level or sign * sign_of(facts.previous_close / level - 1) > 0):
        return False, evidence
    if statement.sense == "first" and beyond:  # "above 20,000 for the first time since 2000"
        if statement.named_day(facts.day):
            return _reaches(statement, facts, facts.price_reach(sign, level))
        return _is_record(facts, sign, level)
    return beyond, evidence


def _price(statement: Statement, number: Number, facts: Facts, evidence: Evidence) -> Ruling:
    slack = rounding_in_file(facts.history, facts.price, number)
    is_there = relates(facts.price, statement.qualifier or "equals", number, slack)
    if not is_there and statement.touch:
        return _was_touched(number, facts, evidence)
    if not is_there and statement.figure and statement.figure.may_be_a_peak:
        for name, price in (("high", facts.day_extreme(1)), ("low", facts.day_extreme(-1))):
            if number.fits(price):
                return True, evidence | {"value": price, "reason": f"that is the day's {name}"}
    return is_there, evidence


def _was_touched(level: Number, facts: Facts, evidence: Evidence) -> Ruling:
    """A price is hit if it lies in the day's range. One that the price jumped over, from the previous close, may be."""
    low, high = facts.day_extreme(-1), facts.day_extreme(1)
    nearest = min(max(level.value, low), high)
    evidence |= {"value": nearest, "low": low, "high": high}
    if relates(nearest, "equals", level, rounding_in_file(facts.history, facts.price, level)):
        return True, evidence
    was_passed = min(low, facts.previous_close) <= level.value <= max(high, facts.previous_close)
    if was_passed and level.roundness > level.step:  # "hits 20,000" of a close of 20,050
        return True, evidence
    if was_passed and low == high:
        return None, evidence | {"reason": "the prices do not give the day's range"}
    return False, evidence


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


def _resumption(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    before = facts.history.day(facts.row - 1)
    if not facts.resumed or statement.named_day(facts.day) not in (None, before):
        return False, {"value": str(before)}
    if not facts.history.follows_halt[facts.row]:
        return unverifiable(f"the prices have no row after {before}, but do not show that trading was halted")
    if statement.number:
        return _amount(statement, facts, change, inverse)
    if statement.sign:
        return _direction(statement, facts, change, inverse)
    return has_size(change, "flat") or statement.sense != "flat", {"value": str(before)}


def _ex_dividend(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    dividend = facts.history.days.dividend.item(facts.row)
    if dividend > 0 or facts.history.dividend_basis is not None:
        return dividend > 0, {"value": dividend if dividend > 0 else 0.0}
    return unverifiable("the prices do not show dividends")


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
    # A fall after a rise only pares its gains if some of them are left.
    is_wiped_out = shape == "pare" and sign * ((1 + before) * (1 + facts.change) - 1) > 0
    shown = shown or (statement.by != "bars" and not is_wiped_out and shown_by_previous_session(facts, shape, sign))
    if not shown and len(earlier) < 2 and (statement.by == "bars" or shape in ("pare", "erase", "session")):
        return None, evidence | {"reason": "there are no intraday bars to show it"}
    return shown, evidence


def _phase(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    phases = facts.phases()
    if facts.history.sessions.calendar is None and not facts.closed and statement.sense != "close":
        return unverifiable("the session's hours are unknown; pass --calendar")
    return statement.sense in phases, {"value": phases[0] if phases else "trading"}


def _price_limit(statement: Statement, facts: Facts, change: float, inverse: bool) -> Ruling:
    holds, limit = at_limit(facts.history, facts.tick, statement.sign), facts.limit(statement.sign)
    if holds is None:
        return unverifiable("the price limit of this series on this day is not known")
    return holds, {"value": facts.price if holds or isnan(limit) else limit, "price": facts.price}


_RULES: dict[str, Callable[[Statement, Facts, float, bool], Ruling]] = {
    "direction": _direction,
    "size": _size,
    "amount": _amount,
    "level": _level,
    "extreme": _extreme,
    "record": _record,
    "streak": _streak,
    "biggest_move": _biggest_move,
    "resumption": _resumption,
    "ex_dividend": _ex_dividend,
    "path": _path,
    "phase": _phase,
    "price_limit": _price_limit,
}
