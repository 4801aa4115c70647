"""The second paper's model (Tu et al. 2018): an LSTM decoder that attends to a question and to a stock's features.

An answer is one stream of tokens, in which a number is `<NUM>`, its characters and `</NUM>`. The hybrid model's two
decoders take turns on it, so the stock `generate` and `Trainer` need to know of only one.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from market_nlg.configuration.stock_qa import StockQAConfig
from market_nlg.modeling.encoder_decoder import (
    FORBIDDEN,
    DecoderOutput,
    EncoderDecoder,
    Memory,
    logit_bias,
    token_losses,
)
from market_nlg.modeling.stock_qa_layers import (
    AdditiveAttention,
    BidirectionalLSTM,
    CharacterDecoder,
    CharacterEncoder,
    RatioEncoder,
    padding_bias,
    steps,
    take,
)

_EXAMPLE_WIDTH = 14
"""The processor's `NUMBER_WIDTH`: the characters of a number, with its boundary tag."""


class QuestionEncoder(nn.Module):
    """The question's annotations H, the memory's keys K and values V, and any retrieved answer's annotations."""

    main_input_name = "input_ids"

    def __init__(self, config: StockQAConfig) -> None:
        super().__init__()
        self.config, annotation, size = config, 2 * config.encoder_size, config.memory_size
        self.embedding = nn.Embedding(config.vocab_size, config.embedding_size)
        self.lstm = BidirectionalLSTM(config.embedding_size, config.encoder_size)
        self.question_keys = nn.Linear(annotation, size)
        self.first_state = nn.Linear(annotation, config.hidden_size)
        self.feature_names = nn.Embedding(config.num_features, size)
        self.feature_keys = nn.Linear(size, size)
        self.dropout = nn.Dropout(config.dropout)
        by_ratio = config.number_model == "ratio"
        self.feature_values = RatioEncoder(size) if by_ratio else CharacterEncoder(config, size)
        if config.number_model != "sequential":
            width = config.embedding_size
            self.numbers = RatioEncoder(width) if by_ratio else CharacterEncoder(config, width)
        if config.retrieval == "guided":
            self.retrieved_lstm = BidirectionalLSTM(config.embedding_size, config.encoder_size)
            self.retrieved_keys = nn.Linear(annotation, size)
        if config.num_facts:
            self.facts = nn.Sequential(
                nn.Linear(config.num_facts + annotation, 2 * config.hidden_size),
                nn.ReLU(),
                nn.Linear(2 * config.hidden_size, config.hidden_size + size),
            )

    def forward(
        self,
        input_ids: Tensor,
        features: Tensor,
        question_numbers: Tensor | None = None,
        retrieved_ids: Tensor | None = None,
        facts: Tensor | None = None,
        allowed_tokens: Tensor | None = None,
        token_bias: Tensor | None = None,
        **_: Any,
    ) -> Memory:
        config, present = self.config, input_ids != self.config.pad_token_id
        question = self.lstm(self.dropout(self._embed(input_ids, question_numbers)), present)
        bias = padding_bias(present, question)
        summary = (question + bias[..., None]).amax(1)
        names = self.feature_names.weight[None].expand(input_ids.shape[0], -1, -1)
        memory = {
            "question": question,
            "question_keys": 2 * self.question_keys(question),
            "question_bias": bias,
            "feature_keys": 2 * self.feature_keys(names),
            "feature_values": self.feature_values(features),
        }
        if config.retrieval == "guided":
            if retrieved_ids is None:
                raise ValueError("this model needs the `retrieved_ids` input that its processor gives")
            present = retrieved_ids != config.pad_token_id
            memory["retrieved"] = retrieved = self.retrieved_lstm(self.embedding(retrieved_ids), present)
            memory["retrieved_keys"] = 2 * self.retrieved_keys(retrieved)
            memory["retrieved_bias"] = padding_bias(present, bias)
        hidden = self.first_state(summary)
        if config.num_facts:
            if facts is None:
                raise ValueError("a grounded model needs the `facts` input that its processor gives")
            known = self.facts(torch.cat([facts.to(summary.dtype), summary], -1))
            hidden, memory["facts"] = hidden + known[:, : config.hidden_size], known[:, config.hidden_size :]
        rest = config.hidden_size + (2 * config.character_decoder_size + 1) * (config.number_model == "hybrid")
        state = nn.functional.pad(torch.tanh(hidden), (0, rest))
        return {"state": state} | memory | logit_bias(allowed_tokens, token_bias)

    def _embed(self, tokens: Tensor, numbers: Tensor | None) -> Tensor:
        """Each word's embedding, and in place of each `<NUM>` that number's own vector."""
        config, is_number = self.config, tokens == self.config.number_start_id
        if self.training and config.word_dropout:
            hidden = (torch.rand(tokens.shape, device=tokens.device) < config.word_dropout) & (
                tokens > config.number_end_id
            )
            tokens = tokens.masked_fill(hidden, config.unknown_token_id)
        words = self.embedding(tokens)
        if config.number_model == "sequential":
            return words
        if numbers is None:
            raise ValueError("this model needs the `question_numbers` input that its processor gives")
        vectors = take(self.numbers(numbers), (is_number.long().cumsum(1) - 1).clamp(min=0))
        return torch.where(is_number[..., None], vectors.to(words.dtype), words)


class AnswerDecoder(nn.Module):
    """Equations 1 to 6. The state is the word LSTM's and, if hybrid, the character LSTM's and whose turn it is."""

    def __init__(self, config: StockQAConfig) -> None:
        super().__init__()
        self.config, annotation, size = config, 2 * config.encoder_size, config.memory_size
        self.embedding = nn.Embedding(config.vocab_size, config.embedding_size)
        self.cell = nn.LSTMCell(config.embedding_size + size * bool(config.num_facts) + annotation, config.hidden_size)
        self.question_attention = AdditiveAttention(config.hidden_size, size)
        self.memory_attention = AdditiveAttention(annotation + config.hidden_size, size)
        self.dropout = nn.Dropout(config.dropout)
        self.width = config.embedding_size + config.hidden_size + annotation + size
        if config.retrieval == "guided":
            self.retrieved_attention = AdditiveAttention(config.hidden_size, size)
            self.width += annotation
        if config.number_model == "hybrid":
            self.characters = CharacterDecoder(config)

    def forward(self, tokens: Tensor, state: Tensor, memory: Memory) -> tuple[Tensor, Tensor, tuple[Tensor, ...]]:
        config, size, hybrid = self.config, self.config.hidden_size, self.config.number_model == "hybrid"
        if hybrid:
            inside = self._inside(tokens, state[:, -1:])
            # To the word decoder a whole number is one `<NUM>`, which it reads once the number has ended.
            words = self.embedding(tokens.masked_fill(tokens == config.number_end_id, config.number_start_id))
        else:
            inside, words = torch.zeros_like(tokens, dtype=torch.bool)[..., None], self.embedding(tokens)
        words = inputs = self.dropout(words).to(memory["question_keys"].dtype)  # else autocast widens all that follows
        if config.num_facts:
            inputs = torch.cat([words, memory["facts"][:, None].expand(-1, tokens.shape[1], -1)], -1)

        hidden, cell, trace = state[:, :size], state[:, size : 2 * size], []
        question = memory["question_keys"], memory["question"], memory["question_bias"]
        for word, waiting in steps(inputs, inside):
            context, alpha = self.question_attention(hidden[:, None], *question)  # (1)
            moved = self.cell(torch.cat([word, context[:, 0]], -1), (hidden, cell))  # (2)
            hidden, cell = (
                (torch.where(waiting, hidden, moved[0]), torch.where(waiting, cell, moved[1])) if hybrid else moved
            )
            trace.append((hidden[:, None], context, alpha))
        states, contexts, alphas = (torch.cat(parts, 1) for parts in zip(*trace, strict=True))

        slots = memory["feature_keys"], memory["feature_values"], None
        values, betas = self.memory_attention(torch.cat([contexts, states], -1), *slots)  # (3) and (4)
        read, attentions = [words, self.dropout(states), contexts, values], [alphas, betas]  # (5)
        if config.retrieval == "guided":  # (6)
            retrieved = memory["retrieved_keys"], memory["retrieved"], memory["retrieved_bias"]
            guides, weights = self.retrieved_attention(states, *retrieved)
            read, attentions = [*read, guides], [*attentions, weights]
        following = [hidden, cell]
        if hybrid:
            outputs, spelling = self.characters(
                tokens, inside, torch.cat([states, values], -1), state[:, 2 * size : -1]
            )
            read += [outputs, inside.to(outputs.dtype)]
            following += [spelling, inside[:, -1].to(outputs.dtype)]
        return torch.cat(read, -1), torch.cat(following, -1), tuple(attentions)

    def _inside(self, tokens: Tensor, before: Tensor) -> Tensor:
        """`(batch, length, 1)`: whether the token after each of these is the character decoder's to write."""
        turns = (tokens == self.config.number_start_id).long() - (tokens == self.config.number_end_id).long()
        return (turns.cumsum(1) + before.long() > 0)[..., None]


class StockQAModel(EncoderDecoder):
    config: StockQAConfig
    encoder: QuestionEncoder
    decoder: AnswerDecoder
    main_input_name = "input_ids"

    def __init__(self, config: StockQAConfig) -> None:
        super().__init__(config)
        if config.retrieval == "only":
            self.anchor = nn.Embedding(1, 1)  # transformers finds a model's device and type from a parameter
        else:
            self.encoder, self.decoder = QuestionEncoder(config), AnswerDecoder(config)
            self.lm_head = nn.Linear(self.decoder.width, config.vocab_size)
        self.post_init()

    def forward(
        self,
        input_ids: Tensor | None = None,
        features: Tensor | None = None,
        question_numbers: Tensor | None = None,
        retrieved_ids: Tensor | None = None,
        facts: Tensor | None = None,
        allowed_tokens: Tensor | None = None,
        token_bias: Tensor | None = None,
        labels: Tensor | None = None,
        decoder_input_ids: Tensor | None = None,
        encoder_outputs: Memory | None = None,
        cache: Tensor | None = None,
        **_: Any,
    ) -> DecoderOutput:
        """The `cross_attentions` are over the question, over the memory, and over any retrieved answer.

        Args:
            input_ids: `(batch, length)`, the question. Unless the model is sequential, a number is a lone `<NUM>`.
            features: `(batch, features, characters)`, or log ratios `(batch, features)` for a grounded model.
            question_numbers: `(batch, numbers, characters)` or `(batch, numbers)`, one for each `<NUM>`.
            retrieved_ids: `(batch, length)`, the retrieved answer.
            facts: `(batch, num_facts)`, for a grounded model.
            allowed_tokens: `(batch, vocabulary)`, false for what cannot be true. The loss ignores it.
            token_bias: `(batch, vocabulary)`, added to the logits to vary the wording. The loss ignores it.
            labels: `(batch, length)`, with -100 for padding.
        """
        if self.config.retrieval == "only":
            raise ValueError("a retrieval model has no layers to run or to train; call generate")
        inputs = input_ids, features, question_numbers, retrieved_ids, facts, allowed_tokens, token_bias
        return self.decode(encoder_outputs or self.encoder(*inputs), decoder_input_ids, cache, labels)

    def generate(self, *args: Any, **kwargs: Any) -> Any:
        return kwargs["retrieved_ids"] if self.config.retrieval == "only" else super().generate(*args, **kwargs)

    def score(self, features: Tensor) -> Tensor:
        return self._score(features, self.lm_head)

    def training_loss(self, features: Tensor, labels: Tensor) -> Tensor:
        """A softmax over the batch's own tokens, corrected by the full one at a sample of positions: it has no bias."""
        config, head = self.config, self.lm_head
        # A GPU gains nothing, and a layer that is wrapped, as by an adapter, is more than its weights.
        if not (config.full_softmax_positions and features.is_cpu and type(head) is nn.Linear):
            return super().training_loss(features, labels)
        used = torch.bincount(labels, minlength=config.vocab_size) > 0
        if config.number_model == "hybrid":  # the characters keep their ids
            used[: config.num_characters] = True
        ids = used.nonzero()[:, 0]
        if len(ids) / len(used) + config.full_softmax_positions / len(labels) > 0.5:  # the work would not be halved
            return super().training_loss(features, labels)
        weight = head.weight.to(features.dtype)
        few = partial(nn.functional.linear, weight=weight.index_select(0, ids), bias=head.bias[ids])
        logits, places = self._score(features, few), (used.cumsum(0) - 1)[labels]
        sample = torch.randperm(len(labels))[: config.full_softmax_positions]
        every = partial(nn.functional.linear, weight=weight, bias=head.bias)
        full = self.token_loss(self._score(features.index_select(0, sample), every), labels[sample])
        return self.token_loss(logits, places) + full - self.token_loss(logits.index_select(0, sample), places[sample])

    def _score(self, features: Tensor, head: Callable[[Tensor], Tensor]) -> Tensor:
        config = self.config
        if config.number_model != "hybrid":
            return head(features)
        words = head(features[..., : self.decoder.width])
        characters = self.decoder.characters.head(features[..., self.decoder.width : -1])
        characters = nn.functional.pad(characters, (0, words.shape[-1] - config.num_characters), value=FORBIDDEN)
        ids = torch.arange(words.shape[-1], device=features.device)
        return torch.where(
            features[..., -1:] > 0,
            characters.masked_fill(ids < config.number_end_id, FORBIDDEN),
            words.masked_fill(ids == config.number_end_id, FORBIDDEN),
        )

    def token_loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        """Lw + λ·Lc, over the number of tokens. Only the character decoder can end a number, which tells its steps."""
        config = self.config
        if config.number_model != "hybrid":
            return super().token_loss(logits, labels)
        weights = torch.where(logits[:, config.number_end_id] > FORBIDDEN / 2, float(config.character_loss_weight), 1.0)
        return (weights * token_losses(logits, labels)).mean()

    def set_input_embeddings(self, value: nn.Module) -> None:
        """The question's embedding grows with the answer's, since they share a vocabulary."""
        self.decoder.embedding = value  # type: ignore[assignment]
        size = self.decoder.embedding.num_embeddings
        self.encoder.embedding = self._get_resized_embeddings(self.encoder.embedding, size, mean_resizing=False)

    def example_inputs(self) -> dict[str, Tensor]:
        config, tokens = self.config, torch.full((2, 3), self.config.number_start_id)

        def numbers(count: int) -> Tensor:
            spelt = torch.full((2, count, _EXAMPLE_WIDTH), config.number_end_id)
            return torch.zeros(2, count) if config.number_model == "ratio" else spelt

        inputs = {"input_ids": tokens, "features": numbers(config.num_features)}
        if config.number_model != "sequential":
            inputs["question_numbers"] = numbers(3)
        if config.retrieval == "guided":
            inputs["retrieved_ids"] = tokens.clone()
        if config.num_facts:
            inputs["facts"] = torch.zeros(2, config.num_facts)
            inputs["allowed_tokens"] = torch.ones(2, config.vocab_size, dtype=torch.bool)
            inputs["token_bias"] = torch.zeros(2, config.vocab_size)
        return inputs
