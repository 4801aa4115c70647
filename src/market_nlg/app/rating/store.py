"""A study in one SQLite file: the texts, and each rating from the moment that it is given."""

import json
import logging
import secrets
import sqlite3
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from market_nlg.app.rating.items import Item
from market_nlg.errors import InputError

FORMAT_VERSION = 2
_APPLICATION_ID = int.from_bytes(b"MNLG")
_FORMAT_1 = (
    f"PRAGMA application_id = {_APPLICATION_ID}",
    "CREATE TABLE study (secret TEXT NOT NULL)",
    "CREATE TABLE items (item INTEGER PRIMARY KEY, symbol TEXT, time INTEGER, question TEXT, texts TEXT)",
    "CREATE TABLE ratings (rater TEXT, item INTEGER, system TEXT, criterion TEXT, label TEXT,"
    " given TEXT DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (rater, item, system, criterion))",
)
_FORMAT_2 = (
    "PRAGMA user_version = 2",
    "ALTER TABLE items ADD COLUMN cost REAL",
    "CREATE TABLE prices (symbol TEXT PRIMARY KEY, digest TEXT)",
)
"""What turns format 1 into format 2."""
_log = logging.getLogger(__name__)


class Rating(NamedTuple):
    rater: str
    item: int
    system: str
    criterion: str
    label: str


class Study:
    def __init__(self, file: Path) -> None:
        """Opens a file of any format up to this release's, without changing it."""
        if not file.is_file():
            raise InputError(f"{file}: no such file of ratings")
        self.file = file
        with _transaction(file) as database:
            _version(database, file)
            (self.secret,) = database.execute("SELECT secret FROM study").fetchone()
            self.items = _items(database)
        self.task = "answer" if self.items[0].question else "comment"

    @classmethod
    def start(cls, file: Path, items: Sequence[Item], digests: Mapping[str, str]) -> "Study":
        """Starts a study, or goes on with the one in the file if its texts and its prices' `digests` are the same."""
        with _transaction(file) as database:
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                _create(database, items)
                _upgrade(database, items, digests)
            elif _version(database, file) == 1:
                _require_items(database, file, [item._replace(cost=None) for item in items])
                _upgrade(database, items, digests)
                _log.info("%s did not record its prices, so it is now tied to the ones given", file.name)
            else:
                _require_items(database, file, items)
                _require_prices(database, file, digests)
        return cls(file)

    def rater(self, name: str) -> str:
        """The spelling under which a name's ratings are stored, whatever its case and spacing.

        Format 1 may hold both "ann" and "Ann". They stay two raters, and each exact spelling finds its own.
        """
        with _transaction(self.file) as database:
            known = [rater for (rater,) in database.execute("SELECT DISTINCT rater FROM ratings ORDER BY rater")]
        if name in known:
            return name
        return next((rater for rater in known if _folded(rater) == _folded(name)), name)

    def record(self, rating: Rating) -> None:
        """Returns once it is on disk. It replaces the rater's earlier label."""
        with _transaction(self.file) as database:
            database.execute(f"REPLACE INTO ratings ({', '.join(Rating._fields)}) VALUES (?, ?, ?, ?, ?)", rating)

    def ratings(self, rater: str | None = None) -> list[Rating]:
        query = f"SELECT {', '.join(Rating._fields)} FROM ratings WHERE rater = coalesce(?, rater)"
        with _transaction(self.file) as database:
            return [Rating(*row) for row in database.execute(query, [rater])]


@contextmanager
def _transaction(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, timeout=30)) as database, database:
            database.execute("PRAGMA synchronous = FULL")
            database.execute("BEGIN")
            yield database
    except sqlite3.Error as error:
        raise InputError(f"{file.name} cannot be used for ratings: {error}") from None


def _version(database: sqlite3.Connection, file: Path) -> int:
    if database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise InputError(f"{file} is a database of something other than ratings; name another file")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise InputError(f"{file} has ratings in format {version}, from a later release; upgrade market-nlg")
    return version


def _items(database: sqlite3.Connection) -> list[Item]:
    rows = database.execute("SELECT * FROM items ORDER BY item")
    return [Item(symbol, time, question, json.loads(texts), *cost) for _, symbol, time, question, texts, *cost in rows]


def _create(database: sqlite3.Connection, items: Sequence[Item]) -> None:
    for statement in _FORMAT_1:
        database.execute(statement)
    database.execute("INSERT INTO study VALUES (?)", [secrets.token_hex(16)])
    for index, item in enumerate(items):
        row = index, item.symbol, item.time, item.question, json.dumps(item.texts, ensure_ascii=False)
        database.execute("INSERT INTO items VALUES (?, ?, ?, ?, ?)", row)


def _upgrade(database: sqlite3.Connection, items: Sequence[Item], digests: Mapping[str, str]) -> None:
    for statement in _FORMAT_2:
        database.execute(statement)
    for index, item in enumerate(items):
        database.execute("UPDATE items SET cost = ? WHERE item = ?", (item.cost, index))
    database.executemany("INSERT INTO prices VALUES (?, ?)", digests.items())


def _require_items(database: sqlite3.Connection, file: Path, items: Sequence[Item]) -> None:
    if list(items) != _items(database):
        raise InputError(f"{file} holds a study of other texts or systems; name a new file for these")


def _require_prices(database: sqlite3.Connection, file: Path, digests: Mapping[str, str]) -> None:
    stored = dict(database.execute("SELECT symbol, digest FROM prices"))
    changed = sorted(symbol for symbol in {*stored, *digests} if stored.get(symbol) != digests.get(symbol))
    if changed:
        raise InputError(
            f"{file} was started with other prices for {', '.join(changed[:5])}; "
            "give the prices that its raters saw, or name a new file"
        )


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
