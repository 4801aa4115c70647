import numpy as np
import pandas as pd
import pytest
import torch
from prices import closes
from transformers import AutoModel, AutoProcessor

import market_nlg


@pytest.fixture(scope="module")
def bundled():
    path = market_nlg.checkpoint("market-comment-en")
    return AutoModel.from_pretrained(path), AutoProcessor.from_pretrained(path)


def test_generate_and_post_process_give_the_pipelines_comments(bundled, comment, examples):
    (model, processor), options = bundled, {"name": "Acme", "every_close": True, "since": "2024-01-01"}
    inputs = processor(prices=examples / "prices" / "acme.csv", return_tensors="pt", **options)
    written = processor.post_process(model.generate(**inputs), inputs)
    assert {claim["verdict"] for item in written for claim in item["claims"]} == {"true"}
    # The pipeline searches again where the first candidate misses the news.
    assert (
        np.mean([a == b for a, b in zip(written, comment(examples / "prices" / "acme.csv", **options), strict=True)])
        > 0.95
    )


def posted(processor, templates, **options):
    inputs = processor(prices=closes([101, 100, 101, 102, 103, 104.5]), name="Acme", return_tensors="pt")
    rows = [torch.tensor(ids) for ids in processor.features.vocabulary.encode(templates)]
    (written,) = processor.post_process(torch.nn.utils.rnn.pad_sequence(rows, batch_first=True), inputs, **options)
    return written["text"], written["origin"]


def test_the_true_candidate_with_the_most_news_is_kept(bundled):
    candidates = ["<name> falls for <streak:nth> day", "<name> rises", "<name> gains for <streak:nth> day"]
    assert posted(bundled[1], candidates) == ("Acme gains for 4th day", "model")


def test_with_no_true_candidate_a_rule_writes_the_sentence(bundled):
    assert posted(bundled[1], ["<name> falls on news"]) == ("Acme rises 1.5 pct in 4th straight gain", "rule")
    assert posted(bundled[1], ["<name> falls on news"], unchecked=True) == ("Acme falls on news", "model")


def test_the_facts_mask_what_cannot_be_true(bundled):
    processor = bundled[1]
    allowed = processor(prices=closes([100, 100.3]))["allowed_tokens"][0]
    phrases = [" rises", " edges up", " falls", " jumps", " hits record", " as <currency> weakens"]
    assert allowed[processor.tokenizer.convert_tokens_to_ids(phrases)].tolist() == [
        True,
        True,
        False,
        False,
        False,
        False,
    ]


def test_the_published_forms_use_the_training_splits_statistics(published_model, examples):
    processor, prices = AutoProcessor.from_pretrained(published_model), examples / "comments" / "prices"
    close = pd.read_csv(prices / "KITE.daily.csv", index_col="date")["close"]
    mean, deviation, least, greatest = processor.settings["statistics"]["KITE"]["long"]
    levels, moves = processor(prices, symbol="KITE", at=close.index[-1])["long_window"][0, 0]
    assert levels == pytest.approx((close[-8:-1].to_numpy() - mean) / deviation, abs=1e-5)
    assert moves == pytest.approx(2 * (close.diff()[-8:-1].to_numpy() - least) / (greatest - least) - 1, abs=1e-5)
    training = close[18 : 25 + (len(close) - 25) * 8 // 10 - 1]
    assert (least, greatest) == pytest.approx((training.diff().min(), training.diff().max()))


def test_no_input_at_a_time_changes_when_later_prices_do(published_model, examples, tmp_path):
    processor, prices = AutoProcessor.from_pretrained(published_model), examples / "comments" / "prices"
    known = {
        "KITE.daily.csv": "2024-03-05",
        "HARBOR.daily.csv": "2024-03-04",
        "USDJPY.intraday.csv": "2024-03-05T06:00Z",
    }
    for name, last in known.items():
        frame = pd.read_csv(prices / name, index_col=0)
        frame[frame.index > last] *= 1.05
        frame.to_csv(tmp_path / name)
    options = {"symbol": "KITE", "symbols": prices / "symbols.csv"}
    before, after = (processor(folder, at=["2024-03-05", "2024-03-06"], **options) for folder in (prices, tmp_path))
    assert all((before[name][0] == after[name][0]).all() for name in before)
    assert (before["short_window"][1] != after["short_window"][1]).any((1, 2)).all()
