"""The raters and their labels are made up."""

import json
import sqlite3
from contextlib import closing

import pytest

from market_nlg import InputError
from market_nlg.app.rating.items import Item
from market_nlg.app.rating.store import Rating, Study

ITEMS = [Item("ACME", 1719604800, "", {"own": "Acme rises"})]
RATINGS = [
    Rating("Ann", 0, "own", "fluency", "not_fluent"),
    Rating("Ann", 0, "own", "mention", "no"),
    Rating("ann", 0, "own", "fluency", "fluent"),
    Rating("ann", 0, "own", "mention", "no"),
]


@pytest.fixture
def format_1(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "r.db")) as database, database:
        database.executescript("""
            PRAGMA application_id = 1296976967; PRAGMA user_version = 1;
            CREATE TABLE study (secret TEXT NOT NULL); INSERT INTO study VALUES ('s');
            CREATE TABLE items (item INTEGER PRIMARY KEY, symbol TEXT, time INTEGER, question TEXT, texts TEXT);
            INSERT INTO items VALUES (0, 'ACME', 1719604800, '', '{"own": "Acme rises"}');
            CREATE TABLE ratings (rater TEXT, item INTEGER, system TEXT, criterion TEXT, label TEXT,
                given TEXT DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (rater, item, system, criterion));
        """)
        database.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, '2024-07-01')", RATINGS)
    return file


def test_format_1_is_reported_whole_and_left_unchanged(format_1, cli):
    before = format_1.read_bytes()
    tables = json.loads(cli("ratings", format_1, "--json")[1])["tables"]
    assert (tables["fluency"]["own"], list(tables["raters"])) == ({"fluent": 1, "not_fluent": 1}, ["Ann", "ann"])
    assert format_1.read_bytes() == before


def test_a_study_of_format_1_goes_on_whole_and_is_then_tied_to_its_prices(format_1):
    before = format_1.read_bytes()
    with pytest.raises(InputError, match="other texts"):
        Study.start(format_1, [ITEMS[0]._replace(time=0)], {"ACME": "one"})
    assert format_1.read_bytes() == before

    study = Study.start(format_1, ITEMS, {"ACME": "one"})
    assert (study.secret, study.items, sorted(study.ratings())) == ("s", ITEMS, RATINGS)
    assert [study.rater(name) for name in ("ann", "Ann", "ＡＮＮ", "Bo")] == ["ann", "Ann", "Ann", "Bo"]
    with pytest.raises(InputError, match="other prices for ACME"):
        Study.start(format_1, ITEMS, {"ACME": "two"})


def test_a_later_format_is_refused(format_1, cli):
    with closing(sqlite3.connect(format_1)) as database:
        database.execute("PRAGMA user_version = 3")
    assert "format 3, from a later release" in cli("ratings", format_1)[2]
