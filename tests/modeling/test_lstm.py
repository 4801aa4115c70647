import os

SCRIPT = """
import torch
from market_nlg import MarketCommentConfig, MarketCommentModel, StockQAConfig, StockQAModel

for model in (MarketCommentModel(MarketCommentConfig(vocab_size=9)), StockQAModel(StockQAConfig(vocab_size=270))):
    batch = model.example_inputs() | {"labels": torch.tensor([[5, 6, 2], [7, 2, -100]])}
    with torch.autocast("cpu", torch.bfloat16):
        loss = model(**batch).loss
        model.eval().generate(**model.example_inputs(), max_new_tokens=2)
    loss.backward()
    print(abs(loss.item() / model(**batch).loss.item() - 1) < 0.01)
"""


def test_both_models_train_and_generate_in_bf16_on_a_cpu_with_only_avx2(python):
    assert python("-c", SCRIPT, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}).split() == ["True", "True"]
