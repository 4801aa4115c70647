"""How near an answer's prices are to the reference's."""

from collections.abc import Sequence
from typing import Any

from market_nlg.metrics import base
from market_nlg.metrics.answers import PAPER
from market_nlg.metrics.estimates import estimate_scores


class NumberEstimationMetric(base.ResultMetric):
    """The shares of the answers' prices within 1% and 10% of a price in their reference, and how many were compared."""

    inputs = ("predictions", "references")
    paper = PAPER

    def _compute(self, *, predictions: Sequence[str], references: Sequence[str], **_: Any) -> dict[str, float]:
        return estimate_scores(predictions, references)
