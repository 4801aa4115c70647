from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from market_nlg.market.periods import go_back, longest_span, period_start


def test_going_back_a_month_stops_at_the_shorter_months_end():
    assert go_back(date(2024, 3, 31), 1, "month") == date(2024, 2, 29)
    assert go_back(date(2024, 3, 31), 1e9, "year") == date.min


def test_periods_start_on_mondays_and_firsts():
    starts = [period_start(date(2024, 5, 15), unit) for unit in ("week", "month", "quarter", "year")]
    assert starts == [date(2024, 5, 13), date(2024, 5, 1), date(2024, 4, 1), date(2024, 1, 1)]


def test_a_span_is_rounded_down():
    spans = [
        longest_span(date(2024, 6, 28) - timedelta(days), date(2024, 6, 28)) for days in (20, 31, 45, 91, 400, 1200)
    ]
    assert spans == [(2, "week"), (1, "month"), (6, "week"), (2, "month"), (13, "month"), (3, "year")]


@settings(derandomize=True)
@given(st.dates(date(2000, 1, 1), date(2030, 1, 1)), st.integers(1, 4000))
def test_a_span_never_reaches_past_its_start(end, days):
    assert go_back(end, *longest_span(end - timedelta(days), end)) >= end - timedelta(days)
