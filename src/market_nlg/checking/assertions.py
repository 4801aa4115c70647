"""What a text asserts of a measure, and whether it holds."""

from dataclasses import dataclass
from typing import Literal

from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.market.market import Market
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown, Value
from market_nlg.reading.numbers import Number

Relation = Literal["equals", "about", "over", "nearly", "band", "above", "below", "between"]
"""To be "over 300" is to be a little more than 300, where "above 300" is any more.

A crossing is the metric `crossing` equal to 1 or -1, and being the extreme of a window is one measure equal to another.
"""


@dataclass(frozen=True)
class Assertion:
    measure: Measure
    relation: Relation
    operand: Number | Measure | tuple[Number, Number]
    """A number is signed: "fell 2%" has -2."""
    span: tuple[int, int] = (0, 0)
    """The characters of the text that state it."""


def judge(assertion: Assertion, market: Market, as_of: int) -> Ruling:
    """Whether an assertion holds on the prices that were known at a time, with the right value as evidence."""
    value, operand = evaluate(assertion.measure, market, as_of), assertion.operand
    if isinstance(value, Unknown):
        return unverifiable(value.reason)
    complete = value.complete
    if isinstance(operand, Measure):
        other = evaluate(operand, market, as_of)
        if isinstance(other, Unknown):
            return unverifiable(other.reason)
        operand, complete = Number(other.number, 0.0), complete and other.complete
    holds = _relates(value.number, assertion.relation, operand)
    if not holds and not complete:
        return None, evidence_of(value) | {"reason": "sessions are missing that could change it"}
    return holds, evidence_of(value)


def evidence_of(value: Value) -> Evidence:
    dates = {"from": str(value.first_day), "to": str(value.last_day)} | ({"day": str(value.day)} if value.day else {})
    return {"value": value.number, "unit": value.unit} | dates


def _relates(actual: float, relation: Relation, operand: Number | tuple[Number, Number]) -> bool:
    if isinstance(operand, tuple):
        low, high = sorted(operand, key=lambda number: number.value)
        return low.value - low.step / 2 <= actual <= high.value + high.step / 2
    if relation in ("above", "below"):
        return actual > operand.value if relation == "above" else actual < operand.value
    sign = -1 if operand.value < 0 else 1  # "fell over 2%" speaks of the fall's size
    return Number(sign * operand.value, operand.step).fits(sign * actual, "" if relation == "equals" else relation)
