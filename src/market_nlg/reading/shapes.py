"""Keeping the reading of a short text for others that differ only in their names and numbers, as headlines do."""

from collections.abc import Hashable, Sequence
from datetime import date
from typing import NamedTuple

from market_nlg.market.derived import keep_last
from market_nlg.measures.windows import On
from market_nlg.reading.items import Item
from market_nlg.reading.lexicon import Lexicon, Words
from market_nlg.reading.statements import Clause, Unread
from market_nlg.reading.times import find_times

_MOST_SHAPES = 10_000
_LONGEST_SHAPE = 80

Analysis = tuple[list[Clause], list[Unread]]


class PlacedTime(NamedTuple):
    """Where a text names a time, in words."""

    start: int
    end: int
    fills_a_slot: bool
    """Whether a statement takes it, and so keeps its date even if that is today's."""


def recall(lexicon: Lexicon, shape: Hashable, words: Words, today: date) -> Analysis | None:
    times, analysis = lexicon.shapes.get(shape, ((), None))
    return lexicon.shapes.get((shape, _dates(lexicon, words, today, times))) if times else analysis


def remember(
    lexicon: Lexicon, shape: Hashable, words: Words, today: date, times: list[PlacedTime], analysis: Analysis
) -> None:
    if len(words.code) > _LONGEST_SHAPE:
        return
    if len(lexicon.shapes) >= _MOST_SHAPES:
        lexicon.shapes.clear()
    lexicon.shapes[shape] = times, None if times else analysis
    if times:
        lexicon.shapes[shape, _dates(lexicon, words, today, times)] = analysis


def _dates(lexicon: Lexicon, words: Words, today: date, times: Sequence[PlacedTime]) -> Hashable:
    """A reading holds only for the same times, counted from the same day. "As of" today's date holds on any day."""
    spelt = [words.text_of(time.start, time.end) for time in times]
    dates = today, *spelt
    if any(time.fills_a_slot for time in times):
        return dates
    return "today" if keep_last(lexicon.shapes, _dates, dates, lambda: _are_today(spelt, today)) else dates


def _are_today(spelt: list[str], today: date) -> bool:
    found = [
        (time.window, time.alternative, time.end - time.start) for text in spelt for time in find_times(text, today)
    ]
    return found == [(On(today), None, len(text)) for text in spelt]


def is_general(item: Item) -> bool:
    """Whether an item is read the same way whatever its numbers are, and whichever unknown words it holds."""
    if item.kind == "day" or (item.kind == "scope" and item.match.slots.keys() - {"per"}):
        return False
    is_bare = item.kind == "level" and item.fields.keys() <= {"kind", "number"}
    is_plain = item.figure is None or (item.figure.is_price and not is_bare)
    return is_plain and item.kind not in ("unknown", "term", "relation") and not item.has("modified")
