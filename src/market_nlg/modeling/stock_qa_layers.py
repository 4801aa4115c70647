"""The layers of the second paper's model."""

import torch
from torch import Tensor, nn

from market_nlg.configuration.stock_qa import StockQAConfig
from market_nlg.modeling.encoder_decoder import FORBIDDEN
from market_nlg.modeling.lstm import LSTM


class BidirectionalLSTM(nn.Module):
    """`(batch, length, in)` to `(batch, length, 2 * size)`. Padding comes last in both directions, so it is inert."""

    def __init__(self, in_size: int, size: int) -> None:
        super().__init__()
        self.rightward = LSTM(in_size, size)
        self.leftward = LSTM(in_size, size)

    def forward(self, inputs: Tensor, present: Tensor) -> Tensor:
        mirror = (present.sum(1, keepdim=True) - torch.ones_like(present, dtype=torch.long).cumsum(1)).clamp(min=0)
        return torch.cat([self.rightward(inputs)[0], take(self.leftward(take(inputs, mirror))[0], mirror)], -1)


class CharacterEncoder(nn.Module):
    """Numbers `(batch, numbers, characters)` to the LSTM's state at their boundary tags `(batch, numbers, width)`."""

    def __init__(self, config: StockQAConfig, width: int) -> None:
        super().__init__()
        self.pad_id = config.pad_token_id
        self.embedding = nn.Embedding(config.num_characters, config.character_embedding_size)
        self.lstm = LSTM(config.character_embedding_size, config.character_encoder_size)
        self.projection = nn.Linear(config.character_encoder_size, width)

    def forward(self, characters: Tensor) -> Tensor:
        flat = characters.flatten(0, 1)
        last = ((flat != self.pad_id).sum(1, keepdim=True) - 1).clamp(min=0)
        states = take(self.lstm(self.embedding(flat[:, : last.max() + 1]))[0], last)
        return self.projection(states).reshape(characters.shape[0], characters.shape[1], -1)


class RatioEncoder(nn.Module):
    """Log ratios to the close `(batch, numbers)` to `(batch, numbers, width)`, seen at three scales."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.projection = nn.Linear(3, width)

    def forward(self, ratios: Tensor) -> Tensor:
        scaled = torch.stack([torch.tanh(ratios * scale) for scale in (1, 8, 64)], -1)
        return self.projection(scaled.to(self.projection.weight.dtype))


class AdditiveAttention(nn.Module):
    """Bahdanau's attention. The encoder projects the keys once, and doubles them, so that a step does not.

    tanh(x) is 2 sigmoid(2x) - 1, and the softmax ignores the 1. Torch's sigmoid is several times quicker.
    """

    def __init__(self, query_size: int, size: int) -> None:
        super().__init__()
        self.query = nn.Linear(query_size, size, bias=False)
        self.energy = nn.Linear(size, 1, bias=False)

    def forward(self, queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None) -> tuple[Tensor, Tensor]:
        """For queries `(batch, length, width)`: the contexts, and the weights `(batch, length, attended)`."""
        energies = 2 * self.energy((2 * self.query(queries)[:, :, None] + keys[:, None]).sigmoid_())[..., 0]
        weights = (energies if bias is None else energies + bias[:, None]).softmax(-1).to(values.dtype)
        return weights @ values, weights


class CharacterDecoder(nn.Module):
    """Writes a number. Every word step resets its state from the word state and the memory value."""

    def __init__(self, config: StockQAConfig) -> None:
        super().__init__()
        self.embedding = nn.Embedding(config.num_characters, config.character_embedding_size)
        self.first_state = nn.Linear(config.hidden_size + config.memory_size, 2 * config.character_decoder_size)
        self.cell = nn.LSTMCell(config.character_embedding_size, config.character_decoder_size)
        self.head = nn.Linear(config.character_decoder_size, config.num_characters)

    def forward(self, tokens: Tensor, inside: Tensor, sources: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """`inside` `(batch, length, 1)` marks the steps that write a character. Gives their outputs and the state."""
        characters = self.embedding(tokens.clamp(max=self.embedding.num_embeddings - 1))
        outputs, size = [], self.cell.hidden_size
        for character, spelling, first in steps(characters, inside, torch.tanh(self.first_state(sources))):
            state = torch.where(
                spelling, torch.cat(self.cell(character, (state[:, :size], state[:, size:])), -1), first
            )
            outputs.append(state[:, :size])
        return torch.stack(outputs, 1), state


def steps(*sequences: Tensor) -> list[tuple[Tensor, ...]]:
    """Sequences `(batch, length, ...)`, a position at a time."""
    return list(zip(*(sequence.unbind(1) for sequence in sequences), strict=True))


def take(vectors: Tensor, positions: Tensor) -> Tensor:
    """From `(batch, length, width)`, each row's vectors at its positions `(batch, taken)`."""
    return vectors.gather(1, positions[..., None].expand(-1, -1, vectors.shape[-1]))


def padding_bias(present: Tensor, like: Tensor) -> Tensor:
    return torch.where(present, 0.0, FORBIDDEN).to(like.dtype)
