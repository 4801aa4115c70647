"""The words that a feed suddenly dwells on, against its own earlier days."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import NamedTuple

from market_nlg.market.bars import DAY
from market_nlg.news.events import cited_cause, matches, wording, words_of
from market_nlg.news.feed import Feed

_HISTORY = 90 * DAY
"""The earlier days that a word's count is set against."""
_SAMPLE = 3000
"""Of their items, no more than this many are read."""
_UNKNOWN_SHARE, _UNKNOWN_ITEMS = 0.05, 20
"""Until the earlier days show better, a word is taken to be in this share of so many items."""
_FEWEST_ITEMS = 3
_DOMINANT_ITEMS, _DOMINANT_SHARE = 12, 0.3
_SAME_ITEM = 0.6
"""The share of their words from which two items are one that the wire sent twice."""

_SURPRISE_WEIGHT, _CAUSE_WEIGHT, _GRAVE_WEIGHT = 0.5, 1.0, 0.5
"""A burst alone may be a month's name, or a story that no market minds. So it also counts that other markets' reports
give the word as their cause, and that its items speak of something grave."""


class Burst(NamedTuple):
    word: str
    places: list[int]
    """Of the last day's items that have the word, without repeats."""
    strength: float


def bursts(feed: Feed, time: int) -> list[Burst]:
    """Each word that several of the last day's items have, strongest first."""
    day, terms = feed.last_day(time), feed.remembering(terms_of)
    distinct = _without_repeats(feed, day)
    places: dict[str, list[int]] = {}
    for place in distinct:
        for word in terms(feed.texts[place]) - _listed("common_words"):
            places.setdefault(word, []).append(place)
    repeated = {word for word, own in places.items() if len(own) >= _FEWEST_ITEMS}
    earlier = [terms(feed.texts[place]) for place in _earlier_sample(feed, time)] if repeated else []
    usual = Counter(chain.from_iterable(item & repeated for item in earlier))

    found = []
    for word in repeated:
        texts = [feed.texts[place] for place in places[word]]
        usual_share = (usual[word] + _UNKNOWN_SHARE * _UNKNOWN_ITEMS) / (len(earlier) + _UNKNOWN_ITEMS)
        surprise = _surprise(len(texts), usual_share * len(distinct))
        causes = sum(word in terms(feed.remembering(cited_cause)(text)) for text in texts)
        grave = sum(matches("grave", text) for text in texts)
        strength = (
            _SURPRISE_WEIGHT * math.log1p(surprise)
            + _CAUSE_WEIGHT * math.log1p(causes)
            + _GRAVE_WEIGHT * math.log1p(grave)
        )
        found.append(Burst(word, places[word], strength))
    return sorted(found, key=lambda burst: (-burst.strength, burst.word))


def is_dominated(feed: Feed, time: int) -> bool:
    """Whether one word fills the last day of a feed that has earlier days. This is far quicker than its bursts."""
    day = feed.last_day(time)
    if len(day) < _DOMINANT_ITEMS or feed.times[0] > time - 3 * DAY:
        return False
    counts = Counter(chain.from_iterable(map(feed.remembering(terms_of), feed.texts[day.start : day.stop])))
    needed = max(_DOMINANT_ITEMS, _DOMINANT_SHARE * len(day))
    return any(count >= needed and word not in _listed("common_words") for word, count in counts.items())


def terms_of(text: str) -> frozenset[str]:
    """An item's words, each in one form."""
    same = wording()["same_words"]
    singular = map(_singular, words_of(text) - _listed("stop_words"))
    return frozenset(same.get(word, word) for word in singular if len(word) > 1 and not word[0].isdigit())


def _singular(word: str) -> str:
    is_plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return word[:-1] if is_plural else word


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(wording()[name].split())


def _earlier_sample(feed: Feed, time: int) -> range:
    """Every so many items, at a stride that is a power of two, so that the next day's sample is mostly read."""
    start, end = int(feed.times.searchsorted(time - _HISTORY)), feed.last_day(time).start
    stride = 1 << ((end - start) // _SAMPLE).bit_length()
    return range(math.ceil(start / stride) * stride, end, stride)


def _without_repeats(feed: Feed, places: Iterable[int]) -> list[int]:
    terms = feed.remembering(terms_of)
    kept: list[int] = []
    recent: list[frozenset[str]] = []
    for place in places:
        own = terms(feed.texts[place])
        if not any(len(own & other) > _SAME_ITEM * len(own | other) for other in recent):
            kept.append(place)
            recent = [*recent[-20:], own]
    return kept


def _surprise(count: int, expected: float) -> float:
    """The log-likelihood ratio of a Poisson count that is above its usual rate."""
    return count * math.log(count / expected) - count + expected if count > expected else 0.0
