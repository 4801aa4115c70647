"""A set of series, placed on their sessions."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.bars import Bars, ReadOptions
from market_nlg.market.history import PriceHistory
from market_nlg.market.symbols import describe


@dataclass
class Market:
    histories: dict[str, PriceHistory] = field(repr=False)
    subjects: list[str]
    """The symbols to speak of: the one that was picked, else all that came with the prices."""
    sources: list[str] = field(default_factory=list)
    """The symbols that were passed as sources."""
    faults: dict[str, InputError] = field(default_factory=dict)
    """Why a symbol of a watchlist could not be read. The others still can."""
    name: str | None = None
    """What the user asked for the subject to be called."""
    options: ReadOptions = field(default_factory=ReadOptions)
    """How the files were read. A news file is read the same way."""
    files: dict[str, list[Bars]] = field(default_factory=dict, repr=False)
    """Each symbol's rows as they were read, from which a series that is described anew is placed again."""
    descriptions: dict[str, dict[str, str]] = field(default_factory=dict, repr=False)
    """The rows of a `symbols.csv`, by symbol."""
    overrides: dict[str, list[dict[str, str | None]]] = field(default_factory=dict, repr=False)
    """What options have said about a subject since, in the same form."""
    unnamed: str | None = None
    """The key of a lone series that has no symbol of its own, and so takes whichever it is given."""

    @property
    def symbols(self) -> list[str]:
        """Every symbol in the files, whether or not it could be read."""
        return list(dict.fromkeys([*self.files, *self.faults]))

    def __getitem__(self, symbol: str) -> PriceHistory:
        if symbol in self.faults:
            raise self.faults[symbol]
        if symbol not in self.histories:
            raise _unknown(symbol, list(self.histories))
        return self.histories[symbol]

    @cached_property
    def by_code(self) -> dict[str, PriceHistory]:
        """The series under the codes by which models and lexicons know them."""
        return {history.instrument.code: history for history in self.histories.values()}

    @cached_property
    def derived(self) -> dict[Any, Any]:
        """Where later layers keep what they compute across these series."""
        return {}

    @cached_property
    def latest_time(self) -> int:
        """When the subjects' latest price became known."""
        times = [self.histories[symbol].latest_time for symbol in self.subjects if symbol not in self.faults]
        if not times:
            raise self.faults[self.subjects[0]]
        return max(times)

    def subject_faults(self) -> list[tuple[str, InputError]]:
        return [(symbol, self.faults[symbol]) for symbol in self.subjects if symbol in self.faults]

    def subject(self) -> PriceHistory:
        """The only subject."""
        if len(self.subjects) > 1:
            raise InputError(f"the prices hold {len(self.subjects)} symbols; pick one with --symbol")
        return self[self.subjects[0]]


def pick_symbol(symbol: str, symbols: list[str]) -> str:
    """The one of these symbols that is the same series, as `^N225` is for `N225`."""
    code = describe(symbol).code.upper()
    found = [key for key in symbols if key == symbol] or [key for key in symbols if describe(key).code.upper() == code]
    found = found or [key for key in symbols if key == f"EUR{code}"]  # the ECB's table names only that currency
    if len(found) != 1:
        raise _unknown(symbol, symbols)
    return found[0]


def _unknown(symbol: str, symbols: list[str]) -> InputError:
    listed = ", ".join(symbols[:10]) + (", ..." if len(symbols) > 10 else "")
    return InputError(f"unknown symbol {symbol!r}; the prices hold {listed}")
