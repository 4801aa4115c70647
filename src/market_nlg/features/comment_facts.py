"""The grounded recipe's inputs: scale-free windows, the story's facts, and a mask of the phrases that can be true."""

from collections.abc import Collection, Sequence
from functools import cached_property
from zlib import crc32

import numpy as np

from market_nlg.checking.scene import names_of
from market_nlg.features.comments import CommentFeatures, CommentSettings, Focus
from market_nlg.features.windows import scale_free
from market_nlg.market.bars import Floats
from market_nlg.market.history import PriceHistory
from market_nlg.market.windows import Window
from market_nlg.planning.headline_topics import CONDITIONS, ROLES, TOPICS
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Names
from market_nlg.tokenization.tokenizer import END_ID
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.editing import needed_topics
from market_nlg.writing.headline import HeadlineRealizer

_MEASURES = 10
"""The facts that are numbers and not topics."""
_BIASES, _TEMPERATURE = 509, 0.7
"""How many fixed random biases over the tokens there are, and their strength."""
_MOST_NAMES = 16
"""How many sets of names a market keeps: enough for one subject with each choice of sources."""
_COLUMNS = {topic: column for column, topic in enumerate((*TOPICS, *CONDITIONS, "never"))}
"""Each topic's place in a row of flags. No story has `never`, so it bars a token."""


class GroundedFeatures(CommentFeatures):
    num_sources = 1 + len(ROLES)

    def __init__(self, settings: CommentSettings, vocabulary: Vocabulary) -> None:
        super().__init__(settings, vocabulary)
        self.num_facts = 2 * len(settings.topics) + _MEASURES
        self._own_columns = [_COLUMNS[topic] for topic in settings.topics]
        self._realizer = HeadlineRealizer(self.lexicon)

    def arrays(self, stories: Sequence[Story], focus: Focus = None) -> dict[str, np.ndarray]:
        arrays = self.price_windows(stories) | {"hour": np.array([_hour(story) for story in stories], np.int64)}
        topics, asked = _flags([story.topics for story in stories]), _flags(focus or [()] * len(stories))
        arrays["facts"] = np.hstack([topics[:, self._own_columns], asked[:, self._own_columns], _measures(stories)])
        arrays["allowed_tokens"] = self._allowed_tokens(topics)
        if focus is None:
            arrays["token_bias"] = np.zeros(arrays["allowed_tokens"].shape, np.float32)
        else:
            # Greedy search under a fixed Gumbel bias is sampling, but the same prices always get the same words.
            seeds = [crc32(f"{story.facts.day} {story.facts.change:.5f}".encode()) % _BIASES for story in stories]
            arrays["token_bias"] = self._biases[seeds]
        return arrays

    def fill(self, template: str, story: Story) -> str | None:
        return self._realizer.headline(template, story)

    def names(self, story: Story) -> Names:
        series = (*story.sources.values(), story.facts.history)
        # Only the latest are kept. A watchlist's are each used once, and would keep the garbage collector busy.
        known = story.scene.market.derived.setdefault(("names", self.lexicon), {})
        if (names := known.get(series)) is None:
            if len(known) >= _MOST_NAMES:
                known.clear()
            names = known[series] = names_of(self.lexicon, series)
        return names

    def series(self, story: Story) -> list[PriceHistory | None]:
        return [story.facts.history, *map(story.sources.get, ROLES)]

    def scaled(self, series: Sequence[PriceHistory], short: Window, long: Window) -> tuple[Floats, Floats]:
        latest = short.price[:, -1:]
        return scale_free(short, latest), scale_free(long, latest)

    def _allowed_tokens(self, topics: np.ndarray) -> np.ndarray:
        """`(rows, vocabulary)`: whether a row has every topic that a token needs."""
        needs, need_of_token = self._needs
        lacking = ~_bits(topics)[:, :, None] & needs[:, None]
        return (~lacking.any(axis=0)).take(need_of_token, axis=1)

    @cached_property
    def _needs(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct sets of topics that tokens need, for their truth and by the lexicon, and each token's set."""
        needs: list[Collection[str]] = [()] * len(self.vocabulary)
        for token, topics in self.settings.token_topics.items():
            needs[self.vocabulary.id(token) or 0] = {*topics, *needed_topics(token, self.lexicon)}
        return np.unique(_bits(_flags(needs)), axis=1, return_inverse=True)

    @cached_property
    def _biases(self) -> np.ndarray:
        fixed_stream = np.random.RandomState(0)  # NumPy never changes this generator's numbers.
        noise = fixed_stream.gumbel(size=(len(self.vocabulary), _BIASES)).T
        bias = np.ascontiguousarray(_TEMPERATURE * (noise - np.euler_gamma), np.float32)
        bias[:, END_ID] = 0
        return bias


def _flags(rows: Sequence[Collection[str]]) -> np.ndarray:
    """`(rows, columns)`: which topics each row has."""
    flags = np.zeros((len(rows), len(_COLUMNS)), np.bool_)
    row_of_each = np.arange(len(rows)).repeat([len(topics) for topics in rows])
    flags[row_of_each, [_COLUMNS[topic] for topics in rows for topic in topics]] = True
    return flags


def _hour(story: Story) -> int:
    """The model serves any exchange, so it takes every session to run from 9 to 16."""
    facts, sessions = story.facts, story.facts.history.sessions
    if facts.closed:
        return 16
    start, end = sessions.open.item(facts.session), sessions.close.item(facts.session)
    return 9 + min(max(7 * (facts.time - start) // (end - start), 0), 6)


def _bits(flags: np.ndarray) -> np.ndarray:
    """`(rows, flags)` as 64-bit words, `(words, rows)`. A matrix product would wake the threads of a BLAS."""
    padded = np.zeros((len(flags), -(-flags.shape[1] // 64) * 64), np.bool_)
    padded[:, : flags.shape[1]] = flags
    return np.packbits(padded, 1).view(np.uint64).T


def _measures(stories: Sequence[Story]) -> np.ndarray:
    """`(rows, 10)`: the facts that are numbers, each brought to a size of about 1. What is unknown is 0."""
    change, usual, previous, extreme, biggest, streak, snap, market, currency = np.array(list(map(_numbers, stories))).T
    against_usual = abs(change) / np.where(usual, usual, np.nan)
    moves = np.tanh([100 * change, 30 * abs(change), against_usual / 3, 60 * previous])
    others = np.tanh([streak / 6, snap / 6, 100 * abs(market), 100 * abs(currency)])
    return np.nan_to_num(np.vstack([moves, np.log([extreme, biggest]) / 6, others]).T.astype(np.float32))


def _numbers(story: Story) -> tuple[float, ...]:
    values = story.values
    return (
        story.facts.change,
        story.usual_move,
        story.previous_change,
        values["extreme"].days if "extreme" in values else 1,
        values["biggest"].days if "biggest" in values else 1,
        values.get("streak", 0),
        values.get("snap", 0),
        values.get("market_change", 0),
        values.get("currency_change", 0),
    )
