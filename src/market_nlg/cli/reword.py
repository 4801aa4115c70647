"""`market-nlg reword`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from market_nlg.cli.train import Corpus, Seed


def reword(
    corpus: Corpus,
    language: Annotated[str, Option(help="ja or zh.", metavar="L")],
    output: Annotated[Path, Option(help="An empty folder for the new corpus.", metavar="DIR")],
    seed: Seed = 0,
) -> None:
    """Word the true claims of an English comment corpus in another language."""
    from market_nlg.corpora.reworded_comments import reword_comments

    count = reword_comments(corpus, output, language, seed)
    print(f"Wrote {count:,} model-written headlines to {output}", file=sys.stderr)
