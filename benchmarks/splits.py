"""The days that are refused in real prices, and the splits that are missed.

    python benchmarks/splits.py FOLDER [--develop] [--baseline CHECKOUT]

FOLDER holds prices-cn.csv.gz and prices-us.csv.gz. The thresholds were set on every other symbol, which --develop
shows. The default is the other half. With --baseline, another checkout of the project is scored first.
"""

import argparse
import logging
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from market_nlg.market import request

open_prices = getattr(request, "open_prices", None) or request.open_market  # as the first release calls it

SPLITS = {"5:4": 1.25, "3:2": 1.5, "2:1": 2, "4:1": 4, "10:1": 10, "1:2": 1 / 2, "1:10": 1 / 10}
PRICES = ["open", "high", "low", "close"]


def half(path: Path, develop: bool) -> pd.DataFrame:
    prices = pd.read_csv(path, keep_default_na=False, na_values=[""], parse_dates=["date"])
    symbols = sorted(prices["symbol"].unique())[0 if develop else 1 :: 2]
    return prices[prices["symbol"].isin(symbols)].sort_values(["symbol", "date"], ignore_index=True)


def refused(prices: pd.DataFrame) -> pd.Series:
    """The rows that are taken for breaks or set aside, but for exact copies of the row before, which are faults."""
    found = {
        (symbol, pd.Timestamp(day, unit="D"))
        for symbol, history in open_prices(prices).histories.items()
        for day in (*history.date[history.suspected_split], *getattr(history, "set_aside", ()))
    }
    return pd.MultiIndex.from_frame(prices[["symbol", "date"]]).isin(found) & ~copies(prices)


def copies(prices: pd.DataFrame) -> pd.Series:
    figures = prices.drop(columns="date")
    return (figures == figures.shift()).all(axis=1) & ("volume" in figures)


def china(prices: pd.DataFrame) -> None:
    """There is no list of ex-rights days, so two marks that they leave in the data stand in for one."""
    by_symbol = prices.groupby("symbol")
    before = by_symbol["close"].shift()
    symbol = prices["symbol"]
    wide = symbol.str.startswith("68") | (symbol.str.startswith("30") & (prices["date"] >= "2020-08-24"))
    floor = np.floor(before * np.where(wide, 80, 90) + 0.5) / 100
    shares = prices["volume"] / prices["turnover"]
    growth = shares / shares.groupby(symbol).shift()
    below = prices["close"] < floor - 0.011
    bonus = (growth > 1.08) & ((prices["open"] / before * growth - 1).abs() < 0.06)
    marked = bonus | (prices["low"] < floor - 0.011)
    print(f"China: {symbol.nunique()} symbols, {len(prices):,} rows")
    for name, given in {
        "all columns": prices,
        "no turnover": prices.drop(columns="turnover"),
        "no turnover, no code": prices.drop(columns="turnover").assign(symbol="S" + by_symbol.ngroup().astype(str)),
    }.items():
        flags = refused(given)
        print(
            f"  {name}: missed {(below & ~flags).sum()} of {below.sum()} closes below the limit and "
            f"{(bonus & ~flags).sum()} of {bonus.sum()} bonus issues; refused {(flags & ~marked).sum()} unmarked days"
        )


def united_states(prices: pd.DataFrame) -> None:
    """These prices are adjusted, so splits are put back in on random days. What is refused without them is listed."""
    print(f"United States: {prices['symbol'].nunique()} symbols, {len(prices):,} rows, {copies(prices).sum()} copies")
    change = prices["close"] / prices.groupby("symbol")["close"].shift() - 1
    for name, columns in {"all columns": [*PRICES, "volume"], "closes only": ["close"]}.items():
        flags = refused(prices[["symbol", "date", *columns]])
        days = [
            f"{prices.at[row, 'symbol']} {prices.at[row, 'date']:%F} {change[row]:+.0%}" for row in flags[flags].index
        ]
        print(f"  {name}: refused {len(days)} days: {', '.join(days)}")
        print(
            f"    told {((change.abs() >= 0.15) & ~flags).sum()} of {(change.abs() >= 0.15).sum()} moves of 15% or more"
        )
        random = np.random.default_rng(0)
        for split, ratio in SPLITS.items():
            row = prices.groupby("symbol").cumcount()
            splits = (row % 100 == random.integers(100)) & (row > 0)
            factor = ratio ** splits.groupby(prices["symbol"]).cumsum().astype(float)
            given = prices.assign(
                **{column: prices[column] / factor for column in PRICES}, volume=prices["volume"] * factor
            )
            missed = splits & ~refused(given[["symbol", "date", *columns]])
            print(f"    {split}: missed {missed.sum()} of {splits.sum()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--develop", action="store_true")
    parser.add_argument("--baseline", type=Path)
    arguments = parser.parse_args()
    logging.disable()
    if arguments.baseline:
        print("Baseline", flush=True)
        command = [sys.executable, __file__, arguments.folder, *["--develop"] * arguments.develop]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(arguments.baseline / "src")}, check=True)
        print("This checkout")
    china(half(arguments.folder / "prices-cn.csv.gz", arguments.develop))
    united_states(half(arguments.folder / "prices-us.csv.gz", arguments.develop))
