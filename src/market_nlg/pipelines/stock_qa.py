"""The `stock-qa` pipeline."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from market_nlg.errors import InputError
from market_nlg.inference.answers import Answer, AnswerWriter
from market_nlg.inference.asking import ask
from market_nlg.market.market import Market
from market_nlg.market.request import open_market
from market_nlg.modeling.network import TorchNetwork
from market_nlg.pipelines.base import PricePipeline


class StockQAPipeline(PricePipeline):
    """Prices and a question in, a checked answer out.

    One question gives one answer, and bad input raises `InputError`. A list of questions gives a list, in which one
    that can have no answer is `{"question": ..., "error": ...}`. It takes the processor's options, and
    `unchecked=True` for the model's own words.
    """

    _writing_options = ("question", "at", "cost", "actions", "unchecked")
    in_language: "Callable[[str], StockQAPipeline] | None" = None
    """Gives the pipeline for a question in another language. Without it, such a question is refused."""

    def __call__(self, prices: Any, question: str | Sequence[str] | None = None, **options: Any) -> Any:  # type: ignore[override]
        return super().__call__(prices, **options, **({} if question is None else {"question": question}))

    @cached_property
    def writer(self) -> AnswerWriter:
        features = self.processor.features
        return AnswerWriter(features, None if features.settings.retrieval == "only" else TorchNetwork(self.model))

    def preprocess(self, prices: Any, **options: Any) -> Market:  # type: ignore[override]
        return open_market(prices, **options)

    def _forward(self, market: Market, question: Any = "", **options: Any) -> Answer | list[Answer]:  # type: ignore[override]
        if isinstance(question, list | tuple):
            return ask(self._writer_for, market, question, **options)
        (answer,) = ask(self._writer_for, market, [question], **options)
        if "error" in answer:
            raise InputError(answer["error"])
        return answer

    def _writer_for(self, language: str | None) -> AnswerWriter:
        if self.in_language and language and language != self.writer.features.settings.language:
            return self.in_language(language).writer
        return self.writer
