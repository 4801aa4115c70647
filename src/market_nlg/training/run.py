"""One training run on `Seq2SeqTrainer`: early stopping, resuming, and a finished model that is saved whole."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from copy import deepcopy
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

from market_nlg.inference.checkpoint import check_fit
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.processing.base import Examples, Processor
from market_nlg.tokenization.tokenizer import PAD_ID
from market_nlg.training.output import WORK, claim, resume_point, write_model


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
    by_length: bool = False
    """Whether a batch holds inputs of much the same length, which saves most of the padding."""


FINE_TUNING = Schedule(learning_rate=2e-3, batch_size=32, max_epochs=30, patience=3)
_LENGTH_SLACK = 10
"""In tokens, how far the lengths in a batch may differ."""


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
    overwrite: bool = False,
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

    with claim(output, overwrite):
        arguments = _arguments(output / WORK, schedule, bool(validation), seed, max_steps)
        with arguments.main_process_first(local=False):
            last = resume_point(output, run)
        progress = _Progress()
        trainer = _Trainer(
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
        trainer.add_callback(progress)
        started = time.perf_counter()
        with closing(progress):
            trainer.train(resume_from_checkpoint=last)

        run["examples"], run["steps"] = len(train), trainer.state.global_step
        run["seconds"], run["processes"] = round(time.perf_counter() - started, 1), arguments.world_size
        run["validation"] = {schedule.metric: trainer.state.best_metric} if validation else {}
        trainer.accelerator.wait_for_everyone()
        write_model(trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False), processor, run, output, overwrite)
    return run


def save(
    model: EncoderDecoder, processor: Processor, run: Mapping[str, Any], output: Path, *, overwrite: bool = False
) -> None:
    """Save a model that needs no training, as `fit` saves one."""
    with claim(output, overwrite):
        write_model(model, processor, run, output, overwrite)


def _arguments(
    work: Path, schedule: Schedule, validated: bool, seed: int, max_steps: int | None
) -> Seq2SeqTrainingArguments:
    gpu = torch.cuda.is_available()
    arguments = Seq2SeqTrainingArguments(
        output_dir=str(work),
        learning_rate=schedule.learning_rate,
        lr_scheduler_type=schedule.decay,
        per_device_eval_batch_size=500,
        num_train_epochs=schedule.max_epochs,
        max_steps=max_steps or -1,
        train_sampling_strategy="group_by_length" if schedule.by_length else "random",
        optim="adamw_torch_fused",
        bf16=torch.cuda.is_bf16_supported() if gpu else torch.cpu._is_avx512_bf16_supported(),
        use_cpu=not gpu,
        dataloader_pin_memory=gpu,
        eval_strategy="epoch" if validated else "no",
        save_strategy="epoch",
        logging_strategy="epoch",
        save_total_limit=2,
        load_best_model_at_end=validated,
        metric_for_best_model=schedule.metric if validated else None,
        predict_with_generate=schedule.metric != "loss",
        restore_callback_states_from_checkpoint=True,
        seed=seed,
        report_to="none",
    )
    # The processes share each batch, so their number does not change the recipe.
    devices = arguments.world_size * max(arguments.n_gpu, 1)
    arguments.per_device_train_batch_size = max(schedule.batch_size // devices, 1)
    return arguments


class _LengthSampler(torch.utils.data.Sampler[int]):
    """An order in which each batch has examples of much the same length, and the batches come at random."""

    def __init__(self, lengths: torch.Tensor, batch_size: int, seed: int) -> None:
        self.lengths, self.batch_size, self.seed, self.epoch = lengths, batch_size, seed, 0

    def __len__(self) -> int:
        return len(self.lengths)

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __iter__(self) -> Iterator[int]:
        chance = torch.Generator().manual_seed(self.seed + self.epoch)
        rough_lengths = self.lengths + _LENGTH_SLACK * torch.rand(len(self), generator=chance)
        *batches, last = rough_lengths.argsort().split(self.batch_size)
        shuffled = [batches[place] for place in torch.randperm(len(batches), generator=chance)]
        return iter(torch.cat([*shuffled, last]).tolist())


class _Trainer(Seq2SeqTrainer):
    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        """The stock one would measure each example with its padding, and draw another order on resuming."""
        if self.args.train_sampling_strategy != "group_by_length":
            return super()._get_train_sampler(train_dataset)
        lengths = (train_dataset.tensors["input_ids"] != PAD_ID).sum(1)
        return _LengthSampler(lengths, self.args.train_batch_size, self.args.seed)

    def prediction_step(self, *args: Any, **kwargs: Any) -> Any:
        """The stock step writes its defaults into the model's generation config, and they would be saved with it."""
        model: Any = self.model
        own, model.generation_config = model.generation_config, deepcopy(model.generation_config)
        try:
            return super().prediction_step(*args, **kwargs)
        finally:
            model.generation_config = own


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

    def close(self) -> None:
        """Ends the bar of a run that failed, so that the error starts a line of its own."""
        if self.training_bar is not None:
            self.training_bar.close()
