"""macOS."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Final

import pyglet
from pyglet.input import controller
from pyglet.input.controller_db import mapping_list

from game.ui.desktop.base import Desktop

_KEY_CODES: Final = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"
"""The position of each key that types, at the index of its key code."""
_KEY_DOWN, _KEY_UP = 10, 11
_MODEL: Final = slice(8, 24)
"""The vendor and the product in a gamepad's GUID. The bus comes before, and the firmware's version after."""


def pad_mapping(guid: str) -> Any:
    """pyglet's table names a bus and a firmware version, and ignores a pad with any other."""
    ours = [line for line in mapping_list if "platform:Mac" in line or "platform:" not in line]
    same_model = [line for line in ours if line[_MODEL] == guid[_MODEL]]
    best = max(same_model, key=lambda line: (line.startswith(guid), line[26:28] + line[24:26]), default=None)
    return best and controller._parse_mapping(best)


class MacOS(Desktop):
    name = "darwin"
    full_screen_key = "Ctrl+Cmd+F"

    def prepare(self, rescue: Callable[[], object]) -> None:
        cocoa = import_module("pyglet.app.cocoa")
        self._application = cocoa.NSApplication.sharedApplication()
        delegate = cocoa._AppDelegate_Implementation._AppDelegate

        def applicationShouldTerminate_(_: object, sender: object) -> int:  # noqa: N802
            """Cmd+Q, Quit in the Dock and logging out. After a yes, no more of our code runs."""
            self._window.dispatch_event("on_close")
            return int(self._window.is_finished)

        delegate.method(cocoa.cocoapy.NSUIntegerEncoding + b"@")(applicationShouldTerminate_)
        self._application.setDelegate_(self._application.delegate())  # which notes the methods that it has
        if driver := vars(import_module("pyglet.input.macos")).get("darwin_hid"):
            driver.get_mapping = self._mapping_or_notice

    def _mapping_or_notice(self, guid: str) -> Any:
        if not (mapping := pad_mapping(guid)):
            pyglet.app.platform_event_loop.post_event(self._window, "on_unknown_pad")
        return mapping

    def position_of(self, symbol: int | None) -> int | None:
        event = self._application.currentEvent()
        if not event or event.type() not in (_KEY_DOWN, _KEY_UP):
            return None
        letter = _KEY_CODES[event.keyCode() :][:1].strip()
        return ord(letter) if letter else None

    def is_maximised(self) -> bool:
        return bool(self._window._nswindow.isZoomed())
