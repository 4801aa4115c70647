"""A column of dates or times, in any usual spelling, as seconds since 1970."""

import re
import zoneinfo
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, HOUR, MINUTE, DateOrder, Flags, Floats, Ints
from market_nlg.market.files.cells import Column, as_text, quoted
from market_nlg.market.files.dates import is_date, parse_dates

_TIME = (
    r"(?i)^(?P<date>.*?)"
    r"(?:(?:,?\s+(?:at\s+)?|[T_])(?P<clock>(?:[上下午][午前後]\s*)?\d{1,2}:\d\d(?::\d\d)?|\d{6}\b|\d{4}Z|\d{6}Z)"
    r"(?P<fraction>[.,]\d+)?\s*(?P<half>[ap]\.?m\b\.?)?\s*(?P<zone>.*))?$"
)
_ISO = r"^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?$"
_ISO_ZONE = r"(?:Z|[+-](?:0\d|1[0-4]):\d\d)"
_ZONED_ISO = rf"^\d{{4}}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d)?{_ISO_ZONE}$"
_CLOCK = re.compile(r"(\D*)(\d{1,2}):?(\d\d):?(\d\d)?Z?", re.IGNORECASE)
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([+-])(\d{1,2}):?(\d\d)?(?: \(.*\))?")
# Hours east of Greenwich. CST and IST are left out, because each names several zones.
_ZONES = {"Z": 0, "UTC": 0, "GMT": 0, "BST": 1, "CET": 1, "CEST": 2, "HKT": 8, "SGT": 8, "JST": 9, "KST": 9}
_ZONES |= {"EDT": -4, "EST": -5, "CDT": -5, "PDT": -7, "PST": -8}
_EXCEL_EPOCH = 25_569
_FIRST, _LAST = -270 * 365 * DAY, 230 * 365 * DAY


@dataclass(frozen=True)
class Times:
    wall: Floats
    """Seconds since 1970 on the clock as written, or NaN for a cell that is no time."""
    offset: Floats
    """Seconds that this clock is ahead of UTC, or NaN where the cell names no zone."""

    @property
    def zoned(self) -> Flags:
        return ~np.isnan(self.offset)

    @property
    def date_only(self) -> Flags:
        """A date alone, or midnight with no zone, which is how a spreadsheet saves one."""
        return ~self.zoned & (self.wall % DAY == 0)

    @property
    def seconds(self) -> Ints:
        """UTC where `zoned`, else as on the wall clock."""
        return (self.wall - np.nan_to_num(self.offset)).astype(np.int64)


def parse_times(column: Column | Sequence[str], origin: str, *, date_order: DateOrder | None = None) -> Times:
    """Reads a column in which every cell must be a date or a time. A Series is indexed by its row numbers."""
    cells = column if isinstance(column, pd.Series) else pd.Series(column, index=pd.RangeIndex(1, len(column) + 1))
    times = scan_times(cells, origin, date_order)
    for place in np.flatnonzero(np.isnan(times.wall))[:1]:
        raise InputError(f"{origin}: row {cells.index[place]}: {not_a_time(cells.iloc[place])}")
    return times


def not_a_time(cell: object) -> str:
    return f"{quoted(cell)} is not a date or time; write it as 2024-03-28 or 2024-03-28T16:00Z"


def scan_times(column: Column, origin: str, date_order: DateOrder | None) -> Times:
    """Reads the cells that are dates or times, and leaves NaN for the others."""
    if column.dtype.kind == "M":
        times = _from_datetimes(pd.DatetimeIndex(column))
    elif column.dtype.kind in "iuf":
        times = _from_numbers(column.to_numpy(np.float64, na_value=np.nan))
    else:
        times = _from_text(as_text(column), origin, date_order)
    return Times(np.where((times.wall > _FIRST) & (times.wall < _LAST), times.wall, np.nan), times.offset)


def looks_like_time(cell: str) -> bool:
    """Whether a cell is a time by its spelling alone. A spreadsheet's day number could as well be a price."""
    if re.fullmatch(r"[0-9]{9,19}(\.0+)?", cell):
        return True
    parts = re.match(_TIME, cell) if len(cell) < 80 else None
    return parts is not None and is_date(parts["date"])


def time_zone(name: str) -> zoneinfo.ZoneInfo:
    try:
        return zoneinfo.ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        raise InputError(f"{quoted(name)} is no time zone; use a name such as America/New_York or UTC") from error


def _from_datetimes(index: pd.DatetimeIndex) -> Times:
    def seconds(naive: pd.DatetimeIndex) -> Floats:
        return np.round((naive.to_numpy() - np.datetime64(0, "s")) / np.timedelta64(1, "s"))

    if index.tz is None:
        return Times(seconds(index), np.full(len(index), np.nan))
    wall = seconds(index.tz_localize(None))
    return Times(wall, wall - seconds(index.tz_convert(None)))


def _from_numbers(numbers: Floats) -> Times:
    """Each size of number has one meaning that gives a time in which markets traded."""
    wall, offset = np.full((2, len(numbers)), np.nan)
    numbers = np.where((numbers > 1.8e16) & (numbers < 2.1e16), np.round(numbers / 1e3), numbers)  # YYYYMMDDHHMMSSmmm
    excel = (numbers >= 10_000) & (numbers < 80_000)
    wall[excel] = np.round((numbers[excel] - _EXCEL_EPOCH) * DAY)
    for per_second in (1, 1e3, 1e6, 1e9):
        unix = (numbers >= 1e8 * per_second) & (numbers < 5e9 * per_second)
        wall[unix], offset[unix] = np.round(numbers[unix] / per_second), 0
    for digits, form in ((8, "%Y%m%d"), (12, "%Y%m%d%H%M"), (14, "%Y%m%d%H%M%S")):
        compact = (numbers >= 1800 * 10 ** (digits - 4)) & (numbers < 2100 * 10 ** (digits - 4))
        if compact.any():
            places, distinct = pd.factorize(numbers[compact].astype(np.int64))
            parsed = pd.to_datetime(distinct.astype(str), format=form, errors="coerce")
            wall[compact], offset[compact] = _from_datetimes(parsed).wall[places], np.nan
    return Times(wall, offset)


def _from_text(text: pa.Array, origin: str, date_order: DateOrder | None) -> Times:
    first = text[0].as_py() if len(text) else ""
    with suppress(pa.ArrowInvalid):  # Most files that start in ISO 8601 have nothing else.
        if re.match(_ISO, first):
            return Times(_iso_seconds(text), np.full(len(text), np.nan))
        if re.match(_ZONED_ISO, first):
            wall = _iso_seconds(pc.replace_substring_regex(text, f"{_ISO_ZONE}$", ""))
            return Times(wall, wall - _iso_seconds(text, "UTC"))
    # A long file repeats each time for every symbol, so only the distinct cells are parsed.
    encoded = pc.dictionary_encode(text)
    distinct, places = encoded.dictionary, encoded.indices.to_numpy()
    wall, offset = np.full((2, len(distinct)), np.nan)

    def matching(pattern: str) -> Flags:
        return pc.match_substring_regex(distinct, pattern).to_numpy(zero_copy_only=False)

    iso = matching(_ISO)
    try:
        wall[iso] = _iso_seconds(distinct.filter(iso))
    except pa.ArrowInvalid:  # an impossible date, which the slower way finds
        iso[:] = False
    if not iso.all():
        numeric = matching(r"^\d+(?:\.\d+)?$") & ~matching(r"^\d{6}$")
        times = _from_numbers(distinct.filter(numeric).cast(pa.float64()).to_numpy())
        wall[numeric], offset[numeric] = times.wall, times.offset
        if (spelled := ~iso & ~numeric).any():
            times = _from_spellings(distinct.filter(spelled), origin, date_order)
            wall[spelled], offset[spelled] = times.wall, times.offset
    return Times(wall[places], offset[places])


def _iso_seconds(text: pa.Array, zone: str | None = None) -> Floats:
    return text.cast(pa.timestamp("s", zone)).cast(pa.int64()).to_numpy().astype(np.float64)


def _from_spellings(text: pa.Array, origin: str, date_order: DateOrder | None) -> Times:
    parts = pc.extract_regex(
        pc.replace_substring_regex(text, r"[\s\p{Zs}]{2,}|[^\S ]|[\x{a0}\x{202f}\x{3000}]", " "), _TIME
    )

    def parsed(cells: pa.Array, parse: Callable[[list[str]], Floats | list[float]]) -> Floats:
        encoded = pc.dictionary_encode(cells)
        return np.asarray(parse(encoded.dictionary.to_pylist()), np.float64)[encoded.indices.to_numpy()]

    clocks = pc.binary_join_element_wise(parts.field("half"), parts.field("clock"), pa.scalar("", text.type))
    days = parsed(parts.field("date"), lambda texts: parse_dates(texts, origin, date_order))
    clock = parsed(clocks, lambda texts: [_clock_seconds(text) for text in texts])
    # A bar that is stamped 09:59:59.999 ends at ten.
    carry = pc.match_substring_regex(parts.field("fraction"), "^.[5-9]").to_numpy(zero_copy_only=False)
    offset = parsed(parts.field("zone"), lambda texts: [_zone_seconds(text) for text in texts])
    offset = np.where(pc.ends_with(clocks, "Z").to_numpy(zero_copy_only=False), 0, offset)
    return Times(np.where(np.isinf(offset), np.nan, days * DAY + clock + carry), offset)


def _clock_seconds(text: str) -> float:
    if not text:
        return 0
    if not (match := _CLOCK.fullmatch(text)):
        return np.nan
    half, hour, minute, second = match[1].strip().lower(), int(match[2]), int(match[3]), int(match[4] or 0)
    if half and hour <= 12:
        hour = hour % 12 + (12 if half.startswith(("p", "下午", "午後")) else 0)
    seconds = hour * HOUR + minute * MINUTE + second
    return seconds if seconds <= DAY and minute < 60 and second < 60 else np.nan


def _zone_seconds(text: str) -> float:
    """NaN for no zone, and infinity for one that is not understood."""
    if match := _OFFSET.fullmatch(text):
        seconds = int(match[2]) * HOUR + int(match[3] or 0) * MINUTE
        return np.inf if seconds > 14 * HOUR else seconds if match[1] == "+" else -seconds
    return _ZONES.get(text.upper(), np.inf) * HOUR if text else np.nan
