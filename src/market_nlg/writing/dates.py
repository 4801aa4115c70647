"""Dates and stretches of time as a house style writes them."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import Any, Protocol

from market_nlg.market.periods import longest_span


class Lookback(Protocol):
    """How far back a high, a low or a biggest move reaches."""

    @property
    def start(self) -> date:
        """The first day inside it. What beat it came on the day before."""

    @property
    def end(self) -> date: ...

    @property
    def at_least(self) -> bool:
        """Whether it is the data that ends at `start`."""


class DateWriter:
    def __init__(self, style: Mapping[str, Any], write_count: Callable[[int], str]) -> None:
        self._style, self._count = style, write_count
        self.forms: dict[str, Callable[[Any, date], str]] = {
            "date": self.day,
            "fulldate": lambda day, _: self._with_year(self._day_of_month(day), day),
            "month": self.month,
            "fullmonth": lambda day, _: self._with_year(style["months"][day.month - 1], day),
            "quarter": lambda day, _: style["quarters"][(day.month - 1) // 3],
            "year": lambda day, _: str(day.year),
            "weekday": lambda day, _: style["weekdays"][day.weekday()],
            "since": self.since,
            "span": lambda lookback, _: self._length(lookback, "span"),
            "duration": lambda lookback, _: self._length(lookback, "duration"),
        }

    def day(self, day: date, today: date) -> str:
        """With its year only where a reader could take it for another year's."""
        text = self._day_of_month(day)
        return self._with_year(text, day) if self._needs_year(day, today) else text

    def month(self, day: date, today: date) -> str:
        text = self._style["months"][day.month - 1]
        return self._with_year(text, day) if self._needs_year(day, today) else text

    def since(self, lookback: Lookback | date, today: date) -> str:
        """The day where it is recent, and otherwise the month."""
        day = lookback if isinstance(lookback, date) else lookback.start - timedelta(1)
        return self.day(day, today) if _months_ago(day, today) < 2 else self.month(day, today)

    def _length(self, lookback: Lookback, form: str) -> str:
        """A span is "three-week", and a duration is "three weeks"."""
        count, unit = longest_span(lookback.start, lookback.end)
        words = self._style["one_unit" if form == "duration" and count == 1 else form]
        singular, plural = self._style["units"][unit], self._style["plural_units"][unit]
        text = words.format(count=self._count(count), unit=singular, units=plural)
        return self._style["at_least"].format(text) if lookback.at_least else text

    def _day_of_month(self, day: date) -> str:
        return self._style["day_of_month"].format(day=day.day, month=self._style["months"][day.month - 1])

    def _needs_year(self, day: date, today: date) -> bool:
        return _months_ago(day, today) > 10 or (day.year != today.year and self._style["other_years"] == "named")

    def _with_year(self, text: str, day: date) -> str:
        return self._style["month_of_year"].format(month=text, year=day.year)


def _months_ago(day: date, today: date) -> int:
    return (today.year - day.year) * 12 + today.month - day.month
