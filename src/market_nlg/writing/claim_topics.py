"""Which of a headline's topics a checked claim speaks of."""

from market_nlg.checking.checker import Finding
from market_nlg.measures.windows import Calendar, On
from market_nlg.planning.headline_topics import PERIODS, WAYS
from market_nlg.planning.story import Story
from market_nlg.reading.statements import Statement

_UNPRINTABLE = "unprintable"
"""No story has this topic."""
_TODAY = On()
_RELATIONS = {"after": "_earlier", "despite": "_opposed"}


def topics_of(finding: Finding, story: Story) -> set[str]:
    """The topics that a claim needs. Where no editor would print it, one of them is in no story."""
    statement, clause = finding.statement, finding.clause
    when = statement.scope.readings[0]
    is_now = when.stage != "intraday" and when.window in (_TODAY, Calendar(statement.per))
    if not is_now or statement.previous or statement.near:
        return {_UNPRINTABLE}
    if finding.subject.history is not story.facts.history or finding.subject.inverse:
        return {_source_topic(finding, story)}
    if clause.link or (statement.per != "day" and statement.kind != "period"):
        return {_UNPRINTABLE}
    timing = {"close"} if statement.closed else {"live"} if statement.pending else set()
    if statement.measure == "pct":
        return _own_topics(statement, story) | timing
    if statement.kind == "amount":
        return {"amount", "points"} | timing
    return _own_topics(statement, story) | timing if statement.kind == "level" else {_UNPRINTABLE}


def _source_topic(finding: Finding, story: Story) -> str:
    roles = [role for role, source in story.sources.items() if source is finding.subject.history]
    if finding.claim.kind != "source" or not roles:
        return _UNPRINTABLE
    sign = -finding.statement.sign if finding.subject.inverse else finding.statement.sign
    return f"{roles[0]}_{WAYS[sign]}{_RELATIONS.get(finding.clause.link or '', '')}"


def _own_topics(statement: Statement, story: Story) -> set[str]:
    way, back, sense = WAYS[statement.sign], WAYS[-statement.sign], statement.sense
    names_a_day = statement.named_day(story.facts.day) is not None
    match statement.kind:
        case "direction":
            return {way, sense or way}
        case "size" | "phase":
            return {sense}
        case "level" if sense in ("beyond", "cross"):
            return {f"crossing_{way}"}
        case "level" if sense == "first":
            return {f"milestone_{way}" if names_a_day else "first_close"}
        case "level" if not (sense or statement.sign or statement.touch or statement.qualifier):
            return {"level"}
        case "extreme":
            return {f"extreme_{way}", f"year_{way}"} if sense else {f"extreme_{way}"}
        case "streak" if statement.inclusive:
            return {f"snap_{way}", f"reverse_{back}"}
        case "streak":
            return {f"{sense}_{way}"} if sense else {f"streak_{way}", f"continue_{way}"}
        case "path" if statement.by == "session":
            return {f"continue_{way}" if sense == "extend" else f"reverse_{way}"}
        case "path":
            return {f"{sense}_{way}"}
        case "period" if statement.per in PERIODS and not (sense or names_a_day):
            return {f"{PERIODS[statement.per]}_{way}"}
        case "biggest_move" if statement.length in (None, 1):
            return {f"biggest_{way}"}
        case "price_limit":
            return {f"limit_{way}"}
        case "amount" | "record":
            return {statement.kind}
    return {_UNPRINTABLE}
