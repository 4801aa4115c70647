"""A set of series, from a file, a folder or DataFrames."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.bars import Bars, ReadOptions
from market_nlg.market.calendar_match import CalendarMatcher
from market_nlg.market.capture import parse_capture
from market_nlg.market.files.cells import one_line
from market_nlg.market.files.folders import read_folder, symbol_of_file
from market_nlg.market.files.reader import PriceSource, read_bars
from market_nlg.market.history import PriceHistory
from market_nlg.market.notes import log_notes
from market_nlg.market.placing import build_history
from market_nlg.market.symbols import describe, is_built_in, read_symbols

_FRAME = "Price"
"""What a frame's only series is called until it is given a symbol or a name."""


@dataclass
class Market:
    histories: dict[str, PriceHistory] = field(repr=False)
    subjects: list[str]
    """The symbols to speak of: the one that was picked, else all that came with the prices."""
    sources: list[str] = field(default_factory=list)
    """The symbols that were passed as sources."""
    faults: dict[str, InputError] = field(default_factory=dict)
    """Why a symbol of a watchlist could not be read. The others still can."""
    name: str | None = None
    """What the user asked for the subject to be called."""
    options: ReadOptions = field(default_factory=ReadOptions)
    """How the files were read. A news file is read the same way."""
    files: dict[str, list[Bars]] = field(default_factory=dict, repr=False)
    """Each symbol's rows as they were read, from which a series that is described anew is placed again."""
    descriptions: dict[str, dict[str, str]] = field(default_factory=dict, repr=False)
    """The rows of a `symbols.csv`, by symbol."""
    overrides: dict[str, list[dict[str, str | None]]] = field(default_factory=dict, repr=False)
    """What options have said about a subject since, in the same form."""
    unnamed: str | None = None
    """The key of a lone series that has no symbol of its own, and so takes whichever it is given."""

    @property
    def symbols(self) -> list[str]:
        """Every symbol in the files, whether or not it could be read."""
        return list(dict.fromkeys([*self.files, *self.faults]))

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
    def derived(self) -> dict[Any, Any]:
        """Where later layers keep what they compute across these series."""
        return {}

    @cached_property
    def latest_time(self) -> int:
        """When the subjects' latest price became known."""
        times = [self.histories[symbol].latest_time for symbol in self.subjects if symbol not in self.faults]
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
    prices: "PriceSource | Market",
    *,
    symbol: str | None = None,
    name: str | None = None,
    calendar: str | None = None,
    kind: str | None = None,
    symbols: str | PathLike[str] | None = None,
    sources: Mapping[str, "PriceSource | Market"] | None = None,
    options: ReadOptions = ReadOptions(),  # noqa: B008
) -> Market:
    """Read prices and their sources. Of prices that are already open, only what the arguments change is redone.

    `symbol` picks the subject, or names a lone series whose file does not. `name`, `calendar` and `kind` describe
    the subject, ahead of the `symbols` file and the built-in table.
    """
    override = {"name": name, "calendar": calendar, "kind": kind, "splits": "|".join(options.splits)}
    if not isinstance(prices, Market):
        return _arrange(_read(prices, options), symbol, override, symbols, sources or {})
    for option, value in vars(options).items():
        if value and option != "splits" and value != getattr(prices.options, option):
            raise InputError(f"the prices have already been read; give {option} to open_prices")
    if symbols or sources:
        return _arrange(_copy(prices), symbol, override, symbols, sources or {})
    if symbol is None and not any(override.values()):
        return prices
    # Calls about one subject come in runs, and so can share what has been worked out for it.
    request, market = prices.derived.get("last subject", (None, None))
    if request != (symbol, override):
        market = _arrange(_copy(prices), symbol, override, None, {})
        prices.derived["last subject"] = (symbol, override), market
    return market


def _arrange(
    market: Market,
    symbol: str | None,
    override: dict[str, str | None],
    symbols: str | PathLike[str] | None,
    sources: Mapping[str, "PriceSource | Market"],
) -> Market:
    """Picks and describes the subject, adds the sources, and places whatever is new or has changed."""
    if symbols is not None:
        market.descriptions, market.histories = read_symbols(symbols), {}
    _choose_subject(market, symbol, override["name"])
    if (override["name"] or override["splits"]) and len(market.subjects) > 1:
        option, count = "--name" if override["name"] else "--split", len(market.subjects)
        raise InputError(f"{option} fits one series, but the prices hold {count}; pick one with --symbol")
    for key in market.subjects if any(override.values()) else ():
        market.overrides[key] = [*market.overrides.get(key, ()), override]
        market.histories.pop(key, None)
    for key, source in sources.items():
        market.files[key] = _read_source(source, key, market.options)
        market.histories.pop(key, None)
        market.faults.pop(key, None)
    market.sources = list(dict.fromkeys([*market.sources, *sources]))

    built = _build_histories(market)
    log_notes([note for key in (*market.subjects, *market.sources) if key in built for note in market[key].notes])
    for key in market.sources + (market.subjects if len(market.subjects) == 1 else []):
        market[key]  # raises its fault
    return market


def _choose_subject(market: Market, symbol: str | None, name: str | None) -> None:
    old, new = market.unnamed, symbol or (name if market.unnamed == _FRAME else None)
    if old and new:
        market.files[new], market.overrides[new] = market.files.pop(old), market.overrides.pop(old, [])
        market.histories.pop(old, None)
        market.subjects, market.unnamed = [new], None if symbol else new
    if symbol is not None:
        subjects = [symbol if symbol in market.files else _pick(symbol, market.symbols)]
        market.subjects, market.name = subjects, market.name if subjects == market.subjects else None
    market.name = one_line(name) if name else market.name


def _read(prices: PriceSource, options: ReadOptions) -> Market:
    """A market whose files are read, but not yet placed on sessions."""
    market = Market({}, [], options=options)
    path = Path(prices) if isinstance(prices, str | PathLike) else None
    if path and path.is_dir():
        market.files = read_folder(path, options, market.faults.__setitem__)
    else:
        series = read_bars(prices, options, on_error=market.faults.__setitem__)
        own_symbol = symbol_of_file(path) if path else _FRAME
        market.files = {symbol or own_symbol: [bars] for symbol, bars in series.items()}
        # A file that is named for one known series cannot stand for another.
        market.unnamed = own_symbol if "" in series and not is_built_in(own_symbol) else None
    if path and (beside := (path if path.is_dir() else path.parent) / "symbols.csv").is_file():
        market.descriptions = read_symbols(beside)
    market.subjects = market.symbols
    return market


def _copy(market: Market) -> Market:
    """A market that can be changed while the user's own stays as it is. The two share their histories."""
    return replace(
        market,
        histories=dict(market.histories),
        faults=dict(market.faults),
        files=dict(market.files),
        overrides=dict(market.overrides),
    )


def _build_histories(market: Market) -> set[str]:
    """Places each series that has no history yet. Gives the symbols of those."""
    pending = market.files.keys() - market.histories.keys() - market.faults.keys()
    options, matcher = market.options, CalendarMatcher()
    for symbol in dict.fromkeys([*market.subjects, *market.files]) if pending else ():
        try:
            if symbol in pending:
                files = market.files[symbol]
                stated = market.descriptions.get(symbol) or market.descriptions.get(symbol.upper()) or {}
                instrument = describe(symbol, stated, *market.overrides.get(symbol, ()), kind=files[0].kind)
                market.histories[symbol] = build_history(instrument, files, options, matcher)
        except InputError as error:
            market.faults[symbol] = error
        if options.captured and symbol == market.subjects[-1] and symbol in market.histories:
            # For the sources too, a time without a zone is that of the subject's exchange.
            captured = parse_capture(options.captured, market.histories[symbol].sessions)
            options = replace(options, captured=datetime.fromtimestamp(captured, UTC).isoformat())
    return pending - market.faults.keys()


def _read_source(source: "PriceSource | Market", symbol: str, options: ReadOptions) -> list[Bars]:
    market = source if isinstance(source, Market) else _read(source, options)
    key = market.symbols[0] if len(market.symbols) == 1 else _pick(symbol, market.symbols)
    if key in market.faults:
        raise market.faults[key]
    return market.files[key]


def _pick(symbol: str, symbols: list[str]) -> str:
    code = describe(symbol).code.upper()
    found = [key for key in symbols if key == symbol] or [key for key in symbols if describe(key).code.upper() == code]
    found = found or [key for key in symbols if key == f"EUR{code}"]  # the ECB's table names only that currency
    if len(found) != 1:
        raise _unknown(symbol, symbols)
    return found[0]


def _unknown(symbol: str, symbols: list[str]) -> InputError:
    listed = ", ".join(symbols[:10]) + (", ..." if len(symbols) > 10 else "")
    return InputError(f"unknown symbol {symbol!r}; the prices hold {listed}")
