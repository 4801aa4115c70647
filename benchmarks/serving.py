"""Concurrent clients of `market-nlg serve` on loopback. The exit status is 1 if a target is missed.

python benchmarks/serving.py [--clients 32] [--seconds 60] [--batch 1] [--stocks 256]

Each request holds a simulated stock's daily bars for a year, as CSV text, and asks for one comment. The clients go
round many more stocks than the server remembers, so that it reads the prices each time.
"""

import argparse
import itertools
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException

import numpy as np
import psutil

from market_nlg.corpora.simulated_stocks import simulate_stocks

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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"clients": 32, "seconds": 60, "batch": 1, "stocks": 256}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    bodies = requests(options.stocks, options.batch)
    command = [sys.executable, "-m", "market_nlg", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server, ThreadPoolExecutor(1) as relay:
        try:
            if not (line := server.stderr.readline()).startswith("Serving"):
                sys.exit(line)
            relay.submit(sys.stderr.writelines, server.stderr)
            port = int(line.rpartition(":")[2])
            result = measure(psutil.Process(server.pid), port, bodies, options.clients, options.seconds)
        finally:
            server.kill()
    result["comments_a_second"] = (result["requests"] - result["errors"]) * options.batch / result["seconds"]
    for name, value in result.items():
        print(f"{name:<22}{round(value, 1):>10,}")
    targets = {
        "no error": not result["errors"],
        "the same outputs as a single client": not result["unlike_single_client"],
        "steady memory": result["late_memory_mb"] <= result["early_memory_mb"] * (1 + MOST_GROWTH),
        f"{LEAST_RATE} comments a second": result["comments_a_second"] >= LEAST_RATE,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED':<7}{target}")
    return int(not all(targets.values()))


if __name__ == "__main__":
    sys.exit(main())
