"""The metrics as a Trainer's `compute_metrics`."""

from collections.abc import Callable, Sequence
from typing import Any

import evaluate
import numpy as np
from transformers import EvalPrediction

from market_nlg.errors import InputError
from market_nlg.metrics.bleu import BleuMetric
from market_nlg.metrics.claims import ClaimMetric
from market_nlg.metrics.factual_errors import FactualErrorMetric
from market_nlg.modeling.encoder_decoder import IGNORED
from market_nlg.processing.base import Examples, Inputs
from market_nlg.processing.market_comment import MarketCommentProcessor
from market_nlg.processing.stock_qa import StockQAProcessor


def compute_metrics(
    processor: MarketCommentProcessor | StockQAProcessor,
    *splits: Examples,
    metrics: Sequence[evaluate.EvaluationModule] = (),
) -> Callable[[EvalPrediction], dict[str, float]]:
    """For `Seq2SeqTrainer` with `predict_with_generate`. It scores the model's own words against the labels'.

    `splits` are the prepared data sets that will be scored. The default `metrics` are BLEU and those of the claims.
    """
    claims = ClaimMetric if isinstance(processor, MarketCommentProcessor) else FactualErrorMetric
    combined = evaluate.combine(list(metrics) or [BleuMetric(keep_in_memory=True), claims(keep_in_memory=True)])

    def compute(output: EvalPrediction) -> dict[str, float]:
        generated: Any = output.predictions
        if getattr(generated, "ndim", None) != 2:
            raise InputError("these metrics score generated text: use Seq2SeqTrainer with predict_with_generate=True")
        split = next((split for split in splits if _has_labels(split, output.label_ids)), None)
        if split is None:
            raise InputError("this data set was not passed to compute_metrics, so its prices are unknown")
        inputs = Inputs({}, split.cases)
        predictions, references = (
            processor.post_process(tokens[: len(split)], inputs, unchecked=True)  # several processes pad the rows
            for tokens in (generated, split.tensors["labels"])
        )
        return combined.compute(predictions, references, language=processor.settings["language"])

    return compute


def _has_labels(split: Examples, gathered: Any) -> bool:
    """Trainer pads labels with the ignored id or with the padding token, and no real token is either."""
    own, rows = split.tensors["labels"].numpy(), gathered[: len(split)]
    return np.array_equal(own[own != IGNORED], rows[rows > 0])
