"""A series' daily bars on one basis, as they were known at a time."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints
from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import date_of, day_number
from market_nlg.measures.values import NotKnown

_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Chart:
    """A row for each session that has a close. What the file lacks is NaN.

    Prices and volumes are on the first row's basis, so no later split changes a row. Nor may any array that is derived
    from them look ahead, since one chart serves every close of its history.
    """

    date: Ints
    open: Floats
    high: Floats
    low: Floats
    close: Floats
    previous_close: Floats
    """What a day's change runs from: the close before or, on an ex-dividend day, any price that the exchange set."""
    volume: Floats
    turnover: Floats
    basis: Floats
    """What a price as traded on each row's day was multiplied by."""
    follows_gap: Flags
    """Rows whose change is not one day's, because sessions are missing or because trading was halted."""
    follows_halt: Flags
    follows_break: Flags
    """Rows that cannot be compared with the one before, because of a move that may be a split or a fault."""
    first_weekday: int = 0
    """The day on which the exchange's week begins, where Monday is 0."""
    _derived: dict[Any, Any] = field(default_factory=dict)

    def day(self, row: int) -> datetime.date:
        return date_of(self.date.item(row))

    def row_up_to(self, day: datetime.date) -> int:
        """The last row on or before a day, or -1."""
        return int(self.date.searchsorted(day_number(day), "right")) - 1

    def part(self, start: int, end: int) -> "Chart":
        columns = {field.name: getattr(self, field.name) for field in fields(self)}
        rows: dict[str, Any] = {
            name: column[start:end] for name, column in columns.items() if isinstance(column, np.ndarray)
        }
        return Chart(**rows, first_weekday=self.first_weekday)

    def derive(self, function: Callable[..., _T], *parameters: Any) -> _T:
        """`function(chart, *parameters)`, which is computed once."""
        key = (function, parameters)
        if key not in self._derived:
            self._derived[key] = function(self, *parameters)
        return self._derived[key]

    @cached_property
    def break_rows(self) -> list[int]:
        return self.follows_break.nonzero()[0].tolist()

    @cached_property
    def follows_missing(self) -> Flags:
        """Rows that come after sessions which may have had prices."""
        return self.follows_gap & ~self.follows_halt

    @cached_property
    def gap_rows(self) -> list[int]:
        return self.follows_missing.nonzero()[0].tolist()

    @cached_property
    def peak(self) -> Floats:
        """Each row's highest known price: its high, or its close where there is none."""
        return np.fmax(self.high, self.close)

    @cached_property
    def trough(self) -> Floats:
        return np.fmin(self.low, self.close)


def chart_at(history: PriceHistory, tick: int, *, dividends: bool = False) -> tuple[Chart, int]:
    """The chart, and the row of a tick in it. A session that is still running is a last row, closed at its price."""
    basis = history.dividend_basis if dividends else history.basis
    if basis is None:
        raise NotKnown("no_column", f"the prices of {history.instrument.symbol} do not show its dividends")
    row = history.ticks.row.item(tick)
    if not history.ticks.is_close.item(tick):
        kept_tick, chart = history.derived.get(("running chart", dividends), (None, None))
        if kept_tick != tick:
            chart = _chart(history, basis, running_tick=tick)
            history.derived["running chart", dividends] = tick, chart
        return chart, len(chart.date) - 1
    if ("chart", dividends) not in history.derived:
        history.derived["chart", dividends] = _chart(history, basis)
    chart = history.derived["chart", dividends]
    return chart, row if len(chart.date) == len(basis) else int(chart.date.searchsorted(history.date.item(row)))


def _chart(history: PriceHistory, basis: Floats, running_tick: int | None = None) -> Chart:
    days = history.days
    close = days.close * basis
    columns: dict[str, Any] = {
        "date": history.date,
        "open": days.open * basis,
        "high": days.high * basis,
        "low": days.low * basis,
        "close": close,
        "previous_close": (days.previous_close * basis if basis is history.basis else np.append(np.nan, close[:-1])),
        "volume": days.volume / history.basis,
        "turnover": days.turnover,
        "basis": basis,
        "follows_gap": history.follows_gap,
        "follows_halt": history.follows_halt,
        "follows_break": history.suspected_split,
    }
    if running_tick is not None:
        columns = _cut_at(columns, history, running_tick)
    unclosed = np.isnan(columns["close"])
    if unclosed.any():  # a session whose bars stop early is as good as missing
        columns["follows_gap"] = columns["follows_gap"] | np.append(False, unclosed[:-1])
        breaks_so_far = columns["follows_break"].cumsum()[~unclosed]
        columns = {name: column[~unclosed] for name, column in columns.items()}
        columns["follows_break"] = np.diff(breaks_so_far, prepend=0) > 0
    return Chart(**columns, first_weekday=history.first_weekday)


def _cut_at(columns: dict[str, Any], history: PriceHistory, tick: int) -> dict[str, Any]:
    """The rows up to a tick's, which holds only what was known by then."""
    ticks = history.ticks
    row = ticks.row.item(tick)
    so_far, basis = slice(ticks.row.searchsorted(row), tick + 1), columns["basis"][row]
    known = {
        "high": ticks.high[so_far].max() * basis,
        "low": ticks.low[so_far].min() * basis,
        "close": ticks.price[tick] * basis,
        "volume": np.nan,
        "turnover": np.nan,
        "follows_break": history.split_in_doubt[tick],
    }
    return {name: np.append(column[:row], known.get(name, column[row])) for name, column in columns.items()}
