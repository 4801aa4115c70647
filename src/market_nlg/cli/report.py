"""`market-nlg report`."""

from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from market_nlg.cli.options import At, Holdings, Json, LexiconFile, Model, News, reads_prices
from market_nlg.cli.output import print_results

if TYPE_CHECKING:
    from market_nlg.market.market import Market


@reads_prices
def report(
    market: "Market",
    at: At = None,
    period: Annotated[
        Literal["day", "week", "month", "quarter", "year"], Option(help="Any but day gives a recap.")
    ] = "day",
    holdings: Holdings = None,
    language: Annotated[str | None, Option(help="en, ja or zh.", metavar="L")] = None,
    format: Annotated[
        Literal["text", "markdown", "html"], Option(help="markdown adds a table, and html a chart too.")
    ] = "text",
    lexicon: LexiconFile = None,
    news: News = None,
    model: Model = None,
    as_json: Json = False,
) -> int:
    """Write a checked report on a few indices, a watchlist, one stock or your holdings."""
    from market_nlg.api.report import report

    written = report(
        market,
        at=at,
        period=period,
        holdings=holdings,
        language=language,
        format=format,
        lexicon=lexicon,
        model=model,
        news=news,
    )
    return print_results([written], as_json, lambda result: result["document"])
