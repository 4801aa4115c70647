"""A language's lexicon, with a user's additions checked against what the parser understands."""

from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any, get_args

from market_nlg.errors import InputError
from market_nlg.market.periods import Unit
from market_nlg.measures.engine import METRICS
from market_nlg.reading.lexicon import Lexicon, load_lexicon
from market_nlg.reading.statements import KINDS, RELATIONS, TAILS, Statement

_SIZES, _PHASES = ("flat", "small", "large"), ("open", "early", "midday", "lunch", "late", "close")
_GRAMMAR = (
    *("scope", "day", "stage", "name", "pronoun", "term", "peak", "relation", "value", "remark", "doubt"),
    *("filler", "copula", "colour", "unknown", "join", "link", "open", "close", "stop"),
)
_CHOICES = {
    "kind": (*KINDS, *_GRAMMAR),
    "role": ("verb", "state", "stem", "noun", "clause", *TAILS),
    "sign": (1, -1, "1", "-1"),
    "link": ("as", "after", "despite"),
    "by": ("session", "bars"),
    "subject": ("last", "index", "owner"),
    "size": _SIZES,
    "phase": _PHASES,
    "per": get_args(Unit),
    "unit": get_args(Unit),
}
_SENSES = {"size": _SIZES, "phase": _PHASES, "path": ("rebound", "turn", "extend", "pare", "erase", "hold", "session")}
_FIELDS = {*(field.name for field in fields(Statement)), *_CHOICES}


def comment_lexicon(language: str, additions: Mapping[str, Any] | None = None) -> Lexicon:
    lexicon = load_lexicon(language, additions)
    return _checked(lexicon, load_lexicon(language)) if additions else lexicon


@lru_cache(maxsize=32)
def _checked(lexicon: Lexicon, built_in: Lexicon) -> Lexicon:
    """A phrase may set any field of a statement, or any that a built-in phrase sets."""
    known = _FIELDS.union(*({name for name, _ in pattern.settings} for pattern in built_in.patterns))
    metrics = set(METRICS).union(*(pattern.fields.get("metric", "").split() for pattern in built_in.patterns))
    for pattern in lexicon.patterns:
        kind, settings = pattern.fields["kind"], pattern.settings
        if kind in ("statement", "remark"):
            slots = {name for name, value in settings if value is None}
            _check_claims(pattern.fields.get("claims", [] if kind == "remark" else None), slots)
            continue
        if kind == "term" and not set(str(pattern.fields.get("metric")).split()) <= metrics:
            raise InputError(f"a term of the lexicon has the metric {pattern.fields.get('metric')!r}, which is unknown")
        choices = _CHOICES | ({"sense": _SENSES[kind]} if kind in _SENSES else {})
        for name, value in settings | ({("sense", "")} if kind in _SENSES and "sense" not in dict(settings) else set()):
            if name not in known:
                raise InputError(f"a {kind} phrase of the lexicon sets {name!r}, which is no field")
            if name in choices and value is not None and value not in choices[name]:
                allowed = ", ".join(dict.fromkeys(map(str, choices[name])))
                raise InputError(f"a phrase of the lexicon has the {name} {value!r}; use one of {allowed}")
    return lexicon


def _check_claims(claims: Any, slots: set[str]) -> None:
    if not isinstance(claims, list) or not all(isinstance(claim, dict) for claim in claims):
        raise InputError("a statement phrase of the lexicon needs 'claims', a list such as [{metric: rsi, operand: x}]")
    for claim in claims:
        if claim.get("metric") not in METRICS:
            raise InputError(f"a statement of the lexicon has the metric {claim.get('metric')!r}, which is unknown")
        operand, relation = claim.get("operand"), claim.get("relation", "equals")
        if not isinstance(operand, dict) and "value" not in claim and operand not in slots:
            raise InputError(f"a statement of the lexicon has the operand {operand!r}, which is no slot of its pattern")
        if relation not in RELATIONS:
            raise InputError(
                f"a statement of the lexicon has the relation {relation!r}; use one of {', '.join(RELATIONS)}"
            )
