from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from market_nlg.errors import InputError
from market_nlg.market.symbols import describe
from market_nlg.measures.windows import Calendar, On, Sessions
from market_nlg.planning.answers.intents import rule_intents
from market_nlg.reading.questions import language_of
from market_nlg.writing.answer import load_answer_language


def read(text, symbol="ACME", name=None, language=None):
    instrument = replace(describe(symbol), name=name or symbol)
    reader = load_answer_language(language or language_of(text) or "en").reader
    return reader.read(text, instrument, 20.0, date(2024, 6, 28))


def roles(text):
    return " ".join(f"{figure.role}={figure.value:g}" for figure in read(text).figures if figure.role != "quantity")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I bought 25 shares at $18.40, should I hold?", "shares=25 cost=18.4"),
        ("My basis is $1,250.50", "cost=1250.5"),
        ("I got in @18, can it hit 30?", "cost=18 price=30"),
        ("I bought in 2020 at 35", "cost=35"),
        ("I bought at twenty-two dollars", "cost=22"),
        ("I bought at ₹120", "cost=120"),
        ("I bought at Rs 120", "cost=120"),
        ("I bought at USD 120", "cost=120"),
        ("I'm short, avg 24", "cost=24"),
        ("I bought 20, should I sell?", ""),
        ("bought 10 shares for $2000", "shares=10 sum=2000"),
        ("I paid $2,000 for my shares", "sum=2000"),
        ("What does 10k buy?", "sum=10000"),
        ("I bought 15 days ago and am down 20%", "percent=20"),
        ("I bought at 18 and sold at 25", "cost=18 sale=25"),
        ("I wish I had bought at 15", ""),
        ("I bought a 20 call at 2.50", ""),
        ("RSI is at 29, too low?", ""),
        ("Should I buy at 19?", "price=19"),
        ("我是25块2买的", "cost=25.2"),
        ("十八块五买的，亏了吗", "cost=18.5"),
        ("18.5买入还能继续持有吗", "cost=18.5"),
        ("十八块的成本，能到25吗", "cost=18 price=25"),
        ("今天在21。30元全仓买入", "cost=21.3"),
        ("100股成本15，200股成本17", "shares=100 cost=15 shares=200 cost=17"),
        ("我有3手，成本21", "shares=300 cost=21"),
        ("两万块能买多少股", "sum=20000"),
        ("买了20股，亏了15个点，拿了30天", "shares=20 percent=15"),
        ("想在19附近买，行吗", "price=19"),
    ],
)
def test_each_number_gets_its_role_and_a_cost_is_never_guessed(text, expected):
    assert roles(text) == expected


@pytest.mark.parametrize(
    ("text", "window"),
    [
        ("Where did it close on 3 March?", On(date(2024, 3, 3))),
        ("20240229的收盘价", On(date(2024, 2, 29))),
        ("What was the high of the year?", Calendar("year")),
        ("above the fifty-day MA?", Sessions(50)),
        ("站上年线了吗", Sessions(250)),
        ("How did it do during the pandemic?", None),
    ],
)
def test_a_time_is_a_window_and_its_numbers_are_no_prices(text, window):
    question = read(text)
    assert ([named.time.window for named in question.times], question.figures) == ([window], ())


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("What is the average volume?", "average_volume"),
        ("How far below its 52-week high is it?", "from_high"),
        ("Where is support? And what is the RSI?", "support rsi"),
        ("How much did revenue change this year?", "fundamentals"),
        ("Colourless green ideas", "unknown"),
        ("今年最大回撤是多少", "drawdown"),
    ],
)
def test_a_cue_hides_the_vaguer_ones_in_its_clause(text, intents):
    assert rule_intents(read(text)) == intents.split()


@pytest.mark.parametrize(
    ("text", "language"), [("Is 贵州茅台 a buy?", "en"), ("AAPL的MACD金叉了吗", "zh"), ("$AAPL", None)]
)
def test_a_name_in_another_script_does_not_decide_the_language(text, language):
    assert language_of(text) == language


PIECES = [*"0123456789.,$#@&<>§~^= %元块十一万k", "bought at ", "成本", "-day MA", "٣", "９", "²", "\ue001", " May "]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_is_read_or_refused_and_each_number_has_its_place(pieces):
    try:
        question = read("".join(pieces))
    except InputError:
        return
    assert question.words.count("#") == len(question.figures)


@pytest.mark.parametrize(
    ("text", "symbol", "name", "own"),
    [
        ("I bought Tesla at 22, hold?", "AAPL", "Apple", False),
        ("I bought tesla at 22, hold?", "yahoo_AAPL", None, False),
        ("I bought Zenith at 22, hold?", "AAPL", "Apple", False),
        ("Bought 100 shares of Tesla at 22", "prices", "Apple Inc.", False),
        ("I bought TSLA at 22, hold?", "AAPL", None, False),
        ("I bought $TSLA at 22, hold?", "ACME", None, False),
        ("I bought Apple at 22, hold?", "AAPL", "Apple Inc.", True),
        ("I bought Apple at 22, hold?", "yahoo_AAPL", None, True),
        ("I bought Apple at 22, hold?", "aapl", None, True),
        ("I bought Apple at 22, hold?", "my_prices_2024", None, True),
        ("I bought Zenith at 22, hold?", "ZNTH", None, True),
        ("I bought AAPL at 22, hold?", "apple", "Apple", True),
        ("I bought Monday at 22, hold?", "AAPL", "Apple", True),
        ("I bought MORE at 22, hold?", "AAPL", "Apple", True),
        ("I bought Apple at 22. Should I buy Tesla instead?", "AAPL", "Apple Inc.", True),
        ("我22元买的五粮液，怎么办", "600519.SH", "贵州茅台", False),
        ("请问浦发银行成本22，能解套吗", "600036.SH", "招商银行", False),
        ("我22元买的东方电缆股份，怎么办", "600036.SH", "招商银行", False),
        ("000002成本22", "600519.SH", None, False),
        ("持有600519，成本22，怎么操作", "600519.SH", None, True),
        ("我22元买的茅台，怎么办", "600519.SH", "贵州茅台", True),
        ("我22元买的五粮液，怎么办", "000858.SZ", None, True),
        ("我22元买的这家银行，怎么办", "600036.SH", "招商银行", True),
        ("招商银行成本22，要不要换了买入浦发银行", "600036.SH", "招商银行", True),
    ],
)
def test_a_cost_paid_for_another_company_is_not_this_ones(text, symbol, name, own):
    question = read(text, symbol, name, "en" if text.isascii() else "zh")
    assert [figure.value for figure in question.own_figures("cost")] == ([22] if own else [])
