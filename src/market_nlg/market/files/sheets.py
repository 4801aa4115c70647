"""Price files and frames brought to one form: named columns over rows of data."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import PRICES, Stamps
from market_nlg.market.files.cells import Column
from market_nlg.market.files.columns import CLOSE_ROLES, TIME_ROLES, may_be_ticker, role_of
from market_nlg.market.files.documents import find_table
from market_nlg.market.files.grid import HEAD_ROWS, Grid, check_shape, file_kind, grid_of_rows, read_grid
from market_nlg.market.files.records import JSON_KINDS, RECORD_KINDS, read_json, read_records
from market_nlg.market.files.times import looks_like_time


@dataclass(frozen=True)
class Sheet:
    origin: str
    names: list[str]
    owners: list[str]
    """The symbol above each column in a second header row, or "" where there is none."""
    columns: list[Column]
    first_row: int = 1
    separator: str = ""
    stamps: Stamps | None = None
    broken_rows: dict[int, str] = field(default_factory=dict)
    """The places of the rows whose cells cannot be trusted, each with the cause."""


def file_sheet(path: Path) -> Sheet:
    if file_kind(path) in JSON_KINDS:
        names, rows = find_table(read_json(path), path.name)
        check_shape(path.name, len(rows), max(map(len, rows)))
        if names is None:
            return _text_sheet(grid_of_rows(path.name, rows))
        return frame_sheet(pd.DataFrame(rows, columns=names, dtype=object), path.name)
    if file_kind(path) in RECORD_KINDS:
        return frame_sheet(read_records(path), path.name)
    return _text_sheet(read_grid(path, ",;\t| "))


def _text_sheet(grid: Grid) -> Sheet:
    # Tongdaxin's header has tabs, whatever parts the other rows.
    head = [row if len(row) != 1 else row[0].split("\t") for row in grid.rows(0, HEAD_ROWS)]
    scores = [_header_score(row) for row in head]
    if any(scores):
        return _under_header(grid, head, scores.index(max(scores)))
    start = next((place for place, row in enumerate(head) if _is_data(row)), None)
    if start is None:
        raise InputError(f"{grid.origin}: no dates with prices were found; name the columns date and close")
    if start and len(head[start - 1]) >= len(head[start]) and all(head[start - 1][1 : len(head[start])]):
        return _under_header(grid, head, start - 1)
    return _without_header(grid, head[start], start)


def frame_sheet(frame: pd.DataFrame | pd.Series, origin: str) -> Sheet:
    if isinstance(frame, pd.Series):
        frame = frame.to_frame("close")
    labels, owners = frame.columns.tolist(), [""] * frame.shape[1]
    if frame.columns.nlevels > 1:
        levels = [[str(label) for label in level] for level in zip(*labels, strict=True)] or [[], []]
        *_, owners, labels = sorted(levels, key=lambda level: len(_roles_among(level)))
        labels, owners = _two_levels(labels, owners)
    index = frame.index
    indexes = [] if isinstance(index, pd.RangeIndex) else [index.get_level_values(n) for n in range(index.nlevels)]
    return Sheet(
        origin,
        [str(label) for label in labels] + [str(level.name or "") for level in indexes],
        owners + [""] * len(indexes),
        [column for _, column in frame.items()] + indexes,
    )


def _grid_sheet(grid: Grid, names: list[str], owners: list[str], start: int, stamps: Stamps | None = None) -> Sheet:
    broken = grid.overfull(start, len(names), _is_data)
    # A download that broke off may end in the middle of a price.
    *earlier, last = grid.rows(max(len(grid.cells) - 4, 0), 4)
    if len(earlier) == 3 and _is_data(last) and all(_is_data(row) and any(row[len(last) :]) for row in earlier):
        broken[len(grid.cells) - 1 - start] = "it is cut short; complete or remove it"
    columns: list[Column] = [pd.Series(cells, copy=False) for cells in grid.columns(start, len(names))]
    return Sheet(grid.origin, names, owners, columns, start + 1, grid.separator, stamps, broken)


def _two_levels(names: list[str], owners: list[str]) -> tuple[list[str], list[str]]:
    """A column with a label in one level only, as the dates have after reset_index, belongs to no symbol."""
    pairs = list(zip(names, owners, strict=True))
    return [name or owner for name, owner in pairs], [name and owner for name, owner in pairs]


def _roles_among(names: list[str]) -> set[str]:
    return {role for name in names if (role := role_of(name)) and not may_be_ticker(name)}


def _header_score(row: list[str]) -> int:
    if row and row[0][:4].isdigit():  # most rows are data
        return 0
    roles = _roles_among(row)
    if sum(map(bool, row)) < 2 or roles.isdisjoint(TIME_ROLES + CLOSE_ROLES) or any(map(looks_like_time, row[:3])):
        return 0
    return len(roles) + (not roles.isdisjoint(CLOSE_ROLES))


def _is_data(row: list[str]) -> bool:
    return any(map(looks_like_time, row[:3])) and sum(any(map(str.isdigit, cell)) for cell in row) > 1


def _under_header(grid: Grid, head: list[list[str]], header: int) -> Sheet:
    names, start = list(head[header]), header + 1
    owners = [""] * len(names)
    fields = [name for name in names if role_of(name) in CLOSE_ROLES]
    for place in (header + 1, header - 1):
        row = head[place] if 0 <= place < len(head) else []
        if len(row) != len(names) or any(map(looks_like_time, row[:1])):
            continue
        # yfinance labels its row of symbols. Elsewhere, only a repeated Close shows that there is one.
        labelled = role_of(row[0]) == "symbol" and all(
            cell for cell, name in zip(row, names, strict=True) if role_of(name) in CLOSE_ROLES
        )
        if labelled or (len(fields) > len(set(fields)) and any(row[1:]) and not _is_data(row)):
            owners = ["", *pd.Series(row[1:]).replace("", None).ffill().fillna("")]
            names, owners = _two_levels(["", *names[1:]], owners)
            names[0] = "" if _roles_among(names).intersection(TIME_ROLES) else "date"
            start = max(start, place + 1)
            break
    return _grid_sheet(grid, names, owners, start)


def _without_header(grid: Grid, row: list[str], start: int) -> Sheet:
    """Takes the usual order, as in MetaTrader's and Binance's files. The numbers must bear it out."""
    lead = next(place for place, cell in enumerate(row) if looks_like_time(cell))
    names = [*["symbol", ""][:lead], "date"]
    if len(row) > len(names) + 1 and re.fullmatch(r"\d\d?:\d\d(:\d\d)?", row[len(names)]):
        names.append("time")
    count = len(row) - len(names) - (not row[-1])
    if count in (2, 3):
        raise InputError(f"{grid.origin}: there is no header to say which column is the close; add one")
    if count == 1:
        names.append("close")
    else:
        names += _bar_names(grid.origin, grid.body(start, len(row)).head(20).iloc[:, len(names) :])
    names = (names + [""] * len(row))[: len(row)]
    stamps: Stamps | None = "start" if count > 1 and ("time" in names or len(row) == 12) else None
    return _grid_sheet(grid, names, [""] * len(names), start, stamps)


def _bar_names(origin: str, cells: pd.DataFrame) -> list[str]:
    """The names of the columns after the time. The first or the third starts an open, a high, a low and a close."""
    numbers = cells.apply(_rough_numbers).to_numpy(float)
    for first in range(0, min(numbers.shape[1] - 3, 3), 2):
        prices = numbers[:, first : first + 4]
        high, low = prices[:, 1], prices[:, 2]
        complete = ~np.isnan(prices).any(axis=1)
        fits = (high >= prices.max(axis=1)) & (low <= prices.min(axis=1)) & (high < 3 * abs(low) + 1)
        if complete.any() and fits[complete].mean() >= 0.8:
            break
    else:
        raise InputError(f"{origin}: there is no header, and the columns are not open, high, low, close; add one")
    if first:  # Taiwan's exchange gives the shares and the value traded first
        return ["volume", "", *PRICES]
    # Kraken gives the average price before the volume.
    is_price = numbers.shape[1] > 5 and ((numbers[:, 4] >= low) & (numbers[:, 4] <= high)).all()
    return [*PRICES, *[""] * int(is_price), "volume"]


def _rough_numbers(cells: pd.Series) -> pd.Series:
    """Good enough to compare, before the file's decimal mark is known."""
    decimal_commas = cells.str.contains(r",(?:\d\d?|\d{4,})$").any()
    plain = cells.str.replace(".", "").str.replace(",", ".") if decimal_commas else cells.str.replace(",", "")
    return pd.to_numeric(plain.str.lstrip("$€£¥"), errors="coerce")
