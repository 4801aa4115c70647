"""A torch model behind the search's interface."""

import os
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from market_nlg.inference.search import Arrays
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.modeling.output_layer import is_large

_IMPORTING_PROCESS = os.getpid()


class TorchNetwork:
    """Runs the model's weights as they are at each call, so it follows fine-tuning.

    The memory and the state stay tensors on the model's device, since a search only picks rows of them.
    """

    threads = 1

    def __init__(self, model: EncoderDecoder) -> None:
        self.model, self._is_small = model, not is_large(model.lm_head.weight)

    def encode(self, inputs: Arrays) -> dict[str, Any]:
        if os.getpid() != _IMPORTING_PROCESS:
            # A forked worker, such as `Dataset.map`'s, lacks its parent's OpenMP threads, and crashes if it uses them.
            torch.set_num_threads(1)
        device, dtype = self.model.device, self.model.dtype
        tensors = {
            name: torch.from_numpy(array).to(device, dtype if array.dtype.kind == "f" else None)
            for name, array in inputs.items()
        }
        return self._infer(self.model.encoder, **tensors)

    def step(self, tokens: np.ndarray, state: Any, memory: Any) -> tuple[np.ndarray, Any]:
        last = torch.from_numpy(tokens[:, None]).to(state.device)
        logits, state, _ = self._infer(self.model.advance, memory, last, state)
        return logits.to("cpu", torch.float32).numpy()[:, 0], state

    def _infer(self, work: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        """With no dropout and no gradients. Afterwards each layer's mode and torch's threads are as they were.

        A small model runs on one thread: it gains nothing from more, and on a busy machine they wait for each other.
        """
        model, threads = self.model, torch.get_num_threads()
        in_training = [layer for layer in model.modules() if layer.training] if model.training else []
        for layer in in_training:
            layer.training = False
        if self._is_small:
            torch.set_num_threads(1)
        try:
            with torch.inference_mode():
                return work(*arguments, **named)
        finally:
            if self._is_small:
                torch.set_num_threads(threads)
            for layer in in_training:
                layer.training = True
