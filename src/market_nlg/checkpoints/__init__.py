"""The bundled models, and finding any other."""

from os import PathLike
from pathlib import Path

from market_nlg.errors import InputError

_HERE = Path(__file__).parent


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

    try:
        return Path(snapshot_download(model, ignore_patterns=["*.bin", "*.pt", "*.py", "*checkpoint*/*"]))
    except Exception as error:  # the client's errors share no base
        cause = str(error).strip().splitlines()[0]
        raise InputError(f"{model}: no such folder, and the Hub did not give a model of that name ({cause})") from None
