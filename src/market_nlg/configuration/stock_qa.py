"""The config of the second paper's model (Tu et al. 2018)."""

from typing import Any

from huggingface_hub.dataclasses import strict

from market_nlg.configuration.encoder_decoder import EncoderDecoderBaseConfig

NUMBER_MODELS = ("sequential", "hybrid", "ratio")
RETRIEVAL = ("none", "guided", "only")


@strict
class StockQAConfig(EncoderDecoderBaseConfig):
    """The defaults are the paper's sizes, and its best generative model.

    Args:
        question_vocab_size: The number of words that the encoder knows. With 0 it shares the tokenizer's tokens.
        encoder_size: The width of each direction of the question's LSTM.
        memory_size: The width of the memory's keys and values, and of the attentions.
        num_features: L, the number of slots in the memory.
        number_model: `sequential` spells numbers in the word LSTMs, and `hybrid` in LSTMs of their own. `ratio`
            reads each as its ratio to the close, and writes none: it is the grounded mode's.
        character_embedding_size: The width of a character's embedding.
        character_encoder_size: The width of the LSTM that reads a number.
        character_decoder_size: The width of the LSTM that writes a number.
        character_loss_weight: λ, the weight of the characters' loss.
        feed_memory: Whether the memory's values are normalised, and the attended one is fed to each step that
            writes a digit. False gives the paper's equations to the letter.
        num_characters: Tokens below this id can be characters of a number.
        retrieval: `guided` also attends to a retrieved answer (equation 6). `only` returns it, and has no layers.
        num_facts: The length of the `facts` input, which a grounded model has.
        word_dropout: The share of a question's words that training hides behind `unknown_token_id`.
        full_softmax_positions: With 0 the loss is exact. Otherwise a CPU trains on a quicker, unbiased estimate,
            which scores only this many positions of a batch against the whole vocabulary.
    """

    model_type = "stock_qa"
    when_absent = {"feed_memory": False, "full_softmax_positions": 0, "question_vocab_size": 0}  # noqa: RUF012

    vocab_size: int = 5000
    question_vocab_size: int = 0
    encoder_size: int = 128
    memory_size: int = 128
    num_features: int = 14
    number_model: str = "hybrid"
    character_embedding_size: int = 32
    character_encoder_size: int = 64
    character_decoder_size: int = 128
    character_loss_weight: float | int = 1.0
    feed_memory: bool = True
    num_characters: int = 261
    retrieval: str = "none"
    num_facts: int = 0
    word_dropout: float | int = 0.0
    full_softmax_positions: int = 0
    unknown_token_id: int = 0
    number_start_id: int = 3
    number_end_id: int = 4

    def __post_init__(self, **kwargs: Any) -> None:
        for name, choices in (("number_model", NUMBER_MODELS), ("retrieval", RETRIEVAL)):
            if getattr(self, name) not in choices:
                raise ValueError(f"{name} is {getattr(self, name)!r}; it must be one of {', '.join(choices)}")
        super().__post_init__(**kwargs)

    @property
    def state_sizes(self) -> list[int]:
        """The word LSTM's hidden state and cell. Then the character LSTM's and whose turn it is, or the last value."""
        words = [self.hidden_size, self.hidden_size]
        if self.number_model == "hybrid":
            return [*words, 2 * self.character_decoder_size, 1]
        return [*words, self.memory_size] if self.feed_memory and self.number_model == "sequential" else words
