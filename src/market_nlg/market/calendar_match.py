"""The exchange whose holidays alone match a file's dates.

Building every calendar takes seconds, so their trading days are kept in `trading_days.npz`. After an upgrade of
exchange-calendars, write it again with `python -m market_nlg.market.calendar_match`.
"""

from functools import cache
from pathlib import Path

import numpy as np

from market_nlg.market.bars import Flags, Ints
from market_nlg.market.history import LONGEST_HOLIDAY
from market_nlg.market.sessions import calendar_sessions
from market_nlg.market.spacing import on_weekend

_TABLE = Path(__file__).with_name("trading_days.npz")
_FIRST, _END = 7_305, 25_567  # 1990 to 2039
_SPAN = 1_000
"""Only the last so many days are compared: old holidays are where calendars and vendors disagree."""
_FUTURES = {"24/5", "24/7", "CMES", "IEPA", "XCBF", "XEEE", "XEUR", "us_futures"}
_FIRST_AMONG_EQUALS = ["XETR", "XPAR"]


def match_calendar(dates: Ints) -> str | None:
    """None unless the dates skip three or more of one exchange's holidays, and fit no other's as well."""
    start, stop = max(int(dates[0]), int(dates[-1]) - _SPAN, _FIRST), min(int(dates[-1]) + 1, _END)
    return _match((dates[(dates >= start) & (dates < stop)] - _FIRST).tobytes())


@cache
def _match(key: bytes) -> str | None:
    days = np.frombuffer(key, np.int64)
    if len(days) < 20:
        return None
    span = slice(days[0], days[-1] + 1)
    traded = np.zeros(days[-1] + 1 - days[0], bool)
    traded[days - days[0]] = True
    # A suspension says nothing about holidays.
    steps = np.diff(days, append=days[-1] + 1)
    skipped = ~traded & np.repeat(steps <= LONGEST_HOLIDAY, steps)
    names, opens, closed = _table()
    stray = np.count_nonzero(closed[:, span] & traded, axis=1)
    missing = np.count_nonzero(opens[:, span] & skipped, axis=1)
    holidays = np.count_nonzero(closed[:, span] & skipped & ~on_weekend(np.arange(span.start, span.stop) + _FIRST), 1)
    misfit = np.where(holidays >= 3, 2 * stray + missing, len(traded))
    best, second = np.argsort(misfit)[:2]
    # A long file may lack a session or two, if that still leaves no doubt.
    fits = misfit[best] <= holidays[best] // 4 and misfit[second] > 2 * misfit[best]
    return names[best] if fits else None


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
        # Venues that have kept the same hours on the same days since 2010 are one calendar.
        rows.setdefault(sessions.close[sessions.date > 14_610].tobytes(), (name, opens, closed))
    kept, all_opens, all_closed = zip(*rows.values(), strict=True)
    np.savez_compressed(_TABLE, names=kept, opens=all_opens, closed=all_closed)


if __name__ == "__main__":
    write_table()
