"""A table of holdings, as a broker exports it or a person types it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from math import isnan
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import ReadOptions
from market_nlg.market.files.dates import parse_dates
from market_nlg.market.files.grid import file_kind, read_grid
from market_nlg.market.files.numbers import find_decimal_mark, parse_numbers
from market_nlg.market.files.records import RECORD_KINDS
from market_nlg.market.files.tables import read_table
from market_nlg.market.periods import date_of

HoldingsSource: TypeAlias = str | PathLike[str] | pd.DataFrame
_Rows: TypeAlias = list[tuple[int, list[str]]]
"""Each row's number in its file, and its cells."""

_HEADERS = {
    "symbol": "symbol|ticker|ticker symbol|stock symbol|code|stock code|stock|instrument|security|holding|name|"
    "代码|证券代码|股票代码|銘柄コード|銘柄コード ティッカー|コード|ティッカー",
    "shares": "shares|quantity|qty|units|position|no of shares|number of shares|shares held|shares owned|"
    "数量|股数|持股数|持股数量|持仓数量|持有数量|股票余额|股份余额|证券数量|株数|保有数量|保有株数",
    "cost": "cost per share|cost share|cost basis per share|costbasisprice|unit cost|average cost|avg cost|"
    "average cost basis|cost price|price paid|purchase price|buy price|average price|avg price|cost|"
    "成本价|参考成本价|摊薄成本价|买入均价|买入价|成本|取得単価|平均取得単価|平均取得価額",
    "total cost": "total cost|cost basis|cost basis total|book cost|book value|成本金额|取得金額",
    "date": "purchase date|date purchased|date acquired|acquired|bought|buy date|trade date|open date|"
    "买入日期|取得日|約定日|date|日期",
    "currency": "currency|currencyprimary|ccy|币种|通貨",
    "side": "action|side|transaction type|buy sell|long short|type|买卖标志|买卖方向|操作|売買区分|取引",
    "quote": "current price|last price|market price|market value|current value|市价|最新价|当前价|現在値",
    "settlement": "settlement date|date time",
}
"""The headers of each column, the likeliest first. The last three only show what kind of table it is."""
_CURRENCY_NAMES = {"人民币": "CNY", "港币": "HKD", "港元": "HKD", "美元": "USD", "円": "JPY", "米ドル": "USD"}
_TOTAL = r"(?i)(?:grand |account |sub ?)?totals?:?|合计|总计|汇总|合計"
_NOT_STATED = r"(?i)^(?:various|multiple|incomplete|unknown|not available)$"
_SALE = r"(?i)\b(?:sell|sold|sale)\b|卖|売"
_SHORT = r"(?i)(?:sell|sold)?[ _-]?short(?:[ _-]?(?:sell|sale|position|stock))?"
"""The whole cell, since a holding's type may be "short-term" or a "short bond fund"."""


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
    cost_is_from_total: bool = field(default=False, compare=False)
    """If not, a row's total may have been given as the cost of one share."""


@dataclass
class _Section:
    """One of a file's tables. A broker may give one for each account, between summaries and lists of trades."""

    width: int
    places: dict[str, int]
    """Where each known column is."""
    rows: dict[int, dict[str, str]] = field(default_factory=dict)


def read_holdings(source: HoldingsSource, options: ReadOptions) -> list[Lot]:
    """One lot for each row that has a symbol and shares. A total, or a row with no shares, is not a holding."""
    origin = "the holdings" if isinstance(source, pd.DataFrame) else Path(source).name
    table = _holdings_table(_rows(source), origin)
    table = table[~table["symbol"].str.fullmatch(_TOTAL)].replace(_NOT_STATED, "", regex=True)
    amounts = ("shares", "cost", "total cost")
    decimal = options.decimal or find_decimal_mark([table[name] for name in amounts], origin, ",")
    for name in amounts:
        numbers, faulty = parse_numbers(table[name], decimal)
        _refuse(table, name, faulty | (abs(numbers) > 1e15), origin, "is not a number")
        table[name] = numbers
    table = table[table["shares"].notna() & (table["shares"] != 0)]
    if table.empty:
        raise InputError(f"{origin}: no row has both a symbol and a number of shares")
    _refuse(table, "shares", table["symbol"] == "", origin, "has no symbol beside it")
    _refuse(table, "cost", table["cost"] < 0, origin, "is below zero; for a short position, put the minus on shares")
    is_short = table["side"].str.fullmatch(_SHORT)
    is_sale = table["side"].str.contains(_SALE) & ~is_short
    _refuse(table, "side", is_sale, origin, "is a trade; list the shares that are held now")

    shares = table["shares"].mask(is_short, -abs(table["shares"]))
    costs = table["cost"].fillna(abs(table["total cost"] / shares))
    currencies = table["currency"].replace(_CURRENCY_NAMES).str.upper()
    days, from_totals = _days(table, origin, options), table["cost"].isna() & costs.notna()
    rows = zip(table["symbol"], shares, costs, days, currencies, from_totals, strict=True)
    return [
        Lot(symbol, count, None if isnan(cost) else cost, day, currency or None, is_from_total)
        for symbol, count, cost, day, currency, is_from_total in rows
    ]


def _rows(source: HoldingsSource) -> _Rows:
    if not isinstance(source, pd.DataFrame) and file_kind(Path(source)) not in RECORD_KINDS:
        grid = read_grid(Path(source), ",;\t|")
        return list(enumerate(grid.rows(0, len(grid.cells)), start=1))
    frame = source if isinstance(source, pd.DataFrame) else read_table(source)
    frame = frame.reset_index() if frame.index.name else frame
    rows = [frame.columns, *frame.astype(object).itertuples(index=False)]
    return list(enumerate(["" if pd.isna(cell) else str(cell).strip() for cell in row] for row in rows))


def _holdings_table(rows: _Rows, origin: str) -> pd.DataFrame:
    """The known columns of every table that lists holdings. Lists of trades count only where there is nothing else."""
    sections = list(_sections(rows, origin))
    if not sections:
        header = max((cells for _, cells in rows), key=lambda cells: len(_places(cells)), default=[])
        missing = "shares" if "symbol" in _places(header) else "symbol"
        raise InputError(f"{origin}: there is no {missing!r} column among {', '.join(filter(None, header))}; add one")
    positions = [section for section in sections if "settlement" not in section.places] or sections
    found = {number: dict.fromkeys(_HEADERS, "") | row for each in positions for number, row in each.rows.items()}
    return pd.DataFrame(list(found.values()), index=list(found), columns=list(_HEADERS), dtype="str")


def _sections(rows: _Rows, origin: str) -> Iterator[_Section]:
    """A table runs from its header to the next. After an empty row, words of another width are a footer."""
    section, has_gap = None, False
    for number, cells in rows:
        places = _places(cells) if section is None or not any(cell[:1].isdigit() for cell in cells) else {}
        if "symbol" in places and "shares" in places:
            section, has_gap = _Section(len(cells), places), False
            yield section
        elif section:
            has_gap |= not any(cells)
            row = {name: cells[place] if place < len(cells) else "" for name, place in section.places.items()}
            has_shares = any(map(str.isdigit, row["shares"]))
            if has_gap and len(cells) != section.width and not has_shares:
                continue
            if any(cells[section.width :]):
                raise InputError(f"{origin}: row {number} has more cells than its header; put quotes around 1,200")
            section.rows[number] = row


def _places(header: list[str]) -> dict[str, int]:
    """Beside a current price, a plain "date" is that price's, and not a purchase's."""
    plain = (re.sub(r"[(\[].*", "", unicodedata.normalize("NFKC", cell).lower()) for cell in header)
    names = [" ".join(re.findall(r"[^\W_]+", name)) for name in plain]
    places = {}
    for column, spellings in _HEADERS.items():
        if found := [names.index(spelling) for spelling in spellings.split("|") if spelling in names]:
            places[column] = found[0]
    if "quote" in places and "date" in places and names[places["date"]] in ("date", "日期"):
        del places["date"]
    return places


def _days(table: pd.DataFrame, origin: str, options: ReadOptions) -> list[date | None]:
    texts = table["date"].str.replace(r"[T ]\d\d?:\d\d.*|^-+$|^N/A$", "", regex=True)
    distinct = [text for text in texts.unique() if text]
    numbers = texts.map(dict(zip(distinct, parse_dates(distinct, origin, options.date_order), strict=True)))
    _refuse(table, "date", (texts != "") & numbers.isna(), origin, "is not a date; write it as 2024-03-01")
    return [None if isnan(number) else date_of(int(number)) for number in numbers.astype(float)]


def _refuse(table: pd.DataFrame, column: str, faulty: "pd.Series[bool]", origin: str, fault: str) -> None:
    if faulty.any():
        row = table.index[faulty][0]
        raise InputError(f"{origin}: row {row}, column {column!r}: {table.at[row, column]} {fault}")
