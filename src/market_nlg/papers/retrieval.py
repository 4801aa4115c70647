"""The second paper's retrieval: the training answer whose question and stock are the most alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from market_nlg.errors import InputError

INDEX_FILE = "retrieval.safetensors"
_STOCK_WEIGHT = 2.0
"""A gap of 1% in each of the three ratios costs 0.06 of Jaccard similarity. The paper gives no weight."""


def tendency(features: Mapping[str, float]) -> list[float]:
    """The open over each average. Without an open, the close stands in."""
    price = features["open"] if features["open"] > 0 else features["close"]
    return [price / features[name] if features[name] > 0 else 1.0 for name in ("ma5", "ma10", "ma20")]


@dataclass(frozen=True)
class RetrievalIndex:
    """Two sparse matrices in compressed form: the pairs that have each token, and the tokens of each answer."""

    token_starts: np.ndarray
    token_pairs: np.ndarray
    answer_starts: np.ndarray
    answer_tokens: np.ndarray
    tendencies: np.ndarray
    """`(3, pairs)`."""
    keys: np.ndarray
    """A hash of each pair's stock, time and question, by which it is kept from retrieving itself."""

    @classmethod
    def build(
        cls,
        questions: Sequence[Sequence[int]],
        answers: Sequence[Sequence[int]],
        tendencies: Sequence[Sequence[float]],
        keys: Sequence[int],
    ) -> "RetrievalIndex":
        sets = [set(question) for question in questions]
        tokens = np.fromiter(chain.from_iterable(sets), np.int32)
        pairs = np.arange(len(sets), dtype=np.int32).repeat([len(own) for own in sets])
        return cls(
            np.append(0, np.bincount(tokens).cumsum()),
            pairs[tokens.argsort(kind="stable")],
            np.append(0, np.cumsum([len(answer) for answer in answers])),
            np.fromiter(chain.from_iterable(answers), np.int32),
            np.ascontiguousarray(np.array(tendencies, np.float32).T),
            np.array(keys, np.int64),
        )

    @classmethod
    def load(cls, file: Path) -> "RetrievalIndex":
        try:
            return cls(**load_file(file))
        except (OSError, SafetensorError, TypeError) as error:
            raise InputError(f"{file}: the model's retrieval index cannot be read ({error})") from None

    def save(self, file: Path) -> None:
        save_file({field.name: getattr(self, field.name) for field in fields(self)}, file)

    def nearest(self, question: Sequence[int], ratios: Sequence[float], exclude: int | None = None) -> int:
        """The pair with the highest Jaccard similarity, less its weighted distance in tendency."""
        tokens, starts = set(question), self.token_starts
        shared = np.zeros(len(self.keys), np.float32)
        for token in tokens:
            if token < len(starts) - 1:
                np.add.at(shared, self.token_pairs[starts[token] : starts[token + 1]], np.float32(1))
        scores = shared / (self._sizes + len(tokens) - shared)
        for known, ratio in zip(self.tendencies, ratios, strict=True):
            scores -= _STOCK_WEIGHT * abs(known - np.float32(ratio))
        if exclude is not None:
            scores[self.keys == exclude] = -np.inf
        return int(scores.argmax())

    def answer(self, pair: int) -> list[int]:
        return self.answer_tokens[self.answer_starts[pair] : self.answer_starts[pair + 1]].tolist()

    @cached_property
    def _sizes(self) -> np.ndarray:
        return np.bincount(self.token_pairs, minlength=len(self.keys)).astype(np.float32)
