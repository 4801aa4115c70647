from datetime import date

import pytest
from measuring import measurer
from prices import closes

from market_nlg.measures.windows import Between, On


@pytest.mark.parametrize(
    ("metric", "parameters", "expected"),
    [
        ("worth", (10,), 1000),
        ("profit", (10, 800), 200),
        ("unit_cost", (40, 4400), 110),
        ("affordable", (999,), 9),
        ("move_to", (125,), 25),
        ("price_below", (80, 10), 72),
        ("trade_return", (90, 80), -100 / 9),
        ("trade_profit", (4, 80, 90), 40),
    ],
)
def test_a_position_is_worked_out_at_the_close(metric, parameters, expected):
    assert measurer(closes([95, 96, 98, 100]))(metric, On(), *parameters).number == pytest.approx(expected)


def test_a_price_and_a_sum_follow_a_split():
    measure, bought = measurer(closes([88, 90, 23, 23.5]), splits=["2024-06-27=4:1"]), date(2024, 6, 25)
    assert measure("restated", On(bought), 88).number == 22
    assert measure("grown", Between(bought), 880).number == pytest.approx(940)


def test_a_sum_put_in_before_the_prices_has_no_value():
    assert measurer(closes([95, 96]))("grown", Between(date(2020, 1, 2)), 90).cause == "before_data"
