"""From a corpus of headlines to what a comment model is trained on."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from market_nlg.checking.checker import Report, Scene, check_text, market_names
from market_nlg.errors import InputError
from market_nlg.features.comments import CommentFeatures, CommentSettings, sources_for
from market_nlg.features.windows import fit_statistics
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.windows import windows
from market_nlg.papers.operations import OPERATIONS, to_placeholders
from market_nlg.planning.headline import PHASES, TOPICS, WORDING, Story, tell
from market_nlg.reading.lexicon import Lexicon, Names, merge_additions
from market_nlg.reading.phrases import comment_lexicon
from market_nlg.tokenization.tokenizer import END_ID, train_tokenizer
from market_nlg.tokenization.vocabulary import Vocabulary, pad
from market_nlg.writing.editing import NAME, Piece, cut
from market_nlg.writing.headline import PLACEHOLDER
from market_nlg.writing.splicing import Splicer, stock_pieces

_DROPOUT = 0.25
"""How often an example loses each source, and how often its intraday bars."""
_RARE = 8000
"""A phrase must occur once in this many headlines."""
_COMMON = 3
"""How often a series must be cited to become one of the sources."""

Target = tuple[Story, str, frozenset[str]]
"""A story, the template to write for it, and the focus."""


@dataclass(frozen=True)
class Headline:
    market: Market
    subject: PriceHistory
    time: int
    text: str

    def scene(self) -> Scene:
        return Scene(self.market, self.time, self.subject)


@dataclass
class CutReport:
    """What the checker took out of a corpus, so that no house style is thrown away unseen."""

    headlines: int = 0
    kept: int = 0
    characters: int = 0
    characters_cut: int = 0
    unknown: Counter[str] = field(default_factory=Counter)

    def add(self, report: Report, pieces: Sequence[Piece]) -> None:
        length = len(report.reading.words.text)
        self.headlines, self.kept, self.characters = (
            self.headlines + 1,
            self.kept + bool(pieces),
            self.characters + length,
        )
        used = {position for piece in pieces for position in range(*piece.span)}
        lost = {position for claim in report.claims for position in range(claim.start, claim.end)} - used
        self.characters_cut += len(lost) if pieces else length
        self.unknown.update(claim.text.lower() for claim in report.claims if claim.kind == "other")

    def __str__(self) -> str:
        phrases = ", ".join(f"{phrase!r} ({count})" for phrase, count in self.unknown.most_common(10))
        share = self.characters_cut / max(self.characters, 1)
        return (
            f"Kept {self.kept:,} of {self.headlines:,} headlines, and cut {share:.0%} "
            f"of the text as false, unprintable or unknown. Commonest unknown phrases: {phrases or 'none'}. "
            "A lexicon file teaches the checker your own wording."
        )


class HeadlineReader:
    """Reads headlines with each market's names."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._names: dict[int, Names] = {}

    def names(self, market: Market) -> Names:
        if id(market) not in self._names:
            self._names[id(market)] = market_names(self.lexicon, market)
        return self._names[id(market)]

    def check(self, headline: Headline, scene: Scene, text: str | None = None) -> Report:
        """The headline's own text, or another for the same time."""
        return check_text(headline.text if text is None else text, scene, self.lexicon, self.names(headline.market))

    def with_operations(self, headline: Headline, scene: Scene) -> str:
        return to_placeholders(headline.text, scene.facts(headline.subject), self.lexicon, self.names(headline.market))


def fit(headlines: Sequence[Headline], settings: CommentSettings, vocab_size: int) -> CommentFeatures:
    """Learn a tokenizer, and the rest of the settings, from a training split."""
    reader = HeadlineReader(comment_lexicon(settings.language, settings.lexicon))
    scenes = [headline.scene() for headline in headlines]
    if not settings.grounded:
        texts = [reader.with_operations(headline, scene) for headline, scene in zip(headlines, scenes, strict=True)]
        statistics = _statistics(headlines, settings)
        tokenizer = train_tokenizer(texts, vocab_size=vocab_size, whole=list(OPERATIONS), words=settings.words)
        sources = [code for code in settings.sources if code in statistics]
        return CommentFeatures(
            replace(settings, statistics=statistics, sources=sources), Vocabulary(tokenizer, settings.words)
        )

    reports = [reader.check(headline, scene) for headline, scene in zip(headlines, scenes, strict=True)]
    settings = replace(settings, sources=cited_sources(reports), topics=list(TOPICS))
    token_topics = phrase_tokens(scenes, reports, settings, reader.lexicon)
    placeholders = [match[0] for token in token_topics for match in PLACEHOLDER.finditer(token)]
    whole = list(dict.fromkeys([NAME, *token_topics, *placeholders]))
    tokenizer = train_tokenizer([], vocab_size=0, whole=whole)  # wording that comes later is spelt in bytes
    return CommentFeatures(replace(settings, token_topics=token_topics), Vocabulary(tokenizer))


def extend(
    headlines: Sequence[Headline], settings: CommentSettings, additions: Mapping[str, Any]
) -> tuple[CommentSettings, list[str]]:
    """A trained model's settings with what a new corpus brings, and the phrases that need new tokens."""
    settings = replace(settings, lexicon=merge_additions(settings.lexicon, additions))
    if not settings.grounded:
        return replace(settings, statistics=_statistics(headlines, settings) | settings.statistics), []
    reader = HeadlineReader(comment_lexicon(settings.language, settings.lexicon))
    scenes = [headline.scene() for headline in headlines]
    reports = [reader.check(headline, scene) for headline, scene in zip(headlines, scenes, strict=True)]
    settings = replace(settings, sources=list(dict.fromkeys([*cited_sources(reports), *settings.sources])))
    phrases = phrase_tokens(scenes, reports, settings, reader.lexicon)
    new = [phrase for phrase in phrases if phrase not in settings.token_topics]
    return replace(settings, token_topics=phrases | settings.token_topics), new


def new_sources(headlines: Sequence[Headline], features: CommentFeatures) -> list[str]:
    """The series that a corpus cites and a grounded model does not know. They take a role, so they need no weights."""
    known, reader = features.settings.sources, HeadlineReader(features.lexicon)
    cited = cited_sources([reader.check(headline, headline.scene()) for headline in headlines])
    return [code for code in cited if code not in known]


def cited_sources(reports: Sequence[Report]) -> list[str]:
    """The series that the headlines rightly cite, the commonest first."""
    counts = Counter(
        finding.subject.history.instrument.code
        for report in reports
        for finding in report.findings
        if finding.claim.kind == "source" and finding.claim.verdict == "true" and finding.subject.history
    )
    return [code for code, count in counts.most_common() if count >= max(_COMMON, len(reports) / 500)]


def phrase_tokens(
    scenes: Sequence[Scene], reports: Sequence[Report], settings: CommentSettings, lexicon: Lexicon
) -> dict[str, list[str]]:
    """The phrases that become tokens, each with the topics that it needs wherever it is used."""
    headlines = []
    for scene, report in zip(scenes, reports, strict=True):
        assert scene.subject
        story = tell(scene, scene.subject, sources_for(scene.market, scene.subject, settings.sources), lexicon)
        headlines.append(cut(report, story, lexicon))
    pieces = [*stock_pieces(lexicon), *(piece for pieces in _without_slips(headlines) for piece in pieces[1:])]
    topics: dict[str, frozenset[str]] = {}
    for piece in pieces:
        topics[piece.text] = topics.get(piece.text, piece.topics) & piece.topics
    return {text: sorted(topics[text].intersection(settings.topics)) for text in sorted(topics)}


def examples(
    features: CommentFeatures, headlines: Iterable[Headline], seed: int = 0, *, known_only: bool = False
) -> tuple[dict[str, np.ndarray], str, Sequence[Story]]:
    """The inputs and labels, a report of what was left out, and each row's story."""
    write = _grounded_targets if features.settings.grounded else _published_targets
    targets, report = write(features, headlines, random.Random(seed))
    if not targets:
        raise InputError(f"no headline is left to train on. {report}")
    stories, texts, focus = zip(*targets, strict=True)
    arrays = features.arrays(stories, focus)
    arrays.pop("token_bias", None)
    arrays["labels"] = pad(features.vocabulary.encode(texts), -100)
    if known_only and features.settings.grounded:
        spelt = ((arrays["labels"] > END_ID) & (arrays["labels"] < features.vocabulary.id(NAME))).any(1)
        if not spelt.all():
            arrays = {name: array[~spelt] for name, array in arrays.items()}
            stories = tuple(stories[row] for row in np.flatnonzero(~spelt))
    return arrays, report, stories


def _published_targets(
    features: CommentFeatures, headlines: Iterable[Headline], _: random.Random
) -> tuple[list[Target], str]:
    reader, skipped = HeadlineReader(features.lexicon), 0
    targets: list[Target] = []
    for headline in headlines:
        scene = headline.scene()
        try:
            targets.append((features.story(scene), reader.with_operations(headline, scene), frozenset()))
        except InputError:
            skipped += 1
    return targets, f"Left out {skipped:,} headlines with too little history or a new symbol." if skipped else ""


def _grounded_targets(
    features: CommentFeatures, headlines: Iterable[Headline], chance: random.Random
) -> tuple[list[Target], str]:
    """Each headline is learnt as it was cut, with no focus, and again as the answer to a request for the news."""
    lexicon, cuts = features.lexicon, CutReport()
    reader, stories, reports = HeadlineReader(lexicon), [], []
    for headline in headlines:
        scene = headline.scene()
        sources = sources_for(headline.market, headline.subject, features.settings.sources)
        sources = [source for source in sources if chance.random() > _DROPOUT]
        stories.append(tell(scene, headline.subject, sources, lexicon, bars=chance.random() > _DROPOUT))
        reports.append(reader.check(headline, scene))
    kept = []
    cut_down = _without_slips([cut(report, story, lexicon) for report, story in zip(reports, stories, strict=True)])
    for story, report, pieces in zip(stories, reports, cut_down, strict=True):
        cuts.add(report, pieces)
        kept += [(story, pieces)] if pieces else []

    splicer = Splicer(lexicon, [pieces for _, pieces in kept])
    targets: list[Target] = []
    for story, pieces in kept:
        asked = splicer.with_news(pieces, story, chance)
        news = frozenset().union(*(piece.topics for piece in asked)) - WORDING - PHASES
        targets.append((story, "".join(piece.text for piece in pieces), frozenset()))
        targets += [(story, "".join(piece.text for piece in asked), news)] if news else []
    return targets, str(cuts)


def _without_slips(headlines: Sequence[list[Piece]]) -> list[list[Piece]]:
    """Empties each headline that has a very rare phrase. In a large corpus those are mostly slips of the pen."""
    counts = Counter(piece.text for pieces in headlines for piece in pieces)
    least = len(headlines) / _RARE
    return [pieces if all(counts[piece.text] >= least for piece in pieces) else [] for pieces in headlines]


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
