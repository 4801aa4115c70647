import torch

from market_nlg import MarketCommentConfig, MarketCommentModel
from market_nlg.inference.search import greedy
from market_nlg.modeling.network import TorchNetwork


def test_a_model_in_training_is_searched_without_dropout_and_keeps_each_layers_mode():
    torch.manual_seed(0)
    model = MarketCommentModel(MarketCommentConfig(vocab_size=50, hidden_size=16, dropout=0.9))
    inputs = {name: tensor.numpy() for name, tensor in model.example_inputs().items()}
    expected = greedy(TorchNetwork(model.eval()), inputs, 8)
    model.train().encoder.eval()
    modes = [layer.training for layer in model.modules()]
    assert greedy(TorchNetwork(model), inputs, 8).tolist() == expected.tolist()
    assert [layer.training for layer in model.modules()] == modes
