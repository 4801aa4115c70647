"""The raters and their labels are made up."""

import pytest

from market_nlg.app.rating.items import Item
from market_nlg.app.rating.report import agreement, report
from market_nlg.app.rating.store import Rating, Study


def study_of(file, texts, question, criteria, rows):
    study = Study.start(file, [Item("ACME", index, question, own) for index, own in enumerate(texts)], {})
    for rater, item, system, labels in rows:
        for criterion, label in zip(criteria.split(), labels.split(), strict=False):
            study.record(Rating(rater, item, system, criterion, label))
    return study


def test_alpha_is_one_less_the_observed_over_the_expected_disagreement():
    # Of 7 labels that have a partner, 3 are a and 4 are b. The last unit's 4 unlike ordered pairs weigh a half each.
    expected = {"texts": 3, "observed": 1 - 2 / 7, "alpha": 1 - (2 / 7) / (2 * 3 * 4 / (7 * 6))}
    assert agreement(["aa", "bb", "a", "abb"]) == pytest.approx(expected)
    assert agreement(["ab", "ba"])["alpha"] == pytest.approx(-0.5)


def test_alpha_is_undefined_with_one_rater_or_one_label():
    assert agreement(["a", "b"])["alpha"] is agreement(["aa", "aa"])["alpha"] is None


def test_comments_get_the_first_papers_table_from_finished_items_only(tmp_path, cli):
    rows = [
        ("r1", 0, "base", "fluent wrong"),
        ("r1", 0, "multi", "fluent correct"),
        ("r2", 0, "base", "not_fluent no"),
        ("r2", 0, "multi", "fluent correct"),
        ("r1", 1, "base", "fluent subtle"),
        ("r1", 1, "multi", "fluent"),
    ]
    study_of(file := tmp_path / "r.db", [{"base": "a", "multi": "b"}] * 2, "", "fluency mention", rows)
    assert cli("ratings", file)[1].splitlines() == [
        "task: comment; items: 2; raters: 2; finished: 2; unfinished: 1",
        "",
        "fluency  fluent  not_fluent",
        "base          1           1",
        "multi         2           0",
        "",
        "mentions  no  yes  correct  wrong  subtle",
        "base       1    1        0      1       0",
        "multi      0    2        2      0       0",
        "",
        "agreement  texts  observed  alpha",
        "fluency        2     0.500  0.000",
        "mention        2     0.500  0.400",
        "",
        "raters  finished  unfinished",
        "r1             1           1",
        "r2             1           0",
    ]


def test_answers_get_the_second_papers_tables(tmp_path):
    labels = [
        "good fluent no_factual_errors good",  # 1
        "good fluent factual_errors good",  # 0.25
        "poor not_fluent no_factual_errors poor",  # 0
        "good fluent no_factual_errors poor",  # 0.5
    ]
    texts = [{"own": text} for text in ("Support is 9.", "Support is 99.", "Hello.", "Wait.")]
    rows = [("r1", item, "own", own) for item, own in enumerate(labels)]
    study = study_of(tmp_path / "r.db", texts, "Support?", "relevance fluency precision informativeness", rows)
    assert {name: table["own"] for name, table in report(study)["tables"].items() if "own" in table} == {
        "scores": {"0": 0.25, "0.25": 0.25, "0.5": 0.25, "0.75": 0, "1": 0.25, "total": 0.4375},
        "with_number": {"share": 0.5, "score": 0.625},
        "without_number": {"share": 0.5, "score": 0.25},
        "any_error": {"share": 0.75, "score": 0.25},
        "poor_relevance": {"share": 0.25, "score": 0},
        "not_fluent": {"share": 0.25, "score": 0},
        "factual_errors": {"share": 0.25, "score": 0.25},
        "poor_informativeness": {"share": 0.5, "score": 0.25},
        "informativeness": {"mean": 2},
    }
