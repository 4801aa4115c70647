"""BLEU from sacrebleu, with the right tokenizer for the language."""

from collections.abc import Sequence

import datasets
import evaluate
import sacrebleu

_TOKENIZERS = {"zh": "zh", "ja": "char"}
"""Characters for Japanese, so that a score does not depend on a dictionary."""


def scorer(language: str = "en", max_order: int = 4) -> sacrebleu.BLEU:
    return sacrebleu.BLEU(tokenize=_TOKENIZERS.get(language, "13a"), max_ngram_order=max_order, force=True)


class BleuMetric(evaluate.Metric):
    """Corpus BLEU, from 0 to 100. `compute` also takes `language`, and `max_order` (2 for BLEU-2)."""

    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="Corpus BLEU by sacrebleu, from 0 to 100, with one reference for each prediction.",
            citation="Post (2018), A Call for Clarity in Reporting BLEU Scores.",
            features=datasets.Features(
                {"predictions": datasets.Value("string"), "references": datasets.Value("string")}
            ),
        )

    def _compute(
        self, *, predictions: Sequence[str], references: Sequence[str], language: str = "en", max_order: int = 4
    ) -> dict[str, float]:
        return {"bleu": scorer(language, max_order).corpus_score(list(predictions), [list(references)]).score}
