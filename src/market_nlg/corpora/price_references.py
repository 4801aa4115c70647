"""How a corpus's rows name their prices: by a digest of the files, and never by a local path.

So no path reaches the Hub, and the cache of a `Dataset.map` is dropped when a price file changes.
"""

import hashlib
import re
from contextlib import suppress
from functools import lru_cache
from os import PathLike
from pathlib import Path

from huggingface_hub import cached_assets_path, snapshot_download
from huggingface_hub.errors import HfHubHTTPError

from market_nlg.errors import InputError
from market_nlg.market.files.folders import files_of

Signature = tuple[tuple[str, int, int], ...]

_REFERENCE = re.compile(r"(?:hf://datasets/(?P<repository>[\w.-]+/[\w.-]+)/)?(?P<name>prices-[0-9a-f]{16})")
_seen: dict[str, Path] = {}


def reference_to(folder: Path) -> str:
    """The name of a price folder. Where it lies is noted in the Hugging Face cache, for other processes."""
    name, folder = _name(folder), folder.resolve()
    _seen[name] = folder
    with suppress(OSError, ValueError):  # with a read-only cache, this process alone knows
        _note(name).write_text(str(folder), encoding="utf-8")
    return name


def prices_folder(reference: str | PathLike[str]) -> Path:
    """The folder for a row's `prices`. Those of a data set from the Hub are downloaded, and a path is left as it is."""
    match = _REFERENCE.fullmatch(str(reference))
    if not match:
        return Path(reference)
    name, repository = match["name"], match["repository"]
    with suppress(OSError, ValueError):
        folder = _seen.get(name) or Path(_note(name).read_text(encoding="utf-8"))
        if _name(folder) == name:
            return folder
    if not repository:
        raise InputError(f"these rows' price files ({name}) have changed or are not here; load their corpus again")
    try:
        folder = Path(snapshot_download(repository, repo_type="dataset", allow_patterns=f"{name}/*")) / name
    except (OSError, HfHubHTTPError) as error:
        raise InputError(f"{repository}: the Hub did not give its prices ({' '.join(str(error).split())})") from None
    if not folder.is_dir() or reference_to(folder) != name:
        raise InputError(f"{repository} no longer holds the prices that these rows were written on ({name})")
    return folder


def signature(folder: Path) -> Signature:
    """What changes whenever a price file does, and is quick to read."""
    return tuple((file.name, file.stat().st_mtime_ns, file.stat().st_size) for file in files_of(folder))


def _name(folder: Path) -> str:
    return _digest(folder.resolve(), signature(folder))


@lru_cache(maxsize=16)
def _digest(folder: Path, files: Signature) -> str:
    digest = hashlib.sha256()
    for name, _, size in files:
        digest.update(f"{name} {size} ".encode() + (folder / name).read_bytes())
    return f"prices-{digest.hexdigest()[:16]}"


def _note(name: str) -> Path:
    return cached_assets_path("market_nlg", "corpora", "prices") / name
