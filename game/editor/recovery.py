"""Keeps a copy of unsaved work, to offer back after a crash.

Each editor has a slot of its own, which it keeps locked. The lock dies with its process, so a slot that can
be locked is one that was left behind.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec
from filelock import FileLock

from game.editor.document import Document
from game.errors import GameError
from game.files import home, write_atomically
from game.levels import Level, parse_toml
from game.levels.folders import Stamp, stamp_of
from game.levels.write import to_toml

FORMAT: Final = 1


class _Header(msgspec.Struct):
    format: int


class _Record(_Header):
    level: str
    """As a level file would hold it."""
    path: bytes = b""
    """Bytes, since a file's name need not be Unicode."""
    stamp: Stamp | None = None


class Slot:
    def __init__(self, file: Path | None = None) -> None:
        self.file = file or home() / "recovery" / f"{os.urandom(8).hex()}.json"
        self._lock = FileLock(self.file.with_suffix(".lock"))
        self._kept: tuple[Level, Path | None] | None = None

    def keep(self, document: Document) -> None:
        """Bring the copy up to date, or remove it if all is saved."""
        level, path = document.level, document.path
        if not document.unsaved:
            self.discard()
        elif self._kept != (level, path):
            record = _Record(FORMAT, to_toml(level), os.fsencode(path or ""), document.stamp)
            try:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self.lock()
                write_atomically(self.file, msgspec.json.encode(record))
            except OSError as error:
                why = error.strerror or error
                raise GameError(f"No copy can be kept in case of a crash ({why}), so save often.") from error
            self._kept = level, path

    def read(self) -> Document:
        try:
            data = self.file.read_bytes()
            if msgspec.json.decode(data, type=_Header).format > FORMAT:
                raise GameError(f"{self.file} holds unsaved work from a newer Mazechase")
            record = msgspec.json.decode(data, type=_Record)
        except (OSError, ValueError) as error:
            raise GameError(f"{self.file} held unsaved work, but cannot be read: {error}") from error
        path = Path(os.fsdecode(record.path)) if record.path else None
        document = Document(parse_toml(record.level, str(self.file)), path)
        document.saved, document.stamp = None, record.stamp
        return document

    def lock(self) -> None:
        """Raises `OSError` if another editor has."""
        if not self._lock.is_locked:
            self._lock.acquire(blocking=False)

    def release(self) -> None:
        """Leave the copy for the next editor to find."""
        self._lock.release()
        self._kept = None

    def discard(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self.file.unlink(missing_ok=True)
                self.release()
                self.file.with_suffix(".lock").unlink()


def left_behind() -> list[Slot]:
    """The slots of editors that are gone, newest first. They are locked, so release or discard each."""
    slots = []
    for file in sorted((home() / "recovery").glob("*.json"), key=lambda file: stamp_of(file) or (0, 0)):
        slot = Slot(file)
        with suppress(OSError):
            slot.lock()
            if stamp_of(file):
                slots.append(slot)
            else:  # its editor has just saved
                slot.discard()
    return slots[::-1]
