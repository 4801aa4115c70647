"""Saying what a wrong figure is, where it equals a neighbouring measure."""

from collections.abc import Iterator

from market_nlg.checking.claims import Evidence
from market_nlg.checking.scene import Scene
from market_nlg.market.history import PriceHistory
from market_nlg.measures.engine import METRICS, evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Value
from market_nlg.measures.windows import Calendar, On
from market_nlg.reading.statements import Statement

_SESSIONS_BACK = 10
_FEWEST_DIGITS = 3
"""A shorter number equals some neighbour by chance."""
_OTHER_PRICES: dict[tuple[str, tuple[int, ...]], str] = {
    ("close", ()): "the close",
    ("open", ()): "the open",
    ("high", ()): "the day's high",
    ("low", ()): "the day's low",
    ("ema", (10,)): "the 10-day EMA",
    **{("sma", (length,)): f"the {length}-day average" for length in (5, 10, 20, 50, 200)},
}


def mistaken_for(statement: Statement, evidence: Evidence, history: PriceHistory, scene: Scene) -> str:
    """Such as "that is the close of 2024-01-16", or nothing."""
    stated, figure = statement.number, statement.figure
    if stated is None or figure is None or figure.reference or evidence["value"] is None:
        return ""
    is_change = figure.form == "change"
    if stated.value < stated.step * 10 ** (_FEWEST_DIGITS - 1 - is_change):
        return ""
    sign = (statement.sign if is_change else figure.sign) or 1
    for measure, name in _neighbours(evidence, history.instrument.symbol, is_change=is_change):
        value = evaluate(measure, scene.market, scene.time(history))
        if isinstance(value, Value) and stated.fits(sign * value.number):
            return f"that is {name.format(day=value.last_day)}"
    return ""


def _neighbours(evidence: Evidence, symbol: str, *, is_change: bool) -> Iterator[tuple[Measure, str]]:
    if is_change:
        metric = "change_pct" if evidence.get("unit") == "pct" else "change"
        yield from ((Measure(metric, symbol, On(back=back)), "the change on {day}") for back in (0, 1))
        for unit in ("week", "month", "quarter", "year"):
            yield Measure(metric, symbol, Calendar(unit)), f"the change for the {unit}"
        return
    metric, parameters = evidence.get("metric", "close"), tuple(evidence.get("parameters", ()))
    if evidence.get("unit", "price") == "price":
        yield from (
            (Measure(other, symbol, parameters=lengths), name) for (other, lengths), name in _OTHER_PRICES.items()
        )
    if metric in METRICS and metric not in ("support", "resistance", "line_extreme"):
        name = "the close of {day}" if metric == "close" else "its value on {day}"
        yield from ((Measure(metric, symbol, On(back=back), parameters), name) for back in range(_SESSIONS_BACK + 1))
