"""Scoring an answering model, or any other system's answers, on a split of a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from market_nlg.checking.answers import check_answer
from market_nlg.corpora.folders import guess_language, pick_split
from market_nlg.corpora.stock_qa import load_stock_qa, with_snapshots
from market_nlg.errors import InputError
from market_nlg.features.answer_examples import Pair
from market_nlg.inference.answers import AnswerWriter
from market_nlg.metrics.answers import error_scores, ngram_scores, share_with_numbers
from market_nlg.metrics.bleu import scorer
from market_nlg.writing.answer import Wording, load_wording


@dataclass
class AnswerBenchmark:
    rows: list[dict[str, Any]]
    wording: Wording

    def __post_init__(self) -> None:
        self.pairs = self._pairs(rebased=True)

    @classmethod
    def load(
        cls, corpus: Path, split: str, wording: Wording | None = None, columns: Mapping[str, str] | None = None
    ) -> "AnswerBenchmark":
        rows = pick_split(load_stock_qa(corpus, columns), split).to_list()
        language = guess_language(row["question"] for row in rows[:500])
        if wording and wording.language != language:
            raise InputError(f"the model answers in {wording.language}, but the corpus is in {language}")
        return cls(rows, wording or load_wording(language))

    def score(self, texts: Sequence[str]) -> dict[str, Any]:
        """Every system is judged by the checker afresh, on rebased prices, whatever it says of itself."""
        reports = [check_answer(text, pair.case, self.wording) for text, pair in zip(texts, self.pairs, strict=True)]
        bleu = scorer(self.wording.language, 2).corpus_score(list(texts), [[pair.answer for pair in self.pairs]])
        topics = [
            ({clause.topic for clause in report.clauses}, {clause.topic for clause in pair.report.clauses})
            for report, pair in zip(reports, self.pairs, strict=True)
        ]
        either = sum(len(said) + len(wanted) for said, wanted in topics)
        return {
            "answers": len(texts),
            "bleu2": bleu.score,
            "topic_f1": 2 * sum(len(said & wanted) for said, wanted in topics) / (either or 1),
            "with_numbers": share_with_numbers(texts),
            **error_scores([[claim.to_dict() for claim in report.claims] for report in reports]),
            **ngram_scores(texts),
        }

    def score_model(self, writer: AnswerWriter) -> dict[str, Any]:
        """A published recipe is scored unchecked, as its paper does. A grounded one is scored as users get it."""
        grounded = writer.features.settings.grounded
        cases = [pair.case for pair in (self.pairs if grounded else self._pairs(rebased=False))]
        answers = list(writer.write(cases, unchecked=not grounded))
        scores = self.score([answer["text"] for answer in answers])
        fallback = sum(answer["origin"] == "rule" for answer in answers) / len(answers)
        return scores | {"fallback": fallback} if grounded else scores

    def _pairs(self, *, rebased: bool) -> list[Pair]:
        return [Pair.read(*row, self.wording) for row in with_snapshots(self.rows, rebased=rebased)]
