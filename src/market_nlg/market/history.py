"""One series' prices, each with the time at which it became known."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, MINUTE, Flags, Floats, Ints
from market_nlg.market.periods import date_of
from market_nlg.market.screening.causes import explain_break
from market_nlg.market.sessions import COIN_CALENDAR, Sessions
from market_nlg.market.spacing import SHORTEST_WEEK
from market_nlg.market.symbols import Instrument

LONGEST_HOLIDAY = 11
"""Days between two rows of a bare file that still count as consecutive sessions."""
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
    """The close from which the day's change runs: the row before's, rebased across a split. NaN in the first row.

    On an ex-dividend day it is the exchange's own figure, where the file gives that.
    """
    split: Floats
    """New shares for each old, from this row on."""
    dividend: Floats
    """The cash that a share ceased to carry on this row's day, or 0."""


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
    date, gaps = sessions.date[session], np.zeros(len(session), bool)
    days = date[1:] - date[:-1]
    # Before a calendar's first year, and in a bare file, a long pause shows a gap too.
    longest = LONGEST_HOLIDAY if sessions.calendar is None else 2 * LONGEST_HOLIDAY
    gaps[1:] = (session[1:] - session[:-1] > 1) | (days > longest)
    if sessions.calendar is None:
        weeks = days >= SHORTEST_WEEK
        gaps[3:] |= weeks[2:] & weeks[1:-1] & weeks[:-2]
    return gaps


@dataclass(frozen=True, eq=False)
class PriceHistory:
    instrument: Instrument
    sessions: Sessions
    days: Days
    ticks: Ticks
    follows_gap: Flags
    """Rows that come after a halt or missing sessions, so that their change is not one day's."""
    follows_halt: Flags
    """Those of them for which the file shows that nothing traded in between."""
    suspected_split: Flags
    """Breaks: rows whose move nothing supports, so that it may be a split, a change of unit or a wrong figure."""
    split_in_doubt: Flags
    """The same for each tick, from what was known by then. Only a close's volume can clear a wide opening gap."""
    shows_dividends: bool
    set_aside: Mapping[int, str]
    """Why each day whose row could not be used could not, by its date."""
    notes: tuple[str, ...]
    """What was set aside or ignored, in a line or two for each file."""

    @cached_property
    def date(self) -> Ints:
        """Each row's date, in days since 1970."""
        return self.sessions.date[self.days.session]

    @property
    def first_weekday(self) -> int:
        """The day on which its exchange's week starts. Monday is 0."""
        return self.sessions.first_weekday

    @cached_property
    def latest_time(self) -> int:
        """When the last row became known, even if it was set aside: an older price must not pass for the latest."""
        last_aside = max(self.set_aside, default=None)
        if last_aside is None or last_aside < self.date[-1]:
            return self.ticks.time.item(-1)
        return self.sessions.close.item(self.sessions.date.searchsorted(last_aside))

    @cached_property
    def basis(self) -> Floats:
        """The factor that makes each row's prices comparable with every other's, across splits and bonus issues.

        It runs forward from the first row, so that no later split changes it.
        """
        return self.days.split.cumprod(dtype=np.float64)

    @cached_property
    def dividend_basis(self) -> Floats | None:
        """As `basis`, with dividends reinvested. None where the file does not show them."""
        if not self.shows_dividends:
            return None
        traded = self._traded_previous_close
        return self.basis * np.cumprod(np.where(self.days.dividend > 0, traded / (traded - self.days.dividend), 1))

    def previous_closes(self, row: int) -> tuple[float, ...]:
        """Each close from which a row's change may fairly be measured, `days.previous_close` first.

        On an ex-dividend day, they are the close as traded and that close less the dividend.
        """
        own, traded = self.days.previous_close.item(row), self._traded_previous_close.item(row)
        others = (traded, traded - self.days.dividend.item(row))
        return (own, *dict.fromkeys(other for other in others if abs(other - own) > 1e-9 * abs(own)))

    @cached_property
    def _traded_previous_close(self) -> Floats:
        return np.append(np.nan, self.days.close[:-1]) / self.days.split

    @cached_property
    def derived(self) -> dict[Any, Any]:
        """Where later layers keep what they compute from these prices, so that it lives as long as they do."""
        return {}

    @cached_property
    def rebased_close(self) -> Floats:
        return self.days.close * self.basis

    @cached_property
    def split_rows(self) -> tuple[int, ...]:
        return tuple(self.suspected_split.nonzero()[0].tolist())

    def tick_clock(self, ticks: slice) -> Ints:
        """The seconds of trading that had passed at each of these ticks."""
        if len(self.ticks.time) == len(self.sessions.date) and self.ticks.is_close.all():
            return self.sessions.clock_at_close[ticks]  # A watchlist of closes shares it.
        return self.sessions.clock(self.days.session[self.ticks.row[ticks]], self.ticks.time[ticks])

    @cached_property
    def stale_from(self) -> Ints:
        """For each tick, the time from which a later price is overdue: the next close, or the end of a long silence."""
        ticks, sessions = self.ticks, self.sessions
        if sessions.calendar is None:
            return ticks.time + LONGEST_HOLIDAY * DAY
        clock, next_to_close = self.tick_clock(slice(None)), self.days.session[ticks.row] + ticks.is_close
        stale_from = sessions.close[next_to_close]
        # A close and its session's last bar share a time, so the usual interval is taken over two steps.
        last_current = clock[2:] + np.maximum(clock[2:] - clock[:-2], LONGEST_SILENCE)
        stale_from[2:] = np.minimum(stale_from[2:], sessions.time_at(next_to_close[2:], last_current) + 1)
        return stale_from

    def is_current(self, times: Ints) -> Flags:
        """Whether the latest price at each time is the latest that was due, so that the series is not stale."""
        tick = self.ticks.time.searchsorted(times, "right") - 1
        return (tick >= 0) & (times < self.stale_from[tick])

    def is_current_at(self, time: int) -> bool:
        tick = self.tick_at(time)
        return tick >= 0 and time < self.stale_from.item(tick)

    def refuse_set_aside(self, time: int) -> None:
        """Raises if the row of the session that is running at a time, or that last closed, was set aside."""
        if self.set_aside:
            session = int(self.sessions.open.searchsorted(time)) - 1
            if session >= 0 and (fault := self.set_aside.get(self.sessions.date.item(session))):
                raise InputError(fault)

    def refuse_split(self, tick: int) -> None:
        """Raises if the move at a tick may be a break, naming the likely cause and the ways to settle it."""
        if not self.split_in_doubt.item(tick):
            return
        row, price = self.ticks.row.item(tick), self.ticks.price.item(tick)
        opening = (
            self.ticks.price[self.ticks.row.searchsorted(row)] if np.isnan(self.days.open[row]) else self.days.open[row]
        )
        raise InputError(explain_break(self.instrument, self.day(row), self.days.previous_close[row], opening, price))

    def tick_at(self, time: int) -> int:
        """The latest tick known at a time, or -1."""
        return int(self.ticks.time.searchsorted(time, "right")) - 1

    def day(self, row: int) -> datetime.date:
        return date_of(self.date.item(row))

    def format_time(self, time: int) -> str:
        """ISO 8601 in the exchange's zone. A bare file has no zone, and its closes have only a date."""
        if self.sessions.calendar == COIN_CALENDAR and time % DAY == 0:
            time -= 1  # a coin's close belongs to the day that it ends
        if self.sessions.calendar is None and self.sessions.zone == "UTC" and time % DAY == DAY - 1:
            return date_of(time // DAY).isoformat()  # the usual case, and much quicker
        local = datetime.datetime.fromtimestamp(time, ZoneInfo(self.sessions.zone))
        if self.sessions.calendar is None:
            return local.replace(tzinfo=None).isoformat().removesuffix("T23:59:59")
        return local.isoformat()
