"""Our pipelines take what stock ones do."""

import pytest
import torch
import transformers
from datasets import Dataset
from transformers.pipelines.pt_utils import KeyDataset

import market_nlg

DAYS = ["2024-03-01", "2024-03-04", "2024-03-05"]


@pytest.fixture(scope="module")
def prices(examples):
    return str(examples / "prices" / "acme.csv")


@pytest.fixture(scope="module")
def ask():
    return market_nlg.pipeline("stock-qa")


def test_a_pipeline_gives_what_the_public_call_does(comment, ask, prices):
    assert comment(prices, at=DAYS) == market_nlg.comment(prices, at=DAYS)
    questions = ["Where is support?", "支撑位在哪里？"]
    assert ask(prices, questions) == market_nlg.ask(prices, questions)


def test_a_generator_of_dicts_is_read_one_item_at_a_time(comment, prices):
    days = iter(DAYS)
    results = comment(({"prices": prices, "at": day} for day in days), name="Acme", num_workers=2, batch_size=8)
    assert next(results) == comment(prices, at=DAYS[0], name="Acme")
    assert list(days) == DAYS[1:]


def test_a_key_dataset_of_prices_or_of_questions(comment, ask, prices, examples):
    rows = market_nlg.load_comments(examples / "comments")["test"].take(2)
    results = comment(KeyDataset(rows, "prices"), symbol="KITE")
    assert len(results) == 2
    assert list(results) == [comment(examples / "comments" / "prices", symbol="KITE")] * 2
    questions = ["Where is support?", "Is it above its 20-day average?"]
    assert ask(prices, KeyDataset(Dataset.from_dict({"text": questions}), "text")) == ask(prices, questions)


def test_a_dicts_own_arguments_win_over_the_calls(ask, prices):
    items = [{"prices": prices, "question": "Where is resistance?"}, {"prices": prices}]
    answers = ask(items, question="Where is support?")
    assert [answer["question"] for answer in answers] == ["Where is resistance?", "Where is support?"]
    with pytest.raises(market_nlg.InputError, match="needs the key 'prices'"):
        ask({"question": "Where is support?"})


def test_sampling_varies_the_words_and_keeps_them_true(comment, prices):
    torch.manual_seed(0)
    samples = comment(prices, do_sample=True, temperature=2.0, num_return_sequences=6)
    assert len({sample["text"] for sample in samples}) > 1
    assert {claim["verdict"] for sample in samples for claim in sample["claims"]} == {"true"}


def test_generation_arguments_are_those_of_generate(comment, ask, prices):
    assert comment(prices, num_beams=1) == comment(prices)
    assert ask(prices, "Where is support?", generate_kwargs={"num_beams": 1}) == ask(prices, "Where is support?")
    short = market_nlg.pipeline("market-comment", max_new_tokens=1)
    short.model.train()
    assert len(short(prices, unchecked=True)["text"]) < len(comment(prices, unchecked=True)["text"])
    assert short.model.training


@pytest.mark.parametrize("device_map", ["auto", "cpu", {"": "cpu"}])
def test_a_device_map_is_taken_by_both_pipeline_functions(comment, prices, device_map):
    stock = transformers.pipeline("market-comment", market_nlg.checkpoint("market-comment-en"), device_map=device_map)
    assert market_nlg.pipeline("market-comment", device_map=device_map)(prices) == stock(prices) == comment(prices)


def test_an_unknown_argument_is_named_with_the_nearest_known_one(comment, prices):
    for call in (
        lambda: comment(prices, symbl="ACME"),
        lambda: comment({"prices": prices, "symbl": "ACME"}),
        lambda: market_nlg.pipeline("market-comment", symbl="ACME"),
    ):
        with pytest.raises(market_nlg.InputError, match="no argument 'symbl'; did you mean 'symbol'"):
            call()


def test_a_processor_decodes_labels_that_are_padded_with_minus_100(comment):
    ids = comment.tokenizer("stocks rise")["input_ids"]
    labels = torch.tensor([[*ids, -100, -100]])
    for padded in (labels, labels.numpy(), labels.tolist()):
        assert comment.processor.batch_decode(padded, skip_special_tokens=True) == ["stocks rise"]
