"""How often an answer is false, unverifiable or generic."""

from collections.abc import Mapping, Sequence
from typing import Any

import datasets

from market_nlg.metrics import base
from market_nlg.metrics.answers import PAPER, error_scores


class FactualErrorMetric(base.ResultMetric):
    """The shares of the answers with a false claim, with an unverifiable one, and with no level or reading.

    Each prediction is an answer, or its `claims`.
    """

    reads = "claims"
    item = datasets.List({"kind": datasets.Value("string"), "verdict": datasets.Value("string")})
    paper = PAPER

    def _compute(self, *, predictions: Sequence[Sequence[Mapping[str, Any]]], **_: Any) -> dict[str, float]:
        return error_scores(predictions)
