"""A delimited file or a spreadsheet as a grid of text, before anything is known about its header."""

import csv
import datetime
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from market_nlg.errors import InputError
from market_nlg.market.files import limits
from market_nlg.market.files.text import check_size, read_bytes, read_text

HEAD_ROWS = 100
"""A header is looked for in this many rows."""
_TEXT = pd.StringDtype("pyarrow", np.nan)


@dataclass(frozen=True)
class Grid:
    origin: str
    cells: pa.Table
    """Stripped text, with a row for each of the file's. A cell past the end of a short row is null."""
    separator: str = ""

    def rows(self, start: int, count: int) -> list[list[str]]:
        columns = [column.to_pylist() for column in self.cells.slice(start, count).columns]
        return [[cell for cell in row if cell is not None] for row in zip(*columns, strict=True)]

    def overfull(self, start: int, width: int, is_data: Callable[[list[str]], bool] = any) -> dict[int, str]:
        """The rows of data that were split in the wrong places, by their place after `start`, each with its fault."""
        rows, wide = self.cells.slice(start), np.zeros(max(len(self.cells) - start, 0), bool)
        for surplus in rows.columns[width:]:
            wide |= pc.fill_null(pc.not_equal(surplus, ""), False).to_numpy()
        fault = f"it has more cells than the header's {width}; put quotes around values that contain the separator"
        if np.count_nonzero(wide) > HEAD_ROWS:
            raise InputError(f"{self.origin}: row {start + wide.argmax() + 1}: {fault}")
        places = np.flatnonzero(wide).tolist()
        return {place: fault for place in places if is_data([cells[place].as_py() or "" for cells in rows.columns])}

    def columns(self, start: int, width: int) -> list[pd.arrays.ArrowStringArray]:
        """The first `width` columns from row `start` on. A frame of them takes a quarter of a small file's time."""
        rows = self.cells.slice(start)
        present = [pc.fill_null(cells, "") for cells in rows.columns[:width]]
        absent = [pa.repeat("", len(rows)) for _ in range(width - len(present))]
        return [_TEXT.__from_arrow__(cells) for cells in present + absent]

    def body(self, start: int, width: int) -> pd.DataFrame:
        """The same columns, indexed by the file's row numbers."""
        index = pd.RangeIndex(start + 1, max(start, len(self.cells)) + 1)
        return pd.DataFrame(dict(enumerate(self.columns(start, width))), index=index, copy=False)


def file_kind(path: Path) -> str:
    """The extension under any compression: `csv` for `a.csv.gz`."""
    return Path(path.name.lower().removesuffix(".gz").removesuffix(".zip")).suffix.removeprefix(".")


def read_grid(path: Path, separators: str) -> Grid:
    kind = file_kind(path)
    if kind in ("xls", "ods", "numbers"):
        raise InputError(f"{path.name}: .{kind} files are not read; save it as .xlsx or .csv")
    return _read_sheet(path) if kind in ("xlsx", "xlsm") else _read_delimited(path, separators)


def grid_of_rows(origin: str, rows: Sequence[Sequence[object]]) -> Grid:
    return Grid(origin, _stripped(_from_rows([_cell_text(cell) for cell in row] for row in rows)), ",")


def check_shape(origin: str, rows: int, columns: int) -> None:
    if columns > limits.MAX_COLUMNS:
        raise InputError(f"{origin}: over the limit of {limits.MAX_COLUMNS:,} columns; use a row for each price")
    if rows > limits.MAX_ROWS:
        raise InputError(f"{origin}: over the limit of {limits.MAX_ROWS:,} rows; split the file")
    if rows * columns > limits.MAX_CELLS:
        raise InputError(f"{origin}: over the limit of {limits.MAX_CELLS:,} cells; split the file")


def _read_delimited(path: Path, separators: str) -> Grid:
    text = read_text(path)
    if not text or text.isspace():
        raise InputError(f"{path.name}: the file is empty")
    if "\0" in text:
        raise InputError(f"{path.name}: holds NUL bytes, so it is damaged or not text; export it again as CSV")
    lines = list(itertools.islice(io.StringIO(text[:100_000], newline=None), HEAD_ROWS))
    separator = _separator("".join(lines[:40])[:10_000], separators)
    widths = [len(row) for row in csv.reader(lines, delimiter=separator) if row] or [1]
    width = max(widths, key=lambda width: (widths.count(width), width))
    # Counting is slow, and a short text cannot have too many rows.
    may_be_too_long = len(text) > limits.MAX_ROWS or len(text) * width > limits.MAX_CELLS
    check_shape(path.name, max(_count(text, "\n"), _count(text, "\r")) if may_be_too_long else 0, width)

    odd_quotes, content = _count(text, '"') % 2, text.encode()
    del text  # at the size limit, each copy is a gigabyte
    table = _split_rows(path.name, content, separator, width)
    if odd_quotes and any("\n" in (cells[-1].as_py() or "").strip() for cells in table.columns):
        raise InputError(f"{path.name}: row {len(table)} opens a quote that is never closed; close or remove it")
    return Grid(path.name, _stripped(table), separator)


def _count(text: str, mark: str) -> int:
    """Looking for a mark is many times faster than counting it."""
    return text.count(mark) if mark in text else 0


def _separator(sample: str, separators: str) -> str:
    """Detecting one takes as long as all else in reading a small file, so plain CSV is known at sight."""
    header, *rows = sample.splitlines()
    has_csv_header = "," in header and not re.search(r"[\d;|\t]", header)
    is_even = all(row.count(",") == header.count(",") for row in rows[:-1])  # The sample may end in mid-row.
    if (has_csv_header and is_even) or set(sample) & set(separators) <= {","}:
        return ","

    from clevercsv import Detector

    dialect = Detector().detect(sample, delimiters=list(separators))
    return (dialect and dialect.delimiter) or ","


def _split_rows(origin: str, content: bytes, separator: str, width: int) -> pa.Table:
    """Arrow is fast but wants rows of one width. It hands over the others: titles, footers and rows cut short."""
    from pyarrow import csv as arrow_csv

    ragged: dict[int, str] = {}
    cells = 0

    def set_aside(row: arrow_csv.InvalidRow) -> str:
        nonlocal cells
        ragged[row.number - 1], cells = row.text, cells + max(row.actual_columns, width, 5)
        return "skip" if cells <= limits.MAX_RAGGED_CELLS else "error"

    names = [str(place) for place in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.py_buffer(content),
            arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=limits.MAX_LINE_BYTES),
            arrow_csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, ignore_empty_lines=False, invalid_row_handler=set_aside
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string()), check_utf8=False),
        )
        rows = [next(csv.reader([text], delimiter=separator)) for text in ragged.values()]
    except (pa.ArrowInvalid, csv.Error) as error:
        if cells > limits.MAX_RAGGED_CELLS:
            raise InputError(f"{origin}: too many rows have other than {width} cells; give all rows as many") from None
        raise InputError(
            f"{origin}: a row is over the limit of {limits.MAX_LINE_BYTES:,} bytes, or a quote is never closed"
        ) from error
    if not rows:
        return table
    check_shape(origin, len(table) + len(rows), max(map(len, rows)))
    regular = np.delete(np.arange(len(table) + len(rows)), list(ragged))
    table = pa.concat_tables([table, _from_rows(rows)], promote_options="default")
    return table.take(np.argsort(np.concatenate([regular, list(ragged)]), kind="stable"))


def _read_sheet(path: Path) -> Grid:
    """The first sheet that is a table, which passes over a cover note."""
    from openpyxl import load_workbook

    content = io.BytesIO(read_bytes(path))
    rows: list[list[str]] = []
    try:
        check_size(path.name, sum(member.file_size for member in zipfile.ZipFile(content).infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            for sheet in load_workbook(content, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # programs other than Excel state them wrongly
                found, width = [], 0
                for row in itertools.islice(sheet.iter_rows(values_only=True), limits.MAX_SHEET_ROWS):
                    found.append([_cell_text(cell) for cell in row])
                    check_shape(path.name, len(found), width := max(width, len(row)))
                rows = max(rows, [row + [""] * (width - len(row)) for row in found], key=len)
                if width > 1 and len(found) > 10:
                    break
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise
        raise InputError(f"{path.name}: not a readable xlsx workbook; save it again, or as .csv") from error
    if not any(rows):
        raise InputError(f"{path.name}: the workbook is empty")
    return Grid(path.name, _stripped(_from_rows(rows)))


def _cell_text(cell: object) -> str:
    if isinstance(cell, datetime.datetime):
        return cell.isoformat().removesuffix("T00:00:00")
    return "" if cell is None else str(cell)


def _from_rows(rows: Iterable[Sequence[str]]) -> pa.Table:
    columns = itertools.zip_longest(*rows)
    return pa.table({str(place): pa.array(cells, pa.large_string()) for place, cells in enumerate(columns)})


def _stripped(table: pa.Table) -> pa.Table:
    return pa.table([pc.utf8_trim_whitespace(cells) for cells in table.columns], names=table.column_names)
