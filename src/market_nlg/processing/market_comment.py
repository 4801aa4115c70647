"""The processor of the comment models."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cached_property
from os import PathLike
from typing import Any, Unpack

from tokenizers import AddedToken

from market_nlg.features.comment_examples import Recipe
from market_nlg.features.comment_facts import GroundedFeatures
from market_nlg.features.comment_phrases import GroundedRecipe
from market_nlg.features.comments import CommentFeatures, CommentSettings
from market_nlg.inference.comment_editor import Comment, CommentEditor
from market_nlg.inference.comments import build_features, features_class
from market_nlg.market.moments import When
from market_nlg.market.request import MarketOptions, Prices, open_prices
from market_nlg.modeling.market_comment import MarketCommentModel
from market_nlg.news.feed import NewsSource
from market_nlg.papers.aoki2018 import AokiFeatures
from market_nlg.papers.aoki2018_recipe import AokiRecipe
from market_nlg.planning.scenes import scenes
from market_nlg.processing.base import Examples, Inputs, Processor
from market_nlg.reading.lexicon import additions_of, merge_additions
from market_nlg.reading.phrases import comment_lexicon

Rows = Iterable[Mapping[str, Any]]
_RECIPES: dict[type[CommentFeatures], type[Recipe]] = {GroundedFeatures: GroundedRecipe, AokiFeatures: AokiRecipe}


class MarketCommentProcessor(Processor):
    """Prices in, the model's inputs out; the model's tokens in, checked comments out."""

    @classmethod
    def fit(cls, train: Rows, *, vocab_size: int = 3000, **settings: Any) -> "MarketCommentProcessor":
        """A new processor for a training split of `load_comments`. `settings` are `CommentSettings`' fields."""
        from market_nlg.corpora.comments import headlines

        chosen = CommentSettings(**settings)
        recipe = _recipe_for(chosen)
        features = recipe.fit(headlines(train), chosen, vocab_size)
        processor = cls(features.vocabulary.tokenizer, asdict(features.settings))
        processor.recipe = recipe
        return processor

    @cached_property
    def features(self) -> CommentFeatures:
        settings = CommentSettings(**self.settings)
        return build_features(settings, self.tokenizer.backend_tokenizer)

    @cached_property
    def editor(self) -> CommentEditor:
        return CommentEditor(self.features)

    @cached_property
    def recipe(self) -> Recipe:
        """It keeps the verdicts on a training split from `fit` or `extend` until `prepare` has used them."""
        return _recipe_for(self.features.settings)

    def model_sizes(self) -> dict[str, Any]:
        return self.features.model_sizes()

    def __call__(
        self,
        prices: Prices,
        *,
        at: When | list[When] = None,
        every_close: bool = False,
        since: When = None,
        news: NewsSource | None = None,
        prefer_news: bool = True,
        return_tensors: str | None = None,
        **options: Unpack[MarketOptions],
    ) -> Inputs:
        """A row for each subject at each time.

        Args:
            prices: A file, a folder, a DataFrame or a Series.
            at: A time, a date for its close, or a list of them. The default is the latest price.
            every_close: A row for each close, from `since` to `at`.
            news: Timestamped headlines, from which a comment may name an event.
            prefer_news: Whether a grounded model is asked to tell the day's news, or left to itself.
            options: `symbol`, `name`, `sources` and the other options of `docs/prices.md`.
        """
        opened = open_prices(prices, **options)
        for _, fault in opened.subject_faults():
            raise fault
        feed = self.features.read_news(news, opened.options.date_order)
        asked = scenes(opened, at, every_close=every_close, since=since, news=feed)
        stories = self.features.stories([self.features.request(scene) for scene in asked])
        focus = [story.focus for story in stories] if prefer_news else None
        return Inputs(self.features.arrays(stories, focus), stories, return_tensors)

    def post_process(self, outputs: Any, inputs: Inputs, *, unchecked: bool = False) -> list[Comment]:
        """A comment for each input row, from what `generate` returned for it.

        Of several sequences, the true one that tells the most news is kept. If none is true, a rule writes one.
        """
        rows = zip(inputs.cases, self._candidates(outputs, inputs), strict=True)
        if unchecked:
            return [self.editor.unchecked(story, candidates[0]) for story, candidates in rows]
        return [self.editor.comment(story, self.editor.best(story, candidates)) for story, candidates in rows]

    def extend(
        self, model: MarketCommentModel, train: Rows, *, lexicon: Mapping[str, Any] | str | PathLike[str] | None = None
    ) -> None:
        """Before fine-tuning, teach this processor and its model a corpus's own phrases, sources and symbols.

        `lexicon` is a lexicon file, or its content. It is saved with the processor.
        """
        from market_nlg.corpora.comments import headlines

        self.update_settings(lexicon=merge_additions(self.features.settings.lexicon, additions_of(lexicon)))
        self.recipe = _recipe_for(self.features.settings)
        settings, phrases = self.recipe.extend(headlines(train), self.features.settings)
        self.tokenizer.add_tokens([AddedToken(phrase, normalized=False) for phrase in phrases])
        self.update_settings(**asdict(settings))
        model.resize_token_embeddings(len(self.tokenizer), mean_resizing=False)

    def prepare(self, split: Rows, *, seed: int = 0, validation: bool = False) -> Examples:
        """A split of `load_comments` as a data set for `Trainer`. What had to be cut is logged.

        A grounded model takes up the sources that a training split cites, and spells phrases that `extend` has not
        made tokens. With `validation`, it is spared those phrases, which would swamp the loss.
        """
        from market_nlg.corpora.comments import headlines

        rows = headlines(split)
        if not validation:
            self.update_settings(sources=self.recipe.sources(rows, self.features.settings))
        examples = Examples(*self.recipe.examples(self.features, rows, seed, validation=validation))
        del self.recipe
        if examples.report and not validation:
            logging.getLogger("market_nlg").warning(examples.report)
        return examples

    def update_settings(self, **changes: Any) -> None:
        self.settings = {**self.settings, **changes}
        for cached in ("features", "editor"):
            self.__dict__.pop(cached, None)


def _recipe_for(settings: CommentSettings) -> Recipe:
    return _RECIPES[features_class(settings)](comment_lexicon(settings.language, settings.lexicon))
