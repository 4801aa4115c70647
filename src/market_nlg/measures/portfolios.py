"""What several holdings in one currency are worth, and what they gained. The measure's series is any one of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from market_nlg.market.holdings import Lot
from market_nlg.market.market import Market
from market_nlg.market.symbols import Instrument
from market_nlg.measures.engine import Context, Found, evaluate, metric, span_of, value_of
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import NotKnown, Value
from market_nlg.measures.windows import Calendar, On, Span, Window

LEAST_SUM = 0.005
"""Less would print as no money at all."""


@dataclass
class Portfolio(Market):
    """Prices, and the holdings in one currency."""

    lots: Mapping[str, Sequence[Lot]] = field(default_factory=dict)
    """By symbol. A lot's cost is None only if neither it nor the close of its day is known."""
    times: Mapping[str, int] = field(default_factory=dict)
    """When each symbol is valued, which is at its last price if it has since stopped trading."""
    day: date = date.min
    currency: str | None = None

    @property
    def unit_of_account(self) -> Instrument:
        """What a realizer takes the currency of a sum from."""
        return Instrument("", "", "", currency=self.currency)

    def shares(self, symbol: str) -> float:
        return sum(lot.shares for lot in self.lots[symbol])

    def price(self, symbol: str) -> float:
        return value_of(Measure("close", symbol), self, self.times[symbol]).number

    def value(self, symbol: str) -> float:
        return self._in_main_unit(self.shares(symbol) * self.price(symbol), symbol)

    def gains(self, window: Window) -> dict[str, "Gain"]:
        """What each holding made in a session or a calendar period, where that is known."""
        window = self._pinned(window)
        if ("gains", window) not in self.derived:
            gains = {symbol: self._gain_over(symbol, window) for symbol in self.lots}
            self.derived["gains", window] = {symbol: gain for symbol, gain in gains.items() if gain}
        return self.derived["gains", window]

    def dated_by(self, window: Window) -> str:
        """The holding that a total takes its dates from: of those that traded last, the longest unbroken."""

        def reach(symbol: str) -> tuple[int, int]:
            span = span_of(Measure("close", symbol), self, self.times[symbol])
            return span.chart.date.item(span.last), -span.chart.date.item(span.unbroken_from)

        return max(self.gains(window) or self.lots, key=reach)

    @cached_property
    def gains_on_cost(self) -> dict[str, "Gain"]:
        return {symbol: gain for symbol, lots in self.lots.items() if (gain := self._gain(symbol, lots))}

    def _gain_over(self, symbol: str, window: Window) -> "Gain | None":
        """A lot that was bought in the window counts from its cost, and any other from the close before it."""
        if isinstance(window, Calendar):
            first_day, _ = window.days(self.day, self[symbol].first_weekday)
        elif isinstance(window, On) and window.day:
            first_day = window.day
        else:
            raise NotKnown("undefined", "holdings are measured over a session or a calendar period")
        bought = [lot for lot in self.lots[symbol] if lot.day and lot.day >= first_day]
        held = self.shares(symbol) - sum(lot.shares for lot in bought)
        if len(bought) == len(self.lots[symbol]):
            return self._gain(symbol, bought)
        start = evaluate(Measure("previous_close", symbol, window), self, self.times[symbol])
        return self._gain(symbol, [Lot(symbol, held, start.number), *bought]) if isinstance(start, Value) else None

    def _pinned(self, window: Window) -> Window:
        """The same window for every holding, whichever day its own last price is from."""
        if window == On():
            return On(self.day)
        return replace(window, anchor=window.anchor or self.day) if isinstance(window, Calendar) else window

    def _gain(self, symbol: str, lots: Sequence[Lot]) -> "Gain | None":
        outlays = [lot.shares * lot.cost for lot in lots if lot.cost is not None]
        if len(outlays) < len(lots):
            return None
        gain = sum(lot.shares for lot in lots) * self.price(symbol) - sum(outlays)
        return Gain(self._in_main_unit(gain, symbol), self._in_main_unit(sum(map(abs, outlays)), symbol))

    def _in_main_unit(self, amount: float, symbol: str) -> float:
        """Prices may be in pence or cents, but sums of money never are."""
        return amount / 100 if self[symbol].instrument.minor_unit else amount


class Gain(NamedTuple):
    money: float
    invested: float

    @classmethod
    def total(cls, gains: Iterable["Gain | None"]) -> "Gain | None":
        """Of those that are known."""
        known = [gain for gain in gains if gain]
        return cls(sum(gain.money for gain in known), sum(gain.invested for gain in known)) if known else None

    @property
    def percent(self) -> float:
        if not self.invested:
            raise NotKnown("undefined", "nothing was paid for the holdings")
        return 100 * self.money / self.invested


def _portfolio(context: Context) -> Portfolio:
    if not isinstance(context.market, Portfolio):
        raise NotKnown("no_series", "no holdings were given")
    return context.market


def _held(context: Context) -> str:
    if context.measure.series not in _portfolio(context).lots:
        raise NotKnown("no_series", f"{context.measure.series} is not among the holdings")
    return context.measure.series


def _gains(context: Context) -> dict[str, Gain]:
    return _portfolio(context).gains(context.measure.window)


def _total(gains: Iterable[Gain | None]) -> Gain:
    total = Gain.total(gains)
    if total is None:
        raise NotKnown("undefined", "no holding has a price to measure a gain from")
    return total


@metric("money", compares=True)
def portfolio_value(span: Span, context: Context) -> Found:
    portfolio = _portfolio(context)
    return Found(sum(map(portfolio.value, portfolio.lots)), complete=True)


@metric("money", compares=True)
def portfolio_gain(span: Span, context: Context) -> Found:
    return Found(_total(_gains(context).values()).money, complete=True)


@metric("pct", compares=True)
def portfolio_return(span: Span, context: Context) -> Found:
    """The gain, in percent of the value at the window's start and of what was bought since."""
    return Found(_total(_gains(context).values()).percent, complete=True)


@metric("pct", compares=True)
def portfolio_excess(span: Span, context: Context) -> Found:
    """Its return less the change of the measure's own series, in percentage points."""
    benchmark = value_of(replace(context.measure, metric="change_pct"), context.market, context.as_of)
    return Found(_total(_gains(context).values()).percent - benchmark.number, complete=True)


@metric("money", compares=True)
def portfolio_gain_on_cost(span: Span, context: Context) -> Found:
    """Of the holdings whose cost is known."""
    return Found(_total(_portfolio(context).gains_on_cost.values()).money, complete=True)


@metric("pct", compares=True)
def portfolio_return_on_cost(span: Span, context: Context) -> Found:
    return Found(_total(_portfolio(context).gains_on_cost.values()).percent, complete=True)


@metric("count", compares=True)
def holdings(span: Span, context: Context) -> Found:
    return Found(len(_portfolio(context).lots), complete=True)


@metric("count", compares=True)
def holding_shares(span: Span, context: Context) -> Found:
    return Found(_portfolio(context).shares(_held(context)), complete=True)


@metric("money", compares=True)
def holding_value(span: Span, context: Context) -> Found:
    return Found(_portfolio(context).value(_held(context)), complete=True)


@metric("money", compares=True)
def holding_gain(span: Span, context: Context) -> Found:
    """What the measure's series added to the portfolio."""
    return Found(_total([_gains(context).get(_held(context))]).money, complete=True)


@metric("pct", compares=True)
def holding_return(span: Span, context: Context) -> Found:
    return Found(_total([_gains(context).get(_held(context))]).percent, complete=True)


@metric("money", compares=True)
def holding_gain_on_cost(span: Span, context: Context) -> Found:
    return Found(_total([_portfolio(context).gains_on_cost.get(_held(context))]).money, complete=True)


@metric("count", compares=True)
def contribution_rank(span: Span, context: Context, sign: int = 1) -> Found:
    """Its place among the holdings, where 1 added the most or, with a sign of -1, lost the most."""
    own = holding_gain(span, context).number
    return Found(1 + sum(sign * gain.money > sign * own for gain in _gains(context).values()), complete=True)


@metric("count", compares=True)
def contributors(span: Span, context: Context, sign: int = 1) -> Found:
    """How many holdings gained or, with a sign of -1, lost."""
    return Found(sum(sign * gain.money >= LEAST_SUM for gain in _gains(context).values()), complete=True)
