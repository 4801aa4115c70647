"""A set of series, from a file, a folder or DataFrames."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path

from market_nlg.errors import InputError
from market_nlg.market.bars import Bars, ReadOptions
from market_nlg.market.files.reader import PriceSource, read_bars
from market_nlg.market.history import PriceHistory
from market_nlg.market.placing import build_history
from market_nlg.market.symbols import describe, read_symbols

_PRICE_FILE = re.compile(r"(.+?)(?:\.daily|\.intraday)?\.(?:csv|tsv|txt|parquet|xlsx)(?:\.gz)?", re.IGNORECASE)


@dataclass
class Market:
    histories: dict[str, PriceHistory]
    subjects: list[str]
    """The symbols to speak of: the one that was picked, else all that came with the prices."""
    sources: list[str] = field(default_factory=list)
    """The symbols that were passed as sources."""
    faults: dict[str, InputError] = field(default_factory=dict)
    """Why a symbol of a watchlist could not be read. The others still can."""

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
    files = _read_all(prices, symbol or name, options, faults)
    subjects = [*files, *(key for key in faults if key not in files)]
    if symbol is not None:
        subjects = [_pick(symbol, subjects)]
    if name and len(subjects) > 1:
        raise InputError(f"--name fits one series, but the prices hold {len(subjects)}; pick one with --symbol")
    for key, source in (sources or {}).items():
        found = _read_all(source, key, options, faults)
        files[key] = next(iter(found.values())) if len(found) == 1 else found[_pick(key, list(found))]

    if symbols is None and isinstance(prices, str | PathLike):
        beside = (Path(prices) if Path(prices).is_dir() else Path(prices).parent) / "symbols.csv"
        symbols = beside if beside.is_file() else None
    stated = read_symbols(symbols) if symbols is not None else {}
    chosen = {"name": name, "calendar": calendar, "kind": kind}
    histories, picked = {}, set(subjects)
    for key, bars in files.items():
        try:
            instrument = describe(key, stated.get(key, {}), chosen if key in picked else {})
            histories[key] = build_history(instrument, bars, options)
        except InputError as error:
            faults[key] = error
    market = Market(histories, subjects, list(sources or ()), faults)
    for key in market.sources + (subjects if len(subjects) == 1 else []):
        market[key]  # raises its fault
    return market


def _read_all(
    prices: PriceSource, symbol: str | None, options: ReadOptions, faults: dict[str, InputError]
) -> dict[str, list[Bars]]:
    """Each symbol's files. A series that has no symbol column is called after its file, or else `symbol`."""
    if not isinstance(prices, str | PathLike):
        return {
            key or symbol or "Price": [bars]
            for key, bars in read_bars(prices, options, on_error=faults.__setitem__).items()
        }
    path = Path(prices)
    if not path.is_dir():
        stem = match[1] if (match := _PRICE_FILE.fullmatch(path.name)) else path.stem
        return {key or stem: [bars] for key, bars in read_bars(path, options, on_error=faults.__setitem__).items()}
    files: dict[str, list[Bars]] = {}
    for file in sorted(path.iterdir()):
        if (match := _PRICE_FILE.fullmatch(file.name)) and match[1].lower() != "symbols" and file.name[0] not in ".~":
            try:
                for key, found in _read_all(file, None, options, faults).items():
                    files.setdefault(key, []).extend(found)
            except InputError as error:
                faults[match[1]] = error
    if not files and not faults:
        raise InputError(f"{path}: the folder holds no price file, such as AAPL.csv")
    return files


def _pick(symbol: str, symbols: list[str]) -> str:
    code = describe(symbol).code.upper()
    found = [key for key in symbols if key == symbol] or [key for key in symbols if describe(key).code.upper() == code]
    if len(found) != 1:
        raise _unknown(symbol, symbols)
    return found[0]


def _unknown(symbol: str, symbols: list[str]) -> InputError:
    listed = ", ".join(symbols[:10]) + (", ..." if len(symbols) > 10 else "")
    return InputError(f"unknown symbol {symbol!r}; the prices hold {listed}")
