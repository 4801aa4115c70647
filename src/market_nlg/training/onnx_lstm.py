"""An encoder's LSTMs as ONNX's own operator. The exporter would unroll each one, and so fix a question's length."""

from typing import Any

import torch
from onnxscript import opset18
from torch import Tensor, nn

# The operator is only ever traced, so it needs its shapes and its translation, and no kernel.
torch.library.define(
    "market_nlg::lstm",
    "(Tensor inputs, Tensor weights, Tensor recurrence, Tensor biases, Tensor hidden, Tensor cell, int size)"
    " -> (Tensor, Tensor, Tensor)",
)


@torch.library.register_fake("market_nlg::lstm")
def _shapes(inputs: Any, weights: Any, recurrence: Any, biases: Any, hidden: Any, cell: Any, size: int) -> Any:
    length, batch, _ = inputs.shape
    return inputs.new_empty(length, 1, batch, size), torch.empty_like(hidden), torch.empty_like(cell)


def _in_onnx(inputs: Any, weights: Any, recurrence: Any, biases: Any, hidden: Any, cell: Any, size: int) -> Any:
    return opset18.LSTM(inputs, weights, recurrence, biases, None, hidden, cell, hidden_size=size)


LSTM_TRANSLATION: dict[Any, Any] = {torch.ops.market_nlg.lstm.default: _in_onnx}


def use_onnx_lstms(encoder: nn.Module) -> None:
    """For the export only. Any but a plain LSTM of one layer and one direction is left to the exporter."""
    for name, layer in list(encoder.named_modules()):
        if isinstance(layer, nn.LSTM) and layer.batch_first and [len(weights) for weights in layer.all_weights] == [4]:
            encoder.set_submodule(name, _OnnxLSTM(layer))


class _OnnxLSTM(nn.Module):
    """It keeps the names of the layer's weights, by which the graph finds them in the weights file."""

    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.size = layer.hidden_size
        self.weight_ih_l0, self.weight_hh_l0 = layer.weight_ih_l0, layer.weight_hh_l0
        self.bias_ih_l0, self.bias_hh_l0 = layer.bias_ih_l0, layer.bias_hh_l0

    def forward(self, inputs: Tensor, state: tuple[Tensor, Tensor] | None = None) -> tuple[Tensor, tuple[Tensor, ...]]:
        """As `nn.LSTM`'s, on inputs `(batch, length, width)`."""
        if state is None:
            zeros = inputs.new_zeros(1, inputs.shape[0], self.size)
            state = zeros, zeros
        weights = _onnx_gates(self.weight_ih_l0), _onnx_gates(self.weight_hh_l0)
        biases = torch.cat([_onnx_gates(self.bias_ih_l0), _onnx_gates(self.bias_hh_l0)], 1)
        outputs, hidden, cell = torch.ops.market_nlg.lstm(inputs.transpose(0, 1), *weights, biases, *state, self.size)
        return outputs[:, 0].transpose(0, 1), (hidden, cell)


def _onnx_gates(weight: Tensor) -> Tensor:
    """ONNX keeps the gates in another order, under an axis for the direction."""
    input_gate, forget_gate, cell_gate, output_gate = weight.chunk(4)
    return torch.cat([input_gate, output_gate, forget_gate, cell_gate])[None]
