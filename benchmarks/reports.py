"""The truth, coverage, variety and speed of whole reports.

python benchmarks/reports.py DATA [SECTION]... [--split train]

DATA holds `market-reports/` and `stocks/`, as docs/results.md describes them.
Weights and wording were settled on its training days.
"""

import argparse
import gc
import gzip
import json
import logging
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import market_nlg

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from random_reports import PERIODS, Exchange
from report_oracle import Lot, Reader, bars_of, verify

LANGUAGES = ("en", "ja", "zh")
MAIN_INDICES = ("DJI", "SPX", "IXIC")
NAMES = {
    translation: name
    for name, translations in {
        "S&P 500": ("S&P500", "标普500指数"),
        "Dow": ("NYダウ", "道指"),
        "Nasdaq": ("ナスダック", "纳指"),
        "Russell 2000": ("ラッセル2000", "罗素2000指数"),
        "Nikkei": ("日経平均", "日经指数"),
        "VIX": ("VIX指数",),
        "U.S. crude": ("WTI原油",),
        "gold": ("NY金", "黄金"),
    }.items()
    for translation in translations
}
LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def journalists(folder: Path, split: str) -> list[dict[str, Any]]:
    with gzip.open(folder / "reuters.jsonl.gz", "rt") as file:
        return [item for item in map(json.loads, file) if item["split"] == split and item.get("at")]


def sessions(folder: Path, split: str) -> list[date]:
    """Every session in the time that the split's reports span. Of the training days, every tenth."""
    reported = sorted(item["at"] for item in journalists(folder, split))
    days = pd.read_csv(folder / "prices" / "SPX.csv.gz")["date"]
    days = days[days.between(reported[0], reported[-1])]
    return [date.fromisoformat(day) for day in days[:: 1 if split == "validation" else 10]]


def judge(tally: Counter[str], prices: Any, arguments: dict[str, Any], reader: Reader) -> None:
    """Writes the report in each language, and has it checked afresh as any text would be."""
    for language in LANGUAGES:
        report = market_nlg.report(prices, language=language, **arguments)
        copy = report["text"].partition("\n\n" + report["notes"][0])[0] if report["notes"] else report["text"]
        tally.update(reports=1, claims=len(report["claims"]), cells=len(report["table"]["claims"]))
        tally["not true"] += sum(claim["verdict"] != "true" for claim in report["claims"] + report["table"]["claims"])
        given = {"at": arguments["at"], "holdings": arguments.get("holdings"), "language": language}
        for claim in market_nlg.check(copy, prices, **given):
            if claim["verdict"] != "true":
                tally[f"{claim['verdict']} to check"] += 1
                print(f"  {arguments['at']} {language}: {claim['text']!r} is {claim['verdict']}: {claim['evidence']}")
        if language == "en":
            tally["most words"] = max(tally["most words"], len(report["text"].split()))
            tally["sentences left out"] += "could not be checked" in report["text"]
        try:
            verify(report, reader)
        except AssertionError as error:
            tally["failed by the oracle"] += 1
            print(f"  {arguments['at']} {language}: {error}")


def truth(folder: Path, split: str) -> None:
    prices, table = market_nlg.open_prices(folder / "prices"), pd.read_csv(folder / "prices" / "symbols.csv")
    bars = {row.name: bars_of(pd.read_csv(folder / "prices" / f"{row.symbol}.csv.gz")) for row in table.itertuples()}
    records, tally = dict(zip(table["name"], table["prior_record"], strict=True)), Counter[str]()
    for day in sessions(folder, split):
        for period in ("day", "week", "month") if day.weekday() == 4 else ("day",):
            judge(tally, prices, {"at": day, "period": period}, Reader(bars, day, records=records, translations=NAMES))
    print(f"Real days: {dict(tally)}")


def random_truth(_: Path, split: str) -> None:
    tally = Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        exchange = Exchange(Path(scratch), seed=int(split == "validation"))
        for seed in range(1000 if split == "validation" else 60):
            judge(tally, *exchange.case(seed))
    print(f"Random watchlists and portfolios: {dict(tally)}")


def real_stocks(folder: Path, split: str) -> None:
    """Watchlists and portfolios of American and Chinese stocks, with their suspensions, ex-rights days and gaps."""
    chance, tally = np.random.default_rng(int(split == "validation")), Counter[str]()
    for market, currency in (("us", "USD"), ("cn", "CNY")):
        stocks = dict(list(pd.read_csv(folder.parent / "stocks" / f"prices-{market}.csv.gz").groupby("symbol")))
        for case in range(150 if split == "validation" else 20):
            symbols = chance.choice(list(stocks), chance.integers(1, 9), replace=False).tolist()
            bars = {symbol: bars_of(stocks[symbol]) for symbol in symbols}
            day = bars[symbols[0]][chance.integers(20, len(bars[symbols[0]]))].date
            arguments: dict[str, Any] = {"at": day, "period": str(chance.choice(PERIODS))}
            lots = [Lot(symbol, int(chance.integers(2, 900)), currency=currency) for symbol in symbols] * (case % 2)
            if lots:
                arguments["holdings"] = pd.DataFrame([lot[:2] for lot in lots], columns=["symbol", "shares"])
            prices = market_nlg.open_prices(pd.concat(stocks[symbol] for symbol in symbols))
            try:
                notes = market_nlg.report(prices, **arguments)["notes"]
            except market_nlg.InputError:
                tally["refused"] += 1
                continue
            # The oracle cannot tell a split from a fall, so it takes the report's word for which stocks are left out.
            not_valued = named_in([note for note in notes if note.startswith("The totals leave out")], symbols)
            lots = [lot for lot in lots if lot.name not in not_valued]
            judge(tally, prices, arguments, Reader(bars, day, symbols, lots, left_out=named_in(notes, symbols)))
    print(f"Real watchlists and portfolios: {dict(tally)}")


def named_in(notes: list[str], symbols: list[str]) -> list[str]:
    return [symbol for symbol in symbols if re.search(rf"(?<![\w-]){re.escape(symbol)}(?![\w-])", " ".join(notes))]


def coverage(folder: Path, split: str) -> None:
    """A figure counts as given if a claim about the same index states the same value, at the precision of ours."""
    prices, given, printed = market_nlg.open_prices(folder / "prices"), Counter[bool](), Counter[bool]()
    items = journalists(folder, split)[:: 1 if split == "validation" else 10]
    reports = {day: market_nlg.report(prices, at=day) for day in {item["at"] for item in items}}
    for item in items:
        for figure in item["figures"]:
            symbol = figure["what"].split()[0]
            if symbol in MAIN_INDICES:
                words = " ".join(claim["text"] for claim in reports[item["at"]]["claims"] if claim["subject"] == symbol)
                ours = [float(number.replace(",", "")) for number in re.findall(r"[\d,]*\d\.\d\d+", words)]
                printed[figure["formula"]] += 1
                given[figure["formula"]] += any(abs(number - abs(figure["right"])) <= 0.0051 for number in ours)
    for name, formula in (("the formula's", True), ("the other", False)):
        print(f"Of {name} {printed[formula]} figures, {given[formula]} given: {given[formula] / printed[formula]:.1%}")


def leads(folder: Path, split: str) -> None:
    prices = market_nlg.open_prices(folder / "prices")
    headlines = [market_nlg.report(prices, at=day)["headline"] for day in sessions(folder, split)]
    shapes = {re.sub(r"S&P 500|Dow|Nasdaq|Russell 2000|Nikkei|[\d.,]*\d", "#", headline) for headline in headlines}
    print(f"{len(shapes)} different leads in {len(headlines)} days, with names and numbers masked")


def cpu_seconds(work: Callable[[], Any], runs: int) -> float:
    times = []
    for _ in range(runs):
        gc.collect()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


def language_model(folder: Path, _: str) -> None:
    """The model is given the report's table, and made to write until it has as many words as the report."""
    import torch
    import transformers

    files = {symbol: folder / "prices" / f"{symbol}.csv.gz" for symbol in (*MAIN_INDICES, "RUT", "N225")}
    frame = pd.concat(pd.read_csv(file).assign(symbol=symbol) for symbol, file in files.items())
    report = market_nlg.report(frame, at="2012-06-01")
    words = len(report["text"].split())
    tokenizer = transformers.AutoTokenizer.from_pretrained(LANGUAGE_MODEL)
    model = transformers.AutoModelForCausalLM.from_pretrained(LANGUAGE_MODEL, dtype=torch.float32)
    message = {"role": "user", "content": f"Write a market report from this table: {json.dumps(report['table'])}"}
    prompt = tokenizer.apply_chat_template([message], add_generation_prompt=True, return_tensors="pt", return_dict=True)

    def has_enough(tokens: torch.Tensor, *_: Any, **__: Any) -> torch.Tensor:
        return torch.tensor([len(tokenizer.decode(tokens[0, prompt["input_ids"].shape[1] :]).split()) >= words])

    options = {"min_new_tokens": 2000, "max_new_tokens": 2000, "do_sample": False, "stopping_criteria": [has_enough]}
    theirs = cpu_seconds(lambda: model.generate(**prompt, **options), 1)
    prices = market_nlg.open_prices(frame)
    for name, source in (("opened prices", prices), ("a table of 19 years", frame)):
        ours = cpu_seconds(lambda source=source: market_nlg.report(source, at="2012-06-01"), 21)
        print(f"{words} words from {name}: {ours * 1e3:.1f} ms, SmolLM2 {theirs:.1f} s: {theirs / ours:.0f} times")


def many_symbols(_: Path, __: str) -> None:
    chance, days, count = np.random.default_rng(0), pd.bdate_range(end="2024-06-28", periods=300), 5000
    close = (50 * np.exp(chance.normal(0, 0.015, (count, len(days))).cumsum(axis=1))).ravel()
    frame = pd.DataFrame(
        {"symbol": np.repeat([f"S{n:04}" for n in range(count)], len(days)), "date": np.tile(days, count)}
    )
    volume = chance.lognormal(13, 0.4, len(close)).round()
    prices = {"open": close, "high": close * 1.01, "low": close * 0.99, "close": close, "volume": volume}
    frame = frame.assign(**{column: values.round(2) for column, values in prices.items()})
    market_nlg.report(frame.head(900))  # loads the model
    with tempfile.TemporaryDirectory() as scratch:
        frame.to_csv(file := Path(scratch) / "prices.csv", index=False)
        for period in ("day", "week"):
            reading, reporting = [], []
            for _run in range(3):
                reading.append(cpu_seconds(lambda: market_nlg.open_prices(file), 1))
                reporting.append(cpu_seconds(partial(market_nlg.report, file, period=period), 1))
            read, whole = statistics.median(reading), statistics.median(reporting)
            print(
                f"{count:,} symbols, a {period}: {read:.2f} s to read, {whole:.2f} s in all: {whole / read:.2f} times"
            )


SECTIONS = {
    section.__name__: section
    for section in (truth, random_truth, real_stocks, coverage, leads, language_model, many_symbols)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sections", nargs="*", metavar="section", help=f"of {', '.join(SECTIONS)}; the default is all")
    parser.add_argument("--split", choices=("validation", "train"), default="validation")
    given = parser.parse_intermixed_args()
    logging.disable(logging.WARNING)
    for name in given.sections or SECTIONS:
        SECTIONS[name](given.data / "market-reports", given.split)
