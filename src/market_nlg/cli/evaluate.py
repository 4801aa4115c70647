"""`market-nlg evaluate`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from market_nlg.api.models import load_answer_writer, load_comment_writer, open_checkpoint
from market_nlg.cli.options import Columns, Json, column_mapping
from market_nlg.cli.output import Result, print_results
from market_nlg.errors import InputError


def evaluate(
    arguments: Annotated[list[str], Argument(help="A model and a corpus folder.", metavar="[MODEL] CORPUS")],
    predictions: Annotated[
        Path | None, Option(help="Another system's texts, in place of MODEL.", metavar="FILE")
    ] = None,
    split: Annotated[str, Option(help="train, validation or test.")] = "test",
    columns: Columns = None,
    as_json: Json = False,
) -> int:
    """Score a model, or any system's output, on a corpus."""
    if len(arguments) != (1 if predictions else 2):
        raise InputError("evaluate takes MODEL CORPUS, or --predictions FILE CORPUS")
    corpus, mapping = Path(arguments[-1]), column_mapping(columns)
    if predictions:
        scores = _score_file(predictions, corpus, split, mapping)
    else:
        scores = _score_model(arguments[0], corpus, split, mapping)
    return print_results([{"split": split} | scores], as_json, _table)


def _score_model(name: str, corpus: Path, split: str, columns: Mapping[str, str]) -> Result:
    checkpoint = open_checkpoint(name)
    if checkpoint.config["model_type"] == "stock_qa":
        from market_nlg.training.answer_evaluation import AnswerBenchmark

        answerer = load_answer_writer(checkpoint.folder)
        return AnswerBenchmark.load(corpus, split, answerer.features.settings, columns).score_model(answerer)

    from market_nlg.training.comment_evaluation import Benchmark, evaluate_model

    writer = load_comment_writer(checkpoint.folder)
    return evaluate_model(writer, Benchmark.load(corpus, split, writer.features.lexicon))


def _score_file(file: Path, corpus: Path, split: str, columns: Mapping[str, str]) -> Result:
    from market_nlg.training.predictions import read_predictions

    if corpus.is_file() or any(corpus.glob("questions.*")):
        from market_nlg.training.answer_evaluation import AnswerBenchmark

        questions = AnswerBenchmark.load(corpus, split, columns=columns)
        return questions.score(read_predictions(file, len(questions.pairs), "question"))

    from market_nlg.training.comment_evaluation import Benchmark

    benchmark = Benchmark.load(corpus, split)
    symbols = [headline.subject.instrument.symbol for headline in benchmark.headlines]
    return benchmark.score(read_predictions(file, len(symbols), "headline", symbols))


def _table(scores: Result) -> str:
    def shown(value: Any) -> str:
        return f"{value:.3f}" if isinstance(value, float) else str(value)

    lines = []
    for name, value in scores.items():
        if not isinstance(value, dict):
            interval = scores.get("intervals", {}).get(name)
            lines.append(
                f"{name:<26}{shown(value):>9}" + (f"  [{interval[0]:.3f}, {interval[1]:.3f}]" if interval else "")
            )
    for symbol, own in scores.get("by_symbol", {}).items():
        lines.append(f"{symbol:<10}" + "  ".join(f"{name} {shown(value)}" for name, value in own.items()))
    return "\n".join(lines)
