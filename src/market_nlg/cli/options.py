"""The options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from market_nlg.errors import InputError

if TYPE_CHECKING:
    from market_nlg.market.market import Market
    from market_nlg.market.watching import WatchedPrices

At = Annotated[
    str | None, Option(help="A time, or a date for its close. The default is the latest price.", metavar="TIME")
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Model = Annotated[str | None, Option(help="A bundled name, a folder or a Hub id.", metavar="M")]
Unchecked = Annotated[bool, Option("--unchecked", help="Give the model's own words, as the papers do.")]
LexiconFile = Annotated[
    Path | None, Option("--lexicon", help="A YAML file of your own phrases and style.", metavar="FILE")
]
Columns = Annotated[
    list[str] | None,
    Option("--column", help="A question table's own column, as ticker=symbol. May be repeated.", metavar="YOURS=OURS"),
]
News = Annotated[Path | None, Option(help="A table of headlines, with time and text.", metavar="FILE")]
Holdings = Annotated[
    Path | None, Option(help="A table of symbol, shares, and optionally cost or date.", metavar="FILE")
]
Plot = Annotated[Path | None, Option(help="Draw the evidence to a .png, .svg or .pdf file.", metavar="FILE")]
Port = Annotated[int, Option(help="0 picks a free one.", metavar="P", min=0, max=65535)]
Host = Annotated[str, Option(help="Any but loopback needs a token in MARKET_NLG_TOKEN.", metavar="ADDRESS")]
DateOrder = Annotated[Literal["day-first", "month-first"] | None, Option(help="How to read 03/04/2020.")]
DecimalMark = Annotated[
    Literal[".", ","] | None, Option(help="The decimal mark, where 1,234 could be read either way.")
]
Timezone = Annotated[str | None, Option(help="The zone of the file's times, if not the exchange's.", metavar="ZONE")]
Stamps = Annotated[Literal["start", "end"] | None, Option(help="Which end of an intraday bar its time is.")]
Kind = Annotated[
    Literal["stock", "index", "fund", "commodity", "rate", "currency", "coin"] | None,
    Option(help="What the subject is."),
]


def column_mapping(columns: list[str] | None) -> dict[str, str]:
    if wrong := [text for text in columns or () if "=" not in text.strip("=")]:
        raise InputError(f"--column {wrong[0]}: write it as YOURS=OURS, such as ticker=symbol")
    return {own: ours for own, _, ours in (text.rpartition("=") for text in columns or ())}


def _open(
    prices: Annotated[Path, Argument(help="A price file, or a folder of SYMBOL.csv files.", metavar="PRICES")],
    symbol: Annotated[str | None, Option(help="The subject, where there are several series.", metavar="S")] = None,
    name: Annotated[str | None, Option(help="What to call the subject.", metavar="N")] = None,
    source: Annotated[list[str] | None, Option(help="Another series. May be repeated.", metavar="S=FILE")] = None,
    symbols: Annotated[Path | None, Option(help="A table of names, kinds and calendars.", metavar="FILE")] = None,
    calendar: Annotated[str | None, Option(help="The subject's exchange, such as XNYS.", metavar="CODE")] = None,
    kind: Kind = None,
    date_order: DateOrder = None,
    decimal: DecimalMark = None,
    timezone: Timezone = None,
    stamps: Stamps = None,
    captured: Annotated[str | None, Option(help="When the last, unfinished row was captured.", metavar="TIME")] = None,
    split: Annotated[
        list[str] | None, Option(help="A split, as 2020-08-31=4:1. May be repeated.", metavar="DATE=N:M")
    ] = None,
) -> "Market":
    from market_nlg.market.request import open_prices

    sources = {}
    for text in source or ():
        key, _, file = text.rpartition("=")  # a ticker such as JPY=X holds one too
        if not key or not file:
            raise InputError(f"--source {text}: write it as SYMBOL=FILE")
        sources[key] = file
    return open_prices(
        prices,
        symbol=symbol,
        name=name,
        calendar=calendar,
        kind=kind,
        symbols=symbols,
        sources=sources,
        date_order=date_order,
        decimal=decimal,
        timezone=timezone,
        stamps=stamps,
        captured=captured,
        splits=split or (),
    )


def _watch(**given: Any) -> "WatchedPrices":
    from market_nlg.market.watching import WatchedPrices

    files = [given["prices"], given["symbols"], *(text.rpartition("=")[2] for text in given["source"] or ())]
    return WatchedPrices(functools.partial(_open, **given), [Path(file) for file in files if file])


def reads_prices(command: Callable[..., Any], opener: Callable[..., Any] = _open) -> Callable[..., Any]:
    """Replaces a command's first parameter, a `Market`, with PRICES and the options for reading them."""
    prices, *reading = inspect.signature(_open).parameters.values()
    own = list(inspect.signature(command).parameters.values())[1:]

    @functools.wraps(command)
    def run(**given: Any) -> Any:
        return command(
            opener(**{parameter.name: given.pop(parameter.name) for parameter in (prices, *reading)}), **given
        )

    parameters = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in (prices, *own, *reading)]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def watches_prices(command: Callable[..., Any]) -> Callable[..., Any]:
    """As `reads_prices`, for a command that runs for long and takes `WatchedPrices`."""
    return reads_prices(command, _watch)
