"""A model's card, from the record of its training run."""

import os
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCard, ModelCardData
from jinja2 import TemplateError
from yaml import YAMLError, safe_load

from market_nlg.errors import InputError
from market_nlg.inference.checkpoint import RUN_FILE, Checkpoint

CARD_FILE = "README.md"

_TEMPLATE = Path(__file__).with_name("model_card.md")
_LANGUAGES = {"en": "English", "ja": "Japanese", "zh": "Chinese"}
_QUESTIONS = {"en": "I bought at 110. Should I hold?", "zh": "我110元买的，还能继续持有吗？"}


def model_card(folder: Path, name: str) -> ModelCard:
    """`name` is what the example passes as the model: a bundled name, a folder or a Hub id.

    The run's record may also hold `origin`, `licence`, `corpus_command` and the test split's scores, `evaluation`.
    """
    try:
        return _card(Checkpoint(folder), name)
    except (AttributeError, KeyError, TypeError, TemplateError) as error:
        raise InputError(
            f"{folder / RUN_FILE} is no whole record of a run ({error!r}); mend it, or remove it"
        ) from None


def _card(checkpoint: Checkpoint, name: str) -> ModelCard:
    run, config = checkpoint.run(), checkpoint.config
    settings: dict[str, Any] = checkpoint.settings(dict)
    task, language = config["model_type"].replace("_", "-"), settings["language"]
    corpus, evaluation = run.get("corpus", {}), run.get("evaluation", {})
    scores = {"validation": _numbers(run.get("validation", {})), "test": _numbers(evaluation)}
    results = [
        EvalResult(task, corpus["name"], corpus["name"], metric, value, dataset_split=split)
        for split, own in scores.items()
        for metric, value in own.items()
    ]
    metadata = ModelCardData(
        language=language,
        license="unknown",
        library_name="transformers",
        tags=["market-nlg", task, "finance", "data-to-text"],
        model_name=name,
        eval_results=results or None,
    )
    return ModelCard.from_template(
        metadata,
        template_path=str(_TEMPLATE),
        name=name,
        task=task,
        language=_LANGUAGES.get(language, language),
        passages=_passages(task, settings),
        settings=settings,
        run=run,
        scores=scores,
        intervals=evaluation.get("intervals", {}),
        commands=list(filter(None, [run.get("corpus_command"), run and _command(run, config, settings, name)])),
    )


def _passages(task: str, settings: Mapping[str, Any]) -> dict[str, str]:
    """The parts of the card that depend on the kind of model."""
    kinds = safe_load(_TEMPLATE.with_suffix(".yaml").read_bytes())[task]
    passages, series = kinds["grounded" if settings["grounded"] else "published"], list(settings.get("statistics", ()))
    values = {"question": _QUESTIONS.get(settings["language"]), "series": series, "listed_series": ", ".join(series)}
    return {name: text.format(**values) for name, text in passages.items()}


def is_generated(card: Path) -> bool:
    """Whether a card is absent or is as it was written for the model beside it, and so is no work of the user's."""
    if not os.path.lexists(card):
        return True
    try:
        saved = ModelCard.load(card)
        return str(saved) == str(model_card(card.parent, saved.data.model_name or ""))
    except (OSError, TypeError, ValueError, YAMLError):  # It has other metadata, or no whole model is beside it.
        return False


def _numbers(scores: Mapping[str, Any]) -> dict[str, float]:
    return {name: round(value, 3) for name, value in scores.items() if isinstance(value, int | float)}


def _command(run: Mapping[str, Any], config: Mapping[str, Any], settings: Mapping[str, Any], name: str) -> str:
    comments, new = config["model_type"] == "market_comment", not run["fine_tuned_from"]
    options = {
        "--output": name.rpartition("/")[2],
        "--from": run["fine_tuned_from"],
        "--recipe": run["recipe"],
        "--language": new and run["language"],
        "--lexicon": bool(settings["lexicon"]) and "LEXICON",
        "--embeddings": run.get("embeddings"),
        "--words": new and comments and bool(settings["words"]),
        "--source-attention": new and config.get("source_attention"),
        "--max-steps": run.get("max_steps"),
        "--seed": str(run.get("seed", "")),
    }
    words = ["market-nlg", "train", "comment" if comments else "qa", run["corpus"]["name"]]
    for option, value in options.items():
        words += [option] if value is True else [option, str(value)] if value else []
    return shlex.join(words)
