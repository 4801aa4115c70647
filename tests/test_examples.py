"""The scripts of `examples/`. `fine_tune.py` is run by the tests of fine-tuning."""

import re

import market_nlg


def test_use_from_your_project(example, examples):
    output = example("use_from_your_project", examples / "prices" / "acme.csv")
    assert set(re.findall(r"^  (\w+):", output, re.MULTILINE)) == {"true"}
    assert output.startswith("Acme ")
    assert "180" in output
    assert "not investment advice" in output


def test_check_language_model_replaces_a_false_draft_and_keeps_a_true_one(example, tmp_path):
    (prices := tmp_path / "acme.csv").write_text("date,close\n2024-06-27,100\n2024-06-28,102\n")
    assert example("check_language_model", prices, "Acme", "Acme is up 2%").endswith("\nAcme is up 2%\n")
    *_, fault, replacement = example("check_language_model", prices, "Acme", "Acme is up 9%").splitlines()
    assert fault.startswith("false: '9%'")
    assert "9" not in replacement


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
