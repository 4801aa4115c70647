"""A model on onnxruntime. The graphs hold no weights, so they run whatever `model.safetensors` holds now."""

import json
import os
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from market_nlg.errors import InputError
from market_nlg.inference.checkpoint import GRAPHS, MANIFEST, WEIGHTS
from market_nlg.inference.search import Arrays

# Onnxruntime reads this as it loads. Without it, it writes a device id and queues events under the user's cache.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

MEMORY = "memory."
"""Starts the graphs' names for the encoder's outputs, to tell them from its inputs."""


class OnnxNetwork:
    threads = min(os.cpu_count() or 1, 4)  # more would queue for the interpreter

    def __init__(self, encoder: onnxruntime.InferenceSession, decoder: onnxruntime.InferenceSession) -> None:
        self._encoder, self._decoder = encoder, decoder
        self._inputs = [node.name for node in encoder.get_inputs()]
        self._memory = [node.name.removeprefix(MEMORY) for node in encoder.get_outputs()]
        self._read = [node.name.removeprefix(MEMORY) for node in decoder.get_inputs() if node.name.startswith(MEMORY)]

    def encode(self, inputs: Arrays) -> Arrays:
        return dict(
            zip(self._memory, self._encoder.run(None, {name: inputs[name] for name in self._inputs}), strict=True)
        )

    def step(self, tokens: np.ndarray, state: np.ndarray, memory: Arrays) -> tuple[np.ndarray, np.ndarray]:
        feed = {"tokens": tokens, "state": state} | {MEMORY + name: memory[name] for name in self._read}
        logits, state = self._decoder.run(("logits", "next_state"), feed)
        return logits, state


def load_network(folder: Path, fingerprint: str) -> OnnxNetwork | None:
    """None where the graphs are absent or were exported for another config, or the weights are not float32."""
    graphs, manifest_file, weights_file = [folder / name for name in GRAPHS], folder / MANIFEST, folder / WEIGHTS
    if not all(file.is_file() for file in (*graphs, manifest_file, weights_file)):
        return None
    try:
        manifest = json.loads(manifest_file.read_bytes())
        if manifest["fingerprint"] != fingerprint or manifest["dtype"] != "float32":
            return None
        weights = load_file(weights_file)
        sessions = []
        for graph in graphs:
            names = manifest["weights"][graph.name]
            values = [
                onnxruntime.OrtValue.ortvalue_from_numpy(weights[name].astype(np.float32, copy=False)) for name in names
            ]
            options = onnxruntime.SessionOptions()
            options.add_external_initializers(names, values)
            options.intra_op_num_threads = 1  # the search shares out rows instead
            options.log_severity_level = 4
            sessions.append(onnxruntime.InferenceSession(graph.read_bytes(), options, ["CPUExecutionProvider"]))
    except (SafetensorError, KeyError, ValueError, *_ONNX_ERRORS) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{folder}: the model's files are damaged or do not match: {cause}") from None
    return OnnxNetwork(*sessions)


_state = onnxruntime.capi.onnxruntime_pybind11_state
_ONNX_ERRORS = (_state.Fail, _state.InvalidArgument, _state.InvalidGraph, _state.InvalidProtobuf)
