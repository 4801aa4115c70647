"""The inputs of Aoki et al. (2018): a pair of windows for each known series, scaled by the training split."""

from collections.abc import Sequence

import numpy as np

from market_nlg.checking.scene import Scene, market_names
from market_nlg.errors import InputError
from market_nlg.features.comments import CommentFeatures, CommentSettings, Focus
from market_nlg.features.windows import published
from market_nlg.market.bars import Floats
from market_nlg.market.history import PriceHistory
from market_nlg.market.moments import local_time
from market_nlg.market.windows import Window
from market_nlg.papers.operations import from_placeholders
from market_nlg.planning.headline import Request
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Names
from market_nlg.tokenization.vocabulary import Vocabulary


class AokiFeatures(CommentFeatures):
    num_facts = 0

    def __init__(self, settings: CommentSettings, vocabulary: Vocabulary) -> None:
        super().__init__(settings, vocabulary)
        self.num_sources = 1 + len(settings.sources)
        self._subjects = {code: number for number, code in enumerate(settings.subjects, 1)}

    def model_sizes(self) -> dict[str, int]:
        return super().model_sizes() | {"num_subjects": len(self._subjects)}

    def request(self, scene: Scene) -> Request:
        request, settings = super().request(scene), self.settings
        facts, instrument = scene.facts(request.subject), request.subject.instrument
        if instrument.code not in settings.statistics:
            known = ", ".join(settings.statistics)
            raise InputError(
                f"unknown symbol {instrument.symbol!r}: this model's recipe reads only the prices of {known}"
            )
        if facts.row < settings.long_window:
            raise InputError(
                f"{instrument.symbol}: too little history on {facts.day}; "
                f"this model needs the {settings.long_window} closes before it, and there are {facts.row}"
            )
        return request

    def arrays(self, stories: Sequence[Story], focus: Focus = None) -> dict[str, np.ndarray]:
        """The paper's model cannot be asked for a topic, so `focus` changes nothing."""
        hours = [local_time(story.facts.history, story.scene.time(story.facts.history)).hour for story in stories]
        arrays = self.price_windows(stories) | {"hour": np.array(hours, np.int64)}
        if self._subjects:  # Scaled windows do not show whose they are, and the model must name the right series.
            codes = [story.facts.history.instrument.code for story in stories]
            arrays["subject"] = np.array([self._subjects.get(code, 0) for code in codes], np.int64)
        return arrays

    def fill(self, template: str, story: Story) -> str | None:
        return from_placeholders(template, story.facts, self.lexicon)

    def names(self, story: Story) -> Names:
        """The model writes names as plain words, so it may speak of any series."""
        market = story.scene.market
        known, key = story.facts.history.derived, ("market names", self.lexicon, *market.histories.values())
        if key not in known:
            known[key] = market_names(self.lexicon, market)
        return known[key]

    def series(self, story: Story) -> list[PriceHistory | None]:
        return [story.facts.history, *map(story.scene.market.by_code.get, self.settings.sources)]

    def scaled(self, series: Sequence[PriceHistory], short: Window, long: Window) -> tuple[Floats, Floats]:
        statistics = [self.settings.statistics[history.instrument.code] for history in series]
        for_short, for_long = ([own[name] for own in statistics] for name in ("short", "long"))
        return published(short, for_short), published(long, for_long)
