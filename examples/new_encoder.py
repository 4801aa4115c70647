"""Replaces the first paper's MLP over each long window with a GRU, then trains, saves and reloads the model.

python examples/new_encoder.py examples/comments gru-model
"""

import sys

import torch
from torch import nn
from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM, Trainer, TrainingArguments, pipeline

import market_nlg
from market_nlg import MarketCommentConfig, MarketCommentModel, MarketCommentProcessor


class RecurrentEncoder(nn.Module):
    """`(batch, sources, forms, window)` to `(batch, sources, mlp_size)`, as the MLPs that it replaces."""

    def __init__(self, size):
        super().__init__()
        self.gru = nn.GRU(2, size, batch_first=True)

    def forward(self, windows):
        _, last = self.gru(windows.flatten(0, 1).transpose(1, 2))
        return last[0].unflatten(0, windows.shape[:2])


class RecurrentConfig(MarketCommentConfig):
    model_type = "recurrent_comment"


class RecurrentModel(MarketCommentModel):
    config: RecurrentConfig

    def __init__(self, config):
        super().__init__(config)
        self.encoder.long = RecurrentEncoder(config.mlp_size)
        self.post_init()


AutoConfig.register(RecurrentConfig.model_type, RecurrentConfig)
AutoModel.register(RecurrentConfig, RecurrentModel)
AutoModelForSeq2SeqLM.register(RecurrentConfig, RecurrentModel)

folder, output = sys.argv[1:]
corpus = market_nlg.load_comments(folder)
processor = MarketCommentProcessor.fit(corpus["train"])
model = RecurrentModel(RecurrentConfig(**processor.model_sizes(), embedding_size=32, hidden_size=64, mlp_size=16))

arguments = TrainingArguments(
    output,
    learning_rate=1e-2,
    per_device_train_batch_size=64,
    max_steps=150,
    save_strategy="no",
    use_cpu=not torch.cuda.is_available(),
)
train = processor.prepare(corpus["train"])
trainer = Trainer(model, arguments, processor.collate, train, processing_class=processor)
trainer.train()
trainer.save_model()

write, row = pipeline("market-comment", model=output), corpus["test"][0]
comment = write(market_nlg.prices_folder(row["prices"]), symbol=row["symbol"], at=row["time"])
print(type(write.model.encoder.long).__name__, comment["origin"], comment["text"], sep="\t")
