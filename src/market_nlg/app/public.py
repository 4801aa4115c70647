"""`market_nlg.plot`, which can be imported without matplotlib."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack

from market_nlg.market.request import MarketOptions, Prices, open_prices

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def plot(result: Mapping[str, Any], prices: Prices, **options: Unpack[MarketOptions]) -> "Figure":
    """A matplotlib figure of a comment or an answer, with its evidence marked.

    Args:
        result: What `comment`, `ask` or a pipeline gave for one series at one time.
        prices: The prices from which it was written: a file, a folder, a table, or what `open_prices` gave.
        options: `symbol`, `name`, `sources` and the other options of `open_prices`, as they were given then.
    """
    from market_nlg.app.chart import draw

    return draw(result, open_prices(prices, **options))
