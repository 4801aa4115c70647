"""A set of series, from a file, a folder or DataFrames."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from os import PathLike
from pathlib import Path

from market_nlg.errors import InputError
from market_nlg.market.bars import Bars, ReadOptions
from market_nlg.market.capture import parse_capture
from market_nlg.market.files import limits
from market_nlg.market.files.reader import PriceSource, read_bars
from market_nlg.market.history import PriceHistory
from market_nlg.market.placing import build_history
from market_nlg.market.symbols import describe, is_built_in, read_symbols

_PRICE_FILE = re.compile(r"(.+?)(?:\.daily|\.intraday)?\.(?:csv|tsv|txt|parquet|xlsx)(?:\.gz|\.zip)?", re.IGNORECASE)
_OTHER_FILES = {"symbols", "comments", "news", "questions", "readme", "notes", "license"}


@dataclass
class Market:
    histories: dict[str, PriceHistory]
    subjects: list[str]
    """The symbols to speak of: the one that was picked, else all that came with the prices."""
    sources: list[str] = field(default_factory=list)
    """The symbols that were passed as sources."""
    faults: dict[str, InputError] = field(default_factory=dict)
    """Why a symbol of a watchlist could not be read. The others still can."""

    name: str | None = None
    """What the user asked for the subject to be called."""

    def __getitem__(self, symbol: str) -> PriceHistory:
        if symbol in self.faults:
            raise self.faults[symbol]
        if symbol not in self.histories:
            raise _unknown(symbol, list(self.histories))
        return self.histories[symbol]

    @cached_property
    def by_code(self) -> dict[str, PriceHistory]:
        """The series under the codes by which models and lexicons know them."""
        return {history.instrument.code: history for history in self.histories.values()}

    @cached_property
    def latest_time(self) -> int:
        """When the subjects' latest price became known."""
        times = [int(self.histories[symbol].ticks.time[-1]) for symbol in self.subjects if symbol not in self.faults]
        if not times:
            raise self.faults[self.subjects[0]]
        return max(times)

    def subject_faults(self) -> list[tuple[str, InputError]]:
        return [(symbol, self.faults[symbol]) for symbol in self.subjects if symbol in self.faults]

    def subject(self) -> PriceHistory:
        """The only subject."""
        if len(self.subjects) > 1:
            raise InputError(f"the prices hold {len(self.subjects)} symbols; pick one with --symbol")
        return self[self.subjects[0]]


def load_market(
    prices: PriceSource,
    *,
    symbol: str | None = None,
    name: str | None = None,
    calendar: str | None = None,
    kind: str | None = None,
    symbols: str | PathLike[str] | None = None,
    sources: Mapping[str, PriceSource] | None = None,
    options: ReadOptions = ReadOptions(),  # noqa: B008
) -> Market:
    """Read prices and their sources.

    `symbol` picks the subject, or names a lone series whose file does not. `name`, `calendar` and `kind` describe
    the subject, ahead of the `symbols` file and the built-in table.
    """
    faults: dict[str, InputError] = {}
    files = _read_all(prices, symbol, name, options, faults)
    subjects = [*files, *(key for key in faults if key not in files)]
    if symbol is not None:
        subjects = [_pick(symbol, subjects)]
    if (name or options.splits) and len(subjects) > 1:
        option = "--name" if name else "--split"
        raise InputError(f"{option} fits one series, but the prices hold {len(subjects)}; pick one with --symbol")
    for key, source in (sources or {}).items():
        files[key] = _read_source(source, key, options)
        faults.pop(key, None)

    if symbols is None and isinstance(prices, str | PathLike):
        beside = (Path(prices) if Path(prices).is_dir() else Path(prices).parent) / "symbols.csv"
        symbols = beside if beside.is_file() else None
    stated = read_symbols(symbols) if symbols is not None else {}
    chosen = {"name": name, "calendar": calendar, "kind": kind, "splits": "|".join(options.splits)}
    histories: dict[str, PriceHistory] = {}
    picked, source_options = set(subjects), options
    for key in dict.fromkeys([*subjects, *files]):
        if key in faults:
            continue
        try:
            row = stated.get(key) or stated.get(key.upper()) or {}
            instrument = describe(key, row, chosen if key in picked else {})
            histories[key] = build_history(instrument, files[key], options if key in picked else source_options)
        except InputError as error:
            faults[key] = error
            continue
        if options.captured and key == subjects[0]:  # a time without a zone is that of the subject's exchange
            captured = parse_capture(options.captured, histories[key].sessions)
            source_options = replace(options, captured=datetime.fromtimestamp(captured, UTC).isoformat())
    market = Market(histories, subjects, list(sources or ()), faults, name)
    for key in market.sources + (subjects if len(subjects) == 1 else []):
        market[key]  # raises its fault
    return market


def _read_all(
    prices: PriceSource, symbol: str | None, name: str | None, options: ReadOptions, faults: dict[str, InputError]
) -> dict[str, list[Bars]]:
    """Each symbol's files. A series that has no symbol column is called `symbol`, or after its file, or `name`."""
    if not isinstance(prices, str | PathLike):
        unnamed = symbol or name or "Price"
    elif Path(prices).is_dir():
        return _read_folder(Path(prices), options, faults)
    else:
        unnamed = match[1] if (match := _PRICE_FILE.fullmatch(Path(prices).name)) else Path(prices).stem
        # A file that is named for one known series cannot stand for another.
        unnamed = symbol if symbol and not is_built_in(unnamed) else unnamed
    return {key or unnamed: [bars] for key, bars in read_bars(prices, options, on_error=faults.__setitem__).items()}


def files_of(folder: Path) -> list[Path]:
    """The files of a price folder that `load_market` reads."""
    return [*(folder / match[0] for match in _price_files(folder)), *folder.glob("symbols.csv")]


def _price_files(folder: Path) -> list[re.Match[str]]:
    matches = [_PRICE_FILE.fullmatch(file.name) for file in sorted(folder.iterdir()) if file.name[0] not in ".~"]
    return [match for match in matches if match and match[1].lower() not in _OTHER_FILES]


def _read_folder(folder: Path, options: ReadOptions, faults: dict[str, InputError]) -> dict[str, list[Bars]]:
    named = _price_files(folder)
    if not named:
        raise InputError(f"{folder}: the folder holds no price file, such as AAPL.csv")
    if len({match[1] for match in named}) > limits.MAX_SERIES:
        raise InputError(f"{folder}: over the limit of {limits.MAX_SERIES:,} symbols; split the folder")
    files: dict[str, list[Bars]] = {}
    for match in named:
        try:
            found = read_bars(folder / match[0], options, on_error=faults.__setitem__)
        except InputError as error:
            faults[match[1]] = error
            continue
        for key, bars in found.items():
            files.setdefault(key or match[1], []).append(bars)
    return files


def _read_source(source: PriceSource, symbol: str, options: ReadOptions) -> list[Bars]:
    faults: dict[str, InputError] = {}
    files = _read_all(source, symbol, None, options, faults)
    keys = list(dict.fromkeys([*files, *faults]))
    key = keys[0] if len(keys) == 1 else _pick(symbol, keys)
    if key in faults:
        raise faults[key]
    return files[key]


def _pick(symbol: str, symbols: list[str]) -> str:
    code = describe(symbol).code.upper()
    found = [key for key in symbols if key == symbol] or [key for key in symbols if describe(key).code.upper() == code]
    if len(found) != 1:
        raise _unknown(symbol, symbols)
    return found[0]


def _unknown(symbol: str, symbols: list[str]) -> InputError:
    listed = ", ".join(symbols[:10]) + (", ..." if len(symbols) > 10 else "")
    return InputError(f"unknown symbol {symbol!r}; the prices hold {listed}")
