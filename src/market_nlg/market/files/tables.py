"""Tables and lists of text: comments, news, symbols and questions."""

import json
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.files import limits
from market_nlg.market.files.grid import HEAD_ROWS, Grid, file_kind, read_grid
from market_nlg.market.files.records import RECORD_KINDS, read_records
from market_nlg.market.files.text import FilePath, read_text


def read_table(path: FilePath) -> pd.DataFrame:
    """A table as stripped text, indexed by the file's row numbers, without its title and blank rows.

    Column names are lower-case. An empty cell is "", and a list or an object is its JSON.
    """
    path = Path(path)
    if file_kind(path) in RECORD_KINDS:
        table = read_records(path).astype(object).map(_as_text).astype("str")
        table.index = pd.RangeIndex(1, len(table) + 1)
    else:
        table = _under_header(read_grid(path, ",;\t|"))
    table.columns = [str(name).strip().lower() for name in table.columns]
    table = table.loc[:, table.columns != ""]
    if table.columns.has_duplicates:
        name = table.columns[table.columns.duplicated()][0]
        raise InputError(f"{path.name}: two columns are named {name!r}; remove one")
    table = table.apply(lambda cells: cells.str.normalize("NFC").str.replace("\xa0", " ")) if len(table) else table
    for name, cells in table.items():
        if (long := cells.str.len() > limits.MAX_TEXT_LENGTH).any():
            raise _too_long(f"{path.name}: row {long.idxmax()}, column {name!r}")
    return table[(table != "").any(axis=1)]


def read_lines(path: FilePath) -> list[str]:
    """The stripped lines of a text file, without the blank ones."""
    path = Path(path)
    lines = [line.strip() for line in unicodedata.normalize("NFC", read_text(path)).replace("\xa0", " ").splitlines()]
    for number, line in enumerate(lines, start=1):
        if len(line) > limits.MAX_TEXT_LENGTH:
            raise _too_long(f"{path.name}: line {number}")
    return [line for line in lines if line]


def _under_header(grid: Grid) -> pd.DataFrame:
    """The header is the first row that fills as many cells as a typical row does. A title fills fewer."""
    head = grid.rows(0, HEAD_ROWS)
    filled = [sum(map(bool, row)) for row in head]
    counts = sorted(count for count in filled if count)
    if not counts:
        raise InputError(f"{grid.origin}: no header row was found")
    # One fewer will do, since pandas leaves the cell above its index empty.
    least = max(counts[len(counts) // 2] - 1, min(2, counts[len(counts) // 2]))
    header = next(
        place for place, row in enumerate(head) if filled[place] >= least and not _is_note(row, head[place + 1 :])
    )
    for place, fault in grid.overfull(header + 1, len(head[header])).items():
        raise InputError(f"{grid.origin}: row {header + place + 2}: {fault}")
    return grid.body(header + 1, len(head[header])).set_axis(head[header], axis=1)


def _is_note(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row such as `Exported,2024-05-01` stands above a row that looks more like a header."""

    def has_number(cells: list[str]) -> bool:
        return any(cell[:1].isdigit() or cell.startswith("#") or cell.endswith(":") for cell in cells)

    return has_number(row) and any(sum(map(bool, other)) > 1 and not has_number(other) for other in below[:10])


def _as_text(value: object) -> str:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if pd.isna(value) else str(value).strip()


def _too_long(place: str) -> InputError:
    return InputError(f"{place} is over the limit of {limits.MAX_TEXT_LENGTH:,} characters; shorten it")
