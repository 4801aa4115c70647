"""Every other feature, on a small and a large input. The baseline is the nearest simpler thing."""

from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
from timing import once, report, seconds, walk

import market_nlg
from market_nlg.metrics.bleu import BleuMetric, scorer


def run(corpus: Path, scratch: Path) -> None:
    for days in (250, 100_000):
        walk(250).sample(days, replace=True).assign(date=pd.date_range("2020-01-01", periods=days, freq="min")).to_csv(
            scratch / "prices.csv", index=False
        )
        plain = seconds(lambda: pd.read_csv(scratch / "prices.csv", parse_dates=["date"]))
        report(
            f"read_prices, {days:,} rows",
            seconds(lambda: market_nlg.read_prices(scratch / "prices.csv")),
            plain,
            "pandas.read_csv",
        )

    comment, ask, frame = market_nlg.pipeline("market-comment"), market_nlg.pipeline("stock-qa"), walk(2520)
    options = {"name": "Acme", "calendar": "24/5"}
    one = seconds(lambda: comment(frame, **options))
    for language in ("ja", "zh"):
        write = market_nlg.pipeline("market-comment", language=language)
        report(f"One comment, {language}", seconds(lambda write=write: write(frame, **options)), one, "one comment")
    items = pd.read_csv(corpus / "news.csv.gz")["text"]
    times = pd.date_range("2024-12-31", periods=2000, freq="40s", tz="UTC")
    for first, new in ((0, 0), (0, 10), (20_000, 2000)):
        starts = [first + new * call for call in range(60)]
        feeds = [pd.DataFrame({"time": times, "text": items[start:][:2000].to_numpy()}) for start in starts]
        pairs = [(once(comment, frame, news=feed, **options), once(comment, frame, **options)) for feed in feeds]
        ours, without = np.median(pairs, 0)
        report(f"One comment, with 2,000 news items of which {new:,} are new", ours, without, "one comment")

    texts = [item["text"] for item in comment(frame, every_close=True, **options)]
    for sentences in (1, 200):
        text = ". ".join(texts[:sentences])
        report(
            f"check, {sentences} sentences",
            seconds(lambda text=text: market_nlg.check(text, frame, **options)),
            one,
            "one comment",
        )
    report("facts", seconds(lambda: market_nlg.facts(frame, **options)), one, "one comment")
    questions = [f"I bought at {cost}. Where is the support?" for cost in range(50, 550)]
    report("Each of 500 answers", seconds(lambda: ask(frame, question=questions, **options)) / 500, one, "one comment")

    model, processor = comment.model, comment.processor
    for rows in (1, 100):
        inputs = processor(frame, at=list(frame["date"][-rows:]), return_tensors="pt", **options)
        plain = seconds(lambda inputs=inputs: processor.post_process(model.generate(**inputs), inputs))
        for name, search in (("4 beams", {"num_beams": 4}), ("sampling", {"do_sample": True})):
            ours = seconds(
                lambda inputs=inputs, search=search: processor.post_process(model.generate(**inputs, **search), inputs)
            )
            report(f"generate and post_process, {name}, batch {rows}", ours, plain, "greedy")

    headlines, vocabulary = items[:20_000].tolist(), processor.features.vocabulary
    plain = seconds(lambda: processor.tokenizer(headlines))
    report(
        "Tokenizing 20,000 headlines", seconds(lambda: vocabulary.encode(headlines)), plain, "transformers' tokenizer"
    )
    bleu, shifted = BleuMetric(keep_in_memory=True), cycle([headlines[1:2001], headlines[2:2002]])
    plain = seconds(lambda: scorer().corpus_score(headlines[:2000], [next(shifted)]))
    ours = seconds(lambda: bleu.compute(predictions=headlines[:2000], references=next(shifted)))
    report("BleuMetric, 2,000 texts", ours, plain, "sacrebleu")
