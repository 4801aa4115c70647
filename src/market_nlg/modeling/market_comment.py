"""The first paper's model (Aoki et al. 2018): MLPs over price windows start an LSTM decoder."""

from typing import Any

import torch
from torch import Tensor, nn

from market_nlg.configuration.market_comment import MarketCommentConfig
from market_nlg.modeling.encoder_decoder import Decoded, DecoderOutput, EncoderDecoder, Memory, logit_bias
from market_nlg.modeling.lstm import LSTM
from market_nlg.modeling.output_layer import OutputLayer

FORMS = 2
"""Each window comes as a level and as a move from the previous close."""
HOURS = 24


class SourceLinear(nn.Module):
    """A linear layer for each source, as one batched product: `(sources, batch, in)` to `(sources, batch, out)`."""

    def __init__(self, sources: int, in_size: int, out_size: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(sources, in_size, out_size))
        self.bias = nn.Parameter(torch.empty(sources, 1, out_size))
        self.reset_parameters()

    def reset_parameters(self) -> None:
        # The first layer's inputs move together, so the usual scale would saturate it.
        bound = (6 / self.weight.shape[1]) ** 0.5 * (0.2 if self.weight.shape[1] != self.weight.shape[2] else 1)
        nn.init.uniform_(self.weight, -bound, bound)
        nn.init.zeros_(self.bias)

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.bmm(inputs, self.weight) + self.bias


class WindowEncoder(nn.Module):
    """One three-layer MLP for each source: `(batch, sources, forms, window)` to `(batch, sources, mlp_size)`."""

    def __init__(self, config: MarketCommentConfig, window: int) -> None:
        super().__init__()
        self.gain = config.move_gain
        sizes = (FORMS * window, config.mlp_size, config.mlp_size)
        self.layers = nn.ModuleList(SourceLinear(config.num_sources, size, config.mlp_size) for size in sizes)

    def forward(self, windows: Tensor) -> Tensor:
        levels, moves = windows.unbind(2)
        hidden = torch.cat([levels / self.gain, moves * self.gain], -1).transpose(0, 1)
        for layer in self.layers:
            hidden = torch.tanh(layer(hidden))
        return hidden.transpose(0, 1)


class MarketEncoder(nn.Module):
    """Equations 1 to 3, and the context that the decoder reads at every step."""

    main_input_name = "short_window"

    def __init__(self, config: MarketCommentConfig) -> None:
        super().__init__()
        self.short = WindowEncoder(config, config.short_window)
        self.long = WindowEncoder(config, config.long_window)
        self.first_state = nn.Linear(config.num_sources * 2 * config.mlp_size, config.hidden_size)
        self.time_embedding = nn.Embedding(HOURS, config.time_embedding_size)
        self.subjects = None
        if config.num_subjects:  # The first row is for a subject that fine-tuning brings.
            self.subjects = nn.Embedding(1 + config.num_subjects, config.time_embedding_size)
        self.facts = None
        if config.num_facts:
            self.facts = nn.Sequential(
                nn.Linear(config.num_facts, config.hidden_size),
                nn.ReLU(),
                nn.Linear(config.hidden_size, config.hidden_size + config.time_embedding_size),
            )

    def forward(
        self,
        short_window: Tensor,
        long_window: Tensor,
        hour: Tensor,
        facts: Tensor | None = None,
        allowed_tokens: Tensor | None = None,
        token_bias: Tensor | None = None,
        subject: Tensor | None = None,
        **_: Any,
    ) -> Memory:
        dtype = self.first_state.weight.dtype
        sources = torch.cat([self.short(short_window.to(dtype)), self.long(long_window.to(dtype))], -1)
        hidden, context = self.first_state(sources.flatten(1)), self.time_embedding(hour)
        if self.subjects is not None:
            if subject is None:
                raise ValueError("a model of several subjects needs the `subject` input that its processor gives")
            context = context + self.subjects(subject)
        if self.facts is not None:
            if facts is None:
                raise ValueError("a grounded model needs the `facts` input that its processor gives")
            to_hidden, to_context = self.facts(facts.to(dtype)).split([hidden.shape[1], context.shape[1]], -1)
            hidden, context = hidden + to_hidden, context + to_context
        state = torch.cat([hidden, hidden], -1)
        return {"state": state, "context": context, "sources": sources} | logit_bias(allowed_tokens, token_bias)


class SourceAttention(nn.Module):
    """Luong attention from the decoder's outputs `(batch, length, hidden)` to the sources' vectors."""

    def __init__(self, config: MarketCommentConfig) -> None:
        super().__init__()
        self.identity = nn.Embedding(config.num_sources, 2 * config.mlp_size)
        self.query = nn.Linear(config.hidden_size, 2 * config.mlp_size, bias=False)
        self.merge = nn.Linear(config.hidden_size + 2 * config.mlp_size, config.hidden_size)

    def forward(self, outputs: Tensor, sources: Tensor) -> tuple[Tensor, Tensor]:
        sources = sources + self.identity.weight
        weights = (self.query(outputs) @ sources.transpose(1, 2)).softmax(-1)
        return torch.tanh(self.merge(torch.cat([outputs, weights @ sources], -1))), weights


class CommentDecoder(nn.Module):
    """An LSTM that reads the last word and the context. Its state is `(batch, hidden + cell)`."""

    def __init__(self, config: MarketCommentConfig) -> None:
        super().__init__()
        self.embedding = nn.Embedding(config.vocab_size, config.embedding_size)
        self.lstm = LSTM(config.embedding_size + config.time_embedding_size, config.hidden_size)
        self.attention = SourceAttention(config) if config.source_attention else None
        self.dropout = config.dropout

    def forward(self, tokens: Tensor, state: Tensor, memory: Memory) -> Decoded:
        lstm, words, context = self.lstm, self._dropped(self.embedding(tokens)), memory["context"]
        hidden, cell = state.split_with_sizes([lstm.hidden_size, lstm.hidden_size], 1)
        if tokens.shape[1] == 1 and not self.training:  # The layer's set-up costs more than its one step.
            weights: Any = lstm.weight_ih_l0, lstm.weight_hh_l0, lstm.bias_ih_l0, lstm.bias_hh_l0
            hidden, cell = torch.lstm_cell(torch.cat([words.squeeze(1), context], 1), (hidden, cell), *weights)
            outputs = hidden.unsqueeze(1)
        else:
            inputs = torch.cat([words, context[:, None].expand(-1, tokens.shape[1], -1)], -1)
            outputs, (hidden, cell) = lstm(inputs, (hidden[None].contiguous(), cell[None].contiguous()))
            hidden, cell = hidden[0], cell[0]
        state = torch.cat([hidden, cell], 1)
        if self.attention is None:
            return self._dropped(outputs), state, []
        outputs, attention = self.attention(outputs, memory["sources"])
        return self._dropped(outputs), state, [[attention]]

    def _dropped(self, vectors: Tensor) -> Tensor:
        return nn.functional.dropout(vectors, self.dropout) if self.training else vectors


class MarketCommentModel(EncoderDecoder):
    config: MarketCommentConfig
    main_input_name = "short_window"

    def __init__(self, config: MarketCommentConfig) -> None:
        super().__init__(config)
        self.encoder = MarketEncoder(config)
        self.decoder = CommentDecoder(config)
        self.lm_head = OutputLayer(config.hidden_size, config.vocab_size)
        self.post_init()

    def forward(
        self,
        short_window: Tensor | None = None,
        long_window: Tensor | None = None,
        hour: Tensor | None = None,
        facts: Tensor | None = None,
        allowed_tokens: Tensor | None = None,
        token_bias: Tensor | None = None,
        labels: Tensor | None = None,
        decoder_input_ids: Tensor | None = None,
        encoder_outputs: Memory | None = None,
        cache: Tensor | None = None,
        subject: Tensor | None = None,
        **_: Any,
    ) -> DecoderOutput:
        """
        Args:
            short_window: `(batch, sources, 2, short_window)`, as levels and as moves.
            long_window: `(batch, sources, 2, long_window)`, likewise.
            hour: `(batch,)`, the publishing hour.
            facts: `(batch, num_facts)`, for a grounded model.
            allowed_tokens: `(batch, vocabulary)`, false for what cannot be true. The loss ignores it.
            token_bias: `(batch, vocabulary)`, added to the logits to vary the wording. The loss ignores it.
            labels: `(batch, length)`, with -100 for padding.
            subject: `(batch,)`, counted from 1, for a paper's model that was trained on several.
        """
        inputs = short_window, long_window, hour, facts, allowed_tokens, token_bias, subject
        return self.decode(encoder_outputs or self.encoder(*inputs), decoder_input_ids, cache, labels)

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        super()._init_weights(module)
        if isinstance(module, nn.Embedding):
            nn.init.normal_(module.weight, std=0.3)  # larger ones drown the first state

    def example_inputs(self) -> dict[str, Tensor]:
        config = self.config
        inputs = {
            "short_window": torch.zeros(2, config.num_sources, FORMS, config.short_window),
            "long_window": torch.zeros(2, config.num_sources, FORMS, config.long_window),
            "hour": torch.zeros(2, dtype=torch.long),
        }
        if config.num_subjects:
            inputs["subject"] = torch.ones(2, dtype=torch.long)
        grounding = {
            "facts": torch.zeros(2, config.num_facts),
            "allowed_tokens": torch.ones(2, config.vocab_size, dtype=torch.bool),
            "token_bias": torch.zeros(2, config.vocab_size),
        }
        return inputs | grounding if config.num_facts else inputs
