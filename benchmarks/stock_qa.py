"""The tables of docs/results.md, under "Stock questions".

python benchmarks/stock_qa.py speed                       one answer, and one retrieval among 200,000 pairs
python benchmarks/stock_qa.py answers QUESTIONS PRICES    a bundled model's answers to a file of questions, to label
"""

import random
import statistics
import time
from pathlib import Path

import numpy as np
import typer

import market_nlg

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def speed() -> None:
    from market_nlg.api.models import answer_writer, open_checkpoint
    from market_nlg.corpora.simulated_stocks import simulate_stocks
    from market_nlg.inference.asking import ask
    from market_nlg.market.request import open_market
    from market_nlg.papers.retrieval import RetrievalIndex

    def median(name: str, work, count: int = 200) -> None:  # type: ignore[no-untyped-def]
        times = []
        for index in range(count):
            start = time.perf_counter()
            work(index)
            times.append(time.perf_counter() - start)
        print(f"| {name} | {1000 * statistics.median(times):.1f} ms |")

    frame = simulate_stocks(1, sessions=2500)
    market, writer = open_market(frame), answer_writer(open_checkpoint("stock-qa-en"))
    question, pipeline = "I bought at {}. Should I hold?".format, market_nlg.pipeline("stock-qa")
    median(
        "One answer through the export, prices already read", lambda n: ask(lambda _: writer, market, [question(n + 1)])
    )
    median("One answer through the pipeline, from a DataFrame of ten years", lambda n: pipeline(frame, question(n + 1)))

    chance = np.random.default_rng(0)
    tokens = (chance.zipf(1.2, (200_000, 20)) % 5000).tolist()  # a few tokens are in most questions, as words are
    index = RetrievalIndex.build(
        tokens, [[0]] * len(tokens), chance.normal(1, 0.03, (len(tokens), 3)), range(len(tokens))
    )
    median("One retrieval among 200,000 pairs", lambda n: index.nearest(tokens[n], (1, 1, 1), n))


@app.command()
def answers(questions: Path, prices: Path, first: int = 1, step: int = 1, seed: int = 0) -> None:
    """Each question is put to a stock and a date drawn at random. It is unnamed, so it can be any stock."""
    from market_nlg.market.request import open_market

    market, chance, pipeline = open_market(prices), random.Random(seed), market_nlg.pipeline("stock-qa")
    table = market_nlg.read_prices(prices)
    for number, question in list(enumerate(questions.read_text(encoding="utf-8").splitlines(), 1))[first - 1 :: step]:
        history = market[chance.choice(sorted(market.histories))]
        frame = table[table["symbol"] == history.instrument.symbol].drop(columns="symbol")
        try:
            answer = pipeline(frame, question, at=history.day(chance.randrange(260, len(history.date))))
        except market_nlg.InputError as error:
            answer = {"origin": "error", "text": str(error)}
        print(number, question, answer["origin"], answer["text"], sep="\t")


if __name__ == "__main__":
    app()
