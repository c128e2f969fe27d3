"""The SQL of `scores.sqlite`.

No cursor is kept in a variable: a live exception would hold it, and with it the file, which Windows then
cannot rename.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from sqlite3 import Connection

import msgspec

from game.storage.folder import PATIENCE, DamagedError, NewerError
from game.storage.scores import TOP, Score, Table

FORMAT = 1
FILE_TROUBLE = (OSError, sqlite3.Error)
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE scores (
    id TEXT PRIMARY KEY,
    level TEXT NOT NULL, title TEXT NOT NULL, difficulty TEXT NOT NULL, players INTEGER NOT NULL,
    kind TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, round INTEGER NOT NULL,
    seed TEXT NOT NULL, date TEXT NOT NULL
);
CREATE INDEX ranks ON scores (level, difficulty, players, kind, score DESC);
CREATE TABLE replays (id TEXT PRIMARY KEY, data BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_IN_TABLE = "FROM scores WHERE level = ? AND difficulty = ? AND players = ? AND kind = ?"
_BEST_FIRST = "ORDER BY score DESC, rowid"
_ALL = "SELECT * FROM scores"
_SMALLEST_ROW = 40
_LAST_LIKELY_FORMAT = 20
"""A higher version number is damage, not a later release."""
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT}


@contextmanager
def opened(path: Path, *, create: bool = False) -> Iterator[Connection]:
    """One transaction. Besides the errors of files it raises `DamagedError` and `NewerError`."""
    if path.exists() and not path.is_file():
        raise DamagedError
    try:
        with _connect(path) as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if FORMAT < version <= _LAST_LIKELY_FORMAT:
                raise NewerError
            if version != FORMAT:
                if db.execute("SELECT * FROM sqlite_master").fetchone():
                    raise DamagedError
                if not create:
                    raise FileNotFoundError(path)
                db.executescript(_SCHEMA)
            with db:
                yield db
    except ValueError as error:
        raise DamagedError from error
    except sqlite3.Error as error:
        # A damaged header can have SQLite call a file read-only that is not.
        falsely_read_only = error.sqlite_errorcode == sqlite3.SQLITE_READONLY and os.access(path, os.W_OK)
        if falsely_read_only or error.sqlite_errorcode & 0xFF in _DAMAGE:
            raise DamagedError from error
        raise


def check(db: Connection) -> None:
    """Look at the whole file, so that no score is written into a damaged one."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError
    for row in db.execute(_ALL).fetchall():
        _score(row)


def put(db: Connection, score: Score, replay: bytes | None) -> None:
    """Add a score, or rename it if it is there, and drop the replays that are now out of the top."""
    table = score.table
    db.execute(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET name = excluded.name",
        (
            *(score.id, table.level, table.title, table.difficulty, table.players, table.kind),
            *(score.name, score.score, score.round, str(score.seed), score.date.isoformat()),
        ),
    )
    if replay is not None:
        db.execute("INSERT OR IGNORE INTO replays VALUES (?, ?)", (score.id, replay))
    also_rans = f"SELECT id {_IN_TABLE} {_BEST_FIRST} LIMIT -1 OFFSET {TOP}"
    db.execute(f"DELETE FROM replays WHERE id IN ({also_rans})", _key(table))


def top(db: Connection, table: Table) -> list[Score]:
    rows = db.execute(f"SELECT * {_IN_TABLE} {_BEST_FIRST} LIMIT {TOP}", _key(table)).fetchall()
    return [_score(row) for row in rows]


def latest(db: Connection) -> list[Score]:
    """The last score of each table, oldest first."""
    lasts = "SELECT max(rowid) FROM scores GROUP BY level, difficulty, players, kind"
    rows = db.execute(f"{_ALL} WHERE rowid IN ({lasts}) ORDER BY rowid").fetchall()
    return [_score(row) for row in rows]


def replays(db: Connection, score: Score) -> list[bytes]:
    """The score's replay, if it has one."""
    return [row[0] for row in db.execute("SELECT CAST(data AS BLOB) FROM replays WHERE id = ?", (score.id,))]


def salvage(path: Path) -> dict[Score, bytes | None]:
    """Every score that can still be read from a damaged file, with its replay if that can too."""
    found: dict[Score, bytes | None] = {}
    with suppress(sqlite3.Error, ValueError), _connect(path) as db:
        db.text_factory = lambda text: text.decode(errors="replace")
        db.execute("PRAGMA writable_schema = ON")  # also has SQLite read a file that was cut short
        with suppress(sqlite3.Error):
            # Damage can make the rows run in a circle, so take no more than the file has room for.
            for row in islice(db.execute(_ALL), path.stat().st_size // _SMALLEST_ROW):
                with suppress(ValueError):
                    found[_score(row)] = None
        for score in found:
            with suppress(sqlite3.Error):
                found[score] = next(iter(replays(db, score)), None)
    return found


def _connect(path: Path) -> closing[Connection]:
    db = sqlite3.connect(path, timeout=PATIENCE)
    db.row_factory = sqlite3.Row
    db.text_factory = bytes.decode  # bad text raises a ValueError, which counts as damage
    return closing(db)


def _key(table: Table) -> tuple[str, str, int, str]:
    return table.level, table.difficulty, table.players, table.kind


def _score(row: sqlite3.Row) -> Score:
    columns = dict(row)
    return msgspec.convert(columns | {"table": columns}, Score, strict=False)
