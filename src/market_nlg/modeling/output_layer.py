"""The layer that scores the vocabulary, which is most of a decoder step's work."""

import torch
from torch import Tensor, nn

_FEWEST_WEIGHTS = 500_000
"""A smaller product is over before oneDNN has set it up, or a second thread has woken."""


class OutputLayer(nn.Linear):
    """At inference on a CPU, a large one multiplies through oneDNN, in the same float32.

    Torch's default, MKL, gives a single row one thread, and runs at half speed on a processor that is not Intel's.
    """

    def forward(self, features: Tensor) -> Tensor:
        weight = self.weight
        plain_inference = not (torch.is_grad_enabled() or torch.compiler.is_compiling())
        in_float32 = features.dtype == weight.dtype == torch.float32
        if (
            plain_inference
            and in_float32
            and features.is_cpu
            and is_large(weight)
            and torch.backends.mkldnn.is_available()
        ):
            return torch.ops.mkldnn._linear_pointwise(features, weight, self.bias, "none", [], "")
        return nn.functional.linear(features, weight, self.bias)


def is_large(weight: Tensor) -> bool:
    return weight.numel() >= _FEWEST_WEIGHTS
