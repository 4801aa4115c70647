"""Reading a market's files, and choosing and describing its subject."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, Bars, ReadOptions
from market_nlg.market.calendar_match import CalendarMatcher
from market_nlg.market.capture import parse_capture
from market_nlg.market.files.cells import one_line
from market_nlg.market.files.folders import read_folder, symbol_of_file
from market_nlg.market.files.reader import PriceSource, read_bars
from market_nlg.market.market import Market, pick_symbol
from market_nlg.market.notes import log_notes
from market_nlg.market.placing import build_history
from market_nlg.market.spacing import has_weekend
from market_nlg.market.symbols import describe, is_built_in, read_symbols
from market_nlg.market.tickers import may_be_listing

_FRAME = "Price"
"""What a frame's only series is called until it is given a symbol or a name."""


def arrange(
    market: Market,
    symbol: str | None,
    override: dict[str, str | None],
    symbols: str | PathLike[str] | None,
    sources: Mapping[str, PriceSource | Market],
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
        subjects = [symbol if symbol in market.files else pick_symbol(symbol, market.symbols)]
        market.subjects, market.name = subjects, market.name if subjects == market.subjects else None
    market.name = one_line(name) if name else market.name


def read_market(prices: PriceSource, options: ReadOptions) -> Market:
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


def copy_of(market: Market) -> Market:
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
                instrument = describe(
                    symbol, _told_by_days(symbol, files), stated, *market.overrides.get(symbol, ()), kind=files[0].kind
                )
                market.histories[symbol] = build_history(instrument, files, options, matcher)
        except InputError as error:
            market.faults[symbol] = error
        if options.captured and symbol == market.subjects[-1] and symbol in market.histories:
            # For the sources too, a time without a zone is that of the subject's exchange.
            captured = parse_capture(options.captured, market.histories[symbol].sessions)
            options = replace(options, captured=datetime.fromtimestamp(captured, UTC).isoformat())
    return pending - market.faults.keys()


def _told_by_days(symbol: str, files: list[Bars]) -> dict[str, str]:
    """Coins trade at weekends, so two weeks without one show that `ACME-EUR` is a share."""
    if not may_be_listing(symbol.upper()) or describe(symbol).kind != "coin":
        return {}
    dates = np.unique(np.concatenate([bars.time for bars in files]) // DAY)
    return {"kind": "stock"} if len(dates) >= 10 and not has_weekend(dates) else {}


def _read_source(source: PriceSource | Market, symbol: str, options: ReadOptions) -> list[Bars]:
    market = source if isinstance(source, Market) else read_market(source, options)
    key = market.symbols[0] if len(market.symbols) == 1 else pick_symbol(symbol, market.symbols)
    if key in market.faults:
        raise market.faults[key]
    return market.files[key]
