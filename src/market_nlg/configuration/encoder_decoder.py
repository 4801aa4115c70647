"""What the two architectures' configs share."""

from typing import Any, ClassVar

from huggingface_hub.dataclasses import strict
from transformers import PreTrainedConfig

from market_nlg.checkpoint_format import FORMAT_VERSION, check_format


@strict
class EncoderDecoderBaseConfig(PreTrainedConfig):
    """
    Args:
        format_version: The checkpoint format. A newer one than this release knows is refused.
        vocab_size: The tokenizer's size.
        embedding_size: The width of a word's embedding.
        hidden_size: The width of the decoder's LSTM.
        dropout: The rate on the decoder's inputs and outputs, in training.
    """

    keys_to_ignore_at_inference = ["cache", "cross_attentions", "decoder_attentions"]  # noqa: RUF012
    when_absent: ClassVar[dict[str, Any]] = {}
    """The fields that an earlier `config.json` lacks, each with the value that gives that model."""

    format_version: int = FORMAT_VERSION
    vocab_size: int = 3000
    embedding_size: int = 128
    hidden_size: int = 256
    dropout: float | int = 0.0
    is_encoder_decoder: bool = True
    pad_token_id: int = 0
    bos_token_id: int = 1
    decoder_start_token_id: int = 1
    eos_token_id: int = 2

    def __post_init__(self, **kwargs: Any) -> None:
        check_format(self.format_version)
        super().__post_init__(**kwargs)

    @classmethod
    def from_dict(cls, config_dict: dict[str, Any], **kwargs: Any) -> Any:
        return super().from_dict(cls.when_absent | config_dict, **kwargs)

    def to_diff_dict(self) -> dict[str, Any]:
        """An earlier model is saved as it was, so that its exported graphs still match its config."""
        saved = super().to_diff_dict()
        return {name: value for name, value in saved.items() if (name, value) not in self.when_absent.items()}

    @classmethod
    def register_for_auto_class(cls, auto_class: Any = None) -> None:
        """Does nothing: the model's `save_pretrained` writes the config's remote code with its own."""
