"""When a market trades."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, HOUR, MINUTE, Flags, Ints
from market_nlg.market.periods import date_of, day_number
from market_nlg.market.zones import to_utc

CURRENCY_CALENDAR, COIN_CALENDAR = "FX", "24/7"
STEP = 5 * MINUTE
"""The interval of the first paper's charts."""
_HOURS = ("open", "close", "lunch_start", "lunch_end")
_USUAL_YEARS = 1995, 2035
_SESSIONS_A_YEAR = 250


@dataclass(frozen=True)
class Sessions:
    """Trading days, oldest first. Dates are days since 1970, and times are UTC seconds."""

    calendar: str | None
    """None for a bare file, whose rows are its sessions and whose clock is unknown."""
    zone: str
    date: Ints
    open: Ints
    close: Ints
    lunch_start: Ints
    """Equal to `lunch_end` on a day with no break."""
    lunch_end: Ints

    @property
    def round_the_clock(self) -> bool:
        return self.calendar in (CURRENCY_CALENDAR, COIN_CALENDAR)

    @cached_property
    def first_weekday(self) -> int:
        """Monday is 0. It is 6 where the week starts on Sunday, as in Riyadh."""
        count = np.bincount(weekday(self.date), minlength=7)
        return 6 if count[6] > max(2 * count[5], count[0] / 10) else 0

    def traded(self, session: Ints, time: Ints) -> Ints:
        """Seconds of trading in each session up to each time, lunch left out."""
        start, lunch_start = self.open[session], self.lunch_start[session]
        at_lunch = np.maximum(np.minimum(time, self.lunch_end[session]) - lunch_start, 0)
        return np.maximum(np.minimum(time, self.close[session]) - start, 0) - at_lunch

    def clock(self, session: Ints, time: Ints) -> Ints:
        """Seconds of trading since the first session. One `STEP` lies between a close and the next open."""
        return self._clock_at_open[session] + self.traded(session, time)

    def time_at(self, session: Ints, clock: Ints) -> Ints:
        """The inverse of `clock`. The clock stands still over lunch, and this is the last time that shows it."""
        time = self.open[session] + clock - self._clock_at_open[session]
        return np.where(time < self.lunch_start[session], time, time + (self.lunch_end - self.lunch_start)[session])

    @cached_property
    def clock_at_close(self) -> Ints:
        return self.clock(np.arange(len(self.date)), self.close)

    @cached_property
    def _clock_at_open(self) -> Ints:
        length = self.traded(np.arange(len(self.date)), self.close) + STEP
        return np.cumsum(length) - length

    def including(self, dates: Ints) -> "Sessions":
        """These sessions, and one with a neighbour's hours for each date that the calendar lacks."""
        nearest = np.searchsorted(self.date, dates).clip(max=len(self.date) - 1)
        if (self.date[nearest] == dates).all():
            return self
        date = union(self.date, dates)
        nearest = np.searchsorted(self.date, date).clip(max=len(self.date) - 1)
        shift = (date - self.date[nearest]) * DAY
        hours = {name: getattr(self, name)[nearest] + shift for name in _HOURS}
        return replace(self, date=date, **hours)


def union(some: Ints, others: Ints | list[int]) -> Ints:
    """As NumPy's `union1d`, which hashes every value and so takes ten times as long on dates that are in order."""
    both = np.sort(np.concatenate((some, others)), kind="stable")
    return both[np.diff(both, prepend=both[:1] - 1) > 0]


def weekday(dates: Ints) -> Ints:
    """Monday is 0."""
    return (dates + 3) % 7


def bare_sessions(dates: Ints, zone: str = "UTC") -> Sessions:
    """Whole days, so that no close is known before its day is over."""
    start, end = dates * DAY, (dates + 1) * DAY
    if zone != "UTC":
        start, end = to_utc(start, zone), to_utc(end, zone)
    return Sessions(None, zone, dates, start, end - 1, start, start)


def calendar_sessions(calendar: str, first_date: int, last_date: int) -> Sessions:
    """A calendar's sessions over the dates, and on into the next year, to tell when a period is over."""
    return _sessions_of_years(calendar, date_of(first_date).year, date_of(last_date).year + 1)


def is_shut(calendar: str | None, dates: Ints, rows: Ints | slice = slice(None)) -> Flags:
    """Which of these rows' dates a calendar knows to have no session. All of a file's dates share one calendar."""
    asked = dates[rows]
    if calendar is None:
        return np.zeros(len(asked), bool)
    open_days = calendar_sessions(calendar, dates.item(0), dates.item(-1)).date
    following = open_days.take(open_days.searchsorted(asked), mode="clip")
    return (following > asked) & (asked > open_days[0] - 7)


def calendar_class(calendar: str) -> Any:
    import exchange_calendars  # a bare file needs none

    try:
        name = exchange_calendars.resolve_alias(calendar)
    except exchange_calendars.errors.InvalidCalendarName:
        raise InputError(f"unknown calendar {calendar!r}; use an exchange's code, such as XNYS or XTKS") from None
    return exchange_calendars.calendar_utils.global_calendar_dispatcher._calendar_factories[name]


@lru_cache(maxsize=256)
def _sessions_of_years(calendar: str, first_year: int, last_year: int) -> Sessions:
    """Building a calendar takes as long for one year as for forty, so nearly every file is served by the same one."""
    built = _build_calendar(calendar, min(first_year, _USUAL_YEARS[0]), max(last_year, _USUAL_YEARS[1]))
    first, end = built.date.searchsorted([day_number(date(first_year, 1, 1)), day_number(date(last_year + 1, 1, 1))])
    kept = slice(first, max(end, _SESSIONS_A_YEAR))  # Data from before a calendar's first year borrows its hours.
    return replace(built, **{name: getattr(built, name)[kept] for name in ("date", *_HOURS)})


@lru_cache(maxsize=64)
def _build_calendar(calendar: str, first_year: int, last_year: int) -> Sessions:
    start, end = pd.Timestamp(first_year, 1, 1), pd.Timestamp(last_year, 12, 31)
    if calendar == CURRENCY_CALENDAR:
        days = pd.bdate_range(start, end, unit="s")
        days = days[~np.isin(days.month * 100 + days.day, (101, 1225))]
        close = (days + pd.Timedelta(17 * HOUR, "s")).tz_localize("America/New_York").as_unit("s").asi8
        return Sessions(calendar, "America/New_York", days.asi8 // DAY, close - DAY, close, close, close)

    kind = calendar_class(calendar)
    earliest, latest = kind.bound_min(), kind.bound_max()
    exchange = kind(start=max(start, earliest or start), end=min(end, latest or end))
    close = exchange.closes_nanos // 10**9
    has_lunch = exchange.break_starts.notna().to_numpy()
    sessions = Sessions(
        calendar,
        str(exchange.tz),
        exchange.sessions_nanos // (DAY * 10**9),
        exchange.opens_nanos // 10**9,
        close,
        np.where(has_lunch, exchange.break_starts_nanos // 10**9, close),
        np.where(has_lunch, exchange.break_ends_nanos // 10**9, close),
    )
    return _continued(sessions, latest, end) if latest and end > latest else sessions


def _continued(sessions: Sessions, latest: pd.Timestamp, end: pd.Timestamp) -> Sessions:
    """Past a calendar's last year, only the holidays that fall on the same date every year are known.

    Any other weekday counts as a session, so that a file which skips it has a gap there and nothing is guessed.
    """
    known = pd.DatetimeIndex(sessions.date[-7 * _SESSIONS_A_YEAR :].astype("M8[D]"))
    days = pd.date_range(latest, end, inclusive="right", unit="s")
    usual = days.day_of_week.isin(known[-_SESSIONS_A_YEAR:].day_of_week) & (days.month * 100 + days.day).isin(
        known.month * 100 + known.day
    )
    dates = days[usual].asi8 // DAY
    recent = np.arange(len(sessions.date))[-20:]
    full_day = recent[(sessions.close - sessions.open)[recent].argmax()]
    shift = (dates - sessions.date[full_day]) * DAY
    hours: dict[str, Any] = {
        name: np.append(getattr(sessions, name), getattr(sessions, name)[full_day] + shift) for name in _HOURS
    }
    return replace(sessions, date=np.append(sessions.date, dates), **hours)
