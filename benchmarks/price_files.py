"""Time and peak memory of reading large price files, and of refusing those over the limits.

    python benchmarks/price_files.py [CASE ...] [--baseline CHECKOUT]

Each case runs in a process of its own, under a cap on memory and time. The files go to a temporary folder.
With --baseline, the files that can be read are read by another checkout too, in turn, and the CPU times are compared.
"""

import argparse
import gzip
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

MEMORY_CAP, TIME_CAP = 6 * 2**30, 120
RUN = f"""
import resource, sys, time
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_CAP}, {MEMORY_CAP}))
from market_nlg.errors import InputError
from market_nlg.market import request
open_prices = getattr(request, "open_prices", None) or request.open_market  # as the first release calls it
times = []
for _ in range(int(sys.argv[2])):
    start = time.process_time()
    try:
        result = f"{{sum(len(history.ticks.time) for history in open_prices(sys.argv[1]).histories.values()):,}} ticks"
    except InputError as error:
        result = error
    times.append(time.process_time() - start)
peak = next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith("VmHWM")) / 1024
print(f"{{min(times):.4f}} s, {{peak:,.0f}} MB: {{result}}")
"""


def write_bars(path: Path, **columns: np.ndarray) -> Path:
    random, length = np.random.default_rng(0), len(columns["time"])
    close = (100 * np.exp(random.normal(0, 0.01, length))).round(2)
    prices = {"open": close, "high": (close + 1).round(2), "low": (close - 1).round(2), "close": close}
    table = pa.table(columns | prices | {"volume": random.integers(1, 10**6, length)})
    csv.write_csv(table, path, csv.WriteOptions(quoting_style="none"))
    return path


def minutes(folder: Path, count: int) -> Path:
    return write_bars(folder / "BTCUSD.csv", time=np.datetime64("2005-01-01", "s") + 60 * np.arange(count))


def watchlist(folder: Path, symbols: int, days: int) -> Path:
    dates = pd.bdate_range("2020-01-01", periods=days).to_numpy("M8[D]")
    names = np.char.add("S", np.arange(symbols).astype(str))
    return write_bars(folder / "list.csv", symbol=names.repeat(days), time=np.tile(dates, symbols))


def packed(folder: Path, head: bytes, piece: bytes, megabytes: int) -> Path:
    block = gzip.compress(piece * (10**6 // len(piece)))
    (folder / "big.csv.gz").write_bytes(gzip.compress(head) + block * megabytes)
    return folder / "big.csv.gz"


CASES: dict[str, Callable[[Path], Path]] = {
    "ten-years": lambda folder: watchlist(folder, 1, 2_500),
    "1M-bars": lambda folder: minutes(folder, 10**6),
    "10M-bars": lambda folder: minutes(folder, 10**7),
    "5000-symbols": lambda folder: watchlist(folder, 5_000, 250),
    "too-many-symbols": lambda folder: watchlist(folder, 200_000, 2),
    "20GB-gzip": lambda folder: packed(folder, b"date,close\n", b"2020-01-02,1\n", 20_000),
    "one-long-line": lambda folder: packed(folder, b"date,close\n2020-01-02,", b"1", 200),
    "too-many-columns": lambda folder: packed(folder, b"date,close\n2020-01-02,1", b",", 200),
    "blank-lines": lambda folder: packed(folder, b"date,open,high,low,close\n", b"\n", 500),
    "ragged-rows": lambda folder: packed(folder, b"date,close\n" + b"2020-01-02,1\n" * 200, b"x\n", 40),
}


def run(path: Path, checkout: Path) -> str:
    """A small file is read many times, and the quickest counts."""
    command = [sys.executable, "-c", RUN, path, str(30 if path.stat().st_size < 10**6 and path.suffix == ".csv" else 1)]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    return subprocess.check_output(command, env=environment, timeout=TIME_CAP, text=True).strip()


def seconds(report: str) -> float:
    return float(report.split()[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--baseline", type=Path)
    arguments, here = parser.parse_args(), Path(__file__).parents[1]
    for case in arguments.cases or CASES:
        with tempfile.TemporaryDirectory() as folder:
            path = CASES[case](Path(folder))
            report = run(path, here)
            print(f"{case} ({path.stat().st_size / 1e6:,.0f} MB): {report}", flush=True)
            if arguments.baseline and report.endswith("ticks"):
                pairs = [(run(path, arguments.baseline), run(path, here)) for _ in range(3)]
                before, now = (min(reports, key=seconds) for reports in zip(*pairs, strict=True))
                print(f"  baseline: {before}; this checkout is {seconds(before) / seconds(now):.2f} times as fast")
