"""How every public function takes prices."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TypeAlias, TypedDict

from market_nlg.errors import InputError
from market_nlg.market.bars import DateOrder, DecimalMark, ReadOptions, Stamps
from market_nlg.market.derived import keep_last
from market_nlg.market.files.reader import PriceSource
from market_nlg.market.loading import arrange, copy_of, read_market
from market_nlg.market.market import Market

Prices: TypeAlias = PriceSource | Market
"""A file, a folder, a frame, or what `open_prices` gave."""


class ReadingOptions(TypedDict, total=False):
    """What a price file may leave unsaid. `open_prices` documents each."""

    symbols: str | PathLike[str] | None
    calendar: str | None
    kind: str | None
    date_order: DateOrder | None
    decimal: DecimalMark | None
    timezone: str | None
    stamps: Stamps | None
    captured: str | None
    splits: Sequence[str]


class MarketOptions(ReadingOptions, total=False):
    """The reading options, and the choice of a subject and its sources."""

    symbol: str | None
    name: str | None
    sources: Mapping[str, Prices] | None


def open_prices(
    prices: Prices,
    *,
    symbol: str | None = None,
    name: str | None = None,
    sources: Mapping[str, Prices] | None = None,
    symbols: str | PathLike[str] | None = None,
    calendar: str | None = None,
    kind: str | None = None,
    date_order: DateOrder | None = None,
    decimal: DecimalMark | None = None,
    timezone: str | None = None,
    stamps: Stamps | None = None,
    captured: str | None = None,
    splits: Sequence[str] = (),
) -> Market:
    """Read prices once. Every call and pipeline takes the result in place of a path.

    Args:
        prices: A price file, a folder of `SYMBOL.csv` files, a pandas, polars or Arrow table, or prices that are
            already open, which are left as they are.
        symbol: The subject among several series, or the symbol of a lone series whose file gives none.
        name: What to call the subject.
        sources: Other series that a text may mention, by symbol.
        symbols: A table of names, kinds and calendars. The default is a `symbols.csv` beside the prices.
        calendar: The subject's exchange, such as `XNYS`.
        kind: What the subject is: `stock`, `index`, `fund`, `commodity`, `rate`, `currency` or `coin`.
        date_order: `day-first` or `month-first`, for dates such as 03/04/2020.
        decimal: The decimal mark, where 1,234 could be read either way.
        timezone: The zone of times that carry none, if it is not the exchange's.
        stamps: Whether an intraday bar's time is its `start` or its `end`.
        captured: When the last row was captured, if its session was still running.
        splits: Splits that the prices do not show, such as `2020-08-31=4:1`. `1:1` says that a move was real.

    Raises:
        InputError: The prices cannot be read. In a watchlist, a faulty symbol raises only when it is used.
    """
    options = ReadOptions(date_order, timezone, stamps, captured, decimal, tuple(splits))
    override = {"name": name, "calendar": calendar, "kind": kind, "splits": "|".join(options.splits)}
    if not isinstance(prices, Market):
        return arrange(read_market(prices, options), symbol, override, symbols, sources or {})
    for option, value in vars(options).items():
        if value and option != "splits" and value != getattr(prices.options, option):
            raise InputError(f"the prices have already been read; give {option} to open_prices")
    if symbols or sources:
        return arrange(copy_of(prices), symbol, override, symbols, sources or {})
    if symbol is None and not any(override.values()):
        return prices
    # Calls about one subject come in runs, and so can share what has been worked out for it.
    return keep_last(
        prices.derived, "subject", (symbol, override), lambda: arrange(copy_of(prices), symbol, override, None, {})
    )
