"""The second paper's experiments, for the tables of docs/papers.md.

python benchmarks/tu2018.py copy WORK PRICES       can each recipe copy a number from its memory?
python benchmarks/tu2018.py systems WORK PRICES    Tables 5 to 10, on the adviser corpus
python benchmarks/tu2018.py figure WORK FILE       Figure 3, from the hybrid model that `systems` trained

Whatever WORK already holds is kept, so a run that was stopped carries on.
"""

import random
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import pandas as pd
import typer

import market_nlg
from market_nlg.api.models import load_answer_writer
from market_nlg.corpora.adviser_corpus import Question, draw_days, topics_of, word_answer, write_adviser_corpus
from market_nlg.corpora.stock_qa import pairs_of
from market_nlg.metrics.answers import ORDERS, RATINGS, ngram_scores, rating_score, share_with_numbers
from market_nlg.metrics.bleu import scorer
from market_nlg.metrics.estimates import estimate_scores, has_impossible_level
from market_nlg.modeling.allocator import keep_freed_memory
from market_nlg.training.answers import RECIPES, train_answers

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

SYSTEMS = [recipe for recipe in RECIPES if recipe.startswith("tu2018")]
HALF_SIZE = {"embedding_size": 64, "encoder_size": 64, "hidden_size": 128, "memory_size": 64}
COPIED = {"close": "收盘价", "low": "最低价", "ma20": "二十日均线"}
TRENDS = {"up", "down", "sideways"}
ANSWERED_BY = {"support": {"support"}, "resistance": {"resistance"}, "trend": TRENDS}
ANSWERED_BY |= {"buy": {"enter", "wait"}, "hold": {"keep", "sell"}}
OPPOSITES = {"up": "down", "down": "up", "gain": "loss", "loss": "gain"}
TABLES = {
    "Table 5": ["Scores 0", "0.25", "0.5", "0.75", "1", "Score"],
    "Tables 6 and 8": ["With a number", "Their score", "The others' score", "Within 1%", "Within 10%", "BLEU-2"],
    "Table 7": ["Poor in any", "Irrelevant", "Not fluent", "Factual error", "Impossible level", "Generic"],
    "Table 9": [f"Distinct-{order}" for order in ORDERS],
    "Table 10": [*(f"Unique {order}-grams" for order in ORDERS), "Informativeness"],
}


@dataclass(frozen=True)
class Rating:
    """Rules in place of the paper's two people. They can read only the adviser corpus's wording."""

    relevance: str
    informativeness: str
    fluent: bool
    precise: bool

    @classmethod
    def of(cls, answer: str, question: Question) -> "Rating":
        clauses = topics_of(answer)
        topics = set(clauses) - {None}
        specific = topics - {"generic"}
        if topics == {"generic"} or topics & ANSWERED_BY[question.intent]:
            relevance = "good"
        else:
            relevance = "normal" if topics & TRENDS else "poor"
        contradicted = {OPPOSITES.get(question.trend), OPPOSITES.get(question.position or "")} & topics
        precise = not contradicted and not has_impossible_level(answer, question.features)
        return cls(relevance, RATINGS[min(len(specific), 2)], len(topics) == len(clauses), precise)

    @property
    def score(self) -> float:
        return rating_score(self.relevance, self.informativeness, self.fluent, self.precise)


def answers_of(corpus: Path, model: Path, split: str, **training: Any) -> list[str]:
    """A recipe's own words for a split. It is trained first if need be."""
    saved = model.with_name(f"{model.name}.{split}.txt")
    if not (model / "config.json").exists():
        keep_freed_memory()
        train_answers(corpus, model, **training)
    if not saved.exists():
        queries = [pair.query for pair in pairs_of(market_nlg.load_stock_qa(corpus)[split])]
        answers = load_answer_writer(model).write(queries, unchecked=True)
        saved.write_text("\n".join(answer["text"].replace("\n", " ") for answer in answers), encoding="utf-8")
    return saved.read_text(encoding="utf-8").split("\n")


def split_of(corpus: Path, split: str) -> list[dict[str, Any]]:
    table = pd.read_csv(corpus / "questions.csv", dtype={"symbol": str})
    return table[table["split"] == split].to_dict("records")


@app.command()
def copy(
    work: Path,
    prices: Path,
    recipe: Annotated[list[str] | None, typer.Option()] = None,
    steps: int = 600,
    seed: int = 0,
    feed_memory: bool = True,
) -> None:
    """16,000 pairs whose answer is the close, the low or the 20-day average, at the paper's sizes."""
    corpus, chance = work / "copy", random.Random(0)
    if not corpus.exists():
        rows = []
        for row in draw_days(prices, 18_000, chance):
            feature, name = chance.choice(list(COPIED.items()))
            rows.append(row | {"question": f"{name}是多少？", "answer": f"{name}是{row[feature]:.2f}。"})
        corpus.mkdir(parents=True)
        pd.DataFrame(rows).to_csv(corpus / "questions.csv", index=False)
    references = [row["answer"] for row in split_of(corpus, "test")]
    for name in recipe or ["tu2018-bpe-sequential", "tu2018-bpe-hybrid", "tu2018-retrieval-generation"]:
        model = work / f"copy-{name}-{seed}{'' if feed_memory else '-as-published'}"
        options = {"recipe": name, "max_steps": steps, "seed": seed, "config": {"feed_memory": feed_memory}}
        answers = answers_of(corpus, model, "test", **options)
        exact = fmean(answer == reference for answer, reference in zip(answers, references, strict=True))
        print(model.name, estimate_scores(answers, references), f"exact {exact:.3f}", flush=True)


@app.command()
def systems(
    work: Path,
    prices: Path,
    recipe: Annotated[list[str] | None, typer.Option()] = None,
    seeds: int = 2,
    steps: int = 1410,
    split: str = "test",
) -> None:
    """At half the paper's word-level sizes, for six epochs. A cell has each seed's figure."""
    corpus, chance = work / "adviser", random.Random(1)
    if not corpus.exists():
        write_adviser_corpus(corpus, prices)
    rows = split_of(corpus, split)
    questions = [Question(row["intents"], row, None if pd.isna(row["cost"]) else row["cost"]) for row in rows]
    references = [row["answer"] for row in rows]

    results = {}
    for name in recipe or SYSTEMS:
        runs = []
        for seed in range(1 if RECIPES[name].retrieval == "only" else seeds):
            options = {"recipe": name, "max_steps": steps, "seed": seed, "config": HALF_SIZE}
            runs.append(measure(answers_of(corpus, work / f"{name}-{seed}", split, **options), questions, references))
        results[f"`{name.removeprefix('tu2018-')}`"] = runs
    again = [word_answer(question, chance) for question in questions]
    results["The adviser, asked again"] = [measure(again, questions, references)]

    for title, columns in TABLES.items():
        print(f"\n{title}\n\n| System | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
        for name, runs in results.items():
            print(f"| {name} | {' | '.join(', '.join(run[column] for run in runs) for column in columns)} |")


def measure(answers: list[str], questions: list[Question], references: list[str]) -> dict[str, str]:
    """The cells of one run."""
    ratings = [Rating.of(answer, question) for answer, question in zip(answers, questions, strict=True)]
    estimates, ngrams = estimate_scores(answers, references), ngram_scores(answers)
    scores: dict[bool, list[float]] = {True: [], False: []}
    for answer, rating in zip(answers, ratings, strict=True):
        scores[bool(share_with_numbers([answer]))].append(rating.score)
    shares = {
        column: fmean(rating.score == score for rating in ratings)
        for column, score in zip(TABLES["Table 5"], (0, 0.25, 0.5, 0.75, 1), strict=False)
    }
    shares |= {
        "With a number": share_with_numbers(answers),
        "Within 1%": estimates["numbers_within_1pct"],
        "Within 10%": estimates["numbers_within_10pct"],
        "Poor in any": fmean(rating.score <= 0.5 for rating in ratings),
        "Irrelevant": fmean(rating.relevance == "poor" for rating in ratings),
        "Not fluent": fmean(not rating.fluent for rating in ratings),
        "Factual error": fmean(not rating.precise for rating in ratings),
        "Impossible level": fmean(map(has_impossible_level, answers, (question.features for question in questions))),
        "Generic": fmean(rating.informativeness == "poor" for rating in ratings),
    }
    means = {
        "Score": fmean(rating.score for rating in ratings),
        "Their score": fmean(scores[True] or [float("nan")]),
        "The others' score": fmean(scores[False] or [float("nan")]),
        "Informativeness": fmean(1 + RATINGS.index(rating.informativeness) for rating in ratings),
    }
    return (
        {column: f"{100 * share:.1f}" for column, share in shares.items()}
        | {column: f"{mean:.2f}" for column, mean in means.items()}
        | {"BLEU-2": f"{scorer('zh', 2).corpus_score(answers, [references]).score:.1f}"}
        | {f"Distinct-{order}": f"{ngrams[f'distinct_{order}']:.3f}" for order in ORDERS}
        | {f"Unique {order}-grams": str(ngrams[f"unique_{order}"]) for order in ORDERS}
    )


@app.command()
def figure(work: Path, file: Path) -> None:
    """For the first test question that asks for the support and states no cost."""
    from market_nlg.app.attention import attention_of, plot_attention
    from market_nlg.processing.base import Inputs

    pairs, folder = pairs_of(market_nlg.load_stock_qa(work / "adviser")["test"]), work / "tu2018-bpe-hybrid-0"
    rows = zip(pairs, split_of(work / "adviser", "test"), strict=True)
    query = next(pair.query for pair, row in rows if row["intents"] == "support" and pd.isna(row["cost"]))
    model, processor = (
        market_nlg.StockQAModel.from_pretrained(folder),
        market_nlg.StockQAProcessor.from_pretrained(folder),
    )
    inputs = Inputs(processor.features.arrays([query]), [query], "pt")
    attention = attention_of(
        model.generate(**inputs, output_attentions=True, return_dict_in_generate=True), inputs, processor
    )
    plot_attention(attention).savefig(file, dpi=80)
    print(query.question, "".join(attention.answer), dict(query.features), sep="\n")


if __name__ == "__main__":
    app()
