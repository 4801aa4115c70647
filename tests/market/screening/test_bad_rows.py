"""A bad row costs only the claims that need it."""

import numpy as np
import pandas as pd
import pytest
from prices import closes, traded_days

import market_nlg
from market_nlg.errors import InputError
from market_nlg.market.request import open_prices

PRICES = ["open", "high", "low", "close"]
DAYS = traded_days(count=30, end="2024-05-15")


def load(frame, symbol="X.US", **options):
    return open_prices(frame, symbol=symbol, **options).subject()


def with_row(row, **values):
    frame = DAYS.copy()
    frame.loc[row, list(values)] = list(values.values())
    return frame


FAULTS = {
    "far outside the high and the low": lambda row: with_row(row, close=DAYS.close[row] * 0.9),
    "zero or below": lambda row: with_row(row, close=-37.0),
    "nothing was traded": lambda row: with_row(row, **dict.fromkeys(PRICES, 70.0), volume=0),
    "repeats the row before": lambda row: with_row(row, **DAYS.loc[row - 1, [*PRICES, "volume"]]),
}


@pytest.mark.parametrize("cause", FAULTS)
@pytest.mark.parametrize("symbol", ["X.US", "bare"])
def test_an_old_bad_row_is_noted_and_leaves_a_gap(caplog, symbol, cause):
    history = load(FAULTS[cause](20), symbol)
    assert history.days.close.tolist() == DAYS.close.drop(20).tolist()
    assert (history.follows_gap.nonzero()[0].tolist(), history.follows_halt.any()) == ([20], False)
    assert "set aside row 21: " in caplog.text
    assert cause in caplog.text


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_last_row_is_refused_and_the_day_before_does_not_stand_in_for_it(cause):
    prices = open_prices(FAULTS[cause](29), symbol="X.US")
    with pytest.raises(InputError, match=rf"row 30 \(2024-05-15\) is not used: .*{cause}"):
        market_nlg.comment(prices)
    assert market_nlg.comment(prices, at="2024-05-14")["time"].startswith("2024-05-14")


@pytest.mark.parametrize(
    ("cells", "emptied"),
    [
        ({"open": 0, "high": 0, "low": 0}, {"open", "high", "low"}),
        ({"high": DAYS.low[20] - 1}, {"high", "low"}),
        ({"low": DAYS.low[20] / 10}, {"low"}),
        ({"high": DAYS.high[20] * 100}, {"high"}),
        ({"open": DAYS.open[20] / 10}, {"open"}),
        (dict(DAYS.loc[20, ["open", "high", "low"]] * 100), {"open", "high", "low"}),
    ],
)
def test_a_bad_cell_does_not_cost_the_close(cells, emptied):
    days = load(with_row(20, **cells)).days
    assert days.close.tolist() == DAYS.close.tolist()
    assert {name for name in PRICES if np.isnan(getattr(days, name)[20])} == emptied


def test_a_future_may_settle_outside_its_range():
    frame = with_row(20, close=round(DAYS.high[20] * 1.03, 2))
    assert load(frame, "GC=F").days.close.tolist() == frame.close.tolist()


def test_a_price_that_leaps_and_comes_back_is_set_aside():
    frame = DAYS[["date", "close"]].copy()
    frame.loc[20:21, "close"] *= 100
    history = load(frame)
    assert (history.days.close.tolist(), history.suspected_split.any()) == (DAYS.close.drop([20, 21]).tolist(), False)


def test_a_bar_that_leaps_and_comes_back_is_not_the_days_high():
    times = pd.date_range("2024-03-05 09:35", periods=4, freq="5min")
    history = load(pd.DataFrame({"end_time": times, "close": [50, 5010, 50.2, 50.1]}))
    assert history.days.high.tolist() == [50.2]


def test_a_row_that_was_captured_twice_counts_once_with_its_later_volume():
    history = load(pd.concat([DAYS, DAYS[-1:].assign(volume=9e6)]))
    assert (len(history.date), history.days.volume[-1], history.notes) == (30, 9e6, ())


@pytest.mark.parametrize(("symbol", "volume"), [("X.US", 0), ("X.US", 500), ("bare", 0)])
def test_a_stray_saturday_is_no_session(symbol, volume):
    saturday = DAYS[:1].assign(date=pd.Timestamp("2024-05-11"), volume=volume)
    history = load(pd.concat([DAYS, saturday]), symbol)
    assert (history.days.close.tolist(), history.follows_gap.any()) == (DAYS.close.tolist(), False)


def test_a_special_saturday_session_in_mumbai_is_kept():
    assert len(load(pd.concat([DAYS, DAYS[:1].assign(date=pd.Timestamp("2024-05-11"))]), "X.NS").date) == 31


@pytest.mark.parametrize(("shift", "way"), [(-1, "early"), (1, "late")])
def test_dates_that_are_all_a_day_out_are_refused(shift, way):
    with pytest.raises(InputError, match=f"the dates are a day {way}"):
        load(DAYS.assign(date=DAYS.date + pd.Timedelta(days=shift)), "X.AX")


def test_a_week_from_sunday_to_thursday_is_no_shift_where_the_exchange_keeps_it():
    frame = DAYS.assign(date=DAYS.date - pd.Timedelta(days=1))
    assert [load(frame, symbol).first_weekday for symbol in ("2222.SR", "bare")] == [6, 6]
    assert load(DAYS).first_weekday == 0


def test_only_rows_that_show_no_trade_make_a_gap_a_halt():
    halted = DAYS.copy()
    halted.loc[20:21, [*PRICES, "volume"]] = 0, 0, 0, DAYS.close[19], 0
    shown, missing, partly = load(halted), load(DAYS.drop([20, 21])), load(halted.drop(21))
    assert [(each.follows_gap[20], each.follows_halt[20]) for each in (shown, missing, partly)] == [
        (True, True),
        (True, False),
        (True, False),
    ]
    assert shown.notes == ()


def test_a_bare_file_lacks_a_row_unless_some_exchange_was_shut_that_day():
    frame = closes(np.linspace(100, 110, 60), end="2024-05-15").set_index("date")
    assert load(frame.drop("2024-05-14"), "bare").follows_gap[-1]
    assert not load(frame.drop("2024-03-29"), "bare").follows_gap.any()  # Good Friday


def test_past_a_calendars_last_year_only_fixed_holidays_are_known():
    days = pd.bdate_range("2035-09-17", "2035-10-31")
    days = days[(days < "2035-10-01") | (days > "2035-10-07")].drop("2035-10-23")
    history = load(pd.Series(np.linspace(10, 11, len(days)), days), "600000.SH")
    assert [str(history.day(row)) for row in history.follows_gap.nonzero()[0]] == ["2035-10-24"]


def test_real_gold_prices_lose_no_close(real_data):
    file = real_data / "market-reports/prices/GC.csv.gz"
    history = open_prices(file).subject()
    assert (history.set_aside, history.suspected_split.any()) == ({}, False)
    rows = pd.read_csv(file)
    assert set(rows.date[rows.close.diff() != 0]) <= {str(history.day(row)) for row in range(len(history.date))}


def test_a_bad_row_on_a_holiday_leaves_no_gap():
    frame = traded_days(count=30, end="2024-04-05")
    frame.loc[24, [*PRICES, "volume"]] = 300, 300, 300, 300, 0  # Good Friday
    assert (len(load(frame).date), load(frame).follows_gap.any()) == (29, False)


def test_a_stocks_far_move_on_no_volume_is_set_aside_but_an_index_may_get_its_volume_later():
    frame = with_row(29, **DAYS.loc[29, PRICES] * 0.9, volume=0)
    assert (len(load(frame).date), len(load(frame, "SPX").date)) == (29, 30)


def test_zeros_for_the_range_show_a_halt_even_with_no_volume():
    assert load(with_row(20, open=0, high=0, low=0, close=DAYS.close[19], volume=np.nan)).follows_halt[20]


def test_a_rate_may_stand_still_and_so_may_a_made_up_price():
    assert len(load(closes([5.3] + [5.31] * 9), "SOFR").date) == 10
    assert len(load(closes([50] * 9 + [51], open=50, high=52, low=49, volume=100), "bare").date) == 10
