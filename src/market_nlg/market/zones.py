"""Between a zone's wall clock and UTC, both in seconds since 1970."""

import numpy as np
import pandas as pd

from market_nlg.market.bars import Ints


def to_utc(wall: Ints, zone: str) -> Ints:
    """A time that comes twice is taken as the later one, so that no price is known too early."""
    clock = pd.DatetimeIndex(wall.astype("M8[s]"))
    return clock.tz_localize(zone, ambiguous=np.zeros(len(wall), bool), nonexistent="shift_forward").as_unit("s").asi8


def to_wall(time: Ints, zone: str) -> Ints:
    return pd.DatetimeIndex(time.astype("M8[s]"), tz="UTC").tz_convert(zone).tz_localize(None).as_unit("s").asi8
