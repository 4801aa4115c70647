"""A language model's false figures before and after `examples/guard_language_model.py`, as the tests' oracle counts.

    python benchmarks/guard.py PRICES [MODEL]

PRICES is a table of many stocks' daily bars, from which 50 stock-days are drawn.
"""

import sys
from collections import Counter
from pathlib import Path

import pandas as pd
import transformers

import market_nlg

ROOT = Path(__file__).parents[1]
sys.path += [str(ROOT / "examples"), str(ROOT / "tests")]

from figure_oracle import false_figures  # noqa: E402
from guard_language_model import MODEL, draft, guard  # noqa: E402

path, *model = sys.argv[1:]
chat = transformers.pipeline("text-generation", *model or [MODEL], dtype="float32", device="cpu")
table = pd.read_csv(path)
# A row that repeats the one before is the vendor's fault, and its day would be refused.
is_copy = table.duplicated(["symbol", "open", "high", "low", "close", "volume"])
table["previous"] = table.groupby("symbol")["close"].shift()
counts = Counter()
for bar in table[~is_copy].dropna().sample(50, random_state=0).to_dict("records"):
    prices = market_nlg.open_prices(table[table["symbol"] == bar["symbol"]].drop(columns="previous"))
    text = draft(chat, prices, bar["date"])
    corrected = market_nlg.correct(text, prices, at=bar["date"])["text"]
    guarded = guard(text, prices, bar["date"])
    for stage, own in {"draft": text, "corrected": corrected, "guarded": guarded}.items():
        false = false_figures(own, bar["previous"], bar)
        counts[f"{stage}: false figures"] += len(false)
        counts[f"{stage}: texts with one"] += bool(false)
    counts["replaced by a headline"] += guarded != corrected
    print(f"{bar['symbol']} {bar['date']}: {text!r} -> {guarded!r}", file=sys.stderr)
for name, count in counts.items():
    print(f"{name:<30}{count:>4}")
