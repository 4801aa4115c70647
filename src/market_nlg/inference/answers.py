"""Answering questions: the model's candidates are filled in and checked, and the best true one is kept."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from market_nlg.checking.answers import Report, check_answer
from market_nlg.errors import InputError
from market_nlg.features.answer_queries import AnswerSettings, Query
from market_nlg.features.answers import AnswerFeatures, case_of
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import Network, beam_search, first_drafts, select
from market_nlg.papers.answers import PaperFeatures
from market_nlg.papers.retrieval import INDEX_FILE, RetrievalIndex
from market_nlg.planning.cases import Case
from market_nlg.planning.topics import GROUP_OF, GROUPS, KINDS, MOST_CLAUSES, owed, plan
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.answer import Clause, load_wording

Answer = dict[str, Any]
"""`time`, `symbol`, `question`, `text`, `origin`, `claims` and `notice`; or `question` and `error`."""

_BATCH, _BEAMS = 256, 8
Features = AnswerFeatures | PaperFeatures


def features_class(settings: AnswerSettings) -> type[Features]:
    """The one place where a recipe decides which objects are built."""
    return AnswerFeatures if settings.grounded else PaperFeatures


def load_features(checkpoint: Checkpoint) -> Features:
    settings = checkpoint.settings(AnswerSettings)
    features = features_class(settings)(settings, Vocabulary(checkpoint.tokenizer(), settings.words))
    if settings.retrieval != "none":
        features.index = RetrievalIndex.load(checkpoint.folder / INDEX_FILE)
    return features


@dataclass(frozen=True, slots=True)
class Draft:
    """A text whose every claim is true."""

    report: Report
    missing: int = 0
    """How many of the things that the question names it leaves out."""
    origin: str = "model"


def claims_of(text: str, query: Query, settings: AnswerSettings) -> list[dict[str, Any]]:
    wording = load_wording(settings.language, settings.lexicon)
    return [claim.to_dict() for claim in check_answer(text, case_of(query, wording), wording).claims]


class AnswerEditor:
    """Turns a model's tokens into an answer. Every route to an answer ends here."""

    def __init__(self, features: AnswerFeatures) -> None:
        self.features, self.wording = features, load_wording(features.settings.language, features.settings.lexicon)

    def best(self, case: Case, candidates: Iterable[Sequence[int]]) -> Draft | None:
        """The true candidate that leaves out the least, and of those the first."""
        best = None
        for tokens in candidates:
            draft = self._draft(case, tokens)
            if draft and not draft.missing:
                return draft
            if draft and (best is None or draft.missing < best.missing):
                best = draft
        return best

    def answer(self, case: Case, draft: Draft | None) -> Answer:
        """With no draft, the rule-written answer."""
        draft = draft or self.rule_written(case)
        return self._answer(case, draft.report, draft.origin)

    def unchecked(self, case: Case, tokens: Sequence[int]) -> Answer:
        """The model's own words, with the verdicts that they would get."""
        return self._answer(case, check_answer(self._text(case, tokens), case, self.wording), "model")

    def rule_written(self, case: Case) -> Draft:
        """The plan for the lexicon's cues, in the first wording of each topic."""
        clauses = [self.wording.clauses[topic][0] for topic in plan(case.question.cues, case.topics)]
        report = check_answer(self.wording.write(clauses, case), case, self.wording)
        if not report.is_true:
            name = case.snapshot.instrument.name
            raise InputError(f"no answer on {name!r} passes the check: its name reads as something else; pass --name")
        return Draft(report, origin="rule")

    def _draft(self, case: Case, tokens: Sequence[int]) -> Draft | None:
        if self.features.settings.grounded:
            by_group: dict[str, Clause] = {}
            for clause in self._clauses(tokens):
                if clause.topic in case.topics:
                    by_group.setdefault(GROUP_OF.get(clause.topic, clause.topic), clause)
            text = self.wording.write(list(by_group.values())[:MOST_CLAUSES], case)
        else:
            text = self._text(case, tokens)
        report = check_answer(text, case, self.wording)
        topics = {clause.topic for clause in report.clauses}
        if not (
            report.is_true
            and topics <= case.topics
            and any(KINDS.get(t, "") not in ("", "out_of_scope") for t in topics)
        ):
            return None
        if case.question.cost and topics.isdisjoint(GROUPS["position"]):
            return None
        return Draft(report, sum(map(topics.isdisjoint, owed(case.question.cues, case.topics))))

    def _clauses(self, tokens: Sequence[int]) -> list[Clause]:
        return [self.features.clauses[token] for token in tokens if token in self.features.clauses]

    def _text(self, case: Case, tokens: Sequence[int]) -> str:
        if self.features.settings.grounded:
            return self.wording.write(self._clauses(tokens), case)
        text = self.features.vocabulary.decode(tokens)
        return text.replace("#STOCK#", self.wording.name(case.snapshot.instrument)).strip()

    def _answer(self, case: Case, report: Report, origin: str) -> Answer:
        return {
            "time": case.snapshot.time,
            "symbol": case.snapshot.instrument.symbol,
            "question": case.question.text,
            "text": report.text,
            "origin": origin,
            "claims": [claim.to_dict() for claim in report.claims],
            "notice": self.wording.style["notice"],
        }


class AnswerWriter:
    def __init__(self, features: AnswerFeatures, network: Network | None) -> None:
        """A model that only retrieves has no network."""
        self.features, self.network, self.editor = features, network, AnswerEditor(features)

    def write(self, cases: Iterable[Query], *, unchecked: bool = False) -> Iterator[Answer]:
        """An answer to each query, in order and a batch at a time."""
        cases = iter(cases)
        while batch := list(islice(cases, _BATCH)):
            yield from self._write(batch, unchecked)

    def _write(self, queries: list[Query], unchecked: bool) -> list[Answer]:
        editor, length, inputs = self.editor, self.features.settings.max_tokens, self.features.arrays(queries)
        cases = [case_of(query, editor.wording) for query in queries]
        if unchecked and "allowed_tokens" in inputs:
            inputs["allowed_tokens"][:] = True
        first = (first_drafts(self.network, inputs, length) if self.network else inputs["retrieved_ids"]).tolist()
        if unchecked:
            return [editor.unchecked(case, tokens) for case, tokens in zip(cases, first, strict=True)]

        drafts = [editor.best(case, [tokens]) for case, tokens in zip(cases, first, strict=True)]
        again = [row for row, draft in enumerate(drafts) if not draft or draft.missing]
        if again and self.network:
            retried = select(inputs, np.array(again))
            retried = self.features.one_wording(retried) if "allowed_tokens" in inputs else retried
            beams = beam_search(self.network, retried, length, _BEAMS).tolist()
            for row, candidates in zip(again, beams, strict=True):
                drafts[row] = editor.best(cases[row], [first[row], *candidates])
        return [editor.answer(case, draft) for case, draft in zip(cases, drafts, strict=True)]
