"""Checking any text against a market's prices at one time."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from market_nlg.checking.claims import VERDICTS, Claim, unverifiable
from market_nlg.checking.rulings import rule_on
from market_nlg.checking.scene import Scene
from market_nlg.checking.sessions import facts_on
from market_nlg.errors import InputError
from market_nlg.market.derived import keep_last
from market_nlg.measures.comparisons import watchlist
from market_nlg.measures.engine import span_of
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import On
from market_nlg.news.support import event_spans, judge_event
from market_nlg.reading.doubts import PLAN
from market_nlg.reading.lexicon import Lexicon, Names
from market_nlg.reading.parser import parse
from market_nlg.reading.quantities import When
from market_nlg.reading.statements import WATCHLIST, Clause, Mention, Phrase, Reading, Statement, Subject, Unread

_START = attrgetter("start")


@dataclass(slots=True)
class Finding:
    """A claim, and the parts of the reading that it came from."""

    claim: Claim
    clause: Clause
    phrase: Phrase
    subject: Subject
    statement: Statement


@dataclass(slots=True)
class Report:
    reading: Reading
    findings: list[Finding]
    others: list[Claim]
    """One for each run of words that is no price claim, of kind `news`, `other` or, for a number, `figure`."""
    claims: list[Claim] = field(init=False)
    """All of them, in the text's order."""

    @property
    def is_true(self) -> bool:
        """Whether every word belongs to a true claim, a subject or a connective."""
        return bool(self.findings) and {claim.verdict for claim in self.claims} == {"true"}

    def __post_init__(self) -> None:
        self.claims = [finding.claim for finding in self.findings] + self.others
        self.claims.sort(key=_START)


class _Outline(NamedTuple):
    """What is known of a claim from its reading alone, whatever the text's numbers and the prices."""

    statement: Statement
    phrase: Phrase
    kind: str
    first_word: int
    last_word: int


def read_text(text: str, scene: Scene, lexicon: Lexicon, names: Names) -> Reading:
    default = Subject(scene.subject.instrument.symbol, scene.subject) if scene.subject else None
    if default is None and (home := scene.market.by_code.get(lexicon.data.get("home_market", ""))):
        default = Subject(home.instrument.symbol, home)
    subject, events = scene.subject, []
    if scene.news and subject and subject.sessions.calendar:
        events = event_spans(text, scene.news, scene.time(subject), subject.instrument)
    return parse(text, lexicon, names, default, scene.today(), events)


def check_text(text: str, scene: Scene, lexicon: Lexicon, names: Names) -> Report:
    return check_reading(read_text(text, scene, lexicon, names), scene)


def check_reading(reading: Reading, scene: Scene) -> Report:
    findings = []
    for clause in reading.clauses:
        for mention in clause.subjects:
            own = _findings(clause, mention, reading, scene)
            findings += _at_one_time(own, reading, scene) if clause.day else own
    return Report(reading, findings, [_other(run, reading, scene) for run in reading.unread])


def _at_one_time(findings: list[Finding], reading: Reading, scene: Scene) -> list[Finding]:
    """A move's points, percent and price are all of one time: the reading that fits the most of them."""
    figures = [each for each in findings if each.statement.figure and len(each.statement.scope.readings) > 1]
    if len(figures) < 2 or len({(each.statement.kind, each.statement.measure) for each in figures}) < len(figures):
        return findings

    def judged(finding: Finding, when: When) -> Finding:
        statement = replace(finding.statement, scope=finding.statement.scope._replace(readings=(when,)))
        holds, evidence = rule_on(statement, finding.subject, finding.clause, reading, scene)
        return replace(finding, claim=finding.claim._replace(verdict=VERDICTS[holds], evidence=evidence))

    shared = [
        when
        for when in figures[0].statement.scope.readings
        if all(when in each.statement.scope.readings for each in figures)
    ]
    choices = [[judged(each, when) for each in figures] for when in shared if when.stage != "recent"]
    best = max(choices, key=_count_true, default=[])
    if not _count_true(best):
        return findings
    return [next((new for old, new in zip(figures, best, strict=True) if old is each), each) for each in findings]


def _count_true(findings: list[Finding]) -> int:
    return sum(finding.claim.verdict == "true" for finding in findings)


def _findings(clause: Clause, mention: Mention, reading: Reading, scene: Scene) -> list[Finding]:
    """The verdict on each thing that a clause says of one of its subjects."""
    words, findings = reading.words, []
    mentioned = _any_of_watchlist(scene) if mention is WATCHLIST else reading.subjects[mention.slot]
    for said, phrase, kind, first_word, last_word in clause.derived or _outline(clause):
        subject = reading.subjects[said.claim["series"].slot] if said.claim and "series" in said.claim else mentioned
        statement = said.filled(words, inverse=subject.inverse)
        holds, evidence = rule_on(statement, subject, clause, reading, scene)
        start, end = words.spans[first_word][0], words.spans[last_word][1]
        symbol = None if kind == "other" else subject.symbol
        claim = Claim(words.text[start:end], start, end, symbol, kind, statement.sign, VERDICTS[holds], evidence)
        findings.append(Finding(claim, clause, phrase, subject, statement))
    return findings


def _any_of_watchlist(scene: Scene) -> Subject:
    """A count takes its dates from the series that closed last, and of those from the longest unbroken."""

    def reach(symbol: str) -> tuple[int, int]:
        try:
            time = scene.time(scene.market[symbol])
            span = span_of(Measure("close", symbol), scene.market, time)
        except (InputError, NotKnown):
            return 0, 0
        return time, -span.chart.date.item(span.unbroken_from)

    def last_to_close() -> str:
        return max(watchlist(scene.market), key=reach, default=scene.market.subjects[0])

    if scene.subject and scene.subject.instrument.has_shares:
        symbol = scene.subject.instrument.symbol
    else:
        symbol = keep_last(scene.market.derived, "last to close", scene.at, last_to_close)
    return Subject(symbol, scene.market.histories.get(symbol))


def _outline(clause: Clause) -> list[_Outline]:
    outline = []
    for phrase in clause.phrases:
        for statement in phrase.statements:
            start, end = _words_of(statement, phrase, clause)
            outline.append(_Outline(statement, phrase, _kind_of(statement, clause), start, end - 1))
    clause.derived = outline
    return outline


def _words_of(statement: Statement, phrase: Phrase, clause: Clause) -> tuple[int, int]:
    """A claim's words. Where a phrase makes several claims, a figure has only its own."""
    if statement.claim and isinstance(slot := statement.claim.get("operand"), str):
        return statement.slots[slot], statement.slots[slot] + 1
    figure = statement.figure
    if figure and (len(phrase.statements) > 1 or not figure.is_price):
        return figure.start, figure.end
    is_linked = clause.start is not None and phrase is clause.phrases[0]
    return clause.start if is_linked and clause.start else phrase.start, phrase.end


def _kind_of(statement: Statement, clause: Clause) -> str:
    figure = statement.figure
    if statement.scope.doubt == PLAN:
        return "other"
    if statement.claim:
        return statement.claim.get("kind", statement.claim["metric"])
    if figure and figure.reference:
        return "distance" if figure.form == "distance" else "comparison"
    if figure and (metric := figure.quantity.terms[0].metric) not in ("price", "close", "open", "change"):
        return metric if metric in ("support", "resistance", "volume") else "indicator"
    if statement.kind in ("direction", "amount") and not isinstance(statement.scope.readings[0].window, On):
        return "period"
    return "source" if clause.main and statement.kind == "direction" else statement.kind


def _other(run: Unread, reading: Reading, scene: Scene) -> Claim:
    words, clause, ruling = reading.words, run.after, None
    start, end = words.spans[run.start][0], words.spans[run.end - 1][1]
    text = words.text[start:end]
    if run.reason:
        symbol = reading.subjects[run.subject.slot].symbol if run.subject and run.subject.kind else None
        return Claim(text, start, end, symbol, "figure", 0, "unverifiable", unverifiable(run.reason)[1])
    history = (
        reading.subjects[clause.subjects[0].slot].history
        if clause and clause.subjects[0] is not WATCHLIST
        else scene.subject
    )
    scope = clause.phrases[0].statements[0].scope if clause else None
    if scene.news and history and history.sessions.calendar and not (scope and scope.doubt):
        with suppress(InputError):  # the clause's own claims say why
            _, time = facts_on(scope.readings[0].window if scope else On(), history, scene)
            ruling = judge_event(text, scene.news, time, history.instrument)
    holds, evidence = ruling or unverifiable("prices cannot show it, or its wording is unknown")
    return Claim(text, start, end, None, "news" if ruling else "other", 0, VERDICTS[holds], evidence)
