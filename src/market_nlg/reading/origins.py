"""Times that a move is measured from: "up 5% from a year ago", 较去年底上涨, 昨年末比."""

from dataclasses import replace

from market_nlg.measures.windows import Between, Calendar, On, Sessions, Trailing, Window
from market_nlg.reading.items import FIGURES, NAMING, TIMES, Item
from market_nlg.reading.times import TimePhrase


def read_origins(sentence: list[Item]) -> None:
    """Makes each such time the stretch since then, as if the text had said "since"."""
    times = [item for item in sentence if item.kind in TIMES and item.sense != "now"]
    for item in times:
        marker = _marker_of(item)
        if marker is None or len(times) > 1:  # Beside another time, the move need not end today.
            continue
        if item.sense == "start":  # "from where it began the year"
            item.fields = item.fields | {"sense": ""}
            item.kind, marker.kind = "scope", "filler"
        elif item.kind == "time" and (windows := _windows_since(item.fields["time"])):
            since = replace(item.fields["time"], window=windows[0], alternative=windows[1], since=True)
            item.fields = item.fields | {"time": since}
            marker.kind = "filler"
        if marker.kind == "filler":
            marker.fields = {}


def _marker_of(time: Item) -> Item | None:
    """The word that makes a time the base of a comparison, unless the time only dates a price or a high."""
    following = time.next()
    if following.has("ends_an_origin"):
        return following
    marker = time.previous()
    dates_a_name = following.kind in NAMING or (following.kind in FIGURES and time.text.isascii())
    is_a_marker = marker.kind == "link" and marker.sense in ("from", "versus")
    return marker if is_a_marker and not dates_a_name else None


def _windows_since(time: TimePhrase) -> tuple[Window, Window | None] | None:
    """The likeliest reading and another. "From last year" is from its end, or from a year ago."""
    window = time.window
    if time.since or time.length or time.doubt:
        return None
    if isinstance(window, On) and window.back:
        return Sessions(window.back), None
    if window is None or time.days is None or window == On():
        return None
    if isinstance(window, Calendar) and window.offset == -1:
        return Calendar(window.unit), Trailing(1, window.unit)
    if isinstance(window, Calendar) and window == Calendar(window.unit):  # "from the start of the year"
        return None
    in_sessions = isinstance(time.alternative, On) and time.alternative.back
    return Between(time.days[1]), Sessions(in_sessions) if in_sessions else None
