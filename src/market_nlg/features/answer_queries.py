"""What every answering model is given, whatever its recipe: its settings, and questions put to stocks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.market.symbols import Instrument
from market_nlg.tokenization.vocabulary import pad
from market_nlg.writing.answer import load_wording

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
    """A grounded model's `facts` input is a flag for each of these, and then for each of the `cues`."""
    cues: list[str] = field(default_factory=list)
    lexicon: dict[str, Any] = field(default_factory=dict)
    """The user's additions to the language's lexicon."""

    @property
    def notice(self) -> str:
        """What an app must show beside each answer."""
        return load_wording(self.language, self.lexicon).style["notice"]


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
