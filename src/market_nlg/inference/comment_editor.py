"""From a model's tokens to a checked comment. Every route to a comment ends here."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from market_nlg.checking.checker import Report, check_reading, read_text
from market_nlg.errors import InputError
from market_nlg.features.comments import CommentFeatures
from market_nlg.news.support import clause
from market_nlg.planning.newsworthiness import MUST_TELL
from market_nlg.planning.story import Story
from market_nlg.reading.statements import Reading
from market_nlg.tokenization.tokenizer import END_ID
from market_nlg.writing.editing import cut, is_printable
from market_nlg.writing.headline import HeadlineRealizer
from market_nlg.writing.loop import Draft, Tokens, batches, best_draft

Comment = dict[str, Any]
"""`time`, `symbol`, `text`, `origin` and `claims`; or `symbol` and `error`, where there can be no comment."""

_MOST_TEMPLATES = 10_000
_GROUP = 16
"""Candidates that go through each step together. More would wake the garbage collector."""
_MOVE, _LEAD, _SOURCE = 4, 2, 1
"""What it costs a draft to leave each out. Each outweighs all those after it."""


class CommentEditor:
    def __init__(self, features: CommentFeatures) -> None:
        self.features, self.lexicon = features, features.lexicon
        self.realizer = HeadlineRealizer(features.lexicon)
        self._decode = lru_cache(maxsize=_MOST_TEMPLATES)(features.vocabulary.decode)
        self._printable: dict[str, set[str]] = {}
        """The topics of templates that were found well formed, which holds whatever their numbers are."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.features,)

    def best(self, story: Story, candidates: Iterable[Tokens]) -> Draft[Comment] | None:
        """The true candidate that tells the most news, and of those the first."""
        return best_draft(self.draft(story, tokens) for tokens in candidates)

    def draft(self, story: Story, tokens: Tokens, *, prefer_news: bool = True) -> Draft[Comment] | None:
        """A candidate as it is or, failing that, cut down to what holds. None if nothing does."""
        return self.drafts([(story, tokens)], prefer_news=prefer_news)[0]

    def drafts(
        self, candidates: Iterable[tuple[Story, Tokens]], *, prefer_news: bool = True
    ) -> list[Draft[Comment] | None]:
        """`draft` for many. One step for a group is quicker than every step for each, as its code stays in cache."""
        drafts: list[Draft[Comment] | None] = []
        for group in batches(candidates, _GROUP):
            stories = [story for story, _ in group]
            templates = [self._template(story, tokens) for story, tokens in group]
            texts = list(map(self.features.fill, templates, stories))
            readings = {row: self._read(stories[row], text) for row, text in enumerate(texts) if text}
            reports = {row: check_reading(reading, stories[row].scene) for row, reading in readings.items()}
            drafts += [
                self._edited(story, templates[row], reports[row], prefer_news) if row in reports else None
                for row, story in enumerate(stories)
            ]
        return drafts

    def comment(self, story: Story, draft: Draft[Comment] | None) -> Comment:
        """A rule writes the sentence where there is no draft, or where the draft misses great news."""
        if draft is None or (draft.omitted & _LEAD and story.messages[story.news[0]].salience >= MUST_TELL):
            comment = _comment(story, self._rule_written(story), "rule")
        else:
            comment = draft.report
        for label in story.labels:
            comment = self._extended(story, comment, self.lexicon.data["sentences"][label])
        if story.event:
            comment = self._extended(story, comment, clause(story.event), "news")
        return comment

    def unchecked(self, story: Story, tokens: Tokens) -> Comment:
        """The model's own words, with the verdicts that they would get."""
        if story.facts.in_points:  # A model reads ratios, which mean nothing there.
            return self.comment(story, None)
        template = self.features.vocabulary.decode(tokens)
        return _comment(story, self._check(story, self.features.fill(template, story) or template), "model")

    def _template(self, story: Story, tokens: Tokens) -> str:
        """Empty where the model did not finish, or where its words may not be used."""
        if END_ID not in tokens or story.formula:
            return ""
        return self._decode(tuple(tokens[: tokens.index(END_ID)]))

    def _edited(self, story: Story, template: str, report: Report, prefer_news: bool) -> Draft[Comment] | None:
        told = self._topics_told(template, report, story)
        if not told:
            pieces = cut(report, story, self.lexicon)
            text = self.realizer.headline("".join(piece.text for piece in pieces), story)
            if not text:
                return None
            report = self._check(story, text)
            told = is_printable(report, story)
        if not told or len(report.reading.words.text) > self.realizer.max_length:
            return None
        # Only plain data is kept. A batch of whole reports would keep the garbage collector busy.
        return Draft(_comment(story, report, "model"), _omitted(story, told) if prefer_news else 0)

    def _topics_told(self, template: str, report: Report, story: Story) -> set[str] | None:
        told = self._printable.get(template)
        if told and told <= story.topics and report.is_true:
            return told
        told = is_printable(report, story)
        if told and len(self._printable) < _MOST_TEMPLATES:
            self._printable[template] = told
        return told

    def _rule_written(self, story: Story) -> Report:
        filled = (self.realizer.headline(template, story) for template in self.realizer.rule_templates(story))
        texts = [text for text in filled if text]
        short_enough = [text for text in texts if len(text) <= self.realizer.max_length]
        for text in short_enough or texts[-1:]:
            report = self._check(story, text)
            if report.is_true:
                return report
        name = story.facts.history.instrument.name
        raise InputError(
            f"no comment on {name!r} passes the check: its name, or the lexicon's style, reads as something else"
        )

    def _extended(self, story: Story, comment: Comment, words: str, kind: str | None = None) -> Comment:
        """With the words added, if they fit and make one more true claim. A news item's must make none about prices."""
        text = comment["text"] + self.realizer.cased(words)
        longer = self._check(story, text)
        added = longer.claims[len(comment["claims"]) :]
        is_one_claim = len(added) == 1 and kind in (None, added[0].kind)
        if longer.is_true and is_one_claim and len(text) <= self.realizer.max_length:
            return _comment(story, longer, comment["origin"])
        return comment

    def _check(self, story: Story, text: str) -> Report:
        return check_reading(self._read(story, text), story.scene)

    def _read(self, story: Story, text: str) -> Reading:
        return read_text(text, story.scene, self.lexicon, self.features.names(story))


def _omitted(story: Story, told: set[str]) -> int:
    omitted = 0
    for topic, cost in ((story.lead, _LEAD), (story.move, _MOVE), (story.source_topic, _SOURCE)):
        if topic and topic not in told:
            omitted += cost
    return omitted


def _comment(story: Story, report: Report, origin: str) -> Comment:
    history = story.facts.history
    return {
        "time": history.format_time(story.scene.time(history)),
        "symbol": history.instrument.symbol,
        "text": report.reading.words.text,
        "origin": origin,
        "claims": [claim.to_dict() for claim in report.claims],
    }
