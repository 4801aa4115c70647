"""`market_nlg.plot`, which can be imported without matplotlib."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from market_nlg.market.files.reader import PriceSource
from market_nlg.market.request import open_market

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def plot(result: Mapping[str, Any], prices: PriceSource, **market: Any) -> "Figure":
    """A matplotlib figure of a pipeline's result, with its evidence marked.

    `prices` and `market` (`symbol`, `name`, `sources` and the other options of `docs/prices.md`) are as they were
    given to the pipeline.
    """
    from market_nlg.app.chart import draw

    return draw(result, open_market(prices, **market))
