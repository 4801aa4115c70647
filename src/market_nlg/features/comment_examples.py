"""What every recipe of the comment model needs to learn from a corpus of headlines."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from market_nlg.checking.checker import Report, check_text
from market_nlg.checking.scene import Scene, market_names
from market_nlg.errors import InputError
from market_nlg.features.comments import CommentFeatures, CommentSettings
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Lexicon, Names
from market_nlg.tokenization.vocabulary import pad

_IGNORED = -100
"""The label that the loss passes over."""


@dataclass(frozen=True)
class Headline:
    market: Market
    subject: PriceHistory
    time: int
    text: str

    def scene(self) -> Scene:
        return Scene(self.market, self.time, self.subject)


class HeadlineReader:
    """Reads headlines with each market's names."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._names: dict[int, Names] = {}
        self._reports: dict[tuple[PriceHistory, int, str], Report] = {}

    def names(self, market: Market) -> Names:
        if id(market) not in self._names:
            self._names[id(market)] = market_names(self.lexicon, market)
        return self._names[id(market)]

    def report(self, headline: Headline) -> Report:
        """The verdicts on a headline. Several steps of training need them, and it is checked only for the first."""
        key = headline.subject, headline.time, headline.text
        if key not in self._reports:
            self._reports[key] = self.check(headline, headline.scene())
        return self._reports[key]

    def check(self, headline: Headline, scene: Scene, text: str | None = None) -> Report:
        """The headline's own text, or another for the same time."""
        return check_text(headline.text if text is None else text, scene, self.lexicon, self.names(headline.market))


class Target(NamedTuple):
    story: Story
    template: str
    """What the model should write for the story."""
    focus: frozenset[str] = frozenset()
    """The topics that it is asked to tell."""


class Recipe(ABC):
    """How one kind of comment model learns from headlines."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.reader = lexicon, HeadlineReader(lexicon)

    @abstractmethod
    def fit(self, headlines: Sequence[Headline], settings: CommentSettings, vocab_size: int) -> CommentFeatures:
        """Learns a tokenizer, and the rest of the settings, from a training split."""

    @abstractmethod
    def extend(self, headlines: Sequence[Headline], settings: CommentSettings) -> tuple[CommentSettings, list[str]]:
        """A trained model's settings with what a new corpus brings, and the phrases that need new tokens."""

    @abstractmethod
    def targets(
        self, features: CommentFeatures, headlines: Sequence[Headline], seed: int, *, validation: bool
    ) -> tuple[list[Target], str]:
        """What to learn from the headlines, and a report of what was left out."""

    def sources(self, headlines: Sequence[Headline], settings: CommentSettings) -> list[str]:
        """The series that a model can cite once it has seen these headlines, with no change to its weights."""
        return settings.sources

    def examples(
        self, features: CommentFeatures, headlines: Sequence[Headline], seed: int = 0, *, validation: bool = False
    ) -> tuple[dict[str, np.ndarray], str, Sequence[Story]]:
        """The inputs and labels, a report of what was left out, and each row's story."""
        targets, report = self.targets(features, headlines, seed, validation=validation)
        if not targets:
            raise InputError(f"no headline is left to train on. {report}")
        stories, templates, focus = zip(*targets, strict=True)
        arrays = features.arrays(stories, focus)
        arrays.pop("token_bias", None)
        arrays["labels"] = pad(features.vocabulary.encode(templates), _IGNORED)
        return arrays, report, stories
