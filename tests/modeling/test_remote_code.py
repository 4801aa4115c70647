"""Each way of loading, in a fresh process outside the checkout, gives the outputs from before saving."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import torch
from checkpoints.make import REQUESTS
from safetensors.torch import save_file

import market_nlg

MODELS = {"market-comment": "market-comment-en", "stock-qa": "stock-qa-en"}

LOAD = """
import json
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM, AutoProcessor, AutoTokenizer, pipeline

def tokens(auto_class, folder, task):
    model = auto_class.from_pretrained(folder, **options)
    model.save_pretrained(f"again-{task}")
    return model.generate(**load_file(f"{task}.safetensors"), num_beams=2).tolist()

found = {}
for task, request in json.load(open("requests.json")).items():
    own = found[task] = {}
    try:
        own[first] = {
            "text": lambda: pipeline(task, model=task, **options)(**request)["text"],
            "processor": lambda: type(AutoProcessor.from_pretrained(task, **options)).__name__,
        }[first]()
    except ImportError as error:
        own["error"] = str(error)
    own["config"] = type(AutoConfig.from_pretrained(task, **options)).__name__
    own["ids"] = AutoTokenizer.from_pretrained(task, **options)("up 1.5 pct")["input_ids"]
    own["tokens"] = tokens(AutoModel, task, task)
    assert tokens(AutoModelForSeq2SeqLM, f"again-{task}", task) == own["tokens"]
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A folder of saved models and their inputs, and what the models gave before they were saved."""
    folder, expected = tmp_path_factory.mktemp("saved"), {}
    requests = {task: REQUESTS[task.replace("-", "_")] for task in MODELS}
    (folder / "requests.json").write_text(json.dumps(requests))
    for task, name in MODELS.items():
        write = market_nlg.pipeline(task, name)
        with torch.no_grad():
            write.model.lm_head.bias += torch.randn_like(write.model.lm_head.bias)  # no longer the bundled weights
        inputs = dict(write.processor(**requests[task], return_tensors="pt"))
        save_file(inputs, folder / f"{task}.safetensors")
        expected[task] = {
            "text": write(**requests[task])["text"],
            "processor": type(write.processor).__name__,
            "config": type(write.model.config).__name__,
            "ids": write.processor.tokenizer("up 1.5 pct")["input_ids"],
            "tokens": write.model.generate(**inputs, num_beams=2).tolist(),
        }
        write.save_pretrained(folder / task)
    return folder, expected


@pytest.fixture
def load(saved, python, tmp_path):
    shutil.copytree(saved[0], tmp_path, dirs_exist_ok=True)

    def run(before, first, **options):
        found = json.loads(python("-c", f"{before}\nfirst, options = {first!r}, {options}\n{LOAD}"))
        assert found.keys() == MODELS.keys()
        for task, own in found.items():
            assert own == {name: saved[1][task].get(name, own[name]) for name in own}
        return list(found.values())

    return run


@pytest.mark.parametrize("imports", ["market_nlg, transformers", "transformers, market_nlg"])
def test_importing_the_package_is_enough_in_either_order(load, imports):
    assert all("text" in own for own in load(f"import {imports}", "text"))


@pytest.mark.parametrize("first", ["text", "processor"])
def test_remote_code_finds_the_installed_package(load, first):
    assert all(first in own for own in load("", first, trust_remote_code=True))


def test_without_the_package_the_model_loads_and_saves_and_the_processor_says_what_to_install(load):
    found = load("import sys; sys.modules['market_nlg'] = None", "processor", trust_remote_code=True)
    assert all("install market-nlg" in own["error"] for own in found)


def test_the_repository_holds_no_copy_of_the_remote_code(saved):
    root = Path(__file__).parents[2]
    if not (root / ".git").exists():
        pytest.skip("this is no git checkout")
    tracked = subprocess.run(["git", "ls-files"], cwd=root, capture_output=True, text=True, check=True).stdout
    written = {file.name for file in saved[0].glob("*/*.py")}
    assert written
    assert written.isdisjoint(Path(file).name for file in tracked.splitlines())
