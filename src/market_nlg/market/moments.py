"""The time that a user asks about."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.periods import day_number
from market_nlg.market.sessions import COIN_CALENDAR

When = str | date | datetime | None
"""A time, a date alone for that day's close, or None for the latest price."""


def parse_when(at: When) -> date | datetime | None:
    if isinstance(at, datetime):  # pandas holds a date as midnight with no zone
        return at if at.tzinfo or at.time() != datetime.min.time() else at.date()
    if at is None or isinstance(at, date):
        return at
    try:
        text = at.strip().replace("/", "-")
        parsed = datetime.fromisoformat(text) if ":" in text else date.fromisoformat(text)
    except (ValueError, AttributeError):
        parsed = None
    if parsed is None or not 1700 < parsed.year < 2200:
        raise InputError(f"cannot read the time {at!r}; write it as 2015-03-02 or 2015-03-02T10:30")
    return parsed


def resolve_time(market: Market, history: PriceHistory, at: date | datetime | None) -> int:
    """`at` in UTC seconds. A time without a zone is the exchange's."""
    if at is None:
        return market.latest_time
    return end_of(history, at) if isinstance(at, datetime) else close_time(history, at)


def end_of(history: PriceHistory, at: date | datetime) -> int:
    """A time, or the last second of a date, in UTC seconds."""
    moment = at if isinstance(at, datetime) else datetime.combine(at, datetime.max.time())
    time = int((moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(history.sessions.zone))).timestamp() // 1)
    # A coin's day closes at midnight, which is written as its last second.
    return time + 1 if history.sessions.calendar == COIN_CALENDAR and time % DAY == DAY - 1 else time


def first_date(since: When) -> int:
    """In days since 1970."""
    return day_number(parse_when(since) or date.min)


def local_time(history: PriceHistory, time: int) -> datetime:
    return datetime.fromtimestamp(time, ZoneInfo(history.sessions.zone))


def close_time(history: PriceHistory, day: date) -> int:
    sessions, symbol = history.sessions, history.instrument.symbol
    number = day_number(day)
    if number in history.set_aside:
        return sessions.close.item(sessions.date.searchsorted(number))
    if day < history.day(0):
        raise InputError(f"{symbol}: {day} is before the data, which starts on {history.day(0)}")
    if day > history.day(-1):
        raise InputError(f"{symbol}: no price in the session of {day}; the data ends on {history.day(-1)}")
    session = int(sessions.date.searchsorted(number))
    if sessions.date[session] != number:
        before = history.day(int(history.date.searchsorted(number)) - 1)
        raise InputError(f"{symbol}: there was no session on {day}; the last one before it was on {before}")
    return int(sessions.close[session])
