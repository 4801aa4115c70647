"""An export whose output layer is in integers still writes what the model writes."""

import numpy as np
import pytest
import torch

from market_nlg import MarketCommentConfig, MarketCommentModel, StockQAConfig, StockQAModel
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import greedy
from market_nlg.training.export import export

ROWS = 100


def comments():
    windows = {"short_window": torch.randn(ROWS, 1, 2, 62), "long_window": torch.randn(ROWS, 1, 2, 7)}
    return MarketCommentModel(MarketCommentConfig()), windows | {"hour": torch.randint(24, (ROWS,))}


def answers():
    def numbers(count):
        return torch.randint(5, 261, (ROWS, count, 14)) * (torch.arange(14) < torch.randint(1, 9, (ROWS, count, 1)))

    inputs = {"input_ids": torch.randint(3, 900, (ROWS, 9)), "features": numbers(14), "question_numbers": numbers(9)}
    return StockQAModel(StockQAConfig(vocab_size=900)), inputs


@pytest.mark.parametrize("build", [comments, answers])
@torch.no_grad()
def test_the_best_logits_are_exact_and_follow_weights_that_are_saved_later(build, tmp_path):
    torch.manual_seed(0)
    model, inputs = build()
    model.eval().save_pretrained(tmp_path)
    export(tmp_path)
    model.lm_head.weight.normal_(std=0.2)
    model.lm_head.weight[7] = 0
    model.save_pretrained(tmp_path)

    network, arrays = Checkpoint(tmp_path).network(), {name: tensor.numpy() for name, tensor in inputs.items()}
    memory = network.encode(arrays)
    logits = torch.from_numpy(network.step(np.ones(ROWS, np.int64), memory["state"], memory)[0])
    exact = model(**inputs, decoder_input_ids=torch.ones(ROWS, 1, dtype=torch.long)).logits[:, 0]
    errors = (logits - exact).abs()
    assert errors.gather(1, exact.topk(3).indices).max() < 1e-4
    assert errors.max() < 0.5
    assert b"MatMulInteger" in (tmp_path / "step.onnx").read_bytes()
    assert greedy(network, arrays, 8).tolist() == model.generate(**inputs, max_new_tokens=8)[:, 1:].tolist()
