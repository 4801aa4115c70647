"""What a chart marks, read from the claims' evidence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import numpy as np

from market_nlg.market.periods import go_back, period_start
from market_nlg.measures.facts import Facts


@dataclass(frozen=True)
class Line:
    role: str
    label: str
    price: float


@dataclass(frozen=True)
class Span:
    role: str
    label: str
    start: date
    end: date


@dataclass(frozen=True)
class Average:
    days: int


Mark = Line | Span | Average

_ROLES = {"next_support": "support", "next_resistance": "resistance", "second": "price"}
_RANGES = {"range_high": "{span}-day high", "range_low": "{span}-day low"}
_LIMITS = {"upper_limit": "upper limit", "lower_limit": "lower limit"}


def marks_of(claim: Mapping[str, Any], facts: Facts) -> Iterator[Mark]:
    """`facts` are those of the claim's own subject and time. A false claim's evidence holds the right values."""
    evidence = claim["evidence"]
    if "topic" in evidence:
        yield from _answer_marks(evidence, facts)
    elif evidence["value"] is not None:
        yield from _comment_marks(claim["kind"], claim["sign"], evidence, facts)


def _comment_marks(kind: str, sign: int, evidence: Mapping[str, Any], facts: Facts) -> Iterator[Mark]:
    if base := evidence.get("previous_close"):
        own = "previous close" if base == facts.previous_close else "measured from"
        yield Line("base", own, base)
    for key in ("level", "earlier_record"):
        if evidence.get(key):
            yield Line("price", key.replace("_", " "), evidence[key])
    if kind == "price_limit":
        yield Line("price", "price limit", evidence["value"])
    if "since" in evidence:
        since = evidence["since"]
        start = date.fromisoformat(since) if since else go_back(facts.day, evidence["value"], evidence["unit"])
        what = "bigger move" if kind == "biggest_move" else "higher close" if sign > 0 else "lower close"
        yield Span("period", f"last {what}: {start}" if since else f"no {what} since {start}", start, facts.day)
        if kind == "extreme":
            yield Line("price", "price compared", evidence["price"])
    if kind == "streak" and _run_length(evidence):
        yield _streak(evidence, facts)


def _run_length(evidence: Mapping[str, Any]) -> int:
    """The "first gain in five days" ends a run of four."""
    return evidence["value"] - evidence.get("inclusive", False)


def _streak(evidence: Mapping[str, Any], facts: Facts) -> Span:
    """From the close before its first move."""
    length, unit, history = _run_length(evidence), evidence["unit"], facts.history

    def row_of(day: date) -> int:
        return max(int(history.date.searchsorted(np.datetime64(day, "D").astype(int), "right")) - 1, 0)

    last = row_of(date.fromisoformat(evidence["until"]))
    if unit == "day":
        first = max(last - length, 0)
    else:
        first = row_of(go_back(period_start(history.day(last), unit), length - 1, unit) - timedelta(1))
    role, way = ("rise", "up") if evidence["sign"] > 0 else ("fall", "down")
    return Span(role, f"{length}-{unit} run {way}", history.day(first), history.day(last))


def _answer_marks(evidence: Mapping[str, Any], facts: Facts) -> Iterator[Mark]:
    numbers = {name: value for name, value in evidence["numbers"].items() if value is not None}
    for level in evidence["levels"]:
        role = _ROLES.get(level["role"], level["role"])
        named = role in ("support", "resistance", "stop", "target")
        yield Line(role, f"{role}: {level['name']}" if named else level["name"], level["price"])
    averaged = ("fast", "slow", "days") if "average" in numbers else ("fast", "slow")
    yield from (Average(int(numbers[name])) for name in averaged if name in numbers)
    for name, label in (_RANGES | _LIMITS).items():
        if name in numbers:
            yield Line("price", label.format(span=numbers.get("span", "")).lstrip("-"), numbers[name])
    if "change" in numbers:
        yield Line("base", "previous close", facts.previous_close)
    if "period" in numbers:
        sessions = int(numbers["period"])
        yield Span("period", f"{sessions} sessions", facts.history.day(max(facts.row - sessions, 0)), facts.day)
