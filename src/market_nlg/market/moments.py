"""The time that a user asks about."""

from datetime import date, datetime

import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market

When = str | date | datetime | None
"""A time, a date alone for that day's close, or None for the latest price."""


def resolve_time(market: Market, history: PriceHistory, at: When) -> int:
    """`at` in UTC seconds. A time without a zone is the exchange's."""
    if at is None:
        return market.latest_time
    if isinstance(at, str):
        at = _parse(at.strip())
    elif isinstance(at, datetime) and not at.tzinfo and at.time() == datetime.min.time():
        at = at.date()  # how pandas holds a date
    if isinstance(at, datetime):
        stamp = pd.Timestamp(at)
        zoned = (
            stamp
            if stamp.tzinfo
            else stamp.tz_localize(history.sessions.zone, ambiguous=True, nonexistent="shift_forward")
        )
        return int(zoned.timestamp())
    return close_time(history, at)


def close_time(history: PriceHistory, day: date) -> int:
    sessions, symbol = history.sessions, history.instrument.symbol
    if day < history.day(0):
        raise InputError(f"{symbol}: {day} is before the data, which starts on {history.day(0)}")
    if day > history.day(-1):
        raise InputError(f"{symbol}: no price in the session of {day}; the data ends on {history.day(-1)}")
    number = (day - date(1970, 1, 1)).days
    session = int(sessions.date.searchsorted(number))
    if sessions.date[session] != number:
        before = history.day(int(history.date.searchsorted(number)) - 1)
        raise InputError(f"{symbol}: there was no session on {day}; the last one before it was on {before}")
    return int(sessions.close[session])


def _parse(text: str) -> date:
    try:
        return datetime.fromisoformat(text) if ":" in text else date.fromisoformat(text.replace("/", "-"))
    except ValueError:
        raise InputError(f"cannot read the time {text!r}; write it as 2015-03-02 or 2015-03-02T10:30") from None
