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
from functools import cache, partial
from typing import Any, TypeVar
from zlib import crc32

import numpy as np
from safetensors.numpy import load

from market_nlg.market.bars import HOUR
from market_nlg.market.symbols import well_known
from market_nlg.measures.facts import Facts
from market_nlg.news.events import Event, topics, wording
from market_nlg.news.feed import Feed, Mention
from market_nlg.news.own import own_news
from market_nlg.news.story import days_story, in_usual_case

BUCKETS, CATEGORIES, MEASURES = 2048, 12, 31
"""Categories, such as an event's name, are hashed, so that a name never seen in training still has an input."""
_CURRENCIES = {known.calendar: known.currency or "" for known in well_known() if known.kind == "index"}
_BUSY = 20
"""Items in a day, from which a company that matters has more than one."""
_LARGE_MOVE, _LARGE_STOCK_MOVE = 0.025, 0.05
"""From these, a passing item is too slight to be named."""
_HORIZONS = (1 * HOUR, 6 * HOUR, 24 * HOUR, 96 * HOUR)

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


def _buckets(event: Event, market: str) -> tuple[int, ...]:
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
    return tuple(_bucket(place, *part) for place, part in enumerate(parts))


def _bucket(*parts: Any) -> int:
    return crc32(repr(parts).encode()) % BUCKETS


def candidates(feed: Feed, facts: Facts, time: int, fame: Mapping[str, int]) -> Candidates:
    """Each distinct event of the last day, with its newest item. `fame` counts each name's events in training."""
    mentions = feed.mentions(time)
    newest = {mention.event: mention for mention in reversed(mentions)}
    market = _market(facts)
    attention, volume = feed.at(time, _attention)
    repeats, names = Counter([m.event for m in mentions]), Counter([m.event.name for m in mentions])
    opened = facts.history.sessions.open.item(facts.session)
    is_stock = facts.history.instrument.kind == "stock"

    def bears_on_market(mention: Mention) -> bool:
        """Not another country's figures, another stock's own news, or a company that a busy feed passes over."""
        event = mention.event
        if not _is_watched(market, event) or (is_stock and mention.symbols):
            return False
        if event.kind not in ("results", "deal"):
            return True
        at_home = market == "USD" or mention.time > opened - HOUR  # companies report in their own market's hours
        return at_home and (volume < _BUSY or names[event.name] > 1)

    chosen = list(filter(bears_on_market, newest.values()))
    if not chosen:
        return Candidates([], np.empty((0, CATEGORIES), np.int64), np.empty((0, MEASURES), np.float32))

    same_topic = Counter([mention.event.topic for mention in chosen])
    rows = {topic: index for index, topic in enumerate([*topics(), None])}
    chosen += _bare_topics()

    phase = next(iter(facts.phases()), "")
    published = np.array([mention.time for mention in chosen])
    hours = (time - published) / HOUR
    tallies = [
        (repeats[m.event], names[m.event.name] if m.event.name else 0, same_topic[m.event.topic]) for m in chosen
    ]
    situation = [facts.closed, math.tanh(50 * abs(facts.change)), math.tanh(100 * facts.change)]
    measures = np.column_stack(
        [
            attention[[rows[mention.event.topic] for mention in chosen]],
            np.log1p(np.array(tallies) * np.array([1, 1, 80 / max(volume, 80)])),
            np.log1p([fame.get(mention.event.name, 0) for mention in chosen]) / 3,
            *(np.exp(-hours / fading) for fading in (0.25, 1, 3, 10)),
            published > facts.previous().time,
            published > opened - 2 * HOUR,
            published > facts.time,
            np.full(len(chosen), time - facts.time) > HOUR,
            np.tile(situation, (len(chosen), 1)),
        ]
    )
    day = facts.day
    moments = [("phase", market, phase), ("weekday", day.weekday()), ("week", day.month % 3, min(day.day // 8, 3))]
    moments += [("first", day.weekday(), day.day <= 7)]
    bucket, buckets = feed.remembering(_bucket), feed.remembering(_buckets)
    by_topic = {topic: tuple(bucket(topic, *moment) for moment in moments) for topic in rows}
    categories = [buckets(mention.event, market) + by_topic[mention.event.topic] for mention in chosen]
    return Candidates(chosen, np.array(categories, np.int64), measures.astype(np.float32))


def _market(facts: Facts) -> str:
    """A market is known by its currency."""
    return facts.history.instrument.currency or _CURRENCIES.get(facts.history.sessions.calendar or "", "")


def _is_watched(market: str, event: Event) -> bool:
    """A country's figures and central bank count only at home, but for the few that every market watches."""
    if event.kind != "data" and not event.name.endswith(" central bank"):
        return True
    places = {"", *wording()["watched_everywhere"], *wording()["homes"].get(market, ())}
    return event.name.removesuffix(" central bank") in places


@cache
def _bare_topics() -> list[Mention]:
    return [Mention(Event("", "topic", "", "", topic, frozenset()), 0, "") for topic in topics()]


def _attention(feed: Feed, time: int) -> tuple[np.ndarray, int]:
    """`(topics + 1, 4 * horizons)`: how the feed dwells on each topic, as shares, which suit a feed of any size."""
    *starts, end = feed.times.searchsorted([*(time - horizon for horizon in _HORIZONS), time]).tolist()
    # In two parts, since the feed has kept the last day's from finding its events.
    flags = b"".join([item.topics for item in feed.items(starts[-1], starts[-2]) + feed.items(starts[-2], end)])
    items = np.frombuffer(flags, np.uint8).reshape(-1, 2 * len(topics()))
    doubt = np.clip((end - starts[-1]) / 4, 1, 5)  # a share of few items is noise, unless they are all that was picked
    within = np.arange(starts[-1], end) >= np.array(starts)[:, None]
    shares = (within.astype(np.float32) @ items).T / (end - np.array(starts) + doubt)
    touched, watched = shares[: len(topics())], shares[len(topics()) :]
    columns = [3 * touched, np.log1p(30 * touched), np.log1p(60 * watched), watched / (watched.sum(0) + 0.01)]
    return np.vstack([np.hstack(columns), np.zeros(4 * len(starts))]), end - starts[-2]


class NewsRanker:
    """`saved` holds `weights` (safetensors, in base 64), names' `fame`, and the `threshold` for naming an event."""

    def __init__(self, saved: Mapping[str, Any]) -> None:
        self.weights = {name: array.astype(np.float32) for name, array in load(b64decode(saved["weights"])).items()}
        self.fame, self.threshold = saved["fame"], saved["threshold"]

    def choose(self, feed: Feed, facts: Facts, time: int) -> Mention | None:
        instrument = facts.history.instrument
        for mention in own_news(feed, time, instrument):
            if mention.time > facts.previous().time - HOUR:  # The last close had taken in any that is older.
                return in_usual_case(mention, feed, time)
        is_stock = instrument.kind == "stock"
        is_large = abs(facts.change) >= (_LARGE_STOCK_MOVE if is_stock else _LARGE_MOVE)
        # One stock's large move is no sign that the whole market had a story.
        story = days_story(feed, time, facts.change, is_large and not is_stock, partial(_is_watched, _market(facts)))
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
