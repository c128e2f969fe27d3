"""High scores and replays. What cannot be written stays in memory, shows in its table, and is tried again."""

import datetime
import os
from collections.abc import Callable
from dataclasses import replace
from sqlite3 import Connection
from typing import TypeVar

from game.files import write_atomically
from game.storage import score_file
from game.storage.folder import DamagedError, Folder, NewerError
from game.storage.score_file import FILE_TROUBLE
from game.storage.scores import TOP, Score, Table, ranking
from game.storage.settings import NAME_LENGTH

T = TypeVar("T")
_MOST = 2**63 - 1
"""SQLite's largest integer, which a generous mod can pass."""


class ScoreStore:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "scores.sqlite"
        self._unsaved: dict[Score, bytes | None] = {}
        self._checked = False
        self._last_replay: bytes | None = None
        self.last_replay_path = folder.path / "replays" / "last.replay"

    def add(
        self, table: Table, *, name: str, score: int, round: int, seed: int, replay: bytes | None = None
    ) -> Score:
        """Save a score at once, in one transaction with its replay. It can be renamed later."""
        now = datetime.datetime.now().astimezone()
        score = max(-_MOST, min(score, _MOST))
        entry = Score(os.urandom(8).hex(), table, _name(name), score, round, seed, now)
        self._unsaved[entry] = replay
        self.flush()
        return entry

    def rename(self, score: Score, name: str) -> Score:
        renamed = replace(score, name=_name(name))
        self._unsaved[renamed] = self._unsaved.pop(score, None)
        self.flush()
        return renamed

    def top(self, table: Table) -> list[Score]:
        """The ten best, best first. `score in top(table)` holds after a rename too."""
        unsaved = [score for score in self._unsaved if score.table == table]
        saved = self._read(lambda db: score_file.top(db, table))
        return sorted(dict.fromkeys(unsaved + saved), key=ranking)[:TOP]

    def best(self, table: Table) -> int:
        """The points to beat; 0 in an empty table."""
        return max((score.score for score in self.top(table)), default=0)

    def tables(self) -> list[Table]:
        """Those with a score, the last played first."""
        scores = [*self._read(score_file.latest), *self._unsaved]
        return list(dict.fromkeys(score.table for score in reversed(scores)))

    def replay(self, score: Score) -> bytes | None:
        saved = self._read(lambda db: score_file.replays(db, score))
        return saved[0] if saved else self._unsaved.get(score)

    def save_last_replay(self, replay: bytes) -> None:
        self._last_replay = replay
        try:
            self.last_replay_path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.last_replay_path, replay)
        except OSError:
            self._folder.tell_unwritable()

    def last_replay(self) -> bytes | None:
        """The last game of this run, or else of an earlier one."""
        try:
            return self._last_replay or self.last_replay_path.read_bytes()
        except OSError:
            return None

    def flush(self) -> None:
        if self._unsaved:
            self._save()

    def _read(self, query: Callable[[Connection], list[T]], *, mend: bool = True) -> list[T]:
        try:
            if self._path.exists():
                with score_file.opened(self._path) as db:
                    return query(db)
        except FileNotFoundError:
            pass  # another copy is only now making it
        except DamagedError:
            if mend:
                self._save(suspect=query)
                return self._read(query, mend=False)
        except NewerError:
            if self._step_aside():
                return self._read(query)
        except FILE_TROUBLE:
            self._folder.tell(f"Cannot read {self._path.name} just now.")
        return []

    def _save(self, suspect: Callable[[Connection], object] | None = None) -> None:
        try:
            with self._folder.locked():
                try:
                    self._write(suspect)
                except DamagedError:
                    rescued = score_file.salvage(self._path)
                    self._folder.set_aside(self._path, f"Scores rescued from it: {len(rescued)}.")
                    self._unsaved = {
                        old: replay for old, replay in rescued.items() if old not in self._unsaved
                    } | self._unsaved
                    self._write()
        except NewerError:
            if self._step_aside():
                self._save()
        except (DamagedError, *FILE_TROUBLE):
            self._folder.tell_unwritable()

    def _step_aside(self) -> bool:
        """Leave a later version's file to it, and use one named for our format. False if we already do."""
        self._folder.tell_newer(self._path)
        newer, self._path = self._path, self._path.with_name(f"scores-format-{score_file.FORMAT}.sqlite")
        return self._path != newer

    def _write(self, suspect: Callable[[Connection], object] | None = None) -> None:
        """Write what is unsaved. A query that met damage is run again, as another copy may have mended it."""
        with score_file.opened(self._path, create=True) as db:
            if suspect:
                suspect(db)
            if not self._checked:
                score_file.check(db)
            for score, replay in self._unsaved.items():
                score_file.put(db, score, replay)
        self._checked, self._unsaved = True, {}


def _name(text: str) -> str:
    return "".join(filter(str.isprintable, text)).strip()[:NAME_LENGTH]
