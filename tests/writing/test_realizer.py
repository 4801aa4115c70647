import pickle
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

import pytest

from market_nlg.errors import InputError
from market_nlg.market.symbols import Instrument, describe
from market_nlg.measures.values import Value
from market_nlg.reading.lexicon import load_lexicon
from market_nlg.writing.realizer import Realizer, capitalized

TODAY = date(2024, 3, 15)
ACME = Instrument("ACME", "ACME", "Acme", currency="USD")
YIELD = Instrument("US10Y", "US10Y", "the 10-year yield", kind="rate")


@dataclass
class Back:
    start: date
    end: date = TODAY
    at_least: bool = False


def prose(language="en", additions=None):
    return Realizer.for_prose(load_lexicon(language, additions), additions)


@pytest.mark.parametrize(
    ("language", "form", "value", "subject", "words"),
    [
        ("en", "pct", -0.01235, ACME, "1.24%"),
        ("en", "pct", 0.00003, ACME, "0.003%"),
        ("en", "pp", 0.012, ACME, "1.20 percentage points"),
        ("en", "points", -1234.5, describe("DJI"), "1,234.50 points"),
        ("en", "points", 1.2, ACME, "$1.20"),
        ("en", "points", 0.00412, describe("EURUSD"), "0.0041"),
        ("en", "points", -0.05, YIELD, "5 basis points"),
        ("en", "bp", 0.037, YIELD, "4 basis points"),
        ("en", "bp", 0.0002, YIELD, "0.02 basis points"),
        ("en", "bp", 0.01, YIELD, "1 basis point"),
        ("en", "price", 4.215, YIELD, "4.22%"),
        ("en", "price", -0.1, YIELD, "-0.10%"),
        ("en", "price", 1.08456, describe("EURUSD"), "1.0846"),
        ("en", "price", 151.234, describe("USDJPY"), "151.23"),
        ("en", "price", Decimal(2000), describe("SPX"), "2,000"),
        ("en", "money", -12345.678, ACME, "$12,345.68"),
        ("en", "money", 12.5, describe("NESN.SW"), "12.50 CHF"),
        ("en", "volume", 12_345_678, ACME, "12.35 million"),
        ("en", "volume", 45_000, ACME, "45,000"),
        ("en", "count", 4, ACME, "four"),
        ("en", "nth", 22, ACME, "22nd"),
        ("en", "date", date(2024, 1, 5), ACME, "5 January"),
        ("en", "date", date(2023, 3, 20), ACME, "20 March 2023"),
        ("en", "weekday", TODAY, ACME, "Friday"),
        ("en", "since", Back(date(2023, 11, 2)), ACME, "November"),
        ("en", "duration", Back(date(2024, 2, 20)), ACME, "three weeks"),
        ("ja", "price", 38500.12, describe("N225"), "3万8500円12銭"),
        ("ja", "points", 12.3, describe("TOPIX"), "12.30ポイント"),
        ("ja", "date", date(2022, 6, 1), ACME, "2022年6月1日"),
        ("zh", "price", 3025.1, describe("SSEC"), "3025.10点"),
        ("zh", "volume", 123_456_789, ACME, "1.23亿"),
        ("zh", "points", 0.25, YIELD, "25个基点"),
    ],
)
def test_a_value_is_written_by_its_form_and_its_series(language, form, value, subject, words):
    assert prose(language).fill(f"<x:{form}>", {"x": value}, subject, TODAY) == words


def test_headlines_and_prose_differ_until_the_user_sets_a_style():
    own = {"style": {"pct": "{} percent", "decimals": 3, "prices": {"USD": "US${}"}}}
    template, values = "<x:pct> to <y:price>", {"x": 0.01234, "y": 10}
    assert Realizer(load_lexicon("en")).fill(template, values, ACME, TODAY) == "1.2 pct to 10.00"
    assert prose().fill(template, values, ACME, TODAY) == "1.23% to $10.00"
    assert prose("en", own).fill(template, values, ACME, TODAY) == "1.234 percent to US$10.00"
    assert prose("en", own).fill(template, values, describe("SPX"), TODAY) == "1.234 percent to 10.00"


@pytest.mark.parametrize(
    ("count", "words"), [(8, "an eight"), (11, "an 11"), (18, "an 18"), (110, "a 110"), (7, "a seven")]
)
def test_the_article_fits_the_number_as_it_is_spoken(count, words):
    assert prose().fill("a <n:count>-day run", {"n": count}, ACME, TODAY) == f"{words}-day run"


def test_a_name_stays_as_it_is():
    odd = Instrument("X", "X", "eBay <amount:pct> {0} a 8")
    titled = Realizer(load_lexicon("en", {"style": {"case": "title"}}))
    assert titled.fill("<name> rises <amount:pct>", {"amount": 0.01}, odd, TODAY) == f"{odd.name} Rises 1.0 pct"
    assert [capitalized(text) for text in ("eBay rose", "gold rose")] == ["eBay rose", "Gold rose"]


def test_a_plural_name_takes_plural_verbs():
    values = {"name": "HK shares", "amount": 0.01}
    text = Realizer(load_lexicon("en")).fill("<name> rises <amount:pct>, snaps losing run", values, ACME, TODAY)
    assert text == "HK shares rise 1.0 pct, snap losing run"


def test_a_high_that_reaches_the_start_of_the_data_names_no_date():
    values = {"extreme": Back(date(2023, 12, 1), at_least=True)}
    text = Realizer(load_lexicon("en")).fill("<name> hits highest since <extreme:since>", values, ACME, TODAY)
    assert text == "Acme hits highest in 3 months"


def test_a_missing_value_gives_no_text_and_an_unknown_form_an_error():
    assert prose().fill("<name> rose <x:pct>", {}, ACME, TODAY) is None
    assert prose().fill("<market> rose", {}, ACME, TODAY) is None
    with pytest.raises(InputError, match="unknown form 'pcnt'"):
        prose().fill("<x:pcnt>", {"x": 1}, ACME, TODAY)


def test_a_realizer_keeps_its_style_when_it_is_pickled():
    assert pickle.loads(pickle.dumps(prose())).fill("<x:pct>", {"x": 0.01}, ACME, TODAY) == "1.00%"


@pytest.mark.parametrize(
    ("number", "unit", "words"),
    [
        (-1.5, "pct", "1.50%"),
        (25, "bp", "25 basis points"),
        (2e6, "shares", "2.00 million"),
        (-0.456, "index", "-0.46"),
    ],
)
def test_an_engine_value_is_written_by_its_unit(number, unit, words):
    value = Value(number, unit, TODAY, TODAY, date(2024, 3, 1))
    assert prose().fill("<x:value> on <x:date>", {"x": value}, ACME, TODAY) == f"{words} on 1 March"


def test_a_name_that_ends_in_a_digit_is_kept_apart_from_a_number():
    values = {"other": "沪深300", "gap": 0.012}
    assert (
        prose("zh").fill("<other>涨，跑赢<other><gap:pp>", values, ACME, TODAY) == "沪深300涨，跑赢沪深300 1.20个百分点"
    )


def test_a_known_series_is_called_as_the_language_does_unless_its_name_is_the_users_own():
    japanese, own = (describe("N225", {"name": name}) for name in ("日経平均株価", "うちの指数"))
    assert [prose(language).name(japanese) for language in ("en", "zh", "ja")] == ["Nikkei", "日经指数", "日経平均株価"]
    assert prose("zh").name(own) == "うちの指数"
