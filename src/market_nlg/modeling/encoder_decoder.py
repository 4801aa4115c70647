"""What the two architectures share: the loss, the one decoder step, and the hooks that `generate` needs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from transformers import GenerationMixin, PreTrainedModel
from transformers.utils import ModelOutput

from market_nlg.errors import InputError
from market_nlg.modeling.remote_code import WithRemoteCode, write_model_code

Memory = dict[str, Tensor]
"""The encoder's outputs, batch first. `state` is the decoder's first state, and `logit_bias` is added at each step."""

Decoded = tuple[Tensor, Tensor, list[list[Tensor]]]
"""Features or logits `(batch, length, width)`, the next state, and in pieces of consecutive positions, the matrix
`(batch, positions, attended)` of each attention."""

IGNORED = -100
FORBIDDEN = -1e4
"""Added to a masked token's logit. It is finite, so that no sum of scores becomes NaN."""
_PIECE = 500_000
"""Logits that the loss takes at a time. A full softmax's are too large for glibc to keep for the next step."""


@dataclass
class DecoderOutput(ModelOutput):
    """
    Args:
        loss: The mean cross-entropy of the labels.
        logits: `(batch, length, vocabulary)`. Left out of a training step, which scores no padding.
        cache: The recurrent state `(batch, width)` after the last token.
        cross_attentions: One `(batch, 1, length, attended)` matrix for each of the decoder's attentions.
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    cache: Tensor | None = None
    cross_attentions: tuple[Tensor, ...] | None = None
    decoder_attentions: tuple[Tensor, ...] | None = None


class EncoderDecoder(WithRemoteCode, PreTrainedModel, GenerationMixin):
    """A subclass gives `encoder`, `decoder`, `lm_head`, `example_inputs`, and a `forward` that names its inputs.

    `encoder(**inputs)` returns a `Memory`. `decoder(tokens, state, memory)` returns what is `Decoded`, with the
    features that `score` turns into logits.
    """

    encoder: nn.Module
    decoder: nn.Module
    lm_head: nn.Linear
    accepts_loss_kwargs = True

    @classmethod
    def from_pretrained(cls, name: Any, *args: Any, output_loading_info: bool = False, **options: Any) -> Any:  # type: ignore[override]
        """Refuses weights that do not fit the config, where the stock method would fill the gaps at random.

        `ignore_mismatched_sizes=True` asks for the stock behaviour, as a model with new layers needs.
        """
        lenient = options.pop("ignore_mismatched_sizes", False)
        try:
            loaded: Any = super().from_pretrained(
                name, *args, output_loading_info=True, ignore_mismatched_sizes=True, **options
            )
        except SafetensorError as error:
            raise InputError(f"{name}: the weights file is damaged ({error})") from None
        model, found = loaded
        faults = {
            "are missing": found["missing_keys"],
            "have another shape": [key for key, *_ in found["mismatched_keys"]],
            "belong to no layer": found["unexpected_keys"],
        }
        for fault, keys in faults.items():
            if keys and not lenient:
                raise InputError(f"{name}: the weights do not fit the config: {len(keys)} {fault}, such as {min(keys)}")
        return loaded if output_loading_info else model

    def save_remote_code(self, folder: Path) -> None:
        self.config.auto_map = write_model_code(self, folder)

    def __call__(self, *args: Any, num_items_in_batch: Tensor | int | None = None, **inputs: Any) -> Any:
        """Trainer counts a whole step's labels, so a step's loss is the same however its batch is shared out."""
        output = super().__call__(*args, **inputs)
        if num_items_in_batch is not None and output.loss is not None:
            output.loss = output.loss * (inputs["labels"] != IGNORED).sum() / num_items_in_batch
        return output

    def example_inputs(self) -> dict[str, Tensor]:
        """A batch of every input that the encoder reads at inference, to trace for the export."""
        raise NotImplementedError

    def score(self, features: Tensor) -> Tensor:
        return self.lm_head(features)

    def token_loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        """The loss of the tokens `(tokens,)` that are not padding, from their logits `(tokens, vocabulary)`."""
        return token_losses(logits, labels).mean()

    def training_loss(self, features: Tensor, labels: Tensor) -> Tensor:
        """That loss, or a quicker estimate of it, from the tokens' features `(tokens, width)`."""
        return self.token_loss(self.score(features), labels)

    def decode(
        self, memory: Memory, tokens: Tensor | None = None, state: Tensor | None = None, labels: Tensor | None = None
    ) -> DecoderOutput:
        """The loss where there are labels, and else the logits of the tokens that follow."""
        if tokens is None:
            if labels is None:
                raise ValueError("pass labels or decoder_input_ids, or call generate")
            tokens = self.prepare_decoder_input_ids_from_labels(labels)
        state = memory["state"] if state is None else state
        if labels is not None:
            if self.training:
                return DecoderOutput(loss=self._unpadded_loss(memory, tokens, state, labels))
            memory = {name: tensor for name, tensor in memory.items() if name != "logit_bias"}
        logits, state, pieces = self.advance(memory, tokens, state)
        loss = None if labels is None else self.token_loss(logits[labels != IGNORED], labels[labels != IGNORED])
        attentions = tuple(torch.cat(matrices, 1)[:, None] for matrices in zip(*pieces, strict=True))
        return DecoderOutput(loss, logits, state, attentions, ())

    def advance(self, memory: Memory, tokens: Tensor, state: Tensor) -> Decoded:
        """The one decoder step, behind `generate`, the fast search and the export."""
        features, state, attentions = self.decoder(tokens, state, memory)
        logits = self.score(features)
        return logits + memory["logit_bias"][:, None] if "logit_bias" in memory else logits, state, attentions

    def _unpadded_loss(self, memory: Memory, tokens: Tensor, state: Tensor, labels: Tensor) -> Tensor:
        """The same loss with less work: only the longest rows run to the end, and no padding is scored."""
        kept = labels != IGNORED
        ends = (kept * torch.arange(1, kept.shape[1] + 1, device=kept.device)).amax(1)
        cut = max(int(ends.sort().values[3 * len(ends) // 4]), 1)
        cut = cut if kept.shape[1] - cut > 3 else kept.shape[1]
        features, state, _ = self.decoder(tokens[:, :cut], state, memory)
        features, targets = _kept(features, kept[:, :cut]), labels[:, :cut][kept[:, :cut]]
        if (rows := ends > cut).any():
            rest = self.decoder(tokens[rows, cut:], state[rows], {name: value[rows] for name, value in memory.items()})
            features = torch.cat([features, _kept(rest[0], kept[rows, cut:])])
            targets = torch.cat([targets, labels[:, cut:][kept[:, cut:]]])
        return self.training_loss(features, targets)

    def prepare_decoder_input_ids_from_labels(self, labels: Tensor) -> Tensor:
        shifted = nn.functional.pad(labels[:, :-1], (1, 0), value=self.config.decoder_start_token_id)
        return shifted.masked_fill(shifted == IGNORED, self.config.pad_token_id)

    def prepare_inputs_for_generation(
        self, input_ids: Tensor, encoder_outputs: Memory, cache: Tensor | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        if cache is None or not kwargs.get("use_cache", True):
            return {"encoder_outputs": encoder_outputs, "decoder_input_ids": input_ids}
        return {"encoder_outputs": encoder_outputs, "decoder_input_ids": input_ids[:, -1:], "cache": cache}

    def _reorder_cache(self, cache: Tensor, beams: Tensor) -> Tensor:
        return cache[beams]

    @classmethod
    def _supports_default_dynamic_cache(cls) -> bool:
        return False

    def get_input_embeddings(self) -> nn.Module:
        return self.decoder.get_submodule("embedding")

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.decoder.embedding = value

    def get_output_embeddings(self) -> nn.Module:
        return self.lm_head

    def set_output_embeddings(self, value: nn.Linear) -> None:
        self.lm_head = value

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        # Transformers guards torch's init functions, so that they leave loaded weights alone.
        if hasattr(module, "reset_parameters"):
            module.reset_parameters()  # type: ignore[operator]


def token_losses(logits: Tensor, labels: Tensor) -> Tensor:
    """Each token's cross-entropy."""
    pieces = zip(logits.split(rows := max(_PIECE // logits.shape[1], 1)), labels.split(rows), strict=True)
    return torch.cat([nn.functional.cross_entropy(some.float(), own, reduction="none") for some, own in pieces])


def _kept(features: Tensor, kept: Tensor) -> Tensor:
    """`features[kept]`, with a quicker backward pass."""
    return features.flatten(0, 1).index_select(0, kept.flatten().nonzero()[:, 0])


def logit_bias(allowed_tokens: Tensor | None, token_bias: Tensor | None) -> Memory:
    """The mask and the leaning among the tokens, both `(batch, vocabulary)`, as an entry for the memory."""
    if allowed_tokens is None:
        return {} if token_bias is None else {"logit_bias": token_bias}
    return {"logit_bias": torch.where(allowed_tokens, 0.0 if token_bias is None else token_bias, FORBIDDEN)}
