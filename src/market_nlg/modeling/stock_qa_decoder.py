"""The second paper's decoders: of words (equations 1 to 6) and, in the hybrid model, of a number's characters."""

import torch
from torch import Tensor, nn

from market_nlg.configuration.stock_qa import StockQAConfig
from market_nlg.modeling.encoder_decoder import Decoded, Memory
from market_nlg.modeling.stock_qa_layers import AdditiveAttention

State = tuple[Tensor, ...]
"""The parts of the state, each `(batch, width)`, in the order of the config's `state_sizes`."""


class AnswerDecoder(nn.Module):
    def __init__(self, config: StockQAConfig) -> None:
        super().__init__()
        annotation, size = 2 * config.encoder_size, config.memory_size
        self.state_sizes, self.dropout = config.state_sizes, config.dropout
        self.feeds_memory = config.feed_memory and config.number_model == "sequential"
        inputs = config.embedding_size + annotation + (size if config.num_facts else 0)
        self.embedding = nn.Embedding(config.vocab_size, config.embedding_size)
        self.cell = nn.LSTMCell(inputs + (size if self.feeds_memory else 0), config.hidden_size)
        self.question_attention = AdditiveAttention(config.hidden_size, size)
        self.memory_attention = AdditiveAttention(annotation + config.hidden_size, size)
        self.width = config.embedding_size + config.hidden_size + annotation + size
        """Of the features from which a word is chosen."""
        self.retrieved_attention = None
        if config.retrieval == "guided":
            self.retrieved_attention = AdditiveAttention(config.hidden_size, size)
            self.width += annotation
        self.characters = CharacterDecoder(config) if config.number_model == "hybrid" else None

    def forward(self, tokens: Tensor, state: Tensor, memory: Memory) -> Decoded:
        """`step` at each position."""
        words = self.embedding(self.characters.as_words(tokens) if self.characters else tokens)
        words = self._dropped(words).to(memory["question_keys"].dtype)  # Autocast would else widen all that follows.
        parts, features, attentions = state.split_with_sizes(self.state_sizes, 1), [], []
        for token, word in zip(tokens.unbind(1), words.unbind(1), strict=True):
            read, parts, weights = self.step(token, word, parts, memory)
            features.append(read)
            attentions.append(weights)
        return torch.stack(features, 1), torch.cat(parts, 1), attentions

    def step(self, token: Tensor, word: Tensor, state: State, memory: Memory) -> tuple[Tensor, State, list[Tensor]]:
        """From the last token and its embedding: the features of the next, the next state, and each attention."""
        hidden, cell, *rest = state
        context, alpha = self.question_attention(  # (1)
            hidden, memory["question_keys"], memory["question"], memory["question_bias"]
        )
        inputs = [word, memory["facts"], context] if "facts" in memory else [word, context]
        hidden, cell = self.cell(torch.cat(inputs + rest if self.feeds_memory else inputs, 1), (hidden, cell))  # (2)
        characters = self.characters
        if characters:  # The word decoder waits while a number is written.
            inside = characters.has_turn(token, rest[-1])
            hidden, cell = torch.where(inside, state[0], hidden), torch.where(inside, state[1], cell)
        value, beta = self.memory_attention(  # (3) and (4)
            torch.cat([context, hidden], 1), memory["feature_keys"], memory["feature_values"]
        )
        read, attentions = [word, self._dropped(hidden), context, value], [alpha, beta]  # (5)
        if self.retrieved_attention:  # (6)
            guide, weights = self.retrieved_attention(
                hidden, memory["retrieved_keys"], memory["retrieved"], memory["retrieved_bias"]
            )
            read.append(guide)
            attentions.append(weights)
        if characters:
            output, spelling = characters(token, inside, hidden, value, rest[0])
            rest = [spelling, inside.to(output.dtype)]
            read += [output, rest[1]]
        elif self.feeds_memory:
            rest = [value]
        return torch.cat(read, 1), (hidden, cell, *rest), attentions

    def _dropped(self, vectors: Tensor) -> Tensor:
        return nn.functional.dropout(vectors, self.dropout) if self.training else vectors


class CharacterDecoder(nn.Module):
    """Writes a number. Every word step resets its state from the word state and the memory value.

    That first state soon saturates, so with `feed_memory` the value also reaches the LSTM and the output layer at
    every character, as it reaches the word decoder's output in equation 5.
    """

    def __init__(self, config: StockQAConfig) -> None:
        super().__init__()
        self.start_id, self.end_id, self.feeds_memory = config.number_start_id, config.number_end_id, config.feed_memory
        fed = config.memory_size if config.feed_memory else 0
        self.embedding = nn.Embedding(config.num_characters, config.character_embedding_size)
        self.first_state = nn.Linear(config.hidden_size + config.memory_size, 2 * config.character_decoder_size)
        self.cell = nn.LSTMCell(config.character_embedding_size + fed, config.character_decoder_size)
        self.head = nn.Linear(config.character_decoder_size + fed, config.num_characters)

    def as_words(self, tokens: Tensor) -> Tensor:
        """To the word decoder a whole number is one `<NUM>`, which it reads once the number has ended."""
        return tokens.masked_fill(tokens == self.end_id, self.start_id)

    def has_turn(self, token: Tensor, had_turn: Tensor) -> Tensor:
        """`(batch, 1)`: whether the token after this one is a number's."""
        token = token.unsqueeze(1)
        return (token == self.start_id) | ((had_turn > 0) & (token != self.end_id))

    def forward(
        self, token: Tensor, inside: Tensor, word_state: Tensor, value: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The features of the next character, and the next state."""
        character = self.embedding(token.clamp(max=self.embedding.num_embeddings - 1)).to(value.dtype)
        fed, size = [value] if self.feeds_memory else [], self.cell.hidden_size
        first = torch.tanh(self.first_state(torch.cat([word_state, value], 1)))
        moved = self.cell(torch.cat([character, *fed], 1), (state[:, :size], state[:, size:]))
        state = torch.where(inside, torch.cat(moved, 1), first)
        return torch.cat([state[:, :size], *fed], 1), state
