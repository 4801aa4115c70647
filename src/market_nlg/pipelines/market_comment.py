"""The `market-comment` pipeline."""

from market_nlg.api.comment import comment
from market_nlg.inference.comments import CommentWriter
from market_nlg.inference.search import Network
from market_nlg.pipelines.base import PricePipeline


class MarketCommentPipeline(PricePipeline):
    """Prices in, checked comments out. It takes the arguments of `market_nlg.comment`, and gives its results."""

    public_call = staticmethod(comment)

    def new_writer(self, network: Network) -> CommentWriter:
        return CommentWriter(self.processor.features, network)
