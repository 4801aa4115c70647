"""What comments name on large moves, against stories that were written down beforehand.

    python benchmarks/news.py CORPUS [largest | test | development]

CORPUS is the folder of index headlines, with its prices and news. `largest` is `news_stories.csv`: the largest moves
of the S&P 500 and the Nikkei. The others are the two parts of `news_other_stories.csv`. Both files are model-labelled.
A comment names the story if its event has the row's `words`. On a day that had no story, any event is another one.

The last two columns say what the feed holds by the close: the items that have those words, and whether any of them
shows an event that has them. Words can match by chance, so both are upper bounds.
"""

import re
import sys
from pathlib import Path

import pandas as pd

import market_nlg
from market_nlg.news.feed import read_news


def labelled_days(part: str) -> pd.DataFrame:
    name = "news_stories.csv" if part == "largest" else "news_other_stories.csv"
    days = pd.read_csv(Path(__file__).with_name(name), keep_default_na=False)
    return days if part == "largest" else days[days["split"] == part]


def has_words(text: str, words: str) -> bool:
    return bool(words and re.search(words, text, re.IGNORECASE))


def main(corpus: Path, part: str = "largest") -> None:
    prices, feed = market_nlg.open_prices(corpus / "prices"), read_news(corpus / "news.csv.gz")
    rows = []
    for day in labelled_days(part).itertuples():
        written = market_nlg.comment(prices, symbol=day.symbol, at=day.date, news=feed)
        event = next((claim["text"] for claim in written["claims"] if claim["kind"] == "news"), "")
        places = feed.last_working_day(int(pd.Timestamp(written["time"]).timestamp()))
        rows.append(
            {
                "symbol": day.symbol,
                "date": day.date,
                "size": abs(market_nlg.facts(prices, symbol=day.symbol, at=day.date)["change_pct"]),
                "comment": written["text"],
                "names": "the story" if has_words(event, day.words) else "another" if event else "none",
                "items": sum(has_words(feed.texts[place], day.words) for place in places),
                "event": any(has_words(mention.event.phrase, day.words) for mention in feed.happenings(places)),
            }
        )
    days = pd.DataFrame(rows).sort_values("size", ascending=False)
    days = days.head(40) if part == "largest" else days
    print(days.round(1).to_csv(sep="\t", index=False))
    print(f"Of {len(days)} days, the comment names:", days["names"].value_counts().to_dict())
    print(
        f"The feed has an item on {sum(days['items'] > 0)}, three on {sum(days['items'] >= 3)},",
        f"and an event to cite on {sum(days['event'])}.",
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
