"""`market-nlg ask`."""

import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from market_nlg.api.models import answer_writer, open_checkpoint
from market_nlg.cli.options import At, Json, Model, Plot, Unchecked, reads_prices
from market_nlg.cli.output import plotted, print_results
from market_nlg.errors import InputError

if TYPE_CHECKING:
    from market_nlg.market.market import Market


@reads_prices
def ask(
    market: "Market",
    question: Annotated[str | None, Argument(help="In English or Chinese.", metavar="[QUESTION]")] = None,
    questions: Annotated[Path | None, Option(help="A file with one question a line.", metavar="FILE")] = None,
    cost: Annotated[float | None, Option(help="What the asker paid for a share.", metavar="PRICE")] = None,
    no_actions: Annotated[bool, Option("--no-actions", help="Give readings and levels only.")] = False,
    at: At = None,
    model: Model = None,
    unchecked: Unchecked = False,
    plot: Plot = None,
    as_json: Json = False,
) -> int:
    """Answer a question about a stock from its prices. This is not investment advice."""
    from market_nlg.inference import asking
    from market_nlg.market.files.tables import read_lines

    if (question is None) == (questions is None):
        raise InputError("ask takes one QUESTION, or --questions FILE")
    asked = read_lines(questions) if questions else [question or ""]
    if not asked:
        raise InputError(f"{questions}: the file holds no question")
    writer = cache(lambda name: answer_writer(open_checkpoint(name, "stock_qa")))
    if model:
        writer(model)  # a fault of the model's is no fault of each question's
    answers = asking.ask(
        lambda language: writer(model or f"stock-qa-{language or 'en'}"),
        market,
        asked,
        at=at,
        cost=cost,
        actions=not no_actions,
        unchecked=unchecked,
    )
    faults = {answer.get("error") for answer in answers}
    if len(faults) == 1 and (fault := faults.pop()):
        raise InputError(fault)
    for number, answer in enumerate(answers, 1):
        answer |= {"error": f"question {number}: {answer['error']}"} if "error" in answer else {}
    status = print_results(plotted(answers, market, plot), as_json, lambda answer: answer["text"])
    if not as_json and sys.stderr.isatty():
        print(next(answer["notice"] for answer in answers if "notice" in answer), file=sys.stderr)
    return status
