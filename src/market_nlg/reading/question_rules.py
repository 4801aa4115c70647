"""Which measure a handful of senses makes, by the rules of `lexicons/asks.yaml`. Their order plays no part."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from market_nlg.reading.lexicon import FOLDER, read_lexicon_file

PLAIN = "plain"
_SUPERLATIVES = frozenset(("highest", "most", "best", "lowest", "least", "worst"))
_OF_A_LIST = frozenset(("stocks", "rank", "count", "share", "second", "third", "fourth", "fifth"))
RANKING = _SUPERLATIVES | _OF_A_LIST
"""The senses that rank or count a watchlist's stocks, whatever the measure."""


class Fit(NamedTuple):
    intent: str
    unused: frozenset[str]
    """The senses that it does not account for."""


class _Rule(NamedTuple):
    intent: str
    needs: list[list[str]]
    allows: list[list[str]]

    def left_over(self, senses: frozenset[str]) -> frozenset[str]:
        left = set(senses)
        for choices in (*self.needs, *self.allows):
            left.discard(next((sense for sense in choices if sense in left), ""))
        return frozenset(left - _anywhere())

    def applies_to(self, senses: frozenset[str]) -> bool:
        return bool(self.needs) and not any(map(senses.isdisjoint, self.needs))


@lru_cache(maxsize=4096)
def best_fit(senses: frozenset[str]) -> Fit | None:
    """None where the senses make no measure."""
    fits = [(rule.left_over(senses), rule) for rule in _rules() if rule.applies_to(senses)]
    if not fits:
        return None
    unused, rule = min(fits, key=lambda fit: (len(fit[0]), -len(fit[1].needs)))
    return Fit(rule.intent, unused)


def unused_by(intent: str, senses: frozenset[str]) -> frozenset[str]:
    """The senses that an intent leaves over, where a cue or a model has found it."""
    return min((rule.left_over(senses) for rule in _rules() if rule.intent == intent), key=len, default=senses)


def is_decisive(unused: frozenset[str]) -> bool:
    """Whether senses that were left over make the measure another than the one that was asked for."""
    return bool(unused) and not unused.isdisjoint(senses_of(_table()["decisive"].split()))


def fit_of_a_list(senses: frozenset[str]) -> tuple[str, Fit] | None:
    """What is asked of a watchlist, and the measure that its stocks are ranked or counted by."""
    is_ranked = "rank" in senses or not _SUPERLATIVES.isdisjoint(senses)
    measure = best_fit(senses - RANKING | {PLAIN})
    if not is_ranked and ("other" in senses or senses.isdisjoint(("count", "which"))):
        return None
    if not is_ranked:
        condition = best_fit(senses - _OF_A_LIST | {"count"})
        is_condition = condition is not None and condition.intent == "count_days"
        return "breadth", condition if condition and is_condition else Fit("performance", unused_by("up_days", senses))
    measure = measure or Fit("performance", unused_by("performance", senses - RANKING))
    is_least = not senses.isdisjoint(("lowest", "least"))
    is_fall = measure.intent in ("from_high", "drawdown") or (measure.intent == "performance" and "down" in senses)
    return "laggard" if "worst" in senses or is_least != is_fall else "leader", measure


@cache
def _table() -> dict:
    return read_lexicon_file(FOLDER / "asks.yaml")


@cache
def _anywhere() -> frozenset[str]:
    return frozenset((*_table()["anywhere"].split(), PLAIN))


@cache
def _rules() -> list[_Rule]:
    return [_Rule(intent, _entries(needs), _entries(allows)) for intent, needs, allows in _table()["rules"]]


def _entries(text: str) -> list[list[str]]:
    return [senses_of(entry.split("|")) for entry in text.split()]


def senses_of(names: Iterable[str]) -> list[str]:
    """These senses, with each group's own in its place."""
    return [sense for name in names for sense in _table()["groups"].get(name, name).split()]
