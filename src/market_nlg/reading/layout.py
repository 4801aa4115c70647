"""A document's structure, in markdown or plain text: its passages, and the labels that each stands under."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
_QUOTE = re.compile(r"(?:[ \t]*> )*")
_HEADING = re.compile(r"[ \t]*(#{1,6})[ \t]+(?:[*]*\d{1,2}[.)] )?")
_BULLET = re.compile(r"([ \t]*)(?:[-*+•·‣◦][ \t]+|[•・]|[*]*\d{1,2}(?:[.)][*]*[ \t]+|、))")
_RULE = re.compile(r"[-=*_:|+ \t]*|[ \t]*```\w*[ \t]*")
_BAR = re.compile(r"(?<!\\)\||\t")
_FIGURE_AND_WORD = re.compile(r"\s*[$£€]?\d[\d,.]*%?,? [a-z]+ [a-z]")
_ROW_NUMBERS = re.compile(r"[\s*]*(?:#|No\.?|序号|番号)[\s*]*")
_SENTENCE_END = tuple('.!?。！？"”')
_LONGEST_TITLE = 60
"""A longer line with no full stop is a sentence that was wrapped, and not a title."""
_DEEPEST = 8
"""Labels further out than this are not read, so that the work for a passage is bounded."""


@dataclass(slots=True, eq=False)
class Passage:
    """A run of characters that is read in one go."""

    start: int
    end: int
    kind: Literal["paragraph", "heading", "bullet", "cell"]
    labels: tuple["Passage", ...] = ()
    """Nearest first: a cell's column and its row's first two cells, a bullet's parents, and then the headings."""
    beside: "Passage | None" = None
    """The next cell of the row."""


def passages_of(text: str) -> list[Passage]:
    outline = _Outline(text)
    for line in _LINE.finditer(text):
        quote = _QUOTE.match(text, line.start(), line.end())
        outline.add_line(quote.end() if quote else line.start(), line.start() + len(line[0].rstrip()))
    return outline.passages


class _Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self.passages: list[Passage] = []
        self.headings: list[tuple[int, Passage]] = []
        self.title: Passage | None = None
        """A plain line that introduces what follows, such as "Momentum:"."""
        self.bullets: list[tuple[int, Passage]] = []
        self.columns: list[Passage] = []
        self.wrapped: Passage | None = None
        """The passage that the next line may go on with."""
        self.is_numbered = False
        """Whether the table's first column only counts its rows."""

    def add_line(self, start: int, end: int) -> None:
        line = self.text[start:end]
        wrapped, self.wrapped = self.wrapped, None
        if _RULE.fullmatch(line):
            if not line:
                self._add_blank_line()
        elif heading := _HEADING.match(line):
            self._add_heading(len(heading[1]), start + heading.end(), end)
        elif bullet := _BULLET.match(line):
            # A numbered line is the parent of the plain bullets under it, indented or not.
            depth = 2 * len(bullet[1].expandtabs(4)) + (not any(character.isdigit() for character in bullet[0]))
            self._add_bullet(depth, start + bullet.end(), end)
        elif self._is_row(line, end):
            self._add_row(start, end)
        elif wrapped and self._goes_on(wrapped, line):
            wrapped.end, self.wrapped = end, wrapped
        else:
            self._add_paragraph(start, end)

    def _outer_labels(self) -> tuple[Passage, ...]:
        title = (self.title,) if self.title else ()
        return (*title, *(heading for _, heading in reversed(self.headings)))

    def _add_blank_line(self) -> None:
        self.columns = []
        if self.passages and self.passages[-1] is not self.title and not self.bullets:
            self.title = None

    def _add_heading(self, level: int, start: int, end: int) -> None:
        self.title, self.bullets, self.columns = None, [], []
        self.headings = [(outer, heading) for outer, heading in self.headings if outer < level]
        self.passages.append(Passage(start, end, "heading", self._outer_labels()))
        self.headings.append((level, self.passages[-1]))

    def _add_bullet(self, depth: int, start: int, end: int) -> None:
        self.bullets = [(outer, bullet) for outer, bullet in self.bullets[-_DEEPEST:] if outer < depth]
        parents = tuple(bullet for _, bullet in reversed(self.bullets))
        self.wrapped = Passage(start, end, "bullet", parents + self._outer_labels())
        self.passages.append(self.wrapped)
        self.bullets.append((depth, self.wrapped))

    def _is_row(self, line: str, end: int) -> bool:
        """A row may lack its outer bars, and a spreadsheet's rows have tabs."""
        if line.lstrip().startswith("|") or "\t" in line.strip():
            return True
        return "|" in line and (bool(self.columns) or self.text[end : end + 8].lstrip().startswith(("--", ":-")))

    def _add_row(self, start: int, end: int) -> None:
        bars = [bar.start() for bar in _BAR.finditer(self.text, start, end)]
        edges = [(before + 1, after) for before, after in pairwise([start - 1, *bars, end])]
        if self.text[start:end].lstrip().startswith("|"):
            edges = edges[1:]
        if not self.columns:
            self.is_numbered = _ROW_NUMBERS.fullmatch(self.text, *edges[0]) is not None
        if self.is_numbered:
            edges = edges[1:]
        if self.bullets:
            self.title, self.bullets = None, []
        cells: list[Passage] = []
        for column, (first, last) in enumerate(edges):
            labels = (*self.columns[column : column + 1], *(cells[:1] if self.columns or column == 1 else ()))
            if 1 < column < len(self.columns):
                labels += (cells[1],)
            cells.append(Passage(first, last, "cell", labels + self._outer_labels()))
        for cell, following in pairwise(cells):
            cell.beside = following
        self.passages += cells
        self.columns = self.columns or cells

    def _goes_on(self, passage: Passage, line: str) -> bool:
        before = self.text[passage.end - 1]
        if line.lstrip()[0].islower() or before in ",，、" or (before.islower() and _FIGURE_AND_WORD.match(line)):
            return True
        is_long = passage.end - passage.start > _LONGEST_TITLE
        return is_long and before.isascii() and before.isalnum() and ":" not in line[:30]

    def _add_paragraph(self, start: int, end: int) -> None:
        line = self.text[start:end].rstrip("*_ ")
        is_title = line.endswith((":", "：")) or (len(line) <= _LONGEST_TITLE and not line.endswith(_SENTENCE_END))
        has_value = not line.endswith((":", "：")) and (":" in line or "：" in line)
        if self.bullets or (is_title and not has_value):
            self.title = None
        self.bullets, self.columns = [], []
        self.wrapped = Passage(start, end, "paragraph", self._outer_labels())
        self.passages.append(self.wrapped)
        if is_title and not has_value:
            self.title = self.wrapped
