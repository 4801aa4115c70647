"""The second paper's measures: diversity, informativeness, answers with numbers, factual errors and Table 3's score."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import datasets
import evaluate

ORDERS = (1, 2, 3, 4)
RATINGS = ("poor", "normal", "good")

_UNIT = re.compile(r"\d+(?:[.,]\d+)*|[A-Za-z']+|\w")
"""A number, a word, or one Chinese character, so that a score does not depend on a segmenter."""
_CITATION = "Tu et al. (2018), Generative Stock Question Answering."


def ngram_scores(texts: Sequence[str]) -> dict[str, float]:
    """Diversity is the share of n-grams that are distinct (Table 9), and informativeness their number (Table 10)."""
    units, scores = [_UNIT.findall(text.lower()) for text in texts], {}
    for order in ORDERS:
        ngrams = [tuple(own[start : start + order]) for own in units for start in range(len(own) - order + 1)]
        scores |= {f"distinct_{order}": len(set(ngrams)) / (len(ngrams) or 1), f"unique_{order}": len(set(ngrams))}
    return dict(sorted(scores.items()))


def share_with_numbers(texts: Sequence[str]) -> float:
    """A stock's six-digit code is a name, and no number."""
    return sum(bool(re.search(r"\d", re.sub(r"(?<![\d.])\d{6}(?![\d]|\.\d)", "", text))) for text in texts) / (
        len(texts) or 1
    )


def error_scores(answers: Sequence[Sequence[Mapping[str, Any]]]) -> dict[str, float]:
    """From each answer's claims. A generic answer states neither a level nor a reading, true or false."""
    count = len(answers) or 1
    verdicts = [{claim["verdict"] for claim in claims} for claims in answers]
    generic = [all(claim["kind"] in ("other", "out_of_scope") for claim in claims) for claims in answers]
    return {
        "factual_errors": sum("false" in own for own in verdicts) / count,
        "unverifiable": sum("unverifiable" in own for own in verdicts) / count,
        "generic": sum(generic) / count,
    }


def rating_score(relevance: str, informativeness: str, fluent: bool, precise: bool) -> float:
    """Table 3: one answer's score from a person's four ratings."""
    if relevance not in RATINGS or informativeness not in RATINGS:
        raise ValueError(f"relevance and informativeness are each one of {', '.join(RATINGS)}")
    if relevance == "poor":
        return 0.0
    if relevance == "normal" or not fluent or not precise:
        return 0.25
    return 0.5 + 0.25 * RATINGS.index(informativeness)


class _AnswerMetric(evaluate.Metric):
    prediction: Any = datasets.Value("string")

    def _info(self) -> evaluate.MetricInfo:
        features = datasets.Features({"predictions": self.prediction})
        return evaluate.MetricInfo(description=type(self).__doc__ or "", citation=_CITATION, features=features)


class DiversityMetric(_AnswerMetric):
    """The share of the answers' 1-grams to 4-grams that are distinct."""

    def _compute(self, *, predictions: Sequence[str], **_: Any) -> dict[str, float]:
        return {name: score for name, score in ngram_scores(predictions).items() if name.startswith("distinct")}


class InformativenessMetric(_AnswerMetric):
    """The number of the answers' unique 1-grams to 4-grams."""

    def _compute(self, *, predictions: Sequence[str], **_: Any) -> dict[str, float]:
        return {name: score for name, score in ngram_scores(predictions).items() if name.startswith("unique")}


class NumberShareMetric(_AnswerMetric):
    """The share of the answers that hold a number."""

    def _compute(self, *, predictions: Sequence[str], **_: Any) -> dict[str, float]:
        return {"with_numbers": share_with_numbers(predictions)}


class FactualErrorMetric(_AnswerMetric):
    """The shares of the answers with a false claim, with an unverifiable one, and with no level or reading.

    Each prediction is an answer's `claims`.
    """

    prediction = datasets.List({"kind": datasets.Value("string"), "verdict": datasets.Value("string")})

    def _compute(self, *, predictions: Sequence[Sequence[Mapping[str, Any]]], **_: Any) -> dict[str, float]:
        return error_scores(predictions)


class RatingMetric(_AnswerMetric):
    """The mean of Table 3's score. Each prediction is a person's four ratings of an answer."""

    prediction = {name: datasets.Value("string") for name in ("relevance", "informativeness")} | {
        name: datasets.Value("bool") for name in ("fluent", "precise")
    }

    def _compute(self, *, predictions: Sequence[Mapping[str, Any]], **_: Any) -> dict[str, float]:
        return {"score": sum(rating_score(**ratings) for ratings in predictions) / len(predictions)}
