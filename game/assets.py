"""How the view and the audio get at an image, a sound or a theme that a level or a mod names."""

from collections.abc import Callable
from typing import Protocol


class Asset(Protocol):
    """A file on disk or in a pack. It is hashable, so it can be the key of a cache. A `Path` is one."""

    def read_bytes(self) -> bytes:
        """Raises `OSError`."""


Assets = Callable[[str], Asset | None]
"""Finds a file by the name that a level or a mod gives it."""
