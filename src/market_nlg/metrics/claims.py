"""Claim precision, claim F1 and wrong directions."""

from collections.abc import Mapping, Sequence
from typing import Any

import datasets
import numpy as np

from market_nlg.metrics import base

Claims = Sequence[Mapping[str, Any]]

_FIELDS = {"kind": "string", "subject": "string", "sign": "int8", "verdict": "string"}


def claim_counts(predictions: Sequence[Claims], references: Sequence[Claims]) -> np.ndarray:
    """`(texts, 9)`: what `claim_scores` sums, kept by text so that it can be resampled."""

    def key(claim: Mapping[str, Any]) -> tuple[Any, ...]:
        return claim["kind"], claim["subject"], claim["sign"]

    rows = []
    for predicted, reference in zip(predictions, references, strict=True):
        true = [claim for claim in predicted if claim["verdict"] == "true"]
        said, wanted = set(map(key, true)), {key(claim) for claim in reference if claim["verdict"] == "true"}
        directions = [c["verdict"] for c in predicted if c["kind"] == "direction" and c["verdict"] != "unverifiable"]
        rows.append(
            (
                1,
                len(predicted),
                len(true),
                sum(claim["kind"] not in ("phase", "size") for claim in true),
                len(said & wanted),
                len(said) + len(predicted) - len(true) + len(wanted),
                bool(directions),
                "false" in directions,
                len(true) == len(predicted) > 0,
            )
        )
    return np.array(rows, np.float64).reshape(-1, 9)


def claim_scores(counts: np.ndarray) -> dict[str, float]:
    texts, claims, true, informative, matched, either, directed, wrong, all_true = counts.sum(0).tolist()
    return {
        "claim_precision": true / (claims or 1),
        "claim_f1": 2 * matched / (either or 1),
        "claims_per_comment": informative / (texts or 1),
        "true_comments": all_true / (texts or 1),
        "wrong_direction": wrong / (directed or 1),
    }


class ClaimMetric(base.ResultMetric):
    """Each prediction and reference is a pipeline's result, or a text's claims as `market_nlg.check` gives them.

    `claim_precision` is the share of claims that are true. `claim_f1` matches them with the reference's true claims
    on kind, subject and sign; a false or unverifiable one counts against its precision. `claims_per_comment` counts
    true claims other than phase and size. `wrong_direction` is a share of the texts that state a direction.
    """

    reads = "claims"
    item = datasets.List({name: datasets.Value(dtype) for name, dtype in _FIELDS.items()})
    inputs = ("predictions", "references")

    def _compute(self, *, predictions: Sequence[Claims], references: Sequence[Claims], **_: Any) -> dict[str, float]:
        return claim_scores(claim_counts(predictions, references))
