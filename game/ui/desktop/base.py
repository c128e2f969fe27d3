"""What we ask of the operating system itself. A key's *position* is its symbol on a US keyboard."""

from collections.abc import Callable
from typing import Any, Final

_ROWS: Final = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}
SCAN_CODES: Final = {first + n: ord(letter) for first, row in _ROWS.items() for n, letter in enumerate(row)}
"""The position of each key that types, by its PC scan code."""


class Desktop:
    """The answers for a system of which nothing is known."""

    name = ""
    """As `sys.platform` gives it."""
    full_screen_key = "F11"

    def __init__(self, window: Any) -> None:
        """`window` is pyglet's. The subclasses use private parts of it, so its version is bounded."""
        self._window = window

    def prepare(self, rescue: Callable[[], object]) -> None:
        """Call once the window exists. `rescue` saves the user's work if the program must end at once."""

    def position_of(self, symbol: int | None) -> int | None:
        """Of the key whose event is being dispatched, if it is one that types."""
        return None

    def position_of_unnamed(self, symbol: int) -> int | None:
        """Of a key that pyglet gives a number of the system's, as `key.user_key`."""
        return None

    def layout(self) -> dict[int, int]:
        """The symbol at each position, as far as it can be known before a key is pressed."""
        return {}

    def is_maximised(self) -> bool:
        return False

    def finished(self) -> None:
        """All has been saved, so the system may now end the program."""
