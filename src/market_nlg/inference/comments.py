"""Writing market comments: the model's candidates are filled in and checked, and the best true one is kept."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.features.comment_facts import GroundedFeatures
from market_nlg.features.comments import CommentFeatures, CommentSettings
from market_nlg.inference.checkpoint import Checkpoint, check_fit
from market_nlg.inference.comment_editor import Comment, CommentEditor
from market_nlg.inference.search import Network, beam_search, first_drafts, select
from market_nlg.papers.aoki2018 import AokiFeatures
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import merge_additions
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.loop import BEAMS, Draft, Tokens, batches, with_retries


def features_class(settings: CommentSettings) -> type[CommentFeatures]:
    """All that differs between the grounded recipe and the paper's follows from this choice."""
    return GroundedFeatures if settings.grounded else AokiFeatures


def build_features(settings: CommentSettings, tokenizer: Tokenizer) -> CommentFeatures:
    return features_class(settings)(settings, Vocabulary(tokenizer, settings.words))


def load_features(checkpoint: Checkpoint) -> CommentFeatures:
    features, config = build_features(checkpoint.settings(CommentSettings), checkpoint.tokenizer()), checkpoint.config
    check_fit({name: size for name, size in features.model_sizes().items() if name in config}, config)
    return features


class CommentWriter:
    def __init__(self, features: CommentFeatures, network: Network) -> None:
        self.features, self.network, self.editor = features, network, CommentEditor(features)
        self._styled = lru_cache(maxsize=8)(self._restyled)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.features, self.network)

    def with_lexicon(self, additions: Mapping[str, Any]) -> "CommentWriter":
        """The same model in a house style. This writer, which others may share, is left as it is."""
        return self._styled(json.dumps(additions))

    def write(
        self,
        scenes: Iterable[Scene],
        *,
        unchecked: bool = False,
        prefer_news: bool = True,
        revise: Callable[[Story], None] | None = None,
    ) -> Iterator[Comment]:
        """A comment on each scene's subject, or the reason why there is none, in order and a batch at a time.

        `revise` may change each story before it is written, as a report does to ask for the week's change alone.
        """
        for batch in batches(scenes):
            yield from self._write_batch(batch, revise, unchecked=unchecked, prefer_news=prefer_news)

    def _write_batch(
        self, scenes: list[Scene], revise: Callable[[Story], None] | None, *, unchecked: bool, prefer_news: bool
    ) -> list[Comment]:
        """Its stories are freed when it returns, so that the garbage collector never has two batches to go through."""
        stories, faults = self._plan(scenes)
        if revise:
            for story in stories:
                revise(story)
        comments = self._unchecked(stories) if unchecked else self._checked(stories, prefer_news)
        return [faults.get(place) or next(comments) for place in range(len(scenes))]

    def _plan(self, scenes: list[Scene]) -> tuple[list[Story], dict[int, Comment]]:
        """The stories of the scenes that have one, and the faults of the others by their place."""
        requests, faults = [], {}
        for place, scene in enumerate(scenes):
            try:
                requests.append(self.features.request(scene))
            except InputError as error:
                faults[place] = _fault(scene, error)
        return self.features.stories(requests), faults

    def _restyled(self, additions: str) -> "CommentWriter":
        settings = self.features.settings
        styled = replace(settings, lexicon=merge_additions(settings.lexicon, json.loads(additions, parse_int=str)))
        return CommentWriter(build_features(styled, self.features.vocabulary.tokenizer), self.network)

    def _unchecked(self, stories: list[Story]) -> Iterator[Comment]:
        inputs = self.features.arrays(stories)
        if "allowed_tokens" in inputs:
            inputs["allowed_tokens"][:] = True
        first = first_drafts(self.network, inputs, self.features.settings.max_tokens).tolist()
        yield from map(self.editor.unchecked, stories, first)

    def _checked(self, stories: list[Story], prefer_news: bool) -> Iterator[Comment]:
        for_model = [story for story in stories if not story.formula]
        drafts = iter(self._drafts(for_model, prefer_news) if for_model else ())
        for story in stories:
            try:
                yield self.editor.comment(story, None if story.formula else next(drafts))
            except InputError as error:
                yield _fault(story.scene, error)

    def _drafts(self, stories: list[Story], prefer_news: bool) -> list[Draft[Comment] | None]:
        inputs = self.features.arrays(stories, [story.focus for story in stories] if prefer_news else None)
        length = self.features.settings.max_tokens

        def search_again(rows: list[int]) -> Sequence[Sequence[Tokens]]:
            return beam_search(self.network, select(inputs, np.array(rows)), length, BEAMS).tolist()

        candidates = map(np.ndarray.tolist, first_drafts(self.network, inputs, length))
        first = self.editor.drafts(zip(stories, candidates, strict=True), prefer_news=prefer_news)
        return with_retries(stories, first, partial(self.editor.draft, prefer_news=prefer_news), search_again)


def _fault(scene: Scene, error: InputError) -> Comment:
    assert scene.subject
    return {"symbol": scene.subject.instrument.symbol, "error": str(error)}
