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
        if is_large(weight) and _suits_onednn(features, weight):
            return torch.ops.mkldnn._linear_pointwise.default(features, weight, self.bias, "none", [], "")
        return nn.functional.linear(features, weight, self.bias)


def is_large(weight: Tensor) -> bool:
    return weight.numel() >= _FEWEST_WEIGHTS


def _suits_onednn(features: Tensor, weight: Tensor) -> bool:
    """Its operator has no gradient, and the exporter does not know it."""
    if torch.is_grad_enabled() or torch.compiler.is_compiling():
        return False
    return features.is_cpu and features.dtype == weight.dtype == torch.float32 and torch.backends.mkldnn.is_available()
