"""Windows."""

import ctypes
import threading
from collections.abc import Callable
from typing import Any, Final

import pyglet

from game.ui.desktop.base import SCAN_CODES, Desktop

_ctypes: Any = ctypes  # its Windows names are unknown to a type checker elsewhere
_TO_SCAN_CODE, _TO_VIRTUAL_KEY, _TO_CHARACTER = range(3)
_CONSOLE_CLOSED: Final = 2
"""The higher events are logging off and shutting down."""
_GRACE: Final = 4.5
"""Seconds. Windows ends the program five seconds after its console is closed."""


def _map_key(code: int, how: int) -> int:
    return int(_ctypes.windll.user32.MapVirtualKeyW(code, how))


class Windows(Desktop):
    name = "win32"

    def prepare(self, rescue: Callable[[], object]) -> None:
        # From Windows 8 on pyglet sets no swap interval, and with this flag no wait for the compositor.
        self._window._always_dwm = False
        self._saved = threading.Event()

        def console_event(event: int) -> bool:
            """Runs in a thread of its own. The program is ended as soon as it returns."""
            if event >= _CONSOLE_CLOSED:
                pyglet.app.exit()
                self._saved.wait(_GRACE)
            return False

        self._on_console = _ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(console_event)
        _ctypes.windll.kernel32.SetConsoleCtrlHandler(self._on_console, True)

    def position_of(self, symbol: int | None) -> int | None:
        if symbol and ord("a") <= symbol <= ord("z"):  # a letter's virtual key is its capital
            return SCAN_CODES.get(_map_key(ord(chr(symbol).upper()), _TO_SCAN_CODE))
        return None

    def position_of_unnamed(self, symbol: int) -> int | None:
        return SCAN_CODES.get(_map_key(symbol >> 32, _TO_SCAN_CODE))

    def layout(self) -> dict[int, int]:
        keys = {position: _map_key(code, _TO_VIRTUAL_KEY) for code, position in SCAN_CODES.items()}
        return {
            position: ord(chr(key).lower())
            if chr(key).isalnum() and key < 128
            else _map_key(key, _TO_CHARACTER)
            for position, key in keys.items()
        }

    def is_maximised(self) -> bool:
        return bool(_ctypes.windll.user32.IsZoomed(ctypes.c_void_p(self._window._hwnd)))

    def finished(self) -> None:
        self._saved.set()
