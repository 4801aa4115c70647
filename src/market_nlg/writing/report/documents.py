"""A written report as plain text, Markdown or HTML. Whatever a name holds, it stays text in each."""

import re
from dataclasses import dataclass
from html import escape

from market_nlg.writing.report.table import Table

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$]|&(?=#?\w+;)|^[-+](?= )|(?<=:)/(?=/)|(?<=www)\.|@")
_LIST_NUMBER = re.compile(r"^(\d+)([.)] )")
_STYLE = """body { font: 16px/1.55 system-ui, sans-serif; max-width: 42em; margin: 2em auto; padding: 0 1em }
h1 { font-size: 1.5em; line-height: 1.25; margin-bottom: 0.2em }
.dateline, .note { color: #666; font-size: 0.875em }
table { border-collapse: collapse; width: 100%; margin: 1.5em 0; font-size: 0.875em }
th, td { padding: 0.3em 0.5em; border-bottom: 1px solid #ddd; text-align: right; font-variant-numeric: tabular-nums }
th:first-child, td:first-child { text-align: left }"""


@dataclass(frozen=True)
class Document:
    language: str
    headline: str
    dateline: str
    paragraphs: list[str]
    notes: list[str]
    table: Table
    chart: str
    """SVG."""

    def text(self) -> str:
        return "\n\n".join([self.headline, *self.paragraphs, *self.notes])

    def markdown(self) -> str:
        rule = "|:--|" + "--:|" * (len(self.table.columns) - 1)
        header, *rows = (f"| {' | '.join(map(_as_markdown, row))} |" for row in (self.table.columns, *self.table.rows))
        blocks = [
            f"# {_as_markdown(self.headline)}",
            f"*{_as_markdown(self.dateline)}*",
            *map(_as_markdown, self.paragraphs),
            "\n".join([header, rule, *rows]),
            *map(_as_markdown, self.notes),
        ]
        return "\n\n".join(blocks)

    def html(self) -> str:
        lines = [
            "<!doctype html>",
            f'<html lang="{self.language}">',
            '<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(self.headline)}</title>",
            f"<style>\n{_STYLE}\n</style>",
            f"<h1>{escape(self.headline)}</h1>",
            f'<p class="dateline">{escape(self.dateline)}</p>',
            *(f"<p>{escape(paragraph)}</p>" for paragraph in self.paragraphs),
            self.chart,
            "<table>",
            _row("th", self.table.columns),
            *(_row("td", row) for row in self.table.rows),
            "</table>",
            *(f'<p class="note">{escape(note)}</p>' for note in self.notes),
            "</html>",
        ]
        return "\n".join(lines)


def _as_markdown(text: str) -> str:
    """Dollar signs are escaped too, since many viewers set what lies between two of them as a formula."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.splitlines()))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def _row(tag: str, cells: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"
