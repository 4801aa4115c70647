"""Times that a move is measured from: "up 5% from a year ago", 较去年底上涨, 昨年末比."""

from dataclasses import replace
from datetime import date

from market_nlg.measures.windows import Between, Calendar, On, Sessions, Trailing, Window
from market_nlg.reading.items import FIGURES, NAMING, TIMES, Item
from market_nlg.reading.times import TimePhrase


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
    for marker in markers:
        marker.kind, marker.fields = "filler", {}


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
