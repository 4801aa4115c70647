"""A saved model's files, read without torch."""

import hashlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from tokenizers import Tokenizer

from market_nlg.checkpoint_format import check_format
from market_nlg.errors import InputError
from market_nlg.inference.search import Network

WEIGHTS, GRAPHS = "model.safetensors", ("encoder.onnx", "step.onnx")
MANIFEST = "graphs.json"
RUN_FILE = "training.json"
Settings = TypeVar("Settings")

_NOT_ARCHITECTURE = {
    "_name_or_path",
    "architectures",
    "auto_map",
    "custom_pipelines",
    "dtype",
    "transformers_version",
    "use_cache",
}


class Checkpoint:
    def __init__(self, folder: Path, model_type: str | None = None) -> None:
        """`model_type` is the architecture that the caller needs."""
        self.folder = folder
        self.config = self._read_json("config.json")
        found = self.config.get("model_type")
        if "format_version" not in self.config or found != (model_type or found):
            raise InputError(f"{folder} holds a {found} model, not a {model_type or 'market-nlg'} one")
        check_format(self.config["format_version"], folder)

    def settings(self, kind: Callable[..., Settings]) -> Settings:
        """The processor's, as that dataclass."""
        try:
            settings = kind(**self._read_json("processor_config.json")["settings"])
        except (KeyError, TypeError):
            raise InputError(f"{self.folder}: processor_config.json belongs to another kind of model") from None
        check_fit({name: getattr(settings, name) for name in self.config if hasattr(settings, name)}, self.config)
        return settings

    def run(self) -> dict[str, Any]:
        """The record of its training. A model that the stock Trainer saved has none."""
        return self._read_json(RUN_FILE) if (self.folder / RUN_FILE).exists() else {}

    def tokenizer(self) -> Tokenizer:
        try:
            tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        except Exception as error:  # the library raises nothing narrower
            raise InputError(f"{self.folder / 'tokenizer.json'} cannot be read: {error}") from None
        if tokenizer.get_vocab_size() != self.config["vocab_size"]:
            raise InputError(f"{self.folder}: the tokenizer and the model have different vocabularies")
        return tokenizer

    def network(self) -> Network | None:
        """The saved weights on onnxruntime, or None where there is no export of this very architecture."""
        from market_nlg.inference.runtime import load_network

        if self.config.get("dtype") != "float32":  # saved in another type over an earlier export
            return None
        return load_network(self.folder, fingerprint(self.config))

    def _read_json(self, name: str) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / name).read_bytes()))
        except (OSError, TypeError, ValueError) as error:
            raise InputError(f"{self.folder} is not a whole saved model: {name} cannot be read ({error})") from None


def check_fit(sizes: Mapping[str, Any], config: Mapping[str, Any]) -> None:
    """Refuses a processor whose sizes are not the model's."""
    for name, size in sizes.items():
        if config.get(name) != size:
            raise InputError(
                f"the processor and the model do not belong together: {name} is {size} for one "
                f"and {config.get(name)} for the other"
            )


def fingerprint(config: dict[str, Any]) -> str:
    """What ties an exported graph to a `config.json`."""
    architecture = {key: value for key, value in config.items() if key not in _NOT_ARCHITECTURE}
    return hashlib.sha256(json.dumps(architecture, sort_keys=True).encode()).hexdigest()
