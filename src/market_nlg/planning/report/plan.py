"""The parts of a report's plan."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal

from market_nlg.checking.scene import Scene
from market_nlg.market.symbols import Instrument
from market_nlg.measures.portfolios import Portfolio
from market_nlg.planning.report.quotes import Notes, Quote

Kind = Literal["markets", "watchlist", "stock", "portfolio"]
Direction = Literal["up", "down", "flat"]
Size = Literal["small", "plain", "large"]
Transition = Literal["contrast", "abroad", "other_markets", "wider_market"]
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
    news: tuple["Point", ...] = ()
    """What could be told of its subject, the greatest first. `with_news` picks from it once there is a headline."""
    aside: "Point | None" = None
    """What follows it after a comma."""
    transition: Transition | None = None
    """How it is joined to the sentence before."""
    refers_back: bool = False
    """Whether its subject is that of the whole report, and may be called "the stock"."""
    is_historic: bool = False
    """Whether it is a record, or news that reaches back a year or more."""
    salience: float = inf
    """Where a report is too long, the least salient points go first."""

    def series(self) -> Iterator[Instrument]:
        """Every series that it names."""
        yield self.subject
        yield from (value for value in self.values.values() if isinstance(value, Instrument))
        for part in self.parts:
            yield from part.series()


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
    notes: Notes
    kickers: list[Paragraph] = field(default_factory=list)
    """What opens the headline: how a whole watchlist did, or the holdings in each currency."""
    portfolios: list[Portfolio] = field(default_factory=list)


def direction_of(number: float) -> Direction:
    return "up" if number > 0 else "down" if number < 0 else "flat"
