"""The first paper's `multi`, and checked comments in bulk, against a plain PyTorch model of the same sizes."""

from functools import partial
from pathlib import Path

import torch
from timing import precisions, report, seconds, train_plainly, train_with_trainer, walk
from torch import nn

import market_nlg
from market_nlg.corpora.folders import corpus_market
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import greedy
from market_nlg.modeling.network import TorchNetwork
from market_nlg.training.export import export

STEPS, BATCH, RATE, LONGEST = 300, 100, 2e-3, 40


class Plain(nn.Module):
    """An MLP for each window, one LSTM cell call a step, and a full softmax at every position."""

    def __init__(self, model: market_nlg.MarketCommentModel) -> None:
        """It takes that model's weights, so that the two start alike and write alike."""
        super().__init__()
        encoder, config, self.gain = model.encoder, model.config, model.config.move_gain
        self.mlps = nn.ModuleList(
            nn.Sequential(
                *(
                    part
                    for layer in window.layers
                    for part in (_linear(layer.weight[source].T, layer.bias[source, 0]), nn.Tanh())
                )
            )
            for source in range(config.num_sources)
            for window in (encoder.short, encoder.long)
        )
        self.first, self.head = (_linear(layer.weight, layer.bias) for layer in (encoder.first_state, model.lm_head))
        self.hours, self.words = (
            nn.Embedding.from_pretrained(table.weight.detach().clone(), freeze=False)
            for table in (encoder.time_embedding, model.decoder.embedding)
        )
        self.cell = nn.LSTMCell(model.decoder.lstm.input_size, config.hidden_size)
        self.cell.load_state_dict(
            {name.removesuffix("_l0"): weight for name, weight in model.decoder.lstm.state_dict().items()}
        )

    def start(self, batch: dict) -> tuple:
        gains = torch.tensor([[1 / self.gain], [self.gain]])
        windows = [
            batch[name][:, source] for source in range(len(self.mlps) // 2) for name in ("short_window", "long_window")
        ]
        state = self.first(
            torch.cat([mlp((window * gains).flatten(1)) for mlp, window in zip(self.mlps, windows, strict=True)], 1)
        )
        return (state, state), self.hours(batch["hour"]), torch.ones(len(state), dtype=torch.long)

    def loss(self, batch: dict) -> torch.Tensor:
        (state, hour, tokens), total = self.start(batch), 0
        for labels in batch["labels"].T:
            state = self.cell(torch.cat([self.words(tokens), hour], 1), state)
            total += nn.functional.cross_entropy(self.head(state[0]), labels, reduction="sum")
            tokens = labels.clamp(min=0)
        return total / (batch["labels"] >= 0).sum()

    @torch.no_grad()
    def write(self, batch: dict) -> torch.Tensor:
        (state, hour, tokens), written = self.start(batch), []
        ended = torch.zeros_like(tokens, dtype=torch.bool)
        while len(written) < LONGEST and not ended.all():
            state = self.cell(torch.cat([self.words(tokens), hour], 1), state)
            tokens = self.head(state[0]).softmax(1).argmax(1).masked_fill(ended, 0)
            ended |= tokens == 2
            written.append(tokens)
        return torch.stack(written, 1)


def _linear(weight: torch.Tensor, bias: torch.Tensor) -> nn.Linear:
    layer = nn.Linear(*weight.shape[::-1])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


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

    plain = Plain(fresh())
    order = torch.cat([torch.randperm(len(train)) for _ in range(STEPS * BATCH // len(train) + 1)])
    batches = [processor.collate([train[rows]]) for rows in order.split(BATCH)[:STEPS]]
    baseline = train_plainly(plain, plain.loss, batches, RATE)
    for bf16 in precisions():
        model = fresh()
        ours = train_with_trainer(model, processor, train, scratch, STEPS, BATCH, RATE, bf16)
        losses = f"validation loss {model(**validation).loss:.3f} against {plain.loss(validation):.3f}"
        report(f"Training step, {'bf16' if bf16 else 'fp32'}", ours, baseline, "plain", losses)

    model.save_pretrained(scratch)
    export(scratch)
    plain, networks = Plain(model), {"onnxruntime": Checkpoint(scratch).network(), "torch": TorchNetwork(model)}
    for size in (1, 100):
        rows = torch.randperm(len(validation["hour"]))[: size * 10].split(size)
        batches = [{name: tensor[some] for name, tensor in validation.items() if name != "labels"} for some in rows]
        arrays = [{name: tensor.numpy() for name, tensor in batch.items()} for batch in batches]
        baseline = seconds(partial(_each, plain.write, batches)) / len(rows)
        for name, network in networks.items():
            write = partial(greedy, network, max_length=LONGEST)
            same = [
                write(ours).tolist() == plain.write(theirs).tolist()
                for ours, theirs in zip(arrays, batches, strict=True)
            ]
            note = f"{sum(same)} of {len(same)} batches equal"
            report(
                f"Decoding, batch {size}, {name}",
                seconds(partial(_each, write, arrays)) / len(rows),
                baseline,
                "plain",
                note,
            )

    comment = market_nlg.pipeline("market-comment")
    for days in (250, 10_000):
        frames = iter(
            [walk(days + 1, seed) for seed in range(200 if days < 1000 else 8)]
        )  # never the same prices twice
        ours = seconds(lambda frames=frames: comment(next(frames), name="Acme", every_close=True)) / days
        report(f"DataFrame in, checked comment out, each of {days:,}", ours, baseline / 100, "plain decoding alone")


def _each(work: object, batches: list) -> None:
    for batch in batches:
        work(batch)
