"""The pieces of a sentence: the lexicon's phrases, the times that it names, and unknown words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from market_nlg.reading.patterns import Match
from market_nlg.reading.quantities import PRESENT, Figure, Scope
from market_nlg.reading.statements import KINDS, Mention

FIGURES = ("amount", "level")
MOVES = ("direction", "size", "amount")
NAMES = ("name", "pronoun")
PEAKS = ("peak", "extreme", "record")
NAMING = ("term", *PEAKS)
"""The kinds that say what a figure measures."""
TIMES = ("time", "day", "scope")
SILENT = ("filler", "copula", "colour", "open", "close", "value")
"""The kinds that change neither the subject, the metric nor the time."""
_ARTICLES = frozenset(("the", "a", "an", "its"))


@dataclass(slots=True, eq=False)
class Item:
    """The steps of reading fill in its last fields, and may change its `kind` as they learn more."""

    kind: str
    match: Match
    fields: dict[str, Any]
    """What its phrase sets in the lexicon."""
    text: str
    past: bool = False
    present: bool = False
    """Whether it holds a verb that is plainly in that tense."""
    bracketed: bool = False
    group: int = 0
    """Items of one group share a predicate, and so a time."""
    before: "Item | None" = field(default=None, repr=False)
    after: "Item | None" = field(default=None, repr=False)

    owner: Mention | None = None
    """The series that was last named before it."""
    scope: Scope = PRESENT
    dated: bool = False
    """Whether a time stands right by it."""
    leads: bool = False
    """Whether it is a term that its clause is about."""
    figure: Figure | None = None
    used: bool = False
    """Whether a figure has read it, so that it is no claim of its own."""
    problem: str = ""
    """For a number, the part that was not understood."""

    @property
    def start(self) -> int:
        return self.match.start

    @property
    def end(self) -> int:
        return self.match.end

    @property
    def sense(self) -> str:
        return self.fields.get("sense", "")

    @property
    def role(self) -> str:
        return self.fields.get("role", "tail")

    @property
    def sign(self) -> int:
        return int(self.fields.get("sign", 0))

    @property
    def lead(self) -> str:
        """The word that brings in a figure, such as `to`, `at`, `of` or `from`."""
        return self.fields.get("lead", "")

    @property
    def unit(self) -> str:
        """A figure's. It is empty for a bare number."""
        return self.fields.get("measure", "pct" if self.kind == "amount" else "")

    def has(self, name: str) -> bool:
        return name in self.fields

    @property
    def is_predicate(self) -> bool:
        return self.kind in KINDS

    @property
    def is_verb(self) -> bool:
        return self.kind == "copula" or (self.is_predicate and self.role in ("verb", "stem", "state"))

    @property
    def is_gerund(self) -> bool:
        return self.text.partition(" ")[0].endswith("ing")

    @property
    def opens_clause(self) -> bool:
        """Whether it is a link such as "as" or "after", and no mere preposition."""
        return self.kind == "link" and self.role == "clause"

    @property
    def is_preposition(self) -> bool:
        return self.kind == "link" and self.role != "clause"

    @property
    def is_proper(self) -> bool:
        """Whether it is an unknown word with a capital, and so may name another company."""
        return self.kind == "unknown" and self.text[0].isupper() and not self.has("familiar")

    @property
    def is_modified(self) -> bool:
        """Whether an unknown word qualifies it, as in "oil prices", with no article between them."""
        return self.left.kind == "unknown" and not self.has_article

    @property
    def has_article(self) -> bool:
        return not _ARTICLES.isdisjoint(self.text.lower().replace("*", " ").split())

    @property
    def left(self) -> "Item":
        return self.before or EDGE

    @property
    def right(self) -> "Item":
        return self.after or EDGE

    def previous(self, *also_skipping: str) -> "Item":
        """The item before it that is not silent."""
        item = self.before
        while item and (item.kind in SILENT or item.kind in also_skipping):
            item = item.before
        return item or EDGE

    def next(self, *also_skipping: str) -> "Item":
        item = self.after
        while item and (item.kind in SILENT or item.kind in also_skipping):
            item = item.after
        return item or EDGE

    def sentence(self) -> Iterator["Item"]:
        item: Item | None = self
        while item and item.before:
            item = item.before
        while item:
            yield item
            item = item.after

    def earlier_in_group(self) -> Iterator["Item"]:
        """Nearest first."""
        item = self.before
        while item and item.group == self.group:
            yield item
            item = item.before


EDGE = Item("edge", Match(0, 0, {}, {}, ()), {}, "")
"""What lies before a sentence's first item, and after its last."""
