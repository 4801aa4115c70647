"""What a chart marks, read from the claims' evidence. A false claim's evidence holds the right values."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from market_nlg.app.labels import label_of
from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import go_back, period_start
from market_nlg.measures.chart import Chart, chart_at
from market_nlg.measures.engine import METRICS
from market_nlg.measures.facts import Facts
from market_nlg.measures.indicators import LINES

Evidence = Mapping[str, Any]

_CHANGES = ("change", "change_pct", "change_bp", "total_return", "excess_return")
_ROLES = {"next_support": "support", "next_resistance": "resistance", "second": "price"}


@dataclass(frozen=True)
class Line:
    role: str
    label: str
    price: float


@dataclass(frozen=True)
class Period:
    role: str
    label: str
    start: date
    end: date


@dataclass(frozen=True)
class Curve:
    """An indicator."""

    metric: str
    parameters: tuple[Any, ...]

    @property
    def label(self) -> str:
        return label_of(self.metric, self.parameters)

    @property
    def panel(self) -> str | None:
        """None for one that is drawn over the prices."""
        if METRICS[self.metric].unit == "price":
            return None
        return label_of(self.metric.partition("_")[0])  # MACD and its signal line share one.


@dataclass(frozen=True)
class Volume:
    """The volume gets a panel."""


Mark = Line | Period | Curve | Volume


def marks_of(claim: Mapping[str, Any], history: PriceHistory, tick: int) -> Iterator[Mark]:
    """`history` is that of the claim's subject, and `tick` the last that is drawn."""
    evidence = claim["evidence"]
    yield from map(_level, evidence.get("levels", ()))
    if evidence["value"] is None:
        return
    chart, row = chart_at(Facts.of_tick(history, tick))
    if "metric" in evidence:
        yield from _measure_marks(evidence, chart, row)
    else:
        yield from _headline_marks(claim, history.days.previous_close.item(history.ticks.row[tick]), chart, row)


def _level(level: Evidence) -> Line:
    role = _ROLES.get(level["role"]) or level["role"]
    named = role in ("support", "resistance", "stop", "target")
    return Line(role, f"{role}: {level['name']}" if named else level["name"], level["price"])


def _measure_marks(evidence: Evidence, chart: Chart, row: int) -> Iterator[Mark]:
    metric, parameters = evidence["metric"], tuple(evidence.get("parameters", ()))
    first, last = date.fromisoformat(evidence["from"]), date.fromisoformat(evidence["to"])
    day = date.fromisoformat(evidence.get("day", evidence["to"]))
    is_latest = first == last == chart.day(row)
    if metric in ("crossing", "line_extreme"):  # Their parameters name a line, and then give that line's own.
        place = next((place for place, parameter in enumerate(parameters) if parameter in LINES), None)
        metric, parameters = (metric, ()) if place is None else (parameters[place], parameters[place + 1 :])

    if metric in LINES and metric != "close":
        yield Curve(metric, parameters)
    elif metric in _CHANGES:
        base = chart.close.item(chart.row_up_to(day)) / chart.basis.item(row)
        yield Line("base", "previous close" if is_latest else f"close of {day}", base)
        first = first if is_latest else day
    elif "volume" in metric:
        yield Volume()
    elif (
        evidence["unit"] == "price"
        and not evidence.get("levels")
        and not (metric == "close" and last == chart.day(row))
    ):
        yield Line("price", label_of(metric) if is_latest else f"{label_of(metric)} of {day}", evidence["value"])
    if first != last:
        yield Period("period", f"{first} to {last}", first, last)
    for part in ("of", "versus"):
        if isinstance(evidence.get(part), Mapping):
            yield from _measure_marks(evidence[part], chart, row)


def _headline_marks(claim: Mapping[str, Any], previous_close: float, chart: Chart, row: int) -> Iterator[Mark]:
    kind, evidence = claim["kind"], claim["evidence"]
    today = date.fromisoformat(evidence["time"][:10]) if "time" in evidence else chart.day(row)
    if kind == "level" and today < chart.day(row):
        yield Line("price", f"price of {today}", evidence["value"])
    elif base := evidence.get("previous_close"):
        yield Line("base", "previous close" if base == previous_close else "measured from", base)
    for key in ("level", "earlier_record"):
        if evidence.get(key):
            yield Line("price", key.replace("_", " "), evidence[key])
    if kind == "price_limit":
        yield Line("price", "price limit", evidence["value"])
    if "since" in evidence:
        since = evidence["since"]
        start = date.fromisoformat(since) if since else go_back(today, evidence["value"], evidence["unit"])
        what = "bigger move" if kind == "biggest_move" else "higher close" if claim["sign"] > 0 else "lower close"
        yield Period("period", f"last {what}: {start}" if since else f"no {what} since {start}", start, today)
        if kind == "extreme":
            yield Line("price", "price compared", evidence["price"])
    if kind == "streak":
        yield from _streak(evidence, chart)


def _streak(evidence: Evidence, chart: Chart) -> Iterator[Period]:
    """From the close before its first move. The "first gain in five days" ends a run of four."""
    length, unit = evidence["value"] - evidence.get("inclusive", False), evidence["unit"]
    if not length:
        return
    last = chart.row_up_to(date.fromisoformat(evidence["until"]))
    if unit == "day":
        first = last - length
    else:
        start = go_back(period_start(chart.day(last), unit, chart.first_weekday), length - 1, unit)
        first = chart.row_up_to(start - timedelta(1))
    role, way = ("rise", "up") if evidence["sign"] > 0 else ("fall", "down")
    yield Period(role, f"{length}-{unit} run {way}", chart.day(max(first, 0)), chart.day(last))
