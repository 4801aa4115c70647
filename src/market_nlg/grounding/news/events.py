"""The events that a news item shows, each as a short neutral phrase in the item's own words."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from market_nlg.grounding.lexicon import FOLDER, read_lexicon_file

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
    return read_lexicon_file(FOLDER / "news.en.yaml")


@cache
def topic_patterns() -> dict[str, re.Pattern[str]]:
    topics = read_lexicon_file(FOLDER / "topics.en.yaml")
    return {topic: re.compile(rf"\b(?:{pattern})\b") for topic, pattern in topics.items()}


def topics_in(text: str) -> list[str]:
    """In the order of the topics' file."""
    text = text.lower()
    return [topic for topic, pattern in topic_patterns().items() if pattern.search(text)]


def words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", text.lower().replace("u.s.", "us").replace("u.k.", "uk")))


@cache
def _frames() -> list[tuple[re.Pattern[str], dict[str, str]]]:
    def expand(pattern: str) -> str:
        return re.sub(r"\{([a-z]+)\}", lambda part: expand(wording()["parts"][part[1]]), pattern)

    return [(re.compile(expand(frame["match"])), frame) for frame in wording()["frames"]]


@lru_cache(maxsize=300_000)
def read_item(text: str) -> Item:
    text = re.sub(wording()["labels"], "", re.sub(r"(?<=[A-Z]&[A-Z]);", "", text[:_LONGEST_ITEM].replace("’", "'")))
    unsure = re.search(wording()["unsure"], text)
    events: dict[str, Event] = {}
    for pattern, frame in _frames():
        if frame["timing"] in events or not (found := pattern.search(text)):
            continue
        # Whatever follows the event in an item that is sure of it may be as unsure as it likes.
        if unsure and ("sure" not in frame or unsure.start() < found.end() - 5):
            continue
        name = found.groupdict().get("name") or ""
        words = found.expand(frame["phrase"]).split()
        if text.startswith(words[0]) and not name and frame["kind"] != "due":
            words[0] = words[0] if words[0].isupper() else words[0].lower()  # capital only because it began the item
        phrase = " ".join(words)
        topic = frame.get("topic") or next(iter(topics_in(f"{name} {phrase}")), None)
        events[frame["timing"]] = Event(
            phrase, frame["kind"], frame["timing"], name, topic, words_of(f"{name} {phrase}")
        )
    topics, report = topics_in(text), re.search(wording()["market_report"], text)
    watched = topics_in(report[1]) if report and topics else []
    flags = bytes([*(topic in topics for topic in topic_patterns()), *(topic in watched for topic in topic_patterns())])
    return Item(tuple(events.values()), flags)
