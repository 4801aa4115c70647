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
        spelt = flat.index_select(1, (torch.arange(flat.shape[1], device=flat.device) <= last.max()).nonzero()[:, 0])
        states = take(self.lstm(self.embedding(spelt))[0], last)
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

    def forward(self, query: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """For a query `(batch, width)`: the context `(batch, width)`, and the weights `(batch, 1, attended)`."""
        energies = self.energy(keys.add(self.query(query).unsqueeze(1), alpha=2).sigmoid_()).squeeze(2)
        energies = energies + energies if bias is None else bias.add(energies, alpha=2)
        weights = energies.softmax(1).to(values.dtype).unsqueeze(1)
        return torch.bmm(weights, values).squeeze(1), weights


def take(vectors: Tensor, positions: Tensor) -> Tensor:
    """From `(batch, length, width)`, each row's vectors at its positions `(batch, taken)`."""
    return vectors.gather(1, positions[..., None].expand(-1, -1, vectors.shape[-1]))


def padding_bias(present: Tensor, like: Tensor) -> Tensor:
    return torch.where(present, 0.0, FORBIDDEN).to(like.dtype)
