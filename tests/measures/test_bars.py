"""The statistics of bars, and the conditions on them, against pandas and plain loops."""

from datetime import date
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measuring import measurer, walk
from prices import closes

from market_nlg.measures.windows import AllData, Between, Calendar

seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)
HALF_YEAR = Between(date(2024, 1, 1), date(2024, 6, 28), inclusive=True)
UNITS = {"day": "D", "week": "W", "month": "M"}
FIGURES = st.sampled_from(["close", "high", "volume", "change", "move", "range", "amplitude", "gap", "body"])


def recount(frame, figure, unit):
    """A figure of each bar of 2024, by the bar's last day."""
    joined = {"date": "last", "open": "first", "high": "max", "low": "min", "close": "last", "volume": "sum"}
    bars = frame.groupby(frame.date.dt.to_period(UNITS[unit]).rename("period")).agg(joined).set_index("date")
    before = bars.close.shift()
    bars = bars.assign(change=100 * (bars.close / before - 1), range=bars.high - bars.low)
    bars = bars.assign(move=bars.change.abs(), amplitude=100 * bars.range / before)
    return bars.assign(gap=100 * (bars.open / before - 1), body=100 * (bars.close / bars.open - 1))[figure]["2024"]


@seeded
@given(st.integers(0, 999), FIGURES, st.sampled_from(list(UNITS)))
def test_each_statistic_is_that_of_a_recount(seed, figure, unit):
    frame = walk(seed)
    measure, values = measurer(frame), recount(frame, figure, unit)
    names = {"mean": "mean", "median": "median", "total": "sum", "deviation": "std", "highest": "max", "lowest": "min"}
    for name, method in names.items():
        assert measure("summary", HALF_YEAR, name, figure, 0, unit).number == pytest.approx(values.agg(method))
    second = measure("summary", HALF_YEAR, "highest", figure, 0, unit, "all", 2)
    assert (second.number, values[str(second.day)]) == pytest.approx([values.nlargest(2).iloc[1]] * 2)


@seeded
@given(st.integers(0, 999), FIGURES, st.sampled_from(list(UNITS)))
def test_the_bars_that_meet_a_condition_are_those_of_a_recount(seed, figure, unit):
    frame = walk(seed)
    measure, values = measurer(frame), recount(frame, figure, unit)
    level = values.mean() * 1.0001
    condition, is_met = (figure, 0, unit, "above", "number", level), values > level
    runs = [len(list(run)) for met, run in groupby(is_met) if met]
    counts = [measure(name, HALF_YEAR, *condition).number for name in ("bars_met", "bars_tested", "longest_run")]
    assert counts == [is_met.sum(), len(values), max(runs)]
    days = [measure("time_met", HALF_YEAR, which, *condition).day for which in ("first", "last")]
    assert days == [values.index[is_met][place].date() for place in (0, -1)]


def test_a_part_of_a_week_is_not_the_week_of_least_volume():
    frame = walk(1)
    frame = frame[frame.date.between("2024-02-09", "2024-05-20")]  # It runs from a Friday to a Monday.
    whole_weeks = recount(frame, "volume", "week").iloc[1:-1]
    for name, method in {"lowest": "min", "mean": "mean"}.items():
        found = measurer(frame)("summary", AllData(), name, "volume", 0, "week")
        assert found.number == pytest.approx(whole_weeks.agg(method))


def test_a_touch_is_no_crossing_and_is_neither_above_nor_below():
    measure = measurer(closes([99, 100, 99, 101, 100, 101, 99]))
    relations = ("above", "at_least", "equal", "up_through", "down_through", "through")
    counts = [
        measure("bars_met", AllData(), "close", 0, "day", relation, "number", 100).number for relation in relations
    ]
    assert counts == [2, 4, 2, 1, 1, 2]


def test_prices_and_volumes_before_a_split_are_on_todays_basis():
    measure = measurer(closes([88, 90, 23, 23.5], volume=[100, 100, 400, 400]), splits=["2024-06-27=4:1"])
    assert measure("bars_met", AllData(), "close", 0, "day", "above", "number", 22.25).number == 3
    assert measure("summary", AllData(), "lowest", "volume").number == 400


def test_a_week_that_the_window_cuts_is_left_out():
    # May 2024 starts on a Wednesday and ends on a Friday.
    may = Calendar("month", anchor=date(2024, 5, 1))
    assert measurer(walk(0))("bars_tested", may, "change", 0, "week").number == 4
