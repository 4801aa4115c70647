"""The checker against model-labelled claims of 200 validation headlines, and against swapped sentences.

python benchmarks/checker.py CORPUS
"""

import re
import sys
from collections import Counter
from pathlib import Path

import pandas as pd

import market_nlg
from market_nlg.api.check import check_market
from market_nlg.corpora.comments import clean
from market_nlg.market.request import open_prices

SWAPS = {
    "direction": [("rises", "falls"), ("gains", "drops"), (" up", " down"), ("high", "low"), ("weakens", "firms")],
    "number": r"\d+\.\d(?= pct)|\d+(?=(?:st|nd|rd|th|-day) )",
    "period": r"\d+-(?:week|month)",
}


def against_labels(corpus: Path) -> None:
    headlines = pd.read_csv(corpus / "comments.csv.gz")
    labels = pd.read_csv(Path(__file__).with_name("checker_labels.csv")).dropna()
    markets = {symbol: open_prices(corpus / "prices", symbol=symbol) for symbol in headlines.symbol.unique()}
    tally: Counter[str] = Counter()
    for row, wanted in labels.groupby("row"):
        time, symbol, text = headlines.loc[row, ["time", "symbol", "text"]]
        claims = check_market(clean(text), markets[symbol], time)["claims"]
        for label in wanted.itertuples():
            found = [claim for claim in claims if (claim["kind"], claim["subject"]) == (label.kind, label.subject)]
            tally["labelled"] += 1
            if found:
                claim = min(found, key=lambda claim: claim["sign"] != label.sign)
                claims.remove(claim)
                tally["found"] += 1
                tally["right"] += claim["verdict"] == label.verdict
    print(f"found {tally['found']} of {tally['labelled']} claims ({tally['found'] / tally['labelled']:.1%})")
    print(f"right verdict for {tally['right']} of those ({tally['right'] / tally['found']:.1%})")


def swapped(text: str) -> list[tuple[str, str]]:
    """Sentences that differ from a true one in one thing, so as to be false."""
    found = [
        ("direction", text.replace(one, other, 1))
        for pair in SWAPS["direction"]
        for one, other in (pair, pair[::-1])
        if re.search(rf"\b{one.strip()}\b", text)
    ]
    for match in re.finditer(SWAPS["number"], text):
        wrong = f"{float(match[0]) + 0.1:.1f}" if "." in match[0] else str(int(match[0]) + 1)
        found.append(("number", text[: match.start()] + wrong + text[match.end() :]))
    if re.search(SWAPS["period"], text):
        found.append(("period", re.sub(SWAPS["period"], "3-year", text)))
    return [*found, ("subject", text.replace("Nikkei", "Nasdaq"))]


def against_swaps(corpus: Path) -> None:
    market = open_prices(corpus / "prices", symbol="N225")
    comments = market_nlg.pipeline("market-comment")(corpus / "prices", symbol="N225", every_close=True)
    tried: Counter[str] = Counter()
    passed: Counter[str] = Counter()
    for comment in comments:
        for swap, text in swapped(comment["text"]):
            tried[swap] += 1
            if all(claim["verdict"] == "true" for claim in check_market(text, market, comment["time"])["claims"]):
                passed[swap] += 1
                print("passed:", comment["time"], text)
    print({swap: f"{count - passed[swap]} of {count} rejected" for swap, count in tried.items()})


if __name__ == "__main__":
    against_labels(Path(sys.argv[1]))
    against_swaps(Path(sys.argv[1]))
