"""From prices at a time to a comment model's inputs."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from zlib import crc32

import numpy as np

from market_nlg.checking.checker import Scene
from market_nlg.errors import InputError
from market_nlg.features.windows import Statistics, published, scale_free
from market_nlg.market.bars import DateOrder
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import local_time
from market_nlg.market.windows import windows
from market_nlg.news.feed import Feed, NewsSource, read_news
from market_nlg.news.ranker import NewsRanker
from market_nlg.planning.headline import ROLES, Story, tell
from market_nlg.reading.lexicon import Lexicon
from market_nlg.reading.phrases import comment_lexicon
from market_nlg.tokenization.tokenizer import END_ID
from market_nlg.tokenization.vocabulary import Vocabulary

_MEASURES = 10
"""The facts that are numbers and not topics."""
_VOICES, _VARIETY = 509, 0.7
"""How many different leanings among the tokens there are, and their strength, as a sampling temperature."""


@dataclass(frozen=True)
class CommentSettings:
    """All that a processor saves beside its tokenizer."""

    language: str = "en"
    grounded: bool = True
    sources: list[str] = field(default_factory=list)
    """The codes of the other series that the model knows. A published model has an input for each."""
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

    @property
    def num_sources(self) -> int:
        return 1 + len(ROLES if self.grounded else self.sources)

    @property
    def num_facts(self) -> int:
        return 2 * len(self.topics) + _MEASURES if self.grounded else 0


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


class CommentFeatures:
    def __init__(self, settings: CommentSettings, vocabulary: Vocabulary) -> None:
        self.settings, self.vocabulary = settings, vocabulary
        self.lexicon: Lexicon = comment_lexicon(settings.language, settings.lexicon)
        self._topic_index = {topic: index for index, topic in enumerate(settings.topics)}

    def story(self, scene: Scene) -> Story:
        """Raises `InputError` where this model cannot comment on the scene's subject at its time."""
        subject = scene.subject or scene.market.subject()
        settings, instrument = self.settings, subject.instrument
        story = tell(scene, subject, sources_for(scene.market, subject, settings.sources), self.lexicon)
        if not settings.grounded and instrument.code not in settings.statistics:
            known = ", ".join(settings.statistics)
            raise InputError(
                f"unknown symbol {instrument.symbol!r}: this model's recipe reads only the prices of {known}"
            )
        if not settings.grounded and story.facts.row < settings.long_window:
            raise InputError(
                f"{instrument.symbol}: too little history on {story.facts.day}; "
                f"this model needs the {settings.long_window} closes before it, and there are {story.facts.row}"
            )
        if scene.news:
            self._cite_event(story, scene.news)
        return story

    def _cite_event(self, story: Story, feed: Feed) -> None:
        history = story.facts.history
        if history.sessions.calendar is None:
            raise InputError(f"{history.instrument.symbol}: news needs the session's hours; pass --calendar")
        if event := self._ranker.choose(feed, story.facts, story.scene.time(history)):
            story.cite(event)

    def read_news(self, news: NewsSource | None, date_order: DateOrder | None = None) -> Feed | None:
        if news is not None and not self.settings.news:
            raise InputError("this model cites no news: only a grounded English one that was trained with news does")
        return None if news is None else read_news(news, date_order)

    @cached_property
    def _ranker(self) -> NewsRanker:
        return NewsRanker(self.settings.news)

    def arrays(self, stories: Sequence[Story], focus: Sequence[Collection[str]] | None = None) -> dict[str, np.ndarray]:
        """`focus` gives the topics that each comment is asked to tell. With none, the model is left to itself."""
        arrays = self._windows(stories) | {"hour": np.array([self._hour(story) for story in stories], np.int64)}
        if not self.settings.grounded:
            return arrays
        topics = self._flags([story.topics for story in stories])
        measures = np.nan_to_num(np.array([_measures(story) for story in stories], np.float32))
        arrays["facts"] = np.concatenate([topics, self._flags(focus or [()] * len(stories)), measures], 1)
        arrays["allowed_tokens"] = ((~_bits(topics)[:, :, None] & self._needs[:, None]) == 0).all(0)
        arrays["token_bias"] = np.zeros(arrays["allowed_tokens"].shape, np.float32)
        if focus is not None:
            # Greedy search under a fixed Gumbel bias is sampling, but the same prices always get the same words.
            seeds = [crc32(f"{story.facts.day} {story.facts.change:.5f}".encode()) % _VOICES for story in stories]
            arrays["token_bias"] = self._voices[seeds]
        return arrays

    @cached_property
    def _needs(self) -> np.ndarray:
        """`(words, vocabulary)`: the topics that each token needs, as bits."""
        needs: list[Collection[str]] = [()] * len(self.vocabulary)
        for token, topics in self.settings.token_topics.items():
            needs[self.vocabulary.id(token) or 0] = topics
        return _bits(self._flags(needs))

    @cached_property
    def _voices(self) -> np.ndarray:
        noise = (
            np.random.RandomState(0).gumbel(size=(len(self.vocabulary), _VOICES)).T
        )  # a stream that numpy keeps fixed
        bias = np.ascontiguousarray(_VARIETY * (noise - np.euler_gamma), np.float32)
        bias[:, END_ID] = 0
        return bias

    def _flags(self, rows: Sequence[Collection[str]]) -> np.ndarray:
        index, width = self._topic_index, len(self._topic_index)
        flags = np.zeros((len(rows), width), np.float32)
        flags.flat[
            [row * width + index[topic] for row, topics in enumerate(rows) for topic in topics if topic in index]
        ] = 1
        return flags

    def _hour(self, story: Story) -> int:
        """The local hour. A grounded model serves any exchange, so it takes every session to run from 9 to 16."""
        facts, sessions = story.facts, story.facts.history.sessions
        if not self.settings.grounded:
            return local_time(facts.history, story.scene.time(facts.history)).hour
        if facts.closed:
            return 16
        start, end = sessions.open.item(facts.session), sessions.close.item(facts.session)
        return 9 + min(max(7 * (facts.time - start) // (end - start), 0), 6)

    def _windows(self, stories: Sequence[Story]) -> dict[str, np.ndarray]:
        """Each series' windows are cut for all its times at once. An absent or stale source's are zeros."""
        settings = self.settings
        lengths = {"short": settings.short_window, "long": settings.long_window}
        arrays = {
            name: np.zeros((len(stories), settings.num_sources, 2, length), np.float32)
            for name, length in lengths.items()
        }
        wanted: dict[tuple[PriceHistory, bool], list[tuple[int, int, int]]] = {}
        for row, story in enumerate(stories):
            time = story.scene.time(story.facts.history)
            for slot, history in enumerate(self._series(story)):
                if history is not None:
                    wanted.setdefault((history, story.bars), []).append((row, slot, time))
        for (history, bars), places in wanted.items():
            rows, slots, times = np.array(places).T
            cut = windows(history, times, *lengths.values(), bars=bars)
            present = cut.present | (slots == 0)
            for name, window in (("short", cut.short), ("long", cut.long)):
                if settings.grounded:
                    forms = scale_free(window, cut.short.price[:, -1:])
                else:
                    forms = published(window, settings.statistics[history.instrument.code][name])
                arrays[name][rows[present], slots[present]] = forms[present]
        return {f"{name}_window": array for name, array in arrays.items()}

    def _series(self, story: Story) -> Iterator[PriceHistory | None]:
        yield story.facts.history
        series: Mapping[str, PriceHistory] = story.sources if self.settings.grounded else story.scene.market.by_code
        yield from map(series.get, ROLES if self.settings.grounded else self.settings.sources)


def _bits(flags: np.ndarray) -> np.ndarray:
    """`(rows, flags)` as 64-bit words, `(words, rows)`. A matrix product would wake the threads of a BLAS."""
    padded = np.zeros((len(flags), -(-flags.shape[1] // 64) * 64), np.bool_)
    padded[:, : flags.shape[1]] = flags
    return np.packbits(padded, 1).view(np.uint64).T


def _measures(story: Story) -> list[float]:
    facts, values = story.facts, story.values
    return [
        math.tanh(100 * facts.change),
        math.tanh(30 * abs(facts.change)),
        math.tanh(abs(facts.change) / (story.usual_move or math.nan) / 3),
        math.tanh(60 * facts.history.one_day_change.item(facts.row - 1)),
        *(math.log(values[name].days) / 6 if name in values else 0 for name in ("extreme", "biggest")),
        *(math.tanh(values.get(name, 0) / 6) for name in ("streak", "snap")),
        *(math.tanh(100 * abs(values.get(role, 0))) for role in ROLES),
    ]
