"""The grounded answering model's inputs and examples. It reads a question, and writes a token for each intent."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np
from tokenizers import AddedToken

from market_nlg.features.answer_labels import Label, labelled, learnt_wordings, report_on
from market_nlg.features.answer_queries import AnswerSettings, Pair, Prepared, Query, labels_of
from market_nlg.planning.answers.choice import settled
from market_nlg.planning.answers.intents import INTENTS, MOST_INTENTS, rule_intents
from market_nlg.reading.lexicon import merge_additions
from market_nlg.reading.question_terms import ANY, learnt_for
from market_nlg.reading.questions import NUMBER, ROLES, Question
from market_nlg.tokenization.tokenizer import END_ID, NUMBER_START, train_tokenizer
from market_nlg.tokenization.vocabulary import Vocabulary, pad

UNKNOWN = "<unk>"
_TOKEN = re.compile(r"\[(\w+)\](?: (.+))?")
"""An answer's token: an intent, or a topic and its words."""
_WITHOUT_CUES, _STRAY_WORDS = 0.1, 0.08
"""The share of the examples whose cues are hidden, and of the words that are swapped for others at random.

A grammar has few sentence shapes. With neither, a model learns those by heart and misreads any other.
"""
_MOST_UNKNOWN = 0.3
"""The share of a question's words that the model may not know, before the question counts as strange to it."""
_EXAMPLES_A_SIGHTING = 10_000
"""A word is learnt if it comes up twice, or in a large corpus once in this many questions."""
_SIGHTINGS_OF_A_TERM = 3


class Choice(NamedTuple):
    """What a model makes of a question."""

    intents: list[str]
    remarks: list[str]
    """Sign-offs that it learnt from a user's answers."""


class AnswerFeatures:
    index = None
    """It retrieves no answers."""

    def __init__(self, settings: AnswerSettings, vocabulary: Vocabulary) -> None:
        self.settings, self.vocabulary = settings, vocabulary
        self._ids = vocabulary.tokenizer.get_vocab()
        matches = ((token, _TOKEN.fullmatch(text)) for text, token in self._ids.items() if text[0] == "[")
        self.choices = {token: (match[1], match[2]) for token, match in matches if match}
        """For each token that the model may write, its intent or topic, and any words that it comes with."""

    @classmethod
    def fit(cls, pairs: Sequence[Pair], settings: AnswerSettings, vocab_size: int) -> "AnswerFeatures":
        """A vocabulary for a training split."""
        whole = [UNKNOWN, *(_word_token(f"<{role}>") for role in ROLES)]
        cues = [*settings.answer_language.lexicon.data["questions"]["cues"], *map(_rule_flag, INTENTS)]
        untrained = cls(replace(settings, cues=cues), Vocabulary(train_tokenizer([], whole=whole)))
        return untrained.extended(pairs, vocab_size)

    def extended(self, pairs: Sequence[Pair], most_words: int = 5000) -> Self:
        """With tokens for the corpus's own words and sign-offs, and with the wordings that its answers use."""
        counts = Counter(word for pair in pairs for word in self.read(pair.query).words)
        least = max(2, len(pairs) // _EXAMPLES_A_SIGHTING)
        words = [_word_token(word) for word, count in counts.most_common(most_words) if count >= least]
        labels = [labelled(pair, self.settings) for pair in pairs]
        remarks = sorted({f"[remark] {remark}" for label in labels for remark in label.remarks})
        tokens = [*(f"[{intent}]" for intent in INTENTS), *remarks, *words]
        self.vocabulary.tokenizer.add_tokens([AddedToken(text, normalized=False) for text in tokens])
        lexicon = merge_additions(self.settings.lexicon, learnt_wordings(labels))
        lexicon = merge_additions(lexicon, {"questions": {"understood": self._learnt_terms(pairs, labels)}})
        max_tokens = max(self.settings.max_tokens if self.choices else 0, MOST_INTENTS + bool(remarks) + 1)
        trusted = max(self.read(pair.query).length for pair in pairs) if self.choices else 0
        settings = replace(self.settings, lexicon=lexicon, max_tokens=max_tokens, trusted_length=trusted)
        return type(self)(settings, self.vocabulary)

    def _learnt_terms(self, pairs: Sequence[Pair], labels: Sequence[Label]) -> dict[str, list[str]]:
        """A word that a user's corpus often has for an intent, in place of any cue, counts as understood for it."""
        counts: Counter[tuple[str, str]] = Counter()
        for pair, label in zip(pairs, labels, strict=True):
            shape = self.read(pair.query).shape
            for key in [learnt_for(intent) for intent in label.intents if intent not in shape.cues]:
                counts.update((key, term.text) for term in shape.terms if term.users.isdisjoint((ANY, key)))
        understood: dict[str, list[str]] = {}
        for (key, word), count in counts.items():
            if count >= _SIGHTINGS_OF_A_TERM:
                understood.setdefault(key, []).append(word)
        return understood

    def examples(self, pairs: Sequence[Pair], seed: int | None) -> Prepared:
        """With a seed, some examples are varied as training needs. A corpus that is mostly unread is refused."""
        labels = [labelled(pair, self.settings) for pair in pairs]
        report = report_on(labels)
        kept = [(pair.query, label) for pair, label in zip(pairs, labels, strict=True) if label.intents]
        tokens = labels_of([self._tokens(label) for _, label in kept], report)
        queries = [query for query, _ in kept]
        arrays = self.arrays(queries, training=True)
        if seed is not None:
            chance, ids = np.random.default_rng(seed), arrays["input_ids"]
            arrays["facts"][chance.random(len(kept)) < _WITHOUT_CUES, len(self.settings.topics) :] = 0
            is_word = ids > self._ids[UNKNOWN]
            is_stray = is_word & (chance.random(ids.shape) < _STRAY_WORDS)
            ids[is_stray] = chance.choice(ids[is_word], is_stray.sum())
        return Prepared(arrays | {"labels": tokens}, report, queries)

    def read(self, query: Query) -> Question:
        return query.read_with(self.settings.answer_language.reader)

    def input_key(self, query: Query) -> Hashable:
        """Queries with the same key have the same inputs, so the model need be run on only one of them."""
        question = self.read(query)
        roles, doubts = [each.role for each in question.figures], [each.time.doubt for each in question.times]
        return question.shape, *roles, *doubts, question.others, id(query.features)

    def arrays(self, queries: Sequence[Query], *, training: bool = False) -> dict[str, np.ndarray]:
        """The model sees what part each number plays, and never its value. In `training` there is no mask."""
        questions = [self.read(query) for query in queries]
        most_numbers = max(len(question.figures) for question in questions)
        arrays: dict[str, np.ndarray] = {
            "input_ids": pad([[*map(self._word_id, question.words), END_ID] for question in questions]),
            "question_numbers": np.zeros((len(queries), most_numbers + 1), np.float32),
            "features": logarithm(np.array([_ratios(query.features) for query in queries])),
            "facts": np.array([self._flags(question) for question in questions], np.float32),
        }
        if training:
            return arrays
        allowed = np.zeros((len(queries), len(self._ids)), np.bool_)
        allowed[:, [END_ID, *self.choices]] = True
        return arrays | {"allowed_tokens": allowed, "token_bias": np.zeros(allowed.shape, np.float32)}

    def choose(self, question: Question, tokens: Sequence[int]) -> Choice:
        chosen = [self.choices[token] for token in tokens if token in self.choices]
        own = [name for name, words in chosen if not words]
        intents = settled(own, question, self._is_strange(question), self.settings.trusted_length)
        return Choice(intents, [words for name, words in chosen if name == "remark" and words])

    def question_words(self, query: Query) -> list[str]:
        """What each of a row's `input_ids` stands for, before the end token."""
        return self.read(query).words

    def token_name(self, token: int) -> str:
        return self.choices[token][0]

    def _flags(self, question: Question) -> list[bool]:
        """Which cues the question has, and what the rules make of them."""
        present = {*question.cues, *map(_rule_flag, rule_intents(question))}
        return [cue in present for cue in self.settings.cues]

    def _is_strange(self, question: Question) -> bool:
        words = [word for word in question.words if word.isalpha()]
        return sum(_word_token(word) not in self._ids for word in words) > _MOST_UNKNOWN * len(words)

    def _word_id(self, word: str) -> int:
        return self._ids[NUMBER_START] if word == NUMBER else self._ids.get(_word_token(word), self._ids[UNKNOWN])

    def _tokens(self, label: Label) -> list[int]:
        texts = [*(f"[{intent}]" for intent in label.intents), *(f"[remark] {words}" for words in label.remarks[:1])]
        return [*(self._ids[text] for text in texts if text in self._ids), END_ID]


def logarithm(ratios: np.ndarray) -> np.ndarray:
    """0 for what is missing."""
    return np.log(np.where(ratios > 0, ratios, 1.0)).astype(np.float32)


def _rule_flag(intent: str) -> str:
    return f"rule:{intent}"


def _word_token(word: str) -> str:
    """The mark keeps a question's word apart from the byte that is spelt alike."""
    return f"▁{word}"


def _ratios(features: Mapping[str, float]) -> list[float]:
    """Prices over the close, volumes over their 20-day average, and the rest as growth factors."""
    close, volume = features["close"] or math.nan, features["avg_vol20"] or math.nan
    growth = {"price_change": close, "change_rate": 1, "turnover": 100}
    return [
        1 + value / growth[name] if name in growth else value / (volume if "vol" in name else close)
        for name, value in features.items()
    ]
