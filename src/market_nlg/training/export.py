"""Exporting a model's encoder and decoder step as ONNX graphs that hold no weights."""

import io
import json
import warnings
from collections.abc import Callable
from os import PathLike
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from transformers import AutoModel

from market_nlg.inference.checkpoint import GRAPHS, Checkpoint, fingerprint
from market_nlg.inference.runtime import MEMORY
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.training.shortlist import use_shortlist


def export(folder: str | PathLike[str]) -> None:
    """Add the graphs to a saved model, so that the command line runs it without importing torch."""
    folder = Path(folder)
    model: EncoderDecoder = AutoModel.from_pretrained(folder, dtype=torch.float32)
    if not hasattr(model, "encoder"):  # a model that only retrieves has no layers
        return
    use_shortlist(model)
    with torch.no_grad(), torch.random.fork_rng(devices=[]):
        for parameter in model.parameters():
            parameter.uniform_(-0.1, 0.1)  # the exporter merges weights that happen to be equal
        inputs = model.example_inputs()
        memory = model.encoder(**inputs)
    read = {MEMORY + name: tensor for name, tensor in memory.items() if name != "state"}

    def encode(named: dict[str, Tensor]) -> tuple[Tensor, ...]:
        return tuple(model.encoder(**named).values())

    def step(named: dict[str, Tensor]) -> tuple[Tensor, ...]:
        output = model.decode(
            {name.removeprefix(MEMORY): named[name] for name in read}, named["tokens"][:, None], named["state"]
        )
        return output["logits"][:, 0], output["cache"]

    step_inputs = {"tokens": torch.ones(len(memory["state"]), dtype=torch.long), "state": memory["state"]} | read
    weights = {
        GRAPHS[0]: _write_graph(model, encode, inputs, [MEMORY + name for name in memory], folder / GRAPHS[0]),
        GRAPHS[1]: _write_graph(model, step, step_inputs, ["logits", "next_state"], folder / GRAPHS[1]),
    }
    config = Checkpoint(folder).config
    manifest = {"fingerprint": fingerprint(config), "dtype": config["dtype"], "weights": weights}
    (folder / "graphs.json").write_text(json.dumps(manifest, indent=2) + "\n")


class _Traced(nn.Module):
    def __init__(
        self, model: nn.Module, function: Callable[[dict[str, Tensor]], tuple[Tensor, ...]], names: list[str]
    ) -> None:
        super().__init__()
        self.model, self.function, self.names = model, function, names

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return self.function(dict(zip(self.names, tensors, strict=True)))


def _write_graph(
    model: nn.Module,
    function: Callable[[dict[str, Tensor]], tuple[Tensor, ...]],
    inputs: dict[str, Tensor],
    outputs: list[str],
    file: Path,
) -> list[str]:
    """Returns the names of the weights that the graph needs."""
    buffer = io.BytesIO()
    axes = {name: {0: "batch"} | ({1: f"{name}_length"} if tensor.ndim > 1 else {}) for name, tensor in inputs.items()}
    with warnings.catch_warnings(action="ignore"):
        # The tracing exporter takes a fraction of a second where the newer one takes many.
        torch.onnx.export(
            _Traced(model, function, list(inputs)).eval(),
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            do_constant_folding=False,
            dynamo=False,
        )
    graph = onnx.load_from_string(buffer.getvalue())
    for node in graph.graph.node:
        node.input[:] = [name.removeprefix("model.") for name in node.input]
    for weight in graph.graph.initializer:
        weight.name = weight.name.removeprefix("model.")
        onnx.external_data_helper.set_external_data(weight, "model.safetensors")
        weight.ClearField("raw_data")
    file.write_bytes(graph.SerializeToString())
    return [weight.name for weight in graph.graph.initializer]
