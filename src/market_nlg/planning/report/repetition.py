"""Choosing each series' news once the headline is written, so that a report does not repeat itself."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from market_nlg.checking.claims import Claim
from market_nlg.planning.report.plan import Paragraph, Plan, Point
from market_nlg.planning.report.quotes import Quote

_LEVELS = ("record", "extreme", "extreme_known", "year_extreme", "milestone")
TOLD_BY = {
    "record": _LEVELS,
    "extreme": _LEVELS,
    "level": ("milestone",),
    "streak": ("streak", "snap"),
    "biggest_move": ("biggest", "biggest_known"),
}
"""The topics that each kind of claim in a headline has already told."""
_MOST_ALIKE = 2
"""How often a paragraph may tell one kind of news. Series that move together have the same."""


def with_news(plan: Plan, headline: Sequence[Claim]) -> list[Paragraph]:
    """The plan's paragraphs, where each move has its greatest fresh news as an aside, and the lead's has one more."""
    lead = plan.lead.instrument.symbol
    told = {topic for claim in headline if claim.subject == lead for topic in TOLD_BY.get(claim.kind, ())}
    return [replace(each, points=list(_with_news(each.points, plan.lead, told))) for each in plan.paragraphs]


def _with_news(points: Sequence[Point], lead: Quote, told: Collection[str]) -> Iterator[Point]:
    uses: Counter[str] = Counter()
    largest = 0.0
    for point in points:
        is_lead = point.subject is lead.instrument and point.unit == lead.period
        fresh = [news for news in point.news if uses[news.topic] < _MOST_ALIKE or news.topic == "record"]
        fresh = [news for news in fresh if news.topic not in told][:2] if is_lead else fresh[:1]
        uses.update(news.topic for news in fresh)
        if point.size == "large":  # After one strong verb, only a larger move takes another.
            amount = abs(point.values["amount"].number)
            point = point if amount > largest else replace(point, size="plain")
            largest = max(amount, largest)
        yield replace(point, aside=fresh[0]) if fresh else point
        yield from fresh[1:]
