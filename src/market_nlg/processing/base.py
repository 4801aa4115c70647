"""What the two processors share: saving, batches that remember their facts, and training data."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import BatchFeature, PreTrainedTokenizerFast, ProcessorMixin

from market_nlg.checkpoint_format import FORMAT_VERSION, check_format
from market_nlg.inference.search import Arrays
from market_nlg.modeling.encoder_decoder import IGNORED
from market_nlg.modeling.remote_code import WithRemoteCode, write_processor_code
from market_nlg.tokenization.tokenizer import END, PAD, PAD_ID, START


class Inputs(BatchFeature):
    """A model's inputs. `cases` holds what `post_process` checks each row against, and is no input itself."""

    def __init__(self, arrays: Arrays, cases: Sequence[Any], tensor_type: str | None = None) -> None:
        super().__init__(dict(arrays), tensor_type)
        self.cases = cases

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.data, self.cases)


class Examples(torch.utils.data.Dataset):
    """Training examples as whole arrays, so that a batch is one indexing and not a loop over rows."""

    def __init__(self, arrays: Arrays, report: str = "", cases: Sequence[Any] = ()) -> None:
        self.report = report
        """What was cut from the corpus, or left out of it."""
        self.cases = cases
        """What each row's text is checked against."""
        self.tensors = {name: torch.from_numpy(np.ascontiguousarray(array)) for name, array in arrays.items()}

    def __len__(self) -> int:
        return len(self.tensors["labels"])

    def __getitem__(self, index: Any) -> dict[str, torch.Tensor]:
        return {name: tensor[index] for name, tensor in self.tensors.items()}

    def __getitems__(self, indices: list[int]) -> list[dict[str, torch.Tensor]]:
        """The batch as a list of one entry, since Trainer's column filter wants a list."""
        return [self[torch.tensor(indices)]]


class Processor(WithRemoteCode, ProcessorMixin):
    """A tokenizer, and `settings`: all else that turns a user's data into inputs, saved as JSON."""

    padded: Mapping[str, int] = {"labels": IGNORED, "input_ids": PAD_ID}
    """The inputs whose length varies, and their padding."""

    def __init__(self, tokenizer: PreTrainedTokenizerFast | Tokenizer, settings: dict[str, Any]) -> None:
        if isinstance(tokenizer, Tokenizer):
            tokenizer = PreTrainedTokenizerFast(
                tokenizer_object=tokenizer, pad_token=PAD, bos_token=START, eos_token=END, split_special_tokens=True
            )
        self.settings = settings
        self.auto_map: dict[str, str] = {}
        super().__init__(tokenizer)

    @classmethod
    def from_dict(cls, processor_dict: dict[str, Any], **options: Any) -> Self:
        saved = dict(processor_dict)
        check_format(saved.pop("format_version", 1))
        return super().from_dict(saved, **options)

    def to_dict(self) -> dict[str, Any]:
        """The stock method would first copy all that the processor has cached."""
        about = {"processor_class": type(self).__name__, "auto_map": self.auto_map, "format_version": FORMAT_VERSION}
        return about | {"settings": self.settings}

    def save_remote_code(self, folder: Path) -> None:
        self.auto_map = write_processor_code(self, folder)

    def model_sizes(self) -> dict[str, Any]:
        """The config's values that must fit this processor."""
        raise NotImplementedError

    def decode(self, token_ids: Any, **options: Any) -> Any:
        """The tokenizer's, but it also takes the -100 with which labels and Trainer's predictions are padded."""
        return self.tokenizer.decode(_without_ignored(token_ids), **options)

    def batch_decode(self, sequences: Any, **options: Any) -> list[str]:
        return self.tokenizer.batch_decode(_without_ignored(sequences), **options)

    def collate(self, examples: Sequence[Mapping[str, Any]]) -> dict[str, torch.Tensor]:
        """The `data_collator` for what `prepare` returns. It cuts the padding that no row of the batch needs."""
        if examples[0]["labels"].ndim == 2:
            batch = dict(examples[0])
        else:
            batch = {name: self._stack(name, [example[name] for example in examples]) for name in examples[0]}
        for name in self.padded.keys() & batch.keys():
            batch[name] = batch[name][:, : int((batch[name] != self.padded[name]).sum(1).max())]
        return batch

    def _stack(self, name: str, rows: list[torch.Tensor]) -> torch.Tensor:
        if name in self.padded:
            return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=self.padded[name])
        return torch.stack(rows)

    def _candidates(self, outputs: Any, inputs: Inputs) -> list[list[list[int]]]:
        """`generate`'s sequences, grouped by the input row that they answer."""
        if not isinstance(inputs, Inputs):
            raise TypeError("post_process needs the very inputs that the processor returned")
        sequences = getattr(outputs, "sequences", outputs)
        if len(sequences) % len(inputs.cases):
            raise ValueError(f"{len(sequences)} sequences cannot be the outputs for {len(inputs.cases)} inputs")
        return sequences.reshape(len(inputs.cases), -1, sequences.shape[-1]).tolist()


def _without_ignored(ids: Any) -> Any:
    """Ids, nested to any depth in lists, arrays or tensors, with the padding token in place of each -100."""
    if hasattr(ids, "tolist"):
        ids = ids.tolist()
    if isinstance(ids, int):
        return PAD_ID if ids == IGNORED else ids
    return [_without_ignored(item) for item in ids]
