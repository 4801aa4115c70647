import json
import subprocess
import sys

import pytest
from transformers import AutoModel, AutoProcessor

import market_nlg


@pytest.fixture(scope="module")
def ask():
    return market_nlg.pipeline("stock-qa")


@pytest.fixture(scope="module")
def acme(examples):
    return examples / "prices" / "acme.csv"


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


@pytest.mark.parametrize(
    ("question", "topic"), [("By how much did it slip last week?", "period_down"), ("已经连着涨了多久了", "streak_up")]
)
def test_the_model_reads_wording_that_no_cue_lists(ask, acme, question, topic):
    answer = ask(acme, question)
    assert (answer["origin"], answer["claims"][0]["evidence"]["topic"]) == ("model", topic)


def test_the_export_the_pipeline_and_generate_agree(ask, acme, cli):
    question, path = "I bought at 180. Should I hold?", market_nlg.checkpoint("stock-qa-en")
    model, processor = AutoModel.from_pretrained(path), AutoProcessor.from_pretrained(path)
    inputs = processor(prices=acme, question=question, return_tensors="pt")
    (generated,) = processor.post_process(model.generate(**inputs), inputs)
    assert generated == ask(acme, question) == json.loads(cli("ask", acme, question, "--json")[1])


def test_ask_does_not_import_torch(acme):
    code = f"import market_nlg, sys; print(market_nlg.ask({str(acme)!r}, '支撑在哪')['text'])\n"
    code += "assert not {'torch', 'transformers', 'rjieba'} & set(sys.modules)"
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


def test_one_bad_line_does_not_stop_a_file_of_questions(cli, acme, tmp_path):
    (tmp_path / "q.txt").write_text("Support?\nСтоит ли покупать?\n压力位在哪\n", encoding="utf-8")
    status, output, notes = cli("ask", acme, "--questions", tmp_path / "q.txt")
    assert (status, len(output.splitlines())) == (2, 2)
    assert "question 2" in notes


@pytest.mark.parametrize(
    "table", ["id,Question\n101,Where is support?\n102,RSI?\n", 'id;text\n101;"Support?"\n102;RSI?']
)
def test_a_table_of_questions_keeps_its_ids_out_of_them(cli, acme, tmp_path, table):
    (tmp_path / "q.csv").write_text(table, encoding="utf-8-sig")
    status, output, _ = cli("ask", acme, "--questions", tmp_path / "q.csv", "--json")
    answers = [json.loads(line) for line in output.splitlines()]
    assert (status, [(answer["id"], answer["status"]) for answer in answers]) == (
        0,
        [("101", "answered"), ("102", "answered")],
    )


def test_a_table_with_no_question_column_is_refused(cli, acme, tmp_path):
    (tmp_path / "q.csv").write_text("id,body\n101,Where is support?\n")
    status, _, notes = cli("ask", acme, "--questions", tmp_path / "q.csv")
    assert (status, "`question` column" in notes) == (2, True)
