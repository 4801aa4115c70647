"""A table of holdings, as a broker exports it or a person types it."""

import re
from dataclasses import dataclass
from datetime import date
from math import isfinite, isnan
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import ReadOptions
from market_nlg.market.files.dates import parse_dates
from market_nlg.market.files.numbers import find_decimal_mark, parse_numbers
from market_nlg.market.files.tables import read_table
from market_nlg.market.periods import date_of

HoldingsSource: TypeAlias = str | PathLike[str] | pd.DataFrame

_HEADERS = {
    "symbol": "symbol|ticker|code|stock|代码|证券代码|股票代码|銘柄コード|コード",
    "shares": "shares|quantity|qty|units|position|数量|股数|持仓数量|股票余额|株数|保有数量|保有株数",
    "cost": "cost|cost per share|cost basis per share|unit cost|average cost|avg cost|average cost basis|cost price|"
    "price paid|purchase price|buy price|average price|avg price|成本|成本价|买入价|取得単価|平均取得単価",
    "total cost": "total cost|cost basis|cost basis total|book cost|book value|成本金额|取得金額",
    "date": "date|purchase date|date acquired|acquired|bought|buy date|trade date|买入日期|日期|取得日|約定日",
    "currency": "currency|ccy|币种|通貨",
}
"""The headers of each column, the likeliest first."""


@dataclass(frozen=True)
class Lot:
    """Shares and cost are as they stand on the report's day, after any split, which is how a broker lists them."""

    symbol: str
    shares: float
    """Below zero for a short position."""
    cost: float | None = None
    """For each share, in the unit of its prices."""
    day: date | None = None
    """When it was bought."""
    currency: str | None = None


def read_holdings(source: HoldingsSource, options: ReadOptions) -> list[Lot]:
    """One lot for each row that has a symbol and shares. A row with no shares, such as a total, is not a holding."""
    origin = "the holdings" if isinstance(source, pd.DataFrame) else Path(source).name
    table = _as_text(source) if isinstance(source, pd.DataFrame) else read_table(source)
    table = _known_columns(table, origin)
    amounts = [name for name in ("shares", "cost", "total cost") if name in table]
    decimal = options.decimal or find_decimal_mark([table[name] for name in amounts], origin, ",")
    for name in amounts:
        numbers, faulty = parse_numbers(table[name], decimal)
        _refuse(table, name, faulty | (abs(numbers) > 1e15), origin, "is not a number")
        table[name] = numbers
    table = table[table["shares"].notna() & (table["shares"] != 0)]
    _refuse(table, "shares", table["symbol"] == "", origin, "has no symbol beside it")
    if table.empty:
        raise InputError(f"{origin}: no row has both a symbol and a number of shares")

    if "cost" not in table and "total cost" in table:
        table["cost"] = abs(table["total cost"] / table["shares"])
    if "cost" in table:
        _refuse(
            table, "cost", table["cost"] < 0, origin, "is below zero; for a short position, put the minus on shares"
        )
        table["cost"] = _optional([None if isnan(cost) else cost for cost in table["cost"]], table)
    if "date" in table:
        table["day"] = _optional(_days(table, origin, options), table)
    return [
        Lot(row["symbol"], row["shares"], row.get("cost"), row.get("day"), row.get("currency", "").upper() or None)
        for row in table.to_dict("records")
    ]


def _as_text(frame: pd.DataFrame) -> pd.DataFrame:
    if frame.index.name:
        frame = frame.reset_index()
    text = frame.astype(object).map(lambda cell: "" if pd.isna(cell) else str(cell).strip())
    return text.set_axis(range(1, len(text) + 1)).astype("str")


def _known_columns(table: pd.DataFrame, origin: str) -> pd.DataFrame:
    headers = {" ".join(re.findall(r"[^\W_]+", re.sub(r"[(（].*", "", str(name).lower()))): name for name in table}
    found = {
        column: next((headers[name] for name in names.split("|") if name in headers), None)
        for column, names in _HEADERS.items()
    }
    for needed in ("symbol", "shares"):
        if found[needed] is None:
            listed = ", ".join(map(str, table.columns))
            raise InputError(f"{origin}: there is no {needed!r} column among {listed}; add one")
    return pd.DataFrame({column: table[header] for column, header in found.items() if header is not None})


def _days(table: pd.DataFrame, origin: str, options: ReadOptions) -> list[date | None]:
    texts = table["date"].str.replace(r"[T ]\d\d?:\d\d.*", "", regex=True)
    distinct = [text for text in texts.unique() if text]
    numbers = texts.map(dict(zip(distinct, parse_dates(distinct, origin, options.date_order), strict=True)))
    _refuse(table, "date", (texts != "") & numbers.isna(), origin, "is not a date; write it as 2024-03-01")
    return [date_of(int(number)) if isfinite(number) else None for number in numbers.astype(float)]


def _optional(values: list[float | None] | list[date | None], table: pd.DataFrame) -> pd.Series:
    """A column in which None stays None."""
    return pd.Series(values, index=table.index, dtype=object)


def _refuse(table: pd.DataFrame, column: str, faulty: "pd.Series[bool]", origin: str, fault: str) -> None:
    if faulty.any():
        row = table.index[faulty][0]
        raise InputError(f"{origin}: row {row}, column {column!r}: {table.at[row, column]} {fault}")
