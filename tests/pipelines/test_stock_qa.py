import json
import random
import re
import subprocess
import sys

import pandas as pd
import pytest
from answer_oracle import faults
from transformers import AutoModel, AutoProcessor

import market_nlg
from market_nlg.corpora.simulated_stocks import simulate_stocks

QUESTIONS = [
    "I bought at {cost}. Should I hold?",
    "my avg is ${cost}, 300 shares. when will I break even",
    "Where are support and resistance?",
    "Can it hit {price} next week?",
    "where do I put a stop loss",
    "What's your target?",
    "is it a buy here",
    "why is it moving",
    "Is it above the 10-day average?",
    "how did it do this month",
    "成本{cost}，什么时候能解套",
    "支撑和压力在哪",
    "下周能到{price}元吗",
    "止损设在哪",
    "目标位多少",
    "现在能买吗",
    "今天怎么回事",
    "站上10日均线了吗",
]


@pytest.fixture(scope="module")
def ask():
    return market_nlg.pipeline("stock-qa")


@pytest.fixture(scope="module")
def acme(examples):
    return examples / "prices" / "acme.csv"


@pytest.fixture(scope="module")
def frame():
    return simulate_stocks(1, sessions=120).drop(columns="symbol")


def topics(answer):
    return {claim["evidence"]["topic"] for claim in answer["claims"]}


def test_no_number_is_wrong_at_any_price_by_a_naive_recount(ask):
    chance, origins = random.Random(0), []
    for _, stock in simulate_stocks(40, seed=7, sessions=110).groupby("symbol"):
        stock = stock.drop(columns="symbol").dropna(axis=1).iloc[: chance.randrange(20, 111)]
        cost, price = (float(f"{stock['close'].iloc[-1] * chance.uniform(0.7, 1.4):.3g}") for _ in range(2))
        for answer in ask(
            stock, [text.format(cost=f"{cost:g}", price=f"{price:g}") for text in QUESTIONS], name="Acme"
        ):
            assert faults(answer["text"], stock, cost, price) == [], answer["text"]
            assert len(re.findall(r"\.(?: |$)|。", answer["text"])) <= 3
            origins.append(answer["origin"])
    assert origins.count("rule") <= 0.02 * len(origins)


def test_no_number_is_wrong_on_real_prices_by_a_naive_recount(ask, real_data):
    chance, table = random.Random(0), pd.read_csv(real_data / "stocks" / "prices-us.csv.gz")
    for symbol in ("A", "AAPL", "ALL", "AMZN", "BA", "C", "D", "GE", "T", "V"):
        stock = table[table["symbol"] == symbol][: chance.randrange(300, 900)][-100:]
        for answer in ask(stock, [text.format(cost=50, price=60) for text in QUESTIONS]) if len(stock) else ():
            assert faults(answer["text"], stock, 50, 60) == [], answer["text"]


@pytest.mark.parametrize(
    "name", ["A", "IT", "LOW", "Target", "3M", "S&P 500", "7203", "Support.com", "<close>", "万科A"]
)
def test_a_name_that_looks_like_a_word_or_a_number_still_gets_an_answer(ask, frame, name):
    answers = ask(frame, ["Is it a buy? Where is support?", "支撑在哪，能买吗"], name=name)
    assert [answer.get("origin") for answer in answers] == ["model", "model"]


def test_another_stocks_cost_is_not_applied_to_this_one(ask, frame):
    found = topics(ask(frame, "I bought $TSLA at 200. Should I hold?", symbol="AAPL"))
    assert "no_other" in found
    assert not found & {"gain", "loss"}


@pytest.mark.parametrize("question", ["I bought at 400. Should I hold?", "成本400，还能拿吗"])
def test_the_naive_recount_notices_each_changed_number(ask, frame, question):
    text = ask(frame, question, name="Acme")["text"]
    assert not faults(text, frame, 400)
    for found in re.finditer(r"\d[\d,]*\.\d+", text):
        changed = f"{float(found[0].replace(',', '')) * 1.3 + 0.1:.2f}"
        assert faults(text[: found.start()] + changed + text[found.end() :], frame, 400)


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("wats the suport lvl", "support"),
        ("any ceiling overhead?", "resistance"),
        ("got 500 @ 68.5, sl?", "stop"),
        ("How's volume looking", "volume"),
        ("Does it pay a dividend?", "out_of_scope"),
        ("Why the hell did this tank today", "out_of_scope"),
        ("Any chance we see 100 by Christmas?", "distance"),
        ("止损放哪好，我68.5的成本", "stop"),
        ("我是七十二块进的，后面怎么弄", "position"),
        ("請問壓力位在哪", "resistance"),
        ("明天是涨是跌", "out_of_scope"),
    ],
)
def test_an_answer_speaks_to_what_was_asked_in_its_language(ask, acme, question, kind):
    answer = ask(acme, question=question)
    assert kind in {claim["kind"] for claim in answer["claims"]}
    assert answer["text"].isascii() == question.isascii() == answer["notice"].isascii()


def test_an_app_can_pass_the_cost_and_turn_actions_off(ask, acme):
    answer = ask(acme, "I bought at 50. Should I sell?", cost=123.45, actions=False)
    assert "cost of 123.45" in answer["text"]
    assert "action" not in {claim["kind"] for claim in answer["claims"]}
    assert {"role": "cost", "name": "your cost", "price": 123.45} in answer["claims"][0]["evidence"]["levels"]


@pytest.mark.parametrize("question", ["where do I put a stop loss", "止损设在哪"])
def test_an_answer_that_gives_a_stop_says_to_get_out_at_that_level(ask, question):
    pairs = []
    for _, stock in simulate_stocks(40, seed=7, sessions=110).groupby("symbol"):
        claims = {claim["evidence"]["topic"]: claim["evidence"] for claim in ask(stock, question)["claims"]}
        if {"stop", "exit"} <= claims.keys():
            pairs.append([claims[topic]["levels"][0]["price"] for topic in ("stop", "exit")])
    assert pairs
    assert all(stop == way_out for stop, way_out in pairs)


def test_a_false_premise_is_corrected(ask, frame):
    risen = frame.assign(
        **{
            name: frame[name].where(frame.index < 119, frame["close"][118] * 1.02)
            for name in ("open", "high", "low", "close")
        }
    )
    assert "rose_instead" in topics(ask(risen, "Why is it down today?"))


@pytest.mark.parametrize(("last", "acts"), [(10.9, True), (11.0, False)])
def test_no_action_is_named_on_a_day_locked_at_the_limit(ask, last, acts):
    days = pd.DataFrame({"date": pd.bdate_range("2024-03-01", periods=20), "close": [10.0, 10.1] * 9 + [10.0, last]})
    answer = ask(days, "还能拿吗", symbol="600000.SH")
    assert ("action" in {claim["kind"] for claim in answer["claims"]}) == acts


def test_closes_alone_get_an_answer_that_says_what_is_missing(ask, frame):
    assert "no_volume" in topics(ask(frame[["date", "close"]], "How is the volume?"))


def test_later_prices_change_no_answer(ask, frame):
    assert ask(frame, QUESTIONS[4:10], at=frame["date"][79]) == ask(frame[:80], QUESTIONS[4:10])


def test_a_question_picks_its_stock_from_a_watchlist(ask):
    assert ask(simulate_stocks(3, sessions=40), "Is $SAAB a buy?")["symbol"] == "SAAB"


def test_the_export_the_pipeline_and_generate_agree(ask, acme, cli):
    question, path = "I bought at 180. Should I hold?", market_nlg.checkpoint("stock-qa-en")
    model, processor = AutoModel.from_pretrained(path), AutoProcessor.from_pretrained(path)
    inputs = processor(prices=acme, question=question, return_tensors="pt")
    (generated,) = processor.post_process(model.generate(**inputs), inputs)
    assert generated == ask(acme, question) == json.loads(cli("ask", acme, question, "--json")[1])


def test_ask_does_not_import_torch(acme):
    code = f"from market_nlg.cli import main; main(['ask', {str(acme)!r}, '支撑在哪'])\n"
    code += "import sys; assert not {'torch', 'rjieba'} & set(sys.modules)"
    assert "支撑" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["  "], "empty"),
        (["hold? " * 100], "limit is 500"),
        (["売るべきですか"], "not supported"),
        (["¿Debo vender mis acciones?"], "not supported"),
        (["Hold?", "--cost", "-3"], "above zero"),
        (["能买吗", "--model", "stock-qa-en"], "answers in en"),
        ([], "QUESTION"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, acme, arguments, cause):
    status, output, notes = cli("ask", acme, *arguments)
    assert (status, output, notes.count("\n")) == (2, "", 1)
    assert cause in notes


def test_too_few_bars_are_refused(cli, frame, tmp_path):
    frame[:19].to_csv(tmp_path / "new.csv", index=False)
    status, _, notes = cli("ask", tmp_path / "new.csv", "Hold?")
    assert status == 2
    assert "needs 20 sessions, and there are 19" in notes


def test_one_bad_line_does_not_stop_a_file_of_questions(cli, acme, tmp_path):
    (tmp_path / "q.txt").write_text("Support?\nСтоит ли покупать?\n压力位在哪\n", encoding="utf-8")
    status, output, notes = cli("ask", acme, "--questions", tmp_path / "q.txt")
    assert (status, len(output.splitlines())) == (2, 2)
    assert "question 2" in notes
