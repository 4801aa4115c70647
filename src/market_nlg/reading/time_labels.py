"""Labels that are a time only because of where they stand: "3M: +9%", "Return (2023)", a column headed "Week"."""

from collections.abc import Iterator, Sequence
from datetime import date

from market_nlg.reading.items import NAMING, Item
from market_nlg.reading.layout import Passage
from market_nlg.reading.times import TimePhrase, find_times


def time_labels(
    sentence: list[Item], passage: Passage, frames: Sequence[str], today: date
) -> Iterator[tuple[Item, TimePhrase]]:
    """Each such label, with its time. `frames` are words in which it would plainly be one, such as "for the {}"."""
    for item in sentence:
        if item.kind in ("unknown", "level") and not item.lead and _is_a_label(item, passage):
            words = item.fields.get("per", item.text)
            times = (time for frame in frames for time in _filling(frame, words, today))
            if time := next(times, None):
                yield item, time


def _is_a_label(item: Item, passage: Passage) -> bool:
    if item.left.kind == "open" and item.right.kind == "close":
        return item.left.left.fields.get("metric") in ("change", "total_return", "average_volume")
    if item.previous().kind != "edge":
        return False
    following = item.next(*NAMING)
    heads_a_row_or_column = passage.kind == "cell" and sum(outer.kind == "cell" for outer in passage.labels) < 2
    return following.sense == "colon" or (following.kind == "edge" and heads_a_row_or_column)


def _filling(frame: str, words: str, today: date) -> list[TimePhrase]:
    """The time that takes in all the words, once they are put in the frame."""
    start = frame.index("{}")
    found = find_times(frame.format(words), today)
    return [time for time in found if time.start <= start and time.end >= start + len(words) and time.window]
