"""A note on holdings: their value and gain, what contributed most, and how a benchmark did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.market.holdings import Lot
from market_nlg.market.market import Market
from market_nlg.market.periods import Unit
from market_nlg.market.symbols import describe
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.portfolios import LEAST_SUM, Portfolio
from market_nlg.measures.values import Value
from market_nlg.measures.windows import AllData, On
from market_nlg.planning.report.moves import LEAST_GAP, move_with_news, when_of
from market_nlg.planning.report.plan import Paragraph, Point, direction_of
from market_nlg.planning.report.quotes import Quote, ReportScene, window_of

_MOST_NAMED = 3


def match_symbols(lots: Sequence[Lot], market: Market) -> list[Lot]:
    """The lots under the prices' own symbols, where a holding is written in another case, by name or with no suffix."""
    candidates: dict[str, set[str]] = {}
    for symbol, history in market.histories.items():
        for spelling in (symbol, symbol.rpartition(".")[0], history.instrument.code, history.instrument.name):
            candidates.setdefault(spelling.upper(), set()).add(symbol)

    def own_symbol(given: str) -> str:
        found = candidates.get(describe(given).code.upper(), set())
        return given if given in market.histories or len(found) != 1 else min(found)

    return [replace(lot, symbol=own_symbol(lot.symbol)) for lot in lots]


def portfolios_of(lots: Sequence[Lot], scene: ReportScene) -> list[Portfolio]:
    """A portfolio for each currency, the largest first, of the holdings that have a price by the report's day."""
    market = scene.market
    by_currency: dict[str | None, dict[str, list[Lot]]] = {}
    times = {}
    for lot in lots:
        history = market.histories.get(lot.symbol)
        if history is None or (tick := history.tick_at(scene.time(history))) < 0:
            continue
        times[lot.symbol] = history.ticks.time.item(tick)
        if isinstance(evaluate(Measure("close", lot.symbol), market, times[lot.symbol]), Value):
            held = by_currency.setdefault(history.instrument.currency or lot.currency, {})
            held.setdefault(lot.symbol, []).append(_with_cost(lot, market, times[lot.symbol]))
    prices = {field.name: getattr(market, field.name) for field in fields(Market)}
    return [
        Portfolio(**prices, lots=held, times=times, day=scene.day, currency=currency)
        for currency, held in sorted(by_currency.items(), key=lambda entry: -len(entry[1]))
    ]


def _with_cost(lot: Lot, market: Market, time: int) -> Lot:
    """A lot with a date and no cost was bought at that day's close."""
    if lot.cost is None:
        close = evaluate(Measure("close", lot.symbol, On(lot.day, or_earlier=True)), market, time) if lot.day else None
        return replace(lot, cost=close.number) if isinstance(close, Value) else lot
    highest = evaluate(Measure("highest", lot.symbol, AllData()), market, time)
    if (
        isinstance(highest, Value)
        and lot.cost > 10 * highest.number
        and lot.cost / abs(lot.shares) < 2 * highest.number
    ):
        raise InputError(
            f"the holdings: the cost of {lot.symbol}, {lot.cost:g}, is far above any of its prices; "
            "give the cost of one share, or name the column 'total cost'"
        )
    return lot


def left_out(portfolios: Sequence[Portfolio], period: Unit) -> dict[str, list[str]]:
    """The holdings that a total does not count."""
    held = [(portfolio, symbol) for portfolio in portfolios for symbol in portfolio.lots]
    no_cost = [symbol for portfolio, symbol in held if symbol not in portfolio.gains_on_cost]
    return {
        "last_price": [symbol for portfolio, symbol in held if symbol not in portfolio.gains(window_of(period))],
        "no_cost": no_cost if len(no_cost) < len(held) else [],
    }


@dataclass
class Account:
    """One currency's part of the report."""

    portfolio: Portfolio
    period: Unit
    is_whole: bool
    """Whether there are no holdings in another currency."""
    anchor: Quote | None
    """The holding that moved the total most. With none, its exchange was shut."""

    @classmethod
    def of(cls, portfolio: Portfolio, quotes: Sequence[Quote], period: Unit, *, is_whole: bool) -> "Account":
        gains = _gains(portfolio, period)
        quoted = [quote for quote in quotes if quote.instrument.symbol in gains]
        largest = max(quoted, key=lambda quote: abs(gains[quote.instrument.symbol]), default=None)
        anchor = largest and replace(largest, scene=replace(largest.scene, market=portfolio, subject=largest.history))
        return cls(portfolio, period, is_whole, anchor)

    def paragraph(self, benchmarks: Sequence[Quote]) -> Paragraph:
        if self.anchor is None:
            symbol = next(iter(self.portfolio.lots))
            scene = Scene(self.portfolio, self.portfolio.times[symbol], self.portfolio[symbol])
            return Paragraph(scene, [self._worth("value_only")])
        total = replace(self._total_gain(self.anchor, "portfolio"), aside=self._worth("worth"))
        points = [total, *self._contributions(), *self._versus(self.anchor, benchmarks), *self._on_cost(self.anchor)]
        return Paragraph(self.anchor.scene, points)

    def kicker(self) -> Paragraph | None:
        """The start of the headline, where there is one total and it is not just one holding's."""
        if not (self.anchor and self.is_whole and len(self.portfolio.lots) > 1):
            return None
        point = self._total_gain(self.anchor, "kicker")
        return Paragraph(self.anchor.scene, [replace(point, when=None) if self.period == "day" else point])

    def _point(self, topic: str, amount: float, **values: Any) -> Point:
        """`amount` gives its direction, and `holder` is what the holdings are called."""
        money, currency = self.portfolio.unit_of_account, self.portfolio.currency
        name = "whole_portfolio" if self.is_whole else "currency_part" if currency else "other_part"
        values["holder"] = Point(name, money, {"currency": currency})
        return Point(topic, money, values, direction_of(amount if abs(amount) >= LEAST_SUM else 0))

    def _worth(self, topic: str) -> Point:
        value = sum(map(self.portfolio.value, self.portfolio.lots))
        return self._point(topic, -1 if value < 0 else 1, value=value)

    def _total_gain(self, anchor: Quote, topic: str) -> Point:
        gain, percent = anchor.value("portfolio_gain", anchor.window), anchor.value("portfolio_return", anchor.window)
        topic += "" if anchor.has_ended(self.period) else "_so_far"
        point = self._point(topic, gain.number if gain else 0, gain=gain, percent=percent, day=anchor.day)
        return replace(point, when=when_of(anchor))

    def _contributions(self) -> Iterator[Point]:
        """The holdings that moved the total its own way, and then those that worked against it."""
        gains = _gains(self.portfolio, self.period)
        total_sign = 1 if sum(gains.values()) >= 0 else -1
        for sign in (total_sign, -total_sign) if len(gains) > 1 else ():
            side = [
                self._point("contribution", gain, holding=self.portfolio[symbol].instrument, gain=gain)
                for symbol, gain in sorted(gains.items(), key=lambda entry: -abs(entry[1]))
                if sign * gain >= LEAST_SUM
            ]
            if side:
                topic = "contributions" if len(side) > 1 else "one_contribution"
                yield replace(side[0], topic=topic, parts=tuple(side[1:_MOST_NAMED]), salience=70)

    def _versus(self, anchor: Quote, benchmarks: Sequence[Quote]) -> Iterator[Point]:
        """Holdings in one of several currencies are set only against an index in that currency."""
        fitting = [quote for quote in benchmarks if quote.instrument.currency == self.portfolio.currency]
        if not (fitting or (self.is_whole and benchmarks)):
            return
        benchmark = replace((fitting or benchmarks)[0], scene=anchor.scene)
        yield from move_with_news(benchmark, most_news=0, names_period=False)
        gap = benchmark.value("portfolio_excess", benchmark.window)
        if gap and abs(gap.number) >= LEAST_GAP and benchmark.day == anchor.day:
            yield self._point("portfolio_versus", gap.number, gap=gap, other=benchmark.instrument)

    def _on_cost(self, anchor: Quote) -> Iterator[Point]:
        gain, percent = anchor.value("portfolio_gain_on_cost"), anchor.value("portfolio_return_on_cost")
        if gain and percent and abs(gain.number) >= LEAST_SUM:
            yield self._point("on_cost", gain.number, gain=gain, percent=percent)


def _gains(portfolio: Portfolio, period: Unit) -> dict[str, float]:
    return {symbol: gain.money for symbol, gain in portfolio.gains(window_of(period)).items()}
