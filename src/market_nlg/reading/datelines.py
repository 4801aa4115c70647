"""What one time phrase of a sentence means for the claims beside it."""

from datetime import date, timedelta

from market_nlg.measures.windows import AllData, Between, Calendar, On, Trailing
from market_nlg.reading.items import NAMING, Item
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import RECENT, Scope, When
from market_nlg.reading.statements import Statement
from market_nlg.reading.terms import GENERAL, terms_of
from market_nlg.reading.times import TimePhrase

_DATE_FIELDS = ("year", "month", "day", "weekday", "ago", "count")
_LONG_WEEKEND = timedelta(4)
_THEREABOUTS = timedelta(7)
_DOUBTS = {
    "fiscal": "the dates of a fiscal period are not known",
    "future": "it is about a time after the last price",
    "impossible": "there is no such date",
    "wrong_weekday": "that date was not that day of the week",
}


def scope_of(item: Item, today: date) -> Scope | None:
    """None where the words give no time to anything, as "the 2008" of "after the 2008 crisis" does not."""
    time: TimePhrase | None = item.fields.get("time")
    if time is None:
        return _scope_of_phrase(item, today)
    if (time.since or time.length or time.window == AllData()) and any(
        other.has("superlative") and other.start < item.start for other in item.sentence()
    ):
        return None  # "its largest drop since May" says how far back it stands out
    if item.previous().has("superlative"):  # "highs last seen in May"
        return None
    name = item.next()
    if time.length and name.kind == "term" and terms_of(name)[0].metric not in GENERAL:
        return Scope(doubt=f'an indicator is counted in sessions, and "{item.text}" was not understood')
    is_a_duration = item.previous().has("timely") or (name.kind in ("direction", "amount") and not item.text.isascii())
    if time.length and not (is_a_duration or _is_a_label(item)):
        return None
    if item.right.kind == "unknown" and item.previous().kind == "link" and not (time.doubt == "vague" and time.days):
        return None
    if time.doubt == "vague":
        return Scope((When(Between(*time.days, inclusive=True), "recent"),) if time.days else (When(), RECENT))
    if time.doubt == "future" and time.days and time.days[1] - today <= _LONG_WEEKEND and _is_a_dateline(item):
        return Scope(open_ended=True)  # a report is often dated the morning after its last price
    if time.window is None:
        return Scope(doubt=_DOUBTS[time.doubt])
    if time.since and time.days and item.right.has("of") and item.next().kind == "level":  # 从7月1日的44.52元
        return Scope((When(On(time.days[1])),))
    readings = [When(On() if window == On(today) else window) for window in (time.window, time.alternative) if window]
    if isinstance(time.window, On) and time.window.or_earlier and (day := time.window.day):  # "at the start of June"
        readings.append(When(Between(day - _THEREABOUTS, day + _THEREABOUTS, inclusive=True), "recent"))
    if isinstance(time.window, Calendar) and time.window.offset == -1 and item.text.startswith(("on ", "over ")):
        readings += When(Calendar(time.window.unit)), When(Trailing(1, time.window.unit))  # "up 5% on last year"
    # "In two days" does not say which two.
    return Scope(tuple(readings), open_ended=item.fields.get("inexact", time.length and is_a_duration))


def _is_a_label(length: Item) -> bool:
    """Whether a length is the period of what it stands by: "3-month high", "a 5-day gain of 2%", "Return (3M)"."""
    name = length.next()
    if name.kind == "direction":
        return name.next().unit == "pct"
    stands_alone = name.sense == "colon" or (name.kind == "edge" and length.previous().kind != "amount")
    return name.kind in NAMING or stands_alone or (length.bracketed and length.previous().kind == "term")


def _is_a_dateline(item: Item) -> bool:
    return item.text.lower().startswith("as of") or item.bracketed or item.previous().kind in ("edge", "term", "join")


def _scope_of_phrase(item: Item, today: date) -> Scope | None:
    """For the lexicon's own phrases of kind `day`, `scope` and `period`."""
    if item.sense in ("resumption", "open"):
        return None
    if item.sense == "earlier":
        return Scope((When(stage="intraday"), RECENT))
    if item.sense == "recent":
        return Scope((RECENT,))
    numbers = {name: item.fields[name] for name in _DATE_FIELDS if item.has(name)}
    fields = {name: int(value.value if isinstance(value, Number) else value) for name, value in numbers.items()}
    day = Statement("day", unit=item.fields.get("unit"), **fields).named_day(today)  # type: ignore[arg-type]
    if fields and day is None:
        return Scope(doubt=_DOUBTS["impossible"])
    if item.kind == "day" and item.sense != "start":
        return Scope((When(On(None if day == today else day)),))
    if day and "day" in fields:
        return Scope((When(Between(day)),))
    if fields.get("month") == today.month and "year" not in fields:  # this month, though it is not over
        day = None
    period = Calendar(item.fields.get("per", "day"), anchor=day)
    return Scope((When(period, "start" if item.sense == "start" else ""),))
