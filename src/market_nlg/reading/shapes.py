"""Keeping the reading of a short text for others that differ only in their names and numbers, as headlines do."""

from collections.abc import Hashable, Sequence
from datetime import date

from market_nlg.reading.items import Item
from market_nlg.reading.lexicon import Lexicon, Words
from market_nlg.reading.statements import Clause, Unread

_MOST_SHAPES = 10_000
_LONGEST_SHAPE = 80

Analysis = tuple[list[Clause], list[Unread]]


def recall(lexicon: Lexicon, shape: Hashable, words: Words, today: date) -> Analysis | None:
    times, analysis = lexicon.shapes.get(shape, ((), None))
    return lexicon.shapes.get(_dated(shape, words, today, times)) if times else analysis


def remember(
    lexicon: Lexicon, shape: Hashable, words: Words, today: date, times: list[tuple[int, int]], analysis: Analysis
) -> None:
    """`times` holds the first word of each time that the text names, and the position after its last."""
    if len(words.code) > _LONGEST_SHAPE:
        return
    if len(lexicon.shapes) >= _MOST_SHAPES:
        lexicon.shapes.clear()
    lexicon.shapes[shape] = times, None if times else analysis
    if times:
        lexicon.shapes[_dated(shape, words, today, times)] = analysis


def _dated(shape: Hashable, words: Words, today: date, times: Sequence[tuple[int, int]]) -> Hashable:
    """The reading of a shape that names times holds only for the same times, counted from the same day."""
    return shape, today, *(words.text_of(start, end) for start, end in times)


def is_general(item: Item) -> bool:
    """Whether an item is read the same way whatever its numbers are, and whichever unknown words it holds."""
    if item.kind == "day" or (item.kind == "scope" and item.match.slots.keys() - {"per"}):
        return False
    is_bare = item.kind == "level" and item.fields.keys() <= {"kind", "number"}
    is_plain = item.figure is None or (item.figure.is_price and not is_bare)
    return is_plain and item.kind not in ("unknown", "term", "relation") and not item.has("modified")
