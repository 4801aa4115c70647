"""From a text to clauses: who each claim is about, what it says, and which words are left over."""

from collections.abc import Iterator
from dataclasses import replace

from market_nlg.reading.binding import Binder, Segment
from market_nlg.reading.lexicon import NAME, Lexicon, Names, Words
from market_nlg.reading.statements import Clause, Phrase, Reading, Statement, Subject

_MOST_SHAPES = 10_000
_MOVING = ("rebound", "turn", "extend")


def parse(text: str, lexicon: Lexicon, names: Names, default: Subject | None = None) -> Reading:
    """`default` is the series that "stocks" or a first "it" means."""
    words = lexicon.words(text, names)
    subjects = [words.values[position] for position, code in enumerate(words.code) if code == NAME]
    shape = (words.code, default, *subjects)
    analysis = names.shapes.get(shape) or _analyse(words, lexicon, default)
    if len(names.shapes) < _MOST_SHAPES:
        names.shapes[shape] = analysis
    return Reading(words, *analysis)


def _analyse(words: Words, lexicon: Lexicon, default: Subject | None) -> tuple[list[Clause], list[tuple[int, int]]]:
    binder = Binder(default)
    for sentence in _sentences(words, lexicon):
        binder.read_sentence(sentence)
    for clause in binder.clauses:
        _combine(clause)
    return binder.clauses, sorted(binder.unknown)


def _sentences(words: Words, lexicon: Lexicon) -> Iterator[list[Segment]]:
    sentence = [Segment(None)]
    for match in lexicon.phrases(words.code):
        fields = {"role": "tail"} | lexicon.fields(words, match)
        if fields["kind"] == "stop":
            if fields.get("sense") == "question":
                sentence[0].items.insert(0, (match, {"kind": "doubt"}))
            yield sentence
            sentence = [Segment(None)]
        elif fields["kind"] in ("join", "link"):
            sentence.append(Segment((match, fields)))
        elif fields["kind"] != "filler":
            sentence[-1].items.append((match, fields))
    yield sentence


def _combine(clause: Clause) -> None:
    """Lets a clause's phrases complete each other: "falls" signs an amount, and "on the week" scopes them both."""
    statements = [statement for phrase in clause.phrases for statement in phrase.statements]
    moves = [s for s in statements if s.sign and (s.kind in ("direction", "period") or s.sense in _MOVING)]
    sign = moves[-1].sign if moves else next((s.sign for s in statements if s.kind == "biggest_move"), 0)
    moving = any(phrase.role == "verb" and phrase.statements[0].kind == "direction" for phrase in clause.phrases)
    for statement in statements:
        if statement.previous:
            continue
        if not statement.sign and (statement.kind in ("amount", "streak", "path")) and statement.sense != "snap":
            statement.sign = sign
        elif statement.kind == "level" and statement.sense == "beyond" and moving:
            statement.sense = "cross"
        elif statement.kind == "biggest_move" and not statement.sign:
            statement.sign = sign

    kinds = {statement.kind for statement in statements}
    # "Of 2,117" is a level only after a high, and "for the first time in 4 days" ends a streak only after a move.
    clause.doubted |= any(s.sense == "of" for s in statements) and kinds.isdisjoint(("extreme", "record"))
    clause.doubted |= any(s.inclusive and not s.sign for s in statements) and "direction" not in kinds

    scope = next((s for s in statements if s.kind in ("scope", "period")), None)
    if scope is None:
        for phrase in clause.phrases:  # a third weekly gain, or the best week in a year, is a gain on the week too
            said = phrase.statements[0]
            if (
                said.kind in ("streak", "biggest_move")
                and said.per != "day"
                and said.sense != "snap"
                and not said.previous
            ):
                phrase.statements.append(Statement("period", said.sign, per=said.per, closed=said.closed))
        return
    amounts = [s for s in statements if s.kind == "amount"]
    size = next((s.sense for s in statements if s.kind == "size"), "")
    kind = "resumption" if scope.sense == "resumption" else "period"
    whole = replace(scope, kind=kind, sign=sign, sense=size)
    periods = [
        replace(whole, sign=s.sign, slots={**whole.slots, **s.slots}, qualifier=s.qualifier, measure=s.measure)
        for s in amounts
    ]
    clause.doubted |= (
        len({move.sign for move in moves}) > 1 or sum(s.kind in ("scope", "period") for s in statements) > 1
    )
    rest = [s for s in statements if s.kind not in ("scope", "period", "direction", "amount", "size")]
    first, last = clause.phrases[0], clause.phrases[-1]
    regions = [region for phrase in clause.phrases for region in phrase.regions]
    role = "verb" if first.role == "stem" else first.role
    clause.phrases = [Phrase(first.start, last.end, role, (periods or [whole]) + rest, regions)]
