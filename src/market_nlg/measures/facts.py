"""A series at one of its prices: where that lies in its session, and against the close before.

What needs more rows than that is a metric, over `windows.span_at(facts)`.
"""

from datetime import date, timedelta
from math import isnan, nan
from typing import NamedTuple

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, HOUR, MINUTE
from market_nlg.market.history import LONGEST_SILENCE, PriceHistory
from market_nlg.market.periods import Unit, date_of, period_start
from market_nlg.market.spacing import has_weekend

NOISE = 1e-12
"""Rebasing and division leave relative errors below this, which must not break a tie."""
_DAY = timedelta(1)


def sign_of(change: float) -> int:
    return (change > NOISE) - (change < -NOISE)


def percent(change: float) -> float | None:
    """A fraction in percent, to six decimals, as plain data."""
    return None if isnan(change) else round(1e8 * change) / 1e6


def _move(price: float, previous_close: float) -> tuple[float, int]:
    """The change as a fraction, which is NaN from a price at or below zero, and its sign."""
    if previous_close > 0:
        change = price / previous_close - 1
        return change, sign_of(change)
    return nan, sign_of(price - previous_close)


class Facts(NamedTuple):
    """A series at one of its ticks. Prices are as traded at that time."""

    history: PriceHistory
    tick: int
    row: int
    day: date
    price: float
    previous_close: float
    closed: bool
    change: float
    sign: int
    resumed: bool
    """Whether the change spans a suspension or missing sessions."""

    @classmethod
    def of_tick(cls, history: PriceHistory, tick: int) -> "Facts":
        ticks = history.ticks
        row = ticks.row.item(tick)
        price, previous_close = ticks.price.item(tick), history.days.previous_close.item(row)
        change, sign = _move(price, previous_close)
        closed, resumed = ticks.is_close.item(tick), history.follows_gap.item(row)
        return cls(history, tick, row, history.day(row), price, previous_close, closed, change, sign, resumed)

    def at_price(self, price: float) -> "Facts":
        """The facts at another price of the session whose time is unknown, such as its high."""
        change, sign = _move(price, self.previous_close)
        return self._replace(price=price, change=change, sign=sign, closed=False)

    def measured_from(self, base: float) -> "Facts":
        """The facts with the change running from another price."""
        change, sign = _move(self.price, base)
        return self._replace(previous_close=float(f"{base:.10g}"), change=change, sign=sign)

    @property
    def time(self) -> int:
        """When the price became known."""
        return self.history.ticks.time.item(self.tick)

    @property
    def in_points(self) -> bool:
        """Whether the move is told as a difference: a rate's is, and so is any that has no percentage."""
        return self.history.instrument.kind == "rate" or self.price <= 0 or self.previous_close <= 0

    @property
    def session(self) -> int:
        return self.history.days.session.item(self.row)

    def previous(self) -> "Facts":
        """The facts at the end of the row before."""
        return Facts.of_tick(self.history, self.first_tick() - 1)

    def opening(self) -> "Facts":
        """The facts at the session's first price."""
        return Facts.of_tick(self.history, self.first_tick())

    def phases(self) -> tuple[str, ...]:
        """The stages of the session that fit the price's time."""
        if self.closed:
            return ("close",)
        sessions, session, time = self.history.sessions, self.session, self.time
        if sessions.calendar is None:
            return ()
        start, end = sessions.open.item(session), sessions.close.item(session)
        lunch = sessions.lunch_start.item(session) <= time <= sessions.lunch_end.item(session) < end
        stages = {
            "open": time - start <= 30 * MINUTE,
            "early": time - start <= 90 * MINUTE,
            "midday": lunch or 0.33 <= (time - start) / (end - start) <= 0.6,
            "lunch": lunch,
            "late": end - time <= 90 * MINUTE,
        }
        return tuple(stage for stage, fits in stages.items() if fits)

    def day_extreme(self, sign: int) -> float:
        """The session's high (1) or low (-1) so far."""
        ticks, so_far = self.history.ticks, slice(self.first_tick(), self.tick + 1)
        return max(ticks.high[so_far].tolist()) if sign > 0 else min(ticks.low[so_far].tolist())

    def earlier_changes(self) -> list[float]:
        """The change at each of the session's earlier prices: its open and its intraday bars."""
        first = self.first_tick()
        if first == self.tick or self.previous_close <= 0:
            return []
        return (self.history.ticks.price[first : self.tick] / self.previous_close - 1).tolist()

    def period_is_over(self, unit: Unit) -> bool:
        return self.closed and (unit == "day" or unit in self.periods_over())

    def periods_over(self) -> list[Unit]:
        """The periods of which this is the last session."""
        today, following = self.day, self._next_session()
        days_into_week = (today.weekday() - self.history.sessions.first_weekday) % 7
        over: list[Unit] = ["week"] if days_into_week + (following - today).days >= 7 else []
        if following.month != today.month:
            over += [unit for unit in ("month", "quarter", "year") if period_start(following, unit) > today]
        return over

    def is_old_open(self, time: int) -> bool:
        """Whether this price is the session's open, and too old at `time` to be taken for the present one."""
        return not self.closed and time - self.time > LONGEST_SILENCE and self.tick == self.first_tick()

    def _next_session(self) -> date:
        sessions = self.history.sessions
        if sessions.calendar is not None and self.session + 1 < len(sessions.date):
            return date_of(sessions.date.item(self.session + 1))
        # A bare file's later rows must not matter, so its next session is taken to be as soon as it can be.
        if self.day.weekday() == 4 and not has_weekend(self.history.date[max(self.row - 10, 0) : self.row]):
            return self.day + 3 * _DAY
        return self.day + _DAY

    def first_tick(self) -> int:
        rows = self.history.ticks.row
        if self.tick == 0 or rows.item(self.tick - 1) < self.row:  # A file of closes needs no search.
            return self.tick
        return int(rows.searchsorted(self.row))


def latest_tick(history: PriceHistory, time: int) -> int:
    """The latest price of the session that is running at a time, or that last closed. Never that of an older one."""
    history.refuse_set_aside(time)
    symbol, sessions, ticks, tick = history.instrument.symbol, history.sessions, history.ticks, history.tick_at(time)
    if tick < 0:
        first = history.format_time(ticks.time.item(0))
        raise InputError(f"{symbol}: {history.format_time(time)} is before the data, which starts at {first}")
    known_at = ticks.time.item(tick)
    if time > known_at:
        if sessions.calendar is None:
            newer = time // DAY > known_at // DAY
        else:
            newer = int(sessions.open.searchsorted(time)) - 1 > history.days.session.item(ticks.row.item(tick))
        if newer or not (ticks.is_close.item(tick) or history.is_current_at(time)):
            raise InputError(
                f"{symbol}: no price in the session at {history.format_time(time)}; "
                f"the latest before it is from {history.format_time(known_at)}"
            )
    return tick


def facts_at(history: PriceHistory, time: int) -> Facts:
    """The facts at the latest price. Raises `InputError` unless its change from the previous close can be told."""
    facts = Facts.of_tick(history, latest_tick(history, time))
    if isnan(facts.previous_close):
        symbol = history.instrument.symbol
        raise InputError(f"{symbol}: too little history on {facts.day}; the previous session's close is needed")
    history.refuse_split(facts.tick)
    return facts


class SourceMove(NamedTuple):
    """Another series' move, as seen from the subject's session."""

    facts: Facts
    """For a series that trades round the clock, its change runs from the subject's previous close."""
    earlier: bool
    """Whether the move was over before the subject's session opened."""
    timely: bool
    """Whether the move is news to the subject's session, and not long past or long after its price."""


def source_move(subject: Facts, source: PriceHistory, time: int) -> SourceMove | None:
    """None where the source is stale, or where either series has no clock to compare them by."""
    sessions = subject.history.sessions
    if sessions.calendar is None or source.sessions.calendar is None or not source.is_current_at(time):
        return None
    facts = Facts.of_tick(source, source.tick_at(time))
    previous_time = subject.history.ticks.time.item(subject.first_tick() - 1)
    if source.sessions.round_the_clock:
        before = source.tick_at(previous_time)
        if before == facts.tick or not source.is_current_at(previous_time):
            return None
        base = source.ticks.price.item(before) * source.basis.item(source.ticks.row.item(before))
        facts = facts.measured_from(base / source.basis.item(facts.row))
    elif facts.resumed or source.split_in_doubt[facts.tick]:
        return None
    earlier = facts.closed and facts.time <= sessions.open.item(subject.session)
    in_step = earlier or abs(facts.time - subject.time) <= (4 if source.sessions.round_the_clock else 1) * HOUR
    return None if isnan(facts.change) else SourceMove(facts, earlier, facts.time > previous_time and in_step)
