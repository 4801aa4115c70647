"""What every answering model is given, whatever its recipe: its settings, and questions put to stocks."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.market.symbols import Instrument
from market_nlg.planning.answers.request import Stock
from market_nlg.reading.questions import Question, QuestionReader
from market_nlg.tokenization.vocabulary import pad
from market_nlg.writing.answer import AnswerLanguage, load_answer_language

_IGNORED = -100


@dataclass(frozen=True)
class AnswerSettings:
    """All that a processor saves beside its tokenizer and its retrieval index."""

    language: str = "en"
    grounded: bool = True
    number_model: str = "ratio"
    retrieval: str = "none"
    words: str | None = None
    """The language whose segmenter runs before a word-level tokenizer."""
    max_tokens: int = 8
    topics: list[str] = field(default_factory=list)
    """Only a model whose tokens are whole clauses has these: its `facts` input starts with a flag for each."""
    cues: list[str] = field(default_factory=list)
    """A grounded model's `facts` input has a flag for each of these."""
    question_words: list[str] = field(default_factory=list)
    """The words that a grounded model knows, by their ids. An earlier one has them among its tokenizer's tokens."""
    trusted_length: int = 0
    """Release 0.2.0 saved it, and nothing reads it."""
    lexicon: dict[str, Any] = field(default_factory=dict)
    """The user's additions to the language's lexicon."""

    @cached_property
    def answer_language(self) -> AnswerLanguage:
        return load_answer_language(self.language, self.lexicon)

    @property
    def notice(self) -> str:
        """What an app must show beside each answer."""
        return self.answer_language.lexicon.style["notice"]

    def __getstate__(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, eq=False, slots=True)
class Query:
    """A question, put to one stock at one time."""

    question: str
    instrument: Instrument
    time: str
    features: Mapping[str, float]
    """The second paper's 14, as traded."""
    market: Market | None = None
    """None for a corpus's row that gives the features and no prices."""
    as_of: int = 0
    """The time in UTC seconds, where there is a market."""
    cost: float | None = None
    """The customer's cost for a share, from an app. It overrides any in the question."""
    actions: bool = True
    shared: dict[Any, Any] = field(default_factory=dict)
    """What is worked out once for all the queries of one call to one stock."""
    _readings: dict[QuestionReader, Question] = field(default_factory=dict, init=False)

    @property
    def day(self) -> date:
        return date.fromisoformat(self.time[:10])

    @property
    def stock(self) -> Stock:
        if self.market is None:
            raise InputError("a checked answer needs the stock's prices; put a prices folder beside the corpus")
        if Stock not in self.shared:
            self.shared[Stock] = Stock(self.market, self.market[self.instrument.symbol], self.as_of)
        return self.shared[Stock]

    def read_with(self, reader: QuestionReader) -> Question:
        if reader not in self._readings:
            histories = self.market.histories.values() if self.market else ()
            others = [history.instrument for history in histories if history.instrument is not self.instrument]
            kept = self.shared.setdefault(reader, {})
            first_weekday = self.market[self.instrument.symbol].first_weekday if self.market else 0
            self._readings[reader] = reader.read(
                self.question, self.instrument, self.features["close"], self.day, others, kept, first_weekday
            )
        return self._readings[reader]


class Pair(NamedTuple):
    """A corpus's row."""

    query: Query
    answer: str
    intents: tuple[str, ...] = ()
    """What the question asks for, where the corpus says so."""


class Prepared(NamedTuple):
    """A split, ready for training."""

    arrays: dict[str, np.ndarray]
    report: str
    """What was left out, and why."""
    queries: Sequence[Query]


def labels_of(rows: Sequence[Sequence[int]], report: str) -> np.ndarray:
    if not rows:
        raise InputError(f"no answer is left to learn from. {report}")
    return pad(rows, _IGNORED)
