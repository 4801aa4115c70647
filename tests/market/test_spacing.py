import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.request import open_prices

DAYS = pd.bdate_range("2024-03-04", "2024-03-15")


def load(times, calendar=None):
    return open_prices(pd.Series(range(100, 100 + len(times)), times), calendar=calendar).subject()


def stamped(clock, zone):
    return (DAYS + pd.Timedelta(clock)).tz_localize(zone)


@pytest.mark.parametrize(
    ("calendar", "close"),
    [("XNYS", "2024-03-15T16:00:00-04:00"), ("XTKS", "2024-03-15T15:00:00+09:00"), (None, "2024-03-15")],
)
@pytest.mark.parametrize("zone", [None, "UTC", "America/New_York", "Asia/Tokyo"])
@pytest.mark.parametrize("in_utc", [False, True])
def test_a_day_stamped_at_any_zones_midnight_is_known_at_its_own_close(calendar, close, zone, in_utc):
    times = stamped("0h", zone)
    history = load(times.tz_convert("UTC") if zone and in_utc else times, calendar)
    assert [history.day(row) for row in range(10)] == DAYS.date.tolist()
    assert history.format_time(history.ticks.time[-1]) == close


@pytest.mark.parametrize("clock", ["9h30min", "16h"])
def test_a_day_stamped_with_its_open_or_its_close_is_known_at_its_close(clock):
    history = load(stamped(clock, "America/New_York"), "XNYS")
    assert history.format_time(history.ticks.time[0]) == "2024-03-04T16:00:00-05:00"
    assert history.ticks.is_close.all()


@pytest.mark.parametrize("calendar", [None, "XNYS"])
@pytest.mark.parametrize(("step", "name"), [("W-FRI", "weekly"), ("MS", "monthly")])
def test_weekly_and_monthly_bars_are_not_days(calendar, step, name):
    with pytest.raises(InputError, match=f"{name} bars, not days"):
        load(pd.date_range("2023-01-01", periods=12, freq=step), calendar)


def test_missing_sessions_and_suspensions_are_not_one_day():
    assert load(DAYS.delete(3), "XNYS").follows_gap.nonzero()[0].tolist() == [3]
    bare = load(pd.to_datetime(["2024-03-04", "2024-03-05", "2024-03-16", "2024-03-17", "2024-03-29", "2024-03-30"]))
    assert bare.follows_gap.nonzero()[0].tolist() == [4]


def test_dates_beyond_a_calendars_years_borrow_its_hours():
    history = load(pd.bdate_range("1989-12-27", periods=3), "XTKS")
    assert history.format_time(history.ticks.time[-1]) == "1989-12-29T15:00:00+09:00"
