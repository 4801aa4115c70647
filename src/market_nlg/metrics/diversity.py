"""The second paper's diversity (Table 9)."""

from collections.abc import Sequence
from typing import Any

from market_nlg.metrics import base
from market_nlg.metrics.answers import PAPER, ngram_scores


class DiversityMetric(base.ResultMetric):
    """The share of the answers' 1-grams to 4-grams that are distinct."""

    paper = PAPER

    def _compute(self, *, predictions: Sequence[str], **_: Any) -> dict[str, float]:
        return {name: score for name, score in ngram_scores(predictions).items() if name.startswith("distinct")}
