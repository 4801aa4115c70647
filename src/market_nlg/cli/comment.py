"""`market-nlg comment`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from market_nlg.cli.options import At, Json, LexiconFile, Model, News, Plot, Unchecked, reads_prices
from market_nlg.cli.output import Result, plotted, print_results

if TYPE_CHECKING:
    from market_nlg.market.market import Market


@reads_prices
def comment(
    market: "Market",
    at: At = None,
    every_close: Annotated[bool, Option("--every-close", help="Print a comment for each session.")] = False,
    since: Annotated[str | None, Option(help="The first date for --every-close.", metavar="DATE")] = None,
    language: Annotated[str | None, Option(help="Picks the bundled model: en, ja or zh.", metavar="L")] = None,
    news: News = None,
    model: Model = None,
    lexicon: LexiconFile = None,
    unchecked: Unchecked = False,
    plot: Plot = None,
    as_json: Json = False,
) -> int:
    """Write a checked headline for each series."""
    from market_nlg.api.comment import stream_comments, styled_writer

    def line(result: Result) -> str:
        day = [result["time"][:10]] if every_close else []
        symbol = [result["symbol"]] if len(market.subjects) > 1 else []
        return "\t".join([*day, *symbol, result["text"]])

    writer = styled_writer(model, language, lexicon)
    feed = writer.features.read_news(news, market.options.date_order)
    comments = stream_comments(writer, market, at, every_close=every_close, since=since, news=feed, unchecked=unchecked)
    return print_results(plotted(comments, market, plot), as_json, line)
