"""`market-nlg ask`."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from market_nlg.cli.options import At, Json, LexiconFile, Model, Plot, Unchecked, reads_prices
from market_nlg.cli.output import plotted, print_results
from market_nlg.errors import InputError

if TYPE_CHECKING:
    from market_nlg.market.market import Market

_COLUMNS = ("question", "questions", "query", "text", "问题")
_TABLE_SUFFIXES = (".xlsx", ".parquet", ".json", ".jsonl")
_STARTS_WITH_ID = re.compile(r"[\w-]*\d[,;\t|]")


@reads_prices
def ask(
    market: "Market",
    question: Annotated[str | None, Argument(help="In English or Chinese.", metavar="[QUESTION]")] = None,
    questions: Annotated[
        Path | None, Option(help="One question a line, or a table with a `question` column.", metavar="FILE")
    ] = None,
    cost: Annotated[float | None, Option(help="What the asker paid for a share.", metavar="PRICE")] = None,
    no_actions: Annotated[bool, Option("--no-actions", help="Give readings and levels only.")] = False,
    at: At = None,
    model: Model = None,
    lexicon: LexiconFile = None,
    unchecked: Unchecked = False,
    plot: Plot = None,
    as_json: Json = False,
) -> int:
    """Answer a question about a stock from its prices. This is not investment advice."""
    from market_nlg.api.ask import ask as answer_all

    if (question is None) == (questions is None):
        raise InputError("ask takes one QUESTION, or --questions FILE")
    rows = _read_questions(questions) if questions else [{"question": question or ""}]
    asked = [row["question"] for row in rows]
    found = answer_all(
        market, asked, at=at, cost=cost, actions=not no_actions, model=model, lexicon=lexicon, unchecked=unchecked
    )
    answers = [row | answer for row, answer in zip(rows, found, strict=True)]  # type: ignore[operator]
    faults = {answer.get("error") for answer in answers}
    if len(faults) == 1 and (fault := faults.pop()):
        raise InputError(fault)
    for number, answer in enumerate(answers, 1):
        answer |= {"error": f"question {number}: {answer['error']}"} if "error" in answer else {}
    status = print_results(plotted(answers, market, plot), as_json, lambda answer: answer["text"])
    if not as_json and sys.stderr.isatty():
        print(next(answer["notice"] for answer in answers if "notice" in answer), file=sys.stderr)
    return status


def _read_questions(file: Path) -> list[dict[str, str]]:
    """Each question, with its `id` where a table has that column."""
    from market_nlg.market.files.tables import read_lines, read_table

    lines = [] if file.suffix.lower() in _TABLE_SUFFIXES else read_lines(file)
    has_header = bool(lines) and not set(re.split("[,;\t|]", lines[0].lower().replace('"', ""))).isdisjoint(_COLUMNS)
    if lines and not has_header:
        if len(lines) > 1 and all(_STARTS_WITH_ID.match(line) for line in lines[1:]):
            raise InputError(f"{file}: it looks like a table, but has no header with a `question` column")
        return [{"question": line} for line in lines]
    if not lines and file.suffix.lower() not in _TABLE_SUFFIXES:
        raise InputError(f"{file}: the file holds no question")
    table = read_table(file)
    column = next((name for name in _COLUMNS if name in table), None)
    if column is None or table.empty:
        raise InputError(f"{file}: it has no `question` column with rows; its columns are {', '.join(table.columns)}")
    kept = table[[*(["id"] if "id" in table else []), column]].rename(columns={column: "question"})
    return kept.to_dict("records")
