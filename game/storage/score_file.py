"""The SQL of `scores.sqlite`."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

import msgspec

from game.storage.folder import PATIENCE, DamagedError, NewerError
from game.storage.scores import TOP, Score, Table

FORMAT = 1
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
_SCORE = "*, id IN (SELECT id FROM replays) AS has_replay"
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT}


@contextmanager
def opened(path: Path, *, create: bool = False) -> Iterator[Connection]:
    """One transaction. Besides the errors of files it raises `DamagedError` and `NewerError`."""
    if path.exists() and not path.is_file():
        raise DamagedError
    try:
        with closing(sqlite3.connect(path, timeout=PATIENCE)) as db:
            db.row_factory = sqlite3.Row
            db.text_factory = bytes.decode
            version, parts = db.execute(
                "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
            ).fetchone()
            if version > FORMAT:
                raise NewerError
            if version < FORMAT:
                if parts:
                    raise DamagedError
                if not create:
                    raise FileNotFoundError(path)
                db.executescript(_SCHEMA)
            with db:
                yield db
    except (ValueError, KeyError) as error:
        raise DamagedError from error
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in _DAMAGE:
            raise DamagedError from error
        raise


def check(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError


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
    rows = db.execute(f"SELECT {_SCORE} {_IN_TABLE} {_BEST_FIRST} LIMIT {TOP}", _key(table))
    return [_score(row) for row in rows]


def latest(db: Connection) -> list[Score]:
    """The last score of each table, oldest first."""
    lasts = "SELECT max(rowid) FROM scores GROUP BY level, difficulty, players, kind"
    rows = db.execute(f"SELECT {_SCORE} FROM scores WHERE rowid IN ({lasts}) ORDER BY rowid")
    return [_score(row) for row in rows]


def replays(db: Connection, score: Score) -> list[bytes]:
    """The score's replay, if it has one."""
    return [row[0] for row in db.execute("SELECT CAST(data AS BLOB) FROM replays WHERE id = ?", (score.id,))]


def salvage(path: Path) -> list[tuple[Score, bytes | None]]:
    """Every score that can still be read from a damaged file, with its replay if that can too."""
    found = []
    with suppress(DamagedError), opened(path) as db:
        for row in db.execute("SELECT *, 0 AS has_replay FROM scores"):
            with suppress(ValueError, KeyError):
                score, replay = _score(row), None
                with suppress(sqlite3.Error):
                    replay = next(iter(replays(db, score)), None)
                found.append((score, replay))
    return found


def _key(table: Table) -> tuple[str, str, int, str]:
    return table.level, table.difficulty, table.players, table.kind


def _score(row: sqlite3.Row) -> Score:
    columns = dict(row)
    return msgspec.convert(columns | {"table": columns}, Score, strict=False)
