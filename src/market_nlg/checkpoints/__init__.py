"""The bundled models, and finding any other."""

import re
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from market_nlg.errors import InputError

_HERE = Path(__file__).parent
_MODEL_FILES = ("*.json", "*.onnx", "*.safetensors")
"""No code and no pickle is ever fetched."""


@cache
def bundled_names() -> tuple[str, ...]:
    return tuple(sorted(config.parent.name for config in _HERE.glob("*/config.json")))


def checkpoint(name: str) -> str:
    """The folder of a bundled model, for `from_pretrained`."""
    if name not in bundled_names():
        raise InputError(f"no bundled model is called {name!r}; there are {', '.join(bundled_names())}")
    return str(_HERE / name)


def is_bundled(folder: Path) -> bool:
    return folder.parent == _HERE


def name_of(folder: Path) -> str:
    """The Hub id of a downloaded model, and else its folder's name. It is never a local path."""
    cached = re.search(r"models--([^/]+)/snapshots/\w+$", folder.as_posix())
    return cached[1].replace("--", "/") if cached else folder.resolve().name


def locate(model: str | PathLike[str], **hub: Any) -> Path:
    """The folder of a bundled name, a folder or a Hub id. Only a Hub id, `owner/name`, reaches the network.

    `hub` holds `snapshot_download`'s options, such as `revision` and `token`.
    """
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
            return Path(snapshot_download(model, allow_patterns=list(_MODEL_FILES), ignore_patterns="*/*", **hub))
    except Exception as error:  # the client's errors share no base
        cause = " ".join(str(error).split())[:300]
        raise InputError(f"{model}: no such folder, and the Hub did not give a model of that name ({cause})") from None
