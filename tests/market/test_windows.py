import numpy as np
import pandas as pd
from prices import bars, closes

from market_nlg.market.request import open_prices
from market_nlg.market.windows import windows


def cut(frame, times, calendar, short=4, long=2):
    history = open_prices(frame, calendar=calendar, kind="index").subject()
    return windows(history, np.array([pd.Timestamp(time).timestamp() for time in times], np.int64), short, long)


TOKYO = bars(
    {
        "2024-05-01": {"14:55": 9, "15:00": 10},
        "2024-05-02": {"14:50": 11, "14:55": 12, "15:00": 13},
        "2024-05-07": {"09:05": 14, "11:20": 15, "11:30": 16, "12:35": 17},
    },
    "Asia/Tokyo",
)


def test_the_short_window_steps_over_lunch_and_fills_a_gap():
    window = cut(TOKYO, ["2024-05-07T12:36+09:00"], "XTKS")
    assert window.short.price.tolist() == [[15, 15, 16, 17]]
    assert window.long.price.tolist() == [[10, 13]]


def test_the_short_window_steps_over_a_holiday_and_keeps_each_prices_own_previous_close():
    window = cut(TOKYO, ["2024-05-07T09:05+09:00"], "XTKS")
    assert window.short.price.tolist() == [[12, 13, 13, 14]]
    assert window.short.previous_close.tolist() == [[10, 10, 10, 13]]


def test_a_daily_close_is_unknown_until_its_session_ends():
    window = cut(closes([1, 2, 3, 4]), ["2024-06-28T15:59-04:00", "2024-06-28T16:00-04:00"], "XNYS")
    assert window.short.price[:, -1].tolist() == [3, 4]
    assert window.long.price.tolist() == [[1, 2], [2, 3]]


def test_a_source_is_absent_before_its_data_and_once_a_due_price_is_missing():
    times = ["2024-06-20T12:00Z", "2024-06-30T12:00Z", "2024-07-01T19:59Z", "2024-07-01T20:00Z"]
    assert cut(closes([1, 2, 3]), times, "XNYS").present.tolist() == [False, True, True, False]
    assert cut(TOKYO, ["2024-05-07T12:50+09:00", "2024-05-07T14:30+09:00"], "XTKS").present.tolist() == [True, False]


def test_earlier_prices_are_rebased_across_a_split():
    frame = closes([100, 102, 52], **{"adj close": [50, 51, 52]})
    assert cut(frame, ["2024-06-28T20:00Z"], "XNYS").long.price.tolist() == [[50, 51]]
