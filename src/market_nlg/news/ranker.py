"""Choosing the event that matters to a market now, or none.

A stock's own news comes first, and then the day's story. Failing those, and never on a large move, a small network
scores each recent event against "none", from what the event is, how the feed dwells on it, and the market's situation.
It is saved with the processor, so every route to a comment makes the same choice.
"""

import math
import re
from base64 import b64decode
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar
from zlib import crc32

import numpy as np
from safetensors.numpy import load

from market_nlg.market.bars import HOUR
from market_nlg.measures.facts import Facts
from market_nlg.news.events import Event, topics, wording
from market_nlg.news.feed import Feed, Mention
from market_nlg.news.markets import is_local_elsewhere, market_of
from market_nlg.news.own import own_news
from market_nlg.news.story import Move, days_story, in_usual_case

BUCKETS, CATEGORIES, MEASURES = 2048, 12, 31
"""Categories, such as an event's name, are hashed, so that a name never seen in training still has an input."""
_BUSY = 20
"""Items in a day, from which a company that matters has more than one."""
_LARGE_MOVE, _LARGE_STOCK_MOVE = 0.025, 0.05
"""From these, a passing item is too slight to be named."""
_HORIZONS = np.array([1, 6, 24, 96]) * HOUR
_FADING = np.array([0.25, 1, 3, 10]) * HOUR
"""An event's freshness is measured at each of these rates."""

Array = TypeVar("Array", bound=Any)


@dataclass(frozen=True)
class Candidates:
    mentions: list[Mention]
    """The events, then one without a phrase for each topic: a topic may be the story though no item can be cited."""
    categories: np.ndarray
    """`(events, CATEGORIES)`, each a bucket."""
    measures: np.ndarray
    """`(events, MEASURES)`."""


def score(weights: Mapping[str, Array], categories: Array, measures: Array) -> Array:
    """Each event's log odds against naming none. The same code runs on numpy arrays and, in training, on tensors."""
    hidden = weights["embedding"][categories].sum(-2) + measures @ weights["dense"] + weights["bias"]
    return hidden.clip(min=0) @ weights["output"]


def _event_buckets(event: Event, market: str) -> np.ndarray:
    name, topic = event.name.lower(), event.topic
    home = event.name in wording()["homes"].get(market, ())
    major = bool(re.fullmatch(wording()["parts"]["place"], event.name))
    parts: list[tuple[Any, ...]] = [
        (event.kind, event.timing),
        (topic,),
        (name,),
        (event.phrase.lower(),),
        (event.kind, topic),
    ]
    parts += [(market, topic), (market, event.kind, home, not name, major), (market, name)]
    return np.array([_bucket(place, *part) for place, part in enumerate(parts)])


@cache
def _moment_buckets(market: str, phase: str, weekday: int, month: int, week: int, is_first: bool) -> np.ndarray:
    """A row for each topic, then one for no topic. Figures keep to the quarter's month, its week and the weekday."""
    moments = [("phase", market, phase), ("weekday", weekday), ("week", month, week), ("first", weekday, is_first)]
    return np.array([[_bucket(topic, *moment) for moment in moments] for topic in _topic_rows()])


@cache
def _topic_rows() -> dict[str | None, int]:
    return {topic: row for row, topic in enumerate([*topics(), None])}


def _bucket(*parts: Any) -> int:
    return crc32(repr(parts).encode()) % BUCKETS


def candidates(feed: Feed, facts: Facts, time: int, fame: Mapping[str, int]) -> Candidates:
    """Each distinct event of the last day, with its newest item. `fame` counts each name's events in training."""
    mentions = feed.mentions(time)
    newest = {mention.event: mention for mention in reversed(mentions)}
    market = market_of(facts)
    attention, volume = feed.at(time, _attention)
    repeats, names = Counter([m.event for m in mentions]), Counter([m.event.name for m in mentions])
    opened = facts.history.sessions.open.item(facts.session)
    is_stock = facts.history.instrument.kind == "stock"

    def bears_on_market(mention: Mention) -> bool:
        """Not another country's figures, another stock's own news, or a company that a busy feed passes over."""
        event = mention.event
        if is_local_elsewhere(market, event) or (is_stock and mention.symbols):
            return False
        if event.kind not in ("results", "deal"):
            return True
        at_home = market == "USD" or mention.time > opened - HOUR  # companies report in their own market's hours
        return at_home and (volume < _BUSY or names[event.name] > 1)

    chosen = list(filter(bears_on_market, newest.values()))
    if not chosen:
        return Candidates([], np.empty((0, CATEGORIES), np.int64), np.empty((0, MEASURES), np.float32))

    same_topic = Counter([mention.event.topic for mention in chosen])
    chosen += _bare_topics()
    events = [mention.event for mention in chosen]
    rows = np.array([_topic_rows()[event.topic] for event in events])

    published = np.array([[mention.time] for mention in chosen])
    tallies = [
        (repeats.get(event, 0), names[event.name] if event.name else 0, same_topic.get(event.topic, 0))
        for event in events
    ]
    situation = [
        time - facts.time > HOUR,
        facts.closed,
        math.tanh(50 * abs(facts.change)),
        math.tanh(100 * facts.change),
    ]
    measures = [
        attention[rows],
        np.log1p(np.array(tallies) * (1, 1, 80 / max(volume, 80))),
        np.log1p([fame.get(event.name, 0) for event in events])[:, None] / 3,
        np.exp((published - time) / _FADING),
        published > (facts.previous().time, opened - 2 * HOUR, facts.time),
        np.array([situation]).repeat(len(events), 0),
    ]
    day, phase = facts.day, next(iter(facts.phases()), "")
    of_event = feed.remembering(_event_buckets)
    of_moment = _moment_buckets(market, phase, day.weekday(), day.month % 3, min(day.day // 8, 3), day.day <= 7)
    categories = [[of_event(event, market) for event in events], of_moment[rows]]
    return Candidates(chosen, np.concatenate(categories, 1), np.concatenate(measures, 1, dtype=np.float32))


@cache
def _bare_topics() -> list[Mention]:
    return [Mention(Event("", "topic", "", "", topic, frozenset()), 0, "") for topic in topics()]


def _attention(feed: Feed, time: int) -> tuple[np.ndarray, int]:
    """`(topics + 1, 4 * horizons)`: how the feed dwells on each topic, as shares, which suit a feed of any size."""
    starts, end = feed.times.searchsorted(time - _HORIZONS), int(feed.times.searchsorted(time))
    flags = b"".join([item.topics for item in feed.items(starts[-1], end)])
    items = np.frombuffer(flags, np.uint8).reshape(-1, 2 * len(topics())).astype(np.float32)
    doubt = min(max(len(items) / 4, 1), 5)  # A share of few items is noise, unless they are all that was picked.
    within = np.arange(starts[-1], end) >= starts[:, None]
    shares = (within @ items).T / (end - starts + doubt)
    touched, watched = shares[: len(topics())], shares[len(topics()) :]
    columns = [3 * touched, np.log1p(30 * touched), np.log1p(60 * watched), watched / (watched.sum(0) + 0.01)]
    attention = np.zeros((len(topics()) + 1, 4 * len(starts)))
    attention[:-1] = np.concatenate(columns, 1)
    return attention, int(end - starts[-2])


class NewsRanker:
    """`saved` holds `weights` (safetensors, in base 64), names' `fame`, and the `threshold` for naming an event."""

    def __init__(self, saved: Mapping[str, Any]) -> None:
        self.weights = {name: array.astype(np.float32) for name, array in load(b64decode(saved["weights"])).items()}
        self.fame, self.threshold = saved["fame"], saved["threshold"]

    def choose(self, feed: Feed, facts: Facts, time: int) -> Mention | None:
        instrument = facts.history.instrument
        since = facts.previous().time - HOUR  # The last close had taken in any news that is older.
        for mention in own_news(feed, time, instrument):
            if mention.time > since:
                return in_usual_case(mention, feed, time)
        is_stock = instrument.kind == "stock"
        is_large = abs(facts.change) >= (_LARGE_STOCK_MOVE if is_stock else _LARGE_MOVE)
        # One stock's large move is no sign that the whole market had a story.
        size = abs(facts.change) if is_large and not is_stock else 0.0
        story = feed.at(time, days_story, Move(facts.sign, since, market_of(facts), size))
        return story if story or is_large else self.likeliest(feed, facts, time)

    def likeliest(self, feed: Feed, facts: Facts, time: int) -> Mention | None:
        """The likeliest event of the likeliest topic, if that topic is likely enough."""
        found = candidates(feed, facts, time, self.fame)
        if not found.mentions:
            return None
        scores = score(self.weights, found.categories, found.measures)
        top = max(float(scores.max()), 0)
        odds = np.exp(scores - top)
        shares = (odds / (odds.sum() + math.exp(-top))).tolist()
        stories = [mention.event.topic or mention.event.phrase for mention in found.mentions]
        totals: dict[str, float] = {}
        for story, share in zip(stories, shares, strict=True):
            totals[story] = totals.get(story, 0) + share
        events = range(len(found.mentions) - len(topics()))
        index = max(events, key=lambda index: (totals[stories[index]], shares[index]))
        return found.mentions[index] if totals[stories[index]] >= self.threshold else None
