"""Checkpoints of every released format still load, and faulty ones are refused on every route."""

import json
import shutil
from pathlib import Path

import pytest
from checkpoints.make import REQUESTS, outputs
from safetensors.numpy import load_file, save_file
from transformers import AutoConfig, AutoModel, AutoProcessor

import market_nlg
from market_nlg.inference.checkpoint import Checkpoint

HERE = Path(__file__).parent
SAVED = sorted(config.parent for config in HERE.glob("format*/*/config.json"))


def command(folder):
    request = REQUESTS["stock_qa" if "qa-" in folder.name else "market_comment"]
    if "question" in request:
        return "ask", request["prices"], request["question"], "--model", folder
    return "comment", request["prices"], "--symbol", request["symbol"], "--at", request["at"], "--model", folder


def test_format_1_has_both_architectures():
    assert {Checkpoint(folder).config["model_type"] for folder in SAVED} == {"market_comment", "stock_qa"}


@pytest.mark.parametrize("folder", SAVED, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def test_a_committed_checkpoint_gives_its_recorded_outputs_on_torch_and_on_its_export(folder, cli):
    expected, found = json.loads((folder.parent / "expected.json").read_text())[folder.name], outputs(folder)
    assert found == expected | {"logits": pytest.approx(expected["logits"], abs=2e-3)}
    assert Checkpoint(folder).network()
    assert cli(*command(folder), "--unchecked")[:2] == (0, expected["text"] + "\n")
    assert {claim["verdict"] for claim in json.loads(cli(*command(folder), "--json")[1])["claims"]} == {"true"}


def edit(file, **changes):
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def with_weights(change):
    return lambda folder: save_file(change(load_file(folder / "model.safetensors")), folder / "model.safetensors")


def truncate(folder):
    (folder / "model.safetensors").write_bytes((folder / "model.safetensors").read_bytes()[:-100])


def from_another_model(name):
    others = {"comment-grounded": "comment-multi", "qa-grounded": "qa-guided"}
    return lambda folder: shutil.copy(HERE / "format1" / others[folder.name] / name, folder)


MODEL_FAULTS = {
    "upgrade market-nlg": lambda folder: edit(folder / "config.json", format_version=2),
    "damaged": truncate,
    "missing": with_weights(lambda weights: {name: weights[name] for name in weights if name != "lm_head.bias"}),
    "another shape": with_weights(lambda weights: weights | {"lm_head.bias": weights["lm_head.bias"][1:]}),
    "do not fit": lambda folder: edit(folder / "config.json", hidden_size=17),
}
OTHER_FAULTS = {
    "no weights": lambda folder: (folder / "model.safetensors").unlink(),
    "a size as text": lambda folder: edit(folder / "config.json", hidden_size="16"),
    "other weights": from_another_model("model.safetensors"),
    "another tokenizer": from_another_model("tokenizer.json"),
    "another processor": from_another_model("processor_config.json"),
}


@pytest.fixture(params=["comment-grounded", "qa-grounded"])
def copy(request, tmp_path):
    return Path(shutil.copytree(HERE / "format1" / request.param, tmp_path / request.param))


@pytest.mark.parametrize("message", MODEL_FAULTS)
def test_from_pretrained_never_fills_in_random_weights(copy, message):
    MODEL_FAULTS[message](copy)
    with pytest.raises(market_nlg.InputError, match=message):
        AutoModel.from_pretrained(copy)


def test_bfloat16_weights_saved_over_an_export_run_on_torch(copy, cli):
    AutoModel.from_pretrained(copy, dtype="bfloat16").save_pretrained(copy)
    assert Checkpoint(copy).network() is None
    assert cli(*command(copy))[0] == 0


def test_new_layers_can_be_asked_for(copy):
    assert AutoModel.from_pretrained(copy, hidden_size=17, ignore_mismatched_sizes=True).config.hidden_size == 17


def test_a_newer_config_or_processor_is_refused(copy):
    for auto_class, name in ((AutoProcessor, "processor_config.json"), (AutoConfig, "config.json")):
        edit(copy / name, format_version=2)
        with pytest.raises(market_nlg.InputError, match="format 2"):
            auto_class.from_pretrained(copy)


@pytest.mark.parametrize("fault", [*MODEL_FAULTS, *OTHER_FAULTS])
def test_a_faulty_checkpoint_gets_one_line_with_and_without_its_export(copy, cli, fault):
    (MODEL_FAULTS | OTHER_FAULTS)[fault](copy)
    for _ in ("onnxruntime", "torch"):
        status, output, notes = cli(*command(copy))
        assert (status, output, notes.count("\n")) == (2, "", 1)
        (copy / "graphs.json").unlink(missing_ok=True)
    with pytest.raises(market_nlg.InputError):
        market_nlg.pipeline("stock-qa" if "qa-" in copy.name else "market-comment", copy)


def test_a_fresh_command_on_torch_prints_no_progress_bar_and_no_load_report(tmp_path, python):
    folder = Path(shutil.copytree(HERE / "format1" / "comment-grounded", tmp_path / "whole"))
    (folder / "graphs.json").unlink()
    MODEL_FAULTS["missing"](faulty := Path(shutil.copytree(folder, tmp_path / "faulty")))
    commands = [list(map(str, command(model))) for model in (folder, faulty)]
    script = f"import os; os.dup2(1, 2); from market_nlg.cli import main; print([main(words) for words in {commands}])"
    comment, fault, statuses = python("-u", "-c", script).splitlines()
    assert (comment[:7], "1 are missing" in fault, statuses) == ("Kite 50", True, "[0, 2]")
