"""The bundled models on forum posts, in which the market's words say little about what is asked."""

import pytest

import market_nlg


@pytest.fixture(scope="module")
def acme(examples):
    return market_nlg.open_prices(examples / "prices" / "acme.csv", name="Acme")


def topics(answer):
    return [claim["evidence"]["topic"] for claim in answer["claims"]]


@pytest.mark.parametrize(
    "post",
    [
        "$ACME why do you people keep selling to the hedge funds? Grow a spine",
        "$ACME what's the prediction for revenue this quarter?",
        "$ACME should the board sell the shipping division?",
        "上个月叫大家割肉的那位老师，今天怎么不吭声了？",
        "董事长为什么还不回购？钱留着干什么",
        "半导体连跌五天，还能抄底吗？",
    ],
)
def test_a_post_that_only_borrows_the_markets_words_is_declined(acme, post):
    assert market_nlg.ask(acme, post)["status"] == "declined"


@pytest.mark.parametrize(
    ("post", "topic"),
    [
        ("$ACME shorts are so quiet lol. are we gonna rip into the close or what", "no_forecast"),
        ("$ACME great earnings, CEO is buying, and yet... why the dump??", "no_reason"),
        ("$ACME my wife thinks I'm nuts. am I late to this party?", "buy_dip"),
        ("大股东天天减持，真是服了，明天还能雄起吗", "no_forecast"),
        ("别人都涨停了，你咋还趴着不动？", "no_reason"),
        ("业绩一般，心里没底，该不该降点仓位？", "hold"),
    ],
)
def test_a_question_in_slang_is_found_among_the_statements(acme, post, topic):
    assert topic in topics(market_nlg.ask(acme, post))


@pytest.mark.parametrize("question", ["Thinking of shorting here, where's my stop?", "打算做空，止损放哪"])
def test_the_stop_of_a_planned_short_is_above_the_price(acme, question):
    levels = [level for claim in market_nlg.ask(acme, question)["claims"] for level in claim["evidence"]["levels"]]
    assert {level["price"] > 93.49 for level in levels if level["role"] == "stop"} == {True}


def test_a_users_own_cue_needs_no_training(acme, tmp_path):
    (tmp_path / "house.yaml").write_text("questions: {cues: {support: ['\\bsafety net\\b']}}")
    question = "Where is the safety net?"
    assert market_nlg.ask(acme, question)["status"] == "declined"
    assert topics(market_nlg.ask(acme, question, lexicon=tmp_path / "house.yaml"))[0] == "support"


@pytest.mark.parametrize(
    ("post", "topic"), [("When is the dividend paid?", "no_fundamentals"), ("Who makes their batteries?", "no_answer")]
)
def test_a_refusal_names_only_a_reason_that_the_words_show(acme, post, topic):
    assert topics(market_nlg.ask(acme, post))[0] == topic


@pytest.mark.parametrize(
    "post", ["今天券商该拉一把了吧？不然太难看", "明天煤炭还能涨吗", "$ACME Quick one. Is Netflix profitable?"]
)
def test_a_question_about_a_sector_or_another_company_gets_no_reading_of_this_one(acme, post):
    assert market_nlg.ask(acme, post)["status"] == "declined"
