"""Extraordinary moves that nothing supports: hidden splits, spin-offs, changes of unit and wrong figures.

Round ratios are no guide, since most ex-rights days have none and some crashes do. What tells a break from a crash is
that all of it happens overnight, and that no more than usual is traded.
"""

from datetime import date
from functools import cached_property
from math import exp, isnan, log, nan

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints
from market_nlg.market.history import Days, Ticks
from market_nlg.market.periods import date_of
from market_nlg.market.price_limits import NEW_LISTING, board_limits, limit_base, limit_price, on_tick
from market_nlg.market.screening.actions import Actions
from market_nlg.market.symbols import Instrument

# Moves are natural logarithms of a price over the previous close.
_GAP_DOWN, _GAP_UP = log(0.82), log(1.45)
"""A 5-for-4 split opens at 0.8, and a 2-for-3 reverse split at 1.5."""
_GAP_DOWN_IN_CHINA = log(0.89)
"""Bonus issues of two shares for ten are common there, and such gaps on news are rare."""
_SMALLEST_GAP = 0.13
"""A calm stock's gap is questioned from here on, once the day's volume is known."""
_WIDEST_MOVE = {"index": 0.3, "currency": 0.35, "commodity": 0.45, "coin": 0.6}
"""Beyond the crashes of 1987, of the Swiss franc in 2015, of crude in 1991 and of Bitcoin in 2020."""
_WIDEST_IN_VOLATILITY = 0.9
_WIDEST_RUN = 0.35
"""For a stock's move from its open to its close."""
_WIDEST_BEFORE_CLOSE = 0.6
_TIMES_USUAL, _WIDEST_EVER = 15, 1.0
"""A wild series gets more room: so many times its usual move, up to a bound."""
_BEYOND_BELIEF = log(5)
_TRADING_FOR_GAP = ([0.15, 0.2, 0.3, 0.7], [1.3, 2.0, 3.0, 4.0])
_VOLUME_FOR_RUN = ([0.35, 0.7, _BEYOND_BELIEF], [1.3, 2.0, 4.0])
"""The multiples of the usual trading that bear out moves of these sizes."""
_MOST_TRADING = 4.5
_SMALLEST_RATE_SLIP = 0.3
"""In percentage points."""
_FEN = 0.011


def find_breaks(
    instrument: Instrument, days: Days, dates: Ints, ticks: Ticks, actions: Actions, follows_gap: Flags
) -> tuple[Flags, Flags]:
    """The rows that look like breaks, and the ticks at which a break cannot be ruled out from what is known by then."""
    rows, doubtful = np.zeros(len(dates), bool), np.zeros(len(ticks.time), bool)
    for row in dict.fromkeys(ticks.row[_worth_a_look(instrument, days, ticks)].tolist()):
        if actions.confirmed[row]:
            continue
        span = slice(*ticks.row.searchsorted([row, row + 1]))
        if instrument.kind == "rate":
            doubtful[span] = _rate_slips(days, row, ticks.price[span])
        else:
            # A volume is better evidence than a column, for a vendor that adjusts may miss an event.
            vouched = actions.adjusting.item(row) and (isnan(days.volume[row]) or instrument.calendar == "XSHG")
            session = _Session(instrument, days, row, ticks, span, vouched)
            doubtful[span] = session.doubts(date_of(dates.item(row)), follows_gap.item(row))
        rows[row] = doubtful[span.stop - 1]
    if instrument.kind == "stock" and instrument.calendar == "XSHG":
        bonus = _shares_multiplied(days) & ~actions.confirmed
        rows, doubtful = rows | bonus, doubtful | (bonus[ticks.row] & ticks.is_close)
    return rows, doubtful


def _worth_a_look(instrument: Instrument, days: Days, ticks: Ticks) -> Flags:
    """The few ticks that are far enough from the previous close for any rule to apply."""
    previous = days.previous_close[ticks.row]
    if instrument.kind == "rate":
        return np.abs(ticks.price - previous) > _SMALLEST_RATE_SLIP
    if instrument.calendar == "XSHG":  # beyond the main boards' limit
        return (ticks.low < 0.9 * previous - _FEN / 2) | (ticks.price > 1.11 * previous)
    ratio = ticks.price / previous
    return (ratio < exp(-_SMALLEST_GAP)) | (ratio > exp(_SMALLEST_GAP))


class _Session:
    """One row's prices, set against its previous close and its series' history."""

    def __init__(self, instrument: Instrument, days: Days, row: int, ticks: Ticks, span: slice, vouched: bool):
        self.instrument, self.days, self.row, self.vouched = instrument, days, row, vouched
        self.prices, self.lows, self.closed = ticks.price[span], ticks.low[span], ticks.is_close[span.stop - 1]
        self.before = days.previous_close.item(row)
        self.opening = self.prices.item(0) if isnan(days.open[row]) else days.open.item(row)
        self.gap, self.move = log(self.opening / self.before), log(self.prices[-1] / self.before)

    @cached_property
    def usual_move(self) -> float:
        """The median absolute move of the last 60 rows, or more if the last ten were turbulent. NaN with few rows."""
        recent = slice(max(self.row - 60, 1), self.row)
        moves = np.abs(np.log(self.days.close[recent] / self.days.previous_close[recent]))
        moves = moves[~np.isnan(moves)]
        return max(_median(moves), 0.7 * moves[-10:].clip(max=0.1).mean()) if len(moves) >= 10 else nan

    @cached_property
    def volume(self) -> float:
        """As a multiple of the median of the last 20 rows. NaN where either is unknown."""
        recent = self.days.volume[max(self.row - 20, 0) : self.row]
        return self.days.volume.item(self.row) / _median(recent[recent > 0])

    def doubts(self, day: date, follows_gap: bool) -> Flags:
        """For each tick, whether a break cannot be ruled out. Only a close comes with a volume that can clear one."""
        illegal, locked = self._against_limits(day, follows_gap)
        gapped = self._is_extraordinary(self.gap) and not locked
        doubts = illegal | gapped | (np.abs(np.log(self.prices / self.opening)) > _WIDEST_BEFORE_CLOSE)
        if self.closed:
            questioned = gapped or (not locked and self._gap_is_rare())
            doubts[-1] = illegal[-1] or (questioned and self._gap_is_unsupported()) or self._run_is_unsupported()
        return doubts

    def _against_limits(self, day: date, follows_gap: bool) -> tuple[Flags, bool]:
        """The ticks from which on the price has been beyond its board's limit, and whether it opened at the limit."""
        limits = board_limits(self.instrument, day)
        if not limits:
            return np.zeros(len(self.prices), bool), False
        base = limit_base(self.days, self.row)
        floor, ceiling = (limit_price(base, max(limits), sign) for sign in (-1, 1))
        # A market that opens at the very limit is locked, and was not rebased.
        locked = min(abs(self.opening - floor), abs(self.opening - ceiling)) <= _FEN / 2
        # Adjusted prices overshoot a little.
        below = self.lows < floor - _FEN - (0 if on_tick(base, 2) else 0.005 * floor)
        above = (self.prices > 1.01 * ceiling + _FEN) & (not follows_gap)
        may_have_no_limit = self.row < NEW_LISTING or (follows_gap and self.vouched)
        return np.logical_or.accumulate(below | above) & (not may_have_no_limit), locked

    def _is_extraordinary(self, move: float) -> bool:
        instrument = self.instrument
        if not instrument.has_shares:
            widest = _WIDEST_IN_VOLATILITY if instrument.is_volatility_index else _WIDEST_MOVE[instrument.kind]
            return abs(move) > widest and not abs(move) <= min(_TIMES_USUAL * self.usual_move, _WIDEST_EVER)
        if self.vouched:
            return abs(move) >= _GAP_UP
        return not (_GAP_DOWN_IN_CHINA if instrument.calendar == "XSHG" else _GAP_DOWN) < move < _GAP_UP

    def _gap_is_rare(self) -> bool:
        """Whether a narrower gap is extraordinary for this stock, and there is a volume to judge it by."""
        if not self.instrument.has_shares or self.vouched or abs(self.gap) < _SMALLEST_GAP:
            return False
        return abs(self.gap) > _TIMES_USUAL * self.usual_move and not isnan(self.volume)

    def _gap_is_unsupported(self) -> bool:
        """Whether the gap held all day on ordinary business. With no volume to go by, it is taken to have."""
        size = abs(self.gap)
        if self.move / self.gap < 0.5:
            return False
        if size >= _BEYOND_BELIEF or isnan(self.volume):
            return True
        # A split adds to the shares that are traded, and a reverse split to their price. Real news adds to both.
        trading = min(self.volume, self.volume * self.opening / self.before)
        if not self.instrument.has_shares:
            return trading < 2
        # The wider the gap, and the calmer the stock, the more trading a real one brings.
        needed = float(np.interp(size, *_TRADING_FOR_GAP))
        if self._is_extraordinary(self.gap) and self.usual_move > 0:
            needed = max(needed, min(size / self.usual_move / 5, _MOST_TRADING))
        return trading < needed

    def _run_is_unsupported(self) -> bool:
        """Whether the close is extraordinarily far from the open, and neither the range nor the volume bears it out."""
        if self.instrument.has_shares:
            run = min(abs(self.move - self.gap), abs(self.move))
            extraordinary = run > _WIDEST_RUN and not run <= min(10 * self.usual_move, _WIDEST_EVER)
        else:
            extraordinary = self._is_extraordinary(self.move) and not self._is_extraordinary(self.gap)
        if not extraordinary:
            return False
        if self.volume > 0:
            return bool(self.volume < np.interp(abs(self.move), *_VOLUME_FOR_RUN))
        return isnan(self.days.low[self.row]) or abs(self.move) >= _BEYOND_BELIEF


def _shares_multiplied(days: Days) -> Flags:
    """The rows in which the number of shares, as volume and turnover imply it, grew by as much as the price fell."""
    gap = np.where(np.isnan(days.open), days.close, days.open) / days.previous_close
    rows = (gap < 0.96).nonzero()[0]
    multiplied = np.zeros(len(gap), bool)
    with np.errstate(divide="ignore", invalid="ignore"):
        growth = days.volume[rows] / days.turnover[rows] / (days.volume[rows - 1] / days.turnover[rows - 1])
    multiplied[rows] = (growth > 1.08) & (np.abs(gap[rows] * growth - 1) < 0.04)
    return multiplied


def _rate_slips(days: Days, row: int, prices: Floats) -> Flags:
    """A rate near zero does double in a day, so a slip must be large both in points and as a ratio, or vast."""
    before = days.previous_close[row]
    steps = np.abs(np.diff(days.close[max(row - 60, 0) : row]))
    points = np.abs(prices - before)
    unusual = points > np.fmax(_SMALLEST_RATE_SLIP, _TIMES_USUAL * _median(steps[~np.isnan(steps)]))
    lost_a_digit = np.maximum(abs(prices), abs(before)) >= 8 * np.minimum(abs(prices), abs(before))
    return unusual & (lost_a_digit | (points >= 5))


def _median(values: Floats) -> float:
    """NaN for none. This is many times faster than numpy's on a few values."""
    ordered = sorted(values.tolist())
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2 if ordered else nan
