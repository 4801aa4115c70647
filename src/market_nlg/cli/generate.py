"""`market-nlg generate-qa`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from market_nlg.cli.train import Seed


def generate_qa(
    output: Annotated[Path, Option(help="An empty folder for the corpus.", metavar="DIR")],
    prices: Annotated[list[Path] | None, Argument(help="Price files or folders.", metavar="[PRICES]...")] = None,
    language: Annotated[str, Option(help="en or zh.", metavar="L")] = "en",
    pairs: Annotated[int, Option(help="How many questions to write.")] = 40_000,
    simulated: Annotated[int | None, Option(help="Simulated stocks to add: 40 if there are no PRICES.", min=0)] = None,
    seed: Seed = 0,
) -> None:
    """Write a model-written, synthetic corpus of questions and answers."""
    from market_nlg.corpora.stock_qa_generator import ORIGIN, generate_stock_qa

    generate_stock_qa(output, prices or (), language=language, pairs=pairs, simulated=simulated, seed=seed)
    print(f"Wrote {pairs:,} pairs, {ORIGIN}, to {output}", file=sys.stderr)
