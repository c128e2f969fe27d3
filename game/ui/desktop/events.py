"""Turns each system's events into one form, before any screen sees them.

Afterwards:

- every key has a symbol, and each press is followed by its release;
- a key's text comes after its press, and AltGr is no shortcut;
- a key with no Latin symbol has that of its position on a US keyboard;
- the wheel turns by whole notches, at a place in the same units as a click;
- a window without the focus gets no pad presses, and the click that gives it the focus does nothing else.
"""

from collections.abc import Callable, Iterator
from math import copysign
from typing import Any, Final

from arcade import key

from game.ui.desktop.base import Desktop

Event = tuple[Any, ...]
"""Its name, and then its arguments."""

UNKNOWN_KEY: Final = 0
_UNNAMED: Final = 1 << 32
"""pyglet gives a key that it has no name for the system's number for it, times this."""
_LATIN: Final = range(0x21, 0x7F)
_ALT_GR: Final = key.MOD_CTRL | key.MOD_ALT
_COMMAND_KEYS: Final = key.LCOMMAND, key.RCOMMAND
_MODIFIER_KEYS: Final = (
    *_COMMAND_KEYS,
    key.LSHIFT,
    key.RSHIFT,
    key.LCTRL,
    key.RCTRL,
    key.LOPTION,
    key.ROPTION,
)
_WITHOUT_NUM_LOCK: Final = {
    key.NUM_INSERT: key.NUM_0, key.NUM_END: key.NUM_1, key.NUM_DOWN: key.NUM_2, key.NUM_NEXT: key.NUM_3,
    key.NUM_LEFT: key.NUM_4, key.NUM_BEGIN: key.NUM_5, key.NUM_RIGHT: key.NUM_6, key.NUM_HOME: key.NUM_7,
    key.NUM_UP: key.NUM_8, key.NUM_PRIOR: key.NUM_9,
}  # fmt: skip
_FOCUS_CLICK: Final = 0.2
"""Seconds after the focus returns, within which a click is the one that brought it."""
_WHEEL_REST: Final = 0.25


class EventFilter:
    """`translate` gives the events to dispatch in place of one. An event with no method here is unchanged."""

    def __init__(self, desktop: Desktop, pixel_ratio: Callable[[], float]) -> None:
        self._desktop, self._pixel_ratio = desktop, pixel_ratio
        self._mac, self._windows = desktop.name == "darwin", desktop.name == "win32"
        self.layout: dict[int, int] = {}
        """The symbol at each position where that differs from a US keyboard."""
        self._down: dict[int, int] = {}
        """For each key that is down, by position if it has one: the symbol that its press was given."""
        self._early_text: list[Event] = []
        self._focused = True
        self._focus_click_for = 0.0
        self._ignoring_mouse = False
        self._notches = self._wheel_turning_for = 0.0

    def translate(self, name: str, *details: Any) -> list[Event]:
        if self._mac and name in ("on_text", "on_text_motion"):
            self._early_text.append((name, *details))
            return []
        method = getattr(self, name, None)
        events = list(method(*details)) if method else [(name, *details)]
        # Text follows the press that made it. A repeating key has text but no press.
        text, self._early_text = self._early_text, []
        return events + text if name == "on_key_press" else text + events

    def read_layout(self) -> None:
        for position, symbol in self._desktop.layout().items():
            self._learn(position, symbol if symbol in _LATIN else position)

    # Keys.

    def on_key_press(self, symbol: int | None, modifiers: int) -> Iterator[Event]:
        self._focused = True
        symbol, position = self._identify(symbol)
        if self._windows and modifiers & _ALT_GR == _ALT_GR:
            modifiers &= ~_ALT_GR
        unshifted = key.A <= symbol <= key.Z or not modifiers & key.MOD_SHIFT
        if position and symbol in _LATIN and unshifted and self._learn(position, symbol):
            yield ("on_layout_change",)
        command = self._mac and modifiers & key.MOD_COMMAND
        if (command and modifiers & key.MOD_CTRL and symbol == key.F) or (
            modifiers & key.MOD_ALT and symbol == key.ENTER
        ):
            symbol, modifiers = key.F11, 0
        yield "on_key_press", symbol, modifiers
        # macOS sends no release while Cmd is down, and none for Caps Lock until it is switched off.
        if (command and symbol not in _MODIFIER_KEYS) or (self._mac and symbol == key.CAPSLOCK):
            yield "on_key_release", symbol, modifiers
        else:
            self._down[position or (key.ENTER if symbol == key.F11 else symbol)] = symbol

    def on_key_release(self, symbol: int | None, modifiers: int) -> Iterator[Event]:
        symbol, position = self._identify(symbol)
        pressed_as = self._down.pop(position or (key.ENTER if symbol == key.F11 else symbol), symbol)
        yield "on_key_release", pressed_as, modifiers
        if self._mac and symbol in _COMMAND_KEYS:  # keys that were down before Cmd may have been let go
            for place in [place for place in self._down if place not in _MODIFIER_KEYS]:
                yield "on_key_release", self._down.pop(place), modifiers

    def _identify(self, symbol: int | None) -> tuple[int, int | None]:
        """A key's symbol, and its position if it types."""
        position = self._desktop.position_of(symbol)
        if symbol is None:
            return position or UNKNOWN_KEY, position
        if symbol >= _UNNAMED:
            position = position or self._desktop.position_of_unnamed(symbol)
            return position or symbol, position
        return _WITHOUT_NUM_LOCK.get(symbol, symbol), position

    def _learn(self, position: int, symbol: int) -> bool:
        """Return whether that is news. Two positions swap, so that no symbol is in both."""
        before = self.layout.get(position, position)
        if before != symbol:
            other = next((place for place, there in self.layout.items() if there == symbol), symbol)
            swapped = self.layout | {other: before, position: symbol}
            self.layout = {place: there for place, there in swapped.items() if place != there}
        return before != symbol

    # The focus.

    def on_deactivate(self) -> Iterator[Event]:
        self._focused = False
        self._down.clear()
        yield ("on_deactivate",)

    def on_activate(self) -> Iterator[Event]:
        self._focused = True
        yield ("on_activate",)

    def on_update(self, seconds: float) -> Iterator[Event]:
        """A window that opens under the pointer loses the focus between two frames, which does not count."""
        self._focus_click_for = self._focus_click_for - seconds if self._focused else _FOCUS_CLICK
        self._wheel_turning_for -= seconds
        yield "on_update", seconds

    def on_pad(self, pad: int, button: str, pressed: bool) -> Iterator[Event]:
        if self._focused or not pressed:
            yield "on_pad", pad, button, pressed

    # The mouse.

    def on_mouse_press(self, *details: Any) -> Iterator[Event]:
        self._ignoring_mouse = self._focus_click_for > 0
        self._focused, self._focus_click_for = True, 0
        if not self._ignoring_mouse:
            yield "on_mouse_press", *details

    def on_mouse_drag(self, *details: Any) -> Iterator[Event]:
        if not self._ignoring_mouse:
            yield "on_mouse_drag", *details

    def on_mouse_scroll(self, x: float, y: float, across: float, notches: float) -> Iterator[Event]:
        """A trackpad sends many small steps, which add up. The first after a rest counts as a whole one."""
        if not notches:
            return
        if self._wheel_turning_for <= 0 or notches * self._notches < 0:
            self._notches, notches = 0, copysign(max(1, abs(notches)), notches)
        self._wheel_turning_for = _WHEEL_REST
        self._notches += notches
        if whole := int(self._notches):
            self._notches -= whole
            unit = self._pixel_ratio() if self._windows else 1  # there this event alone is in pixels
            yield "on_mouse_scroll", x / unit, y / unit, 0, whole
