"""The export gives what torch gives, and is never stale."""

import json
import os
import shutil
from pathlib import Path

import pytest
import torch
from transformers import AutoModel, AutoProcessor

import market_nlg
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import greedy


def both_routes(folder, prices, **options):
    inputs = AutoProcessor.from_pretrained(folder)(prices, every_close=True, since="2024-03-01", **options)
    exported = greedy(Checkpoint(Path(folder)).network(), dict(inputs), 30).tolist()
    generated = AutoModel.from_pretrained(folder).generate(**inputs.convert_to_tensors("pt"), max_new_tokens=30)
    return exported, generated[:, 1:].tolist()


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copytree(market_nlg.checkpoint("market-comment-en"), tmp_path / "model"))


def test_the_export_gives_the_tokens_of_generate(examples, published_model):
    for folder in (market_nlg.checkpoint("market-comment-en"), published_model):
        exported, generated = both_routes(folder, examples / "comments" / "prices", symbol="KITE")
        assert exported == generated


def test_new_weights_saved_over_an_export_are_what_runs(copy, examples):
    before, _ = both_routes(copy, examples / "prices" / "acme.csv")
    model = AutoModel.from_pretrained(copy)
    with torch.no_grad():
        model.lm_head.bias += 2 * torch.randn(model.config.vocab_size, generator=torch.Generator().manual_seed(0))
    model.save_pretrained(copy)
    exported, generated = both_routes(copy, examples / "prices" / "acme.csv")
    assert exported == generated != before


def test_a_model_with_no_export_of_its_config_runs_on_torch(copy, cli, examples):
    expected = cli("comment", examples / "prices" / "acme.csv", "--json")[1]
    config = json.loads((copy / "config.json").read_text())
    (copy / "config.json").write_text(json.dumps(config | {"dropout": 0.5}))
    assert Checkpoint(copy).network() is None
    assert cli("comment", examples / "prices" / "acme.csv", "--json", "--model", copy)[1] == expected


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json", "processor_config.json", "step.onnx"])
def test_a_truncated_file_is_refused_in_one_line(copy, cli, examples, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:2000])
    status, output, notes = cli("comment", examples / "prices" / "acme.csv", "--model", copy)
    assert (status, output, notes.count("\n")) == (2, "", 1)


def test_comments_answers_and_checks_leave_a_fresh_home_empty(python, examples, tmp_path):
    (home := tmp_path / "home").mkdir()
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "XDG_", "ORT_"))}
    script = (
        "import sys, market_nlg; prices = sys.argv[1]; market_nlg.ask(prices, 'Where is support?');"
        "market_nlg.check(market_nlg.comment(prices)['text'], prices); print('onnxruntime' in sys.modules)"
    )
    assert python("-c", script, examples / "prices" / "acme.csv", env=kept | {"HOME": str(home)}) == "True\n"
    assert not list(home.iterdir())
