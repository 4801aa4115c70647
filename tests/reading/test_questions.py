from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from market_nlg.errors import InputError
from market_nlg.market.symbols import describe
from market_nlg.reading.questions import language_of
from market_nlg.writing.answer import load_wording


def read(text, symbol="ACME"):
    return load_wording(language_of(text) or "en").reader.read(text, describe(symbol), 20.0)


@pytest.mark.parametrize(
    ("text", "cost", "prices"),
    [
        ("I bought 25 shares at $18.40, should I hold?", 18.4, ()),
        ("My basis is $1,250.50", 1250.5, ()),
        ("I got in @18, can it hit 30?", 18, (30,)),
        ("I bought in 2020 at 35", 35, ()),
        ("Paid 22 each for 25 of them", 22, ()),
        ("I have 25 shares. Should I sell?", None, ()),
        ("I bought 20, should I sell?", None, ()),
        ("bought 10 shares for $2000", None, ()),
        ("I bought 15 days ago and am down 20%", None, ()),
        ("Bought at 18 and again at 25", None, ()),
        ("I wish I had bought at 15", None, ()),
        ("I bought at 36 before the 2:1 split, am I up?", None, ()),
        ("My pre-split cost was 36", None, ()),
        ("I bought at 18 after the split", 18, ()),
        ("Can it reach 30 before the split?", None, (30,)),
        ("除权前能到30吗", None, (30,)),
        ("除权前36买的，亏了吗", None, ()),
        ("除权后18买的，亏了吗", 18, ()),
        ("Should I buy at 19?", None, (19,)),
        ("I bought $TSLA at 22, hold?", None, ()),
        ("我是25块2买的", 25.2, ()),
        ("18.5买入还能继续持有吗", 18.5, ()),
        ("31买在了山顶", 31, ()),
        ("十八块的成本，能到25吗", 18, (25,)),
        ("今天在21。30元全仓买入", 21.3, ()),
        ("冲到23块一带了吗", None, (23,)),
        ("买了20股，亏了15个点，拿了30天", None, ()),
        ("想在19附近买，行吗", None, (19,)),
        ("第一次18买，第二次25买", None, ()),
    ],
)
def test_a_cost_is_told_from_other_numbers_and_never_guessed(text, cost, prices):
    assert (read(text).cost, read(text).prices) == (cost, prices)


def test_a_code_is_a_name_and_no_price():
    question = read("持有600519，成本18，怎么操作", "600519.SH")
    assert (question.cost, question.prices, "other" in question.cues) == (18, (), False)
    assert "other" in read("000002怎么样", "600519.SH").cues


@pytest.mark.parametrize(("text", "days"), [("above the 50-day MA?", 50), ("十日均线在哪", 10), ("站上年线了吗", 250)])
def test_the_length_of_an_average_is_read(text, days):
    assert (read(text).days, read(text).prices) == (days, ())


@pytest.mark.parametrize(
    ("text", "language"), [("Is 贵州茅台 a buy?", "en"), ("AAPL的MACD金叉了吗", "zh"), ("$AAPL", None)]
)
def test_a_name_in_another_script_does_not_decide_the_language(text, language):
    assert language_of(text) == language


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"0123456789.,$#@&<>§ %元块十一", "bought at ", "成本", "-day MA", "٣", "９", "²"]),
        max_size=30,
    )
)
def test_any_text_is_read_or_refused_and_each_number_has_its_place(pieces):
    try:
        question = read("".join(pieces))
    except InputError:
        return
    assert question.words.count("#") == len(question.numbers)


@pytest.mark.parametrize(
    ("text", "symbol", "name", "own"),
    [
        ("I bought Tesla at 22, hold?", "AAPL", "Apple", False),
        ("Bought 100 shares of Tesla at 22", "prices", "Apple Inc.", False),
        ("Should I sell Nvidia? My cost is 22", "AAPL", "Apple", False),
        ("I bought TSLA at 22, hold?", "AAPL", "AAPL", False),
        ("I bought Apple at 22, hold?", "AAPL", "Apple Inc.", True),
        ("I bought Apple at 22, hold?", "AAPL", "AAPL", True),
        ("I bought Apple at 22, hold?", "aapl", "aapl", True),
        ("I bought Apple at 22, hold?", "Price", "Price", True),
        ("I bought AAPL at 22, hold?", "apple", "Apple", True),
        ("I bought Monday at 22, hold?", "AAPL", "Apple", True),
        ("I bought MORE at 22, hold?", "AAPL", "Apple", True),
        ("我22元买的五粮液，怎么办", "600519.SH", "贵州茅台", False),
        ("买了500股浦发银行，成本22", "600036.SH", "招商银行", False),
        ("请问浦发银行成本22，能解套吗", "600036.SH", "招商银行", False),
        ("我22元买的茅台，怎么办", "600519.SH", "贵州茅台", True),
        ("我22元买的五粮液，怎么办", "000858.SZ", "000858.SZ", True),
        ("我22元买的这家银行，怎么办", "600036.SH", "招商银行", True),
        ("成本22，中信证券说会涨，要卖吗", "600036.SH", "招商银行", True),
        ("招商银行成本22，要不要换了买入浦发银行", "600036.SH", "招商银行", True),
        ("I bought Apple at 22. Should I buy Tesla instead?", "AAPL", "Apple Inc.", True),
    ],
)
def test_a_cost_paid_for_another_company_is_not_this_ones(text, symbol, name, own):
    question = load_wording("en" if text.isascii() else "zh").reader.read(
        text, replace(describe(symbol), name=name), 20.0
    )
    assert question.cost == (22 if own else None)
