"""What comments name on the largest moves of the S&P 500 and the Nikkei, against stories written down beforehand.

    python benchmarks/news.py CORPUS

CORPUS is the folder of index headlines, with its prices and news. `news_stories.csv` is model-labelled. A comment
names the story if its event has the row's `words`. On a day that had no story, any event is another one.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import pandas as pd

import market_nlg
from market_nlg.news.feed import read_news


def outcome(event: str, words: str) -> str:
    if not event:
        return "none"
    return "the story" if words and re.search(words, event, re.IGNORECASE) else "another"


def main(corpus: Path) -> None:
    prices, feed = market_nlg.open_prices(corpus / "prices"), read_news(corpus / "news.csv.gz")
    days = []
    for day in pd.read_csv(Path(__file__).with_name("news_stories.csv"), keep_default_na=False).itertuples():
        written = market_nlg.comment(prices, symbol=day.symbol, at=day.date, news=feed)
        event = next((claim["text"] for claim in written["claims"] if claim["kind"] == "news"), "")
        move = market_nlg.facts(prices, symbol=day.symbol, at=day.date)["change_pct"]
        days.append((abs(move), day.symbol, outcome(event, day.words)))
        print(f"{day.symbol}\t{day.date}\t{move:+.1f}\t{days[-1][2]}\t{event}\t({day.story})")

    days.sort(reverse=True)
    of_each = [day for symbol in ("SPX", "N225") for day in [day for day in days if day[1] == symbol][:20]]
    for label, chosen in (("The 40 largest", days[:40]), ("The 20 largest of each", of_each)):
        print(label, dict(Counter(result for _, _, result in chosen)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
