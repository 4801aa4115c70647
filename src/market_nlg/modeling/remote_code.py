"""The code that is saved beside a model, so that `trust_remote_code=True` loads it without `import market_nlg`.

Remote code cannot hold sub-packages, so a model's modules are copied flat, with their imports rewritten. This module
is one of them, which lets a model that was loaded from such copies be saved again.
"""

import re
from os import PathLike
from pathlib import Path
from typing import Any

PREFIX = "market_nlg_"
"""Starts the name of every file of remote code, so that none can replace a file of the user's."""

_INSTALLED = __name__.startswith("market_nlg.")
_IMPORT = re.compile(r"^(\s*from )(market_nlg\.[\w.]+)(?= import )", re.MULTILINE)
_HUB_OPTIONS = ("commit_message", "create_pr", "private", "repo_id", "token")

_MODEL_ENTRY = '''\
"""Written by `save_pretrained`. The installed package comes first, and the copies beside this file otherwise."""

try:
    from market_nlg import {config}, {model}
except ModuleNotFoundError:
    from {flat}configuration_{model_type} import {config}
    from {flat}modeling_{model_type} import {model}
'''
_PROCESSOR_ENTRY = '''\
"""Written by `save_pretrained`."""

try:
    from market_nlg import {processor}
except ModuleNotFoundError as error:
    raise ImportError(
        "{processor} reads prices and checks claims with the market-nlg package, so install market-nlg. "
        "The config, the model and the tokenizer load without it."
    ) from error
'''


class WithRemoteCode:
    """A model or a processor whose `save_pretrained` also writes its remote code."""

    def save_remote_code(self, folder: Path) -> None:
        raise NotImplementedError

    def save_pretrained(
        self, save_directory: str | PathLike[str], *args: Any, push_to_hub: bool = False, **options: Any
    ) -> Any:
        folder, hub = Path(save_directory), {name: options.pop(name) for name in _HUB_OPTIONS if name in options}
        writes = options.get("is_main_process", True)
        if writes:
            folder.mkdir(parents=True, exist_ok=True)
            self.save_remote_code(folder)
        saved = super().save_pretrained(folder, *args, **options)  # type: ignore[misc]
        if writes and push_to_hub:  # the stock option would upload only the files that the stock method wrote
            self.push_to_hub(**{"repo_id": folder.name} | hub)  # type: ignore[attr-defined]
        return saved

    @classmethod
    def register_for_auto_class(cls, auto_class: Any = None) -> None:
        """Does nothing, since transformers' own copying of source files cannot follow a package's imports."""


def write_model_code(model: Any, folder: Path) -> dict[str, str]:
    """Returns the config's `auto_map`. A user's subclass gets none, since this code would build another model."""
    model_class, model_type = type(model), model.config.model_type
    module = f"market_nlg.modeling.{model_type}"
    if model_class.__module__ != (module if _INSTALLED else f"{__package__}.{_flat(module)}"):
        return {}
    names = {"config": type(model.config).__name__, "model": model_class.__name__}
    entry = PREFIX + model_type
    sources = {entry: _MODEL_ENTRY.format(flat=f".{PREFIX}", model_type=model_type, **names)} | _flattened(module)
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    roles = {"AutoConfig": "config", "AutoModel": "model", "AutoModelForSeq2SeqLM": "model"}
    return {auto_class: f"{entry}.{names[role]}" for auto_class, role in roles.items()}


def write_processor_code(processor: Any, folder: Path) -> dict[str, str]:
    """Returns the processor's `auto_map`."""
    if not type(processor).__module__.startswith("market_nlg."):
        return {}
    name, entry = type(processor).__name__, f"{PREFIX}processor"
    (folder / f"{entry}.py").write_text(_PROCESSOR_ENTRY.format(processor=name), encoding="utf-8")
    return {"AutoProcessor": f"{entry}.{name}"}


def _flattened(module: str) -> dict[str, str]:
    """The source of a module and of all that it imports from the package, by flat name."""
    here = Path(__file__)
    if not _INSTALLED:
        return {file.stem: file.read_text(encoding="utf-8") for file in here.parent.glob(f"{PREFIX}*.py")}
    sources, wanted = {}, [module]
    while wanted:
        name = wanted.pop()
        if _flat(name) not in sources:
            source = here.parents[2].joinpath(*name.split(".")).with_suffix(".py").read_text(encoding="utf-8")
            sources[_flat(name)] = _IMPORT.sub(lambda match: f"{match[1]}.{_flat(match[2])}", source)
            wanted += [imported for _, imported in _IMPORT.findall(source)]
    return sources


def _flat(module: str) -> str:
    return module.replace(".", "_")
