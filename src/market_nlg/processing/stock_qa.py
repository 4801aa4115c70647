"""The processor of the answering models."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi
from transformers.utils import cached_file

from market_nlg.features.answer_queries import AnswerSettings, Pair
from market_nlg.hub import open_repository, refusals
from market_nlg.inference.answer_editors import Answer
from market_nlg.inference.answers import Features, editor_of, features_class
from market_nlg.inference.asking import Asker, refuse_other_language
from market_nlg.market.files.reader import PriceSource
from market_nlg.market.moments import When
from market_nlg.market.request import open_prices
from market_nlg.modeling.stock_qa import StockQAModel
from market_nlg.papers.retrieval import INDEX_FILE, RetrievalIndex
from market_nlg.papers.stock_features import FEATURES
from market_nlg.processing.base import Examples, Inputs, Processor
from market_nlg.reading.lexicon import additions_of, merge_additions
from market_nlg.tokenization.tokenizer import PAD_ID
from market_nlg.tokenization.vocabulary import Vocabulary
from market_nlg.writing.loop import best_draft

Rows = Iterable[Mapping[str, Any]] | Sequence[Pair]
"""A split of `load_stock_qa`, or what `pairs` made of one."""

_HUB_OPTIONS = ("cache_dir", "local_files_only", "revision", "subfolder", "token")


class StockQAProcessor(Processor):
    """Prices and questions in, the model's inputs out; the model's tokens in, checked answers out."""

    padded = {**Processor.padded, "retrieved_ids": PAD_ID}  # noqa: RUF012

    @classmethod
    def fit(cls, train: Rows, *, vocab_size: int = 5000, **settings: Any) -> "StockQAProcessor":
        """A new processor for a training split. `settings` are `AnswerSettings`' fields."""
        chosen = AnswerSettings(**settings)
        features = features_class(chosen).fit(pairs(train), chosen, vocab_size)
        processor = cls(features.vocabulary.tokenizer, asdict(features.settings))
        processor.features.index = features.index
        return processor

    @classmethod
    def from_pretrained(cls, name: str | PathLike[str], *args: Any, **options: Any) -> "StockQAProcessor":  # type: ignore[override]
        processor = super().from_pretrained(name, *args, **options)
        if processor.settings["retrieval"] != "none":
            file = cached_file(name, INDEX_FILE, **{key: options[key] for key in _HUB_OPTIONS if key in options})
            processor.features.index = RetrievalIndex.load(Path(file or INDEX_FILE))
        return processor

    def save_pretrained(self, folder: str | PathLike[str], *args: Any, **options: Any) -> Any:  # type: ignore[override]
        """A retrieval index holds the training answers, and is saved too. Every upload saves first, so it says so."""
        if self.features.index is not None:
            logging.getLogger("market_nlg").warning(
                f"{INDEX_FILE} holds your training text. Whoever can read this model can read that text."
            )
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.features.index.save(Path(folder) / INDEX_FILE)
        return super().save_pretrained(folder, *args, **options)

    def push_to_hub(self, repo_id: str, **options: Any) -> Any:
        """A retrieval index goes only to a private repository, unless `private=False`."""
        if self.features.index is not None:
            with refusals(repo_id):
                public = options.get("private") is False
                open_repository(HfApi(token=options.get("token")), repo_id, "model", public=public)
        return super().push_to_hub(repo_id, **options)

    @cached_property
    def features(self) -> Features:
        settings = AnswerSettings(**self.settings)
        return features_class(settings)(settings, Vocabulary(self.tokenizer.backend_tokenizer, settings.words))

    def model_sizes(self) -> dict[str, Any]:
        """The config's values that must fit this processor."""
        settings = self.features.settings
        return {
            "vocab_size": len(self.tokenizer),
            "question_vocab_size": len(settings.question_words),
            "num_features": len(FEATURES),
            "num_facts": len(settings.topics) + len(settings.cues),
            "number_model": settings.number_model,
            "retrieval": settings.retrieval,
            "unknown_token_id": self.features.unknown_id,
        }

    def __call__(
        self,
        prices: PriceSource,
        question: str | Sequence[str],
        *,
        at: When = None,
        cost: float | None = None,
        actions: bool = True,
        return_tensors: str | None = None,
        **market: Any,
    ) -> Inputs:
        """A row for each question.

        Args:
            prices: A file, a folder, a DataFrame or a Series.
            at: A time, or a date for its close. The default is the latest price.
            cost: The customer's cost for a share. It overrides any in the question.
            actions: Whether an answer may end with a conditional action.
            market: `symbol`, `name` and the other options of `docs/prices.md`.
        """
        asker, queries = Asker(open_prices(prices, **market), at, cost, actions), []
        asked: Any = question if isinstance(question, list | tuple) and question else [question]
        for query, language in map(asker.query, asked):
            refuse_other_language(language, self.settings["language"])
            queries.append(query)
        return Inputs(self.features.arrays(queries), queries, return_tensors)

    def post_process(self, outputs: Any, inputs: Inputs, *, unchecked: bool = False) -> list[Answer]:
        """An answer for each input row, from what `generate` returned for it.

        Of several sequences, the first that makes a true answer is kept. If none does, rules read the question.
        """
        editor, rows = editor_of(self.features), zip(inputs.cases, self._candidates(outputs, inputs), strict=True)
        if unchecked:
            return [editor.unchecked(query, candidates[0]) for query, candidates in rows]
        return [editor.answer(query, best_draft(editor.draft(query, each) for each in own)) for query, own in rows]

    def extend(
        self, model: StockQAModel, train: Rows, *, lexicon: Mapping[str, Any] | str | PathLike[str] | None = None
    ) -> None:
        """Before fine-tuning, teach this processor and its model a corpus's own words and wording.

        `lexicon` is a lexicon file, or its content. It is saved with the processor. A retrieval index is rebuilt
        from this corpus.
        """
        settings = self.features.settings
        settings = replace(settings, lexicon=merge_additions(settings.lexicon, additions_of(lexicon)))
        self.features = features_class(settings)(settings, self.features.vocabulary).extended(pairs(train))
        self.settings = asdict(self.features.settings)
        if len(self.tokenizer) != model.config.vocab_size:
            model.resize_token_embeddings(len(self.tokenizer), mean_resizing=False)
        if words := self.features.settings.question_words:
            model.resize_question_embeddings(len(words))

    def prepare(self, split: Rows, *, seed: int | None = 0, quiet: bool = False) -> Examples:
        """A split as a data set for `Trainer`. What had to be cut is logged. With no seed, no example is varied."""
        arrays, report, cases = self.features.examples(pairs(split), seed)
        if report and not quiet:
            logging.getLogger("market_nlg").warning(report)
        return Examples(arrays, report, cases)


def pairs(rows: Rows) -> Sequence[Pair]:
    """A split's rows, set beside their prices. Doing that once saves time where several steps need them."""
    from market_nlg.corpora.stock_qa import pairs_of

    is_paired = isinstance(rows, list) and rows and isinstance(rows[0], Pair)
    return rows if is_paired else pairs_of(rows)  # type: ignore[arg-type, return-value]
