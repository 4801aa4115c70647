"""What every recipe of the comment model shares: its settings, its story and its price windows."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.features.windows import Statistics
from market_nlg.market.bars import DateOrder, Floats
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.windows import Window, joint_windows
from market_nlg.news.feed import Feed, NewsSource, read_news
from market_nlg.news.ranker import NewsRanker
from market_nlg.planning.headline import Request, plan_headlines
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Lexicon, Names
from market_nlg.reading.phrases import comment_lexicon
from market_nlg.tokenization.vocabulary import Vocabulary

Focus = Sequence[Collection[str]] | None
"""For each story, the topics that its comment is asked to tell. With None, the model is left to itself."""


@dataclass(frozen=True)
class CommentSettings:
    """All that a processor saves beside its tokenizer."""

    language: str = "en"
    grounded: bool = True
    """Which recipe the model follows: the grounded one, or the paper's."""
    sources: list[str] = field(default_factory=list)
    """The codes of the other series that the model knows. A published model has an input for each."""
    subjects: list[str] = field(default_factory=list)
    """The codes of the subjects that a published model can tell apart. A corpus with one subject needs none."""
    short_window: int = 62
    long_window: int = 7
    max_tokens: int = 40
    words: str | None = None
    """The language whose segmenter runs before a word-level tokenizer."""
    statistics: dict[str, Statistics] = field(default_factory=dict)
    """A published model's scaling of each series, from the training split."""
    topics: list[str] = field(default_factory=list)
    """A grounded model's topics, in the order of its `facts` input."""
    token_topics: dict[str, list[str]] = field(default_factory=dict)
    """The topics without which a token is masked."""
    lexicon: dict[str, Any] = field(default_factory=dict)
    """The user's additions to the language's lexicon."""
    news: dict[str, Any] = field(default_factory=dict)
    """The ranker of events, for a model that was trained with news."""


class _Place(NamedTuple):
    row: int
    slot: int
    """The subject's is 0."""
    time: int


def sources_for(market: Market, subject: PriceHistory, known: Sequence[str]) -> list[PriceHistory]:
    """The series passed as sources, then those of the model's that are at hand and bear on this subject."""
    own, found = subject.instrument, [market[symbol] for symbol in market.sources]
    for source in filter(None, map(market.by_code.get, known)):
        other = source.instrument
        if other.kind == "currency":
            bears = own.kind != "currency" and other.currency == own.currency
        else:  # one index of an exchange is no news about another
            bears = own.kind == "stock" or source.sessions.calendar != subject.sessions.calendar
        found += [source] if bears else []
    return found


class CommentFeatures(ABC):
    """From prices at a time to a model's inputs, and from its template to a text. Each recipe has a subclass."""

    num_sources: int
    """How many series the model has windows for, the subject included."""
    num_facts: int

    def __init__(self, settings: CommentSettings, vocabulary: Vocabulary) -> None:
        self.settings, self.vocabulary = settings, vocabulary
        self.lexicon: Lexicon = comment_lexicon(settings.language, settings.lexicon)

    def model_sizes(self) -> dict[str, int]:
        """The values that a model's config must have to read these inputs."""
        return {
            "vocab_size": len(self.vocabulary),
            "num_sources": self.num_sources,
            "num_facts": self.num_facts,
            "short_window": self.settings.short_window,
            "long_window": self.settings.long_window,
        }

    def request(self, scene: Scene) -> Request:
        """What to plan. Raises `InputError` where this model cannot comment on the scene's subject at its time."""
        subject = scene.subject or scene.market.subject()
        if not isinstance(scene.at, int):  # A date would otherwise be resolved again for every claim.
            scene = Scene(scene.market, scene.time(subject), subject, scene.news)
        scene.facts(subject)
        if scene.news and subject.sessions.calendar is None:
            raise InputError(f"{subject.instrument.symbol}: news needs the session's hours; pass --calendar")
        return Request(scene, subject, sources_for(scene.market, subject, self.settings.sources))

    def stories(self, requests: Sequence[Request]) -> list[Story]:
        stories = plan_headlines(requests, self.lexicon)
        for story in stories:
            if story.scene.news:
                self._cite_event(story, story.scene.news)
        return stories

    def story(self, scene: Scene) -> Story:
        return self.stories([self.request(scene)])[0]

    @abstractmethod
    def arrays(self, stories: Sequence[Story], focus: Focus = None) -> dict[str, np.ndarray]:
        """The model's inputs, with a row for each story."""

    @abstractmethod
    def fill(self, template: str, story: Story) -> str | None:
        """The model's words with their placeholders filled in. None if the story lacks a value that they need."""

    @abstractmethod
    def names(self, story: Story) -> Names:
        """The names of the series that this model's text may speak of."""

    @abstractmethod
    def series(self, story: Story) -> Sequence[PriceHistory | None]:
        """The series in each of the model's windows, the subject first. None stands for one that is absent."""

    @abstractmethod
    def scaled(self, series: Sequence[PriceHistory], short: Window, long: Window) -> tuple[Floats, Floats]:
        """The windows as the model reads them, each `(rows, 2, length)`. `series` has each row's series."""

    def read_news(self, news: NewsSource | None, date_order: DateOrder | None = None) -> Feed | None:
        if news is not None and not self.settings.news:
            raise InputError("this model cites no news: only a grounded English one that was trained with news does")
        return None if news is None else read_news(news, date_order)

    @cached_property
    def _ranker(self) -> NewsRanker:
        return NewsRanker(self.settings.news)

    def _cite_event(self, story: Story, feed: Feed) -> None:
        if event := self._ranker.choose(feed, story.facts, story.scene.time(story.facts.history)):
            story.cite(event)

    def price_windows(self, stories: Sequence[Story]) -> dict[str, np.ndarray]:
        """All the windows are cut at once. An absent or stale source's are zeros."""
        lengths = self.settings.short_window, self.settings.long_window
        short, long = (np.zeros((len(stories), self.num_sources, 2, length), np.float32) for length in lengths)
        for bars in {story.bars for story in stories}:
            places = self._places(stories, bars)
            times = [(history, [place.time for place in own]) for history, own in places.items()]
            series = [history for history, own in places.items() for _ in own]
            rows, slots, _ = np.array([place for own in places.values() for place in own]).T
            cut = joint_windows(times, *lengths, bars=bars)
            short[rows, slots], long[rows, slots] = self.scaled(series, *cut)
        return {"short_window": short, "long_window": long}

    def _places(self, stories: Sequence[Story], bars: bool) -> dict[PriceHistory, list[_Place]]:
        """Where each series' windows go, in the stories that do (or do not) look at intraday bars."""
        subjects: dict[PriceHistory, list[_Place]] = {}
        sources: dict[PriceHistory, list[_Place]] = {}
        for row, story in enumerate(stories):
            time = story.scene.time(story.facts.history)
            for slot, history in enumerate(self.series(story) if story.bars == bars else ()):
                if history is not None:
                    (sources if slot else subjects).setdefault(history, []).append(_Place(row, slot, time))
        for history, places in sources.items():
            is_current = history.is_current(np.array([place.time for place in places]))
            if is_current.any():
                subjects.setdefault(history, []).extend(compress(places, is_current))
        return subjects
