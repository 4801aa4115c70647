"""The words that a feed dwells on, and how unusual that is against its own earlier days."""

import math
import string
from collections import Counter
from functools import cache
from itertools import chain

from market_nlg.market.bars import DAY
from market_nlg.news.events import wording
from market_nlg.news.feed import Feed

_HISTORY, _EARLIER_ITEMS = 90 * DAY, 1000
"""The earlier days that a word's count is set against, and the most of their items that are read."""
_UNKNOWN_SHARE, _UNKNOWN_ITEMS = 0.05, 20
"""Until the earlier days show better, a word is taken to be in this share of so many items."""
_DOMINANT_ITEMS, _DOMINANT_SHARE, _DOMINANT_CITATIONS = 12, 0.3, 3
_TO_LETTERS = str.maketrans(dict.fromkeys(string.punctuation + string.digits + "’‘“”", " ") | {".": ""})


def terms_of(text: str) -> frozenset[str]:
    """An item's words, with one form for all that mean the same. "Growth worries" also has the term "recession"."""
    stems = _stems(text)
    terms = frozenset(map(_renamed("same_words").get, stems, stems)) - listed("stop_words")
    if "fear" not in terms:
        return terms
    feared = _renamed("feared")
    return terms | {feared[term] for term in terms if term in feared}


def surprise(feed: Feed, time: int, term: str, count: int, among: int) -> float:
    """How unlikely it is that `count` of `among` items have the term, as a Poisson log-likelihood ratio."""
    earlier, total = feed.at(time // DAY * DAY - DAY, _earlier_counts)
    expected = among * (earlier[term] + _UNKNOWN_SHARE * _UNKNOWN_ITEMS) / (total + _UNKNOWN_ITEMS)
    return count * math.log(count / expected) - count + expected if count > expected else 0.0


def dominant_terms(feed: Feed, time: int) -> frozenset[str]:
    """Those that fill the last day of a feed that has earlier days, and that markets' reports give as a cause.

    This runs for every comment, so it only counts how often words begin as the term does: "gree" for Greece and Greek.
    """
    day, terms = feed.last_day(time), feed.remembering(terms_of)
    if len(day) < _DOMINANT_ITEMS or feed.times[0] > time - 3 * DAY:
        return frozenset()
    causes = [item.cause for item in feed.items(day.start, day.stop) if item.cause]
    citations = Counter(chain.from_iterable(map(terms, causes)))
    cited = {term for term, count in citations.items() if count >= _DOMINANT_CITATIONS} - listed("common_words")
    text = " ".join(["", *feed.texts[day.start : day.stop]]).lower() if cited else ""
    needed = max(_DOMINANT_ITEMS, _DOMINANT_SHARE * len(day))
    return frozenset(term for term in cited if text.count(f" {term[:4]}") >= needed)


@cache
def listed(name: str) -> frozenset[str]:
    """A list of words in `news.yaml`, as terms."""
    return frozenset(_stems(wording()[name]))


@cache
def _renamed(name: str) -> dict[str, str]:
    return {stem: _stems(word)[0] for word, others in wording()[name].items() for stem in _stems(others)}


def _stems(text: str) -> list[str]:
    """Any final s is cut. That is crude, but quick, and a term is only ever compared with others."""
    return f"{text.lower().translate(_TO_LETTERS)} ".replace("s ", " ").split()


def _earlier_counts(feed: Feed, time: int) -> tuple[Counter[str], int]:
    """Of every so many items, at a stride that is a power of two, so that the next day's sample is mostly read."""
    earlier = feed.between(time - _HISTORY, time)
    stride = 1 << (len(earlier) // _EARLIER_ITEMS).bit_length()
    sample = feed.texts[math.ceil(earlier.start / stride) * stride : earlier.stop : stride]
    return Counter(chain.from_iterable(map(feed.remembering(terms_of), sample))), len(sample)
