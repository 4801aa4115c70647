"""How the model of Aoki et al. (2018) learns: from the headlines as they are, with operations for their numbers."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from market_nlg.errors import InputError
from market_nlg.features.comment_examples import Headline, Recipe, Target
from market_nlg.features.comments import CommentFeatures, CommentSettings
from market_nlg.features.windows import fit_statistics
from market_nlg.market.history import PriceHistory
from market_nlg.market.windows import windows
from market_nlg.papers.aoki2018 import AokiFeatures
from market_nlg.papers.operations import OPERATIONS, to_placeholders
from market_nlg.tokenization.tokenizer import train_tokenizer
from market_nlg.tokenization.vocabulary import Vocabulary


class AokiRecipe(Recipe):
    def fit(self, headlines: Sequence[Headline], settings: CommentSettings, vocab_size: int) -> CommentFeatures:
        texts = [self._with_operations(headline) for headline in headlines]
        tokenizer = train_tokenizer(texts, vocab_size=vocab_size, whole=list(OPERATIONS), words=settings.words)
        statistics = _statistics(headlines, settings)
        sources = [code for code in settings.sources if code in statistics]
        subjects = sorted({headline.subject.instrument.code for headline in headlines})
        subjects = subjects if len(subjects) > 1 else []
        settings = replace(settings, statistics=statistics, sources=sources, subjects=subjects)
        return AokiFeatures(settings, Vocabulary(tokenizer, settings.words))

    def extend(self, headlines: Sequence[Headline], settings: CommentSettings) -> tuple[CommentSettings, list[str]]:
        return replace(settings, statistics=_statistics(headlines, settings) | settings.statistics), []

    def targets(
        self, features: CommentFeatures, headlines: Sequence[Headline], seed: int, *, validation: bool
    ) -> tuple[list[Target], str]:
        targets = []
        for headline in headlines:
            try:
                targets.append(Target(features.story(headline.scene()), self._with_operations(headline)))
            except InputError:
                continue
        skipped = len(headlines) - len(targets)
        return targets, f"Left out {skipped:,} headlines with too little history or a new symbol." if skipped else ""

    def _with_operations(self, headline: Headline) -> str:
        facts = headline.scene().facts(headline.subject)
        return to_placeholders(headline.text, facts, self.lexicon, self.reader.names(headline.market))


def _statistics(headlines: Sequence[Headline], settings: CommentSettings) -> dict:
    """A subject is scaled by its windows at its own headlines, and a source by those at all of them."""
    times: dict[PriceHistory, list[int]] = {}
    for headline in headlines:
        for history in {headline.subject, *filter(None, map(headline.market.by_code.get, settings.sources))}:
            times.setdefault(history, []).append(headline.time)
    cut_windows = {
        history.instrument.code: windows(history, np.array(at), settings.short_window, settings.long_window)
        for history, at in times.items()
    }
    return {code: fit_statistics(cut_windows[code]) for code in sorted(cut_windows) if cut_windows[code].present.any()}
