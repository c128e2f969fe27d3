"""Linux, and other systems with an X server."""

import os
from collections.abc import Callable
from ctypes import CDLL, POINTER, cast
from typing import Any, Final

from pyglet.libs.x11 import xlib

from game.ui.desktop.base import SCAN_CODES, Desktop

_xlib: Any = xlib
_KEYCODE_OFFSET: Final = 8
"""An X key code is the scan code plus this."""
_ATOM: Final = 4
_M_MMAP_THRESHOLD, _LARGE_BLOCK = -3, 512 * 1024


def _return_large_blocks() -> None:
    """glibc would otherwise keep the memory of freed textures and sounds, in holes that it seldom fills."""
    if mallopt := getattr(CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


class X11(Desktop):
    name = "linux"
    _keycode = 0

    def prepare(self, rescue: Callable[[], object]) -> None:
        _return_large_blocks()
        read_key = self._window._event_text_symbol

        def note_keycode(event: Any) -> Any:
            self._keycode = event.xkey.keycode
            return read_key(event)

        def display_lost(display: object) -> int:
            """Xlib ends the process when this returns, and no `finally` runs."""
            try:
                rescue()
                os.write(2, b"Error: The display was lost. Your work has been saved.\n")
            finally:
                os._exit(1)

        self._window._event_text_symbol = note_keycode
        self._on_lost = _xlib.XIOErrorHandler(display_lost)  # Xlib holds no reference to it
        _xlib.XSetIOErrorHandler(self._on_lost)

    def position_of(self, symbol: int | None) -> int | None:
        keycode, self._keycode = self._keycode, 0
        return SCAN_CODES.get(keycode - _KEYCODE_OFFSET)

    def position_of_unnamed(self, symbol: int) -> int | None:
        return SCAN_CODES.get((symbol >> 32) - _KEYCODE_OFFSET)

    def layout(self) -> dict[int, int]:
        display = self._window._x_display
        return {
            position: _xlib.XKeycodeToKeysym(display, code + _KEYCODE_OFFSET, 0)
            for code, position in SCAN_CODES.items()
        }

    def is_maximised(self) -> bool:
        window = self._window
        state, *both = (
            _xlib.XInternAtom(window._x_display, b"_NET_WM_STATE" + suffix, False)
            for suffix in (b"", b"_MAXIMIZED_HORZ", b"_MAXIMIZED_VERT")
        )
        data, count, _ = window.get_single_property(window._window, state, _ATOM)
        states = cast(data, POINTER(_xlib.Atom))[:count]
        _xlib.XFree(data)
        return all(each in states for each in both)
