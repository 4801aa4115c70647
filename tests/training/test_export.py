"""A new export of each kind of model gives what torch gives, at sizes other than those it was traced with."""

import shutil
from pathlib import Path

import pytest
from checkpoints.make import REQUESTS
from transformers import AutoModel, AutoProcessor

import market_nlg
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import greedy
from market_nlg.training.export import export

SAVED = Path(__file__).parents[1] / "checkpoints" / "format1"
QUESTIONS = ["Up?", "I bought at 180.25 and sold half at 191. Should I hold the rest, or is it too late?", "Support?"]


@pytest.mark.parametrize("name", ["comment-grounded", "qa-guided"])
def test_an_export_writes_the_tokens_of_generate_and_holds_no_weight_or_path(name, tmp_path, recwarn):
    folder = Path(shutil.copytree(SAVED / name, tmp_path / name, ignore=shutil.ignore_patterns("*.onnx")))
    export(folder)
    assert not [str(warning.message) for warning in recwarn if warning.category is not DeprecationWarning]
    model = AutoModel.from_pretrained(folder)
    several = {"question": QUESTIONS} if "qa" in name else {"every_close": True, "since": "2024-02-20"}
    inputs = AutoProcessor.from_pretrained(folder)(**REQUESTS[model.config.model_type] | several)

    exported = greedy(Checkpoint(folder).network(), dict(inputs), 20).tolist()
    assert exported == model.generate(**inputs.convert_to_tensors("pt"), max_new_tokens=20)[:, 1:].tolist()
    graphs = b"".join(file.read_bytes() for file in folder.glob("*.onnx"))
    assert model.lm_head.bias.detach().numpy().tobytes() not in graphs
    assert str(Path(market_nlg.__file__).parent).encode() not in graphs
