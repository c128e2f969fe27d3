"""The gamepads that are plugged in. Stick and d-pad become the buttons `up`, `left`, `down` and `right`."""

from contextlib import suppress
from itertools import count
from typing import Final

import pyglet
from pyglet.input import Controller, ControllerManager
from pyglet.math import Vec2

PUSHED: Final = 0.5
LET_GO: Final = 0.35
"""Lower than `PUSHED`, so that a stick held near the limit does not stutter."""


class Gamepads:
    """Sends the window `on_pad(number, button, pressed)` and `on_pad_plugged(number, plugged)`."""

    def __init__(self, window: pyglet.window.BaseWindow) -> None:
        self._window = window
        self.numbers: dict[Controller, int] = {}
        """From 0. A new pad takes the lowest that is free."""
        self._held: dict[tuple[Controller, str], set[str]] = {}
        self.error = ""
        """Why no pad can be read, if it is not just that the system has no input devices."""
        try:
            self.watch(ControllerManager())
        except FileNotFoundError:
            pass
        except Exception as error:  # each driver fails in a way of its own, and the keyboard still works
            self.error = f"Gamepads cannot be used on this system ({error})."

    def watch(self, manager: ControllerManager) -> None:
        self._manager = manager
        manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for pad in manager.get_controllers():
            self.on_connect(pad)

    def on_connect(self, pad: Controller) -> None:
        if pad in self.numbers:
            return
        with suppress(OSError, pyglet.input.DeviceException):
            pad.open()
            self.numbers[pad] = next(number for number in count() if number not in self.numbers.values())
            pad.push_handlers(self)
            self._window.dispatch_event("on_pad_plugged", self.numbers[pad], True)

    def on_disconnect(self, pad: Controller) -> None:
        if pad in self.numbers:
            for part in ("stick", "dpad", "buttons", "lefttrigger", "righttrigger"):
                self._hold(pad, part, set())
                del self._held[pad, part]
            pad.remove_handlers(self)
            self._window.dispatch_event("on_pad_plugged", self.numbers.pop(pad), False)

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._hold(pad, "buttons", self._held.get((pad, "buttons"), set()) | {button})

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._hold(pad, "buttons", self._held.get((pad, "buttons"), set()) - {button})

    def on_trigger_motion(self, pad: Controller, trigger: str, value: float) -> None:
        limit = LET_GO if self._held.get((pad, trigger)) else PUSHED
        self._hold(pad, trigger, {trigger} if value > limit else set())

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._hold(pad, "dpad", {way for way, lean in _leans(vector).items() if lean > PUSHED})

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        """The stick points one way at a time, and favours the way that it already points."""
        if stick == "leftstick":
            leans = _leans(vector)
            for way in self._held.get((pad, "stick"), ()):
                leans[way] += PUSHED - LET_GO
            way = max(leans, key=leans.__getitem__)
            self._hold(pad, "stick", {way} if leans[way] > PUSHED else set())

    def _hold(self, pad: Controller, part: str, now: set[str]) -> None:
        before, self._held[pad, part] = self._held.get((pad, part), set()), now
        for button in sorted(before - now) + sorted(now - before):
            self._window.dispatch_event("on_pad", self.numbers[pad], button, button in now)


def _leans(vector: Vec2) -> dict[str, float]:
    return {"up": vector.y, "left": -vector.x, "down": -vector.y, "right": vector.x}
