"""How often an answer gives a number."""

from collections.abc import Sequence
from typing import Any

from market_nlg.metrics import base
from market_nlg.metrics.answers import PAPER, share_with_numbers


class NumberShareMetric(base.ResultMetric):
    """The share of the answers that hold a number."""

    paper = PAPER

    def _compute(self, *, predictions: Sequence[str], **_: Any) -> dict[str, float]:
        return {"with_numbers": share_with_numbers(predictions)}
