"""Breaks in a stock's prices that its file does not explain: splits, bonus shares, spin-offs and large dividends.

Round ratios are no guide, since most ex-rights days have none and some crashes do. What tells a break from a crash is
that all of it happens overnight, and that no more money than usual changes hands.
"""

from datetime import date, timedelta

import numpy as np

from market_nlg.market.bars import Flags, Ints
from market_nlg.market.history import Days, Ticks
from market_nlg.market.price_limits import limit_price, limit_ratio
from market_nlg.market.symbols import Instrument

_GAP_DOWN, _GAP_UP = 0.82, 1.45
"""A 5-for-4 split opens at 0.8, and a 2-for-3 reverse split at 1.5."""
_GAP_DOWN_IN_CHINA = 0.89
"""Bonus issues of two shares for ten are common there, and such gaps on news are rare."""
_FEN = 0.011


def find_splits(instrument: Instrument, days: Days, dates: Ints, ticks: Ticks, explained: Flags) -> tuple[Flags, Flags]:
    """The rows that look like breaks, and the ticks at which a break cannot be ruled out from what is known by then."""
    rows, doubtful = np.zeros(len(dates), bool), np.zeros(len(ticks.time), bool)
    if instrument.kind != "stock":
        return rows, doubtful
    chinese = instrument.calendar == "XSHG"
    previous = days.previous_close[ticks.row]
    far = (ticks.low < previous * (0.96 if chinese else _GAP_DOWN)) | (ticks.price > previous * _GAP_UP)
    if chinese:  # a fall of 4% is common, and matters only at the open or near the limit
        far &= (np.diff(ticks.row, prepend=-1) > 0) | (ticks.low < previous * 0.905)
    for row in np.unique(ticks.row[far & ~explained[ticks.row]]).tolist():
        span = slice(*ticks.row.searchsorted([row, row + 1]))
        before, first = days.previous_close.item(row), ticks.price.item(span.start)
        opening = first if np.isnan(days.open[row]) else days.open.item(row)
        ratio = limit_ratio(instrument, date(1970, 1, 1) + timedelta(dates.item(row)))
        floor = -np.inf if ratio is None else limit_price(before, ratio, -1)
        gap = opening / before
        # An open at the very limit is a market that is locked, not one that was rebased.
        gapped = not (_GAP_DOWN_IN_CHINA if chinese else _GAP_DOWN) < gap < _GAP_UP and abs(opening - floor) > _FEN / 2
        illegal = np.minimum.accumulate(ticks.low[span]) < floor - _FEN
        doubtful[span] = gapped | illegal
        if ticks.is_close[span.stop - 1]:
            doubtful[span.stop - 1] = (
                illegal[-1] or _shares_multiplied(days, row, gap) or (gapped and _calm(days, row, gap))
            )
        rows[row] = doubtful[span.stop - 1]
    return rows, doubtful


def _calm(days: Days, row: int, gap: float) -> bool:
    """Whether a gap held all day on ordinary business. With no volume to go by, it is taken to have."""
    if np.log(days.close[row] / days.previous_close[row]) / np.log(gap) < 0.5:
        return False
    recent = days.volume[max(row - 20, 0) : row]
    recent = recent[recent > 0]
    if not len(recent) or np.isnan(days.volume[row]):
        return True
    # The wider the gap, the more trading a real one brings.
    most = np.interp(abs(np.log(gap)), [0.15, 0.2, 0.3, 0.7], [1.3, 2.0, 3.0, 4.0])
    return bool(days.volume[row] * gap / np.median(recent) < most)


def _shares_multiplied(days: Days, row: int, gap: float) -> bool:
    """Whether the number of shares, which volume and turnover imply, grew by as much as the price fell."""
    volume, turnover = days.volume[row - 1 : row + 1], days.turnover[row - 1 : row + 1]
    if not ((volume > 0) & (turnover > 0)).all():
        return False
    growth = volume[1] / turnover[1] / (volume[0] / turnover[0])
    return bool(gap < 0.96 and growth > 1.08 and abs(gap * growth - 1) < 0.04)
