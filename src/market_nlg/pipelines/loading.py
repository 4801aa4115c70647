"""`market_nlg.pipeline`."""

from functools import cache
from os import PathLike
from typing import Any

import transformers
from huggingface_hub.errors import StrictDataclassError

from market_nlg.checkpoints import locate
from market_nlg.errors import InputError
from market_nlg.inference.checkpoint import Checkpoint

TASKS = ("market-comment", "stock-qa")
_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "revision", "token")
_LOADING_OPTIONS = ("device_map", "dtype")


def pipeline(
    task: str,
    model: str | PathLike[str] | transformers.PreTrainedModel | None = None,
    *,
    language: str = "en",
    **options: Any,
) -> transformers.Pipeline:
    """`transformers.pipeline`, with the bundled model of a language as the default.

    `model` is a bundled name, a folder, a Hub id, or a loaded model (with its `processor=`).
    """
    if task not in TASKS:
        raise InputError(f"unknown task {task!r}; there are {', '.join(TASKS)}")
    if task == "stock-qa" and model is None:  # each question goes to the bundled model of its language
        bundled: Any = pipeline(task, f"{task}-{language}", **options)
        bundled.in_language = cache(lambda other: pipeline(task, f"{task}-{other}", **options))
        return bundled
    if not isinstance(model, transformers.PreTrainedModel):
        loading = dict(options.pop("model_kwargs", None) or {})
        loading |= {name: options.pop(name) for name in (*_HUB_OPTIONS, *_LOADING_OPTIONS) if name in options}
        hub = {name: loading.pop(name) for name in _HUB_OPTIONS if name in loading}
        checkpoint = Checkpoint(locate(model or f"{task}-{language}", **hub), task.replace("-", "_"))
        # They are loaded here, since the stock function turns a one-line fault into a page of tracebacks.
        model = load_model(checkpoint, **loading)
        if "processor" not in options:
            options["processor"] = _load(transformers.AutoProcessor, checkpoint)
    if not hasattr(model, "hf_device_map"):  # The stock default would move the model to a GPU.
        options.setdefault("device", model.device)
    return transformers.pipeline(task, model=model, **options)  # type: ignore[call-overload]


def load_model(checkpoint: Checkpoint, **options: Any) -> Any:
    """The torch model. Any fault of its files is an `InputError`."""
    checkpoint.tokenizer()
    return _load(transformers.AutoModel, checkpoint, **options)


def _load(auto_class: Any, checkpoint: Checkpoint, **options: Any) -> Any:
    try:
        return auto_class.from_pretrained(checkpoint.folder, trust_remote_code=False, **options)
    except InputError:
        raise
    except (OSError, ValueError, StrictDataclassError) as error:
        raise InputError(f"{checkpoint.folder} cannot be loaded: {' '.join(str(error).split())}") from None
