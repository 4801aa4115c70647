"""A comment, an answer or a checked text over its prices, with the evidence marked. No later price is drawn."""

import io
import re
import shutil
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from market_nlg.app import needs
from market_nlg.app.marks import Average, Line, Mark, Span, marks_of
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import local_time, parse_when, resolve_time
from market_nlg.measures.facts import Facts
from market_nlg.reading.numbers import price_decimals

with needs("plot"):
    from matplotlib import dates
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from market_nlg.app.fonts import lettering

_SESSIONS, _SOURCE_SESSIONS, _MOST_SERIES = 60, 20, 5
_PIXELS_AN_INCH, _USUAL_WIDTH, _NARROW_WIDTH = 100, 900, 640
"""In CSS pixels. A narrow chart has its legends under its panels."""
_INK, _GREY, _GREEN, _RED = "#1f2937", "#6b7280", "#15803d", "#b91c1c"
_COLOURS = {"base": _GREY, "support": _GREEN, "rise": _GREEN, "resistance": _RED, "fall": _RED, "period": "#2563eb"}
_COLOURS |= {"stop": "#0e7490", "target": "#be185d", "cost": "#7c3aed", "price": "#2563eb"}
_AVERAGE_COLOURS = ("#f59e0b", "#0ea5e9", "#a3a3a3")
_WORD = re.compile(r"(?:[!-ɏ]{1,40}|.)[，。、；：）]? ?")
_TICKS = ["%Y", "%b", "%d %b", "%H:%M", "%H:%M", "%H:%M:%S"]
_FIRST_TICKS = ["", "%Y", "%d %b", "%d %b", "%H:%M", "%H:%M"]
"""matplotlib's formats for ticks that differ in their year, month and so on, and for the one that starts a new one."""


@dataclass
class Series:
    facts: Facts
    marks: list[Mark] = field(default_factory=list)


def draw(result: Mapping[str, Any], market: Market, also: Iterable[str] = (), width: int | None = None) -> Figure:
    """A panel for the subject, one for its session's bars, and one for each series that is named or in `also`.

    `width` is the room in which it will be shown, in CSS pixels. It is then drawn twice as fine, for sharp screens.
    """
    subject, *others = series_of(result, market, also)
    facts, named = subject.facts, (subject, *others)
    room, dpi = (width, 2 * _PIXELS_AN_INCH) if width else (_USUAL_WIDTH, 120)
    title = _wrapped(result["text"], 84 * room // _USUAL_WIDTH)
    labels = [mark.label for series in named for mark in series.marks if not isinstance(mark, Average)]
    names = [_name(series.facts.history) for series in named]
    has_bars = len(facts.earlier_changes()) > 1
    narrow = room < _NARROW_WIDTH
    heights = [2.2 if narrow else 3.2, *[1.7] * (has_bars + len(others))]
    with lettering("".join([title, *labels, *names])):
        figure = Figure(figsize=(room / _PIXELS_AN_INCH, sum(heights) + 0.5 + 0.25 * title.count("\n")), dpi=dpi)
        figure.set_layout_engine("constrained", w_pad=0.1, h_pad=0.08)
        if title:
            figure.suptitle(title, x=0.012, ha="left", fontsize=12, color=_INK)
        panels = iter(figure.subplots(len(heights), squeeze=False, height_ratios=heights).flat)
        _draw_closes(next(panels), subject, _SESSIONS)
        if has_bars:
            _draw_bars(next(panels), Series(facts, [Line("base", "previous close", facts.previous_close)]), 1)
        for series in others:
            if series.facts.history.sessions.round_the_clock and series.facts.previous().earlier_changes():
                _draw_bars(next(panels), series, 4)
            else:
                _draw_closes(next(panels), series, _SOURCE_SESSIONS)
        for axes in figure.axes:
            _add_legend(figure, axes, narrow)
    return figure


def save(figure: Figure, file: Path) -> None:
    """The chart takes the place of an earlier one only once it is whole."""
    if file.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"--plot {file}: the name must end in .png, .svg or .pdf")
    target = file.resolve()
    try:
        with TemporaryDirectory(prefix=".", dir=target.parent) as folder:
            figure.savefig(draft := Path(folder, file.name))
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"--plot {file}: {error.strerror}") from None


def as_png(figure: Figure) -> bytes:
    figure.savefig(buffer := io.BytesIO(), format="png")
    return buffer.getvalue()


def series_of(result: Mapping[str, Any], market: Market, also: Iterable[str] = ()) -> list[Series]:
    """The subject first. Each is at the latest time that the text speaks of for it."""
    if not result.get("symbol") or not result.get("time"):
        raise InputError(result.get("error") or "there is nothing to draw: the text names no series that has prices")
    now = resolve_time(market, market[result["symbol"]], parse_when(result["time"]))
    found: dict[str, Series] = {}
    entries = [(claim["subject"], claim) for claim in result["claims"] if claim["subject"] in market.histories]
    for symbol, claim in [(result["symbol"], None), *entries, *((symbol, None) for symbol in also)]:
        history, stated = market[symbol], claim and claim["evidence"].get("time")
        tick = history.tick_at(resolve_time(market, history, parse_when(stated)) if stated else now)
        if tick < 0 or not history.ticks.row[tick]:
            continue
        facts = Facts.of_tick(history, tick)
        series = found.setdefault(symbol, Series(facts))
        series.facts = max(series.facts, facts, key=lambda facts: facts.tick)
        series.marks = list(dict.fromkeys([*series.marks, *(marks_of(claim, facts) if claim else ())]))
    if result["symbol"] not in found:
        raise InputError(f"{result['symbol']}: there are too few prices to draw at {result['time']}")
    return list(found.values())[:_MOST_SERIES]


def _draw_closes(axes: Axes, series: Series, sessions: int) -> None:
    facts, history, bars = series.facts, series.facts.history, series.facts.history.days
    days = history.date[: facts.row + 1].astype("datetime64[D]")
    closes = np.append(history.rebased_close[: facts.row] / history.basis[facts.row], facts.price)
    spans = [mark for mark in series.marks if isinstance(mark, Span)]
    starts = [int(days.searchsorted(np.datetime64(span.start))) for span in spans]
    first = max(min([facts.row - sessions, *(start - 2 - (facts.row - start) // 10 for start in starts)]), 0)
    _draw_prices(axes, facts, days[first:], closes[first:])
    rows = slice(first, facts.row + facts.closed)  # a running session's row already holds its later high and low
    low, high = (side[rows] * history.basis[rows] / history.basis[facts.row] for side in (bars.low, bars.high))
    axes.vlines(days[rows], low, high, color="#d1d5db", linewidth=1.2)
    for span in spans:
        ends = dates.date2num([span.start, span.end])
        axes.axvspan(*ends, color=_COLOURS[span.role], alpha=0.12, linewidth=0, label=span.label)
    averages = [mark.days for mark in series.marks if isinstance(mark, Average) and 0 < mark.days <= len(closes)]
    for length, colour in zip(averages, _AVERAGE_COLOURS, strict=False):
        means = np.append(np.full(length - 1, np.nan), np.convolve(closes, np.ones(length) / length, "valid"))
        label = f"{length}-day average  {_price(means[-1], facts)}"
        axes.plot(days[first:], means[first:], color=colour, linewidth=1.1, label=label)
    _finish(axes, series, _name(history))


def _draw_bars(axes: Axes, series: Series, sessions: int) -> None:
    facts, history, ticks = series.facts, series.facts.history, series.facts.history.ticks
    shown = slice(int(ticks.row.searchsorted(facts.row + 1 - sessions)), facts.tick + 1)
    times = np.array([local_time(history, time).replace(tzinfo=None) for time in ticks.time[shown].tolist()], "M8[s]")
    _draw_prices(axes, facts, times, ticks.price[shown] * history.basis[ticks.row[shown]] / history.basis[facts.row])
    _finish(axes, series, f"{_name(history)}, intraday")


def _draw_prices(axes: Axes, facts: Facts, times: np.ndarray, prices: np.ndarray) -> None:
    axes.plot(times, prices, color=_INK, linewidth=1.4, zorder=3)
    label = f"{'close' if facts.closed else 'latest'}  {_price(facts.price, facts)}"
    axes.plot(times[-1:], prices[-1:], "o", color=_INK, markersize=5, zorder=4, label=label)


def _finish(axes: Axes, series: Series, name: str) -> None:
    facts = series.facts
    for line in sorted((mark for mark in series.marks if isinstance(mark, Line)), key=lambda line: -line.price):
        label = f"{line.label}  {_price(line.price, facts)}"
        axes.axhline(line.price, color=_COLOURS.get(line.role, _GREY), linestyle="--", linewidth=1, label=label)
    moment = facts.history.format_time(facts.time)[:16].replace("T", " ")
    axes.set_title(f"{name}  ·  {moment}", loc="left", fontsize=9, color=_GREY)
    wide = axes.bbox.width > 4 * axes.figure.dpi
    locator = dates.AutoDateLocator(minticks=3 if wide else 2, maxticks=8 if wide else 5)
    formatter = dates.ConciseDateFormatter(locator, formats=_TICKS, zero_formats=_FIRST_TICKS, show_offset=False)
    axes.xaxis.set(major_locator=locator, major_formatter=formatter)
    axes.ticklabel_format(axis="y", style="plain", useOffset=False)
    axes.tick_params(labelsize=8, colors=_GREY, length=0)
    axes.margins(x=0.02, y=0.08)
    axes.grid(axis="y", color="#e5e7eb", linewidth=0.7)
    axes.set_axisbelow(True)
    axes.spines[:].set_visible(False)


def _add_legend(figure: Figure, axes: Axes, below: bool) -> None:
    if below:
        legend = axes.legend(loc="upper left", bbox_to_anchor=(0, 0), frameon=False, fontsize=8.5, borderaxespad=2)
        figure.set_figheight(figure.get_figheight() + 0.19 * len(legend.texts))
    else:
        axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False, fontsize=8.5, borderaxespad=0)


def _price(price: float, facts: Facts) -> str:
    return f"{price:,.{price_decimals(facts.price, currency=facts.history.instrument.kind == 'currency')}f}"


def _name(history: PriceHistory) -> str:
    return _one_line(history.instrument.name)[:60]


def _one_line(text: str) -> str:
    """An SVG may hold no control character, and no font can draw one."""
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())


def _wrapped(text: str, width: int, most_lines: int = 6) -> str:
    """Unlike `textwrap`, it counts a full-width character as two, and breaks between such, but not in a number."""
    lines, used = [""], 0
    for word in _WORD.findall(_one_line(text)):
        size = sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in word)
        if used + size > width:
            lines, used = [*lines, ""], 0
        lines[-1], used = lines[-1] + word, used + size
    return "\n".join(map(str.strip, lines[:most_lines])) + ("…" if len(lines) > most_lines else "")
