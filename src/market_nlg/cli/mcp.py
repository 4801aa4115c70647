"""`market-nlg mcp`."""

from typing import TYPE_CHECKING

from market_nlg.cli.options import watches_prices

if TYPE_CHECKING:
    from market_nlg.market.watching import WatchedPrices


@watches_prices
def mcp(prices: "WatchedPrices") -> int:
    """Serve these prices to a language model's app, by the Model Context Protocol on standard input and output."""
    from market_nlg.app.mcp import create_server

    create_server(prices).run("stdio")
    return 0
