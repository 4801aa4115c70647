"""`market-nlg check`."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from market_nlg.cli.options import At, Json, LexiconFile, News, Plot, reads_prices
from market_nlg.cli.output import Result, plotted, print_results

if TYPE_CHECKING:
    from market_nlg.market.market import Market


@reads_prices
def check(
    market: "Market",
    text: Annotated[str, Argument(help="The text, or - to read it from standard input.", metavar="TEXT")],
    at: At = None,
    fail_on: Annotated[
        Literal["unverifiable", "false"], Option(help="The mildest verdict that fails.")
    ] = "unverifiable",
    language: Annotated[str | None, Option(help="en, ja or zh. The default follows the text.", metavar="L")] = None,
    news: News = None,
    lexicon: LexiconFile = None,
    plot: Plot = None,
    as_json: Json = False,
) -> int:
    """Show each claim of a text with its verdict and the right value."""
    from market_nlg.api.check import check_market
    from market_nlg.market.files.limits import MAX_TEXT_LENGTH

    if text == "-":
        text = sys.stdin.read(MAX_TEXT_LENGTH + 1).removeprefix("\ufeff")
    result = check_market(text, market, at, language, lexicon, news)
    print_results(plotted([result], market, plot), as_json, _table)
    return int(any(claim["verdict"] in (fail_on, "false") for claim in result["claims"]))


def _table(result: Result) -> str:
    rows = [
        (
            claim["verdict"],
            claim["kind"],
            claim["subject"] or "-",
            " ".join(claim["text"].split()),
            _evidence(claim["evidence"]),
        )
        for claim in result["claims"]
    ]
    widths = [min(max(map(len, column)), 40) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _evidence(evidence: Result) -> str:
    value, unit = evidence["value"], evidence.get("unit", "")
    parts = [f"{value:+.2f} pct" if unit == "pct" else f"{value} {unit}".strip()] if value is not None else []
    parts += [f"last beyond it on {evidence['since']}"] if evidence.get("since") else []
    parts += [f"at {evidence['time']}"] if "time" in evidence else []
    return "; ".join([*parts, *([evidence["reason"]] if "reason" in evidence else [])])
