"""Lining up several systems' texts by what they are about."""

import hashlib
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from market_nlg.errors import InputError
from market_nlg.market.files.tables import read_table
from market_nlg.market.market import Market
from market_nlg.market.moments import parse_when, resolve_time
from market_nlg.measures.facts import facts_at

_log = logging.getLogger(__name__)
Key = tuple[str, int, str]
"""The symbol, when its latest price became known, and the question."""


class Item(NamedTuple):
    symbol: str
    time: int
    """UTC seconds, of the latest of its texts, so that the rater sees all that any writer could."""
    question: str
    """Empty for a comment."""
    texts: dict[str, str]
    """By system."""
    cost: float | None = None
    """What the asker paid, where it was given beside the question."""


class _Text(NamedTuple):
    time: int
    text: str
    cost: float | None


def read_items(systems: Mapping[str, Path], market: Market, limit: int | None = None) -> list[Item]:
    """Those for which every system has a text. With `limit`, a sample that is the same each time."""
    outputs = {name: _read(file, market) for name, file in systems.items()}
    shared = set.intersection(*map(set, outputs.values()))
    if not shared:
        raise InputError("the systems have no item in common; their rows must share a symbol, a time and any question")
    if len({bool(question) for _, _, question in shared}) > 1:
        raise InputError("some rows have a question and others have none; rate comments and answers apart")
    for name, own in outputs.items():
        if len(own) > len(shared):
            _log.info("%s: left out %d texts that another system lacks", name, len(own) - len(shared))
    chosen = sorted(shared, key=lambda key: hashlib.sha256(repr(key).encode()).digest())[:limit]
    return [_item(key, {name: own[key] for name, own in outputs.items()}) for key in sorted(chosen)]


def _item(key: Key, texts: Mapping[str, _Text]) -> Item:
    symbol, _, question = key
    costs = {text.cost for text in texts.values() if text.cost}
    if len(costs) > 1:
        raise InputError(f"{symbol}: the systems were given different costs for the question {question!r}")
    latest = max(text.time for text in texts.values())
    return Item(symbol, latest, question, {name: text.text for name, text in texts.items()}, max(costs, default=None))


def _read(file: Path, market: Market) -> dict[Key, _Text]:
    table = read_table(file)
    for name, other in {"time": "date", "text": "answer"}.items():  # a question corpus has the others
        if name not in table and name not in (table := table.rename(columns={other: name})):
            raise InputError(f"{file.name}: there is no {name!r} column; add one")
    texts: dict[Key, _Text] = {}
    faults = []
    for number, row in table.to_dict("index").items():
        when, text = row["time"], row["text"]
        try:
            history = market[row["symbol"]] if row.get("symbol") else market.subject()
            time = resolve_time(market, history, parse_when(when))
            key = history.instrument.symbol, facts_at(history, time).time, row.get("question", "")
            if not text or key in texts:
                raise InputError("an earlier row is about the same price" if text else "it has no text")
            texts[key] = _Text(time, text, _cost(row.get("cost", "")))
        except InputError as error:
            faults.append(f"row {number}: {error}")
    if not texts:
        raise InputError(f"{file.name}: no row can be rated; {faults[0] if faults else 'the file is empty'}")
    if faults:
        _log.info("%s: left out %d rows, such as %s", file.name, len(faults), faults[0])
    return texts


def _cost(cell: str) -> float | None:
    try:
        return float(cell) if cell else None
    except ValueError:
        raise InputError(f"the cost {cell!r} is not a number; write it as 1234.5") from None
