"""The panels of a chart: closes, intraday bars, an indicator and volume. All prices are on the last row's basis."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import numpy as np
from matplotlib import dates
from matplotlib.axes import Axes
from matplotlib.ticker import EngFormatter

from market_nlg.app.marks import Curve, Line, Mark, Period
from market_nlg.market.history import PriceHistory
from market_nlg.market.moments import local_time
from market_nlg.measures.chart import Chart
from market_nlg.measures.engine import METRICS
from market_nlg.measures.facts import Facts
from market_nlg.measures.indicators import line
from market_nlg.measures.values import IN_PRICES
from market_nlg.measures.windows import Span, span_at
from market_nlg.reading.numbers import price_decimals

_Mark = TypeVar("_Mark", Line, Period)

INK, GREY = "#1f2937", "#6b7280"
_GREEN, _RED, _BLUE, _PALE = "#15803d", "#b91c1c", "#2563eb", "#d1d5db"
_COLOURS = {"base": GREY, "support": _GREEN, "rise": _GREEN, "resistance": _RED, "fall": _RED, "period": _BLUE}
_COLOURS |= {"stop": "#0e7490", "target": "#be185d", "cost": "#7c3aed", "price": _BLUE}
_CURVE_COLOURS = ("#f59e0b", "#0ea5e9", "#a3a3a3", "#a855f7", "#14b8a6")
_MOST_MARKS = {Line: 6, Period: 3}
"""On one panel. A long document has many more, which would hide the prices."""
_TICKS = ["%Y", "%b", "%d %b", "%H:%M", "%H:%M", "%H:%M:%S"]
_FIRST_TICKS = ["", "%Y", "%d %b", "%d %b", "%H:%M", "%H:%M"]
"""matplotlib's formats for ticks that differ in their year, month and so on, and for the one that starts a new one."""


@dataclass
class Series:
    """A series up to one of its ticks, and what to mark on it."""

    history: PriceHistory
    tick: int
    sessions: int
    """How many to show at least."""
    marks: list[Mark] = field(default_factory=list)

    @cached_property
    def latest(self) -> Span:
        return span_at(Facts.of_tick(self.history, self.tick))

    @property
    def chart(self) -> Chart:
        return self.latest.chart

    @cached_property
    def rows(self) -> slice:
        """The chart's rows that are shown: enough for every marked period, with a margin before the longest."""
        last = self.latest.last
        starts = [self.chart.row_up_to(period.start) for period in self.marked(Period)]
        first = min([last - self.sessions, *(start - 2 - (last - start) // 10 for start in starts)])
        return slice(max(first, 0), last + 1)

    @property
    def days(self) -> np.ndarray:
        return self.chart.date[self.rows].astype("datetime64[D]")

    def prices(self, column: np.ndarray) -> np.ndarray:
        return column[self.rows] / self.chart.basis[self.rows][-1]

    def marked(self, kind: type[_Mark]) -> list[_Mark]:
        return [mark for mark in self.marks if isinstance(mark, kind)][: _MOST_MARKS[kind]]

    def written(self, price: float) -> str:
        size = abs(self.history.ticks.price.item(self.tick)) or 1
        return f"{price:,.{price_decimals(size, currency=self.history.instrument.kind == 'currency')}f}"


def draw_closes(axes: Axes, series: Series) -> None:
    chart = series.chart
    _draw_prices(axes, series, series.days, series.prices(chart.close))
    axes.vlines(series.days, series.prices(chart.low), series.prices(chart.high), color=_PALE, linewidth=1.2)
    for period in series.marked(Period):
        ends = dates.date2num([period.start, period.end])
        axes.axvspan(*ends, color=_COLOURS[period.role], alpha=0.12, linewidth=0, label=period.label)
    draw_curves(axes, series, [mark for mark in series.marks if isinstance(mark, Curve) and mark.panel is None])
    _draw_lines(axes, series, series.marked(Line))


def draw_bars(axes: Axes, series: Series, sessions: int, lines: Sequence[Line]) -> None:
    history, ticks = series.history, series.history.ticks
    row = ticks.row.item(series.tick)
    shown = slice(int(ticks.row.searchsorted(row + 1 - sessions)), series.tick + 1)
    times = np.array([local_time(history, time).replace(tzinfo=None) for time in ticks.time[shown].tolist()], "M8[s]")
    _draw_prices(axes, series, times, ticks.price[shown] * history.basis[ticks.row[shown]] / history.basis[row])
    _draw_lines(axes, series, lines)


def draw_curves(axes: Axes, series: Series, curves: Sequence[Curve]) -> None:
    """As many as there are colours."""
    for curve, colour in zip(curves, _CURVE_COLOURS, strict=False):
        values = series.chart.derive(line, curve.metric, *curve.parameters)
        if METRICS[curve.metric].unit in IN_PRICES:
            values, latest = series.prices(values), series.written(series.prices(values)[-1])
        else:
            values, latest = values[series.rows], f"{values[series.rows][-1]:.2f}"
        axes.plot(series.days, values, color=colour, linewidth=1.1, label=f"{curve.label}  {latest}")


def draw_volume(axes: Axes, series: Series) -> None:
    volumes = series.chart.volume[series.rows] * series.chart.basis[series.rows][-1]
    label = "volume" if np.isnan(volumes[-1]) else f"volume  {volumes[-1]:,.0f}"
    axes.vlines(series.days, 0, volumes, color=GREY, linewidth=1.5, label=label)
    axes.yaxis.set_major_formatter(EngFormatter(sep=""))


def set_style(axes: Axes, title: str, *, narrow: bool) -> None:
    """It comes before the drawing, which may then choose its own numbers for the scale."""
    axes.set_title(title, loc="left", fontsize=9, color=GREY)
    locator = dates.AutoDateLocator(minticks=2 if narrow else 3, maxticks=5 if narrow else 8)
    formatter = dates.ConciseDateFormatter(locator, formats=_TICKS, zero_formats=_FIRST_TICKS, show_offset=False)
    axes.xaxis.set(major_locator=locator, major_formatter=formatter)
    axes.ticklabel_format(axis="y", style="plain", useOffset=False)
    axes.tick_params(labelsize=8, colors=GREY, length=0)
    axes.margins(x=0.02, y=0.08)
    axes.grid(axis="y", color="#e5e7eb", linewidth=0.7)
    axes.set_axisbelow(True)
    axes.spines[:].set_visible(False)


def _draw_prices(axes: Axes, series: Series, times: np.ndarray, prices: np.ndarray) -> None:
    axes.plot(times, prices, color=INK, linewidth=1.4, zorder=3)
    label = f"{'close' if series.history.ticks.is_close[series.tick] else 'latest'}  {series.written(prices[-1])}"
    axes.plot(times[-1:], prices[-1:], "o", color=INK, markersize=5, zorder=4, label=label)


def _draw_lines(axes: Axes, series: Series, lines: Sequence[Line]) -> None:
    for level in sorted(lines, key=lambda level: -level.price):
        label = f"{level.label}  {series.written(level.price)}"
        axes.axhline(level.price, color=_COLOURS.get(level.role, GREY), linestyle="--", linewidth=1, label=label)
