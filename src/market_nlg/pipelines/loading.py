"""`market_nlg.pipeline`."""

from functools import cache
from os import PathLike
from typing import Any

import transformers

from market_nlg.checkpoints import locate
from market_nlg.errors import InputError
from market_nlg.inference.checkpoint import Checkpoint

TASKS = ("market-comment", "stock-qa")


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
        model = str(Checkpoint(locate(model or f"{task}-{language}"), task.replace("-", "_")).folder)
    return transformers.pipeline(task, model=model, **{"device": "cpu"} | options)  # type: ignore[call-overload]
