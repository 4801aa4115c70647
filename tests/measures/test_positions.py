from datetime import date

import pytest
from measuring import measurer
from prices import closes

from market_nlg.measures.positions import Trade
from market_nlg.measures.windows import On

METRICS = ("shares_held", "average_cost", "position_value", "gain", "gain_pct")


@pytest.mark.parametrize(
    ("trades", "expected"),
    [
        ([Trade(10, 80)], (10, 80, 1000, 200, 25)),
        ([Trade(-10, 125)], (-10, 125, -1000, 250, 20)),
        ([Trade(10, 80), Trade(30, 120)], (40, 110, 4000, -400, -100 / 11)),
        ([Trade(1, 90), Trade(-1, 80)], (0, 90, 0, -10, -100 / 9)),
        ([Trade(10, 80), Trade(-4, 90)], (6, 80, 600, 160, 20)),
        ([Trade(10, 80), Trade(-15, 110)], (-5, 110, -500, 350, 350 / 13.5)),
        ([Trade(5, day=date(2024, 6, 26))], (5, 96, 500, 20, 100 / 24)),
    ],
    ids=["long", "short", "two lots", "closed", "partly sold", "reversed", "bought on a date"],
)
def test_a_position_is_worth_what_its_trades_come_to(trades, expected):
    measure = measurer(closes([95, 96, 98, 100]))
    assert tuple(measure(name, On(), *trades).number for name in METRICS) == pytest.approx(expected)


def test_break_even_counts_what_earlier_sales_made():
    measure = measurer(closes([95, 96, 98, 100]))
    assert measure("break_even", On(), Trade(10, 80), Trade(-5, 90)).number == 70
    assert measure("break_even", On(), Trade(10, 80), Trade(-10, 90)).cause == "undefined"


def test_a_dated_trade_follows_a_split():
    measure = measurer(closes([88, 90, 23, 23.5]), splits=["2024-06-27=4:1"])
    bought = Trade(10, 88, date(2024, 6, 25))
    assert tuple(measure(name, On(), bought).number for name in METRICS) == pytest.approx((40, 22, 940, 60, 150 / 22))


def test_a_trade_outside_the_prices_has_no_gain():
    assert measurer(closes([95, 96]))("gain", On(), Trade(1, 90, date(2020, 1, 2))).cause == "before_data"
