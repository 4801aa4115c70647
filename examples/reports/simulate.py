"""Writes the made-up prices beside this file, which docs/reports.md reports on."""

from pathlib import Path

import numpy as np
import pandas as pd

FOLDER = Path(__file__).parent
INDICES = {"HARBOR": (4200, 0.9, 0.002), "SUMMIT": (13100, 1.3, 0.004), "MAIN": (1870, 1.0, 0.006)}
OTHERS = {"CRUDE": (74, 0.3, 0.018), "YIELD": (4.1, 0.0, 0.012)}
STOCKS = {symbol: (price, 1.0, 0.016) for symbol, price in zip(
    ("ACME", "BOLT", "CEDR", "DUNE", "FERN", "IRIS", "LARK", "MESA"), (92, 41, 133, 27, 64, 210, 18, 55), strict=True
)}  # fmt: skip
"""Each series' first price, its beta, and the daily deviation of its own moves."""

chance = np.random.default_rng(7)
days = pd.read_csv(FOLDER.parent / "prices" / "acme.csv").iloc[-400:, 0].to_numpy()
market = chance.normal(0.0005, 0.008, len(days))
for name, series in (("markets", INDICES | OTHERS), ("stocks", STOCKS)):
    frames = []
    for symbol, (first, beta, deviation) in series.items():
        close = first * np.exp(np.cumsum(beta * market + chance.normal(0, deviation, len(days))))
        frame = pd.DataFrame({"symbol": symbol, "date": days, "close": close})
        if name == "stocks":
            high, low = (close * (1 + side * chance.uniform(0, 0.015, len(days))) for side in (1, -1))
            frame = frame.assign(high=high, low=low, volume=chance.lognormal(15, 0.5, len(days)).astype(int))
        frames.append(frame.round(2))
    pd.concat(frames).to_csv(FOLDER / f"{name}.csv.gz", index=False, compression={"method": "gzip", "mtime": 0})
