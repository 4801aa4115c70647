"""A headline's plan: all that may be said of one series at one time, and what of it is news."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from market_nlg.checking.scene import Scene
from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import Unit
from market_nlg.measures.facts import Facts
from market_nlg.measures.recent import RecentMoves
from market_nlg.news.feed import Mention
from market_nlg.planning.headline_topics import PERIODS, ROLES
from market_nlg.planning.newsworthiness import worth


class Lookback(NamedTuple):
    """How far back a high, a low or a biggest move reaches: from `start`, which is inside it, to `end`."""

    start: date
    end: date
    at_least: bool = False
    """Whether the prices show nothing that beat it, so that it may reach further."""

    @property
    def days(self) -> int:
        return (self.end - self.start).days


@dataclass(slots=True)
class Story:
    scene: Scene
    facts: Facts
    recent: RecentMoves
    bars: bool
    """Whether the session's earlier prices may be looked at."""
    topics: set[str] = field(default_factory=set)
    """What may be said."""
    values: dict[str, Any] = field(default_factory=dict)
    """What each placeholder's quantity stands for."""
    news: dict[str, float] = field(default_factory=dict)
    """The subject's topics that are news today, and the worth of each."""
    sources: dict[str, PriceHistory] = field(default_factory=dict)
    """The series in each role."""
    source_topic: str | None = None
    """The move of a source that is worth citing."""
    event: Mention | None = None
    """The event to name. It takes the place of a source."""
    labels: tuple[str, ...] = ()
    """What code adds to the model's words, since no index's headline can teach it: a price limit, or a dividend."""
    formula: str | None = None
    """The lexicon's sentence that must be used, where the move is no ordinary day's change in percent."""

    @property
    def lead(self) -> str | None:
        """The greatest news."""
        return max(self.news, key=self.news.__getitem__) if self.news else None

    @property
    def move(self) -> str:
        return "amount" if "amount" in self.topics else "flat"

    @property
    def focus(self) -> list[str]:
        """What a comment should tell, the most important first: the lead, the move and a source."""
        return [topic for topic in (self.lead, self.move, self.source_topic) if topic]

    def lead_with(self, period: Unit) -> None:
        """Makes a period's change the lead, if that period has just ended."""
        for topic in self.topics & {f"{PERIODS[period]}_up", f"{PERIODS[period]}_down"}:
            self.news[topic] = worth("requested")

    def cite(self, event: Mention) -> None:
        self.event, self.source_topic = event, None
        self.topics = {topic for topic in self.topics if not topic.startswith(ROLES)}
