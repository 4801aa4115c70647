"""The second paper's measures: diversity, informativeness, answers with numbers, factual errors and Table 3's score."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

ORDERS = (1, 2, 3, 4)
RATINGS = ("poor", "normal", "good")

_UNIT = re.compile(r"\d+(?:[.,]\d+)*|[A-Za-z']+|\w")
"""A number, a word, or one Chinese character, so that a score does not depend on a segmenter."""
PAPER = "Tu et al. (2018), Generative Stock Question Answering."


def ngram_scores(texts: Sequence[str]) -> dict[str, float]:
    """Diversity is the share of n-grams that are distinct (Table 9), and informativeness their number (Table 10)."""
    units = [_UNIT.findall(text.lower()) for text in texts]
    scores: dict[str, float] = {}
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
