"""The `market-comment` pipeline."""

from typing import Any

from market_nlg.api.comment import comment
from market_nlg.inference.comments import CommentWriter
from market_nlg.inference.search import Network
from market_nlg.news.feed import Feed, read_news
from market_nlg.pipelines.base import PricePipeline


class MarketCommentPipeline(PricePipeline):
    """Prices in, checked comments out. It takes the arguments of `market_nlg.comment`, and gives its results."""

    public_call = staticmethod(comment)
    _feed: Feed | None = None
    """The last call's news. A live feed is mostly the same at the next call, and is not read again."""

    def _forward(self, own: dict[str, Any], **shared: Any) -> Any:  # type: ignore[override]
        arguments = shared | own
        if arguments.get("news") is not None:
            arguments["news"] = self._feed = read_news(arguments["news"], arguments.get("date_order"), self._feed)
        return super()._forward(arguments)

    def new_writer(self, network: Network) -> CommentWriter:
        return CommentWriter(self.processor.features, network)
