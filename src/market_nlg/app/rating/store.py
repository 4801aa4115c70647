"""A study in one SQLite file: the texts, and each rating from the moment that it is given."""

import json
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from market_nlg.app.rating.items import Item
from market_nlg.errors import InputError

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"MNLG")
_TABLES = (
    "study (secret TEXT NOT NULL)",
    "items (item INTEGER PRIMARY KEY, symbol TEXT, time INTEGER, question TEXT, texts TEXT)",
    "ratings (rater TEXT, item INTEGER, system TEXT, criterion TEXT, label TEXT,"
    " given TEXT DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (rater, item, system, criterion))",
)


class Rating(NamedTuple):
    rater: str
    item: int
    system: str
    criterion: str
    label: str


class Study:
    def __init__(self, file: Path, items: Sequence[Item] | None = None) -> None:
        """With `items`, starts a study of them or goes on with it. Without, the file must hold one."""
        self.file = file
        if items is None and not file.is_file():
            raise InputError(f"{file}: no such file of ratings")
        with self._transaction() as database:
            if items is not None and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                _create(database, items)
            if database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                raise InputError(f"{file} is a database of something other than ratings; name another file")
            if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
                raise InputError(f"{file} has ratings in format {version}, from a later release; upgrade market-nlg")
            (self.secret,) = database.execute("SELECT secret FROM study").fetchone()
            rows = database.execute("SELECT symbol, time, question, texts FROM items ORDER BY item").fetchall()
        self.items = [Item(symbol, time, question, json.loads(texts)) for symbol, time, question, texts in rows]
        self.task = "answer" if self.items[0].question else "comment"
        if items is not None and list(items) != self.items:
            raise InputError(f"{file} holds a study of other texts or systems; name a new file for these")

    def record(self, rating: Rating) -> None:
        """Returns once it is on disk. It replaces the rater's earlier label."""
        with self._transaction() as database:
            database.execute(f"REPLACE INTO ratings ({', '.join(Rating._fields)}) VALUES (?, ?, ?, ?, ?)", rating)

    def ratings(self, rater: str | None = None) -> list[Rating]:
        query = f"SELECT {', '.join(Rating._fields)} FROM ratings WHERE rater = coalesce(?, rater)"
        with self._transaction() as database:
            return [Rating(*row) for row in database.execute(query, [rater])]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.file, timeout=30)) as database, database:
                database.execute("PRAGMA synchronous = FULL")
                database.execute("BEGIN")
                yield database
        except sqlite3.Error as error:
            raise InputError(f"{self.file.name} cannot be used for ratings: {error}") from None


def _create(database: sqlite3.Connection, items: Sequence[Item]) -> None:
    database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for table in _TABLES:
        database.execute(f"CREATE TABLE {table}")
    database.execute("INSERT INTO study VALUES (?)", [secrets.token_hex(16)])
    rows = [(index, *item[:3], json.dumps(item.texts, ensure_ascii=False)) for index, item in enumerate(items)]
    database.executemany("INSERT INTO items VALUES (?, ?, ?, ?, ?)", rows)
