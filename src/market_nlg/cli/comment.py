"""`market-nlg comment`."""

from itertools import chain
from typing import TYPE_CHECKING, Annotated

from typer import Option

from market_nlg.api.models import comment_writer, open_checkpoint
from market_nlg.cli.options import At, Json, Model, News, Plot, Unchecked, reads_prices
from market_nlg.cli.output import Result, plotted, print_results
from market_nlg.errors import InputError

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
    unchecked: Unchecked = False,
    plot: Plot = None,
    as_json: Json = False,
) -> int:
    """Write a checked headline for each series."""
    from market_nlg.planning.scenes import scenes
    from market_nlg.reading.lexicon import load_lexicon

    if language:
        load_lexicon(language)  # refuses an unsupported one
    writer = comment_writer(open_checkpoint(model or f"market-comment-{language or 'en'}", "market_comment"))
    if language not in (None, writer.features.settings.language):
        raise InputError(f"{model} writes {writer.features.settings.language}, not {language}")

    def line(result: Result) -> str:
        columns = [result["time"][:10]] if every_close else []
        return "\t".join([*columns, *([result["symbol"]] if len(market.subjects) > 1 else []), result["text"]])

    asked = scenes(market, at, every_close=every_close, since=since, news=writer.features.read_news(news))
    comments = plotted(writer.write(asked, unchecked=unchecked), market, plot)
    return print_results(
        chain(comments, ({"error": str(fault)} for _, fault in market.subject_faults())), as_json, line
    )
