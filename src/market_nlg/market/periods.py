"""Calendar arithmetic on dates."""

from calendar import monthrange
from datetime import date, timedelta
from functools import lru_cache
from math import ceil
from typing import Literal

Unit = Literal["day", "week", "month", "quarter", "year"]

_DAYS = {"day": 1, "week": 7}
MONTHS = {"month": 1, "quarter": 3, "year": 12}
SESSIONS = {"day": 1, "week": 5, "month": 21, "quarter": 63, "year": 252}
"""How many each period usually has."""
_EPOCH = date(1970, 1, 1).toordinal()


def day_number(day: date) -> int:
    """Days since 1970, which is how arrays hold dates."""
    return day.toordinal() - _EPOCH


@lru_cache(maxsize=20_000)
def date_of(number: int) -> date:
    """The inverse of `day_number`."""
    return date.fromordinal(_EPOCH + number)


def period_start(day: date, unit: Unit, first_weekday: int = 0) -> date:
    """The first day of the week, month, quarter or year that holds `day`. Monday is weekday 0."""
    if unit in _DAYS:
        return day - timedelta((day.weekday() - first_weekday) % _DAYS[unit])
    return date(day.year, day.month - (day.month - 1) % MONTHS[unit], 1)


def go_back(day: date, count: float, unit: Unit) -> date:
    """The day that lies `count` units earlier, or the earliest day there is."""
    if unit in _DAYS:
        return date.fromordinal(max(day.toordinal() - ceil(count * _DAYS[unit]), 1))
    months, part = divmod(count * MONTHS[unit], 1)
    year, month = divmod(day.year * 12 + day.month - 1 - int(months), 12)
    if year < 1:
        return date.min
    day_of_month = day.day if day.day <= 28 else min(day.day, monthrange(year, month + 1)[1])
    ordinal = date(year, month + 1, day_of_month).toordinal()
    return date.fromordinal(max(ordinal - ceil(part * 30), 1))


def longest_span(start: date, end: date) -> tuple[int, Unit]:
    """The time from `start` to `end`, rounded down, in the unit that a journalist would use."""
    months = (end.year - start.year) * 12 + end.month - start.month - (end.day < start.day)
    days = (end - start).days
    if months >= 24 or months == 12:
        return months // 12, "year"
    if months >= 2 or (months == 1 and days < 42):
        return months, "month"
    return (days // 7, "week") if days >= 7 else (days, "day")
