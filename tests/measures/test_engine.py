"""Each metric against a naive recount with pandas and plain loops."""

import inspect
import statistics
from datetime import date, timedelta
from itertools import takewhile

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measuring import measurer, walk

from market_nlg.measures.engine import METRICS
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Value
from market_nlg.measures.windows import AllData, Between, Calendar, On, Sessions, Trailing

seeded = settings(derandomize=True, deadline=None, max_examples=25, database=None)
OFFSETS = {"week": "weeks", "month": "months"}
FREQUENCIES = {"day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
WINDOWS = st.one_of(
    st.just(On()),
    st.builds(On, st.sampled_from([date(2024, 3, 1), date(2024, 4, 15)])),
    st.builds(Sessions, st.integers(1, 100)),
    st.builds(Trailing, st.integers(1, 6), st.sampled_from(["week", "month"])),
    st.builds(Calendar, st.sampled_from(["week", "month", "quarter"]), st.integers(-2, 0)),
    st.just(Calendar("year")),
    st.builds(Between, st.dates(date(2024, 1, 1), date(2024, 3, 1)), st.just(date(2024, 4, 6)), st.booleans()),
    st.just(AllData()),
)
TODAY = st.dates(date(2024, 5, 1), date(2024, 6, 28)).filter(lambda day: day.weekday() < 5)


def recount_window(bars, window):
    """The window's rows, and the row from whose close its change runs."""
    today = bars.index[-1]
    if isinstance(window, AllData):
        return bars, bars.iloc[0]
    if isinstance(window, Between):
        rows = bars[str(window.first) : str(window.last)]
        if not window.inclusive:
            return rows, bars[: str(window.first)].iloc[-1]
    elif isinstance(window, On):
        rows = bars.loc[[pd.Timestamp(window.day or today)]]
    elif isinstance(window, Sessions):
        rows = bars.tail(window.count)
    elif isinstance(window, Trailing):
        rows = bars[bars.index > today - pd.DateOffset(**{OFFSETS[window.unit]: window.count})]
    else:
        frequency = FREQUENCIES[window.unit]
        rows = bars[bars.index.to_period(frequency) == today.to_period(frequency) + window.offset]
    return rows, bars[bars.index < rows.index[0]].iloc[-1]


@seeded
@given(st.integers(0, 999), WINDOWS, TODAY)
def test_prices_changes_and_volumes_equal_a_recount(seed, window, today):
    frame = walk(seed)
    measure, bars = measurer(frame), frame.set_index("date")[: str(today)]
    rows, base = recount_window(bars, window)
    last, path = rows.close.iloc[-1], bars.close[base.name : rows.index[-1]]
    changes = path.pct_change().dropna()
    expected = {
        "open": rows.open.iloc[0],
        "close": last,
        "previous_close": base.close,
        "average_close": rows.close.mean(),
        **dict.fromkeys(("high", "highest"), rows.high.max()),
        **dict.fromkeys(("low", "lowest"), rows.low.min()),
        "highest_close": rows.close.max(),
        "lowest_close": rows.close.min(),
        "price_range": rows.high.max() - rows.low.min(),
        "change": last - base.close,
        "change_pct": 100 * (last - base.close) / base.close,
        "change_bp": 100 * (last - base.close),
        "sessions": len(rows),
        "up_days": (changes > 0).sum(),
        "down_days": (changes < 0).sum(),
        "drawdown": 100 * min(price / path[:day].max() - 1 for day, price in path.items()),
        "median_move": 100 * statistics.median(changes.abs()),
        "volume": rows.volume.sum(),
        "average_volume": rows.volume.mean(),
        "highest_volume": rows.volume.max(),
        "lowest_volume": rows.volume.min(),
        "volume_ratio": rows.volume.mean() / bars.volume[: rows.index[-1]].tail(20).mean(),
    }
    if len(changes) > 1:
        expected["daily_volatility"] = 100 * statistics.stdev(changes)
        expected["volatility"] = expected["daily_volatility"] * 252**0.5
    assert {name: measure(name, window, on=today).number for name in expected} == pytest.approx(expected, 1e-9, 1e-8)
    highest = measure("highest", window, on=today)
    assert highest.day == rows.index[rows.high == rows.high.max()][-1].date()
    assert (highest.first_day, highest.last_day) == (rows.index[0].date(), rows.index[-1].date())
    from_high = measure("distance_pct", versus=Measure("highest", "A", window), on=today)
    assert from_high.number == pytest.approx(100 * (bars.close.iloc[-1] / rows.high.max() - 1))


@seeded
@given(st.integers(0, 999), st.sampled_from(["day", "week", "month"]), TODAY)
def test_streaks_and_the_best_and_worst_periods_equal_a_recount(seed, unit, today):
    frame = walk(seed)
    measure, closes = measurer(frame), frame.set_index("date").close[: str(today)]
    changes = closes.groupby(closes.index.to_period(FREQUENCIES[unit])).last().pct_change().dropna()
    signs = [(change > 0) - (change < 0) for change in changes.tolist()[::-1]]
    assert measure("streak", On(), unit, on=today).number == sum(takewhile(signs[0].__eq__, signs))
    this_year = 100 * changes[changes.index.start_time >= "2024"]
    assert measure("best", Calendar("year"), unit, on=today).number == pytest.approx(this_year.max())
    assert measure("worst", Calendar("year"), unit, on=today).number == pytest.approx(this_year.min())


@seeded
@given(st.integers(0, 999), st.sampled_from([1, -1]))
def test_the_last_close_beyond_todays_equals_a_recount(seed, sign):
    frame = walk(seed)
    beyond = frame[sign * (frame.close - frame.close.iloc[-1]) > 0]
    found = measurer(frame)("last_above" if sign > 0 else "last_below")
    assert found.day == beyond.date.iloc[-1].date() if len(beyond) else found.cause == "before_data"


@seeded
@given(st.integers(0, 999))
def test_a_crossing_is_the_last_change_of_side(seed):
    frame = walk(seed)
    apart = (frame.close.rolling(5).mean() - frame.close.rolling(20).mean()).round(9)
    sides = apart[apart.abs() > 0] > 0
    row = sides.index[sides != sides.shift()][-1]
    found = measurer(frame)("crossing", AllData(), "sma", 5, versus=Measure("sma", "A", parameters=(20,)))
    assert (found.number, found.day) == (1 if sides[row] else -1, frame.date[row].date())


def test_two_series_are_compared_on_the_dates_that_they_share():
    ours, theirs = walk(1), walk(2).drop(index=[250])
    measure = measurer(ours, sources={"B": theirs})
    closes = pd.concat([frame.set_index("date").close for frame in (ours, theirs)], axis=1, sort=True)
    changes = closes / closes.shift() - 1
    a, b = changes["2024-01-01":].dropna().to_numpy().T
    year = Calendar("year")
    assert measure("beta", year, versus="B").number == pytest.approx(statistics.linear_regression(b, a).slope)
    assert measure("correlation", year, versus="B").number == pytest.approx(statistics.correlation(a, b))
    a, b = (frame.close.iloc[-1] / frame.close[frame.date == "2023-12-29"].item() for frame in (ours, theirs))
    assert measure("excess_return", year, versus="B").number == pytest.approx(100 * (a - b))


def test_rank_and_breadth_count_a_watchlist():
    last_closes = {"A": 10.1, "B": 10.3, "C": 10.1, "D": 9.8, "E": 10.0}
    frames = [walk(0, 3)[["date"]].assign(close=[9.9, 10, last], symbol=name) for name, last in last_closes.items()]
    measure = measurer(pd.concat(frames))
    counts = [measure(name, versus=tuple("ABCDE")).number for name in ("rank", "advancers", "decliners", "unchanged")]
    assert counts == [2, 3, 1, 1]


VERSUS = dict.fromkeys(("distance", "distance_pct", "crossing"), 20.0) | dict.fromkeys(
    ("beta", "correlation", "excess_return", "days_ahead"), "B"
)


def example_parameters(metric):
    """A value for each parameter that has no default. A sum of money or a price is 20."""
    examples = {"basis": "average", "days": 20, "sign": 1, "name": "rsi", "relation": "above"}
    own = list(inspect.signature(metric.function).parameters.values())[1 + metric.compares :]
    return [examples.get(each.name, 20.0) for each in own if each.default is each.empty and each.name != "parameters"]


@settings(seeded, max_examples=10)
@given(st.integers(0, 999), WINDOWS, TODAY)
def test_no_metric_looks_ahead(seed, window, today):
    frame, source = walk(seed), walk(seed + 1)
    split = today + timedelta(3)
    later = frame.date >= pd.Timestamp(split)
    frame.loc[later, ["open", "high", "low", "close"]] /= 2
    whole = measurer(frame, sources={"B": source}, splits=[f"{split}=2:1"] * int(later.any()))
    cut = measurer(frame[frame.date <= str(today)], sources={"B": source[source.date <= str(today)]})
    known = 0
    for name, metric in METRICS.items():
        parameters = example_parameters(metric)
        options = {"versus": VERSUS.get(name), "on": today}
        value = whole(name, window, *parameters, **options)
        assert value == cut(name, window, *parameters, **options), name
        known += isinstance(value, Value)
    assert known > 0.7 * len(METRICS)
