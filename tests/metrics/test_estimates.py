import math

import pytest

from market_nlg.metrics.estimates import estimate_scores, has_impossible_level, stated_prices

DAY = {"close": 10.0, "high": 10.4, "low": 9.7}


@pytest.mark.parametrize(
    ("text", "prices"),
    [
        ("600519跌了3%，20日均线在１０．５，仓位5成", [10.5]),
        ("MA20 is $1,234.50, or 2.5 percent under the 52-week high of March 3, 2024.", [1234.5]),
        ("On 2024-03-01 at 14:30 it traded 3 million shares between 9.8 and 10.2.", [9.8, 10.2]),
        ("支撑9.5-9.8，持有2个月，第3次回踩", [9.5, 9.8]),
        ("It is the best week since 2019.", []),
    ],
)
def test_percentages_counts_dates_and_codes_are_not_prices(text, prices):
    assert [price.value for price in stated_prices(text)] == prices


def test_each_price_is_set_against_the_nearest_in_its_own_reference():
    texts = ["support 101, resistance 130", "support 50", "hold at 7", "just hold"]
    references = ["support 100 and resistance 120", "support 100", "just hold", "support 100"]
    assert estimate_scores(texts, references) == {
        "numbers_compared": 3,
        "numbers_within_1pct": 1 / 3,
        "numbers_within_10pct": 2 / 3,
    }


@pytest.mark.parametrize(
    ("text", "impossible"),
    [
        ("支撑在10.5附近。", True),
        ("10.5元一带会有支撑", True),
        ("支撑在10.3附近。", False),
        ("Resistance is near 9.6.", True),
        ("Support is 9.5 and resistance 11.", False),
        ("Support is 9.5, and 10.9 is the next target.", False),
        ("收盘价是48.2。", True),
        ("The close was 4.9.", True),
        ("It rose 0.25 to 10, and your cost is 31.", False),
        ("Watch the 200-day average.", False),
    ],
)
def test_a_level_on_the_wrong_side_or_scale_is_impossible(text, impossible):
    assert has_impossible_level(text, DAY) == impossible


def test_the_close_stands_in_for_a_missing_high():
    assert has_impossible_level("Support is 10.1.", DAY | {"high": math.nan, "low": math.nan})
