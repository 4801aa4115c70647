"""The `market-comment` pipeline."""

from functools import cached_property
from typing import Any

from market_nlg.checking.checker import Scene
from market_nlg.errors import InputError
from market_nlg.inference.comments import Comment, CommentWriter
from market_nlg.market.market import Market
from market_nlg.market.request import open_market
from market_nlg.modeling.network import TorchNetwork
from market_nlg.pipelines.base import PricePipeline
from market_nlg.planning.scenes import scenes
from market_nlg.processing.market_comment import MarketCommentProcessor


class MarketCommentPipeline(PricePipeline):
    """Prices in, checked comments out.

    One series at one time gives one comment, and bad input raises `InputError`. A watchlist, a list of times or
    `every_close` gives a list, in which an item that can have no comment is `{"symbol": ..., "error": ...}`.
    It takes the processor's options, and `unchecked=True` for the model's own words.
    """

    processor: MarketCommentProcessor
    _writing_options = ("unchecked", "prefer_news")

    @cached_property
    def writer(self) -> CommentWriter:
        return CommentWriter(self.processor.features, TorchNetwork(self.model))

    def preprocess(  # type: ignore[override]
        self,
        prices: Any,
        at: Any = None,
        every_close: bool = False,
        since: Any = None,
        news: Any = None,
        **options: Any,
    ) -> tuple[Market, list[Scene], bool]:
        market = open_market(prices, **options)
        feed = self.processor.features.read_news(news, options.get("date_order"))
        several = every_close or isinstance(at, list) or len(market.subjects) > 1
        return market, list(scenes(market, at, every_close=every_close, since=since, news=feed)), several

    def _forward(self, request: tuple[Market, list[Scene], bool], **options: Any) -> Comment | list[Comment]:  # type: ignore[override]
        market, asked, several = request
        comments = list(self.writer.write(asked, **options))
        if several:
            return comments + [{"symbol": symbol, "error": str(fault)} for symbol, fault in market.subject_faults()]
        if "error" in comments[0]:
            raise InputError(comments[0]["error"])
        return comments[0]
