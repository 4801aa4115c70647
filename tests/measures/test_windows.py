from datetime import date, datetime

import pytest
from measuring import measurer, walk
from prices import bars, closes

from market_nlg import open_prices
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.windows import AllData, Between, Calendar, On, Sessions, Trailing, resolve


@pytest.fixture(scope="module")
def with_gap():
    """New York's sessions from 3 to 28 June 2024, but for the 11th and 12th. The 19th is a holiday."""
    frame = closes(range(100, 120))
    return measurer(frame[~frame.date.dt.day.isin([11, 12, 19])], calendar="XNYS")


@pytest.mark.parametrize(
    ("window", "cause"),
    [
        (On(date(2024, 6, 15)), "no_session"),
        (On(date(2024, 6, 19)), "no_session"),
        (On(date(2024, 6, 11)), "gap"),
        (On(date(2024, 6, 13)), "gap"),
        (Between(date(2024, 6, 12)), "gap"),
        (On(date(2024, 7, 1)), "future"),
        (On(date(2024, 5, 31)), "before_data"),
        (Calendar("month"), "before_data"),
        (Trailing(1, "year"), "before_data"),
        (Trailing(10**9, "year"), "before_data"),
        (Sessions(50), "too_few"),
    ],
)
def test_a_change_that_cannot_be_had_is_unknown_and_never_a_near_one(with_gap, window, cause):
    assert with_gap("change", window).cause == cause


def test_missing_sessions_cost_only_the_measures_that_need_them(with_gap):
    across = Between(date(2024, 6, 5))
    assert (with_gap("change", across).number, with_gap("change", across).complete) == (17, True)
    assert not with_gap("highest", across).complete
    assert with_gap("highest", Between(date(2024, 6, 14))).complete
    assert with_gap("change", On(date(2024, 6, 20))).number == 2
    assert with_gap("lowest", Calendar("month")).number == 100


def test_a_day_ago_may_fall_back_to_the_session_before(with_gap):
    assert with_gap("close", On(date(2024, 6, 23), or_earlier=True)).day == date(2024, 6, 21)
    assert with_gap("close", On(back=1)).day == date(2024, 6, 27)


def test_a_stale_series_has_a_past_but_no_present():
    measure, later = measurer(walk(0)), date(2024, 7, 10)
    assert [measure("change", window, on=later).cause for window in (On(), Calendar("year"))] == ["stale"] * 2
    assert measure("change", On(date(2024, 6, 3)), on=later).day == date(2024, 5, 31)


def test_no_measure_reaches_across_a_hidden_split_and_all_follow_a_stated_one():
    frame = walk(0)
    traded = frame.copy()
    traded.loc[:249, ["open", "high", "low", "close"]] *= 2
    traded.loc[:249, "volume"] /= 2
    hidden, stated = measurer(traded), measurer(traded, splits=[f"{frame.date[250].date()}=2:1"])
    assert [hidden(name, AllData()).cause for name in ("highest", "change_pct")] == ["break"] * 2
    assert hidden("sma", On(), 100).cause == "too_few"
    assert hidden("distance_pct", versus=Measure("close", "A", On(date(2024, 1, 2)))).cause == "break"
    assert hidden("sma", On(), 20).number == pytest.approx(frame.close.tail(20).mean())
    assert stated("highest", AllData()).number == pytest.approx(frame.high.max())
    assert stated("volume", AllData()).number == pytest.approx(frame.volume.sum())


def test_a_running_session_counts_only_as_far_as_it_has_gone():
    days = {"2024-06-27": {"10:00": 100, "16:00": 101}, "2024-06-28": {"10:00": 103, "10:30": 102, "16:00": 110}}
    market = open_prices(bars(days), symbol="A", calendar="XNYS")
    as_of = int(datetime.fromisoformat("2024-06-28T10:30-04:00").timestamp())
    found = [evaluate(Measure(name, "A"), market, as_of).number for name in ("close", "highest", "change")]
    assert found == [102, 103, 1]


def test_changing_a_span_does_not_change_the_next_of_the_same_window():
    history = open_prices(closes(range(100, 120))).subject()
    for _ in range(3):
        span = resolve(Sessions(5), history, history.latest_time)
        assert (span.first, span.last) == (15, 19)
        span.first = 0
