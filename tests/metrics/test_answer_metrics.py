import pytest

from market_nlg.metrics.answers import rating_score
from market_nlg.metrics.diversity import DiversityMetric
from market_nlg.metrics.factual_errors import FactualErrorMetric
from market_nlg.metrics.informativeness import InformativenessMetric
from market_nlg.metrics.number_share import NumberShareMetric
from market_nlg.metrics.rating import RatingMetric


def test_diversity_and_informativeness_count_ngrams():
    texts = ["hold above 9.5", "hold above 8"]
    assert DiversityMetric().compute(predictions=texts) == {
        "distinct_1": 4 / 6,
        "distinct_2": 3 / 4,
        "distinct_3": 1,
        "distinct_4": 0,
    }
    assert InformativenessMetric().compute(predictions=texts) == {
        "unique_1": 4,
        "unique_2": 3,
        "unique_3": 2,
        "unique_4": 0,
    }


def test_a_stocks_code_is_not_a_number():
    assert NumberShareMetric().compute(predictions=["600519可持有", "支撑在9.5"]) == {"with_numbers": 0.5}


def test_errors_are_shares_of_answers():
    claims = [("support", "false"), ("trend", "true"), ("other", "unverifiable"), ("out_of_scope", "true")]
    scores = FactualErrorMetric().compute(
        predictions=[[{"kind": kind, "verdict": verdict}] for kind, verdict in claims]
    )
    assert scores == {"factual_errors": 0.25, "unverifiable": 0.25, "generic": 0.5}


@pytest.mark.parametrize(
    ("ratings", "score"),
    [
        (("poor", "good", True, True), 0),
        (("normal", "good", True, True), 0.25),
        (("good", "good", False, True), 0.25),
        (("good", "good", True, False), 0.25),
        (("good", "poor", True, True), 0.5),
        (("good", "normal", True, True), 0.75),
        (("good", "good", True, True), 1),
    ],
)
def test_ratings_score_as_in_table_3(ratings, score):
    named = dict(zip(("relevance", "informativeness", "fluent", "precise"), ratings, strict=True))
    assert rating_score(*ratings) == RatingMetric().compute(predictions=[named])["score"] == score
