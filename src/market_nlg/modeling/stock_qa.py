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
from market_nlg.modeling.encoder_decoder import FORBIDDEN, DecoderOutput, EncoderDecoder, Memory, token_losses
from market_nlg.modeling.output_layer import OutputLayer
from market_nlg.modeling.stock_qa_decoder import AnswerDecoder
from market_nlg.modeling.stock_qa_encoder import QuestionEncoder

_EXAMPLE_WIDTH = 14
"""The processor's `NUMBER_WIDTH`: the characters of a number, with its boundary tag."""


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
            self.lm_head = OutputLayer(self.decoder.width, config.vocab_size)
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
        if not (config.full_softmax_positions and features.is_cpu and type(head) in (OutputLayer, nn.Linear)):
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
        """A hybrid model's features are the word decoder's, the character decoder's, and whose turn it is."""
        decoder = self.decoder
        if decoder.characters is None:
            return head(features)
        config, words = self.config, head(features[..., : decoder.width])
        characters = decoder.characters.head(features[..., decoder.width : -1])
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
        """The question's embedding grows with the answer's, where they share a vocabulary."""
        self.decoder.embedding = value  # type: ignore[assignment]
        self.resize_question_embeddings(self.config.question_vocab_size)

    def resize_question_embeddings(self, question_vocab_size: int) -> None:
        """The words that the encoder knows keep their embeddings."""
        self.config.question_vocab_size = question_vocab_size
        size = question_vocab_size or self.decoder.embedding.num_embeddings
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
