"""Checking any text against a market's prices at one time."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from market_nlg.checking.claims import VERDICTS, Claim, Ruling, unverifiable
from market_nlg.checking.rules import judge
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import close_time, local_time, resolve_time
from market_nlg.market.symbols import Instrument, well_known
from market_nlg.measures.facts import Facts, facts_at, sign_of, source_move
from market_nlg.news.feed import Feed
from market_nlg.news.support import judge_event
from market_nlg.reading.lexicon import Lexicon, Names
from market_nlg.reading.parser import parse
from market_nlg.reading.statements import Clause, Phrase, Reading, Statement, Subject


def names_of(lexicon: Lexicon, histories: Iterable[PriceHistory], absent: Iterable[Instrument] = ()) -> Names:
    """Every name of these series. Those in `absent` have no prices, but are not to be taken for another."""

    def entries(instrument: Instrument, history: PriceHistory | None) -> Iterator[tuple[str, Subject]]:
        wording = lexicon.data["subjects"].get(instrument.code, {})
        for name in wording.get("inverse", ()):
            yield name, Subject(instrument.symbol, history, inverse=True)
        subject = Subject(instrument.symbol, history)
        own = [wording[key] for key in ("name", "as_source") if key in wording]
        for name in (instrument.symbol, *instrument.aliases, *wording.get("names", ()), *own, instrument.name):
            yield name, subject

    series = [*((instrument, None) for instrument in absent), *((history.instrument, history) for history in histories)]
    return Names(lexicon, (entry for instrument, history in series for entry in entries(instrument, history)))


def market_names(lexicon: Lexicon, market: Market) -> Names:
    """The names for a text that may speak of anything. The subjects' come last, and so win."""
    subjects = set(market.subjects)
    histories = sorted(market.histories.values(), key=lambda history: history.instrument.symbol in subjects)
    return names_of(lexicon, histories, [known for known in well_known() if known.code not in market.by_code])


@dataclass(slots=True)
class Scene:
    """The prices, the time, and the series that a text is about if it names none."""

    market: Market
    at: date | datetime | int | None
    """An integer is UTC seconds."""
    subject: PriceHistory | None
    news: Feed | None = None
    known: dict[PriceHistory, Facts] = field(default_factory=dict)

    def time(self, history: PriceHistory) -> int:
        """A date alone means each series' own close."""
        return self.at if isinstance(self.at, int) else resolve_time(self.market, history, self.at)

    def facts(self, history: PriceHistory) -> Facts:
        if history not in self.known:
            self.known[history] = facts_at(history, self.time(history))
        return self.known[history]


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
    """One for each run of words that is no price claim: of kind `news` where it names an event, else `other`."""

    @property
    def is_true(self) -> bool:
        """Whether every word belongs to a true claim, a subject or a connective."""
        claims = [finding.claim for finding in self.findings] + self.others
        return bool(self.findings) and {claim.verdict for claim in claims} == {"true"}

    @property
    def claims(self) -> list[Claim]:
        """In the text's order."""
        return sorted([finding.claim for finding in self.findings] + self.others, key=lambda claim: claim.start)


def check_text(text: str, scene: Scene, lexicon: Lexicon, names: Names) -> Report:
    default = Subject(scene.subject.instrument.symbol, scene.subject) if scene.subject else None
    reading = parse(text, lexicon, names, default)
    spans, findings = reading.words.spans, []
    for clause in reading.clauses:
        if clause.day:
            clause = replace(clause, day=clause.day.filled(reading.words))
        for subject in clause.subjects:
            for phrase in clause.phrases:
                linked = clause.start is not None and phrase is clause.phrases[0]
                start, end = (
                    spans[clause.start if linked and clause.start else phrase.start][0],
                    spans[phrase.end - 1][1],
                )
                for said in phrase.statements:
                    statement = said.filled(reading.words)
                    statement = replace(statement, sign=-statement.sign) if subject.inverse else statement
                    holds, evidence = _rule_on(statement, subject, clause, scene)
                    kind = "source" if clause.main and statement.kind == "direction" else statement.kind
                    claim = Claim(
                        text[start:end], start, end, subject.symbol, kind, statement.sign, VERDICTS[holds], evidence
                    )
                    findings.append(Finding(claim, clause, phrase, subject, statement))
    return Report(reading, findings, [_other(reading, first, last, scene) for first, last in reading.unknown])


def _other(reading: Reading, first: int, last: int, scene: Scene) -> Claim:
    start, end = reading.words.spans[first][0], reading.words.spans[last - 1][1]
    text, ruling = reading.words.text[start:end], None
    clause = next((clause for clause in reversed(reading.clauses) if clause.phrases[0].start < first), None)
    history = clause.subjects[0].history if clause else scene.subject
    if scene.news and history and history.sessions.calendar and not (clause and clause.doubted):
        with suppress(InputError):  # the clause's own claims say why
            _, time = _facts_on(clause.day.filled(reading.words) if clause and clause.day else None, history, scene)
            ruling = judge_event(text, scene.news, time, history.instrument.currency)
    holds, evidence = ruling or unverifiable("prices cannot show it, or its wording is unknown")
    return Claim(text, start, end, None, "news" if ruling else "other", 0, VERDICTS[holds], evidence)


def _rule_on(statement: Statement, subject: Subject, clause: Clause, scene: Scene) -> Ruling:
    if clause.doubted:
        return unverifiable("it is negated, supposed, or about a time that is not clear")
    if subject.history is None:
        return unverifiable(f"there are no prices for {subject.symbol}")
    try:
        if clause.main and clause.main.history and not (clause.day and clause.day.sense == "open"):
            return _rule_on_source(statement, subject, subject.history, clause, clause.main.history, scene)
        facts = _facts_on(clause.day, subject.history, scene)[0] if clause.day else scene.facts(subject.history)
    except InputError as error:
        return unverifiable(str(error))
    if clause.day or subject.history is not scene.subject:
        return _judge_dated(statement, facts, facts.change, subject)
    return judge(statement, facts, facts.change, subject.inverse)


def _judge_dated(statement: Statement, facts: Facts, change: float, subject: Subject) -> Ruling:
    """For a price that may be of another time than the text's."""
    holds, evidence = judge(statement, facts, change, subject.inverse)
    return holds, evidence | {"time": facts.history.format_time(facts.time)}


def _rule_on_source(
    statement: Statement, subject: Subject, source: PriceHistory, clause: Clause, main: PriceHistory, scene: Scene
) -> Ruling:
    facts, time = _facts_on(clause.day, main, scene)
    move = source_move(facts, source, time)
    if move is None:
        return unverifiable(f"the latest due price of {subject.symbol} is missing, or a calendar is unknown")
    if clause.own_day and (own := _facts_on(clause.day, source, scene)[0]).row != move.facts.row:
        return _judge_dated(statement, own, own.change, subject)  # "after Wall St fell on Friday"
    holds, evidence = _judge_dated(statement, move.facts, move.change, subject)
    if holds and clause.link == "after" and not (move.earlier or source.sessions.round_the_clock):
        return False, evidence | {"reason": "that session was not over before this one"}
    if holds and clause.link == "despite" and sign_of(move.change) != -facts.sign:
        return False, evidence | {"reason": "the two moves are not opposed"}
    return holds, evidence


def _facts_on(day: Statement | None, history: PriceHistory, scene: Scene) -> tuple[Facts, int]:
    """The facts and the time that a clause speaks of: now, or the close or the open of the day that it names."""
    if day is None:
        return scene.facts(history), scene.time(history)
    now = scene.time(history)
    named = day.named_day(local_time(history, now).date())
    if named is None and day.sense != "open":
        raise InputError("there is no such date")
    time = now if named is None else min(now, close_time(history, named))
    facts = facts_at(history, time)
    if named is not None and facts.day != named:
        raise InputError(f"{history.instrument.symbol} has no price yet on {named}")
    if day.sense == "open":
        facts = facts.opening()
        if "open" not in facts.phases():
            raise InputError("the prices do not show the open")
        time = facts.time
    return facts, time
