"""The day's story: the feed's strongest burst, told in the words of the event that most of its items bear out.

It is found by one word, such as "Lehman", so it needs no topic and no training. The figures here were set on large
moves other than those that docs/results.md scores.
"""

import math
import re
from collections import Counter
from collections.abc import Callable

from market_nlg.news.bursts import Burst, bursts, is_dominated, terms_of
from market_nlg.news.events import Event, begins_with, matches, wording
from market_nlg.news.feed import Feed, Mention

_STORY, _DOMINANT_STORY = 2.7, 4.5
"""The strength that a story needs on a large move, and on any other day, when it must also fill the feed."""
_GRAVE_BONUS, _MOST_BONUS = 28, 1.5
"""A story that is itself grave, such as a rescue, gains this many times the move, since on a larger one it is less
likely to be a coincidence. A fall gains the most from a fear or a crisis, unless that is one company's."""
_VAGUE_PENALTY = 0.7
"""For any other of which no more can be said than "Greek election news"."""
_DEED_SHARE = 1 / 8
"""One item's own sentence tells a story only if this share of the story's items bear it out."""
_CLARITY = {"after": 3.0, "amid": 2.0, "news": 0.6}
"""How well a phrase says what happened, by its timing. One that ends in "news" says the least."""


def days_story(
    feed: Feed, time: int, change: float, is_large: bool, bears_on_market: Callable[[Event], bool]
) -> Mention | None:
    """The story of a move by `change`, or None where no burst is strong enough or no item says what it is."""
    if not is_large and not feed.at(time, is_dominated):
        return None
    best, needed = None, _STORY if is_large else _DOMINANT_STORY
    for burst in feed.at(time, bursts):
        if burst.strength + _MOST_BONUS <= needed:
            break
        mentions = [
            mention
            for mention in _mentions_of(burst.word, feed, time)
            if _can_tell(mention.event, burst.word, change) and bears_on_market(mention.event)
        ]
        told = _best_told(burst, mentions, feed)
        if told and (strength := burst.strength + _adjustment(told.event, change)) > needed:
            best, needed = told, strength
    return best and in_usual_case(best, feed, time)


def in_usual_case(mention: Mention, feed: Feed, time: int) -> Mention:
    """A phrase that began its item loses its capital, if the feed writes that word without one elsewhere."""
    event, day = mention.event, feed.last_day(time)
    first, _, rest = event.phrase.partition(" ")
    if not first.istitle() or rest[:1].isupper() or not mention.text.startswith(first):
        return mention
    others = " ".join(feed.texts[day.start : day.stop])
    small, capital = (len(re.findall(rf"(?<=[a-z] ){re.escape(word)}\b", others)) for word in (first.lower(), first))
    if small > capital or (not capital and begins_with("sector", first)):
        return mention._replace(event=event._replace(phrase=f"{first.lower()} {rest}"))
    return mention


def _mentions_of(word: str, feed: Feed, time: int) -> list[Mention]:
    terms = feed.remembering(terms_of)
    places = [place for place in feed.last_day(time) if word in terms(feed.texts[place])]
    return [mention for mention in feed.mentions(time) + feed.stories(places) if word in terms(mention.event.phrase)]


def _can_tell(event: Event, word: str, change: float) -> bool:
    if event.kind == "comments" and event.phrase.startswith("comments by"):
        return word not in terms_of(event.name)  # A central bank's burst is not about whichever member spoke.
    opposite = wording()["moods"]["down" if change > 0 else "up"]
    return event.timing == "after" or (event.timing == "amid" and event.words.isdisjoint(opposite))


def _best_told(burst: Burst, mentions: list[Mention], feed: Feed) -> Mention | None:
    """Of equal ones the newest, since the mentions come newest first."""
    terms = feed.remembering(terms_of)
    items = [terms(feed.texts[place]) for place in burst.places]
    repeats = Counter(mention.event.phrase.lower() for mention in mentions)

    def score(mention: Mention) -> float:
        event = mention.event
        repeated = repeats[event.phrase.lower()]
        others = terms(event.phrase) - {burst.word}
        if not others:
            return _CLARITY["news"]
        # "Borders cuts jobs" is no account of a burst of "jobs" unless other items are about Borders too.
        whose = terms(event.name)
        telling = whose if whose and burst.word not in whose else others
        support = max(sum(word in item for item in items) for word in telling)
        fewest = max(2, _DEED_SHARE * len(items)) if event.kind == "deed" else 2
        if support < fewest or (event.kind == "novel" and repeated < 3):
            return 0.0
        whole = max(sum(others <= item for item in items), 1)
        clarity = _CLARITY["news" if event.phrase.endswith(" news") else event.timing]
        return clarity * math.sqrt(support * whole) * (1 + repeated / 10)

    best = max(mentions, key=score, default=None)
    return best if best and score(best) else None


def _adjustment(event: Event, change: float) -> float:
    is_gloom = event.timing == "amid" and not event.words.isdisjoint(wording()["moods"]["down"])
    if is_gloom and (begins_with("place", event.phrase) or begins_with("sector", event.phrase)):
        return _MOST_BONUS
    if matches("grave", event.phrase):
        return min(_GRAVE_BONUS * abs(change), _MOST_BONUS)
    return -_VAGUE_PENALTY if event.phrase.endswith(" news") else 0.0
