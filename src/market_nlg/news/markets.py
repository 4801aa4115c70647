"""Whose news a market minds. A market is known by its currency."""

from market_nlg.market.symbols import well_known
from market_nlg.measures.facts import Facts
from market_nlg.news.bursts import terms_of
from market_nlg.news.events import Event, wording

_CURRENCIES = {known.calendar: known.currency or "" for known in well_known() if known.kind == "index"}


def market_of(facts: Facts) -> str:
    return facts.history.instrument.currency or _CURRENCIES.get(facts.history.sessions.calendar or "", "")


def home_terms(market: str) -> frozenset[str]:
    """Those that make an item the market's own country's."""
    return terms_of(wording()["home_terms"].get(market, ""))


def is_watched(market: str, name: str) -> bool:
    """Whether the name is the market's own country, one that every market watches, or empty."""
    return not name or name in wording()["watched_everywhere"] or name in wording()["homes"].get(market, ())


def is_local_elsewhere(market: str, event: Event) -> bool:
    """A country's figures and central bank count only where that country is watched."""
    is_national = event.kind == "data" or event.name.endswith(" central bank")
    return is_national and not is_watched(market, event.name.removesuffix(" central bank"))
