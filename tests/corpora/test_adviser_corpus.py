import pandas as pd
import pytest

import market_nlg
from market_nlg.corpora.adviser_corpus import topics_of, write_adviser_corpus
from market_nlg.corpora.simulated_stocks import simulate_stocks
from market_nlg.training.answer_evaluation import AnswerBenchmark


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_adviser_corpus(tmp_path_factory.mktemp("adviser") / "corpus", simulate_stocks(10, sessions=90), 1500)


def test_it_has_the_papers_shares_and_its_splits_share_no_stock(folder):
    table = pd.read_csv(folder / "questions.csv")
    topics = table["answer"].map(topics_of)
    assert not any(None in own for own in topics)
    assert table["answer"].str.contains(r"\d").mean() == pytest.approx(0.399, abs=0.04)
    assert table["question"].str.contains(r"\d").mean() == pytest.approx(0.323, abs=0.04)
    assert topics.map(lambda own: own == ["generic"]).mean() == pytest.approx(0.2, abs=0.04)
    assert table.groupby("symbol")["split"].nunique().max() == 1


def test_a_support_is_a_rounded_estimate_just_under_the_close(folder):
    table = pd.read_csv(folder / "questions.csv")
    table = table[table["answer"].str.contains("支撑")]
    levels = table["answer"].str.extract(r"([\d.]+)")[0]
    assert levels.str.replace(".", "").str.strip("0").str.len().max() == 3
    gaps = levels.astype(float) / table["close"] - 1
    assert gaps.max() < 0
    assert -0.04 < gaps.median() < -0.01


def test_a_system_that_gives_every_stock_one_number_is_marked_down(folder):
    benchmark = AnswerBenchmark.load(folder, "test")
    own = benchmark.score([pair.answer for pair in benchmark.pairs])
    constant = benchmark.score(["我觉得差不多是987654.3吧。"] * len(benchmark.pairs))
    assert (own["numbers_within_1pct"], own["impossible_levels"]) == (1, 0)
    assert (constant["numbers_within_10pct"], constant["impossible_levels"], constant["factual_errors"]) == (0, 1, 1)
    assert "generic" not in own  # Only the checker can tell, and this corpus gives it no prices.


def test_it_refuses_too_few_stocks_and_a_folder_in_use(folder, tmp_path):
    with pytest.raises(market_nlg.InputError, match="10 stocks"):
        write_adviser_corpus(tmp_path, simulate_stocks(2, sessions=70))
    with pytest.raises(market_nlg.InputError, match="not an empty folder"):
        write_adviser_corpus(folder, simulate_stocks(2, sessions=70))
