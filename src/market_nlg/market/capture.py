"""When a file's last row was captured, which tells a close from a session that was still running."""

from market_nlg.errors import InputError
from market_nlg.market.bars import HOUR, Bars
from market_nlg.market.files.times import parse_times
from market_nlg.market.sessions import Sessions
from market_nlg.market.zones import to_utc

_AHEAD = 14 * HOUR
"""A row may be dated in a zone far to the east, or written before its session opens."""


def parse_capture(text: str, sessions: Sessions) -> int:
    """UTC seconds. A time without a zone is the exchange's."""
    try:
        times = parse_times([text], "--captured")
    except InputError:
        times = None
    if times is None or times.date_only[0]:
        raise InputError(f"cannot read --captured {text!r}; give a date and a time, such as 2024-03-28T11:30")
    return int(times.seconds[0] if times.zoned[0] else to_utc(times.seconds, sessions.zone)[0])


def cut_short(bars: Bars, stated: int | None, start: int, end: int, *, bare: bool) -> int | None:
    """When the last row, which covers `start` to `end`, was captured, if that was before its end.

    Unless the caller says, the row is no newer than the file. A row from the future is made up, and left alone.
    """
    if stated is not None and stated < start - (_AHEAD if bare else 0):
        raise InputError(f"{bars.origin}: the last row is later than --captured; give the time of that row")
    time = bars.saved if stated is None else stated
    return max(time, start) if time is not None and start - _AHEAD <= time < end else None
