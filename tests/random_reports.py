"""Random watchlists and portfolios, with what the oracle needs to judge a report on each."""

import numpy as np
import pandas as pd
from report_oracle import Lot, Reader, bars_of

import market_nlg

PERIODS = ("day", "day", "day", "week", "month", "quarter", "year")
NAMES = ("Acme", "Harbor Freightways", "KITE", "Orchard & Vale", "LOW", "Northgate", "3Z Labs", "ALL", "Quill", "Tern")
SPLIT, GAP = "2023-03-15", ("2023-08-07", "2023-08-18")


class Exchange:
    """Ten stocks in two currencies and an index, whose prices walk at random for three years.

    Acme splits two for one, which `symbols.csv` states, and Northgate's file lacks two weeks.
    """

    def __init__(self, folder, seed=0):
        chance, days = np.random.default_rng(seed), pd.bdate_range("2021-01-04", "2023-12-29")
        self.days, self.frames = [day.date() for day in days], {}
        for name in (*NAMES, "Broad 100"):
            steps = chance.standard_t(6, len(days)) * (0.007 if name == "Broad 100" else 0.014)
            close = (chance.uniform(20, 400) * np.exp(steps.cumsum())).round(2)
            high, low = ((close * (1 + side * chance.uniform(0, 0.015, len(days)))).round(2) for side in (1, -1))
            volume = chance.lognormal(14, 0.5, len(days)).round()
            self.frames[name] = pd.DataFrame({"date": days, "high": high, "low": low, "close": close, "volume": volume})
        self.frames["Northgate"] = self.frames["Northgate"][~self.frames["Northgate"]["date"].between(*GAP)]
        acme = self.frames["Acme"]
        acme[["high", "low", "close"]] = (acme[["high", "low", "close"]] / 2).round(2)
        self.acme_after_split = bars_of(acme)
        acme.loc[acme["date"] < SPLIT, ["high", "low", "close"]] *= 2
        acme.loc[acme["date"] < SPLIT, "volume"] /= 2
        self.symbols = {name: f"S{chr(ord('A') + place)}X" for place, name in enumerate(self.frames)}
        self.currencies = {name: "JPY" if name in NAMES[-2:] else "USD" for name in self.frames}
        self.bars = {name: bars_of(frame) for name, frame in self.frames.items()}
        self.table = folder / "symbols.csv"
        rows = [
            (
                symbol,
                name,
                "stock" if name in NAMES else "index",
                self.currencies[name],
                f"{SPLIT}=2:1" * (name == "Acme"),
            )
            for name, symbol in self.symbols.items()
        ]
        pd.DataFrame(rows, columns=["symbol", "name", "kind", "currency", "splits"]).to_csv(self.table, index=False)

    def open(self, names):
        frame = pd.concat(self.frames[name].assign(symbol=self.symbols[name]) for name in names)
        sources = {self.symbols["Broad 100"]: self.frames["Broad 100"]}
        return market_nlg.open_prices(frame, symbols=self.table, sources=sources)

    def case(self, seed):
        """A report's prices and arguments, and the oracle's reader. Half are portfolios."""
        chance = np.random.default_rng(seed)
        names = chance.choice(NAMES, chance.integers(1, len(NAMES) + 1), replace=False).tolist()
        if names == ["Northgate"]:  # Alone, it would have no report in its gap.
            names.append("Acme")
        row = chance.integers(270, len(self.days))
        arguments = {"at": self.days[row], "period": str(chance.choice(PERIODS))}
        bars = {name: self.bars[name] for name in (*names, "Broad 100")}
        if "Acme" in names and str(self.days[row]) >= SPLIT:
            bars["Acme"] = self.acme_after_split
        lots = [self._lot(name, bars[name], self.days[row], chance) for name in names] if seed % 2 else []
        if lots:
            rows = [(self.symbols[lot.name], lot.shares, lot.cost, lot.date) for lot in lots]
            arguments["holdings"] = pd.DataFrame(rows, columns=["symbol", "shares", "cost", "date"])
        return self.open(names), arguments, Reader(bars, self.days[row], names, lots)

    def _lot(self, name, bars, today, chance):
        bought = [bar for bar in bars if bar.date < today][-chance.integers(1, 200)]
        shares = int(chance.integers(1, 900)) * (-1 if chance.random() < 0.1 else 1)
        cost = round(bought.close * chance.uniform(0.99, 1.01), 2) if chance.random() < 0.5 else None
        return Lot(name, shares, cost, bought.date if chance.random() < 0.5 else None, self.currencies[name])
