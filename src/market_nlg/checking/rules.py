"""When each kind of statement about one session is true. `docs/claims.md` gives the same rules in words."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from math import isnan

from market_nlg.checking.assertions import relates
from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.checking.moves import NO_WAY, has_size, judge_session_move, move_evidence
from market_nlg.checking.units import rounding_in_file
from market_nlg.market.periods import go_back, longest_span, period_start
from market_nlg.market.price_limits import at_limit, known_limit, limit_price
from market_nlg.measures.engine import Found, value_over
from market_nlg.measures.facts import Facts, percent, sign_of
from market_nlg.measures.lookbacks import days_biggest, days_unbeaten, moves_up_to
from market_nlg.measures.paths import shown_by_bars, shown_by_previous_session
from market_nlg.measures.runs import streak
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Calendar, On, Span, rows_of, span_at
from market_nlg.reading.numbers import Number
from market_nlg.reading.statements import Statement

_NEAR = 0.01, 0.03
"""Within the first, a price is near a high or a low. Past the second, it is not."""
_MOVES = ("direction", "size", "amount")
_ONE_DAY = frozenset((*_MOVES, "path", "streak", "biggest_move"))
_LONGEST_MOVE = 31
"""The most days, weeks or months of a "biggest 3-day gain"."""


def judge(statement: Statement, facts: Facts, inverse: bool = False) -> Ruling:
    """With `inverse`, the text names the yen, say, and the prices are dollar/yen."""
    if statement.previous:
        facts = facts.previous()
        if not facts.closed or isnan(facts.previous_close) or facts.history.split_in_doubt[facts.tick]:
            return unverifiable("the data does not reach back far enough")
        return judge(replace(statement, previous=False), facts, inverse)
    kind = statement.kind
    if kind in _ONE_DAY and facts.resumed:
        return unverifiable(f"the previous close is from {facts.history.day(facts.row - 1)}, not the session before")
    try:
        if kind in _MOVES:
            holds, evidence = judge_session_move(statement, facts, inverse)
        elif kind == "resumption":
            holds, evidence = _resumption(statement, facts, inverse)
        elif kind == "level" and inverse and statement.sign:
            holds, evidence = unverifiable("a rate's side is ambiguous when one currency is named")
        else:
            holds, evidence = _RULES[kind](statement, facts)
    except NotKnown as error:
        holds, evidence = unverifiable(error.unknown.reason)
    if statement.closed and not facts.period_is_over(statement.per):
        return False, evidence | {"reason": f"the {statement.per} is not over"}
    return holds, evidence


def _level(statement: Statement, facts: Facts) -> Ruling:
    evidence: Evidence = {"value": facts.price, "previous_close": facts.previous_close}
    if statement.number is None:
        return unverifiable("it names no price")
    is_negative = statement.figure is not None and statement.figure.sign < 0  # a rate may be below zero
    number = -statement.number if is_negative else statement.number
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
            return _is_extreme(statement, facts, level)
        return _is_record(statement, facts, level)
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


def _reaches(statement: Statement, facts: Facts, span: Span, days: Found) -> Ruling:
    """Whether a price or a move has been unbeaten for as long as is said."""
    beaten_on = None if days.row is None else span.chart.day(days.row)
    covered_from = facts.day - timedelta(days.number)
    count, unit = longest_span(beaten_on or covered_from, facts.day)
    evidence = {"value": count, "unit": unit, "since": beaten_on and str(beaten_on), "price": facts.price}
    start = statement.named_day(facts.day)
    if statement.sense == "period":  # "high for the year", "2014 high"
        if statement.year not in (None, facts.day.year):
            return False, evidence
        start = period_start(facts.day, "year") - timedelta(1)
    elif statement.unit and statement.qualifier in ("nearly", "about"):
        start = go_back(facts.day, 0.8 * (statement.count or 1), statement.unit)
    if start is None or start >= facts.day:
        return None, evidence | {"reason": "it names no past period"}
    if beaten_on and beaten_on > start:
        return False, evidence
    if covered_from > start:
        return None, evidence | {"reason": f"unbroken data begins on {covered_from}"}
    return True, evidence


def _is_extreme(statement: Statement, facts: Facts, price: float) -> Ruling:
    span = span_at(facts)
    return _reaches(statement, facts, span, days_unbeaten(span, statement.sign, price))


def _is_record(statement: Statement, facts: Facts, price: float) -> Ruling:
    span = span_at(facts)
    if (beaten := days_unbeaten(span, statement.sign, price).row) is not None:
        return False, {"value": facts.price, "since": str(span.chart.day(beaten))}
    if statement.sign < 0 or facts.history.instrument.prior_record is None or span.unbroken_from:
        return unverifiable("the record from before the data is not given")
    record = value_over(span, "earlier_record").number
    return sign_of(price / record - 1) >= 0, {"value": facts.price, "earlier_record": record}


def _high_or_low(statement: Statement, facts: Facts) -> Ruling:
    rule = _is_record if statement.kind == "record" else _is_extreme
    if statement.near:
        close, far = (rule(statement, facts, facts.price * (1 + statement.sign * margin)) for margin in _NEAR)
        return close if close[0] == far[0] else unverifiable("the price is neither clearly near it nor clearly far")
    ruling = rule(statement, facts, facts.price)
    if ruling[0] is False and statement.touch and not statement.closed:
        touched = rule(statement, facts, facts.day_extreme(statement.sign))
        return ruling if touched[0] is False else touched
    return ruling


def _streak(statement: Statement, facts: Facts) -> Ruling:
    snaps, unit, length = statement.sense == "snap", statement.per, statement.length
    if not (snaps or statement.sign):
        return unverifiable(NO_WAY)
    span, until = span_at(facts), facts.day
    run = latest = streak(span, unit)
    if snaps:
        before, _ = rows_of(On(back=1) if unit == "day" else Calendar(unit, -1), span)
        run = streak(before, unit)
        until = period_start(facts.day, unit, facts.history.first_weekday) - timedelta(1)
    sign, count, today = sign_of(run.number), int(abs(run.number)), sign_of(latest.number)
    evidence = {"value": count, "sign": sign, "unit": unit, "until": str(until)}
    if count and statement.sign not in (0, sign):
        return False, evidence
    if statement.inclusive:
        evidence |= {"value": count + 1, "inclusive": True}
        length = length and length - 1
        if today != -sign or not today:
            return False, evidence
    elif snaps and (today == sign or not (statement.pending or facts.period_is_over(unit))):
        return False, evidence
    if length is None and count >= 2:
        return True, evidence
    if not run.complete and (length is None or length >= count):
        return None, evidence | {"reason": "the data does not show where it began"}
    return count == length, evidence


def _biggest_move(statement: Statement, facts: Facts) -> Ruling:
    span, length = span_at(facts), statement.length or 1
    if not statement.sign or length not in range(1, _LONGEST_MOVE + 1):
        return unverifiable("the move is unknown, or its direction is not said")
    move = moves_up_to(span, statement.per, length)[1].item(-1)
    if sign_of(move) != statement.sign:
        return False, move_evidence(facts.measured_from(facts.price / (1 + move)))
    return _reaches(statement, facts, span, days_biggest(span, statement.per, length))


def _resumption(statement: Statement, facts: Facts, inverse: bool) -> Ruling:
    before = facts.history.day(facts.row - 1)
    if not facts.resumed or statement.named_day(facts.day) not in (None, before):
        return False, {"value": str(before)}
    if not facts.history.follows_halt[facts.row]:
        return unverifiable(f"the prices have no row after {before}, but do not show that trading was halted")
    if statement.number or statement.sign:
        return judge_session_move(statement, facts, inverse)
    return has_size(facts.change, "flat") or statement.sense != "flat", {"value": str(before)}


def _ex_dividend(statement: Statement, facts: Facts) -> Ruling:
    dividend = facts.history.days.dividend.item(facts.row)
    if dividend > 0 or facts.history.dividend_basis is not None:
        return dividend > 0, {"value": dividend if dividend > 0 else 0.0}
    return unverifiable("the prices do not show dividends")


def _path(statement: Statement, facts: Facts) -> Ruling:
    shape, sign, earlier = statement.sense, statement.sign, facts.earlier_changes()
    span = span_at(facts)
    evidence = move_evidence(facts) | {"previous_change": percent(span.chart.change.item(span.last - 1))}
    if earlier:
        evidence |= {"session_low": percent(min(earlier)), "session_high": percent(max(earlier))}
    if not sign:
        return unverifiable(NO_WAY)
    if statement.by == "bars" and facts.sign != (-sign if shape == "pare" else sign):
        return False, evidence
    shown: bool | None = statement.by != "session" and shape in shown_by_bars(facts.change, earlier, sign)
    shown = shown or (statement.by != "bars" and shown_by_previous_session(span, shape, sign))
    if not shown and len(earlier) < 2 and (statement.by == "bars" or shape in ("pare", "erase", "session")):
        return None, evidence | {"reason": "there are no intraday bars to show it"}
    return shown, evidence


def _phase(statement: Statement, facts: Facts) -> Ruling:
    phases = facts.phases()
    if facts.history.sessions.calendar is None and not facts.closed and statement.sense != "close":
        return unverifiable("the session's hours are unknown; pass --calendar")
    return statement.sense in phases, {"value": phases[0] if phases else "trading"}


def _price_limit(statement: Statement, facts: Facts) -> Ruling:
    holds, ratio = at_limit(facts.history, facts.tick, statement.sign), known_limit(facts.history, facts.row - 1)
    if holds is None:
        return unverifiable("the price limit of this series on this day is not known")
    limit = facts.price if holds or ratio is None else limit_price(facts.previous_close, ratio, statement.sign)
    return holds, {"value": limit, "price": facts.price}


_RULES: dict[str, Callable[[Statement, Facts], Ruling]] = {
    "level": _level,
    "extreme": _high_or_low,
    "record": _high_or_low,
    "streak": _streak,
    "biggest_move": _biggest_move,
    "ex_dividend": _ex_dividend,
    "path": _path,
    "phase": _phase,
    "price_limit": _price_limit,
}
