"""The CPU time of choosing an event, against the first release.

    python benchmarks/news_speed.py CORPUS FIRST_RELEASE_CHECKOUT

Each run is a process of its own, and the two sides take turns.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

ROUNDS, CALLS, ITEMS = 3, 15, 2000


def measure(corpus: Path, is_first_release: bool) -> dict[str, float]:
    """Milliseconds for each choice."""
    import market_nlg

    if is_first_release:
        from market_nlg.features.news import NewsRanker
        from market_nlg.grounding.news.feed import read_news
        from market_nlg.market.facts import facts_at

        from market_nlg.market.request import open_market

        def reread(table, _):
            return read_news(table)
    else:
        from market_nlg.market.request import open_prices as open_market
        from market_nlg.measures.facts import facts_at
        from market_nlg.news.feed import read_news
        from market_nlg.news.ranker import NewsRanker

        def reread(table, earlier):
            return read_news(table, earlier=earlier)

    config = Path(market_nlg.checkpoint("market-comment-en"), "processor_config.json")
    ranker = NewsRanker(json.loads(config.read_bytes())["settings"]["news"])
    news, spent = pd.read_csv(corpus / "news.csv.gz"), {}

    times = pd.date_range("2024-12-30 21:30", periods=ITEMS, freq="40s", tz="UTC")
    now, unread, feed = int(pd.Timestamp("2024-12-31 21:00Z").timestamp()), 0, None
    for move, last in (("An ordinary move", 100.5), ("A large move", 96)):
        prices = pd.DataFrame({"date": pd.bdate_range(end="2024-12-31", periods=50), "close": [100] * 49 + [last]})
        facts = facts_at(open_market(prices, name="Moss 30", kind="index", calendar="XNYS").subject(), now)
        for new in (0, 10, ITEMS):
            runs = []
            for _ in range(CALLS):
                table = pd.DataFrame({"time": times, "text": news["text"][unread:][:ITEMS].to_numpy()})
                start = time.process_time()
                feed = reread(table, feed)
                ranker.choose(feed, facts, now)
                runs.append(time.process_time() - start)
                unread += new
            spent[f"{move}, {new:,} of {ITEMS:,} items new"] = 1000 * statistics.median(runs)

    rows = pd.read_csv(corpus / "comments.csv.gz").query("symbol == 'SPX' and time >= '2011'")
    history, feed = open_market(corpus / "prices", symbol="SPX").subject(), read_news(news)
    moments = [
        (facts_at(history, now), now)
        for now in np.sort(pd.to_datetime(rows["time"]).dt.as_unit("s").astype(int)).tolist()
    ]
    runs = []
    for facts, now in moments:
        start = time.process_time()
        ranker.choose(feed, facts, now)
        runs.append(time.process_time() - start)
    is_large = np.array([abs(facts.change) >= 0.025 for facts, _ in moments])
    spent["Each S&P 500 headline since 2011"] = 1000 * np.mean(runs)
    spent["The same, on moves under 2.5%"] = 1000 * np.mean(runs, where=~is_large)
    return spent


def compare(corpus: str, first_release: Path) -> None:
    def run(checkout: Path) -> dict[str, float]:
        environment = os.environ | {"PYTHONPATH": str(checkout / "src"), "OMP_NUM_THREADS": "1"}
        command = [sys.executable, __file__, corpus, "--first" if checkout == first_release else "--ours"]
        return json.loads(subprocess.check_output(command, env=environment))

    rounds = [(run(Path(__file__).parents[1]), run(first_release)) for _ in range(ROUNDS)]
    for case in rounds[0][0]:
        now, before = (min(run[case] for run in side) for side in zip(*rounds, strict=True))
        print(f"{case:<46}{now:>7.2f} ms {now / before:>6.2f}x as long ({before:.2f} ms)")


if __name__ == "__main__":
    if sys.argv[2].startswith("--"):
        print(json.dumps(measure(Path(sys.argv[1]), sys.argv[2] == "--first")))
    else:
        compare(sys.argv[1], Path(sys.argv[2]))
