"""The bundled models, and finding any other."""

from os import PathLike
from pathlib import Path

from market_nlg.errors import InputError

_HERE = Path(__file__).parent
_MODEL_FILES = ("*.json", "*.onnx", "*.safetensors")
"""No code and no pickle is ever fetched."""


def bundled_names() -> list[str]:
    return sorted(config.parent.name for config in _HERE.glob("*/config.json"))


def checkpoint(name: str) -> str:
    """The folder of a bundled model, for `from_pretrained`."""
    if name not in bundled_names():
        raise InputError(f"no bundled model is called {name!r}; there are {', '.join(bundled_names())}")
    return str(_HERE / name)


def locate(model: str | PathLike[str]) -> Path:
    """The folder of a bundled name, a folder or a Hub id. Only a Hub id, `owner/name`, reaches the network."""
    path = Path(model)
    if path.is_dir():
        return path
    if str(model) in bundled_names():
        return Path(checkpoint(str(model)))
    if not isinstance(model, str) or model.count("/") != 1 or model[0] in "./~" or path.parent.is_dir():
        raise InputError(f"{model}: no such folder, and the bundled models are {', '.join(bundled_names())}")

    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import disable_progress_bars

    try:
        with disable_progress_bars():
            return Path(snapshot_download(model, allow_patterns=list(_MODEL_FILES), ignore_patterns="*/*"))
    except Exception as error:  # the client's errors share no base
        cause = " ".join(str(error).split())[:300]
        raise InputError(f"{model}: no such folder, and the Hub did not give a model of that name ({cause})") from None
