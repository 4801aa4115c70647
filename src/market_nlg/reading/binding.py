"""Binding a sentence's phrases to their subjects and days.

When in doubt, a phrase is left over. It is then unverifiable, which is safe, where a wrong subject would not be.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from market_nlg.reading.numbers import Number
from market_nlg.reading.patterns import Match
from market_nlg.reading.statements import KINDS, TAILS, Clause, Phrase, Statement, Subject

_WHOLE_NUMBERS = ("sign", "count", "length", "year", "month", "day", "weekday", "ago")
_NOT_MEANING = ("role", "name", "subject", "link", "direction", "size", "phase", "follows")
_MOST_PHRASES = 10
"""No clause of real prose has more. Each is judged for each subject, so the work must be bounded."""
_PREDICATES = frozenset((*KINDS, "scope"))


@dataclass(slots=True)
class Segment:
    """The phrases between two connectives, each with its fields."""

    opener: tuple[Match, dict[str, Any]] | None
    items: list[tuple[Match, dict[str, Any]]] = field(default_factory=list)


@dataclass(slots=True)
class _Sentence:
    """What one segment leaves for the next."""

    carried: list[Subject] = field(default_factory=list)
    """Whom a predicate with no subject of its own is about."""
    listed: list[tuple[Subject, Match]] = field(default_factory=list)
    """Names still waiting for a predicate: the "Dow" of "Dow, S&P 500 rise"."""
    open: Clause | None = None
    """The clause that a tail after a comma would go on."""
    link: str | None = None
    doubted: bool = False
    interrupted: bool = False
    """Whether unknown words have come since the last clause."""
    days: list[Statement] = field(default_factory=list)


@dataclass(slots=True)
class _Bound:
    """What became of one segment's phrases."""

    named: list[tuple[Subject, Match]]
    clauses: list[Clause] = field(default_factory=list)
    left: list[Match] = field(default_factory=list)
    days: list[Statement] = field(default_factory=list)
    doubted: bool = False
    negated: bool = False
    """Whether its doubt holds for the rest of the sentence too."""


class Binder:
    def __init__(self, default: Subject | None) -> None:
        self.default = default
        self.clauses: list[Clause] = []
        self.unknown: list[tuple[int, int]] = []
        self.day: Statement | None = None
        """A named day holds until another is named."""
        self.last_named = [default] if default else []

    def read_sentence(self, segments: list[Segment]) -> None:
        first, sentence = len(self.clauses), _Sentence()
        for segment in segments:
            self._open(segment, sentence)
            self._close(segment, sentence, self._bind(segment, sentence))
        self._leave_over([match for _, match in sentence.listed])

        self.day = sentence.days[0] if sentence.days else self.day
        main = next((clause.subjects[0] for clause in self.clauses[first:] if not clause.link), self.default)
        for clause in self.clauses[first:]:
            clause.day = clause.day or self.day
            history = clause.subjects[0].history
            if main and main.history is not history and history and history.sessions.round_the_clock:
                clause.link = clause.link or "as"  # beside another market, a currency's day is that market's
            if not clause.link:
                self.day = self.day if clause.day and clause.day.sense == "open" else clause.day
            elif main and main.symbol != clause.subjects[0].symbol:
                clause.main = main
            elif clause.link == "after" and not clause.own_day:  # "Wall St dips after S&P's record close"
                for statement in (statement for phrase in clause.phrases for statement in phrase.statements):
                    statement.previous = True

    def _open(self, segment: Segment, sentence: _Sentence) -> None:
        opener, joining = segment.opener or (None, {})
        if joining.get("kind") != "link":
            sentence.link = (
                sentence.link if joining.get("sense") == "and" and sentence.open and sentence.open.link else None
            )
            return
        if opener and sentence.listed and "sign" in joining:  # "Nikkei lifted by"
            phrase = _phrase(opener, {"kind": "direction", "role": "tail", "sign": joining["sign"]})
            self.clauses.append(Clause([subject for subject, _ in sentence.listed], [phrase], doubted=sentence.doubted))
            segment.opener = (replace(opener, start=opener.end), joining)
        else:
            self._leave_over([match for _, match in sentence.listed])
        sentence.link, sentence.listed = joining.get("sense"), []

    def _bind(self, segment: Segment, sentence: _Sentence) -> _Bound:
        bound, own_subject = _Bound(sentence.listed), False
        subjects = [] if sentence.link else [subject for subject, _ in sentence.listed] or sentence.carried
        clause = sentence.open if subjects and not (sentence.interrupted or sentence.listed) else None
        kinds = [fields["kind"] for _, fields in segment.items]
        for (match, fields), following in zip(segment.items, [*kinds[1:], None], strict=False):
            kind, link = fields["kind"], sentence.link
            if kind == "day":
                bound.days.append(_statement(match, fields))
                if fields.get("sense") != "open":
                    continue
                kind, fields = "phase", fields | {"kind": "phase"}
            if found := self._subjects(fields, bool(bound.left) or bool(link)):
                if kind not in ("name", "pronoun"):  # the subject is inside the phrase: "weaker yen", "lifts Wall St"
                    bound.left += [match for _, match in bound.named]
                    bound.named = []
                bound.named = [*bound.named, *((subject, match) for subject in found)]
                subjects, clause, own_subject = [subject for subject, _ in bound.named], None, True
                if kind in ("name", "pronoun"):
                    continue
                if kind == "source":
                    bound.clauses.append(
                        Clause(
                            found, [_phrase(match, fields | {"kind": "direction"})], link or fields.get("link", "as")
                        )
                    )
                    subjects, bound.named = [], []
                    continue
            elif "subject" in fields:
                subjects = []
            # After "on data," a lone "drop" may well be the start of "drop in oil".
            stray = sentence.interrupted and not own_subject and kinds in (["direction"], ["size"])
            if kind in _PREDICATES and subjects and not stray and _may_bind(fields, following, clause, link):
                if clause is None or (not bound.clauses and fields["role"] not in TAILS):
                    clause = Clause(list(dict.fromkeys(subjects)), link=link)
                clause.phrases.append(_phrase(match, fields))
                if not bound.clauses or bound.clauses[-1] is not clause:
                    bound.clauses.append(clause)
            else:
                bound.doubted |= kind in ("doubt", "scope")
                bound.negated |= kind in ("doubt", "scope") and fields.get("sense") != "local"
                bound.left += [*(match for _, match in bound.named), match]
                subjects, clause = [], None
            bound.named = []
        return bound

    def _close(self, segment: Segment, sentence: _Sentence, bound: _Bound) -> None:
        opener, joining = segment.opener or (None, {})
        mine, left, link = bound.clauses, bound.left, sentence.link
        sentence.listed = [] if left or link else bound.named
        left += [match for _, match in bound.named if not sentence.listed]
        if opener and joining["kind"] == "link":
            if mine and not (left and left[0].start < mine[0].phrases[0].start):
                mine[0].start = opener.start
            elif opener.start < opener.end:
                left.append(opener)
        self._leave_over(left, [phrase.start for clause in mine for phrase in clause.phrases])

        sentence.doubted |= bound.negated and not link
        for clause in mine:
            clause.doubted |= bound.doubted or sentence.doubted
            if bound.days:
                clause.day, clause.own_day = bound.days[-1], True
            if not self.clauses or self.clauses[-1] is not clause:
                self.clauses.append(clause)
        if mine and not mine[-1].link:
            sentence.carried = self.last_named = mine[-1].subjects
        elif mine or (left and (not link or joining.get("role") == "clause")):
            sentence.carried = []  # a later predicate could be about this segment's subject
            self.last_named = self.last_named if link else []
        sentence.open = mine[-1] if mine else sentence.open
        sentence.interrupted = bool(left) or (sentence.interrupted and not mine)
        sentence.days += [day for day in bound.days if day.sense != "open" and not link and (mine or not left)]

    def _subjects(self, fields: dict[str, Any], modified: bool) -> list[Subject]:
        """Whom a phrase names. A pronoun that is `modified` ("energy shares", "as stocks fall") names nobody."""
        if "name" in fields:
            return [] if fields["kind"] == "doubt" else [fields["name"]]
        if "subject" not in fields or (modified and fields["kind"] == "pronoun"):
            return []
        if fields["subject"] == "last":
            return self.last_named
        history = self.default.history if self.default else None
        return [self.default] if self.default and history and history.instrument.kind == "index" else []

    def _leave_over(self, matches: list[Match], bound: Sequence[int] = ()) -> None:
        """Records them as runs, which end where a phrase in `bound` starts."""
        first = len(self.unknown)
        for match in sorted(matches, key=lambda match: match.start):
            if len(self.unknown) > first and not any(self.unknown[-1][1] <= at < match.start for at in bound):
                self.unknown[-1] = (self.unknown[-1][0], match.end)
            else:
                self.unknown.append((match.start, match.end))


def _may_bind(fields: dict[str, Any], following: str | None, clause: Clause | None, link: str | None) -> bool:
    if following == "unknown":  # "gains attention"
        return False
    if clause and len(clause.phrases) >= _MOST_PHRASES:
        return False
    if fields["role"] == "noun":
        return link is not None
    if fields.get("follows"):  # "to close higher" alone is a forecast
        return clause is not None
    return fields["kind"] != "scope" or clause is not None or fields["role"] != "tail" or following is not None


def _statement(match: Match, fields: dict[str, Any]) -> Statement:
    slots = {name: position for name, position in match.slots.items() if isinstance(fields[name], Number)}
    meaning = {name: value for name, value in fields.items() if name not in _NOT_MEANING and name not in slots}
    meaning.update({name: int(meaning[name]) for name in meaning.keys() & _WHOLE_NUMBERS})
    return Statement(**meaning, slots=slots)


def _phrase(match: Match, fields: dict[str, Any]) -> Phrase:
    statements = [_statement(match, fields)]
    statements += [Statement(kind, sense=fields[kind]) for kind in ("size", "phase") if kind in fields]
    statements += [Statement("direction", statements[0].sign)] if "direction" in fields else []
    return Phrase(match.start, match.end, fields["role"], statements, list(match.regions))
