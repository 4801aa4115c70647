"""Greedy decoding alone, through the export and on torch, against the plain model with the same weights."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from plain import Plain
from timing import report, seconds

from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import greedy
from market_nlg.modeling.network import TorchNetwork
from market_nlg.training.export import export


def compare_decoding(model: Any, plain: Plain, examples: dict, scratch: Path, longest: int) -> float:
    """Leaves the model and its export in `scratch`. Returns the plain model's seconds for a batch of 100."""
    model.save_pretrained(scratch)
    export(scratch)
    networks = {"onnxruntime": Checkpoint(scratch).network(), "torch": TorchNetwork(model)}
    for size, count in ((1, 200), (100, len(examples["labels"]) // 100)):
        batches = [
            {name: tensor[start : start + size] for name, tensor in examples.items() if name != "labels"}
            for start in range(0, size * count, size)
        ]
        arrays = [{name: tensor.numpy() for name, tensor in batch.items()} for batch in batches]
        write = partial(_each, partial(plain.write, longest=longest), batches)
        baseline, expected = seconds(write) / count, write()
        for name, network in networks.items():
            write = partial(_each, partial(greedy, network, max_length=longest), arrays)
            note = f"{sum(map(list.__eq__, write(), expected))} of {len(expected)} texts equal"
            report(f"Decoding, batch {size}, {name}", seconds(write) / count, baseline, "plain", note)
        write = partial(_each, lambda batch: model.generate(**batch, max_new_tokens=longest), batches)
        report(f"Decoding, batch {size}, the stock generate", seconds(write) / count, baseline, "plain")
    return baseline


def _each(write: Callable, batches: list[dict]) -> list[list[int]]:
    return [row for batch in batches for row in write(batch).tolist()]
