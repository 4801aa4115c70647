"""The `stock-qa` pipeline."""

from collections.abc import Callable, Mapping
from typing import Any

from market_nlg.api.ask import ask
from market_nlg.api.models import AnswerWriters
from market_nlg.inference.answers import AnswerWriter
from market_nlg.inference.search import Network
from market_nlg.pipelines.base import PricePipeline, is_stream


class StockQAPipeline(PricePipeline):
    """Prices and a question in, a checked answer out. It takes the arguments of `market_nlg.ask`."""

    public_call = staticmethod(ask)
    in_language: "Callable[[str], StockQAPipeline] | None" = None
    """Gives the pipeline for a question in another language. Without it, such a question is refused."""

    def __call__(self, prices: Any, question: Any = None, **options: Any) -> Any:  # type: ignore[override]
        """A list, a generator or a `KeyDataset` of questions gives a list of answers."""
        if question is not None:
            options["question"] = list(question) if is_stream(question) else question
        return super().__call__(prices, **options)

    def _forward(self, own: dict[str, Any], question: Any = "", **shared: Any) -> Any:  # type: ignore[override]
        """A missing question is an empty one, which `ask` refuses in plain words."""
        return super()._forward(own, question=question, **shared)

    def new_writer(self, network: Network) -> AnswerWriter:
        return AnswerWriter(self.processor.features, None if self.model.config.retrieval == "only" else network)

    def call_model(self, generation: Mapping[str, Any], rank: int) -> AnswerWriters:
        def writer_for(language: str | None) -> AnswerWriter:
            if self.in_language and language and language != self.processor.settings["language"]:
                return self.in_language(language).writer(generation, rank)
            return self.writer(generation, rank)

        return writer_for
