"""The keyword options by which every public function takes prices."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal

from market_nlg.market.bars import DateOrder, ReadOptions, Stamps
from market_nlg.market.files.reader import PriceSource
from market_nlg.market.market import Market, load_market


def open_market(
    prices: PriceSource,
    *,
    symbol: str | None = None,
    name: str | None = None,
    sources: Mapping[str, PriceSource] | None = None,
    symbols: str | PathLike[str] | None = None,
    calendar: str | None = None,
    kind: str | None = None,
    date_order: DateOrder | None = None,
    decimal: Literal[".", ","] | None = None,
    timezone: str | None = None,
    stamps: Stamps | None = None,
    captured: str | None = None,
    splits: Sequence[str] = (),
) -> Market:
    options = ReadOptions(date_order, timezone, stamps, captured, decimal, tuple(splits))
    return load_market(
        prices,
        symbol=symbol,
        name=name,
        calendar=calendar,
        kind=kind,
        symbols=symbols,
        sources=sources,
        options=options,
    )
