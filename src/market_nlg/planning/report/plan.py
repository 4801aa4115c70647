"""The parts of a report's plan."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal

from market_nlg.checking.scene import Scene
from market_nlg.market.symbols import Instrument
from market_nlg.measures.portfolios import Portfolio
from market_nlg.planning.report.quotes import Quote

Kind = Literal["markets", "watchlist", "stock", "portfolio"]
Direction = Literal["up", "down", "flat"]
Size = Literal["small", "plain", "large"]
NO_SERIES = Instrument("", "", "")
"""The subject of a point about a whole watchlist."""


@dataclass(frozen=True, eq=False)
class Point:
    """One sentence of a report, or one part of a sentence."""

    topic: str
    """The name of its wording in `reports.yaml`."""
    subject: Instrument
    values: Mapping[str, Any] = field(default_factory=dict)
    """What each placeholder stands for: one of the engine's values, a date, another series or another point."""
    direction: Direction = "flat"
    size: Size = "plain"
    when: str | None = None
    """The period that it speaks of: `day`, `week`, `week_so_far` and so on. With None, it does not name one."""
    unit: str = "day"
    """What its streak or its biggest move is counted in."""
    parts: tuple["Point", ...] = ()
    """The items that it lists."""
    aside: "Point | None" = None
    """News that follows it after a comma."""
    contrasts: bool = False
    """Whether it runs against the sentence before."""
    salience: float = inf
    """Where a report is too long, the least salient points go first."""


@dataclass(frozen=True)
class Paragraph:
    scene: Scene
    """What its claims are checked against."""
    points: list[Point]


@dataclass
class Plan:
    kind: Kind
    lead: Quote
    """The series that the headline is about."""
    paragraphs: list[Paragraph]
    quotes: list[Quote]
    """The rows of its table."""
    kicker: Paragraph | None = None
    """What goes before the model's words in the headline."""
    portfolios: list[Portfolio] = field(default_factory=list)
    notes: dict[str, list[str]] = field(default_factory=dict)
    """The symbols that it leaves out or treats apart, by the name of each note in `reports.yaml`."""


def direction_of(number: float) -> Direction:
    return "up" if number > 0 else "down" if number < 0 else "flat"
