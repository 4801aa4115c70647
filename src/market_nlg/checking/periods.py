"""Claims about the move over a week, a year or any other stretch of time."""

from dataclasses import replace

from market_nlg.checking.assertions import Assertion, best_of, evidence_of, judge
from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.checking.rules import has_size
from market_nlg.checking.scene import Scene
from market_nlg.checking.units import rounding_in_file
from market_nlg.market.history import PriceHistory
from market_nlg.measures.engine import evaluate
from market_nlg.measures.facts import sign_of
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown
from market_nlg.measures.windows import AllData, Calendar, Window
from market_nlg.reading.numbers import Number
from market_nlg.reading.statements import Statement

_CHANGES = {"pct": "change_pct", "bp": "change_bp"}
"""The metric for a change in each unit. In any other it is `change`."""
_SESSIONS = {"week": 5, "month": 21, "quarter": 63, "year": 252}
_NO_WAY = "it does not say which way the price moved"


def judge_move(
    statement: Statement, window: Window, history: PriceHistory, scene: Scene, *, inverse: bool = False
) -> Ruling:
    """A direction, a size or an amount over a period."""
    if window == AllData():
        return unverifiable("the prices may not go back to the beginning")
    if statement.number:
        holds, evidence = _amount(statement, statement.number, window, history, scene, inverse=inverse)
    else:
        holds, evidence = _direction(statement, window, history, scene)
    if statement.closed and isinstance(window, Calendar) and window.days(scene.today())[1] >= scene.today():
        is_over = scene.facts(history).period_is_over(window.unit)
        return (holds, evidence) if is_over else (False, evidence | {"reason": f"the {window.unit} is not over"})
    return holds, evidence


def _amount(
    statement: Statement, number: Number, window: Window, history: PriceHistory, scene: Scene, *, inverse: bool
) -> Ruling:
    if not statement.sign:
        return unverifiable(_NO_WAY)
    if statement.measure in ("bp", "pp") and history.instrument.kind != "rate":
        return unverifiable("only a rate moves in basis points")
    measure = Measure(_CHANGES.get(statement.measure, "change"), history.instrument.symbol, window)
    size, step = statement.sign * number.value, number.step
    if inverse and measure.metric == "change_pct" and size != 100:  # the yen's 25% rise is dollar/yen's 20% fall
        size, step = size / (1 - size / 100), step / (1 - size / 100) ** 2
    slack = 2 * rounding_in_file(history, history.days.close.item(-1), number) if measure.metric == "change" else 0.0
    measures = [measure] if history.dividend_basis is None else [measure, replace(measure, dividends=True)]
    assertions = (Assertion(each, statement.qualifier or "equals", Number(size, step), slack) for each in measures)
    return best_of(judge(assertion, scene.market, scene.time(history)) for assertion in assertions)


def _direction(statement: Statement, window: Window, history: PriceHistory, scene: Scene) -> Ruling:
    size = statement.sense if statement.kind in ("size", "period") else ""
    if not (statement.sign or size):
        return unverifiable(_NO_WAY)
    measure = Measure(
        "change" if history.instrument.kind == "rate" else "change_pct", history.instrument.symbol, window
    )
    value = evaluate(measure, scene.market, scene.time(history))
    if isinstance(value, Unknown):
        return unverifiable(value.reason)
    sessions = (value.last_day - value.first_day).days + 1
    sessions = _SESSIONS.get(window.unit, sessions) if isinstance(window, Calendar) else sessions
    scale = sessions**0.5 if size == "small" else 1  # a small week is more than a small day
    has_its_sign = statement.sign in (0, sign_of(value.number))
    return has_its_sign and (not size or has_size(value.number / 100 / scale, size)), evidence_of(value, measure)
