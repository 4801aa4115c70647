"""One training run on `Seq2SeqTrainer`: early stopping, resuming, and a finished model that is saved whole."""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

import torch
from transformers import (
    EarlyStoppingCallback,
    EvalPrediction,
    PrinterCallback,
    ProgressCallback,
    Seq2SeqTrainer,
    Seq2SeqTrainingArguments,
)

from market_nlg.errors import InputError
from market_nlg.inference.checkpoint import GRAPHS, RUN_FILE, check_fit
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.papers.retrieval import INDEX_FILE
from market_nlg.processing.base import Examples, Processor
from market_nlg.training.cards import CARD_FILE, is_generated, model_card
from market_nlg.training.export import export

_WORK = "unfinished"


@dataclass(frozen=True)
class Schedule:
    learning_rate: float
    batch_size: int
    max_epochs: int
    patience: int = 2
    """Epochs without a better validation score before training stops."""
    decay: str = "constant"
    """A Trainer `lr_scheduler_type`."""
    metric: str = "loss"
    """What picks the best epoch. Any other than the loss comes from `compute_metrics`, on generated text."""


FINE_TUNING = Schedule(learning_rate=2e-3, batch_size=32, max_epochs=30, patience=3)


def check_output(output: Path, overwrite: bool) -> None:
    """Refuse early, before a corpus is read."""
    if output.is_file():
        raise InputError(f"{output} is a file; --output names a folder")
    if (output / "config.json").exists() and not overwrite:
        raise InputError(f"{output} already holds a model; pick another folder, or pass --overwrite")


def fit(
    model: EncoderDecoder,
    processor: Processor,
    train: Examples,
    validation: Examples | None,
    output: Path,
    schedule: Schedule,
    description: Mapping[str, Any],
    *,
    seed: int = 0,
    max_steps: int | None = None,
    compute_metrics: Callable[[EvalPrediction], dict[str, float]] | None = None,
) -> dict[str, Any]:
    """Train, and save the best model in `output` with a record of the run, which is also returned.

    `description` says what is being trained (recipe, corpus). An unfinished run of the same one is resumed.
    """
    check_fit(processor.model_sizes(), model.config.to_dict())
    digest = 0  # a changed corpus is another run
    for tensor in train.tensors.values():
        digest = crc32(tensor.numpy().data, digest)
    settings = {"digest": f"{digest:08x}", "seed": seed, "max_steps": max_steps, "schedule": asdict(schedule)}
    run = json.loads(json.dumps({**description, **settings}))
    work, gpu = output / _WORK, torch.cuda.is_available()
    arguments = Seq2SeqTrainingArguments(
        output_dir=str(work),
        learning_rate=schedule.learning_rate,
        lr_scheduler_type=schedule.decay,
        per_device_eval_batch_size=500,
        num_train_epochs=schedule.max_epochs,
        max_steps=max_steps or -1,
        optim="adamw_torch_fused",
        bf16=torch.cuda.is_bf16_supported() if gpu else torch.cpu._is_avx512_bf16_supported(),
        use_cpu=not gpu,
        dataloader_pin_memory=gpu,
        eval_strategy="epoch" if validation else "no",
        save_strategy="epoch",
        logging_strategy="epoch",
        save_total_limit=2,
        load_best_model_at_end=bool(validation),
        metric_for_best_model=schedule.metric if validation else None,
        predict_with_generate=schedule.metric != "loss",
        restore_callback_states_from_checkpoint=True,
        seed=seed,
        report_to="none",
    )
    # The processes share each batch, so their number does not change the recipe.
    devices = arguments.world_size * max(arguments.n_gpu, 1)
    arguments.per_device_train_batch_size = max(schedule.batch_size // devices, 1)
    with arguments.main_process_first(local=False):
        last = _resume_point(work, run)
    trainer = Seq2SeqTrainer(
        model,
        arguments,
        data_collator=processor.collate,
        train_dataset=train,
        eval_dataset=validation,
        processing_class=processor,
        compute_metrics=compute_metrics,
        callbacks=[EarlyStoppingCallback(schedule.patience)] if validation else [],
    )
    trainer.remove_callback(PrinterCallback)
    trainer.remove_callback(ProgressCallback)
    trainer.add_callback(_Progress)
    started = time.perf_counter()
    trainer.train(resume_from_checkpoint=last)

    state = trainer.state
    run |= {"examples": len(train), "steps": state.global_step, "seconds": round(time.perf_counter() - started, 1)}
    run["processes"] = arguments.world_size
    run["validation"] = {schedule.metric: state.best_metric} if validation else {}
    trainer.accelerator.wait_for_everyone()
    save(trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False), processor, run, output)
    return run


def save(model: EncoderDecoder, processor: Processor, run: Mapping[str, Any], output: Path) -> None:
    """Write everything aside, then move it in, so that a kill or a full disk leaves no half-written model."""
    if os.environ.get("RANK", "0") != "0":  # of several processes, the first saves
        return
    staged = output / _WORK / "finished"
    model.save_pretrained(staged)
    processor.save_pretrained(staged)
    export(staged)
    (staged / RUN_FILE).write_text(json.dumps(run, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    if is_generated(output / CARD_FILE):
        model_card(staged, output.resolve().name).save(staged / CARD_FILE)
    else:
        print(f"Kept {output / CARD_FILE}, which is not a generated card, as it was", file=sys.stderr)
    for name in (INDEX_FILE, *GRAPHS):  # those of a model that is being replaced
        (output / name).unlink(missing_ok=True)
    for file in sorted(staged.iterdir(), key=lambda file: file.name == "config.json"):
        file.replace(output / file.name)
    shutil.rmtree(output / _WORK)


def _resume_point(work: Path, run: Mapping[str, Any]) -> str | None:
    """The latest whole checkpoint. Trainer writes a checkpoint's state last."""
    whole = []
    for state in work.glob("checkpoint-*/trainer_state.json"):
        try:
            whole.append((json.loads(state.read_bytes())["global_step"], str(state.parent)))
        except ValueError:
            continue
    if not whole:
        work.mkdir(parents=True, exist_ok=True)
        (work / RUN_FILE).write_text(json.dumps(run))
        return None
    if json.loads((work / RUN_FILE).read_bytes()) != run:
        raise InputError(f"{work} holds an unfinished run with other settings; repeat those, or delete that folder")
    print(f"Resuming from step {max(whole)[0]}", file=sys.stderr)
    return max(whole)[1]


class _Progress(ProgressCallback):
    """The stock bar, with the losses beside it on standard error and not on standard output."""

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **kwargs: Any) -> None:
        if self.training_bar is not None:
            scores = {name: value for name, value in logs.items() if name.startswith("eval_") and "second" not in name}
            scores.pop("eval_runtime", None)
            if scores:
                self.training_bar.set_postfix(scores)

    def on_prediction_step(self, *args: Any, **kwargs: Any) -> None:
        pass
