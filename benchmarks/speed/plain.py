"""Both papers' models in plain PyTorch: one LSTM cell call a step, and a full softmax at every position."""

from copy import deepcopy

import torch
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

import market_nlg

START, END = 1, 2


class Plain(nn.Module):
    """A subclass gives `start` and `step`."""

    def loss(self, batch: dict) -> torch.Tensor:
        (state, memory), total = self.start(batch), 0
        tokens = torch.full((len(state[0]),), START)
        for labels in batch["labels"].T:
            logits, state = self.step(tokens, state, memory)
            total += nn.functional.cross_entropy(logits, labels, reduction="sum")
            tokens = labels.clamp(min=0)
        return total / (batch["labels"] >= 0).sum()

    @torch.no_grad()
    def write(self, batch: dict, longest: int) -> torch.Tensor:
        (state, memory), written = self.start(batch), []
        tokens = torch.full((len(state[0]),), START)
        ended = tokens == END
        while len(written) < longest and not ended.all():
            logits, state = self.step(tokens, state, memory)
            tokens = logits.softmax(1).argmax(1).masked_fill(ended, 0)
            ended |= tokens == END
            written.append(tokens)
        return torch.stack(written, 1)


class PlainComments(Plain):
    """`multi`, with an MLP for each window."""

    def __init__(self, model: market_nlg.MarketCommentModel) -> None:
        """It takes that model's weights, so that the two start alike and write alike."""
        super().__init__()
        encoder, config, self.gain = model.encoder, model.config, model.config.move_gain
        self.subjects = deepcopy(encoder.subjects)
        self.mlps = nn.ModuleList(
            nn.Sequential(
                *(
                    part
                    for layer in window.layers
                    for part in (_linear(layer.weight[source].T, layer.bias[source, 0]), nn.Tanh())
                )
            )
            for source in range(config.num_sources)
            for window in (encoder.short, encoder.long)
        )
        self.first, self.head = (_linear(layer.weight, layer.bias) for layer in (encoder.first_state, model.lm_head))
        self.hours, self.words = (
            nn.Embedding.from_pretrained(table.weight.detach().clone(), freeze=False)
            for table in (encoder.time_embedding, model.decoder.embedding)
        )
        self.cell = nn.LSTMCell(model.decoder.lstm.input_size, config.hidden_size)
        self.cell.load_state_dict(
            {name.removesuffix("_l0"): weight for name, weight in model.decoder.lstm.state_dict().items()}
        )

    def start(self, batch: dict) -> tuple:
        gains = torch.tensor([[1 / self.gain], [self.gain]])
        windows = [
            batch[name][:, source] for source in range(len(self.mlps) // 2) for name in ("short_window", "long_window")
        ]
        state = self.first(
            torch.cat([mlp((window * gains).flatten(1)) for mlp, window in zip(self.mlps, windows, strict=True)], 1)
        )
        hour = self.hours(batch["hour"])
        return (state, state), hour + self.subjects(batch["subject"]) if self.subjects else hour

    def step(self, tokens: torch.Tensor, state: tuple, hour: torch.Tensor) -> tuple:
        state = self.cell(torch.cat([self.words(tokens), hour], 1), state)
        return self.head(state[0]), state


class PlainAnswers(Plain):
    """The sequential model. It copies that model's weights, and calls only torch's own layers."""

    def __init__(self, model: market_nlg.StockQAModel) -> None:
        super().__init__()
        self.encoder, self.decoder = deepcopy((model.encoder, model.decoder))
        self.head = _linear(model.lm_head.weight, model.lm_head.bias)
        ours, config = self.encoder.lstm, model.config
        self.encoder.lstm = nn.LSTM(config.embedding_size, config.encoder_size, batch_first=True, bidirectional=True)
        leftward = {f"{name}_reverse": weight for name, weight in ours.leftward.state_dict().items()}
        self.encoder.lstm.load_state_dict(ours.rightward.state_dict() | leftward)

    def start(self, batch: dict) -> tuple:
        encoder, spelling, absent = self.encoder, self.encoder.feature_values, batch["input_ids"] == 0
        question = encoder.lstm(_packed(encoder.embedding, batch["input_ids"]))[0]
        question = pad_packed_sequence(question, batch_first=True, total_length=absent.shape[1])[0]
        numbers = spelling.lstm(_packed(spelling.embedding, batch["features"].flatten(0, 1)))[1][0]
        values = spelling.projection(numbers).view(*batch["features"].shape[:2], -1)
        values = nn.functional.layer_norm(values, values.shape[-1:])
        hidden = encoder.first_state(question.masked_fill(absent[..., None], -torch.inf).amax(1)).tanh()
        words = encoder.question_keys(question), question, torch.where(absent, -torch.inf, 0)
        slots = encoder.feature_keys(encoder.feature_names.weight), values, 0
        return (hidden, torch.zeros_like(hidden), torch.zeros_like(values[:, 0])), (words, slots)

    def step(self, tokens: torch.Tensor, state: tuple, memory: tuple) -> tuple:
        decoder, word = self.decoder, self.decoder.embedding(tokens)
        context = _attend(decoder.question_attention, state[0], *memory[0])
        hidden, cell = decoder.cell(torch.cat([word, context, state[2]], 1), state[:2])
        value = _attend(decoder.memory_attention, torch.cat([context, hidden], 1), *memory[1])
        return self.head(torch.cat([word, hidden, context, value], 1)), (hidden, cell, value)


def _packed(embedding: nn.Embedding, tokens: torch.Tensor) -> object:
    return pack_padded_sequence(embedding(tokens), (tokens != 0).sum(1), batch_first=True, enforce_sorted=False)


def _attend(layer: nn.Module, query: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, mask: object) -> object:
    weights = (layer.energy(torch.tanh(layer.query(query)[:, None] + keys))[..., 0] + mask).softmax(1)
    return (weights[:, None] @ values)[:, 0]


def _linear(weight: torch.Tensor, bias: torch.Tensor) -> nn.Linear:
    layer = nn.Linear(*weight.shape[::-1])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer
