"""Keeps `progress.json`. What cannot be written stays in memory, counts, and is tried again."""

import json
import stat
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import Final

import msgspec

from game.files import write_atomically
from game.storage.folder import DamagedError, Folder, NewerError
from game.storage.progress import FORMAT, Progress

_LARGEST: Final = 16 * 2**20
"""Bytes. A daily dive every day for a century takes 2 MB."""
_NOTHING: Final = Progress()
_BUSY: Final = Lock()
"""Held from when a save is asked for until it is done, so that no later read or save overtakes it."""


class ProgressStore:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "progress.json"
        self._saved = self._unsaved = _NOTHING
        self._current: Progress | None = None

    @property
    def current(self) -> Progress:
        """As last read or written, with whatever is still to be saved."""
        return self._current or self.reload()

    def reload(self) -> Progress:
        """Take in what another copy of the game has saved."""
        with _BUSY:
            try:
                self._saved = self._read_own()
            except DamagedError:
                self._save()
            except OSError:
                self._folder.tell(f"Cannot read {self._path.name} just now.")
            self._current = self._saved | self._unsaved
            return self._current

    def add(self, earned: Progress) -> None:
        """Merge this into the file, at once."""
        with _BUSY:
            self._unsaved |= earned
            if self._unsaved != _NOTHING:
                self._save()

    def add_soon(self, earned: Progress) -> None:
        """As `add`, but another thread waits for the disk. It counts in `current` at once."""
        if earned != _NOTHING:
            merged = self.current | earned
            _BUSY.acquire()
            self._unsaved, self._current = self._unsaved | earned, merged
            Thread(target=self._save_and_release, name="progress").start()

    def flush(self) -> None:
        self.add(_NOTHING)

    def _save_and_release(self) -> None:
        try:
            self._save()
        finally:
            _BUSY.release()

    @property
    def _backup(self) -> Path:
        return self._path.with_stem(f"{self._path.stem}-backup")

    def _save(self) -> None:
        try:
            with self._folder.locked():
                self._saved = self._read_or_mend()
                merged = self._saved | self._unsaved
                data = msgspec.json.encode(merged)
                write_atomically(self._path, data)
                self._saved, self._unsaved = merged, _NOTHING
                with suppress(OSError):
                    write_atomically(self._backup, data)
        except OSError:
            self._folder.tell_unwritable()
            with suppress(OSError, DamagedError):  # a read-only folder still has its progress
                self._saved = self._read_own()
        self._current = self._saved | self._unsaved

    def _read_or_mend(self) -> Progress:
        try:
            return self._read_own()
        except DamagedError:
            rescued = self._read_backup()
            outcome = (
                "Progress starts afresh." if rescued is None else "Progress was restored from its backup."
            )
            self._saved = rescued or _NOTHING
            self._folder.set_aside(self._path, outcome)
            return self._saved

    def _read_own(self) -> Progress:
        """Leave a later version's file to it, and use one named for our format."""
        try:
            return _read(self._path)
        except FileNotFoundError:
            return self._read_backup() or _NOTHING
        except NewerError as error:
            ours = self._path.with_name(f"progress-format-{FORMAT}.json")
            if self._path == ours:
                raise DamagedError from error
            self._folder.tell_newer(self._path)
            self._path = ours
            return self._read_own()

    def _read_backup(self) -> Progress | None:
        try:
            return _read(self._backup)
        except (FileNotFoundError, DamagedError, NewerError):
            return None


def _read(path: Path) -> Progress:
    found = path.stat()
    if not stat.S_ISREG(found.st_mode) or found.st_size > _LARGEST:
        raise DamagedError
    try:
        data = json.loads(path.read_bytes())
        version = msgspec.convert(data["format"], int)
        if version > FORMAT:
            raise NewerError
        return msgspec.convert(data, Progress)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise DamagedError from error
