"""A note on holdings: their value and gain, what contributed most, and how a benchmark did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from market_nlg.checking.scene import Scene
from market_nlg.market.periods import Unit
from market_nlg.measures.portfolios import LEAST_SUM, Portfolio
from market_nlg.planning.report.moves import LEAST_GAP, move_of
from market_nlg.planning.report.plan import Paragraph, Point, direction_of
from market_nlg.planning.report.quotes import Notes, Quote, window_of

_MOST_NAMED = 3
_LEAST_SHARE = 0.03
"""Of the largest contribution. A smaller one is not worth naming, unless it is the first of its side."""


def left_out(portfolios: Sequence[Portfolio], period: Unit) -> Notes:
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
    gains: dict[str, float]
    """What each holding made in the report's period."""
    is_whole: bool
    """Whether there are no holdings in another currency."""
    anchor: Quote | None
    """The holding that did most to move the total its way. With none, its exchange was shut."""

    @classmethod
    def of(cls, portfolio: Portfolio, quotes: Sequence[Quote], period: Unit, *, is_whole: bool) -> "Account":
        gains = {symbol: gain.money for symbol, gain in portfolio.gains(window_of(period)).items()}
        quoted = [quote for quote in quotes if quote.instrument.symbol in gains]
        largest = max(quoted, key=lambda quote: _sign_of_total(gains) * gains[quote.instrument.symbol], default=None)
        anchor = largest and replace(largest, scene=replace(largest.scene, market=portfolio, subject=largest.history))
        return cls(portfolio, gains, is_whole, anchor)

    def paragraph(self, benchmarks: Sequence[Quote], *, is_first: bool) -> Paragraph:
        if self.anchor is None:
            symbol = next(iter(self.portfolio.lots))
            scene = Scene(self.portfolio, self.portfolio.times[symbol], self.portfolio[symbol])
            return Paragraph(scene, [self._worth("value_only")])
        total = replace(self._total_gain(self.anchor, "portfolio"), aside=self._worth("worth"))
        if self.anchor.when == "day" and not is_first:
            total = replace(total, when=None)
        parts = self._contributions() if len(self.portfolio.lots) > 1 else self._sole_holding(self.anchor)
        points = [total, *parts, *self._on_cost(self.anchor), *self._versus(self.anchor, benchmarks)]
        return Paragraph(self.anchor.scene, points)

    def kicker(self) -> Paragraph | None:
        """The start of the headline, unless there is just one holding."""
        if self.anchor is None or (self.is_whole and len(self.portfolio.lots) == 1):
            return None
        point = self._total_gain(self.anchor, "kicker")
        return Paragraph(self.anchor.scene, [replace(point, when=None) if self.anchor.period == "day" else point])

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
        point = self._point(anchor.in_tense(topic), gain.number if gain else 0, gain=gain, percent=percent)
        return replace(point, values={**point.values, "day": anchor.day}, when=anchor.when)

    def _sole_holding(self, anchor: Quote) -> Iterator[Point]:
        shares = self.portfolio.shares(anchor.instrument.symbol)
        if shares > 1 and float(shares).is_integer():
            yield Point("sole_holding", anchor.instrument, {"shares": shares, "level": anchor.level}, salience=70)

    def _contributions(self) -> Iterator[Point]:
        """The holdings that moved the total its own way, and then those that worked against it."""
        ranked = sorted(self.gains.items(), key=lambda entry: -abs(entry[1]))
        if len(ranked) == 2 and ranked[0][1] * ranked[1][1] < 0 and abs(ranked[1][1]) >= LEAST_SUM:
            parts = tuple(self._holding("position", *entry) for entry in ranked)
            yield Point("positions", self.portfolio.unit_of_account, parts=parts, salience=70)
            return
        total_sign, least = _sign_of_total(self.gains), _LEAST_SHARE * abs(ranked[0][1])
        for sign, topic in ((total_sign, "contributions"), (-total_sign, "offsets")):
            side = [self._holding("contribution", symbol, gain) for symbol, gain in ranked if sign * gain >= LEAST_SUM]
            runners_up = tuple(point for point in side[1:_MOST_NAMED] if abs(point.values["gain"]) >= least)
            if len(side) == 1:
                yield replace(side[0], topic="one_contribution", salience=70)
            elif side:
                yield replace(side[0], topic=topic if runners_up else f"{topic}_alone", parts=runners_up, salience=70)

    def _holding(self, topic: str, symbol: str, gain: float) -> Point:
        return self._point(topic, gain, holding=self.portfolio[symbol].instrument, gain=gain)

    def _versus(self, anchor: Quote, benchmarks: Sequence[Quote]) -> Iterator[Point]:
        """Holdings in one of several currencies are set only against an index in that currency."""
        fitting = [quote for quote in benchmarks if quote.instrument.currency == self.portfolio.currency]
        if not (fitting or (self.is_whole and benchmarks)):
            return
        benchmark = replace((fitting or benchmarks)[0], scene=anchor.scene)
        yield replace(move_of(benchmark, names_period=not benchmark.is_current), news=())
        gap = benchmark.value("portfolio_excess", benchmark.window)
        if gap and abs(gap.number) >= LEAST_GAP and benchmark.day == anchor.day:
            yield self._point(anchor.in_tense("portfolio_versus"), gap.number, gap=gap, other=benchmark.instrument)

    def _on_cost(self, anchor: Quote) -> Iterator[Point]:
        """Where everything was bought in the period, this is the period's gain, and has been told."""
        gain, percent = anchor.value("portfolio_gain_on_cost"), anchor.value("portfolio_return_on_cost")
        if gain and percent and min(abs(gain.number), abs(gain.number - sum(self.gains.values()))) >= LEAST_SUM:
            yield self._point("on_cost", gain.number, gain=gain, percent=percent)


def _sign_of_total(gains: dict[str, float]) -> int:
    return 1 if sum(gains.values()) >= 0 else -1
