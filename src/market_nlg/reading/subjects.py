"""Whose prices a sentence speaks of: the words around a name, and names that have no prices."""

import re
from collections.abc import Sequence

from market_nlg.reading.items import EDGE, FIGURES, NAMING, Item
from market_nlg.reading.statements import Mention

_TICKER = re.compile(r"[A-Z]{2,5}|[A-Z]{1,5}\.(?:N|OQ?)|[036]\d{5}")
_LONGEST_ASIDE = 24
"""In items, between the commas of "Tesla, the carmaker,"."""


def pass_over_descriptions(sentence: list[Item]) -> None:
    """Makes colour of the words that only describe a name: "Apple Inc. (AAPL)", "Tesla, the carmaker, rose"."""
    for item in sentence:
        if item.has("dates") and item.right.kind == "time":
            item.kind = "filler"
        if item.kind != "name":
            continue
        if item.before and item.before.kind == "open":
            _absorb_full_name(item)
        if item.fields["name"].kind not in ("stock", "fund") and _is_part_of_another_name(item):
            item.kind = "unknown"
        if _is_anothers_object(item) or _is_a_listing(item):
            item.kind = "unknown"
        for word in _description_after(item):
            word.kind, word.fields = "colour", {"sense": "aside"}
        comma, which = item.next("name"), item.next("name").right
        if comma.sense == "comma" and which.kind == "join" and which.has("describes") and which.next().is_verb:
            comma.kind = which.kind = "filler"  # "the Dow, which rose"


def _is_part_of_another_name(name: Item) -> bool:
    """Of a series that is no company: "the equal-weighted S&P 500", "Copper & Gold Inc", "Dow Chemical (DOW.N)"."""
    follows_a_name = name.left.is_proper or name.left.left.is_proper
    ticker = name.right.right if follows_a_name and name.right.kind == "open" else EDGE
    has_a_shares_ticker = _is_ticker(ticker) or name.text.endswith((".N", ".O"))
    goes_on = name.right.is_proper and not name.right.text.isupper()
    return name.has("modified") or name.has("company") or has_a_shares_ticker or goes_on


def _is_anothers_object(name: Item) -> bool:
    """In "the fund that holds Acme rose", the rise is the fund's."""
    verb = name.left.left if name.left.has("describes") and name.left.kind == "filler" else name.left
    is_in_a_clause = verb.left.has("relative") and verb.left.previous().kind in ("unknown", "pronoun")
    return is_in_a_clause and verb.kind in ("unknown", "copula")


def _is_a_listing(market: Item) -> bool:
    """Whether it is the 港股 of 腾讯港股, which names the company's shares on another exchange."""
    stock = market.left
    is_a_market = market.fields["name"].kind in ("index", "") and not market.text.isascii()
    return is_a_market and stock.kind == "name" and stock.fields["name"].kind == "stock" and stock.end == market.start


def _absorb_full_name(ticker: Item) -> None:
    """The capitalised words before a ticker in brackets are its name."""
    assert ticker.before
    word = ticker.before.before
    while word and (word.is_proper or word.sense == "company" or (word.kind == "colour" and word.text[0].isupper())):
        word.kind = "filler"
        word = word.before
    if word and word.sense == "of" and word.before and word.before.kind == "pronoun":  # "shares of"
        word.kind = word.before.kind = "filler"
    if ticker.after and ticker.after.kind == "close":
        ticker.bracketed = False


def _description_after(name: Item) -> list[Item]:
    item, words = name.after or EDGE, []
    if item.kind == "open":
        while item.after and item.kind != "close":
            item = item.after
            words.append(item)
        return (
            [] if any(word.kind in (*FIGURES, "doubt") for word in words) else [w for w in words if w.kind == "unknown"]
        )
    item = name.next("name")
    if item.sense not in ("comma", "dash") or not (item.after and _opens_description(item.after)):
        return []
    closer = item.sense
    while item.after and len(words) < _LONGEST_ASIDE:
        words.append(item)
        item = item.after
        if (
            item.sense == closer
            and item.kind == "join"
            and item.next().is_predicate
            and item.next().is_verb
            and not item.next().is_gerund
        ):
            return [] if any(word.kind == "amount" for word in words) else [*words, item]
    return []


def _opens_description(item: Item) -> bool:
    return "describes" in item.fields or (item.kind == "name" and item.next().kind == "unknown")


def names_another_company(items: Sequence[Item]) -> bool:
    """Whether it holds a name that has no prices: "Microsoft (MSFT)", or "MSFT" alone."""
    words = [item for item in items if item.kind not in ("filler", "colour")]
    return any(_is_ticker_of_a_name(item) for item in items) or (len(words) == 1 and _is_ticker(words[0]))


def _is_ticker(item: Item) -> bool:
    return item.kind in ("unknown", "level") and _TICKER.fullmatch(item.text) is not None


def _is_ticker_of_a_name(item: Item) -> bool:
    if not (item.bracketed and item.left.kind == "open" and item.right.kind == "close" and _is_ticker(item)):
        return False
    name = item.left.left
    return name.is_proper or name.sense == "company" or (name.kind == "unknown" and not name.text.isascii())


def find_owners(sentence: list[Item], owner: Mention | None, *, has_default: bool) -> Mention | None:
    """Gives each item the series that was last named before it, and returns the first. None is one with no prices."""
    named = []
    for item in sentence:
        if item.kind == "name" and not _is_beside_the_point(item):
            named.append(owner := item.fields["name"])
        elif _is_another_owner(item) or (item.kind == "name" and not named and not has_default):
            named.append(owner := None)
        item.owner = owner
    return named[0] if named else owner


def _is_beside_the_point(name: Item) -> bool:
    """The Dow of "on the Dow" or "a Dow member" does not own the figures after it. That of "RSI for the Dow" does."""
    before = name.previous()
    is_an_object = before.is_preposition and before.previous().kind not in ("term", "edge")
    is_an_attribute = (
        name.right.kind == "unknown" and not name.right.text.endswith("ed") and name.right.right.kind not in FIGURES
    )
    return name.fields["name"].kind != "stock" and (is_an_object or is_an_attribute) and name.next().kind != "term"


def _is_another_owner(item: Item) -> bool:
    """Whether it names something with no prices: "MSFT's RSI", "the sector's price", "Gold rose"."""
    if item.kind != "unknown":
        return _is_ticker_of_a_name(item)
    following = item.right
    if following.sense == "possessive":
        return following.next("time").kind in (*NAMING, "pronoun")
    if following.kind == "term":
        return _is_ticker(item) or (item.is_proper and following.text.startswith(("'", "’")))
    is_a_subject = following.is_predicate and following.role in ("verb", "stem")
    has_shares = following.kind == "pronoun" and following.next().is_predicate
    return _is_ticker_of_a_name(item) or (item.is_proper and (is_a_subject or has_shares))
