"""A series' daily bars on one basis, as they were known at a time."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from math import isnan, nan
from typing import Any, TypeVar

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints
from market_nlg.market.derived import keep_last
from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import date_of, day_number
from market_nlg.measures.facts import Facts
from market_nlg.measures.values import NotKnown

_T = TypeVar("_T")
_PRICES = ("open", "high", "low", "close", "previous_close")


@dataclass(eq=False)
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
    change: Floats
    """The change from `previous_close`, as a fraction. NaN where that is not one day's move."""
    volume: Floats
    turnover: Floats
    basis: Floats
    """What a price as traded on each row's day was multiplied by."""
    follows_gap: Flags
    """Rows whose change is not one day's, because sessions are missing or because trading was halted."""
    follows_missing: Flags
    """Those of them that come after sessions which may have had prices."""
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
    def gap_rows(self) -> list[int]:
        return self.follows_missing.nonzero()[0].tolist()

    @cached_property
    def peak(self) -> Floats:
        """Each row's highest known price: its high, or its close where there is none."""
        return np.fmax(self.high, self.close)

    @cached_property
    def trough(self) -> Floats:
        return np.fmin(self.low, self.close)


class _RunningChart(Chart):
    """The first rows of another chart, and one more for a session that has not closed.

    There is one for each intraday price, and most are asked for few columns. So each is copied when first read.
    """

    def __init__(self, facts: Facts, basis: Floats, closed: Chart, count: int) -> None:
        self._closed, self._count, self._last_row = closed, count, _running_row(facts, basis, closed, count)
        self.first_weekday, self._derived = closed.first_weekday, {}

    def __getattr__(self, name: str) -> Any:
        if name not in Chart.__annotations__:
            raise AttributeError(name)
        closed, count, last = getattr(self._closed, name), self._count, self._last_row[name]
        if count < len(closed) and closed.item(count) == last:  # The session's close did not change it.
            column = closed[: count + 1]
        else:
            column = np.concatenate((closed[:count], [last]))
        setattr(self, name, column)
        return column


def fractions(close: Floats, base: Floats, unknown: Flags) -> Floats:
    """Each change from a base, or NaN. Dividing by the base's size keeps the sign right for a rate below zero."""
    size = abs(base)
    size[unknown | (base == 0)] = nan
    return (close - base) / size


def chart_at(facts: Facts, *, dividends: bool = False) -> tuple[Chart, int]:
    """The chart as it was known at a price, and that price's row. A running session is a last row, closed at it."""
    history = facts.history
    basis = history.dividend_basis if dividends else history.basis
    if basis is None:
        raise NotKnown("no_column", f"the prices of {history.instrument.symbol} do not show its dividends")
    chart = history.derived.get(("chart", dividends))
    if chart is None:
        chart = history.derived["chart", dividends] = _closed_chart(history, basis)
    row = facts.row if len(chart.date) == len(basis) else int(chart.date.searchsorted(history.date.item(facts.row)))
    if facts.closed:
        return chart, row
    running = partial(_RunningChart, facts, basis, chart, row)
    return keep_last(history.derived, ("running chart", dividends), (facts.tick, facts.price), running), row


def _closed_chart(history: PriceHistory, basis: Floats) -> Chart:
    days, gaps, breaks = history.days, history.follows_gap, history.suspected_split
    columns: dict[str, Any] = {name: getattr(days, name) for name in (*_PRICES, "volume", "turnover")}
    if np.count_nonzero(basis != 1):  # Most series have one basis, and need no copies.
        columns |= {name: columns[name] * basis for name in _PRICES} | {"volume": days.volume / history.basis}
    if basis is not history.basis:
        columns["previous_close"] = np.append(nan, columns["close"][:-1])
    columns |= {
        "date": history.date,
        "change": fractions(columns["close"], columns["previous_close"], unknown=gaps | breaks),
        "basis": basis,
        "follows_gap": gaps,
        "follows_missing": gaps & ~history.follows_halt,
        "follows_break": breaks,
    }
    unclosed = np.isnan(days.close)
    if np.count_nonzero(unclosed):  # A session whose bars stop early is as good as missing.
        for name in ("follows_gap", "follows_missing"):
            columns[name] = columns[name] | np.append(False, unclosed[:-1])
        columns = {name: column[~unclosed] for name, column in columns.items()}
        columns["follows_break"] = np.diff(breaks.cumsum()[~unclosed], prepend=0) > 0
    return Chart(**columns, first_weekday=history.first_weekday)


def _running_row(facts: Facts, basis: Floats, closed: Chart, count: int) -> dict[str, Any]:
    """What was known of a session by one of its prices. The first `count` rows of `closed` come before it."""
    history, row, own_basis = facts.history, facts.row, basis.item(facts.row)
    close, previous_close = facts.price * own_basis, history.days.previous_close.item(row) * own_basis
    if count and basis is not history.basis:
        previous_close = closed.close.item(count - 1)
    follows_unclosed = row > 0 and isnan(history.days.close.item(row - 1))
    is_break = history.split_in_doubt.item(facts.tick)
    is_one_day = not (facts.resumed or is_break) and previous_close != 0
    return {
        "date": history.date.item(row),
        "open": history.days.open.item(row) * own_basis,
        "high": facts.day_extreme(1) * own_basis,
        "low": facts.day_extreme(-1) * own_basis,
        "close": close,
        "previous_close": previous_close,
        "change": (close - previous_close) / abs(previous_close) if is_one_day else nan,
        "volume": nan,
        "turnover": nan,
        "basis": own_basis,
        "follows_gap": facts.resumed or follows_unclosed,
        "follows_missing": (facts.resumed and not history.follows_halt.item(row)) or follows_unclosed,
        "follows_break": is_break or (follows_unclosed and history.suspected_split.item(row - 1)),
    }
