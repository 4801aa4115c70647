"""From items to phrases, and from a clause's phrases to what they state together."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import fields, replace
from typing import Any

from market_nlg.reading.items import Item
from market_nlg.reading.numbers import Number
from market_nlg.reading.statements import Clause, Mention, Phrase, Statement
from market_nlg.reading.times import TimePhrase

_WHOLE_NUMBERS = ("sign", "count", "length", "year", "month", "day", "weekday", "ago")
_MEANING = frozenset(field.name for field in fields(Statement)) - {"kind"}
_MOVING = ("rebound", "turn", "extend")


def phrase_of(item: Item) -> Phrase:
    slots = {name: at for name, at in item.match.slots.items() if isinstance(item.fields.get(name), Number)}
    if item.kind == "statement":
        claims = [_filled(claim, item.fields) for claim in item.fields["claims"]]
        statements = [Statement("statement", claim=claim, scope=item.scope, slots=slots) for claim in claims]
        return Phrase(item.start, item.end, item.role, statements, [])
    meaning = {name: value for name, value in item.fields.items() if name in _MEANING and name not in slots}
    meaning.update({name: int(meaning[name]) for name in meaning.keys() & _WHOLE_NUMBERS})
    if item.figure and item.figure.form != "level":
        meaning["sign"] = item.figure.sign
    if item.kind == "level":
        meaning.setdefault("measure", "points")
    slots = {name: at for name, at in slots.items() if name in _MEANING}
    statements = [Statement(item.kind, **meaning, scope=item.scope, figure=item.figure, slots=slots)]
    if item.figure is None or item.figure.is_price:
        also: list[tuple[str, int, str]] = [
            (kind, 0, item.fields[kind]) for kind in ("size", "phase") if kind in item.fields
        ]
        also += [("direction", statements[0].sign, "")] if item.has("direction") and item.scope.is_one_day else []
        statements += [Statement(kind, sign, sense, scope=item.scope) for kind, sign, sense in also]
    return Phrase(item.start, item.end, item.role, statements, list(item.match.regions))


def _filled(claim: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """A statement's claim with the times, names and tags of its phrase. Its numbers are read when it is judged."""

    def fill(entry: Any) -> Any:
        if isinstance(entry, dict):
            return _filled(entry, values)
        if isinstance(entry, list):  # a parameter may be a tag that the pattern sets, as @unit=week does
            return [str(values[each]) if isinstance(values.get(each), str | int) else each for each in entry]
        return values[entry] if isinstance(values.get(entry), TimePhrase | Mention) else entry

    return {key: entry if key in ("metric", "kind") else fill(entry) for key, entry in claim.items()}


def paired(clause: Clause) -> list[Clause]:
    """Makes a clause for each subject of "A and B rose 1% and 2%, respectively"."""
    figures = [phrase for phrase in clause.phrases if phrase.statements[0].figure]
    kinds = {(phrase.statements[0].kind, phrase.statements[0].measure) for phrase in figures}
    if len(clause.subjects) < 2 or len(figures) != len(clause.subjects) or len(kinds) > 1:
        return [clause]
    others = [phrase for phrase in clause.phrases if not phrase.statements[0].figure]
    return [
        replace(
            clause, subjects=[subject], phrases=sorted([*deepcopy(others), figure], key=lambda phrase: phrase.start)
        )
        for subject, figure in zip(clause.subjects, figures, strict=True)
    ]


def combine(clause: Clause) -> None:
    """Lets a clause's phrases complete each other: "falls" signs an amount, and "on the week" scopes them both."""
    statements = [statement for phrase in clause.phrases for statement in phrase.statements]
    sign = _share_sign(clause, statements)
    kinds = {statement.kind for statement in statements}
    # "Of 2,117" is a level only after a high, and "for the first time in 4 days" ends a streak only after a move.
    if any(s.sense == "of" and s.figure and s.figure.is_price for s in statements) and kinds.isdisjoint(
        ("extreme", "record")
    ):
        _doubt(statements, "the text does not say what it measures")
    if any(s.inclusive and not s.sign for s in statements) and "direction" not in kinds:
        _doubt(statements, "it does not say which way the price moved")

    scopes = [s for s in statements if s.kind in ("scope", "period")]
    windows = {s.scope.readings[0].window for s in statements if s.kind in ("scope", "period", "amount", "direction")}
    if len(scopes) == 1 and len(windows) == 1:
        _merge_period(clause, statements, scopes[0], sign)
        return
    clause.day = any(statement.scope.is_named for statement in statements)
    clause.phrases = [phrase for phrase in clause.phrases if phrase.statements[0].kind != "scope"] or clause.phrases
    for phrase in clause.phrases:  # a third weekly gain, or the best week in a year, is a gain on the week too
        said = phrase.statements[0]
        if said.kind in ("streak", "biggest_move") and said.per != "day" and said.sense != "snap" and not said.previous:
            phrase.statements.append(Statement("period", said.sign, per=said.per, closed=said.closed, scope=said.scope))


def _share_sign(clause: Clause, statements: list[Statement]) -> int:
    moves = [s for s in statements if s.sign and (s.kind in ("direction", "period") or s.sense in _MOVING)]
    sign = moves[-1].sign if moves else next((s.sign for s in statements if s.kind == "biggest_move"), 0)
    moving = any(phrase.role == "verb" and phrase.statements[0].kind == "direction" for phrase in clause.phrases)
    for statement in statements:
        if statement.previous:
            continue
        if statement.kind in ("amount", "streak", "path", "biggest_move") and statement.sense != "snap":
            statement.sign = statement.sign or sign
        elif statement.kind == "level" and statement.sense == "beyond" and moving:
            statement.sense = "cross"
    if len({move.sign for move in moves}) > 1 and any(s.kind in ("scope", "period") for s in statements):
        _doubt(statements, "it names both directions")
    return sign


def _merge_period(clause: Clause, statements: list[Statement], scope: Statement, sign: int) -> None:
    """Makes one phrase of "up 2% on the week", with a claim for each of its figures."""
    size = next((s.sense for s in statements if s.kind == "size"), "")
    whole = replace(scope, kind="resumption" if scope.sense == "resumption" else "period", sign=sign, sense=size)
    periods = [
        replace(
            whole,
            sign=s.sign,
            slots={**whole.slots, **s.slots},
            qualifier=s.qualifier,
            measure=s.measure,
            figure=s.figure,
        )
        for s in statements
        if s.kind == "amount"
    ]
    rest = [s for s in statements if s.kind not in ("scope", "period", "direction", "amount", "size")]
    says_a_move = sign or size or whole.kind == "resumption" or not rest
    whole_claims = periods or ([whole] if says_a_move else [])
    first, last = clause.phrases[0], clause.phrases[-1]
    regions = [region for phrase in clause.phrases for region in phrase.regions]
    role = "verb" if first.role == "stem" else first.role
    clause.phrases = [Phrase(first.start, last.end, role, whole_claims + rest, regions)]


def doubt_clause(clause: Clause, reason: str) -> None:
    _doubt([statement for phrase in clause.phrases for statement in phrase.statements], reason)


def _doubt(statements: list[Statement], reason: str) -> None:
    for statement in statements:
        statement.scope = statement.scope._replace(doubt=statement.scope.doubt or reason)
