"""The published answering recipes' inputs and examples (Tu et al. 2018): spelt numbers, and a retrieved answer."""

import hashlib
import math
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from market_nlg.errors import InputError
from market_nlg.features.answer_queries import AnswerSettings, Pair, Prepared, Query, labels_of
from market_nlg.market.symbols import Instrument
from market_nlg.papers.retrieval import RetrievalIndex, tendency
from market_nlg.papers.stock_features import FEATURES, VOLUMES
from market_nlg.reading.numbers import price_decimals
from market_nlg.reading.questions import name_pattern
from market_nlg.tokenization.tokenizer import NUMBER_END, NUMBER_START, PAD_ID, train_tokenizer
from market_nlg.tokenization.vocabulary import Vocabulary, pad

STOCK_TOKEN = "#STOCK#"
NUMBER_WIDTH = 14
"""The characters of a number that are read, with its boundary tag."""
_LONGEST_ANSWER = 200
"""In tokens."""
_DECIMALS = {"change_rate": 4, "turnover": 2} | dict.fromkeys(VOLUMES, 0)
"""How the features that are not prices are spelt."""


class PaperFeatures:
    unknown_id = PAD_ID
    """Its tokens can spell any word."""

    def __init__(self, settings: AnswerSettings, vocabulary: Vocabulary, index: RetrievalIndex | None = None) -> None:
        self.settings, self.vocabulary, self.index = settings, vocabulary, index
        self._ids = vocabulary.tokenizer.get_vocab()

    @classmethod
    def fit(cls, pairs: Sequence[Pair], settings: AnswerSettings, vocab_size: int) -> "PaperFeatures":
        """A vocabulary for a training split, and its retrieval index where the settings ask for one."""
        texts = _questions([pair.query for pair in pairs]) + _answers(pairs)
        tokenizer = train_tokenizer(texts, vocab_size=vocab_size, whole=[STOCK_TOKEN], words=settings.words)
        return cls(replace(settings, max_tokens=1), Vocabulary(tokenizer, settings.words)).extended(pairs)

    def extended(self, pairs: Sequence[Pair]) -> "PaperFeatures":
        """Ready to train on these pairs. The tokens are bytes at worst, so they can already spell any word."""
        answers, index = self.vocabulary.encode(_answers(pairs)), None
        longest = min(max(map(len, answers)), _LONGEST_ANSWER)
        if self.settings.retrieval != "none":
            if len(pairs) < 2:
                raise InputError("retrieval needs at least two training pairs")
            queries = [pair.query for pair in pairs]
            index = RetrievalIndex.build(
                self.vocabulary.encode(_questions(queries)),
                answers,
                [tendency(query.features) for query in queries],
                [_key(query) for query in queries],
            )
        settings = replace(self.settings, max_tokens=max(self.settings.max_tokens, longest))
        return PaperFeatures(settings, self.vocabulary, index)

    def examples(self, pairs: Sequence[Pair], seed: int | None) -> Prepared:
        """No example is varied, so the seed is not used."""
        rows = zip(pairs, self.vocabulary.encode(_answers(pairs)), strict=True)
        kept = [(pair.query, tokens) for pair, tokens in rows if len(tokens) <= _LONGEST_ANSWER]
        dropped = len(pairs) - len(kept)
        report = f"Left out {dropped:,} answers of over {_LONGEST_ANSWER} tokens." if dropped else ""
        labels, queries = labels_of([tokens for _, tokens in kept], report), [query for query, _ in kept]
        return Prepared(self.arrays(queries, training=True) | {"labels": labels}, report, queries)

    def arrays(self, queries: Sequence[Query], *, training: bool = False) -> dict[str, np.ndarray]:
        """In `training`, no pair retrieves itself."""
        questions = self.vocabulary.encode(_questions(queries))
        features = [[[self._ids[mark] for mark in _spelt(query, name)] for name in FEATURES] for query in queries]
        arrays = {"input_ids": pad(questions), "features": self._characters(features)}
        if self.settings.number_model == "hybrid":
            words, numbers = zip(*map(self._numbers_apart, questions), strict=True)
            arrays |= {"input_ids": pad(words), "question_numbers": self._characters(numbers)}
        if self.settings.retrieval != "none":
            if self.index is None:
                raise InputError("this model's retrieval index is missing")
            nearest = (
                self.index.nearest(question, tendency(query.features), _key(query) if training else None)
                for question, query in zip(questions, queries, strict=True)
            )
            arrays["retrieved_ids"] = pad([self.index.answer(pair) for pair in nearest])
        return arrays

    def text(self, query: Query, tokens: Sequence[int]) -> str:
        """The model's own words."""
        return self.vocabulary.decode(tokens).replace(STOCK_TOKEN, query.instrument.name).strip()

    def question_words(self, query: Query) -> list[str]:
        """What each of a row's `input_ids` stands for, before the end token."""
        return [self.token_name(token) for token in self.arrays([query])["input_ids"][0, :-1].tolist()]

    def token_name(self, token: int) -> str:
        return NUMBER_START if token == self._ids[NUMBER_START] else self.vocabulary.decode([token])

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


def anonymous(text: str, instrument: Instrument) -> str:
    """With `#STOCK#` for the stock's names and codes, and its numbers in ASCII."""
    digits = "".join(unicodedata.normalize("NFKC", mark) if mark.isdigit() else mark for mark in text)
    return name_pattern(instrument).sub(STOCK_TOKEN, digits.replace("．", ".").replace("−", "-"))


def _questions(queries: Sequence[Query]) -> list[str]:
    return [anonymous(query.question, query.instrument) for query in queries]


def _answers(pairs: Sequence[Pair]) -> list[str]:
    return [anonymous(pair.answer, pair.query.instrument) for pair in pairs]


def _key(query: Query) -> int:
    text = f"{query.instrument.symbol} {query.time} {query.question}"
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=7).digest())


def _spelt(query: Query, name: str) -> str:
    value, close = query.features[name], query.features["close"]
    decimals = _DECIMALS.get(name, price_decimals(close, currency=query.instrument.kind == "currency"))
    return f"{value:.{decimals}f}" if math.isfinite(value) else ""
