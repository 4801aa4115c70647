"""`market-nlg train`."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from market_nlg.cli.options import Columns, LexiconFile, column_mapping

app = Typer(help="Train a model on a corpus. A run that was stopped resumes when it is started again.")

Corpus = Annotated[Path, Argument(help="A corpus folder.", metavar="CORPUS")]
Output = Annotated[Path, Option(help="The folder for the model.", metavar="DIR")]
From = Annotated[str | None, Option("--from", help="A model to fine-tune.", metavar="MODEL")]
MaxSteps = Annotated[int | None, Option(help="Stop after this many steps.", min=1)]
Seed = Annotated[int, Option(min=0, max=2**32 - 1)]
Language = Annotated[str | None, Option(help="The corpus's language. The default follows its script.", metavar="L")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace a market-nlg model in that folder.")]


@app.command()
def comment(
    corpus: Corpus,
    output: Output,
    recipe: Annotated[str | None, Option(help="grounded (the default), aoki2018-base or aoki2018-multi.")] = None,
    start_from: From = None,
    max_steps: MaxSteps = None,
    seed: Seed = 0,
    language: Language = None,
    lexicon: LexiconFile = None,
    words: Annotated[bool, Option("--words", help="Word-level tokens in place of BPE.")] = False,
    source_attention: Annotated[bool, Option("--source-attention", help="Attend to the sources at each step.")] = False,
    overwrite: Overwrite = False,
) -> None:
    """Train a comment model."""
    from market_nlg.checkpoints import locate
    from market_nlg.modeling.allocator import keep_freed_memory
    from market_nlg.training.comments import train_comments

    keep_freed_memory()  # A library call must leave its host's allocator alone, but this process is our own.
    run = train_comments(
        corpus,
        output,
        recipe=recipe,
        start_from=locate(start_from) if start_from else None,
        language=language,
        lexicon=lexicon,
        words=words,
        source_attention=source_attention,
        seed=seed,
        max_steps=max_steps,
        overwrite=overwrite,
    )
    _report(run, output)


@app.command()
def qa(
    corpus: Corpus,
    output: Output,
    recipe: Annotated[str | None, Option(help="grounded (the default), or one of tu2018-*: docs/answers.md.")] = None,
    start_from: From = None,
    max_steps: MaxSteps = None,
    seed: Seed = 0,
    language: Language = None,
    lexicon: LexiconFile = None,
    embeddings: Annotated[
        str | None, Option(help="A pretrained encoder whose words a new model starts from.", metavar="MODEL")
    ] = None,
    columns: Columns = None,
    overwrite: Overwrite = False,
) -> None:
    """Train a model that answers questions."""
    from market_nlg.checkpoints import locate
    from market_nlg.modeling.allocator import keep_freed_memory
    from market_nlg.training.answers import train_answers

    keep_freed_memory()
    run = train_answers(
        corpus,
        output,
        recipe=recipe,
        start_from=locate(start_from) if start_from else None,
        language=language,
        lexicon=lexicon,
        embeddings=embeddings,
        columns=column_mapping(columns),
        seed=seed,
        max_steps=max_steps,
        overwrite=overwrite,
    )
    _report(run, output)


def _report(run: dict[str, Any], output: Path) -> None:
    scores = "".join(f", validation {name} {value:.3f}" for name, value in run["validation"].items())
    print(f"Saved {output} after {run['steps']:,} steps in {run['seconds']:.0f} s{scores}", file=sys.stderr)
