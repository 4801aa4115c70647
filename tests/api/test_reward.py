import pandas as pd
import pytest
from prices import closes

import market_nlg


@pytest.fixture(scope="module")
def reward():
    stocks = {"ACME": [98, 100, 102], "KITE": [51, 50, 48]}
    return market_nlg.truth_reward(pd.concat([closes(values, symbol=symbol) for symbol, values in stocks.items()]))


def test_true_figures_earn_false_ones_cost_more_and_silence_or_repeats_cannot_win(reward):
    expected = {
        "ACME rose 2% to 102.": 2,
        "ACME rose 2%.": 1,
        "ACME rose 2%. ACME gained 2.0%. ACME was up 2.00%.": 0.5,
        "": -1,
        "ACME rose. What a day.": -1,
        "ACME rose 2% to 109.": -1,
        "ACME rose 9%.": -3,
    }
    count = len(expected)
    assert reward(["?"] * count, list(expected), symbol=["ACME"] * count, trainer_state=None) == [*expected.values()]


def test_the_columns_say_which_stock_and_day_a_completion_is_about(reward):
    columns = {"symbol": ["ACME", "KITE", "KITE"], "at": ["2024-06-27", "2024-06-28", "2024-06-27"]}
    assert reward(["?"] * 3, ["The stock closed at 100.", *["The stock closed at 48."] * 2], **columns) == [1, 1, -3]


def test_only_the_assistants_messages_count(reward):
    tool, said = {"role": "tool", "content": "ACME rose 9%."}, "ACME rose 2%."
    chats = [[tool, {"role": "assistant", "content": content}] for content in (said, [{"type": "text", "text": said}])]
    assert reward(["?"] * 2, chats) == [1, 1]


def test_a_symbol_that_the_prices_lack_is_an_error_and_not_a_reward(reward):
    with pytest.raises(market_nlg.InputError, match="NOPE"):
        reward(["?"], ["It rose 2%."], symbol=["NOPE"])


def test_trl_trains_on_it(reward, tmp_path):
    from datasets import Dataset
    from tokenizers import Tokenizer, models, pre_tokenizers
    from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast, set_seed
    from trl import GRPOConfig, GRPOTrainer

    words = ["<pad>", "<end>", "Write", "ACME rose 2%.", "ACME rose 9%.", "ACME closed at 102."]
    core = Tokenizer(models.WordLevel({word: index for index, word in enumerate(words)}, "<pad>"))
    core.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=core, pad_token="<pad>", eos_token="<end>")
    set_seed(0)
    sizes = {"vocab_size": len(words), "n_embd": 8, "n_layer": 1, "n_head": 1, "n_positions": 16}
    model = GPT2LMHeadModel(GPT2Config(**sizes, bos_token_id=1, eos_token_id=1, pad_token_id=0))
    before = model.lm_head.weight.detach().clone()
    settings = {"num_generations": 8, "per_device_train_batch_size": 8, "max_completion_length": 3, "logging_steps": 1}
    trainer = GRPOTrainer(
        model,
        reward,
        GRPOConfig(tmp_path, max_steps=2, learning_rate=0.01, use_cpu=True, bf16=False, report_to=[], **settings),
        Dataset.from_list([{"prompt": "Write", "symbol": "ACME", "at": "2024-06-28"}] * 2),
        processing_class=tokenizer,
    )
    trainer.train()
    spreads = [entry["rewards/truth/std"] for entry in trainer.state.log_history if "rewards/truth/std" in entry]
    assert len(spreads) == 2
    assert min(spreads) > 0
    assert not model.lm_head.weight.equal(before)
