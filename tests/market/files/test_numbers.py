import numpy as np
import pandas as pd
import pytest

from market_nlg.market.files.numbers import find_decimal_mark, parse_numbers


def parsed(*cells):
    column = pd.Series(cells)
    return parse_numbers(column, find_decimal_mark([column], "prices.csv", ","))


@pytest.mark.parametrize(
    ("cell", "value"),
    {
        **{"51.3M": 51_300_000, "1,2K": 1_200, "1.5亿": 150_000_000, "HK$ 1,234.50": 1234.5, "1.234.567": 1_234_567},
        **{"1,23,456.5": 123_456.5, "(1.5)": -1.5, "−0,96%": -0.96, "1.5E+03": 1_500, "1,234": 1_234, "0,125": 0.125},
    }.items(),
)
def test_spellings_of_a_number(cell, value):
    assert parsed(cell)[0].tolist() == [pytest.approx(value)]


def test_other_cells_tell_what_a_doubtful_mark_means():
    assert parsed("1.234", "987,5")[0].tolist() == [1234, 987.5]
    assert parsed("1,234", "1,25")[0].tolist() == [1.234, 1.25]


def test_a_missing_value_is_no_fault_but_a_misplaced_mark_is():
    values, faulty = parsed("1.5", "2.5", "--", "1,25", "1.2.3")
    assert np.isnan(values[2:]).all()
    assert faulty.tolist() == [False, False, False, True, True]
