"""Exporting a model's encoder and decoder step as ONNX graphs that hold no weights."""

import json
import logging
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim
from transformers import AutoModel

from market_nlg.inference.checkpoint import GRAPHS, MANIFEST, WEIGHTS, Checkpoint, fingerprint
from market_nlg.inference.runtime import MEMORY
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.training.onnx_lstm import LSTM_TRANSLATION, use_onnx_lstms
from market_nlg.training.shortlist import SHORTLIST_TRANSLATION, use_shortlist

Computation = Callable[[dict[str, Tensor]], tuple[Tensor, ...]]

_OPSET = 18

_exported: dict[tuple[type, str], dict[str, onnx.ModelProto]] = {}
"""The graphs of each architecture that this process has exported. They take seconds, and depend on nothing else."""


def export(folder: str | PathLike[str]) -> None:
    """Add the graphs to a saved model, so that it runs without importing torch."""
    folder = Path(folder)
    model: EncoderDecoder = AutoModel.from_pretrained(folder, dtype=torch.float32)
    if not hasattr(model, "encoder"):  # A model that only retrieves has no layers.
        return
    config = Checkpoint(folder).config
    architecture = type(model), fingerprint(config)
    if architecture not in _exported:
        _exported[architecture] = _graphs(model)

    # The graphs count only once their manifest is there, so an export that is cut short leaves a model that runs.
    (folder / MANIFEST).unlink(missing_ok=True)
    weights = {}
    for name, graph in _exported[architecture].items():
        (folder / name).write_bytes(graph.SerializeToString())
        weights[name] = [weight.name for weight in graph.graph.initializer if weight.external_data]
    manifest = {"fingerprint": fingerprint(config), "dtype": config["dtype"], "weights": weights}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")


def _graphs(model: EncoderDecoder) -> dict[str, onnx.ModelProto]:
    """The encoder's and the step's, by the names of their files."""
    inputs = model.example_inputs()
    with torch.no_grad():
        memory = {name: tensor.contiguous() for name, tensor in model.encoder(**inputs).items()}
    read = {MEMORY + name: tensor for name, tensor in memory.items() if name != "state"}
    step_inputs = {"tokens": torch.ones(len(memory["state"]), dtype=torch.long), "state": memory["state"]} | read
    use_shortlist(model)
    use_onnx_lstms(model.encoder)

    def encode(named: dict[str, Tensor]) -> tuple[Tensor, ...]:
        return tuple(model.encoder(**named).values())

    def step(named: dict[str, Tensor]) -> tuple[Tensor, ...]:
        remembered = {name.removeprefix(MEMORY): named[name] for name in read}
        output = model.decode(remembered, named["tokens"][:, None], named["state"])
        return output["logits"][:, 0], output["cache"]

    encoder_file, step_file = GRAPHS
    return {
        encoder_file: _graph(model, encode, inputs, [MEMORY + name for name in memory]),
        step_file: _graph(model, step, step_inputs, ["logits", "next_state"]),
    }


class _Traced(nn.Module):
    """One computation on a model's weights, as the module that the exporter wants."""

    def __init__(self, model: nn.Module, computation: Computation, names: list[str]) -> None:
        super().__init__()
        self.model, self.computation, self.names = model, computation, names

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return self.computation(dict(zip(self.names, tensors, strict=True)))


def _graph(
    model: nn.Module, computation: Computation, inputs: dict[str, Tensor], outputs: list[str]
) -> onnx.ModelProto:
    traced = _Traced(model, computation, list(inputs)).eval().requires_grad_(False)
    shapes = {"tensors": tuple(_free_axes(name, tensor) for name, tensor in inputs.items())}
    with _without_notices():
        program = torch.export.export(traced, tuple(inputs.values()), dynamic_shapes=shapes, strict=False)
        converted = torch.onnx.export(
            program,
            input_names=list(inputs),
            output_names=outputs,
            opset_version=_OPSET,
            dynamo=True,
            custom_translation_table=LSTM_TRANSLATION | SHORTLIST_TRANSLATION,
            optimize=False,  # That comes below, once the weights are out of its reach.
            verbose=False,
        )
    assert converted is not None
    return _without_weights(converted, set(traced.state_dict()))


def _free_axes(name: str, tensor: Tensor) -> dict[int, Dim]:
    """The batch and a text's length must stay free. Any other second axis does unless the model fixes it."""
    if tensor.ndim == 1 or tensor.shape[1] == 1:
        return {0: Dim.DYNAMIC}
    return {0: Dim.DYNAMIC, 1: Dim.DYNAMIC if name.endswith("_ids") else Dim.AUTO}


def _without_weights(program: torch.onnx.ONNXProgram, names: set[str]) -> onnx.ModelProto:
    """The optimized graph, which names each weight as the weights file does and leaves its values there."""
    # While it is optimized the weights are inputs, so that no value of theirs is folded into a constant.
    weights: dict[str, Any] = {}
    for name in sorted(names & program.model.graph.initializers.keys()):
        value, own_name = program.model.graph.initializers.pop(name), name.removeprefix("model.")
        value.name, value.const_value = own_name, None
        if value.uses():
            program.model.graph.inputs.append(value)
            weights[own_name] = value
    program.optimize()

    model = program.model_proto
    graph = model.graph
    del graph.input[len(graph.input) - len(weights) :]
    for name, value in weights.items():
        weight = graph.initializer.add(name=name, data_type=value.dtype, dims=list(value.shape))
        weight.data_location = onnx.TensorProto.EXTERNAL
        weight.external_data.add(key="location", value=WEIGHTS)
    graph.ClearField("value_info")
    # The exporter's notes hold stack traces, with the paths of this machine.
    for part in (graph, *graph.node, *graph.initializer, *graph.input, *graph.output):
        part.ClearField("metadata_props")
    return model


@contextmanager
def _without_notices() -> Iterator[None]:
    """Hides what the exporter says at every call: that torchvision is absent, and a warning about its own code."""
    registry = logging.getLogger("torch.onnx._internal.exporter._registration")
    disabled, registry.disabled = registry.disabled, True
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", message=".*LeafSpec")
            yield
    finally:
        registry.disabled = disabled
