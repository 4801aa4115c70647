"""First drafts from the stock `generate`, for a caller who passes generation arguments."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from market_nlg.inference.search import Arrays
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.modeling.network import TorchNetwork


class GeneratingNetwork(TorchNetwork):
    """Its drafts are checked like any others, so sampling can change the wording and never the truth."""

    def __init__(self, model: EncoderDecoder, arguments: Mapping[str, Any], rank: int) -> None:
        """`rank` picks one of the `num_return_sequences` that each input gets."""
        super().__init__(model)
        self.arguments, self.rank = arguments, rank

    def generate(self, inputs: Arrays, max_length: int) -> np.ndarray:
        arguments = dict(self.arguments)
        if not arguments.keys() & {"max_length", "generation_config"}:
            arguments.setdefault("max_new_tokens", max_length)
        tensors = {name: torch.from_numpy(array).to(self.model.device) for name, array in inputs.items()}
        modes = {layer: layer.training for layer in self.model.modules()}
        try:
            output = self.model.eval().generate(**tensors, **arguments)
        finally:
            for layer, training in modes.items():
                layer.training = training
        sequences = getattr(output, "sequences", output).cpu().numpy()
        rows = len(next(iter(inputs.values())))
        return sequences.reshape(rows, -1, sequences.shape[-1])[:, self.rank, 1:]
