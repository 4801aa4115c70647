"""The second paper's score for a person's ratings (Table 3)."""

from collections.abc import Mapping, Sequence
from typing import Any

import datasets

from market_nlg.metrics import base
from market_nlg.metrics.answers import PAPER, rating_score


class RatingMetric(base.ResultMetric):
    """The mean of Table 3's score. Each prediction is a person's four ratings, or an answer with them as `ratings`."""

    reads = "ratings"
    item = {name: datasets.Value("string") for name in ("relevance", "informativeness")} | {
        name: datasets.Value("bool") for name in ("fluent", "precise")
    }
    paper = PAPER

    def _compute(self, *, predictions: Sequence[Mapping[str, Any]], **_: Any) -> dict[str, float]:
        return {"score": sum(rating_score(**ratings) for ratings in predictions) / len(predictions)}
