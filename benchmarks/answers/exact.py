"""How often a question that has one right number gets it, by the bundled models and by the rules alone.

python benchmarks/answers/exact.py [QUESTIONS.tsv] [--model FOLDER-WITH-stock-qa-en-AND-zh]

The questions are model-written, apart from the training grammar. Each row's value is worked out here with pandas.
"""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated

import pandas as pd
import typer

import market_nlg
from market_nlg.api.models import load_answer_writer
from market_nlg.inference.asking import Asker

EXAMPLES = Path(__file__).parents[2] / "examples"
STOCK, INDEX = EXAMPLES / "prices" / "acme.csv", EXAMPLES / "comments" / "prices" / "HARBOR.daily.csv"
bars, index = (pd.read_csv(file, index_col="date", parse_dates=True) for file in (STOCK, INDEX))
QUESTIONS = Path(__file__).with_name("exact_questions.tsv")
TODAY = "06-28"
DATE = re.compile(r"\d+ [A-Z][a-z]+ \d{4}|\d{4}年\d+月\d+日|\d+(?=-day|日)|500(?=指数| )")


def day(text):
    return text if len(text) > 5 else f"2024-{text}"


def closes(first, last=TODAY):
    return bars.close[day(first) : day(last)]


def close(on=TODAY):
    return bars.close[day(on)]


def open(on):
    return bars.open[day(on)]


def high(first, last=TODAY):
    return bars.high[day(first) : day(last)].max()


def low(first, last=TODAY):
    return bars.low[day(first) : day(last)].min()


def pct(start, end):
    return 100 * (end / start - 1)


def change(first, last=TODAY):
    return pct(close(first), close(last))


def source_change(first, last=TODAY):
    return pct(index.close[day(first)], index.close[day(last)])


def moves(first, last=TODAY, table=bars):
    return 100 * table.close.pct_change()[day(first) : day(last)]


def sma(length):
    return bars.close[-length:].mean()


def ema(length):
    return bars.close.ewm(span=length, adjust=False).mean().iloc[-1]


def wilder(series, length):
    return series.ewm(alpha=1 / length, adjust=False).mean().iloc[-1]


def rsi(length):
    return 100 * wilder(bars.close.diff().clip(lower=0), length) / wilder(bars.close.diff().abs(), length)


def atr(length):
    before = bars.close.shift()
    return wilder(bars.high.combine(before, max) - bars.low.combine(before, min), length)


def drawdown(first, last=TODAY):
    return 100 * (closes(first, last) / closes(first, last).cummax() - 1).min()


def streak():
    return (moves("01-01") > 0)[::-1].cumprod().sum()


def last_close_beyond(price, sign):
    return bars.close[sign * (bars.close - price) > 0].iloc[-1]


def beta(first):
    return moves(first).cov(moves(first, table=index)) / moves(first, table=index).var()


def correlation(first):
    return moves(first).corr(moves(first, table=index))


def outcome(text: str, status: str, value: float) -> str:
    """Right if the answer has the value at the precision that it shows. The checker vouches for the direction."""
    for number in re.findall(r"\d[\d,]*(?:\.\d+)?", DATE.sub(" ", text)):
        step = 10 ** -len(number.partition(".")[2])
        if abs(float(number.replace(",", "")) - abs(value)) <= step / 2 + 1e-9 and (
            step < 1 or value % 1 == 0 or value > 1e4
        ):
            return "right"
    return "missed silently" if status == "answered" else "missed, and said so"


def main(
    questions: Annotated[Path, typer.Argument()] = QUESTIONS,
    model: Path | None = None,
) -> None:
    market, counts = market_nlg.open_prices(STOCK, name="Acme", sources={"SPX": INDEX}), Counter()
    writers = {code: load_answer_writer(model and model / f"stock-qa-{code}", code) for code in ("en", "zh")}
    for question, expression in pd.read_csv(questions, sep="\t", quoting=3).to_numpy():
        query, language = Asker(market).query(question)
        writer, value = writers[language or "en"], eval(expression)
        answer, by_rules = market_nlg.ask(market, question, model=writer), writer.editor.by_rules(query)
        for system, text, status in (("model", answer["text"], answer["status"]), ("rules", *by_rules[:2])):
            counts[language or "en", system, result := outcome(text, status, value)] += 1
            if result != "right":
                print(system, result, question, f"{value:.2f}", text, sep=" | ")
    print(pd.Series(counts).unstack(fill_value=0))


if __name__ == "__main__":
    typer.run(main)
