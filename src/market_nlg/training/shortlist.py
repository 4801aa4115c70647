"""A quicker output layer for the export: integers find the best few tokens, and floats then score those exactly."""

from typing import Any

import torch
from onnxscript import FLOAT, opset18
from torch import Tensor, nn

from market_nlg.modeling.encoder_decoder import EncoderDecoder

_EXACT = 8
"""Tokens of a row whose logits are exact."""
_FEWEST_WEIGHTS = 250_000
"""A smaller layer is quicker as it is."""
_LARGEST = 63
"""Seven bits: with eight, the sums overflow on a processor without VNNI."""


def use_shortlist(model: EncoderDecoder) -> None:
    """For the export only. A grounded model keeps its layer, as its mask and leaning change which tokens are best."""
    head = model.lm_head
    if not model.config.num_facts and isinstance(head, nn.Linear) and head.weight.numel() >= _FEWEST_WEIGHTS:
        model.lm_head = _Shortlist(head)  # type: ignore[assignment]


class _Shortlist(nn.Module):
    """The rounding of the weights is part of the graph. Onnxruntime does it once, on loading, so it is never stale."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, features: Tensor) -> Tensor:
        """From one position's features `(batch, 1, width)`."""
        scales = self.weight.abs().amax(1).clamp(min=1e-12) / _LARGEST
        rounded = (self.weight / scales[:, None]).round().to(torch.int8).T
        rough = _integer_product(features, rounded, scales, self.bias)
        best = rough.topk(_EXACT, sorted=False).indices
        rows = nn.functional.embedding(best.flatten(1), self.weight)
        return rough.scatter(2, best, features @ rows.transpose(1, 2) + self.bias[best])


def _product(features: Tensor, rounded: Tensor, scales: Tensor, bias: Tensor) -> Tensor:
    return features @ (rounded * scales) + bias


def _in_onnx(features: Any, rounded: Any, scales: Any, bias: Any) -> Any:
    """Onnxruntime fuses these steps into one."""
    integers, scale, zero = opset18.DynamicQuantizeLinear(features)
    sums: Any = opset18.Cast(opset18.MatMulInteger(integers, rounded, zero), to=FLOAT.dtype)
    return opset18.Add(opset18.Mul(sums, opset18.Mul(scale, scales)), bias)


_integer_product = torch.library.custom_op("market_nlg::integer_product", _product, mutates_args=())
_integer_product.register_fake(_product)
SHORTLIST_TRANSLATION: dict[Any, Any] = {torch.ops.market_nlg.integer_product.default: _in_onnx}
