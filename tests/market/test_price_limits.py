from decimal import Decimal

import pytest
from prices import closes

from market_nlg.market.price_limits import at_limit, known_limit
from market_nlg.market.request import open_prices


def load(symbol, *last, **options):
    return open_prices(
        closes([last[0]] * 8 + list(last[1:]), volume=range(1, len(last) + 8)), symbol=symbol, **options
    ).subject()


@pytest.mark.parametrize(
    ("symbol", "before", "close", "answer"),
    [
        ("600000.SH", 10.05, 11.06, True),
        ("600000.SH", 10.05, 11.05, False),
        ("600000.SH", 10.05, 10.70, False),
        ("600519", 10.0, 11.0, True),
        ("300001.SZ", 10.0, 11.0, False),
        ("300001.SZ", 10.0, 12.0, True),
        ("600000.SH", 4.0, 4.2, None),
        ("600000.SH", 9.779655, 10.762486, None),
        ("600000.SH", 9.779655, 9.879655, False),
        ("510300.SH", 4.123, 4.535, None),
        ("588080.SH", 1.003, 1.204, True),
        ("588080.SH", 1.0, 1.03, False),
        ("113050.SH", 100.0, 110.0, None),
        ("X.US", 10.0, 11.0, None),
    ],
)
def test_a_limit_is_known_only_where_the_code_and_the_prices_leave_no_doubt(symbol, before, close, answer):
    assert at_limit(load(symbol, before, close), -1, 1) is answer


def test_a_name_can_show_special_treatment():
    history = load("600000.SH", 4.0, 4.2, name="*ST长园")
    assert (at_limit(history, -1, 1), known_limit(history, 8)) == (True, Decimal("0.05"))


def test_the_next_limit_is_unknown_after_a_stop_at_five_percent_until_a_wider_move():
    assert known_limit(load("600000.SH", 4.0, 4.05), 8) == Decimal("0.1")
    assert known_limit(load("600000.SH", 4.0, 4.2, 4.25), 9) is None
    assert known_limit(load("600000.SH", 4.0, 4.2, 4.5), 9) == Decimal("0.1")
    assert known_limit(load("600000.SH", 4.0, 4.05), 2) is None
    assert known_limit(load("510300.SH", 4.0, 4.05), 8) is None


@pytest.mark.parametrize("column", [{"Dividends": [0] * 8 + [0.5]}, {"pre_close": [10] * 8 + [9.5]}])
def test_on_an_ex_dividend_day_the_limit_runs_from_the_close_less_the_dividend(column):
    history = open_prices(closes([10] * 8 + [8.55], volume=range(1, 10), **column), symbol="600000.SH").subject()
    assert (at_limit(history, -1, -1), history.suspected_split[-1]) == (True, False)
