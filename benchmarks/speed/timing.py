"""What the sections share."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from transformers import PrinterCallback, Seq2SeqTrainer, Seq2SeqTrainingArguments


def once(work: Callable[..., Any], *arguments: Any, **options: Any) -> float:
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def seconds(work: Callable[[], Any], budget: float = 1.0) -> float:
    """The median of as many runs as fit the budget, and at least three, after one to warm up."""
    work()
    times: list[float] = []
    while len(times) < 3 or sum(times) < budget:
        times.append(once(work))
    return statistics.median(times)


def report(work: str, ours: float, baseline: float, against: str, note: str = "") -> None:
    """Both are seconds for the same work."""
    print(
        f"{work:<58}{ours * 1e3:>10.3f} ms {baseline / ours:>8.2f}x {against} ({baseline * 1e3:.3f} ms) {note}",
        flush=True,
    )


def walk(days: int, seed: int = 0) -> pd.DataFrame:
    """Simulated daily bars, up to the end of 2024."""
    chance = np.random.default_rng(seed)
    close = (80 * np.exp(np.cumsum(chance.normal(0, 0.012, days)))).round(2)
    bars = {
        "open": close,
        "high": close * 1.01,
        "low": close * 0.99,
        "close": close,
        "volume": chance.integers(1e5, 1e6, days),
    }
    return pd.DataFrame({"date": pd.bdate_range(end="2024-12-31", periods=days), **bars})


def train_with_trainer(
    model: Any, processor: Any, examples: Any, scratch: Path, steps: int, batch: int, rate: float, bf16: bool
) -> float:
    """Seconds a step, through the stock Trainer."""
    arguments = Seq2SeqTrainingArguments(
        str(scratch),
        max_steps=steps,
        per_device_train_batch_size=batch,
        learning_rate=rate,
        lr_scheduler_type="constant",
        bf16=bf16,
        use_cpu=True,
        save_strategy="no",
        disable_tqdm=True,
    )
    trainer = Seq2SeqTrainer(model, arguments, processor.collate, examples)
    trainer.remove_callback(PrinterCallback)
    start = time.perf_counter()
    trainer.train()
    elapsed = time.perf_counter() - start
    trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False).eval()
    return elapsed / steps


def shuffled_batches(processor: Any, examples: Any, steps: int, batch: int) -> list[dict]:
    order = torch.cat([torch.randperm(len(examples)) for _ in range(steps * batch // len(examples) + 1)])
    return [processor.collate([examples[rows]]) for rows in order.split(batch)[:steps]]


def train_plainly(
    model: torch.nn.Module, loss: Callable[[Any], torch.Tensor], batches: list[Any], rate: float
) -> float:
    """Seconds a step, in float32 with default Adam, over batches that are ready."""
    optimizer, start = torch.optim.Adam(model.parameters(), rate), time.perf_counter()
    for batch in batches:
        optimizer.zero_grad()
        loss(batch).backward()
        optimizer.step()
    model.eval()
    return (time.perf_counter() - start) / len(batches)


def precisions() -> list[bool]:
    """Whether to use bf16, for each run. It is tried only where the hardware has it."""
    has_bf16 = torch.cpu._is_avx512_bf16_supported() and torch.backends.cpu.get_cpu_capability() == "AVX512"
    return [False, True] if has_bf16 else [False]
