"""Which of a sheet's columns hold the times, the symbols and each symbol's numbers."""

import re
from dataclasses import dataclass

import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import Stamps
from market_nlg.market.files.cells import Column, as_text, quoted
from market_nlg.market.files.columns import (
    CLOSE_ROLES,
    NUMBER_ROLES,
    TIME_ROLES,
    assign_roles,
    kind_in_header,
    may_be_ticker,
    role_of,
    says_utc,
)
from market_nlg.market.files.sheets import Sheet
from market_nlg.market.files.times import looks_like_time
from market_nlg.market.tickers import CURRENCY_NAMES

_FIELD = r"(?P<field>(?:adj\w*[._ ]+)?close|open|high|low|volume|adjusted)(?:[._ ]price)?"
_AFFIXED = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?P<symbol>.+?)[._ ]{_FIELD}",  # quantmod's AAPL.Close
        rf"(?:\(')?{_FIELD}(?:[._ ]|', ')(?P<symbol>(?-i:[^a-z']+))(?:'\))?",  # two levels flattened: Close_AAPL
    )
]
_NUMBER = re.compile(r"\W{0,3}\d[\d.,' ]*\W{0,3}")


@dataclass(frozen=True)
class Layout:
    time: Column
    in_utc: bool
    """Whether the header says that times with no zone are in UTC."""
    stamps: Stamps | None
    symbol: Column | None
    series: dict[str, dict[str, int]]
    """The place of each role's column, for each symbol that the header names, or for "" if it names none."""
    kind: str | None
    """What the header says that the series are."""


def find_layout(sheet: Sheet) -> Layout:
    shared = assign_roles(
        {
            place: name
            for place, name in enumerate(sheet.names)
            if not sheet.owners[place]
            and not (may_be_ticker(name) and role_of(name) and _holds_prices(sheet.columns[place]))
        }
    )
    role = next((role for role in TIME_ROLES if role in shared), None)
    place = shared[role][0] if role else _unnamed_time(sheet)
    time = sheet.columns[place]
    clock = next((shared[role][0] for role in ("time", "date") if role in shared and shared[role][0] != place), None)
    if clock is not None:
        time = _joined(time, sheet.columns[clock])

    reuters = "#RIC" in sheet.names
    stamps: Stamps | None = "start" if role == "start_time" or reuters else "end" if role == "end_time" else None
    if "stamps" in sheet.names:  # as read_prices writes it
        stamps = "end" if "end" in _sample(sheet.columns[sheet.names.index("stamps")]) else "start"
    symbol = shared["symbol"][0] if "symbol" in shared else _unnamed_symbol(sheet, place)
    series, kind = _series(sheet, place, clock, symbol), None
    if _are_currencies(series):
        series, kind = _against_the_euro(sheet, series), "currency"
    elif len(series) == 1:
        roles = next(iter(series.values()))
        kind = kind_in_header(
            sheet.names[place], sheet.names[next(roles[role] for role in CLOSE_ROLES if role in roles)]
        )
    return Layout(
        time,
        says_utc(sheet.names[place]) or (reuters and sheet.names[place] == "Date-Time"),
        stamps or sheet.stamps,
        None if symbol is None else sheet.columns[symbol],
        series,
        kind,
    )


def _are_currencies(series: dict[str, dict[str, int]]) -> bool:
    return sum(symbol in CURRENCY_NAMES for symbol in series) > max(len(series) / 2, 1)


def _against_the_euro(sheet: Sheet, series: dict[str, dict[str, int]]) -> dict[str, dict[str, int]]:
    """The ECB heads each column with the currency that one euro buys. When that figure rises, the currency falls."""
    if "EUR" in series or "USD" not in series or len(series) < 5:
        raise InputError(
            f"{sheet.origin}: the columns are currencies, but do not say the price of what; "
            "name each as a pair, such as EURUSD"
        )
    return {f"EUR{currency}": roles for currency, roles in series.items()}


def _unnamed_time(sheet: Sheet) -> int:
    for place, column in enumerate(sheet.columns):
        if column.dtype.kind == "M":
            return place
    for place, column in enumerate(sheet.columns):
        if not role_of(sheet.names[place]) and any(map(looks_like_time, _sample(column))):
            return place
    raise InputError(f"{sheet.origin}: no date or time column among {_listed(sheet)}; name one date")


def _unnamed_symbol(sheet: Sheet, time: int) -> int | None:
    """The other level of a frame's two-level index."""
    levels = [place for place, column in enumerate(sheet.columns) if isinstance(column, pd.Index) and place != time]
    return next((place for place in levels if sheet.columns[place].dtype == "str"), None)


def _joined(date: Column, clock: Column) -> Column:
    """A date and a time from two columns. A clock may be written 930 or 93000, or may hold the date as well."""
    sample = _sample(clock)
    if not sample:
        return date
    if any(map(looks_like_time, sample)):
        fuller = any(":" in cell or (cell.isdigit() and len(cell) > 8) for cell in sample)
        return clock if fuller and not any(":" in cell for cell in _sample(date)) else date
    clocks = pd.Series(as_text(clock), dtype="str")
    if all(cell.isdigit() for cell in sample):
        digits = 6 if clocks.str.len().max() > 4 else 4
        clocks = clocks.str.zfill(digits).str.replace(r"^(\d\d)(\d\d)", r"\1:\2:", regex=True).str.removesuffix(":")
    return pd.Series(as_text(date), dtype="str").str.replace(r"[ T]00:00(:00)?$", "", regex=True) + " " + clocks


def _series(sheet: Sheet, time: int, clock: int | None, symbol: int | None) -> dict[str, dict[str, int]]:
    names = {place: name for place, name in enumerate(sheet.names) if place not in (time, clock, symbol)}
    headed: dict[str, dict[int, str]] = {}
    for place, name in names.items():
        headed.setdefault(sheet.owners[place], {})[place] = name
    if len(headed) == 1 and _is_wide(names):
        headed = {}
        for place, name in names.items():
            if affixed := _AFFIXED[0].fullmatch(name) or _AFFIXED[1].fullmatch(name):
                headed.setdefault(affixed["symbol"], {})[place] = affixed["field"]
        if len(headed) == 1 and not next(iter(headed)).isupper():  # Daily Close names no symbol
            headed = {"": headed.popitem()[1]}
        if not headed:
            closes = _closes_side_by_side(sheet, names)
            # Beside a symbol column, or a word for "date" that is not known, other words are not symbols either.
            foreign = sheet.names[time] and not role_of(sheet.names[time]) and not "".join(closes).isupper()
            if len(closes) > 1 and (symbol is not None or foreign):
                raise _no_close(sheet)
            return closes
    series = {owner: _roles(sheet, columns) for owner, columns in headed.items()}
    series = {owner: roles for owner, roles in series.items() if not roles.keys().isdisjoint(CLOSE_ROLES)}
    if not series:
        raise _no_close(sheet)
    return series


def _is_wide(names: dict[int, str]) -> bool:
    """Whether the columns are named for symbols, and not for the parts of a bar."""
    known = {name for name in names.values() if role_of(name) in NUMBER_ROLES}
    outnumbered = len(names) > len(known) * (3 if {"O", "H", "L", "C"} <= known else 1)
    return not known or (outnumbered and all(map(may_be_ticker, known)))


def _roles(sheet: Sheet, names: dict[int, str]) -> dict[str, int]:
    roles = {role: places for role, places in assign_roles(names).items() if role in NUMBER_ROLES}
    for first, *others in roles.values():
        if any(not sheet.columns[first].equals(sheet.columns[other]) for other in others):
            raise InputError(f"{sheet.origin}: two different columns are named {quoted(names[first])}; remove one")
    found = {role: places[0] for role, places in roles.items()}
    # A coin's volume comes in the coin and then in money, each under its ticker.
    in_coins = [place for place, name in names.items() if re.fullmatch(r"[Vv]olume[ _][A-Z]{2,6}", name)]
    return found | {"volume": in_coins[0]} if len(in_coins) > 1 or (in_coins and "volume" not in found) else found


def _closes_side_by_side(sheet: Sheet, names: dict[int, str]) -> dict[str, dict[str, int]]:
    places = [place for place, name in names.items() if name and _holds_numbers(sheet.columns[place])]
    symbols = {names[place]: {"close": place} for place in places}
    if not places or len(symbols) < len(places) or _looks_like_bars([sheet.columns[place] for place in places[:4]]):
        raise _no_close(sheet)
    return symbols if len(places) > 1 else {"": {"close": places[0]}}


def _looks_like_bars(columns: list[Column]) -> bool:
    """Whether these are one symbol's open, high, low and close under names that are not known."""
    if len(columns) < 4:
        return False
    cells = pd.DataFrame([as_text(column.take(range(min(len(column), 50)))).to_pylist() for column in columns])
    values = cells.replace(r"[^\d.,]", "", regex=True).replace(",", ".", regex=True)
    values = values.apply(pd.to_numeric, errors="coerce").dropna(axis=1)
    bounded = (values == values.max()).all(axis=1).any() and (values == values.min()).all(axis=1).any()
    return bool(bounded and (values.max() / values.min()).median() < 1.1)


def _holds_prices(column: Column) -> bool:
    return any(re.fullmatch(r"\d{1,4}[.,]\d+", cell) for cell in _sample(column))


def _holds_numbers(column: Column) -> bool:
    return column.dtype.kind in "iuf" or any(_NUMBER.fullmatch(cell) for cell in _sample(column))


def _sample(column: Column) -> list[str]:
    """Some filled cells from all along a column."""
    cells = as_text(column.take(range(0, len(column), len(column) // 20 + 1))).to_pylist()
    return [cell for cell in cells if cell]


def _no_close(sheet: Sheet) -> InputError:
    return InputError(f"{sheet.origin}: no column of closing prices among {_listed(sheet)}; name one close")


def _listed(sheet: Sheet) -> str:
    return ", ".join(map(quoted, sheet.names[:12])) or "no columns"
