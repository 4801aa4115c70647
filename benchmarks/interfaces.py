"""Each call through each interface, on a small and a large input. It prints a markdown table of milliseconds.

    python benchmarks/interfaces.py

Small is one stock's year, and a text of one paragraph. Large is 20 stocks' ten years, and a text of 100 KB.
"""

import asyncio
import inspect
import json
import statistics
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

import pandas as pd
from mcp import Client, StdioServerParameters
from serving import CHECKOUT, serving

import market_nlg
from market_nlg.corpora.simulated_stocks import simulate_stocks

SIZES = {"small": (1, 250, 1), "large": (20, 2520, 500)}
"""Stocks, sessions and paragraphs."""
COMMAND = [sys.executable, "-m", "market_nlg"]


async def milliseconds(work, *arguments, **options):
    """The median of three runs, after one to warm up."""
    times = []
    for _ in range(4):
        start = time.perf_counter()
        if inspect.isawaitable(result := work(*arguments, **options)):
            await result
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[1:])


def document(bars, paragraphs):
    """A paragraph on each of the last sessions, with a close that is true and a change that is not."""
    return "\n\n".join(
        f"On {bar.date}, {bar.symbol} closed at {bar.close:.2f}, up 1.25%, after trading between {bar.low:.2f} and "
        f"{bar.high:.2f}. Analysts were divided over the outlook for margins, and several of them revised their views."
        for bar in bars.tail(paragraphs).itertuples()
    )


def in_python(job, prices, arguments):
    return getattr(market_nlg, job)(prices=prices, **arguments)


def on_command_line(job, path, arguments):
    words = {"ask": ["ask", arguments.get("question")], "check": ["check", "-"], "correct": ["check", "-", "--fix"]}
    command, *rest = words.get(job, [job])
    rest += ["--symbol", arguments["symbol"]] if "symbol" in arguments else []
    done = subprocess.run([*COMMAND, command, path, *rest], input=arguments.get("text"), capture_output=True, text=True)
    assert done.returncode < 2, done.stderr


def over_http(job, connection, body):
    connection.request("POST", f"/v1/{job}", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    reply = response.read()
    assert response.status == 200, reply


async def over_mcp(job, client, arguments):
    reply = await client.call_tool(job, arguments)
    assert not reply.is_error, reply.content


async def time_jobs(size, path, port):
    stocks, sessions, paragraphs = SIZES[size]
    table = simulate_stocks(2 * stocks, sessions=sessions, seed=21).drop(columns="turnover").dropna()
    table = table.head(stocks * sessions)  # Some simulated stocks have closes only, and are left out.
    table["date"] = [*pd.bdate_range(end="2024-12-31", periods=sessions).strftime("%Y-%m-%d")] * stocks
    table.to_csv(path, index=False)
    symbol, opened = table["symbol"].iloc[-1], market_nlg.open_prices(path)
    text = {"symbol": symbol, "text": document(table, paragraphs)}
    jobs = {
        "comment": {"symbol": symbol},
        "ask": {"symbol": symbol, "question": "How far is it from its high of the past six months?"},
        "facts": {"symbol": symbol},
        "report": {},
        "check": text,
        "correct": text,
    }
    async with Client(StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp", str(path)])) as client:
        for job, arguments in jobs.items():
            body = json.dumps(arguments | {"prices": path.read_text()}).encode()
            times = [
                await milliseconds(on_command_line, job, path, arguments),
                await milliseconds(in_python, job, path, arguments),
                await milliseconds(in_python, job, opened, arguments),
                await milliseconds(over_http, job, HTTPConnection("127.0.0.1", port), body),
                await milliseconds(over_mcp, job, client, arguments),
            ]
            print(
                f"| `{job}`, {size} | " + " | ".join(f"{each:,.{int(each < 20)}f}" for each in times) + " |", flush=True
            )


if __name__ == "__main__":
    print("| Call | Command line | Python, from the file | Python, opened | HTTP | MCP |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, serving(CHECKOUT) as (_, port):
        for size in SIZES:
            asyncio.run(time_jobs(size, Path(scratch) / "prices.csv", port))
