"""The LSTM layer of both architectures."""

from typing import Any

import torch
from torch import Tensor, nn


class LSTM(nn.LSTM):
    """A batch-first `nn.LSTM` that runs under autocast on any CPU.

    Torch picks a kernel by the input's type before autocast narrows it. So a float32 input is sent to oneDNN, which
    then has no bfloat16 LSTM on a CPU with only AVX2. An input that is narrowed first gets a kernel that exists.
    """

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__(input_size, hidden_size, batch_first=True)

    def forward(self, inputs: Tensor, state: tuple[Tensor, Tensor] | None = None) -> Any:  # type: ignore[override]
        if torch.is_autocast_enabled("cpu") and inputs.is_cpu:
            inputs = inputs.to(torch.get_autocast_dtype("cpu"))
        return super().forward(inputs, state)
