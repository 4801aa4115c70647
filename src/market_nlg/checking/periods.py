"""Claims about the move over a week, a year or any other stretch of time."""

from dataclasses import replace

from market_nlg.checking.assertions import Assertion, best_of, evidence_of, judge
from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.checking.rules import has_size
from market_nlg.checking.scene import Scene
from market_nlg.market.history import PriceHistory
from market_nlg.measures.engine import evaluate
from market_nlg.measures.facts import sign_of
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown
from market_nlg.measures.windows import Calendar, Window
from market_nlg.reading.numbers import Number
from market_nlg.reading.statements import Statement

CHANGES = {"pct": "change_pct", "bp": "change_bp"}
"""The metric for a change in each unit. In any other it is `change`."""


def judge_move(statement: Statement, window: Window, history: PriceHistory, scene: Scene, inverse: bool) -> Ruling:
    """A direction, a size or an amount over a period."""
    metric = CHANGES.get(statement.measure, "change")
    if statement.number is None:
        metric = "change" if history.instrument.kind == "rate" else "change_pct"
    measure = Measure(metric, history.instrument.symbol, window)
    ruling = (
        _amount(statement, measure, history, scene, inverse)
        if statement.number
        else _direction(statement, measure, scene, history)
    )
    if statement.closed and isinstance(window, Calendar) and window.days(scene.today())[1] >= scene.today():
        if not scene.facts(history).period_is_over(window.unit):
            return False, ruling[1] | {"reason": f"the {window.unit} is not over"}
    return ruling


def _amount(statement: Statement, measure: Measure, history: PriceHistory, scene: Scene, inverse: bool) -> Ruling:
    assert statement.number
    if not statement.sign:
        return unverifiable("it does not say which way the price moved")
    size, step = statement.sign * statement.number.value, statement.number.step
    if inverse and measure.metric == "change_pct" and size != 100:  # the yen's 25% rise is dollar/yen's 20% fall
        size, step = size / (1 - size / 100), step / (1 - size / 100) ** 2
    assertion = Assertion(measure, statement.qualifier or "equals", Number(size, step))  # type: ignore[arg-type]
    bases = [False] if history.dividend_basis is None else [False, True]
    readings = (replace(assertion, measure=replace(measure, dividends=dividends)) for dividends in bases)
    return best_of(judge(reading, scene.market, scene.time(history)) for reading in readings)


def _direction(statement: Statement, measure: Measure, scene: Scene, history: PriceHistory) -> Ruling:
    size = statement.sense if statement.kind in ("size", "period") else ""
    if not (statement.sign or size):
        return unverifiable("it does not say which way the price moved")
    value = evaluate(measure, scene.market, scene.time(history))
    if isinstance(value, Unknown):
        return unverifiable(value.reason)
    sessions = max(
        1.0,
        (value.last_day - value.first_day).days * 5 / 7 + 1,
        _SESSIONS.get(getattr(measure.window, "unit", ""), 1) if isinstance(measure.window, Calendar) else 1,
    )
    scale = sessions**0.5 if size == "small" else 1  # a small week is more than a small day
    has_sign = statement.sign in (0, sign_of(value.number))
    return has_sign and (not size or has_size(value.number / 100 / scale, size)), evidence_of(value, measure)


_SESSIONS = {"week": 5, "month": 21, "quarter": 63, "year": 252}
