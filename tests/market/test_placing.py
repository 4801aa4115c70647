import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from market_nlg.market.request import open_prices

DAYS = pd.bdate_range("2024-03-04", periods=15)
HOURS = pd.DatetimeIndex([day + pd.Timedelta(hours=9.5 + hour) for day in DAYS[:4] for hour in range(7)])


def wild_prices(times, seed):
    """Moves, repeats and idle rows that are frequent enough to set off every rule."""
    random = np.random.default_rng(seed)
    close = 100 * np.cumprod(random.choice([1, 1, 1, 1.02, 0.97, 0.5, 2], len(times)))
    return pd.DataFrame({"open": close, "close": close, "volume": random.choice([0, 10, 500], len(times))}, times)


def served_by(history, time):
    """What may be said at each tick up to a time."""
    ticks, known = history.ticks, slice(history.tick_at(time) + 1)
    previous = np.nan_to_num(history.days.previous_close[ticks.row])
    columns = ticks.time, ticks.price, ticks.is_close, previous, history.follows_gap[ticks.row]
    return set(zip(*(column[known][~history.split_in_doubt[known]].tolist() for column in columns), strict=True))


@pytest.mark.parametrize(("times", "length"), [(DAYS, "16h"), (HOURS, "1h")], ids=["daily", "hourly"])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**6), kept=st.integers(3, 14))
def test_later_rows_change_nothing_that_was_known_before_them(times, length, seed, kept):
    prices = wild_prices(times, seed)
    changed = pd.concat([prices[:kept], wild_prices(times, seed + 1)[kept:]])
    time = int((times[kept - 1] + pd.Timedelta(length)).tz_localize("America/New_York").timestamp())
    *longer, cut = (open_prices(frame, symbol="X.US").subject() for frame in (prices, changed, prices[:kept]))
    for history in longer:
        # A later row can do one thing only: show that a leap was a spike, whose rows are then withdrawn.
        withdrawn = served_by(cut, time) - served_by(history, time)
        assert served_by(history, time) <= served_by(cut, time)
        assert not withdrawn or history.notes
