"""`market-nlg rate`. The texts, the raters and their labels are made up."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from market_nlg.app import server as serving
from market_nlg.app.rating.store import Study

DAYS = [f"2024-06-{day}" for day in (10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 24, 25, 26, 27, 28)]


@pytest.fixture
def rate(tmp_path, sample):
    """The command. One system is as `--json` prints, and the other is a journalist's, ten minutes after the close."""
    lines = [{"time": f"{day}T15:00:00+09:00", "symbol": "KITE", "text": f"first {day}", "claims": []} for day in DAYS]
    (tmp_path / "a.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    rows = [f"{day}T06:10Z,KITE,second <b>{day}</b>\n" for day in DAYS[1:]]
    (tmp_path / "b.csv").write_text("".join(["time,symbol,text\n", *rows]))
    systems = "--system", f"alpha={tmp_path / 'a.jsonl'}", "--system", f"beta={tmp_path / 'b.csv'}"
    return "rate", sample, *systems, "--ratings", tmp_path / "r.db"


def test_raters_get_the_shared_items_blind_and_each_in_an_order_of_their_own(start, rate):
    server = start(*rate)

    def texts(rater):
        replies = [server.call("/v1/item", {"rater": rater, "position": place})[1] for place in range(14)]
        assert not any(name in json.dumps(replies) for name in ("alpha", "beta"))
        return [[text["text"] for text in reply["texts"]] for reply in replies]

    one, two = texts("r1"), texts("r2")
    assert sorted(map(sorted, one)) == [[f"first {day}", f"second <b>{day}</b>"] for day in DAYS[1:]]
    assert {first.split()[0] for first, _ in one + two} == {"first", "second"}
    assert list(map(sorted, one)) != list(map(sorted, two))
    assert texts("r1") == one

    choice = {"rater": "r1", "position": 0, "text": 0, "criterion": "fluency", "label": "fluent"}
    for wrong in ({"position": 14}, {"text": 2}, {"criterion": "relevance"}, {"label": "good"}, {"rater": " "}):
        assert server.call("/v1/rating", choice | wrong)[0] == 422
    assert server.call("/v1/rating", choice, Origin="http://other.invalid")[0] == 403
    assert not Study(rate[-1]).ratings()


def test_each_click_survives_a_crash_and_goes_to_the_right_system(page, start, rate, cli):
    def sign_in(server):
        page.goto(server.url)
        page.get_by_label("Your name").fill("r1")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#chart")).to_be_visible()

    def option(text, label):
        return page.locator("#texts .card", has_text=text).get_by_label(label, exact=True)

    sign_in(server := start(*rate))
    expect(page.locator("#prices")).to_contain_text("Harbor Index")
    expect(page.locator("#texts")).to_contain_text("second <b>")
    expect(page.locator("#next")).to_be_disabled()
    for text, label in (("first", "not fluent"), ("first", "fluent"), ("first", "wrong"), ("second", "not fluent")):
        option(text, label).click()
    option("second", "no").click()
    page.locator("#next").click()
    expect(page.locator("#progress")).to_contain_text("Item 2 of 14; 1 finished")
    with page.expect_response("**/v1/rating"):
        option("first", "subtle").click()

    server.kill()
    option("first", "correct").click()
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    expect(option("first", "subtle")).to_be_checked()

    sign_in(start(*rate))
    expect(page.locator("#progress")).to_contain_text("Item 2 of 14; 1 finished")
    expect(option("first", "subtle")).to_be_checked()
    tables = json.loads(cli("ratings", rate[-1], "--json")[1])["tables"]
    assert tables["fluency"] == {"alpha": {"fluent": 1, "not_fluent": 0}, "beta": {"fluent": 0, "not_fluent": 1}}
    assert (tables["mentions"]["alpha"]["wrong"], tables["mentions"]["beta"]["no"]) == (1, 1)


def test_answers_are_shown_with_their_question_and_the_stocks_features(start, sample, tmp_path):
    (tmp_path / "a.csv").write_text("symbol,date,question,answer\nACME,2024-06-28,Support?,It is at 90.\n")
    server = start("rate", sample, "--system", f"own={tmp_path / 'a.csv'}", "--ratings", tmp_path / "r.db")
    _, item = server.call("/v1/item", {"rater": "r1"})
    assert (item["question"], dict(item["prices"])["close"]) == ("Support?", "93.49")
    assert list(item["criteria"]) == ["relevance", "fluency", "precision", "informativeness"]


def test_a_file_that_holds_something_else_is_left_as_it_is(cli, rate, tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "run", lambda *_: None)
    assert cli(*rate, "--port", 0, "--limit", 5)[0] == cli(*rate, "--port", 0, "--limit", 5)[0] == 0
    assert len(Study(rate[-1]).items) == 5
    with closing(sqlite3.connect(tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE mine (x)")
    for name, cause in {"r.db": "other texts", "other.db": "other than ratings", "b.csv": "not a database"}.items():
        before = (tmp_path / name).read_bytes()
        status, _, notes = cli(*rate[:-1], tmp_path / name, "--port", 0)
        assert (status, (tmp_path / name).read_bytes()) == (2, before)
        assert cause in notes


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("time,symbol,words\n2024-06-28,KITE,a\n", "no 'text' column"),
        ("time,symbol,text\n2024-06-28,NOPE,a\n", "row 2: unknown symbol 'NOPE'"),
        ("time,symbol,text\n2024-05-01,KITE,a\n", "no item in common"),
    ],
)
def test_texts_that_cannot_be_lined_up_are_refused(cli, rate, tmp_path, content, cause):
    (tmp_path / "b.csv").write_text(content)
    status, _, notes = cli(*rate, "--port", 0)
    assert (status, rate[-1].exists()) == (2, False)
    assert cause in notes
