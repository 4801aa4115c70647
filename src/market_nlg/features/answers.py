"""From a question and a stock's bars to an answering model's inputs."""

import math
from collections.abc import Sequence
from functools import cached_property
from zlib import crc32

import numpy as np
from tokenizers import AddedToken

from market_nlg.features.answer_queries import AnswerSettings, Pair, Prepared, Query
from market_nlg.papers.snapshot import Snapshot, snapshot_at
from market_nlg.papers.stock_features import PRICES, VOLUMES
from market_nlg.planning.cases import Case, make_case
from market_nlg.reading.questions import NUMBER
from market_nlg.tokenization.tokenizer import END_ID, NUMBER_START
from market_nlg.tokenization.vocabulary import Vocabulary, pad
from market_nlg.writing.answer import Clause, Wording, load_wording

UNKNOWN = "<unk>"
_VARIETY = 0.8
"""The most by which a clause's logit is lowered: enough to vary the wording of a topic, and seldom the topic."""


def case_of(query: Query, wording: Wording) -> Case:
    if query.market is None:
        snapshot = Snapshot.of_features(query.instrument, query.time, query.features)
    else:
        snapshot = snapshot_at(query.market[query.instrument.symbol], query.as_of)
    question = wording.reader.read(query.question, query.instrument, snapshot.close, query.cost)
    return make_case(question, snapshot, actions=query.actions)


class AnswerFeatures:
    index = None

    def __init__(self, settings: AnswerSettings, vocabulary: Vocabulary, index: None = None) -> None:
        self.settings, self.vocabulary = settings, vocabulary
        self.wording = load_wording(settings.language, settings.lexicon)
        self._ids = vocabulary.tokenizer.get_vocab()

    @classmethod
    def fit(cls, pairs: Sequence[Pair], settings: AnswerSettings, vocab_size: int) -> "AnswerFeatures":
        from market_nlg.features import answer_examples

        return answer_examples.fit(answer_examples.read(pairs, settings), settings, vocab_size)

    def extended(self, pairs: Sequence[Pair]) -> "AnswerFeatures":
        from market_nlg.features import answer_examples

        tokens = answer_examples.grounded_tokens(answer_examples.read(pairs, self.settings))
        self.vocabulary.tokenizer.add_tokens([AddedToken(text, normalized=False) for text in tokens])
        return AnswerFeatures(self.settings, self.vocabulary)

    def examples(self, pairs: Sequence[Pair], seed: int | None) -> Prepared:
        from market_nlg.features import answer_examples

        return answer_examples.examples(self, answer_examples.read(pairs, self.settings), seed)

    def question_words(self, query: Query) -> list[str]:
        """What each of a row's `input_ids` stands for, before the end token."""
        return list(case_of(query, self.wording).question.words)

    def token_name(self, token: int) -> str:
        """What an answer's token chooses."""
        return self.clauses[token].topic

    def arrays(self, queries: Sequence[Query], *, training: bool = False) -> dict[str, np.ndarray]:
        return self.case_arrays([case_of(query, self.wording) for query in queries], training=training)

    def case_arrays(self, cases: Sequence[Case], *, training: bool = False) -> dict[str, np.ndarray]:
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


def word_token(word: str) -> str:
    """A question's word in a grounded vocabulary. The mark keeps it apart from the byte that is spelt alike."""
    return f"▁{word}"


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
