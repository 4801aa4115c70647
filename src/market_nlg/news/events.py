"""The events that a news item shows, each as a short neutral phrase in the item's own words."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from market_nlg.news.screen import Screen
from market_nlg.reading.lexicon import FOLDER, read_lexicon_file

_LONGEST_ITEM = 300
"""Characters of an item that are read. A headline is shorter."""


class Event(NamedTuple):
    phrase: str
    kind: str
    timing: str
    """`after` for what has happened, `ahead` for what is still to come, and `amid` for what goes on."""
    name: str
    """Whose event it is: a company, a bank or a place. It may be empty."""
    topic: str | None
    words: frozenset[str]
    """Its name's and its phrase's, in lower case."""


class Item(NamedTuple):
    events: tuple[Event, ...]
    """At most one for each timing."""
    topics: bytes
    """A byte for each topic that it touches, then one for each that it gives as the cause of a market's move."""


@cache
def wording() -> dict[str, Any]:
    return read_lexicon_file(FOLDER / "en/news.yaml")


@cache
def topics() -> dict[str, str]:
    """Each topic's pattern."""
    return read_lexicon_file(FOLDER / "en/topics.yaml")


def topics_in(text: str) -> list[str]:
    """In the order of the topics' file."""
    places = _topics().matching(text.lower())
    return [topic for place, topic in enumerate(topics()) if place in places]


def words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", text.lower().replace("u.s.", "us").replace("u.k.", "uk")))


@lru_cache(maxsize=300_000)
def read_item(text: str) -> Item:
    text = text[:_LONGEST_ITEM].replace("’", "'")
    if ";" in text:
        text = re.sub(r"(?<=[A-Z]&[A-Z]);", "", text)
    text = _labels().sub("", text)
    touched, frames = _topics().matching(text.lower()), _frames().possible(text)
    report = touched and _screen("market_report").first(text)
    watched = _topics().matching(report[1].lower()) if report else ()
    return Item(_events(text, frames) if frames else (), _flags(touched, watched))


def _events(text: str, places: tuple[int, ...]) -> tuple[Event, ...]:
    events: dict[str, Event] = {}
    for place in places:
        frame = wording()["frames"][place]
        if frame["timing"] in events or not (found := _frames().search(place, text)):
            continue
        if _is_in_doubt(text, found.end(), frame):
            continue
        name = found.groupdict().get("name") or ""
        words = frame["phrase"].format_map(found.groupdict("")).split()
        if words[0] == "Euro" or (text.startswith(words[0]) and not name and frame["kind"] != "due"):
            words[0] = words[0] if words[0].isupper() else words[0].lower()  # capital only because it began the item
        events[frame["timing"]] = _event(" ".join(words), name, place)
    return tuple(events.values())


def _is_in_doubt(text: str, end: int, frame: dict[str, str]) -> bool:
    """Whether the item takes back the event that its frame shows up to `end`."""
    unsure = _screen("unsure").first(text)
    # Whatever follows the event in an item that is sure of it may be as unsure as it likes.
    if unsure and ("sure" not in frame or unsure.start() < end - 5):
        return True
    if frame["timing"] != "after":
        return False
    return bool(_screen("to_come").matching(text[:end] + re.split("[,;]", text[end:])[0]))


@lru_cache(maxsize=100_000)
def _event(phrase: str, name: str, place: int) -> Event:
    frame = wording()["frames"][place]
    topic = frame.get("topic") or next(iter(topics_in(f"{name} {phrase}")), None)
    return Event(phrase, frame["kind"], frame["timing"], name, topic, words_of(f"{name} {phrase}"))


@lru_cache(maxsize=10_000)
def _flags(*chosen: tuple[int, ...]) -> bytes:
    return bytes(place in places for places in chosen for place in range(len(topics())))


@cache
def _topics() -> Screen:
    return Screen(rf"\b(?:{pattern})\b" for pattern in topics().values())


@cache
def _frames() -> Screen:
    def expand(pattern: str) -> str:
        return re.sub(r"\{([a-z]+)\}", lambda part: expand(wording()["parts"][part[1]]), pattern)

    return Screen(expand(frame["match"]) for frame in wording()["frames"])


@cache
def _screen(name: str) -> Screen:
    return Screen([wording()[name]])


@cache
def _labels() -> re.Pattern[str]:
    return re.compile(wording()["labels"])
