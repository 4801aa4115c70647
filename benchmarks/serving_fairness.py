"""How long a small request waits while `market-nlg serve` works on a large one. The exit status is 1 if too long.

python benchmarks/serving_fairness.py [--checkout FOLDER] [NAME ...]

One client asks for comments on a year of daily bars, one after another. Another sends one request that is near a
limit. The figure is the first client's longest wait, as a multiple of its median on an idle server.
"""

import argparse
import itertools
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
import pandas as pd
from serving import CHECKOUT, post, report, requests, serving

MOST_TIMES_USUAL = 100


def large_requests(small: dict[str, str]) -> dict[str, tuple[str, object]]:
    """Each one's route and body, by name."""
    minutes = pd.date_range("2023-01-01", periods=350_000, freq="min")
    walk = 100 * np.exp(np.random.default_rng(0).normal(0, 0.0003, len(minutes)).cumsum())
    bars = pd.DataFrame({"time": minutes.strftime("%Y-%m-%dT%H:%MZ"), "close": walk.round(2)}).to_csv(index=False)
    days = pd.bdate_range("2024-06-03", periods=20).strftime("%F")
    rows = (f"S{symbol},{day},{100 + place % 3}\n" for symbol in range(3000) for place, day in enumerate(days))
    watchlist = "symbol,date,close\n" + "".join(rows)
    news = "time,text\n" + "".join(f"{small['at']}T01:00Z,U.S. payrolls rise by {n}\n" for n in range(100_000))
    text = ("It rises 2 pct to a 3-month high. " * 300)[:10_000]
    return {
        "checks": ("check", [small | {"text": text}] * 256),
        "document": ("correct", small | {"text": (text + "\n\n") * 100}),
        "comments": ("comment", [small | {"name": f"Stock {letter}"} for letter in "ABCDEFGH" * 32]),
        "questions": ("ask", [small | {"question": "Where is support, and should I hold? " * 13}] * 256),
        "minute-bars": ("comment", {"prices": bars, "symbol": "BTC-USD"}),
        "watchlist": ("comment", {"prices": watchlist, "symbol": "S0"}),
        "listing": ("series", {"prices": watchlist}),
        "report": ("report", {"prices": watchlist}),
        "news": ("comment", small | {"news": news, "calendar": "XNYS"}),
        "chart": ("check/chart", small | {"text": text}),
        "attention": ("ask/attention", small | {"question": "Should I hold?"}),
    }


def send(port: int, route: str, body: bytes) -> None:
    connection = HTTPConnection("127.0.0.1", port, timeout=600)
    connection.request("POST", f"/v1/{route}", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    reply = response.read()
    connection.close()
    if response.status != 200 or b'"error"' in reply[:20_000]:
        raise RuntimeError(f"the large request failed: {reply[:20_000][-300:]!r}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--checkout", type=Path, default=CHECKOUT, metavar="FOLDER")
    parser.add_argument("names", nargs="*", metavar="NAME", help="Only these large requests.")
    options = parser.parse_args()
    bodies, targets = itertools.cycle(requests(16, 1)), {}
    large = large_requests(json.loads(next(bodies)))

    with serving(options.checkout) as (_, port), ThreadPoolExecutor(1) as other_client:
        connection = HTTPConnection("127.0.0.1", port, timeout=600)

        def wait() -> float:
            start = time.perf_counter()
            if post(connection, next(bodies)) is None:
                sys.exit("a small request failed")
            return time.perf_counter() - start

        usual = np.median([wait() for _ in range(100)])
        print(f"a small request usually takes {1000 * usual:.1f} ms")
        for name in options.names or large:
            route, body = large[name]
            start, sent = time.perf_counter(), other_client.submit(send, port, route, json.dumps(body).encode())
            longest = wait()
            while not sent.done():
                time.sleep(0.05)
                longest = max(longest, wait())
            sent.result()
            outcome = f"{name} ({time.perf_counter() - start:.1f} s)"
            fair = longest <= MOST_TIMES_USUAL * usual
            targets[f"{outcome}: the longest wait is {1000 * longest:.0f} ms, {longest / usual:.0f} times usual"] = fair
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
