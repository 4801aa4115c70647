"""How the grounded recipe learns: each headline is cut down to its true claims, and its phrases become tokens."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from market_nlg.checking.checker import Report
from market_nlg.errors import InputError
from market_nlg.features.comment_examples import Headline, Recipe, Target
from market_nlg.features.comment_facts import GroundedFeatures
from market_nlg.features.comments import CommentFeatures, CommentSettings, sources_for
from market_nlg.planning.headline import Request, plan_headlines
from market_nlg.planning.headline_topics import PHASES, TOPICS, WORDING
from market_nlg.planning.story import Story
from market_nlg.tokenization.tokenizer import END_ID, train_tokenizer
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.editing import NAME, Piece, cut
from market_nlg.writing.realizer import PLACEHOLDER
from market_nlg.writing.splicing import Splicer, stock_pieces

_DROPOUT = 0.25
"""How often an example loses each source, and how often its intraday bars."""
_RARE = 8000
"""A phrase must occur once in this many headlines."""
_LEAST_SHARE = 0.004
"""The share of the examples that each kind of lead should have, however seldom it occurs."""
_LEAST_KEPT = 0.1
"""The share of a corpus that must survive the cut. With less, the model would not learn that corpus's style."""
_COMMON = 3
"""How often a series must be cited to become one of the sources."""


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


class GroundedRecipe(Recipe):
    def fit(self, headlines: Sequence[Headline], settings: CommentSettings, vocab_size: int) -> CommentFeatures:
        """The vocabulary is the corpus's phrases, however many they are. Wording that comes later is spelt in bytes."""
        cited = cited_sources([self.reader.report(headline) for headline in headlines])
        settings = replace(settings, sources=cited, topics=list(TOPICS))
        phrases = self._phrases(headlines, settings)
        placeholders = [match[0] for phrase in phrases for match in PLACEHOLDER.finditer(phrase)]
        tokenizer = train_tokenizer([], vocab_size=0, whole=list(dict.fromkeys([NAME, *phrases, *placeholders])))
        return GroundedFeatures(replace(settings, token_topics=phrases), Vocabulary(tokenizer))

    def extend(self, headlines: Sequence[Headline], settings: CommentSettings) -> tuple[CommentSettings, list[str]]:
        cited = cited_sources([self.reader.report(headline) for headline in headlines])
        settings = replace(settings, sources=list(dict.fromkeys([*cited, *settings.sources])))
        phrases = self._phrases(headlines, settings)
        new = [phrase for phrase in phrases if phrase not in settings.token_topics]
        return replace(settings, token_topics=phrases | settings.token_topics), new

    def sources(self, headlines: Sequence[Headline], settings: CommentSettings) -> list[str]:
        """A source takes a role, the other market's or the currency's, so a new one needs no weights."""
        cited = cited_sources([self.reader.report(headline) for headline in headlines])
        return [*(code for code in cited if code not in settings.sources), *settings.sources]

    def targets(
        self, features: CommentFeatures, headlines: Sequence[Headline], seed: int, *, validation: bool
    ) -> tuple[list[Target], str]:
        """Each headline is learnt as it was cut, with no focus, and again as the answer to a request for the news."""
        chance, requests = random.Random(seed), []
        for headline in headlines:
            sources = sources_for(headline.market, headline.subject, features.settings.sources)
            sources = [source for source in sources if chance.random() > _DROPOUT]
            requests.append(Request(headline.scene(), headline.subject, sources, bars=chance.random() > _DROPOUT))
        stories = plan_headlines(requests, self.lexicon)
        reports = [self.reader.report(headline) for headline in headlines]
        cut_down = self._cut(headlines, stories)

        splicer, cuts, targets = Splicer(self.lexicon, cut_down), CutReport(), []
        for story, report, pieces in zip(stories, reports, cut_down, strict=True):
            cuts.add(report, pieces)
            if pieces:
                targets.append(Target(story, "".join(piece.text for piece in pieces)))
                asked = _on_request(story, splicer.with_news(pieces, story, story.lead, chance))
                targets += [asked] if asked.focus else []
        if validation:
            return _in_known_phrases(targets, features.vocabulary), str(cuts)
        if cuts.kept < _LEAST_KEPT * cuts.headlines:
            raise InputError(f"too few headlines are left to train on. {cuts}")
        kept = [(story, pieces) for story, pieces in zip(stories, cut_down, strict=True) if pieces]
        return targets + _rare_leads(targets, kept, splicer, chance), str(cuts)

    def _cut(self, headlines: Sequence[Headline], stories: Sequence[Story]) -> list[list[Piece]]:
        """Each headline's printable phrases. One with a very rare phrase, mostly a slip of the pen, is emptied."""
        reports = map(self.reader.report, headlines)
        cut_down = [cut(report, story, self.lexicon) for report, story in zip(reports, stories, strict=True)]
        counts = Counter(piece.text for pieces in cut_down for piece in pieces)
        least = len(headlines) / _RARE
        return [pieces if all(counts[piece.text] >= least for piece in pieces) else [] for pieces in cut_down]

    def _phrases(self, headlines: Sequence[Headline], settings: CommentSettings) -> dict[str, list[str]]:
        """The phrases that become tokens, each with the topics that it needs wherever it is used."""
        requests = [
            Request(
                headline.scene(), headline.subject, sources_for(headline.market, headline.subject, settings.sources)
            )
            for headline in headlines
        ]
        cut_down = self._cut(headlines, plan_headlines(requests, self.lexicon))
        written = [piece for pieces in cut_down for piece in pieces[1:]]
        topics: dict[str, frozenset[str]] = {}
        for piece in [*stock_pieces(self.lexicon), *written]:
            topics[piece.text] = topics.get(piece.text, piece.topics) & piece.topics
        return {text: sorted(topics[text].intersection(settings.topics)) for text in sorted(topics)}


def cited_sources(reports: Sequence[Report]) -> list[str]:
    """The series that the headlines rightly cite, the commonest first."""
    counts = Counter(
        finding.subject.history.instrument.code
        for report in reports
        for finding in report.findings
        if finding.claim.kind == "source" and finding.claim.verdict == "true" and finding.subject.history
    )
    return [code for code, count in counts.most_common() if count >= max(_COMMON, len(reports) / 500)]


def _in_known_phrases(targets: list[Target], vocabulary: Vocabulary) -> list[Target]:
    """Leaves out the targets that must be spelt in bytes, which would swamp a validation loss, unless all must be."""
    byte_tokens = set(range(END_ID + 1, vocabulary.id(NAME) or 0))
    encoded = vocabulary.encode([target.template for target in targets])
    known = [target for target, ids in zip(targets, encoded, strict=True) if byte_tokens.isdisjoint(ids)]
    return known or targets


def _on_request(story: Story, pieces: Sequence[Piece]) -> Target:
    """A headline as the answer to a request for the news that it tells."""
    told = frozenset().union(*(piece.topics for piece in pieces))
    return Target(story, "".join(piece.text for piece in pieces), told - WORDING - PHASES)


def _rare_leads(
    targets: Sequence[Target], kept: Sequence[tuple[Story, list[Piece]]], splicer: Splicer, chance: random.Random
) -> list[Target]:
    """More examples of each lead that has few. A year ends once a year, but its headline must not be missed."""
    counts, wanted = Counter(topic for target in targets for topic in target.focus), int(_LEAST_SHARE * len(targets))
    leads = sorted({topic for story, _ in kept for topic in story.news})
    more = []
    for lead in leads:
        suitable = [(story, pieces) for story, pieces in kept if lead in story.topics]
        for story, pieces in chance.choices(suitable, k=2 * max(wanted - counts[lead], 0)):  # about half can take it
            asked = _on_request(story, splicer.with_news(pieces, story, lead, chance))
            more += [asked] if lead in asked.focus else []
    return more
