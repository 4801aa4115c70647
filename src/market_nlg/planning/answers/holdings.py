"""Putting together what the asker holds from the numbers of their question, on today's basis."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from decimal import Decimal

import numpy as np

from market_nlg.measures.windows import AllData, Between, Calendar, On, Window
from market_nlg.planning.answers.request import TODAY, Dates, Request, Sentence, Stock, typed

_PLAUSIBLE = 3.0
"""A cost may lie beyond the highest or the lowest price of the file by this factor, since it may be older than that."""
_PLAUSIBLE_THEN = 1.3
"""The same, for the prices of the time at which it is said to have been paid."""


class Unclear(Exception):
    """The question's holding cannot be told. The sentence says what is needed."""

    def __init__(self, topic: str, **values: object) -> None:
        self.sentence = Sentence(topic, values)


@dataclass(frozen=True)
class Holding:
    cost: Decimal
    """For one share, as the answer writes it."""
    is_short: bool = False
    shares: float | None = None
    """How many were bought, or sold short."""
    outlay: float | None = None
    """What they all cost, where they came at several prices or for a stated sum."""
    sale: Decimal | None = None
    """The price at which some or all were sold, or bought back."""
    share_sold: float = 0.0
    """The part of them that was."""
    basis: list[Sentence] = field(default_factory=list)
    """How the cost was arrived at, where the question does not give it outright."""

    @property
    def is_closed(self) -> bool:
        return self.share_sold == 1


def read_holding(request: Request, given_cost: float | None, intents: Collection[str]) -> Holding | None:
    """None where the question tells of no holding."""
    stock, question = request.stock, request.question
    adds = "average_cost" in intents  # Shares that have no price are then bought at the close.
    wants_gain = ("profit" in intents or "breakeven" in intents or "invested" in intents) and not request.has("sold")
    costs = [figure.value for figure in question.own_figures("cost")]
    counts = [figure.value for figure in question.own_figures("shares")]
    sums = [figure.value for figure in question.own_figures("sum")]
    if given_cost is not None:
        request.take("cost")
        holding = Holding(typed(given_cost))
    elif len(set(costs)) > 1 or (adds and costs and len(counts) > 1):
        return _several_lots(request, costs, counts, adds)
    elif costs:
        holding = _one_cost(request, costs[0], counts[:1])
    elif sums and counts and request.has("traded"):
        request.take("sum")
        holding = _one_cost(request, stock.rounded(sums[0] / counts[0]), counts[:1])
        holding = replace(holding, outlay=sums[0]) if not holding.basis else holding
    elif wants_gain and (window := _time_of_trade(request)):
        holding = _bought_on(request, window, counts[:1])
    elif sums and request.has("traded"):
        raise Unclear("no_unit_cost", sum=request.take("sum")[0].value)
    else:
        return None

    if holding.shares is None and counts:
        holding = replace(holding, shares=counts[0])
    elif holding.shares is None and sums and request.has("traded"):
        outlay = request.take("sum")[0].value
        holding = replace(holding, shares=round(outlay / float(holding.cost), 4))
    request.used.update(question.own_figures("shares")[:1])
    if request.has("is_short"):
        holding = replace(holding, is_short=True)
    return _with_sale(request, holding, counts[1:])


def _one_cost(request: Request, cost: float, counts: list[float]) -> Holding:
    """A cost is in the shares of the day on which it was paid. One that fits no price of that time is queried."""
    stock = request.stock
    request.take("cost")
    window = _time_of_trade(request) or (stock.once(_before_only_split) if request.has("before_split") else None)
    splits = stock.splits
    if window is None or _first_day(stock, window) < stock.history.day(0):
        low, high = stock.once(_price_range, AllData())
        if request.has("before_split") or (splits and not low / _PLAUSIBLE_THEN <= cost <= high * _PLAUSIBLE_THEN):
            raise Unclear("no_split_cost", cost=typed(cost))
        if not low / _PLAUSIBLE <= cost <= high * _PLAUSIBLE:
            raise Unclear("no_likely_cost", cost=typed(cost))
        return Holding(typed(cost))

    low, high = stock.once(_price_range, window)
    then = stock.value("restated", window, cost)
    if any(then.first_day < day <= then.last_day for day in splits):
        raise Unclear("no_split_cost", cost=typed(cost))
    if then.number != float(typed(cost)) and low / _PLAUSIBLE_THEN <= then.number <= high * _PLAUSIBLE_THEN:
        restated = stock.rounded(then.number)
        basis = Sentence("restated", {"paid": typed(cost), "cost": restated, "when": Dates.on(then.last_day)})
        shares = round(counts[0] * cost / then.number, 4) if counts else None
        return Holding(typed(restated), shares=shares, basis=[basis])
    if not low / _PLAUSIBLE_THEN <= cost <= high * _PLAUSIBLE_THEN:
        raise Unclear("no_likely_cost", cost=typed(cost))
    return Holding(typed(cost))


def _bought_on(request: Request, window: Window, counts: list[float]) -> Holding:
    if not isinstance(window, On):
        raise Unclear("no_cost")
    stock = request.stock
    close = stock.value("close", window)
    shares = round(counts[0] / stock.value("restated", window, 1.0).number, 4) if counts else None
    basis = Sentence("cost_of_day", {"close": close, "when": Dates.on(close.last_day)})
    return Holding(typed(stock.rounded(close.number)), shares=shares, basis=[basis])


def _several_lots(request: Request, costs: list[float], counts: list[float], adds: bool) -> Holding:
    stock, basis = request.stock, []
    if adds and len(counts) == len(costs) + 1:
        planned = request.take("price")
        costs = [*costs, planned[0].value if planned else stock.close.number]
        basis = [Sentence("after_adding", {"shares": typed(counts[-1]), "price": typed(costs[-1])})]
    low, high = stock.once(_price_range, AllData())
    is_likely = all(low / _PLAUSIBLE <= cost <= high * _PLAUSIBLE for cost in costs)
    crosses_split = stock.splits and not all(low <= cost <= high for cost in costs)
    request.take("cost", "shares")
    if len(counts) != len(costs) or not is_likely or crosses_split or request.question.own_figures("sale"):
        raise Unclear("no_cost")
    shares, outlay = sum(counts), round(sum(count * cost for count, cost in zip(counts, costs, strict=True)), 2)
    average = stock.rounded(stock.value("unit_cost", TODAY, shares, outlay).number)
    lots = Sentence("average_cost", {"shares": typed(shares), "outlay": outlay, "cost": average})
    return Holding(typed(average), request.has("is_short"), shares, outlay, basis=[lots, *basis])


def _with_sale(request: Request, holding: Holding, counts: list[float]) -> Holding:
    sales = request.take("sale")
    if not sales:
        return holding
    share = 0.5 if request.has("half") else counts[0] / holding.shares if counts and holding.shares else 1.0
    if len(sales) > 1 or share > 1 or holding.basis:
        raise Unclear("no_cost")
    request.take("shares")
    return replace(holding, sale=typed(sales[0].value), share_sold=share)


def _time_of_trade(request: Request) -> Window | None:
    """The past time in a clause that tells of a purchase."""
    clauses = request.question.cues.get("traded", ())
    for named in request.question.times:
        if named.clause in clauses and named.time.days and named.time.window and not named.time.doubt:
            request.used.add(named)
            return named.time.window
    return None


def _first_day(stock: Stock, window: Window) -> date:
    """As far as the window itself tells."""
    if isinstance(window, Calendar):
        return window.days(stock.facts.day)[0]
    return getattr(window, "day", None) or getattr(window, "first", stock.facts.day)


def _price_range(stock: Stock, window: Window) -> tuple[float, float]:
    """The lowest and highest close of a window, on today's basis and whatever else is wrong with the file."""
    history, row = stock.history, stock.facts.row
    if not isinstance(window, AllData):
        return stock.value("lowest", window).number, stock.value("highest", window).number
    closes = np.append(history.rebased_close[:row] / history.basis[row], stock.facts.price)
    return float(np.nanmin(closes)), float(np.nanmax(closes))


def _before_only_split(stock: Stock) -> Window | None:
    splits = stock.splits
    return Between(stock.history.day(0), splits[0] - timedelta(1)) if len(splits) == 1 else None
