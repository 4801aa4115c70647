"""Times that a move is measured from or to: "up 5% from a year ago", 较去年底上涨, "in the 90 days to Friday"."""

from dataclasses import replace
from datetime import date, timedelta

import numpy as np

from market_nlg.market.periods import go_back
from market_nlg.measures.windows import Between, Calendar, On, Sessions, Trailing, Window
from market_nlg.reading.items import FIGURES, NAMING, TIMES, Item
from market_nlg.reading.times import TimePhrase

_MOST_SESSIONS = 100_000
"""More would start before the first day that a date can be."""


def read_origins(sentence: list[Item], today: date) -> None:
    """Makes such a time the stretch since then, as if the text had said "since"."""
    times = [item for item in sentence if item.kind in TIMES and item.sense != "now"]
    if len(times) != 1 or not (markers := _markers_of(times[0])):  # Beside another time, a move need not end today.
        return
    (time,) = times
    if time.sense == "start":  # "from where it began the year"
        time.kind, time.fields = "scope", time.fields | {"sense": ""}
    elif time.kind == "time" and (windows := _windows_since(time.fields["time"], today)):
        since = replace(time.fields["time"], window=windows[0], alternative=windows[1], since=True)
        time.fields = time.fields | {"time": since}
    else:
        return
    _make_fillers(markers)


def read_ends(sentence: list[Item], today: date) -> None:
    """Makes one time of "the 90 days to Wednesday" and "the 12 months ended in May"."""
    for length in sentence:
        marker, end = length.right, length.right.right
        if length.kind == end.kind == "time" and (marker.has("until") or marker.sense == "close"):
            time, days = length.fields["time"], end.fields["time"].days
            if isinstance(time.window, Sessions | Trailing) and days and days[1] <= today:
                windows = [window and _ending_on(days[1], window) for window in (time.window, time.alternative)]
                length.fields = length.fields | {
                    "time": replace(time, window=windows[0], alternative=windows[1], length=False),
                    "inexact": isinstance(time.window, Sessions),
                }
                _make_fillers([marker, end])


def _make_fillers(items: list[Item]) -> None:
    for item in items:
        item.kind, item.fields = "filler", {}


def _ending_on(last: date, length: Window) -> Between:
    """Sessions are counted as weekdays, since the exchange is not known here. So a holiday makes them inexact."""
    if isinstance(length, Sessions):
        return Between(np.busday_offset(last, -min(length.count, _MOST_SESSIONS), "backward").astype(date), last)
    assert isinstance(length, Trailing)
    eve_of_first = go_back(last + timedelta(1), length.count, length.unit).toordinal() - 1
    return Between(date.fromordinal(max(eve_of_first, 1)), last)


def _markers_of(time: Item) -> list[Item]:
    """The words that make a time the base of a comparison. There are none where it only dates a price or a high."""
    before, after = time.previous(), time.next()
    if after.has("ends_an_origin"):
        return [after]
    if before.kind != "link" or before.sense not in ("from", "versus"):
        return []
    is_a_close = after.fields.get("metric") == "close" or after.text.lower() == after.fields.get("noun") == "close"
    if is_a_close and after.next().kind not in FIGURES:  # "from Monday's close"
        return [before, after]
    stands_alone = after.kind in ("edge", "join", "link") if time.text.isascii() else after.kind not in NAMING
    return [before] if stands_alone else []


def _windows_since(time: TimePhrase, today: date) -> tuple[Window, Window | None] | None:
    """The likeliest reading and another. "From last year" is from its end, or from a year ago."""
    window = time.window
    if time.since or time.length or time.doubt:
        return None
    if isinstance(window, On) and window.back:
        return Sessions(window.back), None
    if time.days is None or time.days[1] >= today:
        return None
    if isinstance(window, Calendar) and window.offset == -1:
        return Calendar(window.unit), Trailing(1, window.unit)
    in_sessions = isinstance(time.alternative, On) and time.alternative.back
    return Between(time.days[1]), Sessions(in_sessions) if in_sessions else None
