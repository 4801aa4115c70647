"""Any statistic of any figure of a window's bars, such as the median daily range or the highest weekly volume."""

from collections.abc import Callable

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.market.periods import Unit
from market_nlg.measures.bars import TOTALS, bars_of
from market_nlg.measures.engine import Found, metric
from market_nlg.measures.facts import NOISE
from market_nlg.measures.prices import high, low
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span

_STATISTICS: dict[str, Callable[[Floats], float]] = {
    "mean": np.mean,
    "median": np.median,
    "total": np.sum,
    "deviation": lambda values: values.std(ddof=1) if len(values) > 1 else np.nan,
}
_SIGNS = {"highest": 1, "lowest": -1, "rising": 1, "falling": -1}


@metric("index")
def summary(
    span: Span,
    statistic: str = "mean",
    figure: str = "close",
    length: int = 0,
    unit: Unit = "day",
    among: str = "all",
    place: int = 1,
) -> Found:
    """In the figure's own unit. It may be taken `among` the rising or the falling bars alone.

    The highest and the lowest have a day, which is the bar's last. A `place` of 2 gives the second highest or lowest.
    """
    bars = bars_of(span, unit)
    values, rows = bars.figures(figure, length)[bars.inside], bars.rows[bars.inside]
    counted = ~np.isnan(values)
    if figure in TOTALS and statistic not in ("highest", "total"):  # A part of a week has less volume than a week.
        counted &= bars.are_whole(unit)[bars.inside]
    if among != "all":
        counted &= _SIGNS[among] * bars.figures("change")[bars.inside] > NOISE
    values, rows = values[counted], rows[counted]
    if not 0 < place <= len(values):
        raise NotKnown("too_few", f"the window holds too few whole {unit}s")
    if statistic in _STATISTICS:
        return Found(float(_STATISTICS[statistic](values)))
    chosen = np.argsort(_SIGNS[statistic] * values, kind="stable")[-place]  # Of equal ones the latest comes first.
    return Found(values.item(chosen), rows.item(chosen))


@metric("index")
def bar_figure(span: Span, figure: str = "close", length: int = 0, unit: Unit = "day") -> Found:
    """A figure of the bar that holds the window's last session, as far as that session."""
    return Found(bars_of(span, unit).figures(figure, length).item(-1), complete=True)


@metric("price")
def midpoint(span: Span) -> float:
    return (high(span).number + low(span).number) / 2


@metric("pct")
def place_in_range(span: Span) -> float:
    """The close, from 0 at the window's low to 100 at its high."""
    top, bottom = high(span).number, low(span).number
    return 100 * (span.close - bottom) / (top - bottom) if top > bottom else np.nan


@metric("count")
def calendar_days(span: Span) -> Found:
    """From the window's first session to its last."""
    return Found(span.chart.date.item(span.last) - span.chart.date.item(span.first), complete=True)


@metric("count")
def later_sessions(span: Span) -> float:
    """The window's sessions after its first."""
    return span.last - span.first


@metric("index")
def difference(span: Span, one: float, another: float) -> Found:
    """Of two figures that a sentence states."""
    return Found(one - another, complete=True)


@metric("ratio")
def quotient(span: Span, one: float, another: float) -> Found:
    return Found(one / another if another else np.nan, complete=True)
