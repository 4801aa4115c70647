"""A stock's own news: the items that carry its symbol, or whose event is in its name."""

from market_nlg.market.symbols import Instrument
from market_nlg.news.events import Event, words_of
from market_nlg.news.feed import Feed, Mention

_KINDS = ("results", "deal", "deed", "blow", "comments", "data", "policy")
"""Those that say what happened, the weightiest first."""
_LEGAL_FORMS = {"inc", "corp", "co", "plc", "ltd", "s"}


def own_news(feed: Feed, time: int, instrument: Instrument) -> list[Mention]:
    """What has happened to a stock in the last working day, the weightiest first and then the newest."""
    if instrument.kind != "stock":
        return []
    tagged = feed.at(time, _places_by_symbol).get(_root(instrument.symbol), [])
    happened = [
        mention
        for mention in feed.happenings({*tagged, *_starting_with_name(feed, time, instrument)})
        if mention.event.timing == "after" and mention.event.kind in _KINDS and _is_about(mention, instrument)
    ]
    happened.sort(key=lambda mention: _KINDS.index(mention.event.kind))
    return [mention._replace(event=_without_name(mention.event, instrument)) for mention in happened]


def _starting_with_name(feed: Feed, time: int, instrument: Instrument) -> list[int]:
    day = feed.last_working_day(time)
    first_words = tuple(name.partition(" ")[0] for name in _names(instrument))
    items = enumerate(feed.texts[day.start : day.stop], day.start)
    return [place for place, text in items if text.startswith(first_words)]


def _names(instrument: Instrument) -> tuple[str, ...]:
    return instrument.symbol, instrument.name, *instrument.aliases


def _is_about(mention: Mention, instrument: Instrument) -> bool:
    if mention.symbols:
        return _has_symbol(mention.symbols, instrument)
    return _is_its_name(mention.event.name, instrument)


def _places_by_symbol(feed: Feed, time: int) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    day = feed.last_working_day(time)
    for place, symbols in enumerate(feed.symbols[day.start : day.stop], day.start):
        for symbol in symbols:
            places.setdefault(_root(symbol), []).append(place)
    return places


def _has_symbol(symbols: tuple[str, ...], instrument: Instrument) -> bool:
    """`AAPL`, `AAPL.O` and `NASDAQ:AAPL` are one stock. Two suffixes that differ are two, as in BRK.A and BRK.B."""
    own = instrument.symbol.upper()
    return any(
        _root(symbol) == _root(own) and (symbol == own or "." not in symbol or "." not in own) for symbol in symbols
    )


def _root(symbol: str) -> str:
    return symbol.upper().rpartition(":")[2].partition(".")[0].lstrip("0")


def _is_its_name(name: str, instrument: Instrument) -> bool:
    words = words_of(name) - _LEGAL_FORMS
    return bool(words) and any(words == words_of(own) - _LEGAL_FORMS for own in _names(instrument))


def _without_name(event: Event, instrument: Instrument) -> Event:
    """A headline has already named its subject, so "Acme results" is "results", and "Acme cuts" is "it cuts"."""
    if event.kind not in ("results", "deal", "deed") or not _is_its_name(event.name, instrument):
        return event
    rest = event.phrase.removeprefix(f"{event.name} ")
    phrase = f"it {rest}" if event.kind == "deed" else rest
    return event._replace(phrase=phrase, name="", words=words_of(phrase))
