"""Rows that are dated on a weekend: a stray one, or a whole file whose dates are a day out."""

from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import Bars, Flags, Ints
from market_nlg.market.sessions import CURRENCY_CALENDAR, calendar_sessions, is_shut, weekday
from market_nlg.market.spacing import on_weekend


class _Shift(NamedTuple):
    """A vendor that moves its dates to another zone fills one end of the weekend, and empties one end of the week."""

    filled: int
    present: int
    """The days from a row on the filled weekday to one that a shifted file has too."""
    absent: tuple[int, int]
    """The same for the two days that it lacks."""
    cause: str


_SATURDAY, _SUNDAY = 5, 6
_SHIFTS = (
    _Shift(_SUNDAY, -3, (-2, 5), "the dates are a day early, with rows on Sundays and none on Fridays; add a day"),
    _Shift(
        _SATURDAY, -1, (-5, 2), "the dates are a day late, with rows on Saturdays and none on Mondays; take one off"
    ),
)
_WEEKEND_SESSIONS = ("XBOM", "XTAI", "XMOS")
"""Exchanges that open on a weekend now and then, which their calendars do not always know."""
_YEAR_2000 = 10_957
"""Before it, many exchanges had Saturday sessions."""


def screen_weekends(bars: Bars, dates: Ints, calendar: str | None) -> tuple[Bars, Flags]:
    """The bars with misdated rows set aside, and which rows lie on a day with no session."""
    days = weekday(dates)
    # With no calendar, a week from Sunday to Thursday may be the exchange's own.
    usual = weekday(calendar_sessions(calendar, dates.item(0), dates.item(-1)).date) if calendar else [_SUNDAY]
    for shift in _SHIFTS:
        shifted = dates[(days == shift.filled) & np.isin(dates + shift.present, dates)]
        shifted = shifted[~np.isin(shifted[:, None] + shift.absent, dates).any(axis=1)]
        if len(shifted) > 1 and shift.filled not in usual:
            within_two_weeks = shifted.searchsorted(dates - 14) < shifted.searchsorted(dates + 14, "right")
            bars = bars.set_aside(within_two_weeks, shift.cause)
    if calendar == CURRENCY_CALENDAR:  # the hour of Sunday evening is no session
        return bars, on_weekend(dates)

    count = np.bincount(days, minlength=7)
    rare = on_weekend(dates) & (4 * count[days] <= count.max()) & (dates >= _YEAR_2000)
    if calendar is None:
        # A row that gives no volume may have been a session, and so it leaves a gap.
        stray, no_session = rare & ~(bars.volume > 0), rare & (bars.volume == 0)
    else:
        stray = no_session = (
            rare & is_shut(calendar, dates) & ((bars.volume == 0) | (calendar not in _WEEKEND_SESSIONS))
        )
    return bars.set_aside(stray, "it is dated on a weekend"), no_session
