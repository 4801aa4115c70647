"""Rows that contradict themselves. Such a row is set aside, or only its faulty cells are, and the rest is served."""

from dataclasses import replace

import numpy as np

from market_nlg.market.bars import Bars, Flags, Floats
from market_nlg.market.symbols import Instrument

_RANGE = ("open", "high", "low")
_STRAY = {"commodity": 0.06, "rate": 0.1}
"""How far outside its range a close may lie. A future settles apart from its trades. A rate's leeway is in points."""
_USUAL_STRAY = 0.01
_WILD_WICK = 1.8
"""A high or a low that is this many times the rest of its row has gained or lost a digit, unless trading was heavy."""
_HEAVY = 3
_HABIT = 0.2
"""What this share of the rows does is the file's way, and no fault of one row."""


def screen_rows(bars: Bars, instrument: Instrument, confirmed: Flags) -> Bars:
    """The bars without impossible prices. The user has said that the `confirmed` rows are real."""
    if _is_sound(bars):
        return bars
    if instrument.kind != "rate":
        hint = "; for a rate or a yield, pass --kind rate" if instrument.kind == "stock" else ""
        bars = bars.set_aside(bars.close <= 0, f"the close is zero or below, so it has no percentage change{hint}")
        # Vendors write zeros for a day with no trades, which is no fault.
        no_trades = (bars.high == 0) & (bars.low == 0) & np.isnan(bars.volume) & (np.diff(bars.close, prepend=0) == 0)
        bars = replace(bars, volume=np.where(no_trades, 0, bars.volume))
        for name in _RANGE:
            zero = getattr(bars, name) <= 0
            bars = bars.ignore(zero, [name], f"the {name} is zero or below", noted=bars.volume != 0)
    bars = bars.ignore(bars.high < bars.low, ["high", "low"], "the high is below the low")
    bars = _with_closes_in_range(bars, instrument.kind, confirmed)
    bars = bars.ignore(_strays(bars, bars.open, instrument.kind), ["open"], "the open is outside the high and the low")
    return bars if instrument.kind == "rate" else _without_wild_wicks(bars)


def _is_sound(bars: Bars) -> bool:
    """A quick test that nearly every file passes."""
    top, bottom = np.fmax(bars.open, bars.close), np.fmin(bars.open, bars.close)
    is_suspect = (bottom <= 0) | (top > bars.high) | (bottom < bars.low) | (bars.high >= _WILD_WICK * bars.low)
    return not np.count_nonzero(is_suspect)


def _with_closes_in_range(bars: Bars, kind: str, confirmed: Flags) -> Bars:
    """Where a close and its range disagree, the one that is nearer the previous close is believed."""
    astray = _strays(bars, bars.close, kind)
    if np.count_nonzero(astray) > max(_HABIT * len(astray), 2):  # as when only the closes are adjusted
        return bars.ignore(
            np.ones(len(astray), bool), _RANGE, "the closes are on another basis than the highs and lows"
        )
    before = np.append(np.nan, bars.close[:-1])
    close_is_nearer = np.abs(bars.close - before) < _outside(bars, before)
    bars = bars.set_aside(astray & ~close_is_nearer & ~confirmed, "the close is far outside the high and the low")
    return bars.ignore(astray, _RANGE, "the high and the low are far from the close")


def _outside(bars: Bars, price: Floats) -> Floats:
    """How far a price lies outside each row's range. Inside, it is negative."""
    return np.fmax(price - bars.high, bars.low - price)


def _strays(bars: Bars, price: Floats, kind: str) -> Flags:
    leeway = _STRAY.get(kind, _USUAL_STRAY)
    return _outside(bars, price) > (leeway if kind == "rate" else leeway * price)


def _without_wild_wicks(bars: Bars) -> Bars:
    traded = bars.volume[bars.volume > 0]
    ordinary = ~(bars.volume > _HEAVY * np.median(traded)) if len(traded) else True
    before = np.append(np.nan, bars.close[:-1])
    # With no open, the day may have started from the previous close.
    start = np.where(np.isnan(bars.open), before, bars.open)
    high = ordinary & (bars.high > _WILD_WICK * np.fmax(start, bars.close))
    low = ordinary & (bars.low * _WILD_WICK < np.fmin(start, bars.close))
    bars = bars.ignore(high, ["high"], "the high is far above the rest of the row")
    return bars.ignore(low, ["low"], "the low is far below the rest of the row")
