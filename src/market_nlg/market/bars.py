"""Rows of prices as a file states them, before any calendar is applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

Stamps = Literal["start", "end"]
DateOrder = Literal["day-first", "month-first"]
DecimalMark = Literal[".", ","]

MINUTE, HOUR, DAY = 60, 3_600, 86_400


@dataclass(frozen=True)
class ReadOptions:
    """What a file may leave unsaid."""

    date_order: DateOrder | None = None
    timezone: str | None = None
    """The zone of times that carry none, where it is not the exchange's."""
    stamps: Stamps | None = None
    """Whether an intraday bar's time is its start or its end."""
    captured: str | None = None
    """When the last row was captured, if its session was still running."""
    decimal: DecimalMark | None = None
    """The decimal mark, for a file whose numbers all look like 1,234."""
    splits: tuple[str, ...] = ()
    """The subject's splits that its prices do not show, such as `2020-08-31=4:1`. `1:1` says that a move was real."""


PRICES = ("open", "high", "low", "close")


@dataclass(frozen=True)
class Bars:
    """One symbol's rows from one file, oldest first, with no time repeated. A column is NaN where it has no value."""

    origin: str
    """The file's name and, if it names one, the symbol, for messages."""
    number: Ints
    """Each row's number in the file."""
    time: Ints
    """Seconds since 1970: UTC if `zoned`, else as on the wall clock, where a date alone is midnight."""
    zoned: bool
    stamps: Stamps | None
    """Which end of a bar `time` is, where the options or the file's own form say so."""
    open: Floats
    high: Floats
    low: Floats
    close: Floats
    """NaN in a row that is set aside."""
    volume: Floats
    turnover: Floats
    """The share of the stock that changed hands, in percent."""
    adjustments: Mapping[str, Floats]
    """The file's columns that may show splits and dividends, by role."""
    faults: Mapping[int, str]
    """Why each row that is set aside could not be used, by its number. A row whose time is unknown is here only."""
    ignored: Mapping[int, str]
    """Why some cells of a row that is still used were not."""
    saved: int | None = None
    """When the file was written or the frame was read, in UTC seconds. No row can have been captured later."""
    kind: str | None = None
    """What the series is, where its header says."""

    def take(self, rows: Ints) -> "Bars":
        columns = {name: getattr(self, name)[rows] for name in ("number", "time", *PRICES, "volume", "turnover")}
        return replace(self, **columns, adjustments={role: values[rows] for role, values in self.adjustments.items()})

    def set_aside(self, rows: Flags, cause: str) -> "Bars":
        """These bars with some rows marked as unusable. A row keeps the first cause that it is given."""
        if not rows.any():
            return self
        faults = dict.fromkeys(self.number[rows].tolist(), cause) | dict(self.faults)
        return replace(self, close=np.where(rows, np.nan, self.close), faults=faults)

    def ignore(self, rows: Flags, columns: Sequence[str], cause: str, noted: Flags | bool = True) -> "Bars":
        """These bars with some cells emptied."""
        if not rows.any():
            return self
        emptied: dict[str, Any] = {name: np.where(rows, np.nan, getattr(self, name)) for name in columns}
        ignored = dict.fromkeys(self.number[rows & noted].tolist(), cause) | dict(self.ignored)
        return replace(self, **emptied, ignored=ignored)

    def fault(self, number: int) -> str:
        return f"{self.origin}: row {number}: {self.faults[number]}"

    def notes(self) -> list[str]:
        """A line about the rows that were set aside, and one about the cells."""
        ignored = {number: cause for number, cause in self.ignored.items() if number not in self.faults}
        notes = []
        for what, causes in (("set aside", self.faults), ("ignored cells in", ignored)):
            if causes:
                first, others = min(causes), len(causes) - 1
                more = f" and {others:,} more" if others else ""
                notes.append(f"{self.origin}: {what} row {first}{more}: {causes[first]}")
        return notes
