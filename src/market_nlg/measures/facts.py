"""What one series' prices show at one time, from its whole history and from nothing later."""

from bisect import bisect_right
from datetime import date
from math import isnan, nan
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, HOUR, MINUTE, Floats, Ints
from market_nlg.market.history import LONGEST_SILENCE, PriceHistory
from market_nlg.market.periods import Unit, date_of, period_start
from market_nlg.market.price_limits import known_limit, limit_price
from market_nlg.market.spacing import has_weekend
from market_nlg.measures.chart import chart_at
from market_nlg.measures.periods import changes_up_to, periods
from market_nlg.measures.scans import NOISE, last_beyond, latest_run

_LONGEST_STREAK = 250


def sign_of(change: float) -> int:
    return (change > NOISE) - (change < -NOISE)


class Reach(NamedTuple):
    """How far back a price or a move stands out."""

    beaten_on: date | None
    """The latest earlier day that went beyond it."""
    covered_from: date
    """The first day of the unbroken data that leads up to it."""


class Streak(NamedTuple):
    sign: int
    length: int
    complete: bool
    """Whether the data shows where it began."""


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

    @classmethod
    def of_tick(cls, history: PriceHistory, tick: int) -> "Facts":
        ticks = history.ticks
        row = ticks.row.item(tick)
        previous_close = history.days.previous_close.item(row)
        price = ticks.price.item(tick)
        change = price / previous_close - 1 if previous_close > 0 else nan
        return cls(
            history,
            tick,
            row,
            history.day(row),
            price,
            previous_close,
            ticks.is_close.item(tick),
            change,
            sign_of(change if previous_close > 0 else price - previous_close),
        )

    @property
    def time(self) -> int:
        """When the price became known."""
        return self.history.ticks.time.item(self.tick)

    @property
    def resumed(self) -> bool:
        """Whether the change spans a suspension or missing sessions."""
        return self.history.follows_gap.item(self.row)

    @property
    def in_points(self) -> bool:
        """Whether the move is told as a difference: a rate's is, and so is any that has no percentage."""
        return self.history.instrument.kind == "rate" or self.price <= 0 or self.previous_close <= 0

    @property
    def session(self) -> int:
        return self.history.days.session.item(self.row)

    def previous(self) -> "Facts":
        """The facts at the end of the row before."""
        return Facts.of_tick(self.history, self._first_tick() - 1)

    def opening(self) -> "Facts":
        """The facts at the session's first price."""
        return Facts.of_tick(self.history, self._first_tick())

    def phases(self) -> tuple[str, ...]:
        """The stages of the session that fit the price's time."""
        sessions, session, time = self.history.sessions, self.session, self.time
        if self.closed:
            return ("close",)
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
        ticks = self.history.ticks
        return sign * float((sign * (ticks.high if sign > 0 else ticks.low)[self._first_tick() : self.tick + 1]).max())

    def earlier_changes(self) -> list[float]:
        """The change at each of the session's earlier prices: its open and its intraday bars."""
        first = self._first_tick()
        if first == self.tick:
            return []
        return [price / self.previous_close - 1 for price in self.history.ticks.price[first : self.tick].tolist()]

    def price_reach(self, sign: int, price: float, *, ties: bool = False) -> Reach:
        """How far back no close was above (1) or below (-1) a price. With `ties`, an equal close beats it too."""
        history, start = self.history, self._first_row()
        level = price * history.basis.item(self.row)
        beaten = last_beyond(history.rebased_close[start : self.row], sign, level, ties=ties)
        covered = max(start, _last_up_to(history.hole_rows, self.row))
        return Reach(history.day(start + beaten) if beaten >= 0 else None, history.day(covered))

    def move_reach(self, unit: Unit = "day", length: int = 1, *, ties: bool = False) -> Reach:
        """How far back no day (or week...) moved further in this one's direction, over `length` of them."""
        dates, changes = self._changes(unit, length)
        way = sign_of(changes.item(0))
        stops = ~(way * changes[1:] <= way * changes.item(0) + (-NOISE if ties else NOISE))  # NaN stops it too.
        back = 1 + int(stops.argmax()) if stops.any() else len(changes)
        if back == len(changes) or isnan(changes.item(back)):
            return Reach(None, date_of(dates.item(back - 1)))
        return Reach(date_of(dates.item(back)), date_of(dates.item(back)))

    def streak(self, unit: Unit = "day", *, before: bool = False) -> Streak:
        """The run of moves in one direction that ends now or, with `before`, one unit ago."""
        changes = self._changes(unit)[1][before:_LONGEST_STREAK]
        if not len(changes):
            return Streak(0, 0, False)
        length, complete = latest_run(changes)
        return Streak(sign_of(length), abs(length), complete)

    def period_change(self, unit: Unit, length: int = 1) -> float:
        """The change since the last close before this week, month, quarter or year. NaN if that is unknown."""
        if length > 1:
            return self._changes(unit, length)[1].item(0)
        if unit == "day":
            return nan if self.resumed else self.change
        chart, row = chart_at(self.history, self.tick)
        return chart.derive(periods, unit).change.item(row)

    def period_is_over(self, unit: Unit) -> bool:
        return self.closed and (unit == "day" or unit in self.periods_over())

    def periods_over(self) -> list[Unit]:
        """The periods of which this is the last session."""
        today, following = self.day, self._next_session()
        days_into_week = (today.weekday() - self.history.first_weekday) % 7
        over: list[Unit] = ["week"] if days_into_week + (following - today).days >= 7 else []
        if following.month != today.month:
            over += [unit for unit in ("month", "quarter", "year") if period_start(following, unit) > today]
        return over

    def is_old_open(self, time: int) -> bool:
        """Whether this price is the session's open, and too old at `time` to be taken for the present one."""
        return not self.closed and time - self.time > LONGEST_SILENCE and self.tick == self._first_tick()

    def earlier_record(self) -> float:
        """The highest close before this one. NaN unless the record before the data is given."""
        history, record = self.history, self.history.instrument.prior_record
        if record is None or self._first_row() > 0:
            return nan
        return float(np.nanmax(history.rebased_close[: self.row], initial=record)) / history.basis.item(self.row)

    def limit(self, sign: int) -> float:
        """The session's upper (1) or lower (-1) price limit. NaN where there is none."""
        ratio = known_limit(self.history, self.row - 1)
        return nan if ratio is None else limit_price(self.previous_close, ratio, sign)

    def _next_session(self) -> date:
        sessions = self.history.sessions
        if sessions.calendar is not None and self.session + 1 < len(sessions.date):
            return date_of(sessions.date.item(self.session + 1))
        # A bare file's later rows must not matter, so its next session is taken to be as soon as it can be.
        if self.day.weekday() == 4 and not has_weekend(self.history.date[max(self.row - 10, 0) : self.row]):
            return date_of(self.history.date.item(self.row) + 3)
        return date_of(self.history.date.item(self.row) + 1)

    def _first_tick(self) -> int:
        rows = self.history.ticks.row
        if self.tick == 0 or rows.item(self.tick - 1) < self.row:  # A file of closes needs no search.
            return self.tick
        return int(rows.searchsorted(self.row))

    def _first_row(self) -> int:
        """The first row that no suspected split parts from this one."""
        history = self.history
        return self.row if history.split_in_doubt.item(self.tick) else _last_up_to(history.split_rows, self.row - 1)

    def _changes(self, unit: Unit, length: int = 1) -> tuple[Ints, Floats]:
        """Each period's last date and its change over `length` periods, the running one first. NaN where unknown."""
        history = self.history
        if unit == "day":  # This is the common case, and needs no chart.
            dates, changes = history.date[self.row :: -1], history.one_day_change[self.row :: -1]
            if (own := self.period_change("day")) != changes.item(0):  # as while the session is running
                changes = np.append(own, changes[1:])
        else:
            chart, row = chart_at(history, self.tick)
            rows, changes = changes_up_to(chart, row, unit)
            dates = chart.date[rows]
        if length > 1:
            padded = np.append(changes, np.full(length - 1, nan))
            changes = (1 + sliding_window_view(padded, length)).prod(axis=1) - 1
        return dates, changes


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
    change: float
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
    previous_time = subject.previous().time
    if source.sessions.round_the_clock:
        before = source.tick_at(previous_time)
        if before == facts.tick or not source.is_current_at(previous_time):
            return None
        base = Facts.of_tick(source, before)
        change = facts.price * source.basis.item(facts.row) / (base.price * source.basis.item(base.row)) - 1
    else:
        change = nan if facts.resumed or source.split_in_doubt[facts.tick] else facts.change
    earlier = facts.closed and facts.time <= sessions.open.item(subject.session)
    in_step = earlier or abs(facts.time - subject.time) <= (4 if source.sessions.round_the_clock else 1) * HOUR
    return None if isnan(change) else SourceMove(facts, change, earlier, facts.time > previous_time and in_step)


def _last_up_to(rows: tuple[int, ...], row: int) -> int:
    """The last of these rows that is not after `row`, or the first row of all."""
    place = bisect_right(rows, row)
    return rows[place - 1] if place else 0
