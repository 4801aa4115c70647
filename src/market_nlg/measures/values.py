"""What a measure comes to: a value, or the reason why the prices cannot give one."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

ValueUnit = Literal["price", "points", "pct", "bp", "shares", "money", "ratio", "count", "index"]
"""`points` is a difference of prices, `pct` is 1.5 for 1.5%, and `index` is a reading with no unit, such as RSI."""
IN_PRICES = ("price", "points")
"""The units that a split changes as it does a price."""

Cause = Literal[
    "no_series",  # The prices hold no such symbol.
    "stale",  # The series has no price in the session that was asked about.
    "before_data",  # The window starts before the first row.
    "future",  # The window has not begun.
    "no_session",  # The market was shut.
    "gap",  # A session that is needed is missing.
    "break",  # The window holds a move that may be a split or a faulty row.
    "no_column",  # The file lacks a column, such as the volume.
    "too_few",  # There are too few sessions for this metric.
    "undefined",  # The metric has no value here, as a percentage of a negative yield has none.
]


class Value(NamedTuple):
    number: float
    unit: ValueUnit
    first_day: date
    """The window's first session."""
    last_day: date
    day: date | None = None
    """The date of a high, a low or a crossing; or that of the close from which a change runs."""
    complete: bool = True
    """False where sessions are missing that could have changed the number."""


@dataclass(frozen=True)
class Unknown:
    cause: Cause
    reason: str
    day: date | None = None
    """The date that the reason names."""


class NotKnown(Exception):
    """Ends the work on a measure. `evaluate` returns its `Unknown`."""

    def __init__(self, cause: Cause, reason: str, day: date | None = None) -> None:
        self.unknown = Unknown(cause, reason, day)
