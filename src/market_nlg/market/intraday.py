"""Intraday bars placed on sessions, each at the time of its end."""

from dataclasses import dataclass

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, HOUR, MINUTE, Bars, Flags, Ints, Stamps
from market_nlg.market.capture import cut_short
from market_nlg.market.screening.stale import frozen_bars
from market_nlg.market.sessions import CURRENCY_CALENDAR, Sessions
from market_nlg.market.zones import to_utc

_AUCTION = 10 * MINUTE
"""How long after the close a closing auction may print, outside the Americas."""
_EARLY_FINISH = 12 * HOUR


@dataclass(frozen=True)
class Placed:
    """The bars that lie within sessions."""

    bar: Ints
    """Each one's place in the file's bars."""
    session: Ints
    time: Ints
    ends_session: Flags


def place_bars(bars: Bars, sessions: Sessions, kind: str, captured: int | None) -> Placed:
    stamp = _utc(bars, sessions)
    interval = _interval(stamp)
    if sessions.calendar is None:
        _check_days_are_whole(bars, stamp, sessions, interval)
    if (bars.stamps or _evident_stamps(bars, stamp, sessions)) == "start":
        session = _session_of(stamp + 1, sessions)
        time = _ends(stamp, session, sessions, interval)
    else:
        session, time = _session_of(stamp, sessions), stamp.copy()

    if sessions.round_the_clock:
        # A bar that spans 17:00 in New York holds prices of the next day.
        session, inside = _session_of(time, sessions), np.ones(len(time), bool)
    else:
        inside = (time <= sessions.close[session]) & (np.maximum(stamp, time - 1) >= sessions.open[session])
        inside &= stamp <= sessions.close[session]
        if sessions.calendar is not None:
            if not bars.zoned:
                _check_zone(bars, stamp, session, inside, sessions, interval)
            auction = _closing_auction(stamp, session, inside, sessions)
            session = session - auction
            time[auction], inside = sessions.close[session[auction]], inside | auction

    cut = cut_short(bars, captured, min(int(stamp[-1]), int(time[-1]) - interval), int(time[-1]), bare=False)
    if cut is not None:
        time[-1] = max(cut, time[-2] if len(time) > 1 else cut)
    bar = np.flatnonzero(inside & ~np.isnan(bars.close) & ~frozen_bars(time, bars, kind))
    return Placed(bar, session[bar], time[bar], _ends_session(session[bar], time[bar], sessions, cut is not None))


def _utc(bars: Bars, sessions: Sessions) -> Ints:
    if bars.zoned:
        return bars.time
    if sessions.calendar == CURRENCY_CALENDAR:
        raise InputError(f"{bars.origin}: the times have no zone, and a currency has no exchange; pass --timezone")
    return np.maximum.accumulate(to_utc(bars.time, sessions.zone))


def _session_of(time: Ints, sessions: Sessions) -> Ints:
    """The first session that is not over before each time."""
    return sessions.close.searchsorted(time).clip(max=len(sessions.close) - 1)


def _interval(stamp: Ints) -> int:
    """The usual step between bars, nights aside. Zero if there is nothing to tell it by."""
    steps = np.diff(stamp)
    within_days = steps[steps <= 12 * HOUR]
    if len(within_days):
        return int(np.quantile(within_days, 0.5, method="lower"))
    return DAY if len(steps) > 1 and steps.min() >= DAY - HOUR else 0


def _evident_stamps(bars: Bars, stamp: Ints, sessions: Sessions) -> Stamps:
    """End stamps reach the close and skip the open. In doubt, a stamp is a start, which can leak nothing."""
    if sessions.calendar is None or sessions.round_the_clock:
        return "start"
    session = _session_of(stamp, sessions)
    at_open, at_close = (stamp == sessions.open[session]).any(), (stamp == sessions.close[session]).any()
    lunch = sessions.lunch_start[session] < sessions.lunch_end[session]
    before_lunch = (lunch & (stamp == sessions.lunch_start[session])).any()
    after_lunch = (lunch & (stamp == sessions.lunch_end[session])).any()
    # Bare prices from the opening bell to the closing bell, both included, are snapshots.
    snapshots = np.isnan(bars.open).all() and (stamp >= sessions.open[session]).all()
    return "end" if at_close and (not at_open or snapshots or (before_lunch and not after_lunch)) else "start"


def _ends(stamp: Ints, session: Ints, sessions: Sessions, interval: int) -> Ints:
    """A bar lasts for the file's interval, or for its session's if that is longer, but not into lunch or the night."""
    steps = np.append(np.diff(stamp), np.iinfo(np.int64).max // 2)
    first = np.flatnonzero(np.diff(session, prepend=-1))
    shortest = np.repeat(np.minimum.reduceat(steps, first), np.diff(first, append=len(stamp)))
    end = stamp + np.minimum(np.maximum(np.where(shortest <= 4 * HOUR, shortest, 0), interval), steps)
    if sessions.round_the_clock:
        return end
    lunch = sessions.lunch_start[session]
    end = np.where((stamp <= lunch) & (end <= sessions.lunch_end[session]), np.minimum(end, lunch), end)
    return np.minimum(end, np.maximum(sessions.close[session], stamp))


def _closing_auction(stamp: Ints, session: Ints, inside: Flags, sessions: Sessions) -> Flags:
    """Bars just after the previous session's close, unless the file shows trading outside the sessions."""
    grace = 0 if sessions.zone.startswith("America/") else _AUCTION
    since_close = stamp - sessions.close[(session - 1).clip(0)]
    auction = ~inside & (session > 0) & (since_close >= 0) & (since_close <= grace)
    extended = ~inside & (since_close > 2 * grace) & (sessions.open[session] - stamp > 3 * grace)
    return auction & (session < (session[extended.argmax()] if extended.any() else len(sessions.date)))


def _ends_session(session: Ints, time: Ints, sessions: Sessions, cut: bool) -> Flags:
    last = np.diff(session, append=-1) != 0
    if sessions.calendar is None:
        ends = last & (session < session[-1:])
    elif sessions.round_the_clock:  # no further bar was due before the close
        steps = np.diff(time, prepend=time[:1] - 1)
        early = sessions.close[session] - time
        ends = last & (early < np.minimum(steps, np.roll(steps, 1)).clip(1, DAY))
        # Dealers go home early on Christmas Eve and New Year's Eve. Later bars show that the day was over.
        rows = np.flatnonzero(last & ~ends & (early < _EARLY_FINISH) & (session < session[-1:]))
        dates = sessions.date[session[rows]]
        ends[rows] = (sessions.date[session[rows] + 1] > dates + 1) & _is_late_december(dates)
    else:
        ends = last & (time == sessions.close[session])
    ends[-1:] &= not cut
    return ends


def _is_late_december(dates: Ints) -> Flags:
    next_year = (dates.astype("M8[D]").astype("M8[Y]") + 1).astype("M8[D]").astype(np.int64)
    return next_year - dates <= 10


def _check_zone(bars: Bars, stamp: Ints, session: Ints, inside: Flags, sessions: Sessions, interval: int) -> None:
    """Times in another zone overhang the sessions at one end and fall short at the other."""
    if inside.mean() > 0.95 or len(np.unique(session[inside])) == 1:
        return
    late = (stamp - sessions.open[session])[inside].min(initial=DAY)
    early = (sessions.close[session] - stamp)[inside].min(initial=DAY)
    if max(late, early) > interval + 25 * MINUTE:
        raise InputError(
            f"{bars.origin}: the times do not fit the hours of {sessions.calendar} in {sessions.zone}; "
            "pass their zone as --timezone"
        )


def _check_days_are_whole(bars: Bars, stamp: Ints, sessions: Sessions, interval: int) -> None:
    """A bare file's days end at midnight, which in UTC is the middle of Sydney's session."""
    steps, across = np.diff(stamp), np.diff(_session_of(stamp, sessions)) > 0
    nights = (steps > max(6 * HOUR, interval)) & ~across
    if nights.any() and np.count_nonzero(nights) > np.count_nonzero(across) / 2:
        raise InputError(f"{bars.origin}: the sessions run across midnight; pass --calendar or --timezone")
