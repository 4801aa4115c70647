"""The first paper's `multi`, and checked comments in bulk, against a plain PyTorch model of the same sizes."""

from pathlib import Path

import torch
from decoding import compare_decoding
from plain import PlainComments
from timing import precisions, report, seconds, shuffled_batches, train_plainly, train_with_trainer, walk

import market_nlg
from market_nlg.corpora.folders import corpus_market
from market_nlg.modeling.allocator import keep_freed_memory

STEPS, BATCH, RATE, LONGEST = 300, 100, 2e-3, 40


def run(corpus: Path, scratch: Path) -> None:
    splits = market_nlg.load_comments(corpus)
    sources = sorted(corpus_market(corpus / "prices").by_code)
    processor = market_nlg.MarketCommentProcessor.fit(splits["train"], grounded=False, sources=sources)
    train, validation = (
        processor.prepare(splits["train"]),
        processor.collate([processor.prepare(splits["validation"])[:]]),
    )

    def fresh() -> market_nlg.MarketCommentModel:
        torch.manual_seed(0)
        return market_nlg.MarketCommentModel(market_nlg.MarketCommentConfig(**processor.model_sizes()))

    plain = PlainComments(fresh())
    baseline = train_plainly(plain, plain.loss, shuffled_batches(processor, train, STEPS, BATCH), RATE)
    keep_freed_memory()  # Training does so, and the plain baseline does not.
    for bf16 in precisions():
        model = fresh()
        ours = train_with_trainer(model, processor, train, scratch, STEPS, BATCH, RATE, bf16)
        losses = f"validation loss {model(**validation).loss:.3f} against {plain.loss(validation):.3f}"
        report(f"Training step, {'bf16' if bf16 else 'fp32'}", ours, baseline, "plain", losses)

    baseline = compare_decoding(model, PlainComments(model), validation, scratch, LONGEST)

    comment = market_nlg.pipeline("market-comment")
    for days in (250, 10_000):
        frames = iter(
            [walk(days + 1, seed) for seed in range(200 if days < 1000 else 8)]
        )  # never the same prices twice
        ours = seconds(lambda frames=frames: comment(next(frames), name="Acme", every_close=True)) / days
        report(f"DataFrame in, checked comment out, each of {days:,}", ours, baseline / 100, "plain decoding alone")
