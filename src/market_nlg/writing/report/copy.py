"""Drafting a report's paragraphs, checking them, and trying again where a sentence does not pass."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate
from math import inf

from market_nlg.checking.checker import check_text
from market_nlg.checking.claims import Claim
from market_nlg.checking.scene import names_of
from market_nlg.errors import InputError
from market_nlg.planning.report.plan import Paragraph, Point
from market_nlg.writing.realizer import Realizer
from market_nlg.writing.report.sentences import SentenceWriter


@dataclass(frozen=True)
class Checked:
    """A text whose every claim is true."""

    text: str
    claims: list[Claim]
    failed: Sequence[Point] = ()
    """The points that were left out, because no wording of them passed the check."""


def write_paragraphs(paragraphs: Sequence[Paragraph], realizer: Realizer, today: date, headline: str) -> list[Checked]:
    writer = SentenceWriter(realizer, today, headline)
    return [_checked(paragraph, writer) for paragraph in _shortened(paragraphs, realizer, today)]


def checked_line(text: str, paragraph: Paragraph, realizer: Realizer) -> Checked:
    """A headline about a paragraph's points, or no text if it does not pass."""
    claims = _claims(text, paragraph, realizer)
    return Checked(text, claims) if _first_failure([text], 0, claims) is None else Checked("", [])


def joined(texts: Sequence[Checked], separator: str) -> Checked:
    """The texts that are not empty, as one, with each claim moved to its place in it."""
    claims, start = [], 0
    for each in texts:
        claims += [claim._replace(start=claim.start + start, end=claim.end + start) for claim in each.claims]
        start += len(each.text + separator) if each.text else 0
    failed = [point for each in texts for point in each.failed]
    return Checked(separator.join(each.text for each in texts if each.text), claims, failed)


def _claims(text: str, paragraph: Paragraph, realizer: Realizer) -> list[Claim]:
    """The claims of a text about a paragraph's points. Only their own series' names are looked for."""
    market = paragraph.scene.market
    symbols = dict.fromkeys(series.symbol for point in paragraph.points for series in point.series())
    names = names_of(realizer.lexicon, [market[symbol] for symbol in symbols if symbol in market.histories])
    claims = check_text(text, paragraph.scene, realizer.lexicon, names).claims
    # The engine dates a count or a total by one of its series, but the claim is about them all.
    return [claim._replace(subject=None) if claim.kind in ("breadth", "portfolio") else claim for claim in claims]


def _shortened(paragraphs: Sequence[Paragraph], realizer: Realizer, today: date) -> list[Paragraph]:
    """The paragraphs without their least salient sentences, where the report would be too long."""
    writer = SentenceWriter(realizer, today)
    if not writer.words["longest"].isdecimal():
        raise InputError("in the lexicon's report, longest is a whole number of characters")
    lengths = {
        point: len(sentence)
        for paragraph in paragraphs
        for point, sentence in zip(paragraph.points, writer.sentences(paragraph.points), strict=True)
    }
    excess = sum(lengths.values()) - int(writer.words["longest"])
    most_salient_first = sorted(lengths, key=lambda point: -point.salience)
    for point in reversed(most_salient_first):
        if excess <= 0 or point.salience == inf:
            break
        excess -= lengths.pop(point)
    return [replace(each, points=[point for point in each.points if point in lengths]) for each in paragraphs]


def _checked(paragraph: Paragraph, writer: SentenceWriter) -> Checked:
    """The first sentence that does not pass is tried in plain words, and then left out, until all pass."""
    points, space = list(paragraph.points), writer.realizer.style["space"]
    plain: set[Point] = set()
    failed: list[Point] = []
    while points:
        sentences = writer.sentences(points, plain)
        text = space.join(sentences)
        claims = _claims(text, paragraph, writer.realizer)
        place = _first_failure(sentences, len(space), claims)
        if place is None:
            return Checked(text, claims, failed)
        if points[place] in plain:
            failed.append(points.pop(place))
        else:
            plain.add(points[place])
    return Checked("", [], failed)


def _first_failure(sentences: Sequence[str], spacing: int, claims: Sequence[Claim]) -> int | None:
    """The first sentence that has a claim that is not true, or in which the checker found none."""
    ends = list(accumulate(len(sentence) + spacing for sentence in sentences))
    verdicts: list[set[str]] = [set() for _ in sentences]
    for claim in claims:
        verdicts[bisect_right(ends, claim.start)].add(claim.verdict)
    return next((place for place, found in enumerate(verdicts) if found != {"true"}), None)
