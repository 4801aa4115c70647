"""Clients of `market-nlg serve` on loopback. The exit status is 1 if a target is missed.

python benchmarks/serving.py [--against FOLDER] [--clients 32] [--seconds 60] [--batch 1] [--stocks 256]

Each request holds a simulated stock's daily bars for a year, as CSV text, and asks for one comment. The clients go
round many more stocks than the server remembers, so that it reads the prices each time. With `--against`, the server
of another checkout takes turns with this one, and the two are compared by comments for each second of processor time.
"""

import argparse
import itertools
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import numpy as np
import psutil

from market_nlg.corpora.simulated_stocks import simulate_stocks

CHECKOUT, ROUNDS = Path(__file__).parents[1], 5
LEAST_RATE, MOST_GROWTH = 200, 0.05
"""Comments a second, and the growth of the peak memory from the run's second quarter to its last."""


def requests(stocks: int, batch: int) -> list[bytes]:
    bodies = []
    for symbol, bars in simulate_stocks(stocks, sessions=250).groupby("symbol"):
        prices = bars.drop(columns="symbol").dropna(axis=1).to_csv(index=False)
        items = [{"prices": prices, "symbol": symbol, "at": day} for day in bars["date"][-batch:]]
        bodies.append(json.dumps(items if batch > 1 else items[0]).encode())
    return bodies


def post(connection: HTTPConnection, body: bytes) -> bytes | None:
    """None for an error."""
    try:
        connection.request("POST", "/v1/comment", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        reply = response.read()
    except (OSError, HTTPException):
        connection.close()
        return None
    return reply if response.status == 200 and b'"error"' not in reply else None


def measure(server: psutil.Process, port: int, bodies: list[bytes], clients: int, seconds: float) -> dict[str, float]:
    alone = HTTPConnection("127.0.0.1", port, timeout=30)
    expected = [post(alone, body) for body in bodies]
    alone.close()
    turns, start, cpu = itertools.count(), time.perf_counter(), sum(server.cpu_times()[:2])

    def client() -> list[tuple[float, bool, bool]]:
        connection, log = HTTPConnection("127.0.0.1", port, timeout=30), []
        while (sent := time.perf_counter()) < start + seconds:
            index = next(turns) % len(bodies)
            reply = post(connection, bodies[index])
            log.append((time.perf_counter() - sent, reply is None, reply != expected[index]))
        connection.close()
        return log

    with ThreadPoolExecutor(clients) as pool:
        running, memory = [pool.submit(client) for _ in range(clients)], []
        for _ in range(40):
            time.sleep(seconds / 40)
            memory.append(server.memory_info().rss / 1e6)
        waits, failed, differed = np.array([entry for client in running for entry in client.result()]).T
    return {
        "requests": len(waits),
        "seconds": time.perf_counter() - start,
        "server_cpu_seconds": sum(server.cpu_times()[:2]) - cpu,
        "errors": int(failed.sum()),
        "unlike_single_client": int(differed.sum()),
        "median_ms": 1000 * np.median(waits),
        "p99_ms": 1000 * np.quantile(waits, 0.99),
        "early_memory_mb": max(memory[10:20]),
        "late_memory_mb": max(memory[30:]),
    }


@contextmanager
def serving(checkout: Path) -> Iterator[tuple[psutil.Process, int]]:
    """The server of a checkout, and its port."""
    command = [sys.executable, "-m", "market_nlg", "serve", "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server,
        ThreadPoolExecutor(1) as relay,
    ):
        try:
            if not (line := server.stderr.readline()).startswith("Serving"):
                sys.exit(line)
            relay.submit(sys.stderr.writelines, server.stderr)
            yield psutil.Process(server.pid), int(line.rpartition(":")[2])
        finally:
            server.kill()


def speed_ratio(other: Path, bodies: list[bytes], clients: int, seconds: float) -> float:
    """The median, over rounds in which the two servers alternate, of this one's speed over the other's."""
    ratios = []
    with serving(CHECKOUT) as ours, serving(other) as theirs:
        for _ in range(ROUNDS):
            results = [measure(*server, bodies, clients, seconds / ROUNDS / 2) for server in (ours, theirs)]
            if any(result["errors"] for result in results):
                sys.exit("a server gave errors, so the two cannot be compared")
            our_rate, their_rate = (result["requests"] / result["server_cpu_seconds"] for result in results)
            print(f"requests a processor second: {our_rate:.0f} here, {their_rate:.0f} in {other.name}")
            ratios.append(our_rate / their_rate)
    return float(np.median(ratios))


def report(targets: dict[str, bool]) -> int:
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED':<7}{target}")
    return int(not all(targets.values()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", type=Path, metavar="FOLDER")
    for name, default in {"clients": 32, "seconds": 60, "batch": 1, "stocks": 256}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    bodies = requests(options.stocks, options.batch)
    if options.against:
        ratio = speed_ratio(options.against, bodies, options.clients, options.seconds)
        return report({f"no slower than {options.against.name}: {ratio:.2f} times its speed": ratio >= 1})

    with serving(CHECKOUT) as server:
        result = measure(*server, bodies, options.clients, options.seconds)
    result["comments_a_second"] = (result["requests"] - result["errors"]) * options.batch / result["seconds"]
    for name, value in result.items():
        print(f"{name:<22}{round(value, 1):>10,}")
    return report(
        {
            "no error": not result["errors"],
            "the same outputs as a single client": not result["unlike_single_client"],
            "steady memory": result["late_memory_mb"] <= result["early_memory_mb"] * (1 + MOST_GROWTH),
            f"{LEAST_RATE} comments a second": result["comments_a_second"] >= LEAST_RATE,
        }
    )


if __name__ == "__main__":
    sys.exit(main())
