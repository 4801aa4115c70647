"""The folder that a run writes to. Nothing there is removed or replaced unless a run made it."""

import json
import logging
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from market_nlg.errors import InputError
from market_nlg.inference.checkpoint import GRAPHS, MANIFEST, RUN_FILE, WEIGHTS, Checkpoint
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.modeling.remote_code import PREFIX
from market_nlg.papers.retrieval import INDEX_FILE
from market_nlg.processing.base import Processor
from market_nlg.training.cards import CARD_FILE, is_generated, model_card

WORK = "unfinished"
"""The folder, inside the output, for a run's checkpoints."""
_MARK, _LOCK = ".made-by-market-nlg", ".lock"
_STAGING, _FINISHED = "saving", "finished"
"""The model is written under the first name, and takes the second once it is whole and may be moved in."""
_CONFIG = "config.json"
_MODEL_FILES = (
    *(_CONFIG, "generation_config.json", WEIGHTS),
    *("tokenizer.json", "tokenizer_config.json", "processor_config.json"),
    *(INDEX_FILE, *GRAPHS, MANIFEST, RUN_FILE),
)
_FULL_DISK = re.compile("No space left|quota exceeded|File too large|failed writing file|unexpected pos")
"""Torch, safetensors and tokenizers each raise an error of their own, and only its words tell the cause."""

_log = logging.getLogger("market_nlg")


def check_output(output: Path, overwrite: bool) -> None:
    """Refuses a folder in which a run would replace anything but a model of this package, or that unasked."""
    work = output / WORK
    if os.path.lexists(output) and not output.is_dir():
        raise InputError(f"{output} is a file; --output names a folder")
    if os.path.lexists(work) and not _is_work_folder(work):
        raise InputError(f"{work} was not made by train, which needs that name; move it, or pick another folder")
    if _holds_model(output):
        if not overwrite:
            raise InputError(f"{output} already holds a model; pick another folder, or pass --overwrite")
    elif not (work / _FINISHED).is_dir():  # Otherwise they are the files of a run that was killed as it moved them.
        for file in _model_files(output):
            raise InputError(
                f"{file} is no part of a market-nlg model, and train needs that name; move it, or pick another folder"
            )


@contextmanager
def claim(output: Path, overwrite: bool) -> Iterator[None]:
    """Holds the folder for one run, and clears that run's own files away once it has succeeded."""
    if not is_first_process():
        yield
        return
    work = output / WORK
    with _full_disk_in_one_line(output):
        check_output(output, overwrite)
        work.mkdir(parents=True, exist_ok=True)
        (work / _MARK).touch()
        try:
            held = FileLock(work / _LOCK).acquire(timeout=0)
        except Timeout:
            raise InputError(f"another run is training in {output}; wait for it, or pick another folder") from None
        with held:
            yield
            for folder in _checkpoints(work):
                shutil.rmtree(folder)
            (work / RUN_FILE).unlink(missing_ok=True)
        for name in (_LOCK, _MARK):
            (work / name).unlink(missing_ok=True)
        if not any(work.iterdir()):
            work.rmdir()


def resume_point(output: Path, run: Mapping[str, Any]) -> str | None:
    """The latest whole checkpoint of this same run. Trainer writes a checkpoint's state last."""
    work, whole = output / WORK, []
    for folder in _checkpoints(work):
        try:
            whole.append((json.loads((folder / "trainer_state.json").read_bytes())["global_step"], str(folder)))
        except (FileNotFoundError, ValueError):
            continue
    if not whole:
        if is_first_process():
            (work / RUN_FILE).write_text(json.dumps(run))
        return None
    if json.loads((work / RUN_FILE).read_bytes()) != run:
        raise InputError(f"{work} holds an unfinished run with other settings; repeat those, or delete that folder")
    step, latest = max(whole)
    _log.info(f"Resuming from step {step}")
    return latest


def write_model(
    model: EncoderDecoder, processor: Processor, run: Mapping[str, Any], output: Path, overwrite: bool
) -> None:
    """Writes everything aside and then moves it in, so that a kill or a full disk leaves no half-written model."""
    if not is_first_process():
        return
    staging, finished = output / WORK / _STAGING, output / WORK / _FINISHED
    shutil.rmtree(staging, ignore_errors=True)
    model.save_pretrained(staging)
    processor.save_pretrained(staging)
    (staging / RUN_FILE).write_text(json.dumps(run, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    add_graphs(staging)
    if is_generated(output / CARD_FILE):
        model_card(staging, output.resolve().name).save(staging / CARD_FILE)
    else:
        _log.warning(f"Kept {output / CARD_FILE}, which is not a generated card, as it was")

    check_output(output, overwrite)  # A run can take hours, in which the folder may have changed.
    shutil.rmtree(finished, ignore_errors=True)
    staging.rename(finished)
    # A folder is a model only while it has a config, so that goes first and comes last.
    for file in _model_files(output):
        file.unlink()
    for file in sorted(finished.iterdir(), key=lambda file: file.name == _CONFIG):
        file.replace(output / file.name)
    finished.rmdir()


def add_graphs(folder: Path) -> None:
    """Exports a saved model if that can be done. Without its graphs a model still runs, on torch."""
    try:
        from market_nlg.training.export import export

        export(folder)
    except Exception as error:  # The exporter's errors share no base, and none of them is worth a trained model.
        for name in (MANIFEST, *GRAPHS):
            (folder / name).unlink(missing_ok=True)
        cause = " ".join(str(error).split())[:200]
        _log.warning(f"The export to ONNX failed, so this model runs on torch, which is slower to start: {cause}")


def is_first_process() -> bool:
    """Of several processes in one run, the first alone writes."""
    return os.environ.get("RANK", "0") == "0"


def _is_work_folder(work: Path) -> bool:
    return work.is_dir() and not work.is_symlink() and ((work / _MARK).exists() or not any(work.iterdir()))


def _holds_model(folder: Path) -> bool:
    try:
        Checkpoint(folder)
    except InputError:
        return False
    return True


def _model_files(folder: Path) -> list[Path]:
    """The files there that have the names of a model's, with the config first."""
    named = [folder / name for name in _MODEL_FILES if os.path.lexists(folder / name)]
    return [*named, *folder.glob(f"{PREFIX}*.py")]


def _checkpoints(work: Path) -> list[Path]:
    return [folder for folder in work.glob("checkpoint-*") if re.fullmatch(r"checkpoint-\d+", folder.name)]


@contextmanager
def _full_disk_in_one_line(output: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not _FULL_DISK.search(str(error)):
            raise
        raise OSError(f"No space left for {output}; make room, and run the same command to resume") from error
