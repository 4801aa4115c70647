"""A corpus as a data set: on the Hub, streamed, mapped and cached."""

import shutil
from pathlib import Path

import pytest
import torch
from datasets import Dataset, load_dataset, load_from_disk
from huggingface_hub import DatasetCard
from transformers import AutoProcessor

import market_nlg


@pytest.fixture
def folder(examples, tmp_path):
    return Path(shutil.copytree(examples / "comments", tmp_path / "corpus"))


@pytest.mark.parametrize("model", ["market-comment-en", "stock-qa-en"])
def test_a_pushed_corpus_holds_no_path_and_trains_without_its_folder(model, hub, examples, few_questions, tmp_path):
    source, load = (
        (few_questions, market_nlg.load_stock_qa)
        if "qa" in model
        else (examples / "comments", market_nlg.load_comments)
    )
    folder, name = Path(shutil.copytree(source, tmp_path / "corpus")), f"me/{model}"
    (folder / "prices" / "notes.txt").write_text("secret")
    corpus, processor = load(folder), AutoProcessor.from_pretrained(market_nlg.checkpoint(model))
    before = processor.prepare(corpus["train"]).tensors
    corpus.push_to_hub(name)
    shutil.rmtree(folder)

    repository, back = hub.repositories[f"datasets/{name}"], load_dataset(name)
    assert repository.private
    assert b"secret" not in repository.files.values()
    assert (back.num_rows, back["train"].column_names) == (corpus.num_rows, corpus["train"].column_names)
    assert str(tmp_path) not in str([back["train"].to_list(), repository.files])
    for rows in (back["train"], load_dataset(name, split="train", streaming=True)):
        after = processor.prepare(rows).tensors
        assert all(torch.equal(before[key], after[key]) for key in before)
    card = DatasetCard.load(name)
    assert (card.data.language, f"| test | {len(corpus['test'])} |" in card.text) == ("en", True)


def test_one_split_pushed_by_the_stock_method_holds_no_path_either(hub, folder):
    market_nlg.load_comments(folder)["test"].push_to_hub("me/split")
    rows = load_dataset("me/split", split="test").to_list()
    assert "/" not in rows[0]["prices"]
    assert market_nlg.prices_folder(rows[0]["prices"]) == folder / "prices"


def last_close(row):
    return {"close": market_nlg.facts(market_nlg.prices_folder(row["prices"]), symbol="HARBOR")["price"]}


def test_a_changed_file_changes_the_fingerprint_that_caches_go_by(folder):
    def mapped():
        return market_nlg.load_comments(folder)["test"].take(1).map(last_close)

    first, prices = mapped(), folder / "prices" / "HARBOR.daily.csv"
    assert mapped()._fingerprint == first._fingerprint
    close = round(first[0]["close"] + 1, 2)
    prices.write_text(prices.read_text().rpartition(",")[0] + f",{close}\n")
    with pytest.raises(market_nlg.InputError, match="have changed"):
        last_close(first[0])
    second = mapped()
    assert (second[0]["close"], second._fingerprint != first._fingerprint) == (close, True)

    texts = folder / "comments.csv"
    texts.write_text(texts.read_text().replace("Kite 50", "Kite"))
    assert "Kite 50" not in mapped()[0]["text"]
    assert mapped()._fingerprint != second._fingerprint


def test_rows_saved_to_disk_find_their_prices_in_another_process(folder, python, tmp_path):
    market_nlg.load_comments(folder).save_to_disk(tmp_path / "rows")
    reference = load_from_disk(tmp_path / "rows")["test"][0]["prices"]
    script = f"import market_nlg; print(market_nlg.prices_folder({reference!r}))"
    assert python("-c", script) == f"{folder / 'prices'}\n"


@pytest.mark.parametrize("task", ["market-comment", "stock-qa"])
def test_batches_in_two_processes_or_in_a_stream_give_what_one_call_does(task, examples, few_questions):
    write = market_nlg.pipeline(task)
    if task == "stock-qa":
        rows: Dataset = market_nlg.load_stock_qa(few_questions)["train"].select_columns("question")
        column, options = "question", {"prices": examples / "prices" / "acme.csv"}
    else:
        rows = market_nlg.load_comments(examples / "comments")["test"].rename_column("time", "at")
        column, options = "at", {"prices": market_nlg.prices_folder(rows[0]["prices"]), "symbol": "KITE"}

    def generate(batch):
        return {"written": [result["text"] for result in write(**options, **{column: batch[column]})]}

    expected = generate(rows[:])["written"]
    assert len(set(expected)) > 10
    assert rows.map(generate, batched=True, batch_size=8, num_proc=2)["written"][:] == expected
    assert [row["written"] for row in rows.to_iterable_dataset().map(generate, batched=True, batch_size=8)] == expected
