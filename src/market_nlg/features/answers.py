"""From a question and a stock's bars to an answering model's inputs."""

import hashlib
import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from zlib import crc32

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.symbols import Instrument
from market_nlg.papers.retrieval import RetrievalIndex, tendency
from market_nlg.papers.snapshot import FEATURES, PRICES, VOLUMES, Snapshot
from market_nlg.planning.cases import Case, make_case
from market_nlg.reading.questions import NUMBER, language_of, name_pattern
from market_nlg.tokenization.tokenizer import END_ID, NUMBER_END, NUMBER_START, PAD_ID
from market_nlg.tokenization.vocabulary import Vocabulary, pad
from market_nlg.writing.answer import Clause, load_wording

STOCK_TOKEN, UNKNOWN = "#STOCK#", "<unk>"
NUMBER_WIDTH = 14
"""The characters of a number that are read, with its boundary tag."""
_VARIETY = 0.8
"""The most by which a clause's logit is lowered: enough to vary the wording of a topic, and seldom the topic."""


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


def anonymous(text: str, instrument: Instrument) -> str:
    """With `#STOCK#` for the stock's names and codes, and its numbers in ASCII."""
    digits = "".join(unicodedata.normalize("NFKC", mark) if mark.isdigit() else mark for mark in text)
    return name_pattern(instrument).sub(STOCK_TOKEN, digits.replace("．", ".").replace("−", "-"))


def pair_key(case: Case) -> int:
    text = f"{case.snapshot.instrument.symbol} {case.snapshot.time} {case.question.text}"
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=7).digest())


class AnswerFeatures:
    def __init__(self, settings: AnswerSettings, vocabulary: Vocabulary, index: RetrievalIndex | None = None) -> None:
        self.settings, self.vocabulary, self.index = settings, vocabulary, index
        self.wording = load_wording(settings.language, settings.lexicon)
        self._ids = vocabulary.tokenizer.get_vocab()

    def case(self, question: str, snapshot: Snapshot, *, cost: float | None = None, actions: bool = True) -> Case:
        """Raises `InputError` for a question that this model cannot read."""
        instrument, own = snapshot.instrument, self.settings.language
        if (language := language_of(question, instrument)) not in (None, own):
            raise InputError(f"the question is in {language}, but this model answers in {own}")
        if not self.settings.grounded and (cost is not None or not actions):
            raise InputError("only a grounded model takes a cost, or can leave actions out")
        return make_case(
            self.wording.reader.read(question, instrument, snapshot.close, cost), snapshot, actions=actions
        )

    def arrays(self, cases: Sequence[Case], *, training: bool = False) -> dict[str, np.ndarray]:
        """In `training` there is no mask, and no pair retrieves itself."""
        if not self.settings.grounded:
            return self._published(cases, training)
        arrays, settings = self._grounded(cases), self.settings
        flags = [
            [topic in case.topics for topic in settings.topics] + [cue in case.question.cues for cue in settings.cues]
            for case in cases
        ]
        arrays["facts"] = np.array(flags, np.float32)
        if not training:
            arrays["allowed_tokens"] = np.stack([self._allowed(case) for case in cases])
            arrays["token_bias"] = np.stack([self._leaning(case) for case in cases])
        return arrays

    @cached_property
    def clauses(self) -> dict[int, Clause]:
        """What a grounded model can say, by token."""
        return {index: clause for token, index in self._ids.items() if (clause := Clause.of_token(token))}

    def question_tokens(self, cases: Sequence[Case]) -> list[list[int]]:
        """A published model's."""
        return self.vocabulary.encode([anonymous(case.question.text, case.snapshot.instrument) for case in cases])

    def one_wording(self, inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """With only each topic's favoured wording allowed, so that a search's beams differ in what they say."""
        if "allowed_tokens" not in inputs:
            return inputs
        leaning = np.where(inputs["allowed_tokens"], inputs["token_bias"], -np.inf)
        allowed, rows = np.zeros(leaning.shape, np.bool_), np.arange(len(leaning))
        allowed[:, END_ID] = True
        for tokens in self._tokens_by_topic:
            allowed[rows, tokens[leaning[:, tokens].argmax(1)]] = True
        return inputs | {"allowed_tokens": allowed & inputs["allowed_tokens"]}

    @cached_property
    def _tokens_by_topic(self) -> list[np.ndarray]:
        found: dict[str, list[int]] = {}
        for token, clause in sorted(self.clauses.items()):
            found.setdefault(clause.topic, []).append(token)
        return list(map(np.array, found.values()))

    def _grounded(self, cases: Sequence[Case]) -> dict[str, np.ndarray]:
        ids, unknown = self._ids, self._ids[UNKNOWN]
        tokens = [
            [
                ids[NUMBER_START] if word == NUMBER else ids.get(word_token(word), unknown)
                for word in case.question.words
            ]
            + [END_ID]
            for case in cases
        ]
        numbers = np.ones((len(cases), max(len(case.question.numbers) for case in cases) + 1))
        for row, case in zip(numbers, cases, strict=True):
            row[: len(case.question.numbers)] = np.array(case.question.numbers) / case.snapshot.close
        return {
            "input_ids": pad(tokens),
            "question_numbers": _logarithm(numbers),
            "features": _logarithm(np.array([_ratios(case.snapshot) for case in cases])),
        }

    def _allowed(self, case: Case) -> np.ndarray:
        allowed = np.zeros(len(self._ids), np.bool_)
        allowed[END_ID] = True
        for (topic, needs), tokens in self._tokens_by_need.items():
            if topic in case.topics and case.values.keys() >= needs:
                allowed[tokens] = True
        return allowed

    @cached_property
    def _tokens_by_need(self) -> dict[tuple[str, frozenset[str]], list[int]]:
        found: dict[tuple[str, frozenset[str]], list[int]] = {}
        for token, clause in self.clauses.items():
            found.setdefault((clause.topic, frozenset(clause.needs)), []).append(token)
        return found

    def _leaning(self, case: Case) -> np.ndarray:
        """The same question on the same day always gets the same words."""
        seed = crc32(f"{case.snapshot.time} {' '.join(case.question.words)}".encode(errors="replace"))
        draws = np.random.PCG64(seed).random_raw(len(self._ids))  # a stream that numpy keeps fixed
        bias = (-_VARIETY / 2**64 * draws).astype(np.float32)
        bias[END_ID] = -_VARIETY / 2
        return bias

    def _published(self, cases: Sequence[Case], training: bool) -> dict[str, np.ndarray]:
        questions = self.question_tokens(cases)
        features = [[[self._ids[mark] for mark in _spelt(case, name)] for name in FEATURES] for case in cases]
        arrays = {"input_ids": pad(questions), "features": self._characters(features)}
        if self.settings.number_model == "hybrid":
            words, numbers = zip(*map(self._numbers_apart, questions), strict=True)
            arrays |= {"input_ids": pad(words), "question_numbers": self._characters(numbers)}
        if self.settings.retrieval != "none":
            if self.index is None:
                raise InputError("this model's retrieval index is missing")
            pairs = (
                self.index.nearest(question, tendency(case.snapshot.features), pair_key(case) if training else None)
                for question, case in zip(questions, cases, strict=True)
            )
            arrays["retrieved_ids"] = pad([self.index.answer(pair) for pair in pairs])
        return arrays

    def _numbers_apart(self, tokens: list[int]) -> tuple[list[int], list[list[int]]]:
        """The words with a lone `<NUM>` for each number, and the numbers. A spare one ensures there is one."""
        words: list[int] = []
        numbers: list[list[int]] = []
        start, end, inside = self._ids[NUMBER_START], self._ids[NUMBER_END], False
        for token in tokens:
            if token == start:
                words.append(token)
                numbers.append([])
            elif token != end:
                (numbers[-1] if inside else words).append(token)
            inside = token == start or (inside and token != end)
        return words, [*numbers, []]

    def _characters(self, rows: Sequence[Sequence[list[int]]]) -> np.ndarray:
        """`(rows, numbers, NUMBER_WIDTH)`, with the boundary tag after each number."""
        array = np.full((len(rows), max(map(len, rows)), NUMBER_WIDTH), PAD_ID, np.int64)
        for row, numbers in zip(array, rows, strict=True):
            for slot, number in zip(row, numbers, strict=False):
                characters = [*number[: NUMBER_WIDTH - 1], self._ids[NUMBER_END]]
                slot[: len(characters)] = characters
        return array


def word_token(word: str) -> str:
    """A question's word in a grounded vocabulary. The mark keeps it apart from the byte that is spelt alike."""
    return f"▁{word}"


def _spelt(case: Case, name: str) -> str:
    value = case.snapshot.features[name]
    decimals = 0 if name in VOLUMES else 4 if name == "change_rate" else 2 if name == "turnover" else case.decimals
    return f"{value:.{decimals}f}" if math.isfinite(value) else ""


def _ratios(snapshot: Snapshot) -> list[float]:
    """Prices over the close, volumes over their 20-day average, and the rest as growth factors."""
    features, close = snapshot.features, snapshot.close
    return [
        *(features[name] / close for name in PRICES),
        *(features[name] / (features["avg_vol20"] or math.nan) for name in VOLUMES),
        1 + features["price_change"] / close,
        1 + features["change_rate"],
        1 + features["turnover"] / 100,
    ]


def _logarithm(ratios: np.ndarray) -> np.ndarray:
    """0 for what is missing."""
    return np.log(np.where(ratios > 0, ratios, 1.0)).astype(np.float32)
