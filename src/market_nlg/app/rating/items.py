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
    return [
        Item(key[0], max(own[key][0] for own in outputs.values()), key[2], {n: o[key][1] for n, o in outputs.items()})
        for key in sorted(chosen)
    ]


def _read(file: Path, market: Market) -> dict[Key, tuple[int, str]]:
    table = read_table(file)
    for name, other in {"time": "date", "text": "answer"}.items():  # a question corpus has the others
        if name not in table and name not in (table := table.rename(columns={other: name})):
            raise InputError(f"{file.name}: there is no {name!r} column; add one")
    texts: dict[Key, tuple[int, str]] = {}
    faults = []
    for number, row in table.to_dict("index").items():
        when, text = row["time"], row["text"]
        try:
            history = market[row["symbol"]] if row.get("symbol") else market.subject()
            time = resolve_time(market, history, parse_when(when))
            key = history.instrument.symbol, facts_at(history, time).time, row.get("question", "")
            if not text or key in texts:
                raise InputError("an earlier row is about the same price" if text else "it has no text")
            texts[key] = time, text
        except InputError as error:
            faults.append(f"row {number}: {error}")
    if not texts:
        raise InputError(f"{file.name}: no row can be rated; {faults[0] if faults else 'the file is empty'}")
    if faults:
        _log.info("%s: left out %d rows, such as %s", file.name, len(faults), faults[0])
    return texts
