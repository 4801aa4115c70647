"""What an editor would print about a series at one time."""

from collections.abc import Sequence
from typing import NamedTuple

from market_nlg.checking.moves import FLAT
from market_nlg.checking.scene import Scene
from market_nlg.market.history import PriceHistory
from market_nlg.market.price_limits import at_limit
from market_nlg.measures.facts import SourceMove, sign_of, source_move
from market_nlg.measures.paths import shown_by_bars
from market_nlg.measures.runs import median_size
from market_nlg.measures.windows import Span, span_at
from market_nlg.planning.headline_news import NEWS_STEPS, add_lookback
from market_nlg.planning.headline_topics import WAYS
from market_nlg.planning.newsworthiness import SCALES
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Lexicon

_LEAST_MOVE = 0.0005
"""Less would print as 0.0 pct."""
_FLAT, _SMALL, _MILD = 0.8 * FLAT, 0.005, 0.012
_USUAL_SESSIONS, _FEWEST_SESSIONS = 60, 20
"""The sessions that show what a usual move is, and how many of them must be known."""
_LEAST_SOURCE_MOVE, _NOTABLE_SOURCE_MOVE = 0.001001, 0.003
_SOURCE_WEIGHTS = {"market": 1, "currency": 2}
"""A currency moves about half as far as an index on a day that is as notable."""
_ORDINARY = (None, "plain")
"""The formulas of a move that is one day's change in percent, of which there may be much to tell."""
_GROUP = 64
"""The stories that are planned together. Each running session among them holds a copy of its history's closes."""
_OPPOSITES = {"up": "down", "down": "up"}


class Request(NamedTuple):
    scene: Scene
    subject: PriceHistory
    sources: Sequence[PriceHistory] = ()
    """The series that may be cited, in order of preference."""
    bars: bool = True
    """Whether the session's earlier prices may be looked at."""


def plan_headline(scene: Scene, subject: PriceHistory, sources: Sequence[PriceHistory], lexicon: Lexicon) -> Story:
    """Raises `InputError` where the subject has no move to tell at that time."""
    return _plan_group([Request(scene, subject, sources)], lexicon)[0]


def plan_headlines(requests: Sequence[Request], lexicon: Lexicon) -> list[Story]:
    """A story for each request. Many are far quicker together than one by one."""
    groups = (requests[start : start + _GROUP] for start in range(0, len(requests), _GROUP))
    return [story for group in groups for story in _plan_group(group, lexicon)]


def _plan_group(requests: Sequence[Request], lexicon: Lexicon) -> list[Story]:
    spans = [span_at(request.scene.facts(request.subject)) for request in requests]
    stories = [_start(request, span, lexicon) for request, span in zip(requests, spans, strict=True)]
    ordinary = [(story, span) for story, span in zip(stories, spans, strict=True) if story.formula in _ORDINARY]
    for add in NEWS_STEPS:  # A step's code stays in cache from one story to the next.
        for story, span in ordinary:
            add(story, span)
    for request, story in zip(requests, stories, strict=True):
        if story.formula in _ORDINARY:
            _add_paths(story)
            _add_labels(story)
            _add_sources(story, () if story.labels else request.sources, lexicon)
        if request.subject.instrument.named_for_quote:
            _speak_of_quote_currency(story)
    return stories


def _start(request: Request, span: Span, lexicon: Lexicon) -> Story:
    """A story that has the move, and all that can be said of one that is no ordinary day's."""
    facts = request.scene.facts(request.subject)
    earlier = span.chart.change[max(span.last - _USUAL_SESSIONS, 0) : span.last]
    values = {"amount": facts.change, "level": facts.price}
    usual_move = median_size(earlier, _FEWEST_SESSIONS)
    story = Story(request.scene, facts, request.bars, earlier.item(-1), usual_move, values=values)
    story.formula = _formula(story)
    _add_move(story, lexicon)
    if facts.resumed:  # Nothing else can be said of a move that is not one day's.
        story.values |= {"resumed": facts.change, "resumed:date": facts.history.day(facts.row - 1)}
    elif story.formula not in _ORDINARY:
        add_lookback(story, span)
    return story


def _formula(story: Story) -> str | None:
    facts, history = story.facts, story.facts.history
    if facts.is_old_open(story.scene.time(history)):
        return "gap_open" if facts.resumed else "open"
    if facts.resumed:
        return "resumed" if history.follows_halt[facts.row] else "gap"
    if facts.in_points:
        return "level"
    return "plain" if history.instrument.named_for_quote else None


def _add_move(story: Story, lexicon: Lexicon) -> None:
    facts, topics, size = story.facts, story.topics, abs(story.facts.change)
    topics.update(facts.phases(), ("level", "close" if facts.closed else "live"))
    if not facts.history.sessions.round_the_clock:
        topics.add("exchange")
    if facts.in_points:
        topics.update(("amount", WAYS[facts.sign]) if facts.sign else ("flat",))
        return
    if size < _FLAT:
        topics.add("flat")
    if size < _LEAST_MOVE:
        return
    topics.update(("amount", WAYS[facts.sign]))
    if facts.history.instrument.code in lexicon.data["whole_points"] and abs(facts.price - facts.previous_close) >= 1:
        topics.add("points")
    _add_size(story, size)


def _add_size(story: Story, size: float) -> None:
    """A strong verb needs a move that is large both for its kind of series and for this one."""
    scale, usual = SCALES[story.facts.history.instrument.kind], story.usual_move
    topics = story.topics
    if size <= _SMALL:
        topics.add("small")
    if size <= _MILD:
        topics.add("mild")
    if size >= _SMALL:
        topics.add("clear")
    if size >= scale.strong:
        topics.add("strong")
    if size >= scale.large and size >= 2 * usual:
        topics.add("large")
    if size >= scale.huge and size >= 3 * usual:
        topics.add("huge")
    if size < scale.huge:
        topics.add("ordinary")


def _add_paths(story: Story) -> None:
    """The move's shape, against the previous session's move and against this session's earlier prices."""
    facts, topics, previous = story.facts, story.topics, story.previous_change
    way, agreement = WAYS[facts.sign], facts.sign * sign_of(previous)
    if agreement:
        topics.add(f"continue_{way}" if agreement > 0 else f"reverse_{way}")
    if agreement and abs(previous) >= 2 * FLAT and "flat" not in topics:
        topics.add(f"extend_{way}" if agreement > 0 else f"rebound_{way}")

    earlier = facts.earlier_changes() if story.bars else []
    if len(earlier) <= 2:
        return
    for sign in (1, -1):
        shapes = {"erase"} if sign == facts.sign or "flat" in topics else {"pare"}
        if sign == facts.sign and not facts.closed:
            shapes |= {"rebound", "turn", "extend", "session", "hold"}
        topics.update(f"{shape}_{WAYS[sign]}" for shape in shapes & shown_by_bars(facts.change, earlier, sign))


def _add_labels(story: Story) -> None:
    facts, history = story.facts, story.facts.history
    if facts.sign and at_limit(history, facts.tick, facts.sign):
        story.labels, story.news = (f"limit_{WAYS[facts.sign]}",), []  # Such a day needs no other news.
        story.topics.update(story.labels)
    if history.days.dividend.item(facts.row) > 0:
        story.labels += ("ex_dividend",)


def _add_sources(story: Story, sources: Sequence[PriceHistory], lexicon: Lexicon) -> None:
    """The first timely series in each role may be cited. The one that moved furthest with the subject should be."""
    facts, strongest = story.facts, 0.0
    for source in sources:
        role = "currency" if source.instrument.kind == "currency" else "market"
        if role in story.sources or source is facts.history:
            continue
        move = source_move(facts, source, story.scene.time(facts.history))
        if move is None or not move.timely:
            continue
        change = move.facts.change
        story.sources[role], story.values[f"{role}_change"] = source, change
        if abs(change) < _LEAST_SOURCE_MOVE or "amount" not in story.topics:
            continue
        inverse = "inverse" in lexicon.data["subjects"].get(source.instrument.code, {})
        relation = _relation(facts.sign, move, role)
        topic = f"{role}_{WAYS[sign_of(-change if inverse else change)]}{relation}"
        story.topics.add(topic)
        strength = abs(change) * _SOURCE_WEIGHTS[role]
        if abs(change) >= _NOTABLE_SOURCE_MOVE and relation != "_opposed" and strength > strongest:
            story.source_topic, strongest = topic, strength


def _relation(sign: int, move: SourceMove, role: str) -> str:
    if move.facts.sign != sign:
        return "_opposed"
    return "_earlier" if move.earlier and role == "market" else ""


def _speak_of_quote_currency(story: Story) -> None:
    """The yen rises when dollar/yen falls. Its levels are the pair's, so only its move, highs and streaks are told."""
    story.topics = {_OPPOSITES.get(topic, topic) for topic in story.topics}
    messages, story.messages, story.news = story.messages, {}, []
    for topic, message in messages.items():
        kind, _, way = topic.rpartition("_")
        if kind in ("extreme", "streak", "snap"):
            story.tell(f"{kind}_{_OPPOSITES[way]}", message, message.salience)
    story.values["amount"] = story.values["resumed"] = 1 / (1 + story.facts.change) - 1
