"""The first paper's Table 1, for docs/papers.md.

python benchmarks/aoki2018.py CORPUS RUNS [--seeds N]

RUNS keeps the models. What is missing from it is trained first.
"""

from pathlib import Path

import typer

from market_nlg.api.models import load_comment_writer
from market_nlg.modeling.allocator import keep_freed_memory
from market_nlg.training.comment_evaluation import Benchmark, evaluate_model
from market_nlg.training.comments import train_comments

SYMBOLS = ("SPX", "N225")


def cells(runs: list[dict]) -> list[str]:
    """BLEU and wrong directions, over all headlines and for each symbol. A cell has each seed's figure."""
    parts = [runs, *([run["by_symbol"][symbol] for run in runs] for symbol in SYMBOLS)]
    bleu = [", ".join(f"{run['bleu']:.2f}" for run in part) for part in parts]
    return bleu + [", ".join(f"{100 * run['wrong_direction']:.1f}" for run in part) for part in parts]


def main(corpus: Path, runs: Path, seeds: int = 2) -> None:
    keep_freed_memory()
    test = Benchmark.load(corpus, "test")
    results = {"Journalists": [test.score([headline.text for headline in test.headlines])]}
    for recipe in ("aoki2018-base", "aoki2018-multi"):
        for seed in range(seeds):
            if not ((folder := runs / f"{recipe}-{seed}") / "config.json").exists():
                train_comments(corpus, folder, recipe=recipe, seed=seed)
            results.setdefault(f"`{recipe}`", []).append(evaluate_model(load_comment_writer(folder), test))
    print("| |", " | ".join(["BLEU", *SYMBOLS, "Wrong direction, %", *SYMBOLS, "Claim F1"]), "|")
    print("|---" * (4 + 2 * len(SYMBOLS)) + "|")
    for name, own in results.items():
        print("|", " | ".join([name, *cells(own), ", ".join(f"{run['claim_f1']:.3f}" for run in own)]), "|")


if __name__ == "__main__":
    typer.run(main)
