import numpy as np
import pandas as pd
import pytest

from market_nlg.market.request import open_prices
from market_nlg.measures import levels
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.windows import On, resolve


def market_of(closes, **options):
    days = pd.DataFrame({"date": pd.bdate_range("2024-03-01", periods=len(closes)), "close": closes})
    return open_prices(days, symbol="X", **options)


def test_a_swing_point_has_three_sessions_on_each_side():
    market = market_of([50, 49, 48, 47, 48, 49, 50, 51, 52, 53, 52, 51, 50, 50.5, 51, 51.5, 52, 54, 53, 52.5])
    known = levels.short_term_levels(resolve(On(), market.subject(), market.latest_time))
    swings = {(level.basis, level.price) for level in known if level.basis.startswith("swing")}
    assert swings == {("swing_low", 47), ("swing_low", 50), ("swing_high", 53)}


def test_levels_from_before_a_split_are_on_todays_basis():
    market = market_of([21, 20, 19, 18, 19, 20, 21, 22, 22, 22] + [11] * 10, splits=["2024-03-15=2:1"])
    assert evaluate(Measure("support", "X", parameters=(8.0,)), market, market.latest_time).number == pytest.approx(9)


@pytest.mark.parametrize(("metric", "side"), [("support", -1), ("resistance", 1)])
def test_few_arbitrary_prices_near_the_close_are_a_level(examples, metric, side):
    market, chance = open_prices(examples / "prices" / "acme.csv"), np.random.default_rng(0)
    ticks, passed = market.subject().ticks, []
    for tick in chance.choice(np.flatnonzero(ticks.is_close)[60:], 300):
        price = round(ticks.price[tick] * (1 + side * chance.uniform(0, 0.05)), 2)
        nearest = evaluate(Measure(metric, "acme", parameters=(price,)), market, int(ticks.time[tick]))
        passed.append(abs(getattr(nearest, "number", 0) / price - 1) <= levels.TOLERANCE)
    assert 0 < np.mean(passed) <= 0.2
