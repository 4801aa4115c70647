"""Whether a news item supports a phrase such as "after weak jobs data"."""

import re
from collections.abc import Iterator
from typing import Any

from market_nlg.market.symbols import Instrument
from market_nlg.news.events import wording, words_of
from market_nlg.news.feed import Feed, Mention
from market_nlg.news.own import own_news


def clause(mention: Mention) -> str:
    """The event as a comment names it. The link states timing, and never a cause."""
    return f" {wording()['links'][mention.event.timing][0]} {mention.event.phrase}"


def event_spans(text: str, feed: Feed, time: int, instrument: Instrument) -> list[tuple[int, int]]:
    """Where a text has, word for word, an event that the feed shows. Its names and verbs are no claims about prices."""
    spans = []
    for timing, links in wording()["links"].items():
        for link in re.finditer(rf"\b(?:{'|'.join(links)}) ", text, re.IGNORECASE):
            rest = text[link.end() :]
            lengths = [
                len(mention.event.phrase)
                for mention in _mentions_for(rest, feed, time, instrument)
                if mention.event.timing == timing and _begins_with(rest, mention.event.phrase)
            ]
            if lengths:
                spans.append((link.start(), link.end() + max(lengths)))
    return sorted(spans)


def judge_event(text: str, feed: Feed, time: int, instrument: Instrument) -> tuple[bool | None, dict[str, Any]] | None:
    """The checker's ruling, or None for words that name no event. A feed can support a claim, but not refute one."""
    data, lowered = wording(), " ".join(text.lower().split())
    links = {link: timing for timing, links in data["links"].items() for link in links} | dict.fromkeys(
        data["loose_links"]
    )
    link = next((link for link in links if lowered.startswith(f"{link} ")), None)
    if link is None:
        return None
    words = words_of(lowered.removeprefix(link)) - set(data["skipped_words"])
    tones = [side for side, tone in data["tones"].items() if not words.isdisjoint(tone["words"])]
    words -= {word for tone in data["tones"].values() for word in tone["words"]}
    phrase = text.strip()[len(link) + 1 :]
    mentions = [
        mention
        for mention in _mentions_for(phrase, feed, time, instrument)
        if links[link] in (None, mention.event.timing)
    ]
    for mention in mentions:
        if mention.event.phrase.lower() == phrase.lower():
            return True, mention.evidence()
    for mention in mentions:
        if _names(words, mention, instrument.currency) and _has_tone(mention, tones):
            return True, mention.evidence()
    return (None, {"value": None, "reason": "no recent news item shows it"}) if links[link] else None


def _mentions_for(words: str, feed: Feed, time: int, instrument: Instrument) -> Iterator[Mention]:
    """The events that could begin those words. Of the last day's items, only those with their first word are reread."""
    yield from own_news(feed, time, instrument)
    yield from feed.mentions(time)
    first, day = words.partition(" ")[0].lower(), feed.last_day(time)
    places = feed.last_working_day(time)
    yield from feed.happenings(place for place in places if place not in day or first in feed.texts[place].lower())


def _begins_with(text: str, phrase: str) -> bool:
    return text[: len(phrase)].lower() == phrase.lower() and not text[len(phrase) : len(phrase) + 1].isalnum()


def _names(words: frozenset[str], mention: Mention, currency: str | None) -> bool:
    """Whether the words pick out this event: all of them fit it, and they say whose it is or which."""
    event, data = mention.event, wording()
    if event.kind in ("deed", "subject"):  # In another order, or without "news", its words would claim something else.
        return False
    if event.kind in ("blow", "state", "mood", "novel"):
        return words == event.words - set(data["skipped_words"])
    neutral = set(data["also"].get(event.kind, ()))
    if event.kind == "results" and not event.name:  # They are the subject's own.
        return bool(words) and words <= neutral
    if words.isdisjoint(event.words | set(data["also"].get(event.topic, ()))) or words <= neutral:
        return False
    if not words <= {*event.words, *neutral, *data["also"].get(event.topic, ())}:
        return False
    name = words_of(event.name)
    if event.kind == "data":
        at_home = not name or event.name in (*data["homes"]["USD"], *data["homes"].get(currency, ()))
        return name <= words or at_home
    return event.kind == "comments" or not name or not name.isdisjoint(words)  # "Yellen comments" needs no "Fed"


def _has_tone(mention: Mention, tones: list[str]) -> bool:
    shown = [side for side, tone in wording()["tones"].items() if tones and re.search(tone["shown_by"], mention.text)]
    return shown == tones
