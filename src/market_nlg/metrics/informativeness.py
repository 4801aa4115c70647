"""The second paper's informativeness (Table 10)."""

from collections.abc import Sequence
from typing import Any

from market_nlg.metrics import base
from market_nlg.metrics.answers import PAPER, ngram_scores


class InformativenessMetric(base.ResultMetric):
    """The number of the answers' unique 1-grams to 4-grams."""

    paper = PAPER

    def _compute(self, *, predictions: Sequence[str], **_: Any) -> dict[str, float]:
        return {name: score for name, score in ngram_scores(predictions).items() if name.startswith("unique")}
