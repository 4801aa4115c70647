"""What a series is: its names, kind, calendar and currency."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path

from market_nlg.errors import InputError
from market_nlg.market.sessions import COIN_CALENDAR, CURRENCY_CALENDAR

KINDS = ("index", "stock", "currency", "coin")


@dataclass(frozen=True)
class Instrument:
    symbol: str
    """As the user writes it."""
    code: str
    """The built-in table's symbol for the same series (`N225` for `^N225`), by which models and lexicons know it."""
    name: str
    aliases: tuple[str, ...] = ()
    kind: str = "stock"
    calendar: str | None = None
    currency: str | None = None
    prior_record: float | None = None
    """The record close before the first row. A file alone cannot prove a record."""


def describe(symbol: str, *stated: Mapping[str, str | None]) -> Instrument:
    """A symbol's description: the built-in table's, overridden by each row of `stated` in turn."""
    table = _built_in()
    known = table.get(symbol.upper())
    by_suffix = table.get("*." + symbol.upper().rpartition(".")[2]) if "." in symbol else None
    instrument = Instrument(symbol, known["symbol"] if known else symbol, symbol)
    for row in (known or by_suffix or {}, *stated):
        instrument = _overridden(instrument, row)
    usual = {"currency": CURRENCY_CALENDAR, "coin": COIN_CALENDAR}.get(instrument.kind)
    return replace(instrument, calendar=instrument.calendar or usual)


def read_symbols(path: str | PathLike[str]) -> dict[str, dict[str, str]]:
    """The rows of a `symbols.csv`, by symbol."""
    from market_nlg.market.files.tables import read_table

    table = read_table(path).fillna("")
    if "symbol" not in table:
        raise InputError(f"{Path(path).name}: there is no 'symbol' column")
    return {row["symbol"]: row for row in table.to_dict("records")}


def _overridden(instrument: Instrument, row: Mapping[str, str | None]) -> Instrument:
    kind = (row.get("kind") or instrument.kind).lower()
    if kind not in KINDS:
        raise InputError(f"{instrument.symbol}: the kind {kind!r} is not one of {', '.join(KINDS)}")
    try:
        record = float(text.replace(",", "")) if (text := row.get("prior_record")) else instrument.prior_record
    except ValueError:
        raise InputError(f"{instrument.symbol}: the prior_record {text!r} is not a number") from None
    name = row.get("name") or instrument.name
    aliases = dict.fromkeys([*instrument.aliases, instrument.name, *(row.get("aliases") or "").split("|")])
    return replace(
        instrument,
        name=name,
        aliases=tuple(alias.strip() for alias in aliases if alias.strip() and alias != name),
        kind=kind,
        calendar=row.get("calendar") or instrument.calendar,
        currency=row.get("currency") or instrument.currency,
        prior_record=record,
    )


@cache
def _built_in() -> dict[str, dict[str, str]]:
    with Path(__file__).with_name("symbols.csv").open(encoding="utf-8") as file:
        return {key: row for row in csv.DictReader(file) for key in (row["symbol"], *row["tickers"].split("|")) if key}
