import json
import re
import shlex
from pathlib import Path

import pytest
from huggingface_hub import ModelCard
from safetensors.numpy import load_file

import market_nlg
from market_nlg.checkpoints import bundled_names
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.training.cards import model_card

CARDS = Path(__file__).parents[2] / "model_cards"


def block(card, language):
    return re.search(rf"```{language}\n(.*?)```", card.text, re.DOTALL)[1]


def run_example(card):
    scope = {}
    exec(block(card, "python"), scope)
    assert {claim["verdict"] for claim in scope["result"]["claims"]} == {"true"}
    return scope["result"]


def test_there_is_a_card_for_each_bundled_model_and_no_other():
    assert sorted(file.stem for file in CARDS.glob("*.md")) == list(bundled_names())


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_models_card_is_current_and_its_example_runs(name):
    card = ModelCard.load(CARDS / f"{name}.md")
    assert str(card) == str(model_card(Path(market_nlg.checkpoint(name)), name)), "run model_cards/build.py"
    assert card.data.language == name[-2:]
    held_out = Checkpoint(Path(market_nlg.checkpoint(name))).run()["corpus"]["rows"].keys() - {"train"}
    assert {result.dataset_split for result in card.data.eval_results} == held_out >= {"test"}
    assert "No licence is stated" in card.text
    assert ("not investment advice" in card.text) == name.startswith("stock-qa")
    assert ("model-written" in card.text.lower()) == (name != "market-comment-en")
    assert run_example(card)["origin"] == "model"


def test_a_trained_model_has_a_card_whose_example_runs(published_model, monkeypatch):
    card, run = ModelCard.load(published_model / "README.md"), (published_model / "training.json").read_text()
    assert card.data.eval_results[0].metric_value == round(json.loads(run)["validation"]["loss"], 3)
    monkeypatch.chdir(published_model.parent)
    run_example(card)


def test_a_cards_command_rebuilds_the_model(cli, examples, tmp_path, monkeypatch):
    options = ["--recipe", "aoki2018-multi", "--source-attention", "--words", "--seed", 3, "--max-steps", 2]
    assert cli("train", "comment", examples / "comments", "--output", tmp_path / "first" / "model", *options)[0] == 0
    monkeypatch.chdir(tmp_path)
    Path("comments").symlink_to(examples / "comments")
    assert cli(*shlex.split(block(ModelCard.load("first/model/README.md"), "sh"))[1:])[0] == 0
    first, second = (load_file(f"{folder}/model.safetensors") for folder in ("first/model", "model"))
    assert first.keys() == second.keys()
    assert all((first[name] == second[name]).all() for name in first)


def test_training_keeps_a_users_readme_and_drops_a_replaced_models_index(cli, few_questions, tmp_path):
    (tmp_path / "README.md").write_text("My notes")
    assert cli("train", "qa", few_questions, "--output", tmp_path, "--recipe", "tu2018-retrieval")[0] == 0
    assert (tmp_path / "README.md").read_text() == "My notes"
    assert "holds the training answers" in model_card(tmp_path, "model").text
    assert cli("train", "qa", few_questions, "--output", tmp_path, "--max-steps", 1, "--overwrite")[0] == 0
    assert not (tmp_path / "retrieval.safetensors").exists()
    assert (tmp_path / "README.md").read_text() == "My notes"
