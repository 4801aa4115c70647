"""Scoring an answering model, or any other system's answers, on a split of a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from market_nlg.corpora.folders import guess_language, pick_split
from market_nlg.corpora.stock_qa import load_stock_qa, pairs_of
from market_nlg.errors import InputError
from market_nlg.features.answer_queries import AnswerSettings, Pair
from market_nlg.inference.answers import AnswerWriter, claims_of
from market_nlg.metrics.answers import error_scores, ngram_scores, share_with_numbers
from market_nlg.metrics.bleu import scorer
from market_nlg.metrics.estimates import estimate_scores, has_impossible_level


@dataclass
class AnswerBenchmark:
    pairs: list[Pair]
    settings: AnswerSettings
    """The language and the lexicon in which answers are read."""

    @classmethod
    def load(
        cls, corpus: Path, split: str, settings: AnswerSettings | None = None, columns: Mapping[str, str] | None = None
    ) -> "AnswerBenchmark":
        pairs = pairs_of(pick_split(load_stock_qa(corpus, columns), split))
        language = guess_language(pair.query.question for pair in pairs[:500])
        if settings and settings.language != language:
            raise InputError(f"the model answers in {settings.language}, but the corpus is in {language}")
        return cls(pairs, settings or AnswerSettings(language))

    def score(self, texts: Sequence[str]) -> dict[str, Any]:
        """Every system is judged afresh, whatever it says of itself."""
        references, claims, impossible = [pair.answer for pair in self.pairs], [], 0
        for text, pair in zip(texts, self.pairs, strict=True):
            found = claims_of(text, pair.query, self.settings)
            # The checker may not know a model's wording, so a level that cannot be right is an error in any words.
            if has_impossible_level(_unproven(text, found), pair.query.features):
                found.append({"kind": "level", "verdict": "false"})
                impossible += 1
            claims.append(found)
        errors = error_scores(claims)
        if any(pair.query.market is None for pair in self.pairs):  # Without prices the checker reads nothing.
            errors = {"factual_errors": errors["factual_errors"]}
        return {
            "answers": len(texts),
            "bleu2": scorer(self.settings.language, 2).corpus_score(list(texts), [references]).score,
            "with_numbers": share_with_numbers(texts),
            **estimate_scores(texts, references),
            "impossible_levels": impossible / len(texts),
            **errors,
            **ngram_scores(texts),
        }

    def score_model(self, writer: AnswerWriter) -> dict[str, Any]:
        answers, own_scores = writer.editor.for_scoring(partial(writer.write, [pair.query for pair in self.pairs]))
        scores = self.score([answer.get("text", "") for answer in answers])
        return scores | writer.intent_accuracy(self.pairs) | own_scores


def _unproven(text: str, claims: Sequence[Mapping[str, Any]]) -> str:
    """The text with its true claims blanked out. Where all are true, a number between them is no level either."""
    if {claim["verdict"] for claim in claims} == {"true"}:
        return ""
    for claim in claims:
        if claim["verdict"] == "true":
            text = text[: claim["start"]] + " " * (claim["end"] - claim["start"]) + text[claim["end"] :]
    return text
