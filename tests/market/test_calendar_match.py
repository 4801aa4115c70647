import numpy as np
import pandas as pd
import pytest

from market_nlg.market.calendar_match import CalendarMatcher
from market_nlg.market.sessions import calendar_sessions

WEEKDAYS = pd.bdate_range("2023-01-03", "2023-12-29")
NEW_YORK_HOLIDAYS = ["01-16", "02-20", "04-07", "05-29", "06-19", "07-04", "09-04", "11-23", "12-25"]
NEW_YORK = WEEKDAYS[~WEEKDAYS.strftime("%m-%d").isin(NEW_YORK_HOLIDAYS)]


def match(days):
    return CalendarMatcher().match(days.to_numpy("M8[D]").astype(np.int64)).calendar


def test_an_exchange_is_known_by_its_holidays_despite_a_missing_row_or_a_suspension():
    assert match(NEW_YORK) == match(NEW_YORK.delete(50)) == match(NEW_YORK.delete(range(40, 60))) == "XNYS"


@pytest.mark.parametrize("days", [WEEKDAYS, NEW_YORK[:40], NEW_YORK[::2], pd.date_range("2023-01-01", "2023-12-31")])
def test_dates_that_prove_no_exchange_get_none(days):
    assert match(days) is None


@pytest.mark.parametrize("calendar", ["XNYS", "XTKS", "XSHG", "XHKG", "XLON"])
def test_the_table_agrees_with_the_installed_calendars(calendar):
    assert CalendarMatcher().match(calendar_sessions(calendar, 19_800, 19_800).date).calendar == calendar
