"""A request's tables go through the one reader, by way of a private folder that lasts as long as the reading."""

import os
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from market_nlg.app.schema import UNNAMED, File, Prices, Role
from market_nlg.errors import InputError
from market_nlg.market.bars import ReadOptions
from market_nlg.market.files.folders import symbol_of_file
from market_nlg.market.files.tables import read_table
from market_nlg.market.market import Market
from market_nlg.market.request import open_prices

_HEAD_BYTES, _HEAD_LINES = 4096, 10
_NEWS_COLUMNS = {b"text", b"headline", b"title"}
_HOLDING_COLUMNS = {b"shares", b"quantity", b"qty", b"units", b"position"}
_SYMBOL_COLUMNS = {b"name", b"aliases", b"kind", b"calendar", b"currency", b"prior_record", b"splits"}
_PRICE_COLUMNS = {b"close", b"price", b"last", b"open"}


@dataclass(frozen=True)
class _Reading:
    """A request, as a key that is equal for the same prices and options."""

    request: Prices = field(compare=False)
    fields: str
    minute: int
    """The clock tells a running session from a finished one, so a reading is kept for a minute at most."""


class Uploads:
    """It keeps the last few sets of prices, since a page sends the same ones for a text and for its chart."""

    def __init__(self) -> None:
        self._open = lru_cache(maxsize=4)(lambda reading: _open(reading.request))

    def market(self, request: Prices) -> Market:
        fields = request.model_dump_json(include=set(Prices.model_fields))
        return self._open(_Reading(request, fields, int(time.time() // 60)))


def role_of(file: File) -> Role:
    """By its name if that is a role's, and else by its columns."""
    for role in ("news", "symbols", "holdings"):
        if Path(file.name).stem.lower() == role:
            return role
    # The columns in question are ASCII, which reads the same in every encoding once UTF-16's zeros are gone.
    head = re.sub(rb"[^\n\r\t -~]", b"", file.content[:_HEAD_BYTES]).lower()
    for line in head.splitlines()[:_HEAD_LINES]:
        columns = {cell.strip(b'" ') for cell in re.split(rb"[,;\t|]", line)}
        # A broker's list of holdings may give each one's price.
        if columns & {b"symbol", b"ticker"} and columns & _HOLDING_COLUMNS and not columns & {b"open", b"close"}:
            return "holdings"
        if columns & _PRICE_COLUMNS:
            break
        if columns & _NEWS_COLUMNS:
            return "news"
        if b"symbol" in columns and columns <= {b"symbol", b"", *_SYMBOL_COLUMNS}:
            return "symbols"
    return "prices"


def file_of(request: Prices, role: Role) -> File | None:
    """The request's one table of news, symbols or holdings: among its files, or in the field of that name."""
    files = _files(request, role)
    if text := getattr(request, role, None):
        files.append(File(name=f"{role}.csv", text=text))
    if len(files) > 1:
        raise InputError(f"{files[0].name} and {files[1].name} are both tables of {role}; remove one")
    return files[0] if files else None


def table_of(file: File | None) -> pd.DataFrame | None:
    if file is None:
        return None
    with _folder() as folder:
        return read_table(_write(folder, file))


def _open(request: Prices) -> Market:
    options = request.stated()
    source_files = {symbol: f"source {number}.csv" for number, symbol in enumerate(request.sources)}
    fields = {name: f"sources.{symbol}" for symbol, name in source_files.items()}
    if isinstance(request.prices, str):
        fields[f"{UNNAMED}.csv"] = "prices"
    with _folder(fields) as folder:
        sources = {
            symbol: _write(folder, File(name=source_files[symbol], text=text))
            for symbol, text in request.sources.items()
        }
        if isinstance(request.prices, str):
            path = _write(folder, File(name=f"{UNNAMED}.csv", text=request.prices))
            return open_prices(path, sources=sources, **options)
        files, symbols = _files(request, "prices"), file_of(request, "symbols")
        if not files:
            raise InputError("prices: there is no price file, such as AAPL.csv")
        if not any(file.options for file in request.prices):
            return open_prices(_write_all(folder / "prices", files, symbols), sources=sources, **options)
        if shared := sorted(options.keys() - {"symbol"}):
            raise InputError(f"{shared[0]}: where files have options of their own, give it among those")
        return open_prices(_open_apart(files, symbols, file_of(request, "news")), sources=sources, **options)


def _open_apart(files: Sequence[File], symbols: File | None, news: File | None) -> Market:
    """Reads each file with its own options. A series' daily and intraday files are read together, and share theirs."""
    groups: dict[str, list[File]] = defaultdict(list)
    for file in files:
        renamed = "symbol" in _options(file)
        groups[file.name if renamed else symbol_of_file(Path(file.name))].append(file)
    markets = [open_files(group, symbols) for group in groups.values()]

    holder: dict[str, str] = {}
    for (first, *_), market in zip(groups.values(), markets, strict=True):
        for symbol in market.subjects:
            if symbol in holder:
                raise InputError(f"{holder[symbol]} and {first.name} both hold {symbol}; remove one")
            holder[symbol] = first.name
    owners = {symbol: market for market in markets for symbol in market.subjects}
    return Market(
        histories={symbol: market[symbol] for symbol, market in owners.items() if symbol not in market.faults},
        subjects=list(owners),
        faults={symbol: fault for market in markets for symbol, fault in market.subject_faults()},
        files={symbol: market.files[symbol] for symbol, market in owners.items() if symbol in market.files},
        options=ReadOptions(date_order=_options(news).get("date_order") if news else None),
    )


def open_files(files: Sequence[File], symbols: File | None) -> Market:
    """One file, or the two files of one series."""
    options = {option: value for file in files for option, value in _options(file).items()}
    with _folder() as folder:
        prices = _write_all(folder / "prices", files, symbols)
        # Only a file that is given by itself can take another symbol than its name's.
        return open_prices(prices / files[0].name if len(files) == 1 else prices, **options)


def _files(request: Prices, role: Role) -> list[File]:
    return [] if isinstance(request.prices, str) else [file for file in request.prices if role_of(file) == role]


def _options(file: File) -> dict[str, Any]:
    return file.options.stated() if file.options else {}


@contextmanager
def _folder(names: Mapping[str, str] | None = None) -> Iterator[Path]:
    """A fault shows no path of the server's, and has `names` in place of the file names that were made up here."""
    with TemporaryDirectory(prefix="market-nlg-") as folder:
        try:
            yield Path(folder)
        except InputError as error:
            message = str(error).replace(f"{folder}{os.sep}prices{os.sep}", "").replace(folder + os.sep, "")
            for made_up, name in (names or {}).items():
                message = message.replace(made_up, name)
            raise InputError(message) from None


def _write_all(folder: Path, files: Sequence[File], symbols: File | None) -> Path:
    folder.mkdir()
    for file in files:
        _write(folder, file)
    if symbols:
        _write(folder, symbols.model_copy(update={"name": "symbols.csv"}))
    return folder


def _write(folder: Path, file: File) -> Path:
    path = folder / file.name
    if path.exists():
        raise InputError(f"two files are called {file.name}; rename one")
    path.write_bytes(file.content)
    if file.modified is not None:
        os.utime(path, (file.modified, file.modified))
    return path
