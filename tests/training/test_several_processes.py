"""Two processes on loopback train what one does."""

import json
import os
import runpy
import socket
import sys
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file

import market_nlg


def weights(folder):
    return np.concatenate([array.ravel() for _, array in sorted(load_file(folder / "model.safetensors").items())])


@pytest.fixture
def launch(python):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    launchers = {
        "torchrun": f"torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port}",
        # On a CPU too, `--multi_gpu` is what starts several processes without MPI.
        "accelerate": "accelerate.commands.launch --multi_gpu --num_processes 2 "
        f"--main_process_ip 127.0.0.1 --main_process_port {port}",
    }
    loopback = {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo", "OMP_NUM_THREADS": "1"}
    return lambda name, *command: python("-m", *launchers[name].split(), *command, env=os.environ | loopback)


def test_train_under_torchrun_takes_the_step_that_one_process_does(launch, cli, examples, tmp_path):
    command = ["train", "comment", examples / "comments", "--recipe", "aoki2018-base", "--max-steps", 1, "--output"]
    assert cli(*command, tmp_path / "one")[0] == 0
    launch("torchrun", "-m", "market_nlg", *command, tmp_path / "two")
    assert json.loads((tmp_path / "two" / "training.json").read_text())["processes"] == 2
    # Adam's first step moves a weight by the learning rate, in its gradient's direction. Rounding can turn only a
    # gradient of nearly nothing, whereas another batch would turn many.
    turned = np.abs(weights(tmp_path / "two") - weights(tmp_path / "one")) > 1e-3
    assert turned.mean() < 0.01
    assert {file.name for file in (tmp_path / "two").iterdir()} == {file.name for file in (tmp_path / "one").iterdir()}


STOCK = """
import sys
from transformers import AutoModel, AutoProcessor, Seq2SeqTrainer, Seq2SeqTrainingArguments
import market_nlg

comments, questions, output, size = sys.argv[1:]
for name, corpus, config in (
    ("market-comment-en", market_nlg.load_comments(comments), {"dropout": 0}),
    ("stock-qa-en", market_nlg.load_stock_qa(questions), {"dropout": 0, "word_dropout": 0}),
):
    start = market_nlg.checkpoint(name)
    model, processor = AutoModel.from_pretrained(start, **config), AutoProcessor.from_pretrained(start)
    train, test = processor.prepare(corpus["train"]), processor.prepare(corpus["test"])
    arguments = Seq2SeqTrainingArguments(
        f"{output}/{name}", per_device_train_batch_size=int(size), per_device_eval_batch_size=13, max_steps=5,
        optim="sgd", learning_rate=0.3, predict_with_generate=True, use_cpu=True,
    )
    metrics = market_nlg.compute_metrics(processor, test)
    trainer = Seq2SeqTrainer(model, arguments, processor.collate, train, test, processor, compute_metrics=metrics)
    trainer.train()
    trainer.save_model()
    trainer.save_metrics("eval", trainer.evaluate() | {"processes": arguments.world_size})
"""


def test_the_stock_trainer_under_accelerate_gives_the_weights_and_scores_of_one_process(
    launch, examples, few_questions, tmp_path, monkeypatch
):
    (script := tmp_path / "train.py").write_text(STOCK)
    command = [str(script), str(examples / "comments"), str(few_questions)]
    launch("accelerate", *command, tmp_path / "two", 8)
    monkeypatch.setattr(sys, "argv", [*command, str(tmp_path / "one"), "16"])
    runpy.run_path(str(script))
    for name in ("market-comment-en", "stock-qa-en"):
        folders = tmp_path / "one" / name, tmp_path / "two" / name
        one, two = (json.loads((folder / "eval_results.json").read_text()) for folder in folders)
        assert (one["processes"], two["processes"]) == (1, 2)
        assert two["eval_bleu"] == one["eval_bleu"] > 0
        start, alone, shared = map(weights, (Path(market_nlg.checkpoint(name)), *folders))
        assert np.linalg.norm(shared - alone) < 1e-3 * np.linalg.norm(alone - start)
