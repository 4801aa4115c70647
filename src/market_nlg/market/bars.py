"""Rows of prices as a file states them, before any calendar is applied."""

from dataclasses import dataclass
from typing import Literal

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


@dataclass(frozen=True)
class Bars:
    """One symbol's rows from one file, oldest first, with no time repeated. Every row has a positive close.

    The other columns are NaN where the file has no value.
    """

    origin: str
    """The file's name, for messages."""
    time: Ints
    """Seconds since 1970: UTC if `zoned`, else as on the wall clock, where a date alone is midnight."""
    zoned: bool
    stamps: Stamps | None
    """Which end of a bar `time` is, where the options or the file's own form say so."""
    open: Floats
    high: Floats
    low: Floats
    close: Floats
    volume: Floats
    turnover: Floats
    """The share of the stock that changed hands, in percent."""
    previous_close: Floats
    """The previous row's close on this row's basis, from an adjusted, previous-close or change column.

    It equals the previous row's close exactly unless the file shows a split or a dividend between the two.
    """
    adjusted: bool = False
    """Whether `previous_close` comes from an adjusted series, and so holds across rows that the file lacks."""
    saved: int | None = None
    """When the file was written or the frame was read, in UTC seconds. No row can have been captured later."""
