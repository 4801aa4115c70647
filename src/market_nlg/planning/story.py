"""A headline's plan: all that may be said of one series at one time, and what of it is news."""

from bisect import insort
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from market_nlg.checking.scene import Scene
from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import Unit
from market_nlg.measures.facts import Facts
from market_nlg.news.feed import Mention
from market_nlg.planning.headline_topics import PERIODS, ROLES
from market_nlg.planning.messages import Message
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
    bars: bool
    """Whether the session's earlier prices may be looked at."""
    previous_change: float
    """The previous session's, or NaN."""
    usual_move: float
    """The median size of the earlier sessions' changes, or NaN if they are too few."""
    topics: set[str] = field(default_factory=set)
    """What may be said."""
    values: dict[str, Any] = field(default_factory=dict)
    """What each placeholder's quantity stands for."""
    messages: dict[str, Message] = field(default_factory=dict)
    """What the subject's own history shows today, by topic."""
    news: list[str] = field(default_factory=list)
    """The topics of those that are news, the greatest first."""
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
        return self.news[0] if self.news else None

    @property
    def move(self) -> str | None:
        """The topic that tells the day's move, if that may be told."""
        return "amount" if "amount" in self.topics else "flat" if "flat" in self.topics else None

    @property
    def focus(self) -> list[str]:
        """What a comment should tell, the most important first: the lead, the move and a source."""
        return [topic for topic in (self.lead, self.move, self.source_topic) if topic]

    def tell(self, topic: str, message: Message, salience: float) -> None:
        """Lets a topic be said. Of two that are worth the same, the one that was told first leads."""
        self.topics.add(topic)
        self.messages[topic] = Message(message.measure, message.value, salience)
        if salience:
            insort(self.news, topic, key=lambda told: -self.messages[told].salience)

    def lead_with(self, period: Unit) -> None:
        """Makes a period's change the lead, if that period has just ended."""
        for topic in self.topics & {f"{PERIODS[period]}_up", f"{PERIODS[period]}_down"}:
            self.news = [other for other in self.news if other != topic]
            self.tell(topic, self.messages[topic], worth("requested"))

    def cite(self, event: Mention) -> None:
        self.event, self.source_topic = event, None
        self.topics = {topic for topic in self.topics if not topic.startswith(ROLES)}
