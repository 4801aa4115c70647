"""Answering questions: a model reads each one, code plans and words the answer, and the checker proves it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from market_nlg.errors import InputError
from market_nlg.features.answer_clauses import ClauseFeatures
from market_nlg.features.answer_queries import AnswerSettings, Pair, Query
from market_nlg.features.answers import AnswerFeatures
from market_nlg.inference.answer_editors import Answer, Editor, IntentEditor, TextEditor, claims_in
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.inference.search import Network, beam_search, first_drafts
from market_nlg.papers.answers import PaperFeatures
from market_nlg.papers.retrieval import INDEX_FILE, RetrievalIndex
from market_nlg.planning.answers.intents import rule_intents
from market_nlg.reading.lexicon import merge_additions
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.loop import BEAMS, Tokens, batches, checked_drafts

Features = AnswerFeatures | PaperFeatures


def features_class(settings: AnswerSettings) -> type[Features]:
    """The one place where a model's recipe decides which objects are built."""
    if settings.number_model != "ratio":
        return PaperFeatures
    return ClauseFeatures if settings.topics else AnswerFeatures


def load_features(checkpoint: Checkpoint) -> Features:
    settings = checkpoint.settings(AnswerSettings)
    vocabulary = Vocabulary(checkpoint.tokenizer(), settings.words)
    if settings.retrieval != "none":
        return PaperFeatures(settings, vocabulary, RetrievalIndex.load(checkpoint.folder / INDEX_FILE))
    return features_class(settings)(settings, vocabulary)


def editor_of(features: Features) -> Editor:
    return TextEditor(features) if isinstance(features, PaperFeatures) else IntentEditor(features)


def claims_of(text: str, query: Query, settings: AnswerSettings) -> list[dict[str, Any]]:
    """The checker's claims on any system's answer. A corpus's row that has no prices gives none."""
    return claims_in(query.stock, text, settings.answer_language) if query.market else []


class AnswerWriter:
    def __init__(self, features: Features, network: Network | None) -> None:
        """A model that only retrieves has no network."""
        self.features, self.network, self.editor = features, network, editor_of(features)

    def styled(self, additions: dict[str, Any]) -> "AnswerWriter":
        """A writer with the same model, and a user's lexicon on top of the model's own."""
        features, settings = self.features, self.features.settings
        settings = replace(settings, lexicon=merge_additions(settings.lexicon, additions))
        index = [features.index] if isinstance(features, PaperFeatures) else []
        return AnswerWriter(type(features)(settings, features.vocabulary, *index), self.network)

    def write(self, queries: Iterable[Query], *, unchecked: bool = False) -> Iterator[Answer]:
        """An answer to each query, or its `error`, in order and a batch at a time."""
        for batch in batches(queries):
            for query, tokens in zip(batch, self.first_tokens(batch), strict=True):
                try:
                    yield self.editor.unchecked(query, tokens) if unchecked else self._checked(query, tokens)
                except InputError as error:
                    if query.market is None:  # The fault is the whole corpus's, and not this question's.
                        raise
                    yield {"question": query.question, "error": str(error)}

    def intent_accuracy(self, pairs: Sequence[Pair]) -> dict[str, float]:
        """The shares of labelled questions whose intents the model, and the rules alone, get exactly right.

        A model that writes an answer's own words has no such score.
        """
        features, labelled = self.features, [pair for pair in pairs if pair.intents]
        if not (labelled and isinstance(features, AnswerFeatures)):
            return {}
        by_model = by_rules = 0
        for batch in batches(labelled):
            for pair, tokens in zip(batch, self.first_tokens([pair.query for pair in batch]), strict=True):
                question = features.read(pair.query)
                by_model += set(features.choose(question, tokens).intents) == set(pair.intents)
                by_rules += set(rule_intents(question)) == set(pair.intents)
        return {"intent_accuracy": by_model / len(labelled), "rules_intent_accuracy": by_rules / len(labelled)}

    def first_tokens(self, queries: Sequence[Query]) -> list[Tokens]:
        """What the model writes for each query. It is run once for all that have the same inputs."""
        keys = [self.editor.input_key(query) for query in queries]
        distinct = dict(zip(keys, queries, strict=True))
        inputs, length = self.features.arrays(list(distinct.values())), self.features.settings.max_tokens
        rows: np.ndarray = first_drafts(self.network, inputs, length) if self.network else inputs["retrieved_ids"]
        tokens = dict(zip(distinct, rows.tolist(), strict=True))
        return [tokens[key] for key in keys]

    def _checked(self, query: Query, tokens: Tokens) -> Answer:
        def search_again(_: list[int]) -> list[list[Tokens]]:
            assert self.network
            inputs, length = self.features.arrays([query]), self.features.settings.max_tokens
            return beam_search(self.network, inputs, length, BEAMS).tolist()

        (draft,) = checked_drafts([query], [tokens], self.editor.draft, search_again if self.network else None)
        return self.editor.answer(query, draft)
