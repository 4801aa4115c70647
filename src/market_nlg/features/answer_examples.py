"""From a corpus's questions and answers to a vocabulary and training arrays."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from market_nlg.checking.answers import Report, check_answer
from market_nlg.features.answer_queries import AnswerSettings, Prepared, Query, labels_of
from market_nlg.features.answer_queries import Pair as Row
from market_nlg.features.answers import UNKNOWN, AnswerFeatures, case_of, word_token
from market_nlg.planning.cases import Case
from market_nlg.planning.topics import GROUPS, KINDS, MOST_CLAUSES, REMARK
from market_nlg.reading.questions import ROLES
from market_nlg.tokenization.tokenizer import END_ID, train_tokenizer
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.answer import Clause, Wording, load_wording

_WITHOUT_ACTIONS, _WITHOUT_CUES = 0.1, 0.15
"""The shares of the examples that are shown with actions off, and with the lexicon's cues hidden so that the
model learns to read the words as well."""


@dataclass(frozen=True)
class Pair:
    case: Case
    answer: str
    wording: Wording

    query: Query

    @cached_property
    def report(self) -> Report:
        return check_answer(self.answer, self.case, self.wording)


def read(rows: Sequence[Row], settings: AnswerSettings) -> list[Pair]:
    wording = load_wording(settings.language, settings.lexicon)
    return [Pair(case_of(row.query, wording), row.answer, wording, row.query) for row in rows]


def fit(pairs: Sequence[Pair], settings: AnswerSettings, vocab_size: int) -> AnswerFeatures:
    wording = load_wording(settings.language, settings.lexicon)
    whole = [UNKNOWN, *(word_token(f"<{role}>") for role in ROLES), *grounded_tokens(pairs, vocab_size)]
    topics = [topic for topic, kind in KINDS.items() if kind != "out_of_scope"]  # those would give the cues away
    cues = [*wording.lexicon.data["questions"]["cues"], "costs"]
    settings = replace(settings, topics=topics, cues=cues, max_tokens=MOST_CLAUSES + 1)
    return AnswerFeatures(settings, Vocabulary(train_tokenizer([], whole=list(dict.fromkeys(whole)))))


def grounded_tokens(pairs: Sequence[Pair], most_words: int = 5000) -> list[str]:
    """The answers' true clauses, and the words that come up in the questions often enough to be learnt."""
    clauses = {clause.token for pair in pairs for clause in _sayable(pair.report, pair.case)}
    counts = Counter(word for pair in pairs for word in pair.case.question.words)
    least = max(2, len(pairs) // 8000)
    return [*sorted(clauses), *(word_token(word) for word, count in counts.most_common(most_words) if count >= least)]


def examples(features: AnswerFeatures, pairs: Sequence[Pair], seed: int | None) -> Prepared:
    """The arrays, a report of what was cut, and the cases. With a seed, some examples are varied as training needs."""
    chance, ids = random.Random(seed), {clause: token for token, clause in features.clauses.items()}
    reports, kept = [pair.report for pair in pairs], []
    for pair, report in zip(pairs, reports, strict=True):
        case = pair.case
        if seed is not None and chance.random() < _WITHOUT_ACTIONS:
            case = replace(case, topics=case.topics - set(GROUPS["action"]))
        if seed is not None and chance.random() < _WITHOUT_CUES:
            case = replace(case, question=replace(case.question, cues=frozenset()))
        clauses = [clause for clause in _sayable(report, case) if clause in ids][:MOST_CLAUSES]
        if any(clause.topic != REMARK for clause in clauses):
            kept.append((case, [*map(ids.__getitem__, clauses), END_ID], pair.query))
    cut = _cut_report(reports, len(kept))
    labels = labels_of([row[1] for row in kept], cut)
    arrays = features.case_arrays([row[0] for row in kept], training=True)
    return Prepared(arrays | {"labels": labels}, cut, [row[2] for row in kept])


def _sayable(report: Report, case: Case) -> list[Clause]:
    return [clause for clause in report.clauses if clause.topic in case.topics and case.values.keys() >= clause.needs]


def _cut_report(reports: Sequence[Report], kept: int) -> str:
    claims = [claim for report in reports for claim in report.claims if claim.verdict != "true"]
    if not claims:
        return ""
    share = 1 - sum(report.kept for report in reports) / sum(len(report.text) for report in reports)
    unknown = Counter(claim.text[:40] for claim in claims if claim.verdict == "unverifiable")
    commonest = "; ".join(f"{text!r} ({count})" for text, count in unknown.most_common(8))
    false = sum(claim.verdict == "false" for claim in claims)
    return (
        f"Cut {share:.1%} of the answers' text, and kept {kept:,} of {len(reports):,} answers. "
        f"The prices contradict {false:,} claims."
        + (f" The commonest unknown phrases, which a --lexicon file can add: {commonest}." if commonest else "")
    )
