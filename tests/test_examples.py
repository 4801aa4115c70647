"""The scripts of `examples/`. `fine_tune.py` is run by the tests of fine-tuning."""

import re
import runpy

from figure_oracle import false_figures
from prices import closes

import market_nlg


def test_use_from_your_project(example, examples):
    output = example("use_from_your_project", examples / "prices" / "acme.csv")
    assert set(re.findall(r"^  (\w+):", output, re.MULTILINE)) == {"true"}
    assert output.startswith("Acme ")
    assert "180" in output
    assert "not investment advice" in output


def test_the_guard_keeps_a_true_draft_corrects_a_false_one_and_replaces_an_unproven_one(examples):
    script = runpy.run_path(str(examples / "guard_language_model.py"))
    prices = market_nlg.open_prices(closes([100, 102]), name="Acme")

    def chat(messages, **_):
        return [{"generated_text": [*messages, {"role": "assistant", "content": messages[0]["content"]}]}]

    assert "Close: 102.0\nPrevious close: 100.0\nChange: +2.00%" in script["draft"](chat, prices)
    drafts = ["Acme is up 2%.", "Acme is up 9%.", "Acme rose 9% during the pandemic."]
    kept, corrected, replaced = guarded = [script["guard"](text, prices) for text in drafts]
    assert kept == corrected == drafts[0]
    assert replaced == market_nlg.comment(prices)["text"]
    bar = dict.fromkeys(("open", "high", "low", "close"), 102)
    assert [false_figures(text, 100, bar) for text in drafts + guarded] == [[], ["9%"], ["9%"], [], [], []]


def test_new_encoder_is_trained_saved_and_reloaded(example, examples, tmp_path):
    encoder, origin, text = example("new_encoder", examples / "comments", tmp_path).splitlines()[-1].split("\t")
    assert (encoder, origin, text[:7]) == ("RecurrentEncoder", "model", "Kite 50")
    assert not list(tmp_path.glob("market_nlg_modeling*"))  # that code would build the usual encoder


def test_push(example, examples, hub):
    assert example("push", examples / "comments", "me/example").startswith("Kite 50 ")
    assert hub.repositories["models/me/example"].private
    assert hub.repositories["datasets/me/example"].private


def test_reproduce_the_first_paper(example, examples, tmp_path):
    output = example("reproduce_aoki2018", examples / "comments", tmp_path, "--max-steps", 2)
    assert len(re.findall(r"^bleu +\d", output, re.MULTILINE)) == len(list(tmp_path.glob("*/config.json"))) == 2


def test_reproduce_the_second_paper(example, tmp_path):
    corpus = market_nlg.generate_stock_qa(tmp_path / "questions", pairs=30, simulated=1)
    output = example("reproduce_tu2018", corpus, tmp_path, "--max-steps", 1)
    assert len(re.findall(r"^bleu2 +\d", output, re.MULTILINE)) == len(list(tmp_path.glob("*/config.json"))) == 5
