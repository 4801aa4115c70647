"""Loading a corpus of questions and answers about stocks."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from datasets import Dataset, DatasetInfo, Features, Value

from market_nlg.corpora.corpus import Corpus
from market_nlg.corpora.folders import SPLITS, corpus_market, find_table, report_dropped, split_names
from market_nlg.corpora.price_references import reference_to
from market_nlg.errors import InputError
from market_nlg.features.answer_queries import Pair, Query
from market_nlg.market.bars import DAY
from market_nlg.market.files.tables import read_table
from market_nlg.market.files.times import parse_times
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import close_time
from market_nlg.market.periods import date_of, day_number
from market_nlg.market.symbols import describe
from market_nlg.papers.stock_features import FEATURES, stock_features
from market_nlg.reading.questions import MAX_QUESTION_LENGTH

COLUMNS = ("symbol", "date", "question", "answer")
_TUSHARE = {"v_ma5": "avg_vol5", "v_ma10": "avg_vol10", "v_ma20": "avg_vol20"}
_TEXT = Value("string")
_TYPES = Features(
    {"symbol": _TEXT, "name": _TEXT, "date": Value("date32"), "question": _TEXT, "answer": _TEXT, "intents": _TEXT}
    | {"features": {name: Value("float64") for name in FEATURES}, "prices": _TEXT}
)


def load_stock_qa(corpus: str | PathLike[str], columns: Mapping[str, str] | None = None) -> Corpus:
    """A folder's `questions.jsonl` or `.csv`, or that file itself, as splits.

    A row has `symbol`, `name`, `date`, `question`, `answer`, `intents`, the 14 `features`, and `prices`: the name
    of its price files, or "" where the table gave the features.

    `columns` maps the table's own column names to these, as
    `{"ticker": "symbol"}`. Rows that cannot be used are dropped, and how many and why is logged.
    """
    file = Path(corpus) if Path(corpus).is_file() else find_table(corpus, "questions")
    if file is None:
        raise InputError(f"{corpus}: there is no questions.jsonl or questions.csv")
    table, mapping = read_table(file), {own.lower(): ours for own, ours in (columns or {}).items()}
    if absent := sorted(mapping.keys() - set(table.columns)):
        raise InputError(f"{file.name}: there is no {absent[0]!r} column to map; it has {', '.join(table.columns)}")
    table = table.drop(columns=list(set(mapping.values()) - set(mapping)), errors="ignore").rename(columns=mapping)
    prices = file.resolve().parent / "prices"
    market, reference = (corpus_market(prices), reference_to(prices)) if prices.is_dir() else (None, "")
    if market is None and "features" not in table and "close" not in table:
        raise InputError(f"{file.name}: its rows have no `features`, and there is no prices folder beside it")
    if "symbol" not in table and market and len(market.subjects) == 1:
        table["symbol"] = market.subjects[0]
    if "answer" not in table and "intents" in table:
        table["answer"] = ""
    if missing := [name for name in COLUMNS if name not in table]:
        raise InputError(f"{file.name}: there is no {missing[0]!r} column; name yours with --column YOURS={missing[0]}")

    days = parse_times(table["date"], file.name).seconds // DAY
    rows: dict[int, dict[str, Any]] = {}
    dropped: Counter[str] = Counter()
    for index, (given, days_since) in enumerate(zip(table.to_dict("records"), days.tolist(), strict=True)):
        row: dict[str, Any] = {name: given[name] for name in COLUMNS} | {"intents": given.get("intents", "")}
        row["date"] = date_of(int(days_since))
        if not (any(map(str.isalnum, row["question"])) and (row["answer"] or row["intents"])):
            dropped["with no question, or with neither an answer nor intents"] += 1
        elif max(len(row["question"]), len(row["answer"]) // 4) > MAX_QUESTION_LENGTH:
            dropped["too long"] += 1
        elif market and row["symbol"] in market.histories:
            history = market[row["symbol"]]
            if features := _features_on(history, row["date"]):
                rows[index] = row | {"name": history.instrument.name, "features": features, "prices": reference}
            else:
                dropped["with no price or too few bars on their date"] += 1
        elif features := _features(given):
            rows[index] = row | {"name": given.get("name") or row["symbol"], "features": features, "prices": ""}
        else:
            dropped["with neither prices nor readable features"] += 1
    description = report_dropped(file.name, len(rows), dropped)
    description += "".join(f". Origin: {origin}" for origin in sorted(set(table.get("origin", ())))[:3])

    names = split_names(table.iloc[list(rows)], days[list(rows)].astype(np.int64), file.name)
    parts = {split: [row for row, name in zip(rows.values(), names, strict=True) if name == split] for split in SPLITS}
    info = DatasetInfo(description=description, features=_TYPES)
    return Corpus({split: Dataset.from_list(own, info=info.copy(), split=split) for split, own in parts.items() if own})


def pairs_of(rows: Iterable[Mapping[str, Any]]) -> list[Pair]:
    """A split's rows, each set beside its prices."""
    markets: dict[str, Market] = {}
    pairs = []
    for row in rows.to_list() if isinstance(rows, Dataset) else rows:
        if folder := row.get("prices"):
            markets[folder] = markets.get(folder) or corpus_market(folder)
            history = markets[folder][row["symbol"]]
            market = Market({row["symbol"]: history}, [row["symbol"]])  # Each row is about its own stock alone.
            as_of = _close_of(history, row["date"])
            features = stock_features(history, as_of)
            query = Query(row["question"], history.instrument, history.format_time(as_of), features, market, as_of)
        else:
            instrument = describe(row["symbol"], {"name": row.get("name")})
            features = {name: math.nan if (value := row["features"].get(name)) is None else value for name in FEATURES}
            query = Query(row["question"], instrument, str(row["date"]), features)
        pairs.append(Pair(query, row["answer"], tuple(re.findall(r"\w+", row.get("intents") or ""))))
    return pairs


def _close_of(history: PriceHistory, day: date) -> int:
    """The close of a date or, for a question asked on a holiday, of the session just before it."""
    last = int(history.date.searchsorted(day_number(day), "right")) - 1
    if last >= 0 and (day - history.day(last)).days <= 3:
        day = history.day(last)
    return close_time(history, day)


def _features_on(history: PriceHistory, day: date) -> dict[str, float] | None:
    try:
        features = stock_features(history, _close_of(history, day), rebased=True)
    except InputError:
        return None
    return None if math.isnan(features["ma20"]) else features


def _features(row: Mapping[str, str]) -> dict[str, float] | None:
    """From a `features` object or list, or from columns of their own. Tushare's names are understood."""
    try:
        given = json.loads(row["features"]) if row.get("features") else row
        given = dict(zip(FEATURES, given, strict=True)) if isinstance(given, list) else given
        stated = {_TUSHARE.get(name, name): value for name, value in given.items() if value not in (None, "")}
        features = {name: float(stated.get(name, math.nan)) for name in FEATURES}
        if "change_rate" not in stated and "p_change" in stated:
            features["change_rate"] = float(stated["p_change"]) / 100
    except (ValueError, TypeError, AttributeError):
        return None
    usable = all(0 < features[name] < math.inf for name in ("close", "ma5", "ma20"))
    return features if usable and not any(map(math.isinf, features.values())) else None
