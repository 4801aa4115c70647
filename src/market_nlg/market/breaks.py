"""Extraordinary moves that nothing supports: hidden splits, spin-offs, changes of unit and wrong figures.

Round ratios are no guide, since most ex-rights days have none and some crashes do. What tells a break from a crash is
that all of it happens overnight, and that no more than usual is traded.
"""

from datetime import date, timedelta
from math import isnan, log, nan

import numpy as np

from market_nlg.market.actions import Actions
from market_nlg.market.bars import Flags, Floats, Ints
from market_nlg.market.history import Days, Ticks
from market_nlg.market.price_limits import NEW_LISTING, board_limits, limit_price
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
_WIDEST_SESSION = 0.35
"""For a stock's move from its open to its close."""
_WIDEST_BAR = 0.6
_BEYOND_BELIEF = log(5)
_TIMES_USUAL = 15
"""How many times its median move is extraordinary for a series."""
_FEN = 0.011


def find_breaks(
    instrument: Instrument, days: Days, dates: Ints, ticks: Ticks, actions: Actions, follows_gap: Flags
) -> tuple[Flags, Flags]:
    """The rows that look like breaks, and the ticks at which a break cannot be ruled out from what is known by then."""
    rows, doubtful = np.zeros(len(dates), bool), np.zeros(len(ticks.time), bool)
    for row in np.unique(ticks.row[_worth_a_look(instrument, days, ticks)]).tolist():
        if actions.confirmed[row]:
            continue
        span = slice(*ticks.row.searchsorted([row, row + 1]))
        if instrument.kind == "rate":
            doubtful[span] = _rate_slips(days, row, ticks.price[span])
        else:
            session = _Session(instrument, days, row, ticks, span, adjusting=actions.adjusting.item(row))
            doubtful[span] = session.doubts(date(1970, 1, 1) + timedelta(dates.item(row)), follows_gap.item(row))
        rows[row] = doubtful[span.stop - 1]
    return rows, doubtful


def _worth_a_look(instrument: Instrument, days: Days, ticks: Ticks) -> Flags:
    """The few ticks that are far enough from the previous close for any rule to apply."""
    previous = days.previous_close[ticks.row]
    if instrument.kind == "rate":
        return np.abs(ticks.price - previous) > 0.3
    ratio = ticks.price / previous
    if instrument.has_shares and instrument.calendar == "XSHG":
        at_open = np.append(True, ticks.row[1:] > ticks.row[:-1])
        return (ticks.low < 0.905 * previous) | (ratio > 1.11) | (at_open & (ratio < 0.96))
    return (ratio < 0.88) | (ratio > 1.13)


def _usual_move(days: Days, row: int) -> float:
    """The median absolute move of the 60 rows before this one, or more if the last ten were turbulent."""
    recent = slice(max(row - 60, 1), row)
    moves = np.abs(np.log(days.close[recent] / days.previous_close[recent]))
    moves = moves[moves >= 0]
    return max(_median(moves), 0.7 * moves[-10:].clip(max=0.1).mean()) if len(moves) >= 10 else nan


class _Session:
    """One row's prices, set against its previous close and its series' history."""

    def __init__(
        self, instrument: Instrument, days: Days, row: int, ticks: Ticks, span: slice, adjusting: bool
    ) -> None:
        self.instrument, self.days, self.row, self.adjusting = instrument, days, row, adjusting
        self.prices, self.lows, self.closed = ticks.price[span], ticks.low[span], ticks.is_close[span.stop - 1]
        self.before = days.previous_close.item(row)
        self.opening = self.prices.item(0) if isnan(days.open[row]) else days.open.item(row)
        self.gap, self.move = log(self.opening / self.before), log(self.prices[-1] / self.before)
        self.usual = _usual_move(days, row)
        recent = days.volume[max(row - 20, 0) : row]
        self.volume = days.volume.item(row) / _median(recent[recent > 0])
        """As a multiple of the usual. NaN where either is unknown."""

    def doubts(self, day: date, follows_gap: bool) -> Flags:
        """For each tick, whether a break cannot be ruled out. Only a close comes with a volume that can clear one."""
        illegal, locked = self._against_limits(day, follows_gap)
        gapped = self._is_extraordinary(self.gap) and not locked
        doubts = illegal | gapped | self._leaps()
        if self.closed:
            unsupported = self._gap_is_unsupported(gapped, locked) or self._run_is_unsupported()
            doubts[-1] = illegal[-1] or unsupported or self._shares_multiplied()
        return doubts

    def _is_extraordinary(self, move: float) -> bool:
        instrument = self.instrument
        if not instrument.has_shares:
            widest = _WIDEST_IN_VOLATILITY if instrument.is_volatility_index else _WIDEST_MOVE[instrument.kind]
            return abs(move) > np.fmax(widest, min(_TIMES_USUAL * self.usual, 1.0))
        if self.adjusting:  # a vendor that adjusts may still be late with a split
            return abs(move) >= _GAP_UP
        return not (_GAP_DOWN_IN_CHINA if instrument.calendar == "XSHG" else _GAP_DOWN) < move < _GAP_UP

    def _against_limits(self, day: date, follows_gap: bool) -> tuple[Flags, bool]:
        """The ticks from which on the price has been beyond its board's limit, and whether it opened at the limit."""
        limits = board_limits(self.instrument, day)
        if not limits:
            return np.zeros(len(self.prices), bool), False
        floor, ceiling = (limit_price(self.before, max(limits), sign) for sign in (-1, 1))
        # A market that opens at the very limit is locked, and was not rebased.
        locked = min(abs(self.opening - floor), abs(self.opening - ceiling)) <= _FEN / 2
        # Adjusted prices overshoot a little.
        below = self.lows < floor - max(_FEN, 0.002 * floor)
        above = (self.prices > 1.01 * ceiling + _FEN) & (not follows_gap)
        unlimited = self.row < NEW_LISTING or self.adjusting
        return np.logical_or.accumulate(below | above) & (not unlimited), locked

    def _leaps(self) -> Flags:
        """The ticks that lie a leap away from the open, which no session's trading has yet borne out."""
        return np.abs(np.log(self.prices / self.opening)) > _WIDEST_BAR

    def _gap_is_unsupported(self, gapped: bool, locked: bool) -> bool:
        """Whether a gap held all day on ordinary business. With no volume to go by, a wide one is taken to have."""
        size = abs(self.gap)
        rare = size > max(_SMALLEST_GAP, _TIMES_USUAL * self.usual) and not isnan(self.volume * self.usual)
        questioned = gapped or (rare and self.instrument.has_shares and not (locked or self.adjusting))
        if not questioned or self.move / self.gap < 0.5:
            return False
        if size >= _BEYOND_BELIEF or isnan(self.volume):
            return True
        # The wider the gap, and the calmer the series, the more trading a real one brings.
        needed = np.interp(size, [0.15, 0.2, 0.3, 0.7], [1.3, 2.0, 3.0, 4.0])
        if gapped and self.usual > 0:
            needed = max(needed, min(size / self.usual / 5, 4.5))
        if not self.instrument.has_shares:
            return self.volume < 2
        # A split multiplies the shares that are traded, and a reverse split would their value if it were not seen.
        return bool(self.volume * min(self.opening / self.before, 1) < needed)

    def _run_is_unsupported(self) -> bool:
        """Whether the close is extraordinarily far from the open, and neither the range nor the volume bears it out."""
        run = self.move - self.gap
        if self.instrument.has_shares:
            extraordinary = min(abs(run), abs(self.move)) > np.fmax(_WIDEST_SESSION, min(10 * self.usual, 1.0))
        else:
            extraordinary = self._is_extraordinary(self.move) and not self._is_extraordinary(self.gap)
        if not extraordinary:
            return False
        if self.volume > 0:
            return bool(self.volume < np.interp(abs(self.move), [0.35, 0.7, _BEYOND_BELIEF], [1.3, 2.0, 4.0]))
        return isnan(self.days.low[self.row]) or abs(self.move) >= _BEYOND_BELIEF

    def _shares_multiplied(self) -> bool:
        """Whether the number of shares, which volume and turnover imply, grew by as much as the price fell."""
        volume, turnover = (column[self.row - 1 : self.row + 1] for column in (self.days.volume, self.days.turnover))
        if not ((volume > 0) & (turnover > 0)).all():
            return False
        growth, gap = volume[1] / turnover[1] / (volume[0] / turnover[0]), self.opening / self.before
        return bool(gap < 0.96 and growth > 1.08 and abs(gap * growth - 1) < 0.04)


def _rate_slips(days: Days, row: int, prices: Floats) -> Flags:
    """A rate that is near zero does double in a day, so its move must be large in points too."""
    before = days.previous_close[row]
    steps = np.abs(np.diff(days.close[max(row - 60, 0) : row]))
    points, sizes = np.abs(prices - before), np.sort(np.abs([prices, np.full(len(prices), before)]), axis=0)
    unusual = points > np.fmax(0.3, _TIMES_USUAL * _median(steps[steps >= 0]))
    return unusual & ((sizes[1] >= 8 * sizes[0]) | (points >= 5))


def _median(values: Floats) -> float:
    """NaN for none. This is many times faster than numpy's on a few values."""
    ordered = sorted(values.tolist())
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2 if ordered else nan
