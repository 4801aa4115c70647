"""A comment, an answer or a checked text over its prices, with the evidence marked. No later price is drawn."""

import io
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from market_nlg.app import needs
from market_nlg.app.marks import Curve, Line, Volume, marks_of
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import parse_when, resolve_time

with needs("plot"):
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from market_nlg.app import panels
    from market_nlg.app.fonts import lettering
    from market_nlg.app.panels import Series

_SESSIONS, _SOURCE_SESSIONS, _MOST_SERIES = 60, 20, 5
_MOST_INDICATOR_PANELS = 3
_PIXELS_AN_INCH, _USUAL_WIDTH, _NARROW_WIDTH = 100, 900, 640
"""In CSS pixels. A narrow chart has its legends under its panels."""
_WORD = re.compile(r"(?:[!-ɏ]{1,40}|.)[，。、；：）]? ?")


class _Panel(NamedTuple):
    title: str
    draw: Callable[[Axes], None]


def draw(result: Mapping[str, Any], market: Market, also: Iterable[str] = (), width: int | None = None) -> Figure:
    """Panels for the subject, and one for each other series that is named or in `also`.

    `width` is the room in which it will be shown, in CSS pixels. It is then drawn twice as fine, for sharp screens.
    """
    subject, *others = _series_of(result, market, also)
    planned = [*_subject_panels(subject), *map(_source_panel, others)]
    room, dpi = (width, 2 * _PIXELS_AN_INCH) if width else (_USUAL_WIDTH, 120)
    narrow = room < _NARROW_WIDTH
    title = _wrapped(result["text"], 84 * room // _USUAL_WIDTH)
    heights = [2.2 if narrow else 3.2, *[1.7] * (len(planned) - 1)]
    labels = [mark.label for series in (subject, *others) for mark in series.marked(Line)]
    with lettering("".join([title, *labels, *(panel.title for panel in planned)])):
        figure = Figure(figsize=(room / _PIXELS_AN_INCH, sum(heights) + 0.5 + 0.25 * title.count("\n")), dpi=dpi)
        figure.set_layout_engine("constrained", w_pad=0.1, h_pad=0.08)
        if title:
            figure.suptitle(title, x=0.012, ha="left", fontsize=12, color=panels.INK)
        grid = figure.subplots(len(heights), squeeze=False, height_ratios=heights)
        for panel, axes in zip(planned, grid.flat, strict=True):
            panels.set_style(axes, _wrapped(panel.title, room // 8), narrow=narrow)
            panel.draw(axes)
            _add_legend(figure, axes, below=narrow)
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


def _series_of(result: Mapping[str, Any], market: Market, also: Iterable[str]) -> list[Series]:
    """The subject first. Each is at the latest time that the text speaks of for it."""
    if not result.get("symbol") or not result.get("time"):
        raise InputError(result.get("error") or "there is nothing to draw: the text names no series that has prices")
    now = resolve_time(market, market[result["symbol"]], parse_when(result["time"]))
    named = [claim["subject"] for claim in result["claims"] if claim["subject"] in market.histories]
    found: list[Series] = []
    for symbol in list(dict.fromkeys([result["symbol"], *named, *also]))[:_MOST_SERIES]:
        history, claims = market[symbol], [claim for claim in result["claims"] if claim["subject"] == symbol]
        times = [_time_of(claim["evidence"], market, history) or now for claim in claims]
        tick = history.tick_at(max(times, default=now) if found else max([now, *times]))
        if tick >= 0 and history.ticks.row[tick]:
            marks = dict.fromkeys(mark for claim in claims for mark in marks_of(claim, history, tick))
            found.append(Series(history, tick, _SOURCE_SESSIONS if found else _SESSIONS, list(marks)))
        elif not found:
            raise InputError(f"{symbol}: there are too few prices to draw at {result['time']}")
    return found


def _time_of(evidence: Mapping[str, Any], market: Market, history: PriceHistory) -> int | None:
    """When the last price that a claim rests on became known, if the evidence says."""
    stated = evidence.get("time")
    return resolve_time(market, history, parse_when(stated)) if stated else None


def _subject_panels(series: Series) -> Iterator[_Panel]:
    """Its closes, each indicator that has a scale of its own, its volume, and its session's bars."""
    history, curves = series.history, [mark for mark in series.marks if isinstance(mark, Curve)]
    yield _Panel(_title(series), partial(panels.draw_closes, series=series))
    for name in list(dict.fromkeys(curve.panel for curve in curves if curve.panel))[:_MOST_INDICATOR_PANELS]:
        own = [curve for curve in curves if curve.panel == name]
        yield _Panel(name, partial(panels.draw_curves, series=series, curves=own))
    if Volume() in series.marks:
        yield _Panel("Volume", partial(panels.draw_volume, series=series))
    row = history.ticks.row.item(series.tick)
    if _prices_so_far(series, row) > 2:  # A daily row has two: its open and its close.
        base = Line("base", "previous close", history.days.previous_close.item(row))
        yield _Panel(_title(series, ", intraday"), partial(panels.draw_bars, series=series, sessions=1, lines=[base]))


def _source_panel(series: Series) -> _Panel:
    """A market that never closes is shown by its bars, since it is measured from another market's close."""
    row = series.history.ticks.row.item(series.tick)
    if series.history.sessions.round_the_clock and _prices_so_far(series, row - 1) > 2:
        bars = partial(panels.draw_bars, series=series, sessions=4, lines=series.marked(Line))
        return _Panel(_title(series, ", intraday"), bars)
    return _Panel(_title(series), partial(panels.draw_closes, series=series))


def _prices_so_far(series: Series, row: int) -> int:
    return int((series.history.ticks.row[: series.tick + 1] == row).sum())


def _title(series: Series, detail: str = "") -> str:
    history = series.history
    moment = history.format_time(history.ticks.time.item(series.tick))[:16].replace("T", " ")
    return f"{_one_line(history.instrument.name)[:60]}{detail} · {moment}"


def _add_legend(figure: Figure, axes: Axes, *, below: bool) -> None:
    if below:
        legend = axes.legend(loc="upper left", bbox_to_anchor=(-0.15, 0), frameon=False, fontsize=8.5, borderaxespad=2)
        figure.set_figheight(figure.get_figheight() + 0.19 * len(legend.texts))
    else:
        axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False, fontsize=8.5, borderaxespad=0)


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
