"""Claims about a move's direction, size or amount: over one session, or over any other stretch of time."""

from math import isnan

from market_nlg.checking.assertions import best_of, evidence_of, relates, unless_incomplete
from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.checking.scene import Scene
from market_nlg.checking.units import rounding_in_file
from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import SESSIONS
from market_nlg.measures.engine import evaluate
from market_nlg.measures.facts import Facts, percent, sign_of
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown
from market_nlg.measures.windows import AllData, Calendar, Window
from market_nlg.reading.statements import Statement

FLAT, SMALL, LARGE = 0.0025, 0.0075, 0.01
NO_WAY = "it does not say which way the price moved"
_EX_DIVIDEND = {"reason": "it is an ex-dividend day, on which the change can be measured two ways"}
_CHANGES = {"pct": "change_pct", "bp": "change_bp"}
"""The metric for a change in each unit. In any other it is `change`."""


def has_size(change: float, size: str) -> bool:
    bound = {"flat": FLAT, "small": SMALL, "large": LARGE}[size]
    return sign_of(abs(change) - bound) != (-1 if size == "large" else 1)


def move_evidence(facts: Facts) -> Evidence:
    value, unit = percent(facts.change), "pct"
    if facts.history.instrument.kind == "rate":
        value, unit = float(f"{100 * (facts.price - facts.previous_close):.10g}"), "bp"
    return {"value": value, "unit": unit, "price": facts.price, "previous_close": facts.previous_close}


def judge_session_move(statement: Statement, facts: Facts, inverse: bool) -> Ruling:
    """A direction, a size or an amount. With `inverse`, the text names the yen, say, and the prices are dollar/yen."""
    if statement.kind == "size":
        if isnan(facts.change):
            return unverifiable("a move from a price at or below zero has no size in percent")
        return has_size(facts.change, statement.sense), move_evidence(facts)
    ruling = _session_move(statement, facts, inverse)
    if ruling[0]:
        return ruling
    # On an ex-dividend day, the traded change and the exchange's own are both right.
    bases = facts.history.previous_closes(facts.row)[1:]
    others = (_session_move(statement, facts.measured_from(base), inverse) for base in bases)
    return best_of([ruling, *((holds, evidence | _EX_DIVIDEND) for holds, evidence in others)])


def _session_move(statement: Statement, facts: Facts, inverse: bool) -> Ruling:
    evidence = move_evidence(facts)
    if statement.kind != "amount" and statement.number is None:
        return facts.sign == statement.sign, evidence
    if fault := _fault_of_amount(statement, facts.history):
        return unverifiable(fault)
    if statement.measure == "pct":
        if isnan(facts.change):
            return unverifiable("a percentage cannot be taken of a price at or below zero")
        change = 100 * facts.change
        if evidence["unit"] != "pct":
            evidence |= {"value": percent(facts.change), "unit": "pct"}
    else:
        unit = "bp" if statement.measure == "bp" else "points"
        change = (facts.price - facts.previous_close) * (100 if unit == "bp" else 1)
        evidence["value"], evidence["unit"] = float(f"{change:.10g}"), unit
    return _is_amount(statement, change, facts.history, facts.price, inverse), evidence


def judge_move(
    statement: Statement, window: Window, history: PriceHistory, scene: Scene, *, inverse: bool = False
) -> Ruling:
    """As `judge_session_move`, over a period."""
    if window == AllData():
        return unverifiable("the prices may not go back to the beginning")
    if statement.number:
        readings = (False,) if history.dividend_basis is None else (False, True)
        metric, symbol = _CHANGES.get(statement.measure, "change"), history.instrument.symbol
        measures = (Measure(metric, symbol, window, dividends=dividends) for dividends in readings)
        holds, evidence = best_of(_amount(statement, measure, history, scene, inverse) for measure in measures)
    else:
        holds, evidence = _direction(statement, window, history, scene)
    if statement.closed and isinstance(window, Calendar):
        today = scene.today()
        is_running = window.days(today, history.first_weekday)[1] >= today
        if is_running and not scene.facts(history).period_is_over(window.unit):
            return False, evidence | {"reason": f"the {window.unit} is not over"}
    return holds, evidence


def _amount(statement: Statement, measure: Measure, history: PriceHistory, scene: Scene, inverse: bool) -> Ruling:
    if fault := _fault_of_amount(statement, history):
        return unverifiable(fault)
    value = evaluate(measure, scene.market, scene.time(history))
    if isinstance(value, Unknown):
        return unverifiable(value.reason)
    holds = _is_amount(statement, value.number, history, history.days.close.item(-1), inverse)
    return unless_incomplete(holds, evidence_of(value, measure), value.complete)


def _direction(statement: Statement, window: Window, history: PriceHistory, scene: Scene) -> Ruling:
    size = statement.sense if statement.kind in ("size", "period") else ""
    if not (statement.sign or size):
        return unverifiable(NO_WAY)
    metric = "change" if history.instrument.kind == "rate" else "change_pct"
    measure = Measure(metric, history.instrument.symbol, window)
    value = evaluate(measure, scene.market, scene.time(history))
    if isinstance(value, Unknown):
        return unverifiable(value.reason)
    sessions = SESSIONS[window.unit] if isinstance(window, Calendar) else (value.last_day - value.first_day).days + 1
    scale = sessions**0.5 if size == "small" else 1  # A small week is more than a small day.
    has_its_sign = statement.sign in (0, sign_of(value.number))
    return has_its_sign and (not size or has_size(value.number / 100 / scale, size)), evidence_of(value, measure)


def _fault_of_amount(statement: Statement, history: PriceHistory) -> str | None:
    if statement.number is None or not (statement.sign or statement.number.value == 0):
        return NO_WAY
    if statement.measure in ("bp", "pp") and history.instrument.kind != "rate":
        return "only a rate moves in basis points"
    return None


def _is_amount(statement: Statement, change: float, history: PriceHistory, price: float, inverse: bool) -> bool | None:
    """Whether a change, in the statement's own unit, is as stated."""
    assert statement.number
    slack = 0.0
    if statement.measure != "pct":
        slack = 2 * rounding_in_file(history, price, statement.number)  # Both prices may have been rounded.
    elif inverse:
        change /= 1 + change / 100  # Dollar/yen's fall of 20% is the yen's rise of 25%.
    return relates((statement.sign or 1) * change, statement.qualifier or "equals", statement.number, slack)
