"""BLEU from sacrebleu, with the right tokenizer for the language."""

from collections.abc import Sequence
from typing import Any

import sacrebleu

from market_nlg.corpora.folders import guess_language
from market_nlg.metrics import base

_TOKENIZERS = {"zh": "zh", "ja": "char"}
"""Characters for Japanese, so that a score does not depend on a dictionary."""


def scorer(language: str = "en", max_order: int = 4) -> sacrebleu.BLEU:
    return sacrebleu.BLEU(tokenize=_TOKENIZERS.get(language, "13a"), max_ngram_order=max_order, force=True)


class BleuMetric(base.ResultMetric):
    """Corpus BLEU by sacrebleu, from 0 to 100, with one reference for each prediction.

    `compute` also takes `language`, whose default follows the references' script, and `max_order` (2 for BLEU-2).
    """

    inputs = ("predictions", "references")
    paper = "Post (2018), A Call for Clarity in Reporting BLEU Scores."

    def _compute(
        self, *, predictions: Sequence[str], references: Sequence[str], language: str = "", max_order: int = 4, **_: Any
    ) -> dict[str, float]:
        bleu = scorer(language or guess_language(references), max_order)
        return {"bleu": bleu.corpus_score(list(predictions), [list(references)]).score}
