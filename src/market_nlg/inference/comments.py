"""Writing market comments: the model's candidates are filled in and checked, and the best true one is kept."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from market_nlg.checking.checker import Report, Scene, check_text
from market_nlg.errors import InputError
from market_nlg.features.comment_facts import GroundedFeatures
from market_nlg.features.comments import CommentFeatures, CommentSettings
from market_nlg.inference.checkpoint import Checkpoint, check_fit
from market_nlg.inference.search import Network, beam_search, greedy, select
from market_nlg.news.support import clause
from market_nlg.papers.aoki2018 import AokiFeatures
from market_nlg.planning.headline import Story
from market_nlg.tokenization.tokenizer import END_ID
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.editing import cut, is_printable
from market_nlg.writing.headline import Wording
from market_nlg.writing.loop import BEAMS, Draft, Tokens, batches, best_draft, checked_drafts

Comment = dict[str, Any]
"""`time`, `symbol`, `text`, `origin` and `claims`; or `symbol` and `error`, where there can be no comment."""


def build_features(settings: CommentSettings, tokenizer: Tokenizer) -> CommentFeatures:
    recipe = GroundedFeatures if settings.grounded else AokiFeatures
    return recipe(settings, Vocabulary(tokenizer, settings.words))


def load_features(checkpoint: Checkpoint) -> CommentFeatures:
    features = build_features(checkpoint.settings(CommentSettings), checkpoint.tokenizer())
    check_fit(features.model_sizes(), checkpoint.config)
    return features


class CommentEditor:
    """Turns a model's tokens into a comment. Every route to a comment ends here."""

    def __init__(self, features: CommentFeatures) -> None:
        self.features, self.lexicon, self.wording = features, features.lexicon, Wording(features.lexicon)
        self._decode = lru_cache(maxsize=10_000)(features.vocabulary.decode)

    def best(self, story: Story, candidates: Iterable[Tokens]) -> Draft[Report] | None:
        """The true candidate that tells the most news, and of those the first."""
        return best_draft(self.draft(story, tokens) for tokens in candidates)

    def draft(self, story: Story, tokens: Tokens, *, prefer_news: bool = True) -> Draft[Report] | None:
        """A candidate as it is or, failing that, cut down to what holds."""
        if END_ID not in tokens:
            return None
        text = self.features.fill(self._decode(tuple(tokens[: tokens.index(END_ID)])), story)
        if not text:
            return None
        report = self._check(story, text)
        topics = is_printable(report, story)
        if not topics:
            text = self.wording.fill("".join(piece.text for piece in cut(report, story, self.lexicon)), story) or ""
            report = self._check(story, text)
            topics = is_printable(report, story)
        if not topics or len(text) > self.wording.max_length:
            return None
        # Each topic of the focus outweighs all those after it.
        omitted = sum(2**place for place, topic in enumerate(reversed(story.focus)) if topic not in topics)
        return Draft(report, omitted if prefer_news else 0)

    def comment(self, story: Story, draft: Draft[Report] | None) -> Comment:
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
        return _comment(story, self._check(story, self.features.fill(template, story) or template), "model")

    def rule_written(self, story: Story) -> Draft[Report]:
        texts = [
            text for template in self.wording.rule_templates(story) if (text := self.wording.fill(template, story))
        ]
        for text in [text for text in texts if len(text) <= self.wording.max_length] or texts[-1:]:
            report = self._check(story, text)
            if report.is_true:
                return Draft(report, origin="rule")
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

    def _check(self, story: Story, text: str) -> Report:
        return check_text(text, story.scene, self.lexicon, self.features.names(story))


class CommentWriter:
    def __init__(self, features: CommentFeatures, network: Network) -> None:
        self.features, self.network, self.editor = features, network, CommentEditor(features)

    def write(self, scenes: Iterable[Scene], *, unchecked: bool = False, prefer_news: bool = True) -> Iterator[Comment]:
        """A comment on each scene's subject, in order and a batch at a time."""
        for batch in batches(scenes):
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

        def draft(story: Story, tokens: Tokens) -> Draft[Report] | None:
            return editor.draft(story, tokens, prefer_news=prefer_news)

        def search_again(rows: list[int]) -> Sequence[Sequence[Tokens]]:
            return beam_search(self.network, select(inputs, np.array(rows)), length, BEAMS).tolist()

        drafts = checked_drafts(stories, first, draft, search_again)
        return [self._finish(story, found) for story, found in zip(stories, drafts, strict=True)]

    def _finish(self, story: Story, draft: Draft[Report] | None) -> Comment:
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
