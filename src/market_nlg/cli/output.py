"""Results go to standard output, and faults to standard error."""

import functools
import json
import os
import sys
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from market_nlg.errors import InputError

if TYPE_CHECKING:
    from market_nlg.market.market import Market

Result = dict[str, Any]


def print_results(results: Iterable[Result], as_json: bool, line: Callable[[Result], str]) -> int:
    """Prints each result or its `error`, and returns the exit status. One fault does not stop the rest."""
    status = 0
    for result in results:
        if "error" in result:
            print(f"market-nlg: {' '.join(result['error'].split())}", file=sys.stderr)
            status = 2
        else:
            print(json.dumps(result, ensure_ascii=False) if as_json else line(result))
    return status


def ends_quietly(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """A command for which it is no fault if the reader, such as `head`, stops early. Typer would exit with 1."""

    @functools.wraps(command)
    def run(**given: Any) -> int | None:
        status = None
        try:
            status = command(**given)
            sys.stdout.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits
        return status

    return run


def plotted(results: Iterable[Result], market: "Market", file: Path | None) -> Iterable[Result]:
    """The same results. Given a file, there must be only one, and its chart is saved there."""
    if file is None:
        return results

    from market_nlg.app.chart import draw, save

    results = list(islice(results, 2))
    if len(results) != 1:
        raise InputError("--plot draws one result; pick one with --symbol, and drop --every-close or --questions")
    save(draw(results[0], market), file)
    return results
