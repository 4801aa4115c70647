"""The comment tables of docs/results.md, on a corpus's test split.

python benchmarks/comment_results.py CORPUS
"""

import re
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

from market_nlg.api.models import load_comment_writer
from market_nlg.corpora.comments import headlines, load_comments
from market_nlg.inference.comments import CommentWriter
from market_nlg.market.bars import DAY
from market_nlg.market.request import open_prices
from market_nlg.news.feed import Feed, read_news
from market_nlg.news.ranker import NewsRanker
from market_nlg.planning.scenes import scenes
from market_nlg.reading.lexicon import Lexicon
from market_nlg.training.comment_evaluation import Benchmark
from market_nlg.training.news import agreement, causes, fit_ranker, score_events

CLAIMS = ("claim_precision", "claim_f1", "claims_per_comment", "true_comments", "notable_days_told")
VARIABLE = re.compile(
    r"(?:[\d.,万一二两三四五六七八九十]+(?:st|nd|rd|th)?|[A-Z][a-z]+|"
    r"(?:day|week|month|year)s?\b|週間|カ月|个月|周|[年月日]|[ -])+"
)


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def grounded(corpus: Path, benchmark: Benchmark, writer: CommentWriter) -> None:
    def scored(name: str, texts: list[str]) -> None:
        scores = benchmark.score(texts)
        row(name, scores["bleu"], *(scores[name] for name in CLAIMS), np.round(scores["intervals"]["claim_f1"], 3))

    row("System", "BLEU", *CLAIMS, "F1, 95%")
    stories = [writer.features.story(headline.scene()) for headline in benchmark.headlines]
    comments = list(writer.write(headline.scene() for headline in benchmark.headlines))
    scored("corpus", [headline.text for headline in benchmark.headlines])
    scored("rule", [writer.editor.comment(story, None)["text"] for story in stories])
    scored(
        "first true candidate",
        [item["text"] for item in writer.write((story.scene for story in stories), prefer_news=False)],
    )
    scored("grounded", [item["text"] for item in comments])
    print(f"fallback {np.mean([item['origin'] == 'rule' for item in comments]):.2%}")
    for symbol, folder in (("N225", corpus / "prices"), ("DJI", corpus / "prices" / "DJI.daily.csv.gz")):
        closes = list(scenes(open_prices(folder, symbol=symbol, name="X"), every_close=True))[-1000:]
        print(symbol, len({VARIABLE.sub("_", item["text"]) for item in writer.write(closes)}), "shapes in 1,000 closes")


def news(corpus: Path, benchmark: Benchmark, writer: CommentWriter) -> None:
    feed = read_news(corpus / "news.csv.gz")
    row("With the news", score_events(writer, benchmark.headlines, feed))
    row("A month late", score_events(writer, benchmark.headlines, Feed(feed.times + 30 * DAY, feed.texts)))
    tallies = (
        Counter(mention.event.topic for mention in feed.mentions(headline.time)) for headline in benchmark.headlines
    )
    topics = [next((topic for topic, _ in tally.most_common() if topic), None) for tally in tallies]
    row(
        "Most frequent topic",
        agreement(topics, list(map(bool, topics)), causes(benchmark.headlines, benchmark.lexicon)),
    )


def news_in_earlier_years(corpus: Path, lexicon: Lexicon) -> None:
    """Each of the last years before the test split, with a ranker that is fitted to the years before it."""
    splits, feed = load_comments(corpus), read_news(corpus / "news.csv.gz")
    lines = headlines(splits["train"]) + headlines(splits["validation"])
    years = [time.gmtime(line.time).tm_year for line in lines]
    for year in sorted(set(years))[-5:]:
        earlier = [line for line, own in zip(lines, years, strict=True) if own < year]
        held_out = [line for line, own in zip(lines, years, strict=True) if own == year]
        ranker = NewsRanker(fit_ranker(earlier, feed, lexicon, 0))
        named = [ranker.choose(feed, line.scene().facts(line.subject), line.time) for line in held_out]
        topics = [mention and mention.event.topic for mention in named]
        row(year, agreement(topics, list(map(bool, named)), causes(held_out, lexicon)))


def main(corpus: Path) -> None:
    english, benchmark = load_comment_writer("market-comment-en"), Benchmark.load(corpus, "test")
    news(corpus, benchmark, english)
    news_in_earlier_years(corpus, benchmark.lexicon)
    grounded(corpus, benchmark, english)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
