"""An editor's work on a checked headline: is it fit to print, and if not, what is left when it is cut down?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from zlib import crc32

from market_nlg.checking.checker import Finding, Report
from market_nlg.planning.headline_topics import MOVES, PERIODS, PHASES, ROLES
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Lexicon, Words
from market_nlg.reading.statements import TAILS, Phrase, Reading
from market_nlg.writing.claim_topics import topics_of

NAME = "<name>"
_QUANTITIES = {
    **{kind: kind for kind in ("amount", "level", "extreme", "streak", "snap", "biggest", "crossing", "milestone")},
    **{kind: kind for kind in PERIODS.values()},
    "first": "crossing",
}
"""The quantity whose placeholders stand for the numbers of each kind of topic."""
_TIMING = frozenset(("close", "live"))
_Kept = list[tuple[Phrase, frozenset[str]]]
"""A clause's printable phrases, each with its topics."""


@dataclass(frozen=True, slots=True)
class Piece:
    """A phrase of a template, which the tokenizer keeps whole so that the facts can mask it."""

    text: str
    topics: frozenset[str] = frozenset()
    role: str = "tail"
    span: tuple[int, int] = (0, 0)
    """The characters of the headline that it came from."""


def is_printable(report: Report, story: Story) -> set[str] | None:
    """The topics told, if every claim is true and fit to print, in whole clauses, with none repeated."""
    if report.others or not report.is_true or not _is_tidy(report.reading):
        return None
    told: set[str] = set()
    cited = False
    for findings in _clauses(report):
        kept = _printable_phrases(findings, story, told)
        if cited or len(kept) < len(findings[0].clause.phrases):
            return None
        cited = findings[0].clause.main is not None
        told.update(*(topics for _, topics in kept))
    return told if told - PHASES else None


def cut(report: Report, story: Story, lexicon: Lexicon) -> list[Piece]:
    """The subject, its printable clauses, and at most one source. Empty where nothing is left."""
    words = report.reading.words
    pieces: list[Piece] = []
    cited = None
    for findings in _clauses(report):
        if findings[0].clause.main:
            cited = cited or _cited(findings, story, lexicon, words.text)
            continue
        kept = _printable_phrases(findings, story, set().union(*(piece.topics for piece in pieces)))
        clause = _pieces(kept, words, lexicon)
        suits = all(needed_topics(piece.text, lexicon) <= story.topics for piece in clause)
        if clause and suits and (_says_something(clause) or not pieces):  # Only the first may be a bare 大引け.
            pieces += [Piece(lexicon.style["join"]), *clause] if pieces else clause
    return [Piece(NAME), *pieces, *([cited] if cited else [])] if _says_something(pieces) else []


def matches(lexicon: Lexicon, rule: str, piece: Piece) -> bool:
    """Whether a phrase falls under one of the lexicon's `editing` rules."""
    return any(re.search(pattern, piece.text) for pattern in lexicon.data["editing"][rule])


def needed_topics(phrase: str, lexicon: Lexicon) -> set[str]:
    """What the lexicon asks of a story before a phrase is written, beside its truth: "plunges" needs `huge`."""
    rules = lexicon.data["needs"] | {"never": lexicon.data["editing"]["never_write"]}
    return {topic for topic, patterns in rules.items() if any(re.search(pattern, phrase) for pattern in patterns)}


def _says_something(pieces: list[Piece]) -> bool:
    return any(piece.topics - PHASES for piece in pieces)


def _is_tidy(reading: Reading) -> bool:
    """One comma between clauses and before an aside, none elsewhere, and no verb twice ("ends up, ends 3-day run")."""
    code, end, verbs = reading.words.code, 1, []
    for number, clause in enumerate(reading.clauses):
        for place, phrase in enumerate(clause.phrases):
            words_between = phrase.start - end
            if clause.main:  # A source follows the subject's own clauses, by its link or after at most one mark.
                tidy = number > 0 and (words_between <= 1 if clause.start is None else clause.start == end)
            elif end == 1:  # Only a particle may follow the name.
                tidy = words_between <= 1
            else:
                needs_comma = place == 0 or phrase.role == "aside"
                tidy = words_between == (1 if needs_comma else 0)
            if not tidy:
                return False
            if phrase.role in ("verb", "stem"):
                verbs.append(code[phrase.start])
            end = phrase.end
    return end == len(code) and len(set(verbs)) == len(verbs)


def _clauses(report: Report) -> Iterator[list[Finding]]:
    return (
        list(group) for _, group in groupby(report.findings, lambda finding: (id(finding.clause), id(finding.subject)))
    )


def _printable_phrases(findings: list[Finding], story: Story, told: set[str]) -> _Kept:
    """A tail that cannot stay is dropped alone. Without its verb or its state, nothing of a clause stays."""
    kept: _Kept = []
    for _, group in groupby(findings, lambda finding: id(finding.phrase)):
        together = list(group)
        phrase, topics = together[0].phrase, frozenset().union(*(topics_of(finding, story) for finding in together))
        news = topics - _TIMING or topics
        is_true = all(finding.claim.verdict == "true" for finding in together)
        # "Drops 1 pct below 2,100" would seem to measure from the level.
        follows_amount = bool(kept) and kept[-1][1] == {"amount"}
        is_ambiguous = follows_amount and phrase.role == "state" and together[0].claim.kind == "level"
        if is_true and topics <= story.topics and told.isdisjoint(news) and not is_ambiguous:
            kept.append((phrase, topics))
            told = told | news
        elif phrase.role not in TAILS:
            break
    return kept if findings[0].clause.main or _is_predicate(kept) else []


def _is_predicate(kept: _Kept) -> bool:
    """Whether these phrases can follow a subject."""
    roles, topics = [phrase.role for phrase, _ in kept], [own for _, own in kept]
    if {"verb", "state"} & set(roles) and roles[0] not in TAILS and roles[-1] != "stem":
        return True
    if len(kept) < 2:
        return False
    is_amount_first = topics[0] == {"amount"} and roles[1] == "state"  # "0.5 pct higher"
    is_stem_with_amount = roles[0] == "stem" and bool(topics[0] & MOVES) and topics[1] == {"amount"}  # "sheds 2 pct"
    return is_amount_first or is_stem_with_amount


def _pieces(kept: _Kept, words: Words, lexicon: Lexicon) -> list[Piece]:
    """A clause's phrases as pieces, or nothing if one of them cannot be a template."""
    style, end = lexicon.style, None
    pieces: list[Piece] = []
    for phrase, topics in kept:
        text = _template(phrase, topics, words, lexicon)
        if not text:
            return []
        if phrase.role == "verb" and end not in (None, phrase.start):  # The word that linked the two verbs is gone.
            pieces.append(Piece(style["join"]))
        comma = style["join"] if phrase.role == "aside" else ""
        span = words.spans[phrase.start][0], words.spans[phrase.end - 1][1]
        pieces.append(Piece(comma + style["space"] + text, topics, phrase.role, span))
        end = phrase.end
    return pieces


def _template(phrase: Phrase, topics: frozenset[str], words: Words, lexicon: Lexicon) -> str | None:
    """The phrase in lower case and the present tense, with placeholders. None if it has a number that none fits."""
    quantities = {_QUANTITIES.get(topic.split("_")[0], "") for topic in topics} - {""}
    regions = {start: (form, end) for form, start, end in phrase.regions}
    if regions and len(quantities) != 1:
        return None
    text, position = "", phrase.start
    while position < phrase.end:
        start, end = words.spans[position]
        text += re.sub(r"\s+", " ", words.text[words.spans[position - 1][1] : start]) if position > phrase.start else ""
        if position in regions:
            form, position = regions[position]
            is_round_level = quantities == {"milestone"} and form == "price"
            text += f"<{'crossing' if is_round_level else min(quantities)}:{form}>"
            continue
        word = words.text[start:end].lower()
        if position in words.values and word[0].isdigit():
            return None
        text += lexicon.canonical(word) if position == phrase.start and phrase.role in ("verb", "stem") else word
        position += 1
    return text


def _cited(findings: list[Finding], story: Story, lexicon: Lexicon, headline: str) -> Piece | None:
    """Reworded to state timing ("as yen weakens"), since prices cannot prove a cause ("on weak yen")."""
    for finding in findings:
        if finding.claim.kind == "source" and finding.claim.verdict == "true":
            move = "_".join(min(topics_of(finding, story)).split("_")[:2])
            for topic in story.topics:
                if topic.startswith(move) and topic.startswith(ROLES):
                    return source_piece(topic, lexicon, headline, (finding.claim.start, finding.claim.end))
    return None


def source_piece(topic: str, lexicon: Lexicon, seed: str, span: tuple[int, int] = (0, 0)) -> Piece:
    wordings = lexicon.data["sources"][topic]
    return Piece(wordings[crc32(seed.encode()) % len(wordings)], frozenset([topic]), span=span)
