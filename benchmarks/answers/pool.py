"""Real investors' questions: adding some to a corpus, and answering others so that they can be labelled.

python benchmarks/answers/pool.py corpus POOL CORPUS --language en    add the labelled training questions to CORPUS
python benchmarks/answers/pool.py answers POOL PRICES --language en   answer the validation or the test questions

POOL is a folder of public posts and requests, which is not distributed. `pool_labels.csv` holds the intents of those
that are for training, by file and row. They are model-labelled.
"""

import gzip
import json
import random
import re
from pathlib import Path

import pandas as pd
import typer

import market_nlg
from market_nlg.inference.asking import Asker

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
REPEATS = 12
"""How often each real question is added, so that a few hundred count among tens of thousands."""


def split_of(pool: Path, language: str, split: str) -> pd.Series:
    """150 questions of each language are for the test, 120 for validation, and the rest for training."""
    table = pd.read_csv(pool / "question-pool.csv.gz")
    if split == "forum":
        return forum_questions(pool, table["question"])
    test = table.groupby("language").sample(150, random_state=18)
    validation = table.drop(test.index).groupby("language").sample(120, random_state=1)
    rows = {"test": test, "validation": validation, "train": table.drop([*test.index, *validation.index])}[split]
    return rows[rows["language"] == language]["question"]


def forum_questions(pool: Path, pooled: pd.Series) -> pd.Series:
    """A second Chinese test: the questions of the forum's pairs that no other file has."""
    labelled = pd.read_csv(pool / "labelled-questions.csv")["question"]
    others = [*pooled, *labelled, *(pool / "questions-zh.txt").read_text().splitlines()]
    seen = {re.sub(r"\W", "", question) for question in others}
    questions = pd.read_json(pool / "qa-zh.jsonl.gz", lines=True)["question"].drop_duplicates()
    return questions[[re.sub(r"\W", "", question) not in seen for question in questions]]


def name_in(question: str) -> str:
    """A post is about the first ticker in it. Any other question is put to a file that names no company."""
    ticker = re.search(r"\$([A-Za-z]{1,5})\b", question)
    return ticker[1].upper() if ticker else "prices"


@app.command()
def corpus(pool: Path, folder: Path, language: str = "en") -> None:
    """The corpus's validation rows join its training rows, so that their phrasings are learnt too."""
    labels = pd.read_csv(Path(__file__).with_name("pool_labels.csv"))
    texts = {
        name: pd.read_csv(pool / name)["question"] if ".csv" in name else (pool / name).read_text().splitlines()
        for name in labels["file"].unique()
    }
    held_out = {*split_of(pool, language, "test"), *split_of(pool, language, "validation")}
    fixed = {"date": "2021-01-04", "features": {"close": 20, "ma5": 20, "ma20": 20}, "split": "train"}
    fixed |= {"origin": "real investors' posts, with model-labelled intents"}
    rows = [
        fixed | {"symbol": name_in(question), "question": question, "intents": intents}
        for name, row, intents in labels.to_numpy()
        if (question := texts[name][row]) not in held_out and bool(re.search("[一-鿿]", question)) == (language == "zh")
    ]
    file = folder / "questions.jsonl.gz"
    added = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows * REPEATS)
    generated = gzip.decompress(file.read_bytes()).replace(b'"split": "validation"', b'"split": "train"')
    file.write_bytes(gzip.compress(generated + added.encode(), mtime=0))


@app.command()
def answers(pool: Path, prices: Path, language: str = "en", split: str = "validation", model: str = "") -> None:
    """Each question is put to a stock and a date drawn at random. Where the rules alone differ, theirs follows."""
    from market_nlg.api.models import load_answer_writer

    chance, writer = random.Random(0), load_answer_writer(model or None, language)
    stocks = [stock.drop(columns="symbol") for _, stock in pd.read_csv(prices).groupby("symbol") if len(stock) > 400]
    for row, question in split_of(pool, language, split).items():
        bars = chance.choice(stocks)[: chance.randrange(300, 400)]
        try:
            market = market_nlg.open_prices(bars, name=name_in(question))
            answer = market_nlg.ask(market, question, model=writer)
            by_rules = writer.editor.by_rules(Asker(market).query(question)[0])
        except market_nlg.InputError as error:
            print(row, " ".join(question.split()), "error", error, sep="\t")
            continue
        differing = ("rules", by_rules.status, by_rules.text) if by_rules.text != answer["text"] else ()
        print(row, " ".join(question.split()), answer["status"], answer["text"], *differing, sep="\t")


if __name__ == "__main__":
    app()
