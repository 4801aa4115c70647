import json

import numpy as np
import pandas as pd
import pytest
from safetensors.numpy import load_file
from transformers import Seq2SeqTrainer

import market_nlg
from market_nlg.features.comment_examples import HeadlineReader
from market_nlg.training.comments import train_comments


def test_multi_learns_a_text_that_depends_on_a_second_source_and_base_cannot(tmp_path):
    chance, dates = np.random.default_rng(0), pd.bdate_range("2020-01-01", periods=1000)
    (tmp_path / "prices").mkdir()
    (tmp_path / "prices" / "symbols.csv").write_text("symbol,kind,calendar\nOWN,index,24/5\nOTHER,index,24/5\n")
    steps = {symbol: chance.choice([-1, 1], len(dates)) for symbol in ("OWN", "OTHER")}
    for symbol, step in steps.items():
        pd.DataFrame({"date": dates, "close": 1000 + np.cumsum(step)}).to_csv(
            tmp_path / "prices" / f"{symbol}.csv", index=False
        )
    rows = pd.DataFrame({"time": dates, "symbol": "OWN", "text": np.where(steps["OTHER"] > 0, "sun", "rain")})[10:]
    rows.to_csv(tmp_path / "comments.csv", index=False)

    def accuracy(recipe):
        train_comments(tmp_path, tmp_path / recipe, recipe=recipe, max_steps=120)
        write = market_nlg.pipeline("market-comment", tmp_path / recipe)
        written = write(tmp_path / "prices", symbol="OWN", at=list(rows["time"][-90:]), unchecked=True)
        return np.mean([item["text"] == text for item, text in zip(written, rows["text"][-90:], strict=True)])

    assert accuracy("aoki2018-multi") >= 0.95
    assert accuracy("aoki2018-base") <= 0.7


def weights(folder):
    return np.concatenate([array.ravel() for _, array in sorted(load_file(folder / "model.safetensors").items())])


def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(examples, tmp_path, monkeypatch):
    def train(name, **options):
        return train_comments(examples / "comments", tmp_path / name, **{"max_steps": 24} | options)

    train("whole")
    train("other seed", seed=1)
    step = Seq2SeqTrainer.training_step

    def failing(trainer, *arguments):
        if trainer.state.global_step == 19:
            raise OSError("No space left on device")
        return step(trainer, *arguments)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Seq2SeqTrainer, "training_step", failing)
        train("broken")
    assert not (tmp_path / "broken" / "config.json").exists()
    half_written = tmp_path / "broken" / "unfinished" / "checkpoint-99"
    half_written.mkdir()
    (half_written / "trainer_state.json").write_text('{"global_st')

    with pytest.raises(market_nlg.InputError, match="unfinished run with other settings"):
        train("broken", seed=1)
    steps = []
    monkeypatch.setattr(Seq2SeqTrainer, "training_step", lambda *arguments: steps.append(1) or step(*arguments))
    train("broken")
    assert 0 < len(steps) < 24
    assert (weights(tmp_path / "broken") == weights(tmp_path / "whole")).all()
    assert (weights(tmp_path / "other seed") != weights(tmp_path / "whole")).any()


def test_a_finished_model_is_not_overwritten_unasked(published_model, examples, cli):
    before = weights(published_model)
    status, _, notes = cli("train", "comment", examples / "comments", "--output", published_model)
    assert (status, "--overwrite" in notes) == (2, True)
    assert (weights(published_model) == before).all()


def test_a_finished_model_records_its_run_and_holds_no_pickle(published_model):
    run = json.loads((published_model / "training.json").read_text())
    assert (run["recipe"], run["seed"], run["corpus"]["name"]) == ("aoki2018-multi", 0, "comments")
    assert {file.suffix for file in published_model.iterdir()} <= {".json", ".md", ".onnx", ".py", ".safetensors"}


def test_fine_tuning_checks_each_headline_once(examples, monkeypatch):
    folder, checked = market_nlg.checkpoint("market-comment-en"), []
    model = market_nlg.MarketCommentModel.from_pretrained(folder)
    processor = market_nlg.MarketCommentProcessor.from_pretrained(folder)
    train = market_nlg.load_comments(examples / "comments")["train"].select(range(60))
    check = HeadlineReader.check
    monkeypatch.setattr(HeadlineReader, "check", lambda *given: checked.append(given[1].text) or check(*given))
    processor.extend(model, train)
    processor.prepare(train)
    assert checked == list(train["text"])


def test_a_corpus_that_is_nearly_all_cut_is_refused_with_its_unknown_phrases(examples):
    rows = market_nlg.load_comments(examples / "comments")["train"].to_list()[:60]
    rows = rows[:3] + [row | {"text": "Kite 50 goes bananas"} for row in rows[3:]]
    processor = market_nlg.MarketCommentProcessor.from_pretrained(market_nlg.checkpoint("market-comment-en"))
    with pytest.raises(market_nlg.InputError, match=r"too few headlines.*bananas"):
        processor.prepare(rows)
