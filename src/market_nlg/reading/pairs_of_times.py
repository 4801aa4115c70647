"""Two times that make one: "for the month, as of 14 June", "a weekly gain last week", "in May and June"."""

from datetime import date

from market_nlg.market.periods import period_start
from market_nlg.measures.windows import Between, Calendar, On
from market_nlg.reading.items import FIGURES, Item
from market_nlg.reading.quantities import Scope, When


def pair_times(times: dict[Item, Scope], part: list[Item], inherited: Scope, today: date) -> None:
    """Changes the scopes in `times`, and removes a time that only completes another."""
    first_weekday = next((item.owner.first_weekday for item in times if item.owner), 0)
    running = [item for item, scope in times.items() if _is_running(scope, today, first_weekday)]
    named = [item for item in times if item not in running]
    if days := _days_of(times[named[0]] if named else inherited, today, first_weekday):
        for period in running:
            times[period] = _ending_on(days[1], period, times[period], today, first_weekday)
    if len(times) != 2 or sum(item.kind in FIGURES for item in part) > 1:
        return
    first, second = times
    if first.next().sense == "and" and first.next().next() is second:
        _join(times, first, second, today, first_weekday)
    elif days and running and named and (running[0].has("closed") or _is_a_moves(first, second)):
        day = times.pop(named[0])
        if day.is_one_day and not running[0].has("closed"):
            times[running[0]] = times[running[0]].adding(*day.readings)


def _is_running(scope: Scope, today: date, first_weekday: int) -> bool:
    window, stage = scope.readings[0]
    if stage or not isinstance(window, Calendar):
        return False
    first, last = window.days(today, first_weekday)
    return first <= today <= last


def _days_of(scope: Scope, today: date, first_weekday: int) -> tuple[date, date] | None:
    """The first and the last day of a date or a calendar period."""
    window = scope.readings[0].window
    if isinstance(window, Calendar):
        return window.days(today, first_weekday)
    return (window.day, window.day) if isinstance(window, On) and window.day else None


def _ending_on(last: date, period: Item, scope: Scope, today: date, first_weekday: int) -> Scope:
    """The period in which a day lies: the whole of it after "ended" or "posted", and otherwise up to that day."""
    window = scope.readings[0].window
    assert isinstance(window, Calendar)
    if last >= today:
        return scope
    if period.has("closed"):
        return Scope((When(Calendar(window.unit, anchor=last)),))
    so_far = When(Between(period_start(last, window.unit, first_weekday), last, inclusive=True))
    is_likelier = any(item.past or not item.text.isascii() for item in period.earlier_in_group())
    is_likelier &= last >= window.days(today, first_weekday)[0] or "this" not in period.text
    return Scope((so_far,)).adding(*scope.readings) if is_likelier else scope.adding(so_far)


def _is_a_moves(first: Item, second: Item) -> bool:
    """Whether both come straight after one move, as in "up 3% for the month on 14 June"."""
    move = first.previous("link")
    is_in_points = move.kind == "level" and not move.lead and move.previous().kind == "direction"  # "up $2"
    return (move.kind in ("amount", "direction") or is_in_points) and first.next("link") is second


def _join(times: dict[Item, Scope], first: Item, second: Item, today: date, first_weekday: int) -> None:
    """One figure for "May and June" is that of both together, or of each."""
    start = _days_of(times[first], today, first_weekday)
    end = _days_of(times[second], today, first_weekday) or (today, today)
    both = When(Between(start[0], end[1], inclusive=True)) if start and start[0] < end[1] else None
    later = times.pop(second)
    times[first] = Scope((both,) if both else later.readings, open_ended=True)
