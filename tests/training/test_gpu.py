"""Training, saving and generation on a GPU, where there is one."""

import json

import pytest
import torch
from checkpoints.make import REQUESTS

import market_nlg

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


@pytest.mark.parametrize(
    ("task", "options"),
    [
        ("comment", "--recipe grounded"),
        ("comment", "--recipe aoki2018-multi --source-attention"),
        ("comment", "--from market-comment-en"),
        ("qa", "--recipe grounded"),
        ("qa", "--recipe tu2018-retrieval-generation"),
        ("qa", "--from stock-qa-en"),
    ],
)
def test_a_model_trained_on_a_gpu_writes_the_same_there_as_on_a_cpu(
    task, options, cli, examples, few_questions, tmp_path
):
    corpus, name = (few_questions, "stock-qa") if task == "qa" else (examples / "comments", "market-comment")
    before = torch.cuda.memory_stats().get("allocation.all.allocated", 0)
    status, _, notes = cli("train", task, corpus, *options.split(), "--max-steps", 20, "--output", tmp_path / "trained")
    assert status == 0, notes
    assert torch.cuda.memory_stats()["allocation.all.allocated"] > before
    assert json.loads((tmp_path / "trained" / "training.json").read_text())["steps"] > 0

    request, on_gpu = REQUESTS[name.replace("-", "_")], market_nlg.pipeline(name, tmp_path / "trained", device="cuda")
    inputs = on_gpu.processor(**request, return_tensors="pt").to("cuda")
    tokens = on_gpu.model.generate(**inputs, num_beams=2, max_new_tokens=10)
    assert tokens.is_cuda
    assert "text" in on_gpu.processor.post_process(tokens, inputs)[0]
    written = on_gpu(**request)
    on_gpu.save_pretrained(tmp_path / "again")  # cuDNN has by now put an LSTM's weights in one storage

    on_cpu = market_nlg.pipeline(name, tmp_path / "again")
    with torch.no_grad():
        there = on_gpu.model(**inputs, decoder_input_ids=tokens).logits.cpu()
        here = on_cpu.model(**inputs.to("cpu"), decoder_input_ids=tokens.cpu()).logits
    assert torch.allclose(there, here, atol=0.05)  # a GPU may multiply in TF32
    assert on_cpu(**request) == written
