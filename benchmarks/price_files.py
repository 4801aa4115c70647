"""Time and peak memory of reading large price files, and of refusing those over the limits.

    python benchmarks/price_files.py [CASE ...]

Each case runs in a process of its own, under a cap on memory and time. The files go to a temporary folder.
"""

import gzip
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
from market_nlg.market.market import load_market
start = time.perf_counter()
try:
    result = f"{{sum(len(history.ticks.time) for history in load_market(sys.argv[1]).histories.values()):,}} ticks"
except InputError as error:
    result = error
peak = next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith("VmHWM")) / 1024
print(f"{{time.perf_counter() - start:.1f}} s, {{peak:,.0f}} MB: {{result}}")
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

if __name__ == "__main__":
    for case in sys.argv[1:] or CASES:
        with tempfile.TemporaryDirectory() as folder:
            path = CASES[case](Path(folder))
            print(f"{case} ({path.stat().st_size / 1e6:,.0f} MB): ", end="", flush=True)
            subprocess.run([sys.executable, "-c", RUN, path], timeout=TIME_CAP, check=True)
