"""One series' prices, each with the time at which it became known."""

import datetime
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, MINUTE, Flags, Floats, Ints
from market_nlg.market.sessions import Sessions
from market_nlg.market.spacing import SHORTEST_WEEK
from market_nlg.market.symbols import Instrument

LONGEST_HOLIDAY = 11
"""Days between two rows of a bare file that still count as consecutive sessions."""
_EPOCH = datetime.date(1970, 1, 1).toordinal()
LONGEST_SILENCE = 30 * MINUTE
"""Trading time for which even one-minute bars may pause before the series is stale."""


@dataclass(frozen=True)
class Days:
    """A row for each session that has a price, as traded. A row is known only once its session has closed."""

    session: Ints
    """The row's place in the history's sessions."""
    open: Floats
    high: Floats
    low: Floats
    close: Floats
    """NaN for a session whose bars stop before its end."""
    volume: Floats
    turnover: Floats
    previous_close: Floats
    """The row before's close, rebased across a split or a dividend that the file shows. NaN in the first row."""


@dataclass(frozen=True)
class Ticks:
    """Every price in the order in which it became known: opens, intraday bars and closes."""

    time: Ints
    row: Ints
    price: Floats
    high: Floats
    """The highest price of the tick's own bar, or the price itself. A close carries the whole day's."""
    low: Floats
    is_close: Flags


def follows_gap(sessions: Sessions, session: Ints) -> Flags:
    """Which of these sessions do not come straight after the one before."""
    date = sessions.date[session]
    days = np.diff(date, prepend=date[0])
    if sessions.calendar is not None:  # outside a calendar's years, only the dates can show a gap
        return (np.diff(session, prepend=session[0]) > 1) | (days > 2 * LONGEST_HOLIDAY)
    weekly = (days >= SHORTEST_WEEK) & (np.roll(days, 1) >= SHORTEST_WEEK) & (np.roll(days, 2) >= SHORTEST_WEEK)
    return (days > LONGEST_HOLIDAY) | weekly


def _simplest_split(ratio: float) -> str:
    """New shares to old, in the smallest numbers that an ordinary day's move leaves possible."""
    larger = max(ratio, 1 / ratio)
    near = (Fraction(round(larger * old), old) for old in (1, 2, 3, 4, 5, 10, 20, 100))
    new, old = next(
        each for each in near if abs(each / larger - 1) <= min(0.04, larger / 8 - 0.12) + 0.005
    ).as_integer_ratio()
    return f"{new}:{old}" if ratio > 1 else f"{old}:{new}"


@dataclass(frozen=True, eq=False)
class PriceHistory:
    instrument: Instrument
    sessions: Sessions
    days: Days
    ticks: Ticks
    suspected_split: Flags
    """Rows whose move from the row before looks like a split that the file does not show."""
    split_in_doubt: Flags
    """The same for each tick, from what was known by then. Only a close's volume can clear a wide opening gap."""

    @cached_property
    def date(self) -> Ints:
        """Each row's date, in days since 1970."""
        return self.sessions.date[self.days.session]

    @cached_property
    def follows_gap(self) -> Flags:
        """Rows that come after a suspension or missing sessions, so that their change is not one day's."""
        return follows_gap(self.sessions, self.days.session)

    @cached_property
    def basis(self) -> Floats:
        """The factor that makes each row's prices comparable with every other's.

        It runs forward from the first row, so that no later split changes it.
        """
        step = np.append(1.0, self.days.close[:-1] / self.days.previous_close[1:])
        return np.cumprod(np.where(np.isnan(step), 1.0, step), dtype=np.float64)

    @cached_property
    def dividend_basis(self) -> Floats | None:
        """As `basis`, with dividends reinvested. None where the file does not show them."""
        return None

    @cached_property
    def derived(self) -> dict[Any, Any]:
        """Where later layers keep what they compute from these prices, so that it lives as long as they do."""
        return {}

    @cached_property
    def one_day_change(self) -> Floats:
        """Each close over the one before, less one. NaN where that is not one day's move."""
        change = self.days.close / self.days.previous_close - 1
        return np.where(self.follows_gap | self.suspected_split, np.nan, change)

    @cached_property
    def rebased_close(self) -> Floats:
        return self.days.close * self.basis

    @cached_property
    def split_rows(self) -> list[int]:
        return np.flatnonzero(self.suspected_split).tolist()

    @cached_property
    def hole_rows(self) -> list[int]:
        """The rows that do not follow the close of the session before."""
        return np.flatnonzero(self.follows_gap | np.append(False, np.isnan(self.days.close[:-1]))).tolist()

    @cached_property
    def tick_clock(self) -> Ints:
        return self.sessions.clock(self.days.session[self.ticks.row], self.ticks.time)

    def is_current(self, times: Ints) -> Flags:
        """Whether the latest price at each time is the latest that was due, so that the series is not stale."""
        tick = self.ticks.time.searchsorted(times, "right") - 1
        known, tick = tick >= 0, tick.clip(0)
        if self.sessions.calendar is None:
            return known & (times - self.ticks.time[tick] < LONGEST_HOLIDAY * DAY)
        clock, sessions = self.tick_clock, self.sessions
        closes_due = sessions.close.searchsorted(times, "right")
        closes_known = self.days.session[self.ticks.row[tick]] + self.ticks.is_close[tick]
        # A close and its session's last bar share a time, so the interval is taken over two steps.
        interval = clock[tick] - clock[(tick - 2).clip(0)]
        age = sessions.clock(closes_due.clip(max=len(sessions.date) - 1), times) - clock[tick]
        return known & (closes_known >= closes_due) & ((tick < 2) | (age <= np.maximum(interval, LONGEST_SILENCE)))

    def refuse_split(self, tick: int) -> None:
        """Raises if the move at a tick may be a split, naming the likely one and the ways to settle it."""
        if not self.split_in_doubt[tick]:
            return
        row = self.ticks.row.item(tick)
        first, before = self.ticks.price[self.ticks.row.searchsorted(row)], self.days.previous_close[row]
        ratio = before / (first if np.isnan(self.days.open[row]) else self.days.open[row])
        day, split = self.day(row), _simplest_split(ratio)
        raise InputError(
            f"{self.instrument.symbol}: the move from {before:g} to {self.ticks.price[tick]:g} on {day} looks like a "
            f"{split} split or an ex-rights day; pass prices with an adjusted close, or --split {day}={split} "
            f"({day}=1:1 if the move is real)"
        )

    def tick_at(self, time: int) -> int:
        """The latest tick known at a time, or -1."""
        return int(self.ticks.time.searchsorted(time, "right")) - 1

    def day(self, row: int) -> datetime.date:
        return datetime.date.fromordinal(_EPOCH + self.date.item(row))

    def format_time(self, time: int) -> str:
        """ISO 8601 in the exchange's zone. A bare file has no zone, and its closes have only a date."""
        local = datetime.datetime.fromtimestamp(time, ZoneInfo(self.sessions.zone))
        if self.sessions.calendar is None:
            return local.replace(tzinfo=None).isoformat().removesuffix("T23:59:59")
        return local.isoformat()
