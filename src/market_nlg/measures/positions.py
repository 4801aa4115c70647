"""What a holding is worth at the window's close. Each metric's parameters are the trades, oldest first."""

from dataclasses import dataclass
from datetime import date
from math import copysign
from typing import NamedTuple

from market_nlg.measures.engine import Found, metric
from market_nlg.measures.facts import NOISE
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import On, Span, rows_of


@dataclass(frozen=True)
class Trade:
    """A trade with a day is in the shares and prices of that day. One with none is in today's."""

    shares: float = 1.0
    """Below zero for a sale, or for selling short."""
    price: float | None = None
    """The default is the day's close."""
    day: date | None = None


class _Position(NamedTuple):
    """On the chart's basis, by the average-cost method."""

    shares: float
    cost: float
    realized: float
    invested: float
    """The money that opened it and added to it."""


def _position(span: Span, trades: tuple[Trade, ...]) -> _Position:
    held = cost = realized = invested = 0.0
    for trade in trades:
        shares, price = _on_chart_basis(span, trade)
        if held * shares < 0:
            closed = copysign(min(abs(shares), abs(held)), held)
            realized += closed * (price - cost)
            held, shares = held - closed, shares + closed
        if abs(shares) > NOISE * abs(trade.shares):
            cost = (held * cost + shares * price) / (held + shares)
            held, invested = held + shares, invested + abs(shares * price)
    return _Position(held if abs(held * cost) > NOISE * invested else 0.0, cost, realized, invested)


def _on_chart_basis(span: Span, trade: Trade) -> tuple[float, float]:
    if trade.day is None:
        if trade.price is None:
            raise NotKnown("undefined", "a trade needs a price or a day")
        return trade.shares / span.basis, trade.price * span.basis
    chart = span.chart
    if trade.price is None or not chart.day(0) <= trade.day <= chart.day(span.now):
        rows_of(On(trade.day), span)  # raises unless the prices hold that session
    row = chart.row_up_to(trade.day)
    span.refuse_breaks(row, span.last)
    basis = chart.basis.item(row)
    return trade.shares / basis, chart.close.item(row) if trade.price is None else trade.price * basis


def _open_position(span: Span, trades: tuple[Trade, ...]) -> _Position:
    position = _position(span, trades)
    if not position.shares:
        raise NotKnown("undefined", "the position is closed")
    return position


@metric("shares")
def shares_held(span: Span, *trades: Trade) -> Found:
    """Below zero for a short position, and 0 for a closed one."""
    return Found(_position(span, trades).shares, complete=True)


@metric("price")
def average_cost(span: Span, *trades: Trade) -> Found:
    """Of the shares that are held, or that were last held."""
    return Found(_position(span, trades).cost, complete=True)


@metric("price")
def break_even(span: Span, *trades: Trade) -> Found:
    """The price at which the whole gain, with what earlier sales made or lost, is zero."""
    position = _open_position(span, trades)
    return Found(position.cost - position.realized / position.shares, complete=True)


@metric("money")
def position_value(span: Span, *trades: Trade) -> Found:
    return Found(_position(span, trades).shares * span.close, complete=True)


@metric("money")
def invested(span: Span, *trades: Trade) -> Found:
    """The money that opened the position and added to it."""
    return Found(_position(span, trades).invested, complete=True)


@metric("money")
def gain(span: Span, *trades: Trade) -> Found:
    """Realized and unrealized together, before fees and dividends."""
    position = _position(span, trades)
    return Found(position.realized + position.shares * (span.close - position.cost), complete=True)


@metric("pct")
def gain_pct(span: Span, *trades: Trade) -> Found:
    """The gain, in percent of the money that was put in."""
    paid = _position(span, trades).invested
    if not paid:
        raise NotKnown("undefined", "nothing was paid for the position")
    return Found(100 * gain(span, *trades).number / paid, complete=True)
