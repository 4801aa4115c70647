"""Checked comments a second, against an earlier release, in CPU time on one thread.

    python benchmarks/comment_speed.py EARLIER_CHECKOUT

Each release runs in a process of its own, and they take turns. Every run reads prices that it has not seen before.
"""

import contextlib
import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

ROUNDS = 5
CASES = {
    "One comment, from ten years": (1, 2520, 40),
    "A history of 250 days": (1, 251, 8),
    "A history of 5,000 days": (1, 5001, 1),
    "A watchlist of 1,000, a year each": (1000, 250, 1),
}
"""The symbols, the days of each, and the calls in a run."""
ROUTES = ("Python", "pipeline", "command")


def prices(symbols: int, days: int, seed: int) -> pd.DataFrame:
    chance = np.random.default_rng(seed)
    close = (80 * np.exp(chance.normal(0, 0.012, (symbols, days)).cumsum(axis=1))).round(2).ravel()
    dates = pd.bdate_range(end=pd.Timestamp("2024-11-11") + pd.offsets.BDay(seed % 5), periods=days)
    table = {"symbol": np.repeat([f"S{number}" for number in range(symbols)], days), "date": np.tile(dates, symbols)}
    bars = {"open": close, "high": (close * 1.01).round(2), "low": (close * 0.99).round(2), "close": close}
    return pd.DataFrame(table | bars | {"volume": chance.integers(1e5, 1e6, len(close))})


def serve() -> None:
    """Answers each line of standard input, which names a run, with its seconds for each comment."""
    import market_nlg
    from market_nlg.cli import main

    pipeline = market_nlg.pipeline("market-comment")
    calls = {"Python": getattr(market_nlg, "comment", pipeline), "pipeline": pipeline}
    requests, sys.stdin = sys.stdin, io.StringIO()  # The command line sets up standard input afresh.
    for line in requests:
        case, route, seed = line.strip().split("|")
        symbols, days, runs = CASES[case]
        every_close, spent = "history" in case, 0.0
        for run in range(1 if route == "command" else runs):
            table = prices(symbols, days, 1000 * ROUTES.index(route) + 101 * run + int(seed))
            with tempfile.NamedTemporaryFile(suffix=".csv") as file, contextlib.redirect_stdout(io.StringIO()):
                if route == "command":
                    table.to_csv(file.name, index=False)
                start = time.process_time()
                if route == "command":
                    main(["comment", file.name, *["--every-close"] * every_close])
                else:
                    calls[route](table, every_close=every_close)
                spent += time.process_time() - start
        print(spent / (run + 1) / (days - 1 if every_close else symbols), flush=True)


def compare(earlier: Path) -> None:
    def start(checkout: Path) -> subprocess.Popen[str]:
        environment = os.environ | {"PYTHONPATH": str(checkout / "src"), "OMP_NUM_THREADS": "1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen([sys.executable, __file__], env=environment, text=True, bufsize=1, **pipes)

    def seconds(server: subprocess.Popen[str], *run: object) -> float:
        print(*run, sep="|", file=server.stdin)
        return float(server.stdout.readline())

    with start(Path(__file__).parents[1]) as ours, start(earlier) as theirs:
        for case, (symbols, days, _) in CASES.items():
            for route in ROUTES if symbols * days > 5000 else ROUTES[:2]:
                runs = [[seconds(side, case, route, seed) for side in (ours, theirs)] for seed in range(1 + ROUNDS)]
                now, before = (statistics.median(side) for side in zip(*runs[1:], strict=True))
                print(f"{case:<36}{route:<10}{1 / now:>8,.0f} a second {before / now:>6.2f}x ({1 / before:,.0f})")


if __name__ == "__main__":
    compare(Path(sys.argv[1])) if sys.argv[1:] else serve()
