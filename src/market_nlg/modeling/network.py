"""A torch model behind the search's numpy interface."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch

from market_nlg.inference.search import Arrays
from market_nlg.modeling.encoder_decoder import EncoderDecoder


@contextmanager
def _inference(model: EncoderDecoder) -> Iterator[None]:
    """No dropout, no gradients and one thread, and afterwards all is as it was.

    These matrices gain little from more threads, and on a busy machine threads wait long for each other.
    """
    threads = torch.get_num_threads()
    in_training = [layer for layer in model.modules() if layer.training] if model.training else []
    torch.set_num_threads(1)
    for layer in in_training:
        layer.training = False
    try:
        with torch.inference_mode():
            yield
    finally:
        torch.set_num_threads(threads)
        for layer in in_training:
            layer.training = True


class TorchNetwork:
    """Runs the model's weights as they are at each call, so it follows fine-tuning."""

    threads = 1

    def __init__(self, model: EncoderDecoder) -> None:
        self.model = model

    def encode(self, inputs: Arrays) -> Arrays:
        self._device, self._dtype = self.model.device, self.model.dtype
        with _inference(self.model):
            memory = self.model.encoder(**{name: self._tensor(array) for name, array in inputs.items()})
        return {name: _array(tensor) for name, tensor in memory.items()}

    def step(self, tokens: np.ndarray, state: np.ndarray, memory: Arrays) -> tuple[np.ndarray, np.ndarray]:
        tensors = {name: self._tensor(array) for name, array in memory.items()}
        with _inference(self.model):
            output = self.model.decode(tensors, self._tensor(tokens[:, None]), self._tensor(state))
        return _array(output["logits"])[:, 0], _array(output["cache"])

    def _tensor(self, array: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(array).to(self._device, self._dtype if array.dtype.kind == "f" else None)


def _array(tensor: torch.Tensor) -> np.ndarray:
    return (tensor.float() if tensor.is_floating_point() else tensor).cpu().numpy()
