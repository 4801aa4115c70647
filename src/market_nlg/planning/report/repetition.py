"""Choosing each series' news once the headline is written, so that a report does not repeat itself."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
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
    editor = _Editor(plan.lead, headline)
    return [replace(each, points=list(editor.edited(_in_scale(each.points)))) for each in plan.paragraphs]


class _Editor:
    def __init__(self, lead: Quote, headline: Sequence[Claim]) -> None:
        own = [claim for claim in headline if claim.subject == lead.instrument.symbol]
        self.lead, self.in_headline = lead, {topic for claim in own for topic in TOLD_BY.get(claim.kind, ())}
        self.told: set[Hashable] = set()

    def edited(self, points: Sequence[Point]) -> Iterator[Point]:
        uses: Counter[str] = Counter()
        for point in points:
            fresh = [news for news in point.news if news.topic == "record" or self._is_fresh(news, uses)]
            if point.subject is self.lead.instrument and point.unit == self.lead.period:
                self.told.update(_gist(news) for news in fresh if news.topic in self.in_headline)
                # The first sentence must bear out a headline's great news, and gives its date.
                fresh = [news for news in fresh if news.is_historic or news.topic not in self.in_headline][:2]
            else:
                fresh = fresh[:1]
            uses.update(news.topic for news in fresh)
            self.told.update(map(_gist, fresh))
            yield replace(point, aside=fresh[0]) if fresh else point
            yield from fresh[1:]

    def _is_fresh(self, news: Point, uses: Counter[str]) -> bool:
        return uses[news.topic] < _MOST_ALIKE and _gist(news) not in self.told


def _gist(news: Point) -> Hashable:
    """The same for two series' news that would come out in the same words."""
    since = news.values.get("since")
    size = since.day.replace(day=1) if since else news.values.get("length", news.values.get("years"))
    return news.topic, news.direction, news.unit, size


def _in_scale(points: Sequence[Point]) -> list[Point]:
    """After one strong verb, only a larger move takes another."""
    scaled, largest = [], 0.0
    for point in points:
        amount = abs(point.values["amount"].number) if point.size == "large" else 0
        scaled.append(replace(point, size="plain") if 0 < amount <= largest else point)
        largest = max(amount, largest)
    return scaled
