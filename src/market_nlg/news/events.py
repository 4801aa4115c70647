"""The events that a news item shows, each as a short neutral phrase in the item's own words."""

import re
from functools import cache
from typing import Any, NamedTuple

from market_nlg.news.screen import Screen
from market_nlg.reading.lexicon import FOLDER, read_lexicon_file

_LONGEST_ITEM = 300
"""Characters of an item that are read. A headline is shorter."""
_TITLE_CASE = re.compile(r"(?:(?:[^a-z ]\S*|[a-z]{1,4}) ){2,}[^a-z ]\S*")
"""No word but a short one starts with a small letter."""
_WORD = re.compile(r"[^\W_]+")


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
    cause: str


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
    return frozenset(_WORD.findall(text.lower().replace("u.s.", "us").replace("u.k.", "uk")))


def read_item(text: str) -> Item:
    """What the ranker sees of an item: the usual events of a market's day, and its topics."""
    text = _cleaned(text)
    touched, frames = _topics().matching(text.lower()), _frames("frames").possible(text)
    is_report = len(topics()) in touched
    if not frames and not is_report:
        return _plain_item(touched)
    cause = cited_cause(text) if is_report else ""
    watched = _topics().matching(cause.lower()) if cause else ()
    events: dict[str, Event] = {}
    for place in frames:
        frame = wording()["frames"][place]
        if frame["timing"] not in events and (event := _event(text, frame)):
            events[event.timing] = event
    return Item(tuple(events.values()), _flags(touched, watched), cause)


def read_stories(text: str) -> tuple[Event, ...]:
    """What else an item shows, on any subject. Reading these takes longer, so it is done only when they are needed."""
    text = _cleaned(text)
    events = (_event(text, wording()["stories"][place]) for place in _frames("stories").possible(text))
    return tuple(filter(None, events))


def cited_cause(text: str) -> str:
    """What a report of another market gives as the cause of its move, as in "Gold rises on bank fears"."""
    report = _screen("market_report").first(text)
    return report[1] if report else ""


def leaning(text: str) -> float:
    """Whether an item is good for stocks (up to 1) or bad (-1)."""
    places = _frames("leanings").possible(text.lower())
    return float(wording()["leanings"][places[0]]["lean"]) if places else 0.0


def matches(name: str, text: str) -> bool:
    """Whether the text has the pattern that `news.yaml` gives that name."""
    return bool(_screen(name).matching(text))


def begins_with(part: str, text: str) -> bool:
    """Whether the text begins with that part of the frames, such as a `place`."""
    return bool(_pattern(f"{{{part}}}(?!\\w)").match(text))


def _cleaned(text: str) -> str:
    text = text[:_LONGEST_ITEM].replace("’", "'")
    if ";" in text:
        text = re.sub(r"(?<=[A-Z]&[A-Z]);", "", text)
    text = _labels().sub("", text)
    return _in_sentence_case(text) if _TITLE_CASE.fullmatch(text) else text


def _in_sentence_case(text: str) -> str:
    """The frames tell names by their capitals, so the words that are known to be none lose theirs."""
    first, *rest = text.split(" ")
    return " ".join([first, *(word.lower() if word.lower().strip(",;:") in _title_words() else word for word in rest)])


@cache
def _title_words() -> set[str]:
    verbs = re.findall("[a-z]{2,}", wording()["parts"]["deed"] + wording()["parts"]["fate"])
    return {*verbs, *wording()["title_words"].split()}


def _event(text: str, frame: dict[str, str]) -> Event | None:
    found = _pattern(frame["match"]).search(text)
    if not found or _is_in_doubt(text, found.end(), frame):
        return None
    name = found.groupdict().get("name") or ""
    words = frame["phrase"].format_map(found.groupdict("")).split()
    began_the_item = text.startswith(words[0]) and not name and frame["kind"] != "due"
    if (words[0] == "Euro" or began_the_item) and not words[0].isupper():
        words[0] = words[0].lower()
    phrase = " ".join(words)
    topic = frame.get("topic") or next(iter(topics_in(f"{name} {phrase}")), None)
    return Event(phrase, frame["kind"], frame["timing"], name, topic, words_of(f"{name} {phrase}"))


def _is_in_doubt(text: str, end: int, frame: dict[str, str]) -> bool:
    """Whether the item takes back the event that its frame shows up to `end`."""
    unsure = _screen("unsure").first(text)
    # Whatever follows the event in an item that is sure of it may be as unsure as it likes.
    if unsure and ("sure" not in frame or unsure.start() < end - 5):
        return True
    if frame["timing"] != "after":
        return False
    return matches("to_come", text[:end] + re.split("[,;]", text[end:])[0])


@cache
def _plain_item(touched: tuple[int, ...]) -> Item:
    """Most items show no event. They share a few objects, which spares the garbage collector."""
    return Item((), _flags(touched, ()), "")


@cache
def _flags(*chosen: tuple[int, ...]) -> bytes:
    return bytes(place in places for places in chosen for place in range(len(topics())))


def _expanded(pattern: str) -> str:
    return re.sub(r"\{([a-z]+)\}", lambda part: _expanded(wording()["parts"][part[1]]), pattern)


@cache
def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(_expanded(pattern), re.ASCII)


@cache
def _topics() -> Screen:
    """After the topics comes the pattern of a market's report, so that one pass over an item finds both."""
    return Screen([*(rf"\b(?:{pattern})\b" for pattern in topics().values()), wording()["market_report"]])


@cache
def _frames(name: str) -> Screen:
    return Screen(_expanded(frame["match"]) for frame in wording()[name])


@cache
def _screen(name: str) -> Screen:
    return Screen([wording()[name]])


@cache
def _labels() -> re.Pattern[str]:
    return re.compile(wording()["labels"])
