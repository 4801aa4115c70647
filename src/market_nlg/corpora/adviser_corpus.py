"""A model-written Chinese corpus with the make-up of the second paper's (Tu et al. 2018, Table 4).

A third of its questions and 40% of its answers hold a number, its levels are rounded estimates, and a fifth of its
answers are generic. docs/papers.md gives the design, which was fixed before any model was trained on it.
"""

import math
import random
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.request import Prices, open_prices
from market_nlg.papers.stock_features import FEWEST_BARS, WINDOWS, stock_features

SIDES = {"support": -1, "resistance": 1}

_WORDING = yaml.safe_load((Path(__file__).with_name("grammars") / "adviser.zh.yaml").read_bytes())
_INTENTS = {"support": 0.15, "resistance": 0.1, "trend": 0.2, "buy": 0.2, "hold": 0.35}
_WITH_COST = {"support": 0.2, "resistance": 0.2, "trend": 0.15, "buy": 0.0, "hold": 0.7}
_GENERIC = {"support": 0.05, "resistance": 0.05, "trend": 0.25, "buy": 0.25, "hold": 0.25}
_UNASKED_LEVEL = 0.3
"""The share of the other specific answers that give a level too. With those that were asked for one, that makes 40%."""
_MOST_HELD_OUT, _FEWEST_SESSIONS, _MOST_DRAWS = 1000, 60, 100
_CHOICE = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True)
class Question:
    intent: str
    features: Mapping[str, float]
    cost: float | None

    @property
    def trend(self) -> str:
        close, short, long = (self.features[name] for name in ("close", "ma5", "ma20"))
        return "up" if close > short > long else "down" if close < short < long else "sideways"

    @property
    def position(self) -> str | None:
        if self.cost is None:
            return None
        return "gain" if self.features["close"] > self.cost else "loss"


def write_adviser_corpus(output: str | PathLike[str], prices: Prices, pairs: int = 32_000, seed: int = 0) -> Path:
    """Write a folder for `load_stock_qa`, with the 14 features in place of prices. Its splits share no stock."""
    folder, chance, rows = Path(output), random.Random(seed), []
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder; pick another for the corpus")
    for row in draw_days(prices, pairs, chance):
        question = _draw_question(row, chance)
        texts = {"question": _word_question(question, row["symbol"], chance), "answer": word_answer(question, chance)}
        rows.append(row | texts | {"intents": question.intent, "cost": question.cost})
    folder.mkdir(parents=True, exist_ok=True)
    pd.DataFrame(rows).assign(origin="model-written and synthetic").to_csv(folder / "questions.csv", index=False)
    return folder


def draw_days(prices: Prices, count: int, chance: random.Random) -> Iterator[dict[str, Any]]:
    """Rows of a split, a symbol, a date and its features. A tenth of the stocks validate, and a tenth test."""
    histories = open_prices(prices).histories
    stocks = [histories[symbol] for symbol in sorted(histories) if len(histories[symbol].date) >= _FEWEST_SESSIONS]
    if len(stocks) < 10 or count < 10:
        raise InputError(f"this corpus needs at least 10 pairs, and 10 stocks with {_FEWEST_SESSIONS} sessions each")
    chance.shuffle(stocks)
    tenth, held_out = len(stocks) // 10, min(count // 10, _MOST_HELD_OUT)
    for split, own, size in (
        ("train", stocks[2 * tenth :], count - 2 * held_out),
        ("validation", stocks[:tenth], held_out),
        ("test", stocks[tenth : 2 * tenth], held_out),
    ):
        for _ in range(size):
            yield {"split": split} | _draw_day(chance.choice(own), chance)


def word_answer(question: Question, chance: random.Random) -> str:
    clauses = []
    for topic in _plan(question, chance):
        clause = _draw(_WORDING["clauses"][topic], chance)
        if topic in SIDES:
            clause = clause.replace("<level>", f"{_estimate(question.features, SIDES[topic], chance):g}")
        clauses.append(clause)
    return "，".join(clauses) + "。"


def topics_of(answer: str) -> list[str | None]:
    """The topic of each clause of an answer, or None for a clause that the adviser would not write."""
    clauses = re.sub(r"\d+(?:\.\d+)?", "<level>", answer).removesuffix("。").split("，")
    patterns = {topic: "|".join(lines) for topic, lines in _WORDING["clauses"].items()}
    return [next((topic for topic in patterns if re.fullmatch(patterns[topic], clause)), None) for clause in clauses]


def _draw_day(history: PriceHistory, chance: random.Random) -> dict[str, Any]:
    closes = history.ticks.time[history.ticks.is_close][FEWEST_BARS:]
    for _ in range(_MOST_DRAWS):
        time = closes.item(chance.randrange(len(closes)))
        with suppress(InputError):  # A day whose move looks like a split has no features.
            about = {"symbol": history.instrument.symbol, "date": history.format_time(time)[:10]}
            return about | stock_features(history, time)
    raise InputError(f"{history.instrument.symbol}: too few of its closes can be used")


def _draw_question(features: Mapping[str, float], chance: random.Random) -> Question:
    (intent,) = chance.choices(list(_INTENTS), list(_INTENTS.values()))
    digits = chance.choice((3, 4))
    cost = float(f"{features['close'] * math.exp(chance.gauss(0, 0.15)):.{digits}g}")
    return Question(intent, features, cost if chance.random() < _WITH_COST[intent] else None)


def _word_question(question: Question, symbol: str, chance: random.Random) -> str:
    cost = _draw(_WORDING["costs"], chance).replace("<cost>", f"{question.cost:g}") if question.cost else ""
    asked = _draw(_WORDING["questions"][question.intent], chance).replace("<stock>", symbol)
    return _draw(_WORDING["greetings"], chance) + cost + asked + _draw(_WORDING["thanks"], chance)


def _plan(question: Question, chance: random.Random) -> list[str]:
    """The topics of an answer, in order."""
    if chance.random() < _GENERIC[question.intent]:
        return ["generic"]
    intent, trend = question.intent, question.trend
    topics = [question.position] if question.position and chance.random() < 0.5 else []
    if intent == "trend" or chance.random() < 0.7:
        topics.append(trend)
    if intent in SIDES:
        topics.append(intent)
    elif chance.random() < _UNASKED_LEVEL:
        topics.append("resistance" if trend == "down" else "support")
    if intent == "buy":
        topics.append("enter" if trend == "up" else "wait")
    if intent == "hold":
        topics.append("sell" if trend == "down" else "keep")
    return topics


def _estimate(features: Mapping[str, float], side: int, chance: random.Random) -> float:
    """A little beyond the day's low or high, or the nearest average on that side, and rounded away from the close."""
    close, extreme = features["close"], features["high" if side > 0 else "low"]
    anchor = close if math.isnan(extreme) else extreme
    averages = [features[f"ma{window}"] for window in WINDOWS if side * (features[f"ma{window}"] - close) > 0]
    if averages and chance.random() < 0.25:
        anchor = min(averages, key=lambda average: abs(average - close))
    level = anchor * (1 + side * abs(chance.gauss(0, 0.005)))
    third_digit = 10.0 ** (math.floor(math.log10(level)) - 2)
    step = third_digit * chance.choice((1, 1, 5))
    return step * (math.ceil(level / step) if side > 0 else math.floor(level / step))


def _draw(lines: list[str], chance: random.Random) -> str:
    def pick(options: list[str]) -> str:
        return chance.choices(options, [1 / rank for rank in range(1, len(options) + 1)])[0]

    return _CHOICE.sub(lambda choice: pick(choice[1].split("|")), pick(lines))
