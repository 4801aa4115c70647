"""Dates and stretches of time as a house style writes them."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import Any, Protocol

from market_nlg.market.periods import longest_span
from market_nlg.measures.windows import Between, Calendar, On, Sessions, Trailing, Window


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
            "window": self.window,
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

    def window(self, window: Window, today: date) -> str:
        """As an adverb: "on 5 March", "over the past six months" or "in the second quarter of 2024"."""
        words = self._style["windows"]
        match window:
            case On(back=back) if back:
                return words["previous_session" if back == 1 else "sessions_ago"].format(count=self._count(back))
            case On(day):
                return words["on"].format(date=self.day(day or today, today))
            case Sessions(count):
                return words["sessions" if count > 1 else "last_session"].format(count=self._count(count))
            case Trailing(count, unit):
                return self._counted(words["trailing" if count != 1 else "trailing_one"], count, unit)
            case Calendar():
                return self._calendar(window, today)
            case Between(first, last, inclusive):
                ends = {"first": self.day(first, today), "last": self.day(last or today, today)}
                return words[("from" if inclusive else "since") + ("_to" if last else "")].format(**ends)
        return words["all"]

    def _calendar(self, window: Calendar, today: date) -> str:
        words, (first, last) = self._style["windows"], window.days(today)
        if window.unit == "day":
            return words["on"].format(date=self.day(first, today))
        if first <= today <= last:
            return words["this"][window.unit]
        if window.unit == "week":
            if (today - last).days <= 7:
                return words["last_week"]
            return self.window(Between(first, last, inclusive=True), today)
        quarter = self._style["quarters"][(first.month - 1) // 3]
        return words[window.unit].format(month=self._style["months"][first.month - 1], quarter=quarter, year=first.year)

    def _length(self, lookback: Lookback, form: str) -> str:
        """A span is "three-week", and a duration is "three weeks"."""
        count, unit = longest_span(lookback.start, lookback.end)
        text = self._counted(self._style["one_unit" if form == "duration" and count == 1 else form], count, unit)
        return self._style["at_least"].format(text) if lookback.at_least else text

    def _counted(self, words: str, count: float, unit: str) -> str:
        number = self._count(int(count)) if count == int(count) else f"{count:g}"
        return words.format(count=number, unit=self._style["units"][unit], units=self._style["plural_units"][unit])

    def _day_of_month(self, day: date) -> str:
        return self._style["day_of_month"].format(day=day.day, month=self._style["months"][day.month - 1])

    def _needs_year(self, day: date, today: date) -> bool:
        return _months_ago(day, today) > 10 or (day.year != today.year and self._style["other_years"] == "named")

    def _with_year(self, text: str, day: date) -> str:
        return self._style["month_of_year"].format(month=text, year=day.year)


def _months_ago(day: date, today: date) -> int:
    return (today.year - day.year) * 12 + today.month - day.month
