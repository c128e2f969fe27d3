"""What the stores share: one lock between processes, the notices, and setting a file aside."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

PATIENCE = 3.0
"""Seconds to wait for another copy of the game. What is not written by then waits for the next write."""


class DamagedError(Exception):
    """The file is not what its name says."""


class NewerError(Exception):
    """The file was written by a later version of the game."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._notices: list[str] = []
        self._taken = 0

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other copies of the game from writing. The lock dies with its process."""
        from filelock import FileLock  # slow to import, and only saving needs it

        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / ".lock", timeout=PATIENCE):  # a timeout is an OSError
            yield

    def set_aside(self, file: Path, outcome: str) -> None:
        """Move a damaged file to a name that nothing has. Hold the lock, or two copies may pick the same."""
        names = (file.with_stem(f"{file.stem}-damaged-{number}") for number in count(1))
        fresh = next(name for name in names if not os.path.lexists(name))
        file.rename(fresh)
        self.tell(f"{file.name} was damaged. It is kept as {fresh.name}. {outcome}")

    def tell(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def tell_newer(self, file: Path) -> None:
        self.tell(f"{file.name} is from a newer Mazechase. It is left alone, and changes are kept beside it.")

    def tell_unwritable(self) -> None:
        self.tell("Cannot save to your Mazechase folder. What is new may be lost when you quit.")

    def take_notices(self) -> list[str]:
        untold, self._taken = self._notices[self._taken :], len(self._notices)
        return untold
