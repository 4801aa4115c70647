"""What a series is: its names, kind, calendar and currency."""

import csv
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from os import PathLike
from pathlib import Path

import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.files.cells import one_line
from market_nlg.market.files.numbers import find_decimal_mark, parse_numbers
from market_nlg.market.files.tables import read_table
from market_nlg.market.periods import day_number
from market_nlg.market.sessions import COIN_CALENDAR, CURRENCY_CALENDAR
from market_nlg.market.tickers import is_volatility_index, names_currency, told_by_form, without_venue

KINDS = ("index", "stock", "fund", "commodity", "rate", "currency", "coin")

_MINOR_UNITS = {
    "GBX": ("GBP", "pence"),
    "ZAC": ("ZAR", "cents"),
    "USX": ("USD", "cents"),
    "ILA": ("ILS", "agorot"),
}
"""Vendors' codes for prices in hundredths of a currency."""


@dataclass(frozen=True)
class Instrument:
    symbol: str
    """As the user writes it."""
    code: str
    """The built-in table's symbol for the same series (`N225` for `^N225`), by which models and lexicons know it."""
    name: str
    aliases: tuple[str, ...] = ()
    kind: str = "stock"
    """One of `KINDS`. A rate or a yield is in percent, moves in basis points, and may be zero or negative."""
    calendar: str | None = None
    currency: str | None = None
    prior_record: float | None = None
    """The record close before the first row. A file alone cannot prove a record."""
    splits: tuple[tuple[int, float], ...] = ()
    """Splits that the user states: the first day on the new basis, in days since 1970, and new shares for each old."""
    minor_unit: str | None = None
    """`pence`, `cents` or `agorot`, where prices are in hundredths of the currency."""
    currency_known: bool = True
    """False where only the exchange suggests the currency: London has lines in dollars too."""

    @property
    def has_shares(self) -> bool:
        """Whether it can split and pay dividends."""
        return self.kind in ("stock", "fund")

    @property
    def is_volatility_index(self) -> bool:
        return self.kind == "index" and is_volatility_index(self.code.upper())

    @property
    def named_for_quote(self) -> bool:
        """Whether a pair goes by the name of its second currency, which falls when the price rises."""
        return self.kind == "currency" and self.currency is not None and names_currency(self.name, self.currency)


def describe(symbol: str, *stated: Mapping[str, str | None], kind: str | None = None) -> Instrument:
    """A symbol's description: the built-in table's, overridden by each row of `stated` in turn.

    `kind` is what a file's header suggests, which counts where the symbol tells nothing.
    """
    table, ticker = _built_in(), symbol.upper()
    known = table.get(without_venue(ticker))
    instrument = Instrument(symbol, known["symbol"] if known else symbol, one_line(symbol))
    by_suffix = table.get("*." + ticker.rpartition(".")[2], {}) if "." in ticker else {}
    for row in (*([known] if known else [by_suffix, {"kind": kind}, told_by_form(ticker)]), *stated):
        instrument = _overridden(instrument, row) if any(row.values()) else instrument
    if not known and instrument.kind == "commodity" and (future := table.get(f"{ticker}=F")):
        instrument = replace(instrument, code=future["symbol"])  # CL is crude here, though elsewhere it is a stock.
    if instrument.currency and instrument.has_shares and not any(row.get("currency") for row in stated):
        instrument = replace(instrument, currency_known=False)
    if instrument.kind == "index":  # its level is in points, whatever its exchange quotes shares in
        instrument = replace(instrument, minor_unit=None)
    usual = {"currency": CURRENCY_CALENDAR, "coin": COIN_CALENDAR}.get(instrument.kind)
    return replace(instrument, calendar=usual) if usual and not instrument.calendar else instrument


@cache
def well_known() -> tuple[Instrument, ...]:
    """The series of the built-in table whose names can mean nothing else. "Gold" and "oil" are everyday words."""
    named = (describe(symbol) for symbol, row in _built_in().items() if row["name"] and symbol == row["symbol"])
    return tuple(instrument for instrument in named if instrument.kind != "commodity")


def is_built_in(symbol: str) -> bool:
    return symbol.upper() in _built_in()


def read_symbols(path: str | PathLike[str]) -> dict[str, dict[str, str]]:
    """The rows of a `symbols.csv`, by symbol."""
    if not isinstance(path, str | PathLike):
        raise InputError(f"symbols must be the path of a table such as symbols.csv, not a {type(path).__name__}")
    table = read_table(path).rename(columns=lambda name: re.sub(r"[ -]", "_", name))
    if "symbol" not in table:
        raise InputError(f"{Path(path).name}: there is no 'symbol' column; add one")
    return {row["symbol"]: row for row in table.to_dict("records")}


def _overridden(instrument: Instrument, row: Mapping[str, str | None]) -> Instrument:
    kind = (row.get("kind") or instrument.kind).lower()
    if kind not in KINDS:
        raise InputError(f"{instrument.symbol}: the kind {kind!r} is not one of {', '.join(KINDS)}")
    record, splits = row.get("prior_record"), (row.get("splits") or "").split("|")
    name = one_line(row.get("name") or "") or instrument.name
    aliases = dict.fromkeys([*instrument.aliases, instrument.name, *(row.get("aliases") or "").split("|")])
    currency, minor_unit = _currency(row.get("currency") or "") or (instrument.currency, instrument.minor_unit)
    return replace(
        instrument,
        name=name,
        aliases=tuple(alias.strip() for alias in aliases if alias.strip() and alias != name),
        kind=kind,
        calendar=_calendar_code(row.get("calendar") or "") or instrument.calendar,
        currency=currency,
        minor_unit=minor_unit,
        prior_record=_price(instrument.symbol, record) if record else instrument.prior_record,
        splits=(*instrument.splits, *(_split(instrument.symbol, text) for text in splits if text.strip())),
    )


def _currency(code: str) -> tuple[str, str | None] | None:
    """A code's currency and minor unit. Yahoo writes pence as GBp, and pounds as GBP."""
    code = "GBX" if code == "GBp" else code.upper()
    return _MINOR_UNITS.get(code, (code, None)) if code else None


def _calendar_code(name: str) -> str:
    """An exchange's code in capitals. The rules for China's price limits know that market as XSHG only."""
    return {"SSE": "XSHG", "SZSE": "XSHG", "XSHE": "XSHG", "US_FUTURES": name}.get(name.upper(), name.upper())


def _price(symbol: str, text: str) -> float:
    cell = pd.Index([text])
    price = parse_numbers(cell, find_decimal_mark([cell], symbol, ","))[0].item()
    if not 0 < price < math.inf:
        raise InputError(f"{symbol}: the prior_record {text!r} is not a price; write it as 1527.46")
    return price


def _split(symbol: str, text: str) -> tuple[int, float]:
    try:
        day, _, ratio = text.partition("=")
        new, _, old = ratio.partition(":")
        shares = float(new) / float(old or 1)
        if 1e-6 < shares < 1e6:
            return day_number(date.fromisoformat(day.strip())), shares
    except (ValueError, ZeroDivisionError):
        pass
    raise InputError(f"{symbol}: cannot read the split {text!r}; write four new shares for one old as 2020-08-31=4:1")


@cache
def _built_in() -> dict[str, dict[str, str]]:
    with Path(__file__).with_name("symbols.csv").open(encoding="utf-8") as file:
        return {key: row for row in csv.DictReader(file) for key in (row["symbol"], *row["tickers"].split("|")) if key}
