import numpy as np
import pandas as pd
from measuring import one_day_changes

from market_nlg.market.request import open_prices


def load(symbol, **columns):
    days = pd.bdate_range("2024-03-04", periods=len(columns["close"]))
    return open_prices(pd.DataFrame(columns, days), symbol=symbol).subject()


def current(history, time):
    return history.is_current(np.array([int(pd.Timestamp(time).timestamp())]))[0]


def test_rows_with_no_trade_are_a_suspension():
    history = load("X.US", close=[10, 11, 11, 11, 12], volume=[5, 6, 0, 0, 7])
    assert (history.days.close.tolist(), history.follows_gap.tolist()) == ([10, 11, 12], [False, False, True])


def test_an_unchanged_close_with_trading_is_a_flat_day():
    assert one_day_changes(load("X.US", close=[10] + [11] * 6, volume=range(5, 12)))[2:].tolist() == [0] * 5


def test_a_source_that_ends_or_repeats_itself_is_stale():
    assert current(load("SPX", close=[10, 11, 12, 13, 13]), "2024-03-08T22:00Z")
    assert not current(load("SPX", close=[10, 11, 12, 13]), "2024-03-08T22:00Z")
    assert not current(load("SPX", close=[10, 11, 12, 12, 12]), "2024-03-08T22:00Z")


def test_a_frozen_feed_of_bars_is_stale():
    times = pd.date_range("2024-03-05T01:00Z", periods=12, freq="h")
    history = open_prices(
        pd.DataFrame({"end_time": times, "close": [149, 148] + [150] * 10}), symbol="USDJPY"
    ).subject()
    assert current(history, "2024-03-05T04:00Z")
    assert not current(history, "2024-03-05T12:00Z")


def test_a_holiday_that_was_filled_in_is_no_session():
    prices = pd.Series([10, 11, 11, 12], pd.bdate_range("2024-03-27", periods=4))  # the third is Good Friday
    history = open_prices(prices, symbol="SPX").subject()
    assert (history.days.close.tolist(), history.follows_gap.any()) == ([10, 11, 12], False)


def test_a_run_of_rows_with_no_trade_is_a_halt_even_with_no_calendar():
    history = load("bare", close=[10, 11, 11, 11, 12], volume=[5, 6, 0, 0, 7])
    assert history.follows_halt.tolist() == [False, False, True]
    assert not load("bare", close=[10, 11, 11, 12], volume=[5, 6, 0, 7]).follows_gap.any()
