"""A report's chart, as SVG that needs no script, font or other file."""

from html import escape

import numpy as np

from market_nlg.measures.engine import span_of
from market_nlg.measures.measure import Measure
from market_nlg.planning.report.plan import Plan
from market_nlg.planning.report.quotes import Quote
from market_nlg.writing.report.table import MOST_ROWS, TableWriter, shown_quotes

_WIDTH, _ROW_HEIGHT, _LABEL_WIDTH, _FIGURE_WIDTH, _LINE_HEIGHT, _MARGIN = 640, 24, 170, 80, 200, 16
_LONGEST_LABEL = 22
_GREEN, _RED = "#1a7f4b", "#c62f2f"
_SESSIONS = 252


def chart(plan: Plan, tables: TableWriter) -> str:
    """One series gets its closes of the past year, and several get a bar each for their change."""
    quotes = [quote for quote in shown_quotes(plan) if quote.percent]
    if plan.kind == "stock" or not quotes:
        return _closes(plan.lead, tables)
    largest = sorted(quotes, key=lambda quote: -abs(_percent(quote)))[:MOST_ROWS]
    return _bars(sorted(largest, key=lambda quote: -_percent(quote)), tables)


def _percent(quote: Quote) -> float:
    return quote.percent.number if quote.percent else 0.0


def _bars(quotes: list[Quote], tables: TableWriter) -> str:
    lowest, highest = min(0.0, _percent(quotes[-1])), max(0.0, _percent(quotes[0]))
    scale = (_WIDTH - _LABEL_WIDTH - _FIGURE_WIDTH) / (highest - lowest or 1)
    zero = _LABEL_WIDTH - lowest * scale
    rising, falling = (_RED, _GREEN) if tables.writer.words["chart"]["rising"] == "red" else (_GREEN, _RED)
    shapes = []
    for row, quote in enumerate(quotes):
        percent, top, label = _percent(quote), row * _ROW_HEIGHT, tables.label(quote.instrument)
        shapes += [
            _text(0, top + 16, label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"),
            f'<rect x="{zero + min(percent, 0) * scale:.1f}" y="{top + 4}" width="{abs(percent) * scale:.1f}" '
            f'height="16" fill="{rising if percent > 0 else falling}"/>',
            _text(_WIDTH, top + 16, tables.signed(quote.percent or quote.change, "pct", quote.instrument), "end"),
        ]
    height = len(quotes) * _ROW_HEIGHT
    axis = f'<path d="M{zero:.1f} 0V{height}" stroke="#888"/>'
    return _svg([*shapes, axis], height, tables.writer.words["chart"]["bars"])


def _closes(quote: Quote, tables: TableWriter) -> str:
    writer, instrument = tables.writer, quote.instrument
    span = span_of(Measure("close", instrument.symbol), quote.scene.market, quote.time)
    first = max(span.last - _SESSIONS, span.unbroken_from)
    closes = span.chart.close[first : span.last + 1] / span.basis
    lowest, highest = closes.min().item(), closes.max().item()
    right = _WIDTH - _FIGURE_WIDTH - _MARGIN
    xs = np.linspace(0, right, len(closes))
    ys = _MARGIN + (highest - closes) / (highest - lowest or 1) * _LINE_HEIGHT
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
    bottom = _MARGIN + _LINE_HEIGHT

    def written(value: object, form: str) -> str:
        return writer.fill(f"<value:{form}>", {"value": value}, instrument)

    shapes = [
        f'<path d="M0 {_MARGIN}H{right}M0 {bottom}H{right}" stroke="#ddd"/>',
        f'<polyline points="{points}" fill="none" stroke="#2456a6" stroke-width="1.5"/>',
        _text(_WIDTH, _MARGIN + 4, written(highest, "price"), "end"),
        _text(_WIDTH, bottom + 4, written(lowest, "price"), "end"),
        _text(0, bottom + 20, written(span.chart.day(first), "fulldate")),
        _text(right, bottom + 20, written(quote.day, "fulldate"), "end"),
    ]
    return _svg(shapes, bottom + 28, writer.words["chart"]["closes"])


def _text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def _svg(shapes: list[str], height: int, title: str) -> str:
    opening = f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{escape(title)}" font-size="13">'
    return "\n".join([opening, *shapes, "</svg>"])
