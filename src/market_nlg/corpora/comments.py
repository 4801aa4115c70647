"""Loading a corpus of market comments."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from datasets import Dataset, DatasetInfo, Features, Value

from market_nlg.corpora.corpus import Corpus
from market_nlg.corpora.folders import SPLITS, corpus_market, find_table, report_dropped, split_names
from market_nlg.corpora.price_references import reference_to
from market_nlg.errors import InputError
from market_nlg.features.comment_examples import Headline
from market_nlg.market.files.tables import read_table
from market_nlg.market.files.times import parse_times
from market_nlg.market.market import Market
from market_nlg.market.moments import parse_when, resolve_time
from market_nlg.measures.facts import facts_at

FEATURES = Features(
    time=Value("timestamp[s, tz=UTC]"), symbol=Value("string"), text=Value("string"), prices=Value("string")
)
MAX_COMMENT_LENGTH = 500

_WIRE_PREFIXES = re.compile(
    r"^(?:(?:(?:[A-Z][A-Z./]* ){1,2}(?:STOCKS|MARKETS)(?: SNAPSHOT)?|SNAPSHOT|(?:UPDATE|WRAPUP) ?\d*"
    r"|REFILE|CORRECTED|RPT|FOREX|BUZZ|\(OFFICIAL\))(?: \(OFFICIAL\))?\s*[-:]+\s*)+"
    r"|^(?:\d+月\d+日)?(?:A股|港股)?(?:收评|午评|收盘|开盘|午盘)[：:｜]\s*"
)


def clean(text: str) -> str:
    """Without wire prefixes (`UPDATE 1-`, `收评：`), HTML entities, or the semicolon that feeds leave in `S&P;`."""
    text = re.sub(r"(?<=[A-Z]&[A-Z]);", "", html.unescape(text))
    return _WIRE_PREFIXES.sub("", re.sub(r"[^\S\u3000]+", " ", text).strip())


def _headline_of(text: str) -> str:
    """A desk's archive may hold whole reports, whose first line is the headline."""
    is_report = len(text) > MAX_COMMENT_LENGTH or text.startswith("# ")
    return text.partition("\n")[0].removeprefix("# ") if is_report else text


def load_comments(folder: str | PathLike[str]) -> Corpus:
    """A folder's `comments.csv` as splits of `time`, `symbol`, `text` and `prices`, which names its price files.

    Rows that cannot be used are dropped. How many and why is logged, and kept in each split's `info.description`.
    """
    file = find_table(folder, "comments")
    if file is None:
        raise InputError(f"{folder}: there is no comments.csv")
    prices = Path(folder).resolve() / "prices"
    table, market = read_table(file), corpus_market(prices)
    if "symbol" not in table and len(market.subjects) == 1:
        table["symbol"] = market.subjects[0]
    if missing := [name for name in ("time", "symbol", "text") if name not in table]:
        raise InputError(f"{file.name}: there is no {missing[0]!r} column; it needs time, symbol and text")

    stated = parse_times(table["time"], file.name)
    rows: dict[tuple[int, str, str], int] = {}
    dropped: Counter[str] = Counter()
    for index, (seconds, zoned, symbol, text) in enumerate(
        zip(
            stated.seconds.tolist(),
            stated.zoned.tolist(),
            table["symbol"].tolist(),
            (clean(_headline_of(text)) for text in table["text"].tolist()),
            strict=True,
        )
    ):
        if not 0 < len(text) <= MAX_COMMENT_LENGTH:
            dropped[f"longer than {MAX_COMMENT_LENGTH} characters" if text else "with no text"] += 1
        elif symbol not in market.histories:
            dropped[
                f"with unreadable prices ({market.faults[symbol]})"
                if symbol in market.faults
                else "of a symbol with no prices"
            ] += 1
        elif (time := _usable_time(market, symbol, seconds, zoned)) is None:
            dropped["with no price, or no previous close, at their time"] += 1
        elif rows.setdefault((time, symbol, text), index) != index:
            dropped["repeated"] += 1
    description = report_dropped(file.name, len(rows), dropped)

    times, symbols, texts = (np.array(column, dtype=object) for column in zip(*rows, strict=True))
    names = split_names(table.iloc[list(rows.values())], times.astype(np.int64), file.name)
    columns = {"time": times, "symbol": symbols, "text": texts, "prices": np.full(len(rows), reference_to(prices))}
    return Corpus(
        {
            split: Dataset.from_dict(
                {name: column[names == split].tolist() for name, column in columns.items()},
                info=DatasetInfo(description=description, features=FEATURES),
                split=split,
            )
            for split in SPLITS
            if (names == split).any()
        }
    )


def headlines(rows: Iterable[Mapping[str, Any]]) -> list[Headline]:
    """A split's rows with their prices."""
    if isinstance(rows, Dataset):
        rows = rows.to_list()
    markets: dict[str, Market] = {}
    found = []
    for row in rows:
        market = markets[row["prices"]] = markets.get(row["prices"]) or corpus_market(row["prices"])
        subject = market[row["symbol"]]
        found.append(Headline(market, subject, resolve_time(market, subject, parse_when(row["time"])), row["text"]))
    return found


def _usable_time(market: Market, symbol: str, seconds: int, zoned: bool) -> int | None:
    history = market[symbol]
    try:
        if not zoned:
            seconds = resolve_time(market, history, parse_when(datetime(1970, 1, 1) + timedelta(seconds=seconds)))
        facts_at(history, seconds)
    except InputError:
        return None
    return seconds
