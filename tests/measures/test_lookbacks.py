from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measuring import measurer, walk

from market_nlg import open_prices
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown
from market_nlg.measures.windows import On


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([0, 1, 2, 4, -1, -2, -4]), min_size=3, max_size=40), st.booleans())
def test_how_far_back_a_close_and_a_move_are_unbeaten_matches_a_recount(steps, ties):
    closes = (1000 + np.cumsum([0, *steps, 3])).tolist()
    days = pd.bdate_range(end="2024-06-28", periods=len(closes)).date
    measure = measurer(pd.DataFrame({"date": days, "close": closes}))
    moves = [later / earlier for earlier, later in pairwise(closes)]
    for value, values in (
        (measure("days_unbeaten", On(), 1, None, ties), closes),
        (measure("days_biggest", On(), "day", 1, ties), moves),
    ):
        *earlier, (today, own) = zip(days[-len(values) :], values, strict=True)
        beaten_on = max((day for day, each in earlier if each > own or (ties and each == own)), default=None)
        assert (value.day, value.complete) == (beaten_on, beaten_on is not None)
        assert value.number == (today - (beaten_on or earlier[0][0])).days


def test_a_rate_below_zero_has_a_streak_but_no_biggest_move_in_percent():
    closes = [-0.2, -0.3, -0.25, -0.1, -0.05]
    measure = measurer(
        pd.DataFrame({"date": pd.bdate_range(end="2024-06-28", periods=5), "close": closes}), kind="rate"
    )
    assert measure("streak").number == 3
    assert isinstance(measure("days_biggest"), Unknown)


@pytest.mark.parametrize(
    ("metric", "parameters"),
    [("streak", ()), ("streak", ("week",)), ("days_unbeaten", (1,)), ("days_biggest", ()), ("rsi", ()), ("atr", ())],
)
def test_a_running_session_is_measured_as_if_it_had_closed_at_its_price(metric, parameters):
    bars = walk(5, length=60)
    running = open_prices(bars, symbol="A", calendar="XNYS")
    bars.loc[59, ["high", "low", "close"]] = bars.open[59]
    closed = open_prices(bars, symbol="A", calendar="XNYS")
    measure, at_the_open = Measure(metric, "A", On(), parameters), running["A"].ticks.time.item(-2)
    assert evaluate(measure, running, at_the_open) == evaluate(measure, closed, closed.latest_time)
