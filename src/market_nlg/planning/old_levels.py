"""The prices that can serve as support or resistance: lows, highs, averages and swing points."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.papers.snapshot import WINDOWS, Snapshot

Basis = Literal["average", "low", "high", "day_low", "day_high", "swing_low", "swing_high"]

LOOKBACK = 60
REACH = 0.15
"""A level further than this from the close is neither support nor resistance."""
_SWING = 3
"""A swing point is beyond this many sessions on each side of it."""


@dataclass(frozen=True, slots=True)
class Level:
    price: float
    basis: Basis
    days: int = 0


def known_levels(snapshot: Snapshot) -> list[Level]:
    """Where two share a price, the one with the more telling name comes first."""
    lows, highs = snapshot.lows[-LOOKBACK:], snapshot.highs[-LOOKBACK:]
    levels = []
    for days in dict.fromkeys((len(lows), 20)):
        if len(lows) >= days > 1:
            levels += [Level(lows[-days:].min().item(), "low", days), Level(highs[-days:].max().item(), "high", days)]
    levels += [Level(snapshot.average(days), "average", days) for days in (LOOKBACK, *WINDOWS[::-1])]
    levels += [Level(-price, "swing_low") for price in _peaks(-lows)]
    levels += [Level(price, "swing_high") for price in _peaks(highs)]
    levels += [Level(lows.item(-1), "day_low"), Level(highs.item(-1), "day_high")]
    return [level for level in levels if level.price > 0]  # NaN is not


def _peaks(prices: Floats) -> list[float]:
    count = len(prices) - 2 * _SWING
    if count <= 0:
        return []
    middle = prices[_SWING:-_SWING]
    around = np.maximum.reduce([prices[shift : shift + count] for shift in range(2 * _SWING + 1) if shift != _SWING])
    return middle[middle >= around].tolist()
