"""The exchange whose holidays alone match a file's dates.

Building every calendar takes seconds, so their trading days are kept in `trading_days.npz`. After an upgrade of
exchange-calendars, write it again with `python -m market_nlg.market.calendar_match`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import DAY, Flags, Ints
from market_nlg.market.history import LONGEST_HOLIDAY
from market_nlg.market.sessions import Sessions, bare_sessions, calendar_class, calendar_sessions, weekday
from market_nlg.market.spacing import on_weekend

_TABLE = Path(__file__).with_name("trading_days.npz")
_FIRST, _END = 7_305, 25_567  # 1990 to 2039
_SPAN = 1_000
"""Only the last so many days are compared: old holidays are where calendars and vendors disagree."""
_MOST_GAPS = 3
_FUTURES = {"24/5", "24/7", "CMES", "IEPA", "XCBF", "XEEE", "XEUR", "us_futures"}
_FIRST_AMONG_EQUALS = ["XETR", "XPAR"]


class Match(NamedTuple):
    calendar: str | None
    """None unless the dates skip three or more of one exchange's holidays, and fit no other's as well."""
    missing: tuple[int, ...] = ()
    """Where no calendar fits: the few weekdays that the dates skip though no likely exchange was shut."""


class CalendarMatcher:
    """Remembers its answers, since the symbols of a watchlist mostly share their dates."""

    def __init__(self) -> None:
        self._matches: dict[bytes, Match] = {}
        self._bare: dict[tuple[bytes, str], Sessions] = {}

    def bare_sessions(self, dates: Ints, zone: str) -> Sessions:
        """For dates that match no calendar. Series that have the same dates share what is worked out from them."""
        if (key := (dates.tobytes(), zone)) not in self._bare:
            self._bare[key] = bare_sessions(dates, zone)
        return self._bare[key]

    def match(self, dates: Ints) -> Match:
        start, stop = max(dates.item(0), dates.item(-1) - _SPAN, _FIRST), min(dates.item(-1) + 1, _END)
        days = dates[dates.searchsorted(start) : dates.searchsorted(stop)] - _FIRST
        if (key := days.tobytes()) not in self._matches:
            self._matches[key] = _match(days) if len(days) >= 10 else Match(None)
        return self._matches[key]


def _match(days: Ints) -> Match:
    """`days` count from the table's first."""
    names, opens, closed = _table()
    steps = np.append(days[1:] - days[:-1], 1)
    traded = np.zeros(days[-1] + 1 - days[0], bool)
    traded[days - days[0]] = True
    # A suspension says nothing about holidays.
    skipped = (~traded & (steps <= LONGEST_HOLIDAY).repeat(steps)).nonzero()[0] + days[0]
    skipped_weekdays = skipped[~on_weekend(skipped + _FIRST)]
    stray = (closed[:, days[0] : days[-1] + 1] & traded).sum(axis=1, dtype=np.int16)
    missing = opens.take(skipped, axis=1).sum(axis=1, dtype=np.int16)
    holidays = closed.take(skipped_weekdays, axis=1).sum(axis=1, dtype=np.int16)
    misfit = np.where(holidays >= 3, 2 * stray + missing, len(traded))
    best, second = misfit.argsort()[:2]
    # A long file may lack a session or two, if that still leaves no doubt.
    if len(days) >= 20 and misfit[best] <= holidays[best] // 4 and misfit[second] > 2 * misfit[best]:
        return Match(names[best])
    return Match(None, _unexplained(days, skipped, likely=stray <= min(stray.min(), 1)))


def _unexplained(days: Ints, skipped: Ints, likely: Flags) -> tuple[int, ...]:
    """The dates of the skipped days on which neither a likely exchange nor most of the world was shut."""
    usual_weekdays = np.bincount(weekday(days + _FIRST), minlength=7) > len(days) / 10
    lacking = skipped[usual_weekdays[weekday(skipped + _FIRST)]]
    if not len(lacking):
        return ()
    shut = _table()[2][:, lacking]
    unexplained = lacking[~shut[likely].any(axis=0) & (shut.mean(axis=0) < 0.5)]
    # An exchange that is not in the table has many holidays that none of them explains.
    gaps = np.count_nonzero(np.diff(unexplained, prepend=-7) > 3)
    return tuple((unexplained + _FIRST).tolist()) if gaps <= _MOST_GAPS else ()


@cache
def _table() -> tuple[list[str], Flags, Flags]:
    """The calendars, and for each day whether they are open and whether closed. Beyond its bounds, one is neither."""
    with np.load(_TABLE) as table:
        return table["names"].tolist(), table["opens"], table["closed"]


def write_table() -> None:
    import exchange_calendars

    rows: dict[bytes, tuple[str, Flags, Flags]] = {}
    names = set(exchange_calendars.get_calendar_names(include_aliases=False)) - _FUTURES
    for name in [*_FIRST_AMONG_EQUALS, *sorted(names)]:
        sessions, days = calendar_sessions(name, _FIRST, _END - 366), np.arange(_FIRST, _END)
        opens = np.isin(days, sessions.date)
        closed = ~opens & (days >= sessions.date[0]) & (days <= sessions.date[-1])
        if last := calendar_class(name).bound_max():  # the sessions after it are only presumed
            known = days <= last.timestamp() // DAY
            opens, closed = opens & known, closed & known
        # Venues that have kept the same hours on the same days since 2010 are one calendar.
        rows.setdefault(sessions.close[sessions.date > 14_610].tobytes(), (name, opens, closed))
    kept, all_opens, all_closed = zip(*rows.values(), strict=True)
    np.savez_compressed(_TABLE, names=kept, opens=all_opens, closed=all_closed)


if __name__ == "__main__":
    write_table()
