"""`market_nlg.report`: a market wrap, a recap or a portfolio note, without torch."""

from dataclasses import asdict
from typing import Any, Literal, Unpack, get_args

from market_nlg.api.comment import HouseStyle, styled_writer
from market_nlg.api.models import CommentModel
from market_nlg.errors import InputError
from market_nlg.inference.reports import ReportWriter
from market_nlg.market.holdings import HoldingsSource, read_holdings
from market_nlg.market.moments import When, parse_when
from market_nlg.market.periods import Unit
from market_nlg.market.request import MarketOptions, Prices, open_prices
from market_nlg.news.feed import NewsSource
from market_nlg.planning.report.planner import plan_report

Format = Literal["text", "markdown", "html"]


def report(
    prices: Prices,
    *,
    at: When = None,
    period: Unit = "day",
    holdings: HoldingsSource | None = None,
    language: str | None = None,
    format: Format = "text",
    lexicon: HouseStyle = None,
    model: CommentModel = None,
    news: NewsSource | None = None,
    **options: Unpack[MarketOptions],
) -> dict[str, Any]:
    """A report on a few indices, a watchlist, one stock or some holdings, in which every claim has been checked.

    Args:
        prices: A file, a folder, a table, or what `open_prices` gave.
        at: A time, or a date for each series' close. The default is the latest price.
        period: `day`, or `week`, `month`, `quarter` or `year` for a recap of the one that holds `at`.
        holdings: A file or a DataFrame with `symbol` and `shares`, and optionally `cost` and `date`.
        language: `en` (the default), `ja` or `zh`.
        format: What `document` is: `text`, `markdown` with a table, or `html` with a table and a chart.
        lexicon: A house style, as a YAML file or its contents.
        model: The comment model that writes the headline: a bundled model's name, a folder or a Hub id.
        news: Timestamped headlines, from which the headline may name an event.
        options: `symbol`, `name`, `sources` and the other options of `open_prices`.

    Returns:
        `time`, `period`, `language`, `kind` (`markets`, `watchlist`, `stock` or `portfolio`), `headline`, `text` (the
        headline, the paragraphs and the notes), `claims` (which point into `text`), `notes`, `table` and `document`.

    Raises:
        InputError: The prices or the holdings cannot be read, or no series has a change for that period.
    """
    for option, given, allowed in (("period", period, get_args(Unit)), ("format", format, get_args(Format))):
        if given not in allowed:
            raise InputError(f"unknown {option} {given!r}; there are {', '.join(allowed)}")
    writer = ReportWriter(styled_writer(model, language, lexicon))
    market = open_prices(prices, **options)
    lots = None if holdings is None else read_holdings(holdings, market.options)
    plan = plan_report(market, parse_when(at), period, lots, writer.words["order"])
    document, claims = writer.write(plan, writer.comments.features.read_news(news, market.options.date_order))
    renderers = {"text": document.text, "markdown": document.markdown, "html": document.html}
    return {
        "time": plan.lead.history.format_time(plan.lead.time),
        "period": period,
        "language": document.language,
        "kind": plan.kind,
        "headline": document.headline,
        "text": document.text(),
        "claims": [claim.to_dict() for claim in claims],
        "notes": document.notes,
        "table": asdict(document.table),
        "document": renderers[format](),
    }
