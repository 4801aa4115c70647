"""The comments' lexicons, with a user's additions checked against what the parser understands."""

from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any, get_args

from market_nlg.errors import InputError
from market_nlg.market.periods import Unit
from market_nlg.reading.lexicon import Lexicon, load_lexicon
from market_nlg.reading.statements import KINDS, TAILS, Statement

_SIZES, _PHASES = ("flat", "small", "large"), ("open", "early", "midday", "lunch", "late", "close")
_CHOICES = {
    "kind": (*KINDS, "scope", "name", "pronoun", "filler", "join", "link", "stop", "day", "doubt"),
    "role": ("verb", "state", "stem", "noun", "clause", *TAILS),
    "sign": (1, -1, "1", "-1"),
    "link": ("as", "after", "despite"),
    "by": ("session", "bars"),
    "subject": ("last", "index"),
    "size": _SIZES,
    "phase": _PHASES,
    "per": get_args(Unit),
    "unit": get_args(Unit),
}
_SENSES = {"size": _SIZES, "phase": _PHASES, "path": ("rebound", "turn", "extend", "pare", "erase", "hold", "session")}
_FIELDS = {*(field.name for field in fields(Statement)), *_CHOICES, "name", "follows", "direction"}


def comment_lexicon(language: str, additions: Mapping[str, Any] | None = None) -> Lexicon:
    lexicon = load_lexicon(language, additions)
    return _checked(lexicon) if additions else lexicon


@lru_cache(maxsize=32)
def _checked(lexicon: Lexicon) -> Lexicon:
    for pattern in lexicon.patterns:
        kind, settings = pattern.fields["kind"], pattern.settings
        choices = _CHOICES | ({"sense": _SENSES[kind]} if kind in _SENSES else {})
        for name, value in settings | ({("sense", "")} if kind in _SENSES and "sense" not in dict(settings) else set()):
            if name not in _FIELDS:
                raise InputError(f"a {kind} phrase of the lexicon sets {name!r}, which is no field")
            if name in choices and value is not None and value not in choices[name]:
                allowed = ", ".join(dict.fromkeys(map(str, choices[name])))
                raise InputError(f"a phrase of the lexicon has the {name} {value!r}; use one of {allowed}")
    return lexicon
