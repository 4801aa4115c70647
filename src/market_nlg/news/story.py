"""The day's story: what the feed dwells on that fits the move, told by the event that most of its items bear out.

A story is found by one term, such as "Lehman" or "recession", so it needs no topic and no training. The weights are
rounded from a logistic regression on the days of benchmarks/news_other_stories.csv.
"""

import heapq
import math
import re
from collections import Counter
from itertools import chain
from typing import NamedTuple

from market_nlg.market.bars import HOUR
from market_nlg.news.bursts import dominant_terms, listed, surprise, terms_of
from market_nlg.news.events import Event, begins_with, cited_cause, leaning, matches, wording
from market_nlg.news.feed import Feed, Mention
from market_nlg.news.markets import home_terms, is_local_elsewhere, is_watched

_STRONG, _DOMINANT = 2.6, 5.5
"""The strength that a story needs on a large move, and on any other, when it must also fill the feed."""
_THREAD_WEIGHTS = {
    "cited": 1.2,  # Reports of other markets that give it as their cause.
    "surprise": 0.75,  # A crisis that has stood for weeks has none, and wins by the rest.
    "fit": 0.6,  # How far its items lean the way of the move.
    "at_home": 0.4,  # The share of its items that are about the market's own country.
    "crowd": -1.0,  # In a dense feed every count is higher.
}
_EVENT_WEIGHTS = {
    "grave": 1.0,
    "narrow": -1.0,  # It is one company's, one trade's or one foreign country's.
    "routine": -0.4,  # There are figures, speeches and results every day.
    "contrary": -0.6,  # Such as a stimulus on a fall.
}
_TYPICAL_MOVE, _LARGEST_MOVE, _SIZE_WEIGHT = 0.035, 0.06, 25
"""The larger the move, the likelier it is that it had a story, and the less likely that this was a routine one."""
_SHORTLIST = 20
"""So many terms are weighed in full: those with the most items and citations."""
_USUAL_ITEMS = 150
"""In a day of the feed that the weights were set on, at its busiest."""
_HALF_LIFE = 6 * HOUR
"""Of an item's say in which way its story leans, since a rescue that was hoped for may since have failed."""
_NEUTRAL_SAY = 0.3
"""So that a few old items make no strong fit."""
_DEED_SHARE = 1 / 8
"""One item's own sentence tells a story only if this share of the story's items bear it out."""
_CLARITY = {"after": 3.0, "amid": 2.0, "vague": 0.4}
"""How well a phrase says what happened, by its timing. A vague one ends in "news"."""


class Move(NamedTuple):
    """Small moves have no size here, so that the stocks of a watchlist share one search."""

    sign: int
    since: int
    """The time from which news can bear on it."""
    market: str
    size: float
    """Of a move that is a sign that the market had a story, and otherwise 0."""

    @property
    def is_large(self) -> bool:
        return self.size > 0


class Thread(NamedTuple):
    """The items that share a term."""

    strength: float
    term: str
    places: list[int]


def days_story(feed: Feed, time: int, move: Move) -> Mention | None:
    """The strongest story that fits the move, if it is strong enough and an item says what it is."""
    if not move.is_large and not feed.at(time, dominant_terms):
        return None
    best, needed = None, _STRONG if move.is_large else _DOMINANT
    for thread in _threads(feed, time, move):
        if thread.strength + _EVENT_WEIGHTS["grave"] + abs(_size_weight(move)) <= needed:
            break
        told = _best_told(feed, thread, move)
        if told and (strength := thread.strength + _event_weight(told.event, move)) > needed:
            best, needed = told, strength
    return best and in_usual_case(best, feed, time)


def in_usual_case(mention: Mention, feed: Feed, time: int) -> Mention:
    """A phrase that began its item loses its capital, if the feed writes that word without one elsewhere."""
    event, day = mention.event, feed.last_working_day(time)
    first, _, rest = event.phrase.partition(" ")
    is_surely_a_name = any(map(str.isupper, event.name[1:]))
    if not first.istitle() or is_surely_a_name:
        return mention
    others = " ".join(text for text in feed.texts[day.start : day.stop] if first[1:] in text)
    small, capital = (len(re.findall(rf"(?<=[a-z] ){re.escape(word)}\b", others)) for word in (first.lower(), first))
    if begins_with("sector", first) or (small > capital and mention.text.startswith(first)):
        return mention._replace(event=event._replace(phrase=f"{first.lower()} {rest}"))
    return mention


def _threads(feed: Feed, time: int, move: Move) -> list[Thread]:
    """Those that can bear on the move, strongest first."""
    day = feed.last_working_day(time)
    places = range(max(day.start, feed.between(move.since, time).start), day.stop)
    # An item that the wire sent twice counts once.
    items = dict(zip(map(feed.remembering(terms_of), feed.texts[places.start : places.stop]), places, strict=True))
    causes = map(feed.remembering(_cause_terms), [feed.texts[place] for place in items.values()])
    counts, cited = Counter(chain.from_iterable(items)), Counter(chain.from_iterable(causes))
    repeated = {term for term, count in counts.items() if count > 1} - listed("common_words")
    eligible = repeated if move.is_large else repeated & feed.at(time, dominant_terms)
    shortlist = heapq.nlargest(_SHORTLIST, [(counts[term] * (1 + cited.get(term, 0)) ** 2, term) for term in eligible])

    home, is_closed = home_terms(move.market), move.market in wording()["closed_markets"]
    threads = []
    for _, term in shortlist:
        own = [item for item in items if term in item]
        own_places = [items[item] for item in own]
        lean = _lean_of(feed, own_places, time)
        fit = move.sign * lean if move.is_large else abs(lean)  # A small move may go either way on any story.
        at_home = sum(not home.isdisjoint(item) for item in own) / len(own)
        if fit < 0 or (is_closed and at_home < 0.5):
            continue
        measures = {
            "cited": math.log1p(cited[term]),
            "surprise": math.log1p(surprise(feed, time, term, len(own), len(places))),
            "fit": fit,
            "at_home": at_home,
            "crowd": math.log(max(len(places) / _USUAL_ITEMS, 1)),
        }
        threads.append(Thread(sum(_THREAD_WEIGHTS[name] * measures[name] for name in measures), term, own_places))
    return sorted(threads, reverse=True)


def _lean_of(feed: Feed, places: list[int], time: int) -> float:
    """From -1 to 1, with more say for the newer items."""
    lean = feed.remembering(leaning)
    says = [0.5 ** ((time - feed.times.item(place)) / _HALF_LIFE) for place in places]
    leant = sum(say * lean(feed.texts[place]) for say, place in zip(says, places, strict=True))
    return leant / (sum(says) + _NEUTRAL_SAY)


def _cause_terms(text: str) -> frozenset[str]:
    cause = cited_cause(text)
    return terms_of(cause) if cause else frozenset()


def _best_told(feed: Feed, thread: Thread, move: Move) -> Mention | None:
    """Of equal ones the newest, since the mentions come newest first."""
    terms = feed.remembering(terms_of)
    items = [terms(feed.texts[place]) for place in thread.places]
    mentions = [
        mention
        for mention in feed.happenings(thread.places)
        if thread.term in terms(mention.event.phrase) and _can_tell(mention, thread.term, move)
    ]
    repeats = Counter(mention.event.phrase.lower() for mention in mentions)

    def score(mention: Mention) -> float:
        event = mention.event
        repeated = repeats[event.phrase.lower()]
        others = terms(event.phrase) - {thread.term}
        if (not others and _is_vague(event)) or matches("commonplace", event.phrase):
            return 0.0  # "Fed news" says nothing, and nor does "economic worries".
        if others <= {"fear", "data"} and (event.kind == "data" or matches("grave", event.name)):
            others = frozenset([thread.term])  # All the items on a recession bear out "recession fears".
        # "Borders cuts jobs" is no account of a burst of "jobs" unless other items are about Borders too.
        whose = terms(event.name)
        telling = whose if whose and thread.term not in whose else others
        fewest = 2.0
        if event.kind == "deed":
            telling, fewest = telling - listed("common_words"), max(fewest, _DEED_SHARE * len(items))
        support = max((sum(term in item for item in items) for term in telling), default=0)
        if support < fewest or (event.kind == "novel" and repeated < 3):
            return 0.0
        whole = max(sum(others <= item for item in items), 1)
        clarity = _CLARITY["vague" if _is_vague(event) else event.timing]
        return clarity * math.sqrt(support * whole) * (1 + repeated / 10)

    best = max(mentions, key=score, default=None)
    return best if best and score(best) else None


def _can_tell(mention: Mention, term: str, move: Move) -> bool:
    event = mention.event
    if is_local_elsewhere(move.market, event):
        return False
    if event.phrase.startswith("comments by"):
        return term not in terms_of(event.name)  # A central bank's burst is not about whichever member spoke.
    if event.timing == "amid":
        return event.words.isdisjoint(wording()["moods"]["down" if move.sign > 0 else "up"])
    return event.kind not in ("deed", "data", "results") or move.sign * leaning(mention.text) >= 0


def _event_weight(event: Event, move: Move) -> float:
    # The Fed is every market's own central bank.
    is_domestic = event.topic == "fed" or not home_terms(move.market).isdisjoint(terms_of(event.name))
    holds = {
        "grave": matches("grave", event.phrase),
        "narrow": not (is_domestic or is_watched(move.market, event.name) or begins_with("sector", event.name)),
        "routine": event.kind in ("data", "comments", "results", "deal"),
        "contrary": move.is_large and move.sign * leaning(event.phrase) < 0,
    }
    size = -_size_weight(move) if holds["routine"] else _size_weight(move)
    return size + sum(_EVENT_WEIGHTS[name] for name in holds if holds[name])


def _size_weight(move: Move) -> float:
    return _SIZE_WEIGHT * (min(move.size, _LARGEST_MOVE) - _TYPICAL_MOVE) if move.is_large else 0.0


def _is_vague(event: Event) -> bool:
    return event.phrase.endswith(" news")
