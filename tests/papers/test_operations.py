import pytest
from prices import closes

from market_nlg.checking.scene import market_names
from market_nlg.market.request import open_prices
from market_nlg.measures.facts import facts_at
from market_nlg.papers.operations import PUBLISHED, from_placeholders, to_placeholders
from market_nlg.reading.lexicon import load_lexicon

LEXICON = load_lexicon("en")


def setting(previous, price):
    market = open_prices(closes([previous, price]), symbol="FTSE")
    return facts_at(market.subject(), market.latest_time), LEXICON, market_names(LEXICON, market)


def test_the_twelve_published_operations():
    facts = setting(18_514.43, 18_826.88)[0]
    assert {operation.placeholder[4:-1]: str(operation.apply(facts)) for operation in PUBLISHED} == {
        "change": "312.45",
        "change_down_10": "310",
        "change_up_10": "320",
        "change_down_100": "300",
        "change_up_100": "400",
        "price": "18826.88",
        "price_down_100": "18800",
        "price_up_100": "18900",
        "price_down_1000": "18000",
        "price_up_1000": "19000",
        "price_down_10000": "10000",
        "price_up_10000": "20000",
    }


def test_rounding_is_decimal():
    assert 1100.1 - 1000.1 < 100
    assert from_placeholders("<op:change_down_100>", *setting(1000.1, 1100.1)[:2]) == "100"


@pytest.mark.parametrize(
    ("headline", "template"),
    [
        ("FTSE 100 up 95.50 points at 6,095.50", "FTSE 100 up <op:change> points at <op:price>"),
        ("FTSE tops 6,000, up 1.6 pct", "FTSE tops <op:price_down_1000>, up <op:percent> pct"),
        ("FTSE up 1.5 pct at 100-day high", "FTSE up <op:percent> pct at 100-day high"),
        ("FTSE up 3.1 pct, eyes 7,777", "FTSE up 3.1 pct, eyes 7,777"),
    ],
)
def test_a_number_becomes_its_operation_or_stays(headline, template):
    assert to_placeholders(headline, *setting(6000, 6095.5)) == template


def test_generation_computes_the_numbers_for_another_day():
    template = "FTSE tops <op:price_down_1000>, up <op:percent> pct"
    assert from_placeholders(template, *setting(6950, 7020)[:2]) == "FTSE tops 7,000, up 1.0 pct"
