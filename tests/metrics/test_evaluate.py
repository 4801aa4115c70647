"""Every metric loads offline by class and by path, and all of them combine."""

import math
from importlib import import_module
from pathlib import Path

import evaluate
import pytest
from prices import closes

import market_nlg
import market_nlg.metrics
from market_nlg.metrics.bleu import BleuMetric
from market_nlg.metrics.claims import ClaimMetric


def result(text, *verdicts):
    claims = [{"kind": "direction", "subject": "A", "sign": 1, "verdict": one, "text": text} for one in verdicts]
    ratings = {"relevance": "good", "informativeness": "good", "fluent": True, "precise": "false" not in verdicts}
    return {"text": text, "claims": claims, "ratings": ratings}


PREDICTIONS = [result("a b c d 5", "true"), result("a b c d e", "false")]
REFERENCES = [result("a b c d 5", "true"), result("a b c d f", "true")]
EXPECTED = {
    "bleu": {"bleu": 100 * (9 / 10 * 7 / 8 * 5 / 6 * 3 / 4) ** 0.25},
    "claims": {"claim_precision": 0.5, "claim_f1": 0.5, "wrong_direction": 0.5},
    "diversity": {"distinct_1": 6 / 10, "distinct_4": 3 / 4},
    "factual_errors": {"factual_errors": 0.5, "unverifiable": 0},
    "informativeness": {"unique_1": 6, "unique_2": 5},
    "number_estimation": {"numbers_compared": 1, "numbers_within_1pct": 1},
    "number_share": {"with_numbers": 0.5},
    "rating": {"score": (1 + 0.25) / 2},
}


def metric_classes(name):
    found = vars(import_module(f"market_nlg.metrics.{name}")).values()
    return [item for item in found if isinstance(item, type) and issubclass(item, evaluate.Metric)]


def holds(scores, expected):
    return {name: scores[name] for name in expected} == pytest.approx(expected)


def test_every_metric_is_listed_here():
    names = {file.stem for file in Path(market_nlg.metrics.__file__).parent.glob("[a-z]*.py")} - {"base", "trainer"}
    assert {name: len(metric_classes(name)) for name in names if metric_classes(name)} == dict.fromkeys(EXPECTED, 1)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_metric_works_by_class_and_by_path(name, hub):
    path = import_module(f"market_nlg.metrics.{name}").__file__
    for metric in (metric_classes(name)[0](), evaluate.load(path)):
        assert holds(metric.compute(predictions=PREDICTIONS, references=REFERENCES), EXPECTED[name])
        for prediction, reference in zip(PREDICTIONS, REFERENCES, strict=True):
            metric.add(prediction=prediction, reference=reference)
        assert holds(metric.compute(), EXPECTED[name])


def test_all_the_metrics_combine(hub):
    scores = evaluate.combine([metric_classes(name)[0]() for name in EXPECTED]).compute(PREDICTIONS, REFERENCES)
    assert all(holds(scores, expected) for expected in EXPECTED.values())


def test_claims_are_taken_as_check_gives_them():
    claims = market_nlg.check("Acme rises 9 pct", closes([100, 102]), name="Acme")
    assert ClaimMetric().compute(predictions=[claims], references=[claims])["claim_precision"] == 0.5


@pytest.mark.parametrize(("text", "reference"), [("沪指收盘上涨", "沪指收盘下跌"), ("日経は続伸だ", "日経は続落か")])
def test_bleu_counts_characters_where_words_have_no_spaces(text, reference):
    score = BleuMetric().compute(predictions=[text], references=[reference], max_order=2)["bleu"]
    assert score == pytest.approx(100 * math.sqrt(4 / 6 * 3 / 5))
