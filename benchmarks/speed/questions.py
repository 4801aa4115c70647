"""The second paper's sequential BPE model against a plain one, and JoeyNMT's attention LSTM of the same sizes."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import torch
from decoding import compare_decoding
from plain import PlainAnswers
from timing import precisions, report, seconds, shuffled_batches, train_plainly, train_with_trainer

import market_nlg
from market_nlg.corpora.stock_qa_generator import generate_stock_qa
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import greedy
from market_nlg.modeling.allocator import keep_freed_memory

STEPS, BATCH, RATE, LENGTH = 120, 128, 0.01, 30
LOSSES = {"estimated": 256, "exact": 0}
SIDE = {"type": "recurrent", "rnn_type": "lstm", "num_layers": 1, "embeddings": {"embedding_dim": 128}}


class Joey:
    """It reads the same tokens. It has no memory of features, so it does less work."""

    def __init__(self, vocabulary_size: int) -> None:
        from joeynmt.model import build_model
        from joeynmt.vocabulary import Vocabulary

        names = {f"{name}_token": name for name in ("unk", "pad", "bos", "eos")}
        specials = SimpleNamespace(**names, unk_id=0, pad_id=1, bos_id=2, eos_id=3, sep_token=None, lang_tags=[])
        vocabulary = Vocabulary([str(token) for token in range(3, vocabulary_size)], specials)
        sizes = {
            "encoder": SIDE | {"hidden_size": 128, "bidirectional": True},
            "decoder": SIDE | {"hidden_size": 256, "attention": "bahdanau", "init_hidden": "bridge"},
        }
        self.model = build_model(sizes, vocabulary, vocabulary)
        self.model.loss_function = ("crossentropy", 0.0)

    def batch(self, ours: dict) -> object:
        from joeynmt.batch import Batch

        source, target = (
            ours["input_ids"] + 1,
            torch.nn.functional.pad(ours["labels"].clamp(min=0) + 1, (1, 0), value=2),
        )
        batch = Batch(
            source, (source != 1).sum(1), None, target, None, torch.arange(len(source)), torch.device("cpu"), 1, 3
        )
        batch.sort_by_src_length()
        return batch

    def loss(self, batch: object) -> torch.Tensor:
        return self.model(return_type="loss", **vars(batch))[0] / batch.ntokens

    def write(self, batch: object) -> None:
        from joeynmt.search import search

        search(self.model, batch, LENGTH, 1, -1, min_output_length=LENGTH)


class Unending:
    """Both write the same number of tokens, whatever they have learnt."""

    def __init__(self, network: object) -> None:
        self.threads, self.encode, self._step = network.threads, network.encode, network.step

    def step(self, *arguments: object) -> tuple:
        logits, state = self._step(*arguments)
        logits[:, 2] = -np.inf
        return logits, state


def run(_: Path, scratch: Path) -> None:
    generate_stock_qa(scratch / "corpus", (), pairs=10_000)
    splits = market_nlg.load_stock_qa(scratch / "corpus")
    processor = market_nlg.StockQAProcessor.fit(splits["train"], grounded=False, number_model="sequential")
    train, validation = processor.prepare(splits["train"]), processor.prepare(splits["validation"])
    for examples in (train, validation):  # The paper's pairs are a third as long as the generator's.
        for name in ("input_ids", "labels"):
            tokens = examples.tensors[name] = examples.tensors[name][:, :LENGTH]
            tokens[:, -1] = tokens[:, -1].clamp(max=2)  # A row that was cut short still ends.
    validation = processor.collate([validation[:500]])

    def fresh(**config: int) -> market_nlg.StockQAModel:
        torch.manual_seed(0)
        return market_nlg.StockQAModel(market_nlg.StockQAConfig(**processor.model_sizes(), **config))

    plain, batches = PlainAnswers(fresh()), shuffled_batches(processor, train, STEPS, BATCH)
    baselines = {"plain": (train_plainly(plain, plain.loss, batches, RATE), plain.loss(validation).item())}
    joey = Joey(len(processor.tokenizer)) if find_spec("joeynmt") else None
    if joey:
        step = train_plainly(joey.model, joey.loss, list(map(joey.batch, batches)), RATE)
        baselines["JoeyNMT"] = step, joey.loss(joey.batch(validation)).item()
    else:
        print("JoeyNMT was not found, so it is left out. Pass --joeynmt.")

    keep_freed_memory()  # As `market-nlg train` does.
    for kind, positions in LOSSES.items():
        for bf16 in precisions():
            model = fresh(full_softmax_positions=positions)
            ours = train_with_trainer(model, processor, train, scratch, STEPS, BATCH, RATE, bf16)
            for name, (baseline, loss) in baselines.items():
                losses = f"validation loss {model(**validation).loss:.3f} against {loss:.3f}"
                report(f"Training step, {kind} loss, {'bf16' if bf16 else 'fp32'}", ours, baseline, name, losses)

    compare_decoding(model, PlainAnswers(model), validation, scratch, LENGTH)
    if joey:
        network = Unending(Checkpoint(scratch).network())
        for size in (1, 100):
            batch = processor.collate([{name: tensor[:size] for name, tensor in validation.items()}])
            ours = seconds(partial(greedy, network, {name: tensor.numpy() for name, tensor in batch.items()}, LENGTH))
            theirs = seconds(partial(joey.write, joey.batch(batch)))
            report(f"Decoding {LENGTH} tokens, batch {size}, onnxruntime", ours, theirs, "JoeyNMT")
