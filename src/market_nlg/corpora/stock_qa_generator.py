"""A seeded generator of question corpora. Its questions and answers are model-written and synthetic."""

import gzip
import json
import math
import random
import shutil
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from tqdm import tqdm

from market_nlg.corpora.grammar import Grammar, Slots, load_grammar
from market_nlg.corpora.simulated_stocks import simulate_stocks
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.request import open_prices
from market_nlg.papers.stock_features import FEWEST_BARS
from market_nlg.planning.answers.intents import MOST_INTENTS
from market_nlg.planning.answers.plan import plan_answer
from market_nlg.planning.answers.request import Stock
from market_nlg.reading.questions import language_of
from market_nlg.writing.answer import AnswerLanguage, load_answer_language

ORIGIN = "model-written and synthetic"
_SHARES = {"train": (0.0, 0.8), "validation": (0.8, 0.9), "test": (0.9, 1.0)}
"""Each split's part of the stocks, and of each market's dates."""
_MOST_HELD_OUT, _FEWEST_PAIRS, _SIMULATED = 1000, 30, 40
_NOTE = """# A question corpus: {origin}

A grammar wrote these {pairs:,} questions, and rules wrote the answers from the prices. No investor or analyst wrote
any of it, and none of it is advice. Prices: {prices}. Language: {language}. Seed: {seed}.
"""


def generate_stock_qa(
    output: str | PathLike[str],
    prices: Sequence[str | PathLike[str]] | str | PathLike[str] = (),
    *,
    language: str = "en",
    pairs: int = 40_000,
    simulated: int | None = None,
    seed: int = 0,
) -> Path:
    """Write a corpus folder for `load_stock_qa`. Its splits share no phrasing, no date and, given ten, no stock.

    Args:
        prices: Price files or folders, which are copied into the corpus.
        simulated: How many simulated stocks to add. The default is 40 where there are no prices, and else none.
    """
    folder, grammar = Path(output), load_grammar(language)
    sources = [Path(source) for source in ([prices] if isinstance(prices, str | PathLike) else prices)]
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder; pick another for the corpus")
    if pairs < _FEWEST_PAIRS:
        raise InputError(f"a corpus needs at least {_FEWEST_PAIRS} pairs")
    if missing := [source for source in sources if not source.exists()]:
        raise InputError(f"{missing[0]}: no such file or folder")
    simulated = (0 if sources else _SIMULATED) if simulated is None else simulated
    try:
        _gather(sources, simulated, seed, folder / "prices")
        histories = [h for h in open_prices(folder / "prices").histories.values() if len(h.date) >= 3 * FEWEST_BARS]
        if not histories:
            raise InputError(f"no stock has the {3 * FEWEST_BARS} sessions that a corpus needs")
        rows = tqdm(_rows(histories, grammar, language, pairs, seed), "Writing", pairs, leave=False, disable=None)
        text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    except BaseException:
        shutil.rmtree(folder / "prices", ignore_errors=True)
        raise
    (folder / "questions.jsonl.gz").write_bytes(gzip.compress(text.encode(), 6, mtime=0))
    names = ", ".join([*(source.name for source in sources), *([f"{simulated} simulated stocks"] if simulated else [])])
    note = _NOTE.format(origin=ORIGIN, pairs=pairs, prices=names, language=language, seed=seed)
    (folder / "README.md").write_text(note, encoding="utf-8")
    return folder


def _gather(sources: Sequence[Path], simulated: int, seed: int, folder: Path) -> None:
    folder.mkdir(parents=True)
    for source in sources:
        for file in sorted(source.iterdir()) if source.is_dir() else [source]:
            if file.is_file():
                shutil.copyfile(file, folder / file.name)
    if simulated:
        table = simulate_stocks(simulated, seed).to_csv(index=False)
        (folder / "simulated.csv.gz").write_bytes(gzip.compress(table.encode(), mtime=0))


def _rows(
    histories: list[PriceHistory], grammar: Grammar, language: str, pairs: int, seed: int
) -> Iterator[dict[str, Any]]:
    chance, answering, held_out = random.Random(seed), load_answer_language(language), min(pairs // 10, _MOST_HELD_OUT)
    histories = sorted(histories, key=lambda history: history.instrument.symbol)
    chance.shuffle(histories)
    dates = _split_dates(histories)
    for split, (start, end) in _SHARES.items():
        own = histories[int(start * len(histories)) : int(end * len(histories))] if len(histories) >= 10 else histories
        stocks = _stocks(own, dates[split], chance)
        for _ in range(pairs - 2 * held_out if split == "train" else held_out):
            stock = next(stocks)
            slots = _slots(stock, grammar, language, chance)
            text, intents = grammar.question(split, slots, chance)
            while len(intents) > MOST_INTENTS or not _is_readable(text, stock, language):
                text, intents = grammar.question(split, slots, chance)
            yield {
                "symbol": stock.instrument.symbol,
                "date": str(stock.facts.day),
                "question": text,
                "answer": _answer(text, intents, stock, answering),
                "intents": "+".join(intents),
                "split": split,
                "origin": ORIGIN,
            }


def _answer(text: str, intents: list[str], stock: Stock, language: AnswerLanguage) -> str:
    question = language.reader.read(text, stock.instrument, stock.facts.price, stock.facts.day)
    sentences = plan_answer(question, intents, stock).sentences
    return "".join(worded.text for worded in language.realizer.write(sentences, stock)).strip()


def _split_dates(histories: Sequence[PriceHistory]) -> dict[str, set[int]]:
    """The latest dates of each run of years are held out, so that markets of different eras are in every split."""
    eras: list[list[int]] = []
    for date in sorted({date for history in histories for date in history.date[FEWEST_BARS - 1 :].tolist()}):
        if not eras or date - eras[-1][-1] > 365:
            eras.append([])
        eras[-1].append(date)
    return {
        split: {date for era in eras for date in era[int(start * len(era)) : int(end * len(era))]}
        for split, (start, end) in _SHARES.items()
    }


def _stocks(histories: Sequence[PriceHistory], dates: set[int], chance: random.Random) -> Iterator[Stock]:
    """Each one alone in its prices, at the close of a date drawn at random."""
    closes = []
    for history in histories:
        ticks = history.ticks
        known = zip(ticks.time[ticks.is_close].tolist(), history.date[ticks.row[ticks.is_close]].tolist(), strict=True)
        closes += [(history, time) for time, date in known if date in dates]
    failures = 0
    while closes and failures < 1000:
        try:
            history, time = chance.choice(closes)
            yield Stock(Market({history.instrument.symbol: history}, [history.instrument.symbol]), history, time)
            failures = 0
        except InputError:
            failures += 1
    raise InputError("the prices are too short or too broken to give each split stocks and dates of its own")


def _slots(stock: Stock, grammar: Grammar, language: str, chance: random.Random) -> Slots:
    symbol = stock.instrument.symbol
    code = symbol.partition(".")[0]

    def price(side: int) -> str:
        spread = chance.choices((0.04, 0.2, 1.0), (40, 45, 15))[0]
        value = stock.facts.price * math.exp((side or chance.choice((1, -1))) * abs(chance.gauss(0, spread)))
        digits = chance.choice((2, 3, 4)) - 1 - math.floor(math.log10(value))
        text = f"{round(value, min(digits, 2 if value >= 1 else 4)):f}".rstrip("0").rstrip(".")
        text = text if float(text) else f"{value:.9f}"
        return chance.choices((text, f"${text}", f"{text}$"), (60, 37, 3))[0] if language == "en" else text

    def name() -> str:
        unknown = grammar.word(chance).title()  # a company's name that the prices do not give
        return chance.choice((code, code if code.isdigit() else f"${code}", stock.instrument.name, unknown))

    return {
        "stock": name,
        "ticker": lambda: f"${code}",
        "other": lambda: f"60{chance.randrange(10_000):04}" if language == "zh" else f"${grammar.word(chance)[:4]}",
        "cost": lambda: price(chance.choice((1, 1, -1))),
        "price": lambda: price(0),
        "above": lambda: price(1),
        "below": lambda: price(-1),
        "shares": lambda: str(chance.choice((1, 2, 3, 5, 8, 15, 25)) * chance.choice((10, 100, 1000))),
        "pct": lambda: str(chance.choice((2, 3, 5, 8, 10, 15, 20, 30, 50))),
        "n": lambda: str(chance.randint(2, 9)),
        "days": lambda: str(chance.choice((5, 5, 10, 10, 20, 20, 30, 50, 60, 100, 200))),
        "sum": lambda: chance.choice(("500", "1,000", "2500", "5,000", "10000", "20k" if language == "en" else "8000")),
        "past": lambda: str(stock.facts.day.year - chance.choice((0, 1, 1, 2))),
        "year": lambda: str(chance.randint(2015, 2030)),
    }


def _is_readable(text: str, stock: Stock, language: str) -> bool:
    try:
        return language_of(text, stock.instrument) in (None, language)
    except InputError:
        return False
