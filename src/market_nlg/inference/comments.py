"""Writing market comments: the model's candidates are filled in and checked, and the best true one is kept."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np

from market_nlg.checking.checker import Report, Scene, check_text, market_names, names_of
from market_nlg.errors import InputError
from market_nlg.features.comments import CommentFeatures, CommentSettings
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import Network, beam_search, greedy, select
from market_nlg.news.support import clause
from market_nlg.papers.operations import from_placeholders
from market_nlg.planning.headline import Story
from market_nlg.reading.lexicon import Names
from market_nlg.tokenization.tokenizer import END_ID
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.editing import cut, is_printable
from market_nlg.writing.headline import Wording

Comment = dict[str, Any]
"""`time`, `symbol`, `text`, `origin` and `claims`; or `symbol` and `error`, where there can be no comment."""

_BATCH, _BEAMS = 256, 8


def load_features(checkpoint: Checkpoint) -> CommentFeatures:
    settings = checkpoint.settings(CommentSettings)
    return CommentFeatures(settings, Vocabulary(checkpoint.tokenizer(), settings.words))


@dataclass(slots=True)
class Draft:
    """A text whose every claim is true and printable."""

    report: Report
    topics: set[str]
    origin: str = "model"

    def news(self, story: Story) -> list[bool]:
        """Which of the story's focus it tells. Lists compare in order, so the greatest news counts most."""
        return [topic in self.topics for topic in story.focus]


class CommentEditor:
    """Turns a model's tokens into a comment. Every route to a comment ends here."""

    def __init__(self, features: CommentFeatures) -> None:
        self.features, self.lexicon, self.wording = features, features.lexicon, Wording(features.lexicon)
        self._decode = lru_cache(maxsize=10_000)(features.vocabulary.decode)
        self._printable: dict[str, set[str]] = {}
        """The topics of templates that were found well formed, which holds whatever their numbers are."""
        self._last_names: tuple[Any, Names] | None = None

    def best(self, story: Story, candidates: Iterable[Sequence[int]], *, prefer_news: bool = True) -> Draft | None:
        """The true candidate that tells the most news, and of those the first."""
        best = None
        for tokens in candidates:
            draft = self._draft(story, tokens) if END_ID in tokens else None
            if draft and (not prefer_news or all(draft.news(story))):
                return draft
            if draft and (best is None or draft.news(story) > best.news(story)):
                best = draft
        return best

    def comment(self, story: Story, draft: Draft | None) -> Comment:
        """With no draft, the rule-written sentence."""
        draft = draft or self.rule_written(story)
        report = draft.report
        if story.limit:
            report = self._extended(story, report, self.lexicon.data["sentences"][story.limit], "price_limit")
        if story.event:
            report = self._extended(story, report, clause(story.event), "news")
        return _comment(story, report, draft.origin)

    def unchecked(self, story: Story, tokens: Sequence[int]) -> Comment:
        """The model's own words, with the verdicts that they would get."""
        template = self.features.vocabulary.decode(tokens)
        return _comment(story, self._check(story, self._fill(story, template) or template), "model")

    def rule_written(self, story: Story) -> Draft:
        texts = [
            text for template in self.wording.rule_templates(story) if (text := self.wording.fill(template, story))
        ]
        for text in [text for text in texts if len(text) <= self.wording.max_length] or texts[-1:]:
            report = self._check(story, text)
            if report.is_true:
                return Draft(report, set(), "rule")
        name = story.facts.history.instrument.name
        raise InputError(
            f"no comment on {name!r} passes the check: its name, or the lexicon's style, reads as something else"
        )

    def _extended(self, story: Story, report: Report, words: str, kind: str) -> Report:
        """With the words added if they fit and make one true claim of that kind. A news item's can make no other."""
        text = self.wording.extended(report.reading.words.text, words)
        longer = self._check(story, text)
        added = [claim.kind for claim in longer.claims[len(report.claims) :]]
        return longer if longer.is_true and added == [kind] and len(text) <= self.wording.max_length else report

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.features,)

    def _draft(self, story: Story, tokens: Sequence[int]) -> Draft | None:
        """A candidate as it is or, failing that, cut down to what holds."""
        template = self._decode(tuple(tokens[: tokens.index(END_ID)]))
        text = self._fill(story, template)
        if not text:
            return None
        report = self._check(story, text)
        topics = self._printable.get(template)
        if not (topics and topics <= story.topics and report.is_true):
            topics = is_printable(report, story)
            if topics and self.features.settings.grounded:
                self._printable[template] = topics
        if not topics:
            text = self.wording.fill("".join(piece.text for piece in cut(report, story, self.lexicon)), story) or ""
            report = self._check(story, text)
            topics = is_printable(report, story)
        return Draft(report, topics) if topics and len(text) <= self.wording.max_length else None

    def _fill(self, story: Story, template: str) -> str | None:
        if self.features.settings.grounded:
            return self.wording.fill(template, story)
        return from_placeholders(template, story.facts, self.lexicon)

    def _check(self, story: Story, text: str) -> Report:
        grounded = self.features.settings.grounded  # a published model may name any series
        key = (*story.sources.values(), story.facts.history) if grounded else (story.scene.market,)
        last = self._last_names
        if last is None or len(last[0]) != len(key) or any(a is not b for a, b in zip(last[0], key, strict=True)):
            names = names_of(self.lexicon, key) if grounded else market_names(self.lexicon, story.scene.market)  # type: ignore[arg-type]
            last = self._last_names = (key, names)
        return check_text(text, story.scene, self.lexicon, last[1])


class CommentWriter:
    def __init__(self, features: CommentFeatures, network: Network) -> None:
        self.features, self.network, self.editor = features, network, CommentEditor(features)

    def write(self, scenes: Iterable[Scene], *, unchecked: bool = False, prefer_news: bool = True) -> Iterator[Comment]:
        """A comment on each scene's subject, in order and a batch at a time."""
        scenes = iter(scenes)
        while batch := list(islice(scenes, _BATCH)):
            told = [self._story(scene) for scene in batch]
            stories = [story for story in told if isinstance(story, Story)]
            comments = iter(self._write(stories, unchecked, prefer_news) if stories else ())
            yield from (next(comments) if isinstance(story, Story) else story for story in told)

    def _story(self, scene: Scene) -> Story | Comment:
        assert scene.subject
        try:
            return self.features.story(scene)
        except InputError as error:
            return {"symbol": scene.subject.instrument.symbol, "error": str(error)}

    def _write(self, stories: list[Story], unchecked: bool, prefer_news: bool) -> list[Comment]:
        editor, length = self.editor, self.features.settings.max_tokens
        prefer_news = prefer_news and not unchecked
        inputs = self.features.arrays(stories, [story.focus for story in stories] if prefer_news else None)
        if unchecked and "allowed_tokens" in inputs:
            inputs["allowed_tokens"][:] = True
        first = greedy(self.network, inputs, length).tolist()
        if unchecked:
            return [editor.unchecked(story, tokens) for story, tokens in zip(stories, first, strict=True)]

        drafts = [editor.best(story, [tokens]) for story, tokens in zip(stories, first, strict=True)]
        again = [
            row for row, draft in enumerate(drafts) if not draft or (prefer_news and not all(draft.news(stories[row])))
        ]
        if again:
            beams = beam_search(self.network, select(inputs, np.array(again)), length, _BEAMS).tolist()
            for row, candidates in zip(again, beams, strict=True):
                drafts[row] = editor.best(stories[row], [first[row], *candidates], prefer_news=prefer_news)
        return [self._finish(story, draft) for story, draft in zip(stories, drafts, strict=True)]

    def _finish(self, story: Story, draft: Draft | None) -> Comment:
        try:
            return self.editor.comment(story, draft)
        except InputError as error:
            return {"symbol": story.facts.history.instrument.symbol, "error": str(error)}


def _comment(story: Story, report: Report, origin: str) -> Comment:
    history = story.facts.history
    return {
        "time": history.format_time(story.scene.time(history)),
        "symbol": history.instrument.symbol,
        "text": report.reading.words.text,
        "origin": origin,
        "claims": [claim.to_dict() for claim in report.claims],
    }
