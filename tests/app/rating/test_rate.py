"""`market-nlg rate`. The texts, the raters and their labels are made up."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from market_nlg.app import server as serving
from market_nlg.app.rating.store import Study


def test_raters_get_the_shared_items_blind_and_each_in_an_order_of_their_own(start, rate):
    server = start(*rate)

    def texts(rater):
        replies = [server.call("/v1/item", {"rater": rater, "position": place})[1] for place in range(14)]
        assert not any(name in json.dumps(replies) for name in ("alpha", "beta"))
        return [[text["text"] for text in reply["texts"]] for reply in replies]

    one, two = texts("r1"), texts("r2")
    days = [f"2024-06-{day}" for day in (11, 12, 13, 14, 17, 18, 19, 20, 21, 24, 25, 26, 27, 28)]
    assert sorted(map(sorted, one)) == [[f"first {day}", f"second <b>{day}</b>"] for day in days]
    assert {first.split()[0] for first, _ in one + two} == {"first", "second"}
    assert list(map(sorted, one)) != list(map(sorted, two))
    assert texts("r1") == one

    _, item = server.call("/v1/item", {"rater": "r1"})
    choice = {"study": item["study"], "rater": "r1", "text": item["texts"][0]["id"], "criterion": "fluency"}
    choice["label"] = "fluent"
    assert server.call("/v1/rating", choice | {"study": "another"})[0] == 409
    for wrong in ({"study": None}, {"text": "0"}, {"criterion": "relevance"}, {"label": "good"}, {"rater": " "}):
        assert server.call("/v1/rating", choice | wrong)[0] == 422
    assert server.call("/v1/rating", choice, Origin="http://other.invalid")[0] == 403
    assert not Study(rate[-1]).ratings()
    assert server.call("/v1/rating", choice)[0] == 200


def test_a_restart_with_other_prices_is_refused_but_later_rows_may_be_added(cli, rate, sample, tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "run", lambda *_: None)
    command = "rate", shutil.copytree(sample, tmp_path / "prices"), *rate[2:], "--port", 0
    assert cli(*command)[0] == 0
    for file, old, new in [("KITE", "35565.49", "35565.5"), ("HARBOR", "4863.08", "4863.1")]:
        path = command[1] / f"{file}.daily.csv"
        path.write_text(path.read_text().replace(old, new))
        status, _, notes = cli(*command)
        assert (status, f"other prices for {file};" in notes) == (2, True)
        path.write_text(path.read_text().replace(f"{new}\n", f"{old}\n"))
    path.write_text(path.read_text() + "2024-07-01,4890\n")
    assert cli(*command)[0] == 0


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
