"""From a text's phrases to clauses: who each claim is about, on which day, and what is left over.

When in doubt, a phrase is left over. It is then unverifiable, which is safe, where a wrong subject would not be.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from market_nlg.grounding.comments.statements import KINDS, TAILS, Clause, Phrase, Reading, Statement, Subject
from market_nlg.grounding.lexicon import Lexicon, Names, Words
from market_nlg.grounding.numbers import Number
from market_nlg.grounding.patterns import Match

_WHOLE_NUMBERS = ("sign", "length", "year", "month", "day", "weekday", "ago")
_NOT_MEANING = ("role", "name", "size", "phase", "follows")
_PREDICATES = frozenset((*KINDS, "scope"))
_MOVING = ("rebound", "turn", "extend")


@dataclass(slots=True)
class _Segment:
    """The phrases between two connectives, each with its fields."""

    opener: tuple[Match, dict[str, Any]] | None
    items: list[tuple[Match, dict[str, Any]]] = field(default_factory=list)


def parse(text: str, lexicon: Lexicon, names: Names, default: Subject | None = None) -> Reading:
    """`default` is the series that "stocks" or a first "it" means."""
    words = lexicon.words(text, names)
    binder = _Binder(words, default)
    for sentence in _sentences(words, lexicon):
        binder.read_sentence(sentence)
    for clause in binder.clauses:
        _combine(clause)
    return Reading(words, binder.clauses, sorted(binder.unknown))


def _sentences(words: Words, lexicon: Lexicon) -> Iterator[list[_Segment]]:
    sentence = [_Segment(None)]
    for match in lexicon.phrases(words.code):
        fields = {"role": "tail"} | lexicon.fields(words, match)
        if fields["kind"] == "stop":
            if fields.get("sense") == "question":
                sentence[0].items.insert(0, (match, {"kind": "doubt"}))
            yield sentence
            sentence = [_Segment(None)]
        elif fields["kind"] in ("join", "link"):
            sentence.append(_Segment((match, fields)))
        elif fields["kind"] != "filler":
            sentence[-1].items.append((match, fields))
    yield sentence


class _Binder:
    def __init__(self, words: Words, default: Subject | None) -> None:
        self.words, self.default = words, default
        self.clauses: list[Clause] = []
        self.unknown: list[tuple[int, int]] = []
        self.day: Statement | None = None
        self.last_named = [default] if default else []

    def read_sentence(self, segments: list[_Segment]) -> None:
        first = len(self.clauses)
        self.carried: list[Subject] = []  # whom a predicate with no subject of its own is about
        self.listed: list[tuple[Subject, Match]] = []  # the "Dow" of "Dow, S&P 500 rise"
        self.open: Clause | None = None  # the clause that a tail after a comma would go on
        self.link: str | None = None
        self.doubted = self.interrupted = False
        days = []
        for segment in segments:
            days += self._read_segment(segment)
        self._leave_over([match for _, match in self.listed])

        self.day = days[0] if days else self.day
        main = next((clause.subjects[0] for clause in self.clauses[first:] if not clause.link), None)
        for clause in self.clauses[first:]:
            clause.day = clause.day or self.day
            if not clause.link and not (clause.day and clause.day.sense == "open"):
                self.day = clause.day
            if clause.link:
                main = main or self.default
                clause.main = main if main and main.symbol != clause.subjects[0].symbol else None

    def _read_segment(self, segment: _Segment) -> list[Statement]:
        """Binds the segment's phrases, and returns the days that it names for its clauses."""
        opener, joining = segment.opener or (None, {})
        linked = joining.get("kind") == "link"
        if linked or not (joining.get("sense") == "and" and self.open and self.open.link):
            self.link = joining.get("sense") if linked else None
        subjects = [] if self.link else self.carried
        clause = self.open if subjects and not self.interrupted else None
        mine: list[Clause] = []
        left: list[Match] = []
        named: list[tuple[Subject, Match]] = [] if linked else self.listed
        if linked:
            self._leave_over([match for _, match in self.listed])
        self.listed, days, doubted, own_subject = [], [], False, False

        for index, (match, fields) in enumerate(segment.items):
            kind = fields["kind"]
            following = segment.items[index + 1][1]["kind"] if index + 1 < len(segment.items) else None
            if kind == "day":
                days.append(_statement(fields))
                if fields.get("sense") != "open":
                    continue
                kind, fields = "phase", fields | {"kind": "phase"}
            if kind in ("name", "source", "pronoun") and (found := self._subjects(fields, bool(left))):
                if kind == "source":  # "weaker yen": the name and its move in one phrase
                    mine.append(Clause(found, [_phrase(match, fields | {"kind": "direction"})], self.link or "as"))
                    subjects, clause = [], None
                else:
                    named = [*named, *((subject, match) for subject in found)]
                    subjects, clause, own_subject = [subject for subject, _ in named], None, True
            elif kind in _PREDICATES and subjects and self._may_bind(fields, following, clause, own_subject, segment):
                if clause is None or (not mine and fields["role"] not in TAILS):
                    clause = Clause(subjects, link=self.link)
                clause.phrases.append(_phrase(match, fields))
                if not mine or mine[-1] is not clause:
                    mine.append(clause)
                named = []
            else:
                doubted |= kind in ("doubt", "scope")
                left += [*(match for _, match in named), match]
                subjects, clause, named = [], None, []

        if named and not left and not self.link:
            self.listed = named
        else:
            left += [match for _, match in named]
        if linked and opener and mine and not (left and left[0].start < mine[0].phrases[0].start):
            mine[0].start = opener.start
        elif linked and opener:
            left.append(opener)
        self._leave_over(left)

        self.doubted |= doubted and not self.link
        for clause in mine:
            clause.doubted |= doubted or self.doubted
            if days:
                clause.day, clause.own_day = days[-1], True
            if not self.clauses or self.clauses[-1] is not clause:
                self.clauses.append(clause)
        if mine and not self.link and not mine[-1].link:
            self.carried = self.last_named = mine[-1].subjects
        elif mine or (left and (not self.link or joining.get("role") == "clause")):
            self.carried = []  # a later predicate could be about this segment's subject
            self.last_named = self.last_named if self.link else []
        self.open, self.interrupted = mine[-1] if mine else self.open, bool(left) or (self.interrupted and not mine)
        return [day for day in days if day.sense != "open" and not self.link and (mine or not left)]

    def _subjects(self, fields: dict[str, Any], after_unknown: bool) -> list[Subject]:
        if fields["kind"] != "pronoun":
            return [fields["name"]]
        if after_unknown or self.link:  # "energy shares", "as stocks fall"
            return []
        if fields.get("sense") != "index":
            return self.last_named
        history = self.default and self.default.history
        return [self.default] if self.default and history and history.instrument.kind == "index" else []

    def _may_bind(
        self, fields: dict[str, Any], following: str | None, clause: Clause | None, own_subject: bool, segment: _Segment
    ) -> bool:
        if following == "unknown":  # "gains attention"
            return False
        if fields["role"] == "noun":
            return self.link is not None
        if fields.get("follows") or fields["kind"] == "scope":  # "to close higher" alone is a forecast
            return (
                clause is not None or fields["role"] != "tail" or (fields["kind"] == "scope" and following is not None)
            )
        # After "on data," a lone "drop" may well be the start of "drop in oil".
        return (
            own_subject or not self.interrupted or len(segment.items) > 1 or fields["kind"] not in ("direction", "size")
        )

    def _leave_over(self, matches: list[Match]) -> None:
        """Records them as runs, which only fillers may interrupt."""
        runs: list[tuple[int, int]] = []
        taken = {phrase.start for clause in self.clauses[-2:] for phrase in clause.phrases}
        for match in sorted(matches, key=lambda match: match.start):
            if runs and match.start - runs[-1][1] <= 1 and runs[-1][1] not in taken:
                runs[-1] = (runs[-1][0], match.end)
            else:
                runs.append((match.start, match.end))
        self.unknown += runs


def _statement(fields: dict[str, Any]) -> Statement:
    meaning = {name: value for name, value in fields.items() if name not in _NOT_MEANING}
    for name in meaning.keys() & (*_WHOLE_NUMBERS, "count"):
        value = meaning[name].value if isinstance(meaning[name], Number) else float(meaning[name])
        meaning[name] = value if name == "count" or value % 1 else int(value)
    return Statement(**meaning)


def _phrase(match: Match, fields: dict[str, Any]) -> Phrase:
    statements = [_statement(fields)]
    statements += [Statement(kind, sense=fields[kind]) for kind in ("size", "phase") if kind in fields]
    return Phrase(match.start, match.end, fields["role"], statements, list(match.regions))


def _combine(clause: Clause) -> None:
    """Lets a clause's phrases complete each other: "falls" signs an amount, and "on the week" scopes them both."""
    statements = [statement for phrase in clause.phrases for statement in phrase.statements]
    moves = [s for s in statements if s.sign and (s.kind in ("direction", "period") or s.sense in _MOVING)]
    sign = moves[-1].sign if moves else next((s.sign for s in statements if s.kind == "biggest_move"), 0)
    moving = any(phrase.role == "verb" and phrase.statements[0].kind == "direction" for phrase in clause.phrases)
    for statement in statements:
        if not statement.sign and (statement.kind in ("amount", "streak", "path")) and statement.sense != "snap":
            statement.sign = sign
        elif statement.kind == "level" and statement.sense == "beyond" and moving:
            statement.sense = "cross"
        elif statement.kind == "biggest_move" and not statement.sign:
            statement.sign = sign

    scope = next((s for s in statements if s.kind in ("scope", "period")), None)
    if scope is None:
        return
    amounts = [s for s in statements if s.kind == "amount"]
    size = next((s.sense for s in statements if s.kind == "size"), "")
    kind = "resumption" if scope.sense == "resumption" else "period"
    whole = replace(scope, kind=kind, sign=sign, sense=size)
    periods = [replace(whole, sign=s.sign, number=s.number, qualifier=s.qualifier, measure=s.measure) for s in amounts]
    if len({move.sign for move in moves}) > 1:
        clause.doubted = True
    rest = [s for s in statements if s is not scope and s.kind not in ("direction", "amount", "size")]
    first, last = clause.phrases[0], clause.phrases[-1]
    regions = [region for phrase in clause.phrases for region in phrase.regions]
    role = "verb" if first.role == "stem" else first.role
    clause.phrases = [Phrase(first.start, last.end, role, (periods or [whole]) + rest, regions)]
