"""Whole processes from a cold start, against importing transformers' model class."""

import statistics
import subprocess
import sys
from pathlib import Path

import pandas as pd
from timing import report, walk

# A child inherits its parent's peak memory, so a small process in between starts and measures it.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def measure(*arguments: object, runs: int = 5) -> tuple[float, str]:
    results = [
        subprocess.check_output([sys.executable, "-c", MEASURE, *map(str, arguments)]).split() for _ in range(runs)
    ]
    return statistics.median(float(result[0]) for result in results), f"{float(results[-1][1]):.0f} MB"


def run(corpus: Path, scratch: Path) -> None:
    baseline, _ = measure("-c", "from transformers import PreTrainedModel")

    def timed(work: str, *arguments: object, runs: int = 5) -> None:
        ours, memory = measure(*arguments, runs=runs)
        report(work, ours, baseline, "the import", memory)

    acme = Path(__file__).parents[2] / "examples" / "prices" / "acme.csv"
    timed("market-nlg comment", "-m", "market_nlg", "comment", acme)
    times = pd.date_range(end="2024-06-28T19:59Z", periods=2000, freq="40s")
    pd.read_csv(corpus / "news.csv.gz", nrows=2000).assign(time=times).to_csv(scratch / "news.csv", index=False)
    dated = ("-m", "market_nlg", "comment", acme, "--calendar", "XNYS")
    ours, memory = measure(*dated, "--news", scratch / "news.csv")
    report("The same with 2,000 news items", ours, measure(*dated)[0], "without them", memory)
    timed("market-nlg ask", "-m", "market_nlg", "ask", acme, "I bought at 90. Should I hold?")
    timed("market-nlg check", "-m", "market_nlg", "check", acme, "Acme rises")
    timed("Loading the corpus", "-c", f"import market_nlg; market_nlg.load_comments({str(corpus)!r})", runs=1)
    for symbols in (500, 5000):
        table = pd.concat([walk(250, seed).assign(symbol=f"S{seed}") for seed in range(symbols)])
        table.to_csv(scratch / "watchlist.csv", index=False, float_format="%.2f")
        timed(f"A watchlist of {symbols:,} symbols", "-m", "market_nlg", "comment", scratch / "watchlist.csv", runs=1)
