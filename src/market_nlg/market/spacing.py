"""Whether a file's rows are days or parts of a day, and which day a daily row belongs to."""

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, HOUR, MINUTE, Bars, Flags, Ints
from market_nlg.market.sessions import COIN_CALENDAR, CURRENCY_CALENDAR, Sessions, calendar_sessions, weekday
from market_nlg.market.zones import to_utc, to_wall

SHORTEST_WEEK = 5
"""Days between rows from which on they are taken for weeks."""


def daily_dates(bars: Bars, calendar: str | None) -> Ints | None:
    """Each row's date in days since 1970, or None for intraday bars. Weekly and monthly bars are refused."""
    dates = bars.time // DAY
    if bars.zoned or np.count_nonzero(bars.time - dates * DAY):
        if not _a_day_apart(bars.time) or _is_off_the_close(bars, calendar):
            return None
        dates = _dates_of_stamps(bars, calendar)
    steps = dates[1:] - dates[:-1]
    if len(steps) > 1 and np.count_nonzero(steps >= SHORTEST_WEEK) > len(steps) / 2:
        usual = int(np.median(steps))
        kind = "weekly bars" if usual < 10 else "monthly bars" if 25 < usual < 35 else f"{usual} days apart"
        raise InputError(f"{bars.origin}: the rows are {kind}, not days; export daily or intraday prices")
    return dates if np.count_nonzero(steps) == len(steps) else None


def stamped_capture(bars: Bars, dates: Ints, sessions: Sessions) -> int | None:
    """The time of a last daily row that, unlike the row before, is stamped in the middle of its session."""
    if sessions.calendar is None or len(dates) < 2 or not (bars.zoned or bars.time[-1] % DAY):
        return None
    time = bars.time[-2:] if bars.zoned else to_utc(bars.time[-2:], sessions.zone)
    session = sessions.date.searchsorted(dates[-2:]).clip(max=len(sessions.date) - 1)
    running = (sessions.open[session] < time) & (time < sessions.close[session] - MINUTE)
    habitual = running[0] and (time[1] - time[0]) % DAY in (0, HOUR, DAY - HOUR)
    return int(time[1]) if running[1] and not habitual else None


def on_weekend(dates: Ints) -> Flags:
    return weekday(dates) >= 5


def has_weekend(dates: Ints) -> bool:
    return bool(np.count_nonzero(on_weekend(dates)))


def _a_day_apart(time: Ints) -> bool:
    """A half day's close comes early, and a live last row at any time."""
    steps = np.diff(time)
    return len(steps) > 0 and (steps[:-1] if len(steps) > 2 else steps).min() >= 18 * HOUR


def _is_off_the_close(bars: Bars, calendar: str | None) -> bool:
    """Whether one price a day is known to be taken at another time than the close, as a noon fixing is."""
    if calendar == COIN_CALENDAR:  # every day trades, so the weekends cannot show which day a stamp means
        return bars.stamps == "end" or bool((bars.time[:-1] % DAY < DAY - 5 * MINUTE).any())
    if bars.stamps != "end" or calendar is None:
        return False
    sessions = _sessions(bars, calendar)
    time = bars.time if bars.zoned else to_utc(bars.time, sessions.zone)
    session = sessions.close.searchsorted(time).clip(max=len(sessions.date) - 1)
    running = (sessions.open[session] < time) & (time < sessions.close[session])
    return calendar == CURRENCY_CALENDAR or bool(running[:-1].mean() > 0.5)


def _dates_of_stamps(bars: Bars, calendar: str | None) -> Ints:
    """Vendors stamp a day with its open, its close or some zone's midnight, which may be on the day before.

    The right reading is the one that puts the fewest rows on days without trading.
    """
    sessions = None if calendar is None else _sessions(bars, calendar)
    wall = to_wall(bars.time, sessions.zone) if sessions and bars.zoned else bars.time
    written = (wall - (bars.stamps == "end")) // DAY

    def misplaced(shift: int) -> int:
        dates = written + shift
        return int(np.count_nonzero(~np.isin(dates, sessions.date) if sessions else on_weekend(dates)))

    # A shift must do much better, or one stray row would move them all.
    shift = min((0, 1, -1), key=lambda shift: misplaced(shift) + (len(written) // 20 if shift else 0))
    dates = written + shift
    if shift == 1 and len(wall) > 2 and (wall[-1] - wall[-2]) % DAY not in (0, HOUR, DAY - HOUR):
        dates[-1] = max(written[-1], dates[-2] + 1)  # a live row carries the true time
    return dates


def _sessions(bars: Bars, calendar: str) -> Sessions:
    return calendar_sessions(calendar, int(bars.time[0]) // DAY - 1, int(bars.time[-1]) // DAY)
