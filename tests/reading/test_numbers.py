from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from market_nlg.reading.numbers import Number, NumberReader, price_decimals, round_half_up, write_number

SCALES = {"万": 1e4, "亿": 1e8}
READER = NumberReader(SCALES)


@pytest.mark.parametrize(
    ("text", "value", "step"),
    [
        ("18,826.88", 18826.88, 0.01),
        ("2-1/2", 2.5, 0.5),
        ("１２．５", 12.5, 0.1),
        ("1万4,000", 14000, 1),
        ("1.2万亿", 1.2e12, 1e11),
    ],
)
def test_a_number_is_read_with_its_precision(text, value, step):
    assert READER.read(text) == Number(value, step)


@settings(derandomize=True)
@given(st.decimals(0, 10**7, places=2), st.sampled_from([None, {"万": 1e4}]), st.sampled_from([",", ""]))
def test_what_is_written_is_read_back(value, scales, thousands):
    assert READER.read(write_number(value, thousands, scales)).value == float(value)


def test_halves_round_up_although_binary_floats_fall_short():
    assert [round_half_up(value, 2) for value in (2.675, 1.005)] == [Decimal("2.68"), Decimal("1.01")]


@pytest.mark.parametrize(
    ("shown", "qualifier", "fitting", "unfitting"),
    [
        (2, "", 2.4, 2.6),
        (2, "over", 2.9, 2),
        (2, "nearly", 1.8, 1.4),
        (300, "over", 380, 420),
        (14000, "band", 14999, 15000),
    ],
)
def test_a_qualifier_holds_and_is_close(shown, qualifier, fitting, unfitting):
    assert Number(shown).fits(fitting, qualifier)
    assert not Number(shown).fits(unfitting, qualifier)


def test_a_small_price_keeps_its_digits():
    assert [price_decimals(price) for price in (18826.88, 2.5, 0.00012345)] == [2, 2, 7]
