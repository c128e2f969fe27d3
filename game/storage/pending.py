"""`settings-pending.json`: changes that wait while `settings.toml` has a slip or is from a later version."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec

from game.files import write_atomically
from game.storage.settings import Address, checked


class _Pending(msgspec.Struct):
    format: Literal[1]
    changes: list[tuple[Address, Any]]


def read(path: Path) -> dict[Address, object]:
    """Nothing, if it is missing or damaged."""
    with suppress(OSError, ValueError, IndexError):
        changes = msgspec.json.decode(path.read_bytes(), type=_Pending).changes
        return {address: checked(address, value) for address, value in changes}
    return {}


def write(path: Path, changes: dict[Address, object]) -> None:
    write_atomically(path, msgspec.json.encode(_Pending(1, list(changes.items()))))
