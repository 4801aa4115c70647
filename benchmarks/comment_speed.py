"""Checked comments a second, against an earlier release, in CPU time on one thread.

    python benchmarks/comment_speed.py EARLIER_CHECKOUT [--data DATA] [--only TEXT]

Each release and route runs in a process of its own, which loads torch only if that route needs it. The two releases
take turns, and every run reads its prices afresh. DATA holds stocks/ and index-headlines/.
"""

import argparse
import contextlib
import io
import logging
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

ROUNDS = 5
ROUTES = ("Python", "pipeline", "command")

Call = tuple[pd.DataFrame | Path, dict[str, Any]]
"""Prices, and the options of a call."""


def prices(symbols: int, days: int, seed: int) -> pd.DataFrame:
    chance = np.random.default_rng(seed)
    close = (80 * np.exp(chance.normal(0, 0.012, (symbols, days)).cumsum(axis=1))).round(2).ravel()
    dates = pd.bdate_range(end=pd.Timestamp("2024-11-11") + pd.offsets.BDay(seed % 5), periods=days)
    table = {"symbol": np.repeat([f"S{number}" for number in range(symbols)], days), "date": np.tile(dates, symbols)}
    bars = {"open": close, "high": (close * 1.01).round(2), "low": (close * 0.99).round(2), "close": close}
    return pd.DataFrame(table | bars | {"volume": chance.integers(1e5, 1e6, len(close))})


def random_walks(symbols: int, days: int, calls: int, every_close: bool, data: Path, seed: int) -> Iterator[Call]:
    for call in range(calls):
        yield prices(symbols, days, 101 * call + seed), {"every_close": every_close}


@cache
def us_stocks(data: Path) -> pd.DataFrame:
    return pd.read_csv(data / "stocks/prices-us.csv.gz")


def stock_histories(data: Path, seed: int) -> Iterator[Call]:
    stocks = us_stocks(data)
    for symbol in stocks.symbol.unique()[2 * seed : 2 * seed + 2]:
        yield stocks[stocks.symbol == symbol], {"every_close": True}


def stock_watchlist(data: Path, seed: int) -> Iterator[Call]:
    stocks = us_stocks(data)
    yield stocks[stocks.date <= f"2017-08-{14 + seed + 2 * (seed // 5)}"], {}


def nikkei(data: Path, seed: int) -> Iterator[Call]:
    years = {"since": f"{2007 + seed}-01-01", "at": f"{2010 + seed}-12-28"}
    yield data / "index-headlines/prices", {"symbol": "N225", "every_close": True, **years}


SIMULATED: dict[str, Callable[[Path, int], Iterator[Call]]] = {
    "One comment, from ten years": partial(random_walks, 1, 2520, 40, False),
    "A history of 250 days": partial(random_walks, 1, 251, 8, True),
    "A history of 5,000 days": partial(random_walks, 1, 5001, 1, True),
    "A watchlist of 1,000, a year each": partial(random_walks, 1000, 250, 1, False),
}
REAL = {
    "Five years of a US stock": stock_histories,
    "A watchlist of 177 US stocks": stock_watchlist,
    "Four years of the Nikkei, with sources": nikkei,
}


def command(prices: Path, **options: Any) -> list[str]:
    """Through the function that the installed command runs."""
    from market_nlg import cli

    flags = [f"--{name.replace('_', '-')}" + ("" if on is True else f"={on}") for name, on in options.items() if on]
    sys.argv[1:] = ["comment", str(prices), *flags]
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(output):
        getattr(cli, "run", cli.main)()
    return output.getvalue().splitlines()


def serve(route: str, data: Path) -> None:
    """Answers each line of standard input, which names a run, with its seconds for each comment."""
    import market_nlg

    logging.getLogger("market_nlg").disabled = True  # Real prices have notes.

    if route == "command":
        write = command
    elif route == "Python" and hasattr(market_nlg, "comment"):
        write = market_nlg.comment
    else:
        write = market_nlg.pipeline("market-comment")
    requests, sys.stdin = sys.stdin, io.StringIO()  # The command line sets up standard input afresh.
    for line in requests:
        case, seed = line.strip().split("|")
        seconds, comments = 0.0, 0
        for given, options in (SIMULATED | REAL)[case](data, int(seed)):
            with tempfile.NamedTemporaryFile(suffix=".csv") as file:
                needs_file = route == "command" and not isinstance(given, Path)
                if needs_file:
                    given.to_csv(file.name, index=False)
                start = time.process_time()
                written = write(Path(file.name) if needs_file else given, **options)
                seconds += time.process_time() - start
            comments += len(written) if isinstance(written, list) else 1
            del written
        print(seconds / comments, flush=True)


def compare(earlier: Path, data: Path | None, only: str) -> None:
    def start(checkout: Path, route: str) -> subprocess.Popen[str]:
        environment = os.environ | {"PYTHONPATH": str(checkout / "src"), "OMP_NUM_THREADS": "1"}
        arguments = [sys.executable, __file__, str(checkout), "--serve", route, *(["--data", data] if data else [])]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen(arguments, env=environment, text=True, bufsize=1, **pipes)

    def seconds(server: subprocess.Popen[str], *run: object) -> float:
        print(*run, sep="|", file=server.stdin)
        return float(server.stdout.readline())

    for route in ROUTES:
        cases = [case for case in SIMULATED | (REAL if data else {}) if only in f"{case} {route}"]
        if not cases:
            continue
        with start(Path(__file__).parents[1], route) as ours, start(earlier, route) as theirs:
            for case in cases:
                runs = [[seconds(side, case, seed) for side in (ours, theirs)] for seed in range(1 + ROUNDS)]
                now, before = (statistics.median(side) for side in zip(*runs[1:], strict=True))
                print(f"{case:<40}{route:<10}{1 / now:>8,.0f} a second {before / now:>6.2f}x ({1 / before:,.0f})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("earlier", type=Path)
    parser.add_argument("--data", type=Path, help="adds rows for real prices")
    parser.add_argument("--only", default="", help="only the rows whose case and route hold this text")
    parser.add_argument("--serve", choices=ROUTES, help=argparse.SUPPRESS)
    given = parser.parse_args()
    serve(given.serve, given.data) if given.serve else compare(given.earlier, given.data, given.only)
