"""Whether a news item supports a phrase such as "after weak jobs data"."""

import re

from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.news.events import wording, words_of
from market_nlg.news.feed import Feed, Mention


def clause(mention: Mention) -> str:
    """The event as a comment names it. The link states timing, and never a cause."""
    return f" {wording()['links'][mention.event.timing][0]} {mention.event.phrase}"


def judge_event(text: str, feed: Feed, time: int, currency: str | None) -> Ruling | None:
    """None for words that name no event. A feed can support a claim, but it cannot refute one."""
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
    for mention in sorted(feed.mentions(time), key=lambda mention: mention.event.phrase != phrase):  # its own first
        if (
            links[link] in (None, mention.event.timing)
            and _names(words, mention, currency)
            and _has_tone(mention, tones)
        ):
            return True, mention.evidence()
    return unverifiable("no recent news item shows it") if links[link] else None


def _names(words: frozenset[str], mention: Mention, currency: str | None) -> bool:
    """Whether the words pick out this event: all of them fit it, and they say whose it is or which."""
    event, data = mention.event, wording()
    neutral = set(data["also"].get(event.kind, ()))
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
