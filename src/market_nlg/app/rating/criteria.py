"""What each paper asked its raters."""

from typing import NamedTuple

from market_nlg.metrics.answers import RATINGS


class Criterion(NamedTuple):
    labels: tuple[str, ...]
    prompt: str


_FLUENCY = Criterion(("fluent", "not_fluent"), "Does it read as natural language?")

CRITERIA = {
    "comment": {
        "fluency": _FLUENCY,
        "mention": Criterion(
            ("no", "correct", "wrong", "subtle"),
            "Does it mention anything besides its own subject, such as another market or an event? "
            "Choose subtle if the prices shown cannot tell whether the mention is right.",
        ),
    },
    "answer": {
        "relevance": Criterion(RATINGS, "Does it speak to the question?"),
        "fluency": _FLUENCY,
        "precision": Criterion(("no_factual_errors", "factual_errors"), "Does it agree with the prices shown?"),
        "informativeness": Criterion(RATINGS, "Does it tell the asker something useful? A generic answer is poor."),
    },
}
