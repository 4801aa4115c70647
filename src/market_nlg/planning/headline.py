"""What an editor would print about a series at one time.

A topic names something that may be said, such as `extreme_up`. The same topics are the encoder's facts, decide which
tokens are masked, and must cover every claim of a comment. They are stricter than the truth, which `rules` judges.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from market_nlg.checking.checker import Finding, Scene
from market_nlg.checking.rules import FLAT, LARGE
from market_nlg.market.history import PriceHistory
from market_nlg.measures.facts import Facts, Reach, SourceMove, sign_of, source_move
from market_nlg.measures.paths import shown_by_bars, shown_by_previous_session
from market_nlg.news.feed import Mention
from market_nlg.reading.lexicon import Lexicon

WAYS = {1: "up", -1: "down", 0: "flat"}
ROLES = ("market", "currency")
_SIGNED = (
    *("extreme", "streak", "snap", "biggest", "crossing", "week", "month", "limit"),
    *("rebound", "turn", "extend", "pare", "erase", "session", "hold", "continue", "reverse", "year"),
)
PHASES = frozenset(("open", "early", "midday", "lunch", "late", "close", "live"))
WORDING = frozenset(
    (
        "up",
        "down",
        "small",
        "mild",
        "clear",
        "strong",
        "large",
        *(f"{topic}_{way}" for topic in ("continue", "reverse", "year") for way in ("up", "down")),
    )
)
"""Topics that choose the words for a move or a high, and are no news of their own."""
TOPICS = (
    *("up", "down", "flat", "small", "large", "mild", "clear", "strong", "amount", "level", "record"),
    *("open", "early", "midday", "lunch", "late", "close", "live"),
    *(f"{topic}_{way}" for topic in _SIGNED for way in ("up", "down")),
    *(
        f"{role}_{way}{relation}"
        for role in ROLES
        for way in ("up", "down")
        for relation in ("", "_earlier", "_opposed")
    ),
)

_LIMITS = frozenset(("limit_up", "limit_down"))
_LEAST_MOVE = 0.0005
"""Less would print as 0.0 pct."""
_LEAST_SOURCE_MOVE, _NOTABLE_SOURCE_MOVE = 0.001, 0.003


@dataclass(frozen=True, slots=True)
class Period:
    """How far back a high, a low or a biggest move reaches: from `start`, which is inside it, to `end`."""

    start: date
    end: date
    at_least: bool
    """Whether it is the data that ends there."""

    @property
    def days(self) -> int:
        return (self.end - self.start).days


@dataclass(slots=True)
class Story:
    scene: Scene
    facts: Facts
    topics: set[str]
    values: dict[str, Any]
    """What each placeholder's quantity stands for."""
    sources: dict[str, PriceHistory]
    """The series in each role."""
    news: list[str]
    """The topics that are news today, the greatest first."""
    focus: list[str]
    """What a comment should tell: the greatest news, the move, and a source that moved with the subject."""
    usual_move: float
    bars: bool
    event: Mention | None = None
    """The event to name. It takes the place of a source."""

    @property
    def limit(self) -> str | None:
        """The topic of a price at its limit. Code adds its words, since no index's headline can teach them."""
        return min(self.topics & _LIMITS, default=None)

    def cite(self, event: Mention) -> None:
        self.event = event
        self.topics = {topic for topic in self.topics if not topic.startswith(ROLES)}
        self.set_news([topic for topic in self.news if topic in self.topics])

    def set_news(self, news: list[str]) -> None:
        cited = [topic for topic in news if topic.startswith(ROLES)]
        lead = [topic for topic in news if topic not in cited]
        self.news, self.focus = news, [*lead[:1], "amount" if "amount" in self.topics else "flat", *cited[:1]]

    def topics_of(self, finding: Finding) -> set[str]:
        """The topics that a claim needs. Where no editor would print it, one of them is in no story."""
        statement, way = finding.statement, WAYS[finding.statement.sign]
        if finding.clause.day or statement.previous or statement.near:
            return {"another day"}
        if finding.subject.history is not self.facts.history or finding.subject.inverse:
            role = next((role for role, source in self.sources.items() if source is finding.subject.history), "other")
            relation = {"after": "_earlier", "despite": "_opposed"}.get(finding.clause.link or "", "")
            way = WAYS[-statement.sign if finding.subject.inverse else statement.sign]
            return {f"{role}_{way}{relation}" if finding.claim.kind == "source" else "another subject"}
        if finding.clause.link or statement.measure != "pct" or (statement.per != "day" and statement.kind != "period"):
            return {"unprintable"}
        match statement.kind:
            case "direction":
                return {way, statement.sense or way}
            case "size" | "phase":
                topic = statement.sense
            case "level" if statement.sense in ("beyond", "cross"):
                topic = f"crossing_{way}"
            case "level":
                topic = "level" if not (statement.sense or statement.sign or statement.touch) else "unprintable"
            case "extreme" if not statement.sense:
                topic = f"extreme_{way}"
            case "extreme":
                return {f"extreme_{way}", f"year_{way}"}
            case "streak" if statement.inclusive:
                return {f"snap_{way}", f"reverse_{WAYS[-statement.sign]}"}
            case "streak":
                topic = f"{statement.sense or 'streak'}_{way}"
            case "path" if statement.by == "session":
                topic = f"{'continue' if statement.sense == 'extend' else 'reverse'}_{way}"
            case "period" if not (statement.sense or statement.named_day(self.facts.day)):
                topic = f"{statement.per}_{way}"
            case "path":
                topic = f"{statement.sense}_{way}"
            case "biggest_move" | "price_limit" if statement.length in (None, 1):
                topic = f"{'limit' if statement.kind == 'price_limit' else 'biggest'}_{way}"
            case kind:
                topic = kind
        timing = ["close"] if statement.closed else ["live"] if statement.pending else []
        return {topic, *timing, *([f"continue_{way}"] if topic.startswith("streak") else [])}


def tell(
    scene: Scene, subject: PriceHistory, sources: Sequence[PriceHistory], lexicon: Lexicon, *, bars: bool = True
) -> Story:
    """`sources` are in order of preference. With `bars` off, the session's earlier prices are not looked at."""
    facts = scene.facts(subject)
    story = Story(scene, facts, set(), {}, {}, [], ["amount"], facts.usual_move(), bars)
    if facts.resumed:  # nothing else can be said of a move that is not one day's
        story.values["resumed"] = facts.change
        return story
    worth = _add_move(story) | _add_history(story) | _add_periods(story)
    _add_paths(story, facts.earlier_changes() if bars else [])
    at_limit = not _LIMITS.isdisjoint(worth)  # such a day needs no other news
    worth = dict.fromkeys(worth, 0.0) if at_limit else worth
    for source in () if at_limit else sources:
        worth |= _add_source(story, source, lexicon)
    story.topics |= worth.keys()
    story.set_news(sorted([topic for topic in worth if worth[topic]], key=worth.__getitem__, reverse=True))
    return story


def _add_move(story: Story) -> dict[str, float]:
    """Each of these returns topics with their worth as news, which is 0 for what may only be said in passing."""
    facts, size = story.facts, abs(story.facts.change)
    story.values |= {"amount": facts.change, "level": facts.price}
    story.topics |= {"level", *facts.phases(), "close" if facts.closed else "live"}
    if size < FLAT * 0.8:
        story.topics.add("flat")
    if size < _LEAST_MOVE:
        return {}
    story.topics |= {"amount", WAYS[facts.sign]}
    fits = {"small": size <= 0.005, "mild": size <= 0.012, "clear": size >= 0.005, "strong": size >= LARGE}
    story.topics.update(topic for topic in fits if fits[topic])
    if size >= LARGE and size >= 2 * story.usual_move:
        story.topics.add("large")
    return {f"limit_{WAYS[facts.sign]}": 0} if facts.at_limit(facts.sign) else {}


def _period(reach: Reach, end: date) -> Period:
    if reach.beaten_on and reach.beaten_on >= reach.covered_from:
        return Period(reach.beaten_on + timedelta(1), end, False)
    return Period(reach.covered_from, end, True)


def _add_history(story: Story) -> dict[str, float]:
    facts, values, worth = story.facts, story.values, {}
    sign, way = facts.sign, WAYS[facts.sign]
    if facts.closed and (before := facts.streak(before=True)).complete and before.length >= 2 and before.sign != sign:
        values["snap"] = before.length
        worth[f"snap_{WAYS[before.sign]}"] = 2 * before.length - 2.5 if before.length >= 3 else 0
    if not sign:
        return worth
    for topic, shape in (("continue", "extend"), ("reverse", "rebound")):
        if shown_by_previous_session(facts, shape, sign):
            worth[f"{topic}_{way}"] = 0
    if (streak := facts.streak()).complete and streak.length >= 2:
        values["streak"] = streak.length
        worth[f"streak_{way}"] = 0 if streak.length < 3 else 3 if streak.length == 3 else 4 + streak.length
    reach = facts.price_reach(sign, facts.price, ties=True)
    if (period := _period(reach, facts.day)).days >= 7:
        values["extreme"] = period
        if period.start.year < facts.day.year and 60 < period.days < 365:
            worth[f"year_{way}"] = 0
        worth[f"extreme_{way}"] = 0 if period.days < 14 else 2.5 if period.days < 27 else 4.5 + math.log(period.days)
    if sign > 0 and reach.beaten_on is None and sign_of(facts.price / facts.earlier_record() - 1) > 0:
        worth["record"] = 100
    if "large" in story.topics and (period := _period(facts.move_reach(ties=True), facts.day)).days >= 14:
        values["biggest"] = period
        worth[f"biggest_{way}"] = 0 if period.days < 31 else min(math.log(period.days) - 0.5, 7)
    if level := _crossed_level(facts):
        values["crossing"] = level
        fresh = (facts.price_reach(sign, level).beaten_on or date.min) < facts.day - timedelta(7)
        worth[f"crossing_{way}"] = 2 if fresh else 0
    return worth


def _crossed_level(facts: Facts) -> float | None:
    """The roundest level between the previous close and the price: a multiple of 1,000 near 18,000, of 5 near 40."""
    magnitude = 10.0 ** math.floor(math.log10(facts.price))
    for step in (magnitude, magnitude / 2, *([magnitude / 10] if facts.price < 3 * magnitude else [])):
        if facts.price // step == facts.previous_close // step:
            continue
        level = float(f"{(math.floor if facts.sign > 0 else math.ceil)(facts.price / step) * step:.6g}")
        if level and sign_of(facts.price / level - 1) == facts.sign == sign_of(level / facts.previous_close - 1):
            return level
    return None


def _add_periods(story: Story) -> dict[str, float]:
    facts, worth = story.facts, {}
    for unit, notable in (("week", 0.02), ("month", 0.04)):
        if (unit == "month" and facts.day.day < 22) or not facts.period_is_over(unit):  # type: ignore[arg-type]
            continue
        if abs(change := facts.period_change(unit)) >= 2 * _LEAST_MOVE:  # type: ignore[arg-type]
            story.values[unit] = change
            worth[f"{unit}_{WAYS[sign_of(change)]}"] = (1 + notable) * (abs(change) >= notable)
    return worth


def _add_paths(story: Story, earlier: list[float]) -> None:
    facts, way = story.facts, WAYS[story.facts.sign]
    if way in story.topics:
        clear_before = abs(facts.history.one_day_change.item(facts.row - 1)) >= 2 * FLAT
        for shape in ("rebound", "extend") if clear_before and "flat" not in story.topics else ():
            if shown_by_previous_session(facts, shape, facts.sign):
                story.topics.add(f"{shape}_{way}")
    if len(earlier) > 2:
        for sign in (1, -1):
            shapes = ["erase"] if sign == facts.sign or "flat" in story.topics else ["pare"]
            shapes += (
                ["rebound", "turn", "extend", "session", "hold"] if sign == facts.sign and not facts.closed else []
            )
            story.topics |= {
                f"{shape}_{WAYS[sign]}" for shape in shapes if shown_by_bars(facts.change, earlier, shape, sign)
            }


def role_of(source: PriceHistory) -> str:
    return "currency" if source.instrument.kind == "currency" else "market"


def _add_source(story: Story, source: PriceHistory, lexicon: Lexicon) -> dict[str, float]:
    facts, role = story.facts, role_of(source)
    if role in story.sources or source is facts.history:
        return {}
    move = source_move(facts, source, story.scene.time(facts.history))
    if move is None or not move.timely:
        return {}
    story.sources[role], story.values[role] = source, move.change
    if abs(move.change) < _LEAST_SOURCE_MOVE * 1.001 or WAYS[facts.sign] not in story.topics:
        return {}
    inverse = "inverse" in lexicon.data["subjects"].get(source.instrument.code, {})
    topic = f"{role}_{WAYS[sign_of(-move.change if inverse else move.change)]}{_relation(facts, move, role)}"
    notable = abs(move.change) >= _NOTABLE_SOURCE_MOVE and not topic.endswith("_opposed")
    return {topic: abs(move.change) * (2 if role == "currency" else 1) * notable}


def _relation(facts: Facts, move: SourceMove, role: str) -> str:
    if sign_of(move.change) != facts.sign:
        return "_opposed"
    return "_earlier" if move.earlier and role == "market" else ""
