"""Reads prices from a file or a frame."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol, TypeAlias, runtime_checkable

import numpy as np
import pandas as pd
import pyarrow as pa

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, PRICES, Bars, DateOrder, DecimalMark, Flags, Floats, Ints, ReadOptions, Stamps
from market_nlg.market.files import limits
from market_nlg.market.files.adjustments import previous_closes
from market_nlg.market.files.cells import Column, as_text, one_line
from market_nlg.market.files.layout import find_layout
from market_nlg.market.files.numbers import find_decimal_mark
from market_nlg.market.files.rows import to_bars
from market_nlg.market.files.series import ParsedColumns
from market_nlg.market.files.sheets import Sheet, file_sheet, frame_sheet
from market_nlg.market.files.text import FilePath
from market_nlg.market.files.times import Times, scan_times, time_zone
from market_nlg.market.notes import log_notes


@runtime_checkable
class ArrowTable(Protocol):
    """A table of pyarrow, polars, DuckDB or any other library that has the Arrow stream interface."""

    def __arrow_c_stream__(self, requested_schema: object = None) -> object: ...


PriceSource: TypeAlias = FilePath | pd.DataFrame | pd.Series | ArrowTable
OnError = Callable[[str, InputError], None]

_DEFAULTS = ReadOptions()


def read_bars(
    source: PriceSource, options: ReadOptions = _DEFAULTS, *, on_error: OnError | None = None
) -> dict[str, Bars]:
    """Each symbol's bars, under "" where the source names no symbol.

    A fault in one named symbol's rows goes to `on_error`, if that is given, and the symbol is left out.
    """
    if options.stamps not in (None, "start", "end"):
        raise InputError(f"{options.stamps!r} is no end of a bar; use start or end")
    if options.timezone:
        time_zone(options.timezone)
    sheet = _sheet(source)
    layout = find_layout(sheet)
    _check_count(sheet, len(layout.series))
    times = scan_times(layout.time, sheet.origin, options.date_order)
    if layout.in_utc:
        times = Times(times.wall, np.nan_to_num(times.offset))
    numeric = [sheet.columns[place] for roles in layout.series.values() for place in roles.values()]
    decimal = options.decimal or find_decimal_mark(numeric[:200], sheet.origin, sheet.separator)
    filled = ~_notes(layout.time, times)
    saved = int(Path(source).stat().st_mtime if isinstance(source, str | os.PathLike) else time.time())

    found, seen = {}, False
    for owner, roles in layout.series.items():
        columns = ParsedColumns(sheet, roles, layout.time, times, decimal)
        for symbol, places in _symbols(sheet, layout.symbol, owner, filled & columns.filled):
            seen = True
            try:
                rows = columns.rows(symbol, places)
                found[symbol] = to_bars(rows, options.stamps or layout.stamps, options.timezone, saved, layout.kind)
            except InputError as error:
                if on_error is None or not symbol:
                    raise
                on_error(symbol, error)
    if not seen:
        raise InputError(f"{sheet.origin}: no row has both a date and a price")
    return found


def read_prices(
    source: PriceSource,
    *,
    date_order: DateOrder | None = None,
    timezone: str | None = None,
    stamps: Stamps | None = None,
    decimal: DecimalMark | None = None,
) -> pd.DataFrame:
    """Prices as the source states them, unadjusted and oldest first: time, open, high, low, close and volume.

    `symbol`, `turnover`, `previous_close`, `adjusted_close`, `dividend` and `split` are added where the source shows
    them, and `stamps` where it is known whether an intraday time is a bar's start or its end. Times that have a zone
    are given in UTC. A row that cannot be read is left out, and logged.
    """
    series = read_bars(source, ReadOptions(date_order, timezone, stamps, decimal=decimal))
    log_notes([note for bars in series.values() for note in bars.notes()])
    return to_frame(series)


def _sheet(source: PriceSource) -> Sheet:
    if isinstance(source, pd.DataFrame | pd.Series):
        return frame_sheet(source, type(source).__name__)
    if isinstance(source, str | os.PathLike):
        return file_sheet(Path(source))
    if isinstance(source, ArrowTable):
        try:
            return frame_sheet(pa.table(source).to_pandas(date_as_object=False), type(source).__name__)
        except pa.ArrowException as error:
            raise InputError(f"{type(source).__name__}: not a table with a date and a close") from error
    raise InputError(f"prices must be a path, or a pandas, polars or Arrow table, not {type(source).__name__}")


def _notes(column: Column, times: Times) -> Flags:
    """Rows that are no part of the data: those with words where the time should be, such as a footer or a total."""
    notes = np.isnan(times.wall)
    if notes.any():
        cells = pd.Series(as_text(column.take(np.flatnonzero(notes))), dtype="str")
        # A mistyped time starts with a digit or a month. A missing one matters only among the prices.
        mistyped = cells.str.match(r"\W?\d[\d./-]{3}|\d+\W+\w+\.?\W+\d|\w{3,9}\.? \d\d?,? \d+$").to_numpy()
        timed = np.flatnonzero(~notes)
        among = np.flatnonzero(notes) < timed[-1] if len(timed) else False
        notes[notes] = ~(mistyped | (among & (cells == "").to_numpy()))
    return notes


def _symbols(sheet: Sheet, column: Column | None, owner: str, wanted: Flags) -> Iterator[tuple[str, Ints]]:
    """Each symbol with the places of its rows."""
    places = np.flatnonzero(wanted)
    if column is None or owner:
        if len(places) or owner:
            yield one_line(owner), places
        return
    cell_codes, distinct = (column if wanted.all() else column.take(places)).factorize(use_na_sentinel=False)
    encoded = as_text(distinct).dictionary_encode()  # Cells that differ only in their spaces are one symbol.
    symbols, codes = encoded.dictionary, encoded.indices.to_numpy()[cell_codes]
    _check_count(sheet, len(symbols))
    groups = np.split(places[np.argsort(codes, kind="stable")], np.cumsum(np.bincount(codes))[:-1])
    for symbol, group in zip(symbols.to_pylist(), groups, strict=False):
        if symbol.lower() in ("total", "totals", "sum", "合计", "合計") and group.tolist() == [places[-1]]:
            continue
        if not symbol and len(symbols) > 1:
            raise InputError(f"{sheet.origin}: row {group[0] + sheet.first_row} has no symbol; fill it in")
        yield one_line(symbol.removeprefix("'")), group


def _check_count(sheet: Sheet, count: int) -> None:
    if count > limits.MAX_SERIES:
        raise InputError(f"{sheet.origin}: over the limit of {limits.MAX_SERIES:,} symbols; split the file")


def to_frame(series: dict[str, Bars]) -> pd.DataFrame:
    every = [bars.take(np.flatnonzero(~np.isnan(bars.close))) for bars in series.values()]
    zoned = any(bars.zoned for bars in every)
    if zoned and any((bars.time % DAY).any() for bars in every if not bars.zoned):
        raise InputError(f"{every[0].origin}: some symbols' times have a zone and others have none; read them apart")
    index = pd.DatetimeIndex(np.concatenate([bars.time for bars in every]).astype("datetime64[s]"))
    frame = pd.DataFrame({"time": index.tz_localize("UTC") if zoned else index})
    columns = [_stated_columns(bars) for bars in every]
    for name in columns[0]:
        values = np.concatenate([each[name] for each in columns])
        if name in (*PRICES, "volume") or not np.isnan(values).all():
            frame[name] = values
    if any(series):
        frame["symbol"] = pd.Index(list(series)).repeat([len(bars.time) for bars in every])
    if every[0].stamps and (zoned or not index.is_normalized):
        frame["stamps"] = every[0].stamps
    return frame


def _stated_columns(bars: Bars) -> dict[str, Floats]:
    nothing = np.full(len(bars.time), np.nan)
    return {
        **{name: getattr(bars, name) for name in (*PRICES, "volume", "turnover")},
        "previous_close": previous_closes({"close": bars.close, **bars.adjustments}),
        **{role: bars.adjustments.get(role, nothing) for role in ("adjusted_close", "dividend", "split")},
    }
