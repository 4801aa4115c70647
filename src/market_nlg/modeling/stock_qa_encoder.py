"""The second paper's encoder and memory."""

from typing import Any

import torch
from torch import Tensor, nn

from market_nlg.configuration.stock_qa import StockQAConfig
from market_nlg.modeling.encoder_decoder import Memory, logit_bias
from market_nlg.modeling.stock_qa_layers import BidirectionalLSTM, CharacterEncoder, RatioEncoder, padding_bias, take


class QuestionEncoder(nn.Module):
    """The question's annotations H, the memory's keys K and values V, and any retrieved answer's annotations."""

    main_input_name = "input_ids"

    def __init__(self, config: StockQAConfig) -> None:
        super().__init__()
        self.config, annotation, size = config, 2 * config.encoder_size, config.memory_size
        self.embedding = nn.Embedding(config.question_vocab_size or config.vocab_size, config.embedding_size)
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
        values = self.feature_values(features)
        if config.feed_memory and config.number_model != "ratio":
            # Unbounded, the values soon grow until they saturate the LSTM that reads them, and it learns no digit.
            values = nn.functional.layer_norm(values, [config.memory_size])
        names = self.feature_names.weight[None].expand(input_ids.shape[0], -1, -1)
        memory = {
            "question": question,
            "question_keys": 2 * self.question_keys(question),
            "question_bias": bias,
            "feature_keys": 2 * self.feature_keys(names),
            "feature_values": values,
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
        state = nn.functional.pad(torch.tanh(hidden), (0, sum(config.state_sizes[1:])))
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
