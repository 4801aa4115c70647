"""Session hours in these tests are the exchanges' published ones."""

import numpy as np
import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.request import open_prices

NEW_YORK, TOKYO = "America/New_York", "Asia/Tokyo"


def bars(*spans, zone=None, step="5min", column="time"):
    """A bar for each stamp in the spans, whose close is 1000 and the stamp's clock: 1009.35 for 09:35."""
    stamps = pd.DatetimeIndex(np.concatenate([pd.date_range(*span, freq=step) for span in spans]))
    close = 1000 + stamps.hour + stamps.minute / 100
    return pd.DataFrame({column: stamps.tz_localize(zone), "open": 1009.0, "close": close})


def load(frame, calendar="XNYS", kind="index", **options):
    return open_prices(frame, calendar=calendar, kind=kind, **options).subject()


def latest(history, time, zone=NEW_YORK):
    """The price that is known at a time, and whether it is a close."""
    tick = history.tick_at(int(pd.Timestamp(time, tz=zone).timestamp()))
    return round(history.ticks.price[tick], 2), history.ticks.is_close[tick]


def test_a_start_stamped_bar_is_known_only_at_its_end():
    history = load(bars(("2024-03-27 09:30", "2024-03-27 15:55")))
    assert latest(history, "2024-03-27 10:04:59") == (1009.55, False)
    assert latest(history, "2024-03-27 10:05") == (1010.00, False)
    assert latest(history, "2024-03-27 15:59") == (1015.50, False)
    assert latest(history, "2024-03-27 16:00") == (1015.55, True)


def test_end_stamps_are_told_by_the_session_the_header_or_the_option():
    morning = ("2024-03-27 09:35", "2024-03-27 11:00")
    assert latest(load(bars(("2024-03-27 09:35", "2024-03-27 16:00"))), "2024-03-27 10:00")[0] == 1010
    assert latest(load(bars(morning, column="end_time")), "2024-03-27 10:00")[0] == 1010
    assert latest(load(bars(morning), stamps="end"), "2024-03-27 10:00")[0] == 1010
    assert latest(load(bars(morning)), "2024-03-27 10:00")[0] == 1009.55


@pytest.mark.parametrize("zone", [None, NEW_YORK])
def test_daylight_saving_moves_no_bar(zone):
    history = load(bars(("2024-03-08 09:30", "2024-03-08 15:55"), ("2024-03-11 09:30", "2024-03-11 15:55"), zone=zone))
    assert latest(history, "2024-03-08 15:00", "UTC") == latest(history, "2024-03-11 14:00", "UTC") == (1009.55, False)
    assert np.bincount(history.ticks.row).tolist() == [79, 79]


def test_a_half_day_closes_at_one_and_later_trading_is_not_its_close():
    history = load(bars(("2023-11-24 04:00", "2023-11-24 16:55"), zone=NEW_YORK), kind="stock")
    assert latest(history, "2023-11-24 13:00") == latest(history, "2023-11-24 20:00") == (1012.55, True)
    assert history.format_time(history.ticks.time[0]) == "2023-11-24T09:35:00-05:00"


def test_the_last_hourly_bar_ends_with_the_session():
    assert latest(load(bars(("2024-03-27 09:30", "2024-03-27 15:30"), step="h")), "2024-03-27 16:00") == (1015.3, True)


def tokyo_day(day, last):
    return bars((f"{day} 09:00", f"{day} 11:25"), (f"{day} 12:30", f"{day} {last}"))


def test_tokyo_closes_half_an_hour_later_from_november_2024():
    history = load(pd.concat([tokyo_day("2024-11-01", "14:55"), tokyo_day("2024-11-05", "15:25")]), "XTKS")
    assert latest(history, "2024-11-01 15:00", TOKYO) == (1014.55, True)
    assert latest(history, "2024-11-05 15:00", TOKYO) == (1014.55, False)
    assert latest(history, "2024-11-05 15:30", TOKYO) == (1015.25, True)


def test_lunch_is_neither_a_close_nor_a_stale_feed():
    history = load(tokyo_day("2024-11-01", "14:55"), "XTKS")
    assert latest(history, "2024-11-01 12:34", TOKYO) == (1011.25, False)
    assert history.is_current(np.array([pd.Timestamp("2024-11-01 12:29", tz=TOKYO).value // 10**9])).all()


def test_the_bar_of_the_closing_auction_gives_the_close():
    assert latest(load(tokyo_day("2016-01-04", "15:00"), "XTKS"), "2016-01-04 15:05", TOKYO) == (1015, True)


def test_a_coins_day_ends_at_midnight_utc_on_weekends_too():
    history = load(bars(("2024-03-30 00:00", "2024-03-31 05:00"), step="h", zone="UTC"), None, "coin")
    assert latest(history, "2024-03-30 23:59", "UTC") == (1022, False)
    assert latest(history, "2024-03-31 00:00", "UTC") == (1023, True)
    assert history.days.previous_close[1] == 1023


def test_a_currencys_day_ends_at_five_in_new_york():
    history = load(bars(("2024-03-27 00:00", "2024-03-28 05:00"), step="h", zone="UTC"), None, "currency")
    assert latest(history, "2024-03-27 17:00") == (1020, True)


def test_a_last_bar_that_was_still_running_is_no_close():
    history = load(bars(("2024-03-27 09:30", "2024-03-27 15:55")), captured="2024-03-27T15:57")
    assert latest(history, "2024-03-27 15:57") == latest(history, "2024-03-27 16:00") == (1015.55, False)


def test_times_in_another_zone_are_refused_until_it_is_named():
    frame = bars(("2024-03-26 13:30", "2024-03-26 19:55"), ("2024-03-27 13:30", "2024-03-27 19:55"))
    with pytest.raises(InputError, match="--timezone"):
        load(frame)
    assert latest(load(frame, timezone="UTC"), "2024-03-27 16:00") == (1019.55, True)


def test_a_bare_file_whose_sessions_cross_midnight_needs_its_zone():
    days = [(f"2024-01-{day} 10:00", f"2024-01-{day} 15:55") for day in (16, 17, 18)]
    frame = bars(*days, zone="Australia/Sydney")
    with pytest.raises(InputError, match="across midnight"):
        load(frame, None)
    assert load(frame, None, timezone="Australia/Sydney").days.previous_close[1:].tolist() == [1015.55, 1015.55]


def test_bars_on_another_basis_than_the_daily_closes_are_not_set_against_them(tmp_path):
    days = [(f"2024-03-{day} 09:30", f"2024-03-{day} 15:55") for day in (26, 27)]
    bars(*days).to_csv(tmp_path / "SPX.intraday.csv", index=False)
    (tmp_path / "SPX.daily.csv").write_text("date,close\n2024-03-26,950\n2024-03-27,951\n")
    assert latest(open_prices(tmp_path).subject(), "2024-03-27 12:00") == (950, True)
