import pytest
import torch

from market_nlg.modeling.output_layer import OutputLayer


@pytest.mark.parametrize("rows", [1, 5])
def test_a_large_layer_gives_float32_logits_from_its_weights_as_they_are_now(rows):
    torch.manual_seed(0)
    layer, features = OutputLayer(256, 2000), torch.randn(rows, 3, 300)[..., :256]
    for _ in range(2):
        expected = features.double() @ layer.weight.double().T + layer.bias.double()
        with torch.inference_mode():
            torch.testing.assert_close(layer(features), expected.float())
        layer.weight.data.mul_(-2)
    layer(features).sum().backward()
    assert layer.bias.grad.eq(3 * rows).all()
