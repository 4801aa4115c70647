"""Scoring a comment model, or any other system's output, on a split of a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from market_nlg.corpora.comments import headlines, load_comments
from market_nlg.corpora.folders import find_table, guess_language, pick_split
from market_nlg.errors import InputError
from market_nlg.features.comment_examples import Headline, HeadlineReader
from market_nlg.features.comment_facts import GroundedFeatures
from market_nlg.inference.comment_editor import Comment
from market_nlg.inference.comments import CommentWriter
from market_nlg.metrics.bleu import scorer
from market_nlg.metrics.claims import claim_counts, claim_scores
from market_nlg.news.feed import read_news
from market_nlg.papers.aoki2018 import AokiFeatures
from market_nlg.planning.headline import plan_headline
from market_nlg.reading.lexicon import Lexicon, load_lexicon
from market_nlg.training.news import score_events

_RESAMPLES = 1000


@dataclass
class Benchmark:
    """A split's headlines with their own claims, against which texts are scored."""

    headlines: list[Headline]
    lexicon: Lexicon
    news: Path | None = None

    def __post_init__(self) -> None:
        self._reader = HeadlineReader(self.lexicon)
        self.references = self.claims([headline.text for headline in self.headlines])

    @classmethod
    def load(cls, corpus: Path, split: str, lexicon: Lexicon | None = None) -> "Benchmark":
        rows = headlines(pick_split(load_comments(corpus), split))
        return cls(
            rows, lexicon or load_lexicon(guess_language([row.text for row in rows[:500]])), find_table(corpus, "news")
        )

    def claims(self, texts: Sequence[str]) -> list[list[dict[str, Any]]]:
        """Every system is judged by the checker afresh, whatever it says of itself."""
        reports = (self._reader.check(row, row.scene(), text) for row, text in zip(self.headlines, texts, strict=True))
        return [[claim.to_dict() for claim in report.claims] for report in reports]

    def score(self, texts: Sequence[str]) -> dict[str, Any]:
        """The scores, their 95% bootstrap intervals over headlines, and the scores for each symbol."""
        bleu, claims = scorer(self.lexicon.language), self.claims(texts)
        ngrams = np.array(bleu._extract_corpus_statistics(texts, [[row.text for row in self.headlines]]))
        counts = claim_counts(claims, self.references)

        def scores(rows: np.ndarray) -> dict[str, float]:
            return {"bleu": bleu._compute_score_from_stats(ngrams[rows].sum(0).tolist()).score} | claim_scores(
                counts[rows]
            )

        chance = np.random.default_rng(0)
        samples = [scores(chance.integers(len(texts), size=len(texts))) for _ in range(_RESAMPLES)]
        symbols = np.array([row.subject.instrument.symbol for row in self.headlines])
        return {
            "comments": len(texts),
            **scores(np.arange(len(texts))),
            "notable_days_told": self._notable_days_told(claims),
            "intervals": {name: np.percentile([s[name] for s in samples], [2.5, 97.5]).tolist() for name in samples[0]},
            "by_symbol": {symbol: scores(np.flatnonzero(symbols == symbol)) for symbol in np.unique(symbols).tolist()},
        }

    def _notable_days_told(self, claims: list[list[dict[str, Any]]]) -> float | None:
        """Of the times with a one-month high or low or a streak of four days, the share whose text tells one."""
        told = []
        for row, found in zip(self.headlines, claims, strict=True):
            values = plan_headline(row.scene(), row.subject, [], self.lexicon).values
            kinds = {"streak"} if values.get("streak", 0) >= 4 else set()
            kinds |= {"extreme", "record"} if "extreme" in values and values["extreme"].days >= 28 else set()
            own = [claim for claim in found if claim["subject"] == row.subject.instrument.symbol]
            told += [any(claim["kind"] in kinds and claim["verdict"] == "true" for claim in own)] if kinds else []
        return float(np.mean(told)) if told else None


def _write(writer: CommentWriter, benchmark: Benchmark, **options: Any) -> list[Comment]:
    written = writer.write((row.scene() for row in benchmark.headlines), **options)
    comments = list(tqdm(written, "Writing", len(benchmark.headlines), leave=False, disable=None))
    if all("error" in comment for comment in comments):
        raise InputError(comments[0]["error"])
    return comments


def _score_unchecked(writer: CommentWriter, benchmark: Benchmark) -> dict[str, Any]:
    """As the paper scores its model."""
    return benchmark.score([comment.get("text", "") for comment in _write(writer, benchmark, unchecked=True)])


def _score_as_served(writer: CommentWriter, benchmark: Benchmark) -> dict[str, Any]:
    comments = _write(writer, benchmark)
    own = [comment.get("claims", []) for comment in _write(writer, benchmark, prefer_news=False)]
    return benchmark.score([comment.get("text", "") for comment in comments]) | {
        "fallback": float(np.mean([comment.get("origin") == "rule" for comment in comments])),
        "first_candidate_claim_f1": claim_scores(claim_counts(own, benchmark.references))["claim_f1"],
    }


_SCORING = {GroundedFeatures: _score_as_served, AokiFeatures: _score_unchecked}


def evaluate_model(writer: CommentWriter, benchmark: Benchmark) -> dict[str, Any]:
    scores = _SCORING[type(writer.features)](writer, benchmark)
    if writer.features.settings.news and benchmark.news:
        events = score_events(writer, benchmark.headlines, read_news(benchmark.news))
        scores |= {f"news_{name}": value for name, value in events.items()}
    return scores
