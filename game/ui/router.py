"""Takes each key, click and pad button to the dialog, widget or screen that it is meant for."""

from collections.abc import Callable
from typing import Final, Protocol

import arcade
from arcade import key

from game.storage import Settings
from game.ui import keys
from game.ui.audio import Audio
from game.ui.base_screen import BaseScreen
from game.ui.input_guard import InputGuard
from game.ui.keys import Source as Source
from game.ui.widgets import Action, Canvas, Dialog, Menu, TextField, Widget
from game.ui.widgets.keyboard import Keyboard
from game.ui.widgets.textfield import SHORTCUT

_WAYS: Final[dict[str, Action]] = {"up": "up", "left": "left", "down": "down", "right": "right"}
_KEYS: Final[dict[int, Action]] = {
    key.ENTER: "accept",
    key.NUM_ENTER: "accept",
    key.SPACE: "accept",
    key.ESCAPE: "back",
    key.TAB: "next",
}
_BUTTONS: Final[dict[str, Action]] = _WAYS | {
    "a": "accept",
    "start": "accept",
    "b": "back",
    "leftshoulder": "previous",
    "rightshoulder": "next",
}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.09
_LEFT_TAB: Final = 0xFE20
"""What X11 calls Tab while Shift is down."""


class Host(Protocol):
    """What the router needs of the window."""

    audio: Audio
    page_canvas: Canvas
    key_actions: dict[int, str]

    @property
    def top(self) -> BaseScreen: ...
    @property
    def settings(self) -> Settings: ...
    def change(self, **changes: object) -> None: ...
    def toast(self, text: str, warning: bool = False) -> None: ...
    def get_clipboard_text(self) -> str: ...
    def on_close(self) -> None: ...


class Router:
    """Its `on_...` methods handle the window's events."""

    def __init__(self, window: Host) -> None:
        self._window = window
        self.held: dict[Source, None] = {}
        """Whatever is down, oldest first."""
        self.using_pad = False
        self.guard = InputGuard()
        self._typing = True
        """False while a key that meant something else is down, as its letter will arrive as text too."""
        self._steering = False
        """The focus was last moved by a letter key, so those keys go on moving it, even from a text field."""
        self._repeat: tuple[Source, Action, Menu] | None = None
        self._until_repeat = 0.0
        self._grabbed: Widget | BaseScreen | None = None
        self._focus_lost = False

    @property
    def _target(self) -> Dialog | BaseScreen:
        return self._window.top.dialog or self._window.top

    @property
    def _menu(self) -> Menu:
        return self._target.menu

    @property
    def _field(self) -> TextField | None:
        """Where typing goes."""
        if isinstance(dialog := self._window.top.dialog, Keyboard):
            return dialog.field
        return focus if isinstance(focus := self._menu.focus, TextField) else None

    def protect(self, is_played: Callable[[Source], bool]) -> None:
        """What is on top has just opened over play. It gets nothing that `is_played` until that stops."""
        self.guard.protect(self._target, is_played)

    def on_update(self, seconds: float) -> None:
        """Repeat a held direction, for as long as its menu is the one in use."""
        self.guard.update(seconds, self.held)
        if self._repeat:
            source, action, menu = self._repeat
            self._until_repeat -= min(seconds, _NEXT_REPEAT)
            if source not in self.held or menu is not self._menu:
                self._repeat = None
            elif self._until_repeat <= 0:
                self._until_repeat = _NEXT_REPEAT
                self._act(action)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        window, screen, focus = self._window, self._window.top, self._menu.focus
        self.held[symbol], self.using_pad, self._typing = None, False, False
        job = window.key_actions.get(symbol, "")
        in_menus = job.startswith(("p1_", "p2_")) or symbol in keys.ARROWS
        way = _WAYS[job.partition("_")[2]] if in_menus else None
        steers = bool(way) and symbol not in keys.ARROWS and not modifiers & SHORTCUT
        self._steering &= steers and not modifiers & key.MOD_SHIFT
        if symbol == key.F11:
            window.change(fullscreen=not window.settings.fullscreen)
        elif symbol == key.Q and modifiers & SHORTCUT:
            window.on_close()
        elif self.guard.blocks(self._target, symbol) or (
            screen.dialog and screen.dialog.key(symbol, modifiers)
        ):
            pass
        elif (field := self._field) and symbol == key.V and modifiers & SHORTCUT:
            field.write(window.get_clipboard_text())
        elif way and self._steering and field is focus is not None:
            self._begin(symbol, way)
        elif focus and focus.key(symbol, modifiers):
            self._typing = True
        elif field and field is not focus and symbol not in keys.ARROWS and field.key(symbol, modifiers):
            self._typing = True  # on a real keyboard, while the one on the screen is open
        elif (not screen.dialog and screen.key(symbol, modifiers)) or modifiers & SHORTCUT:
            pass
        elif symbol == _LEFT_TAB or (symbol == key.TAB and modifiers & key.MOD_SHIFT):
            self._act("previous")
        elif action := _KEYS.get(symbol) or way:
            self._steering = steers
            self._begin(symbol, action)
        elif job == "mute":
            window.change(muted=not window.settings.muted)
            window.toast("Sound off" if window.settings.muted else "Sound on")

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._release(symbol)
        self._typing |= not self.held

    def on_text(self, text: str) -> None:
        if self._typing and (field := self._field):
            field.write(text)

    def on_text_motion(self, motion: int) -> None:
        if self._typing and (field := self._field):
            field.edit(motion)

    def on_pad(self, pad: int, button: str, pressed: bool) -> None:
        if not pressed:
            self._release((pad, button))
            return
        screen, focus = self._window.top, self._menu.focus
        self.held[pad, button], self.using_pad = None, True
        if self.guard.blocks(self._target, (pad, button)):
            return
        if screen.dialog.pad_button(button) if screen.dialog else screen.button(pad, button):
            return
        if button == "a" and isinstance(focus, TextField):
            screen.open(Keyboard(focus))
        elif action := _BUTTONS.get(button):
            self._begin((pad, button), action)

    def on_pad_plugged(self, pad: int, plugged: bool) -> None:
        self._window.toast(f"Gamepad {pad + 1} {'connected' if plugged else 'disconnected'}")
        if not plugged:
            self.using_pad = False
            self._window.top.interrupted()

    def on_unknown_pad(self) -> None:
        self._window.toast(
            "A gamepad of a kind that is not known was found. It cannot be used.", warning=True
        )

    def on_deactivate(self) -> None:
        """Keys that are let go in another window would stay down here for ever."""
        for source in list(self.held):
            self._release(source)
        self._focus_lost = True

    def on_hide(self) -> None:
        self.on_deactivate()

    def on_activate(self) -> None:
        self._focus_lost = False

    def notice_lost_focus(self) -> None:
        """Call before each update. A window that opens under the pointer loses the focus for an instant."""
        if self._focus_lost:
            self._focus_lost = False
            self._window.top.interrupted()

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        point, menu, screen = self._window.page_canvas.to_page(x, y), self._menu, self._window.top
        if (widget := menu.at(*point)) and (dx or dy) and not isinstance(menu.focus, TextField):
            menu.focus = widget
        if not screen.dialog:
            screen.hover(*point)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        point, menu, screen = self._window.page_canvas.to_page(x, y), self._menu, self._window.top
        widget, self.using_pad, self._steering = menu.at(*point), False, False
        if self.guard.blocks_click(self._target, point):
            return
        if not widget and not screen.dialog:
            self._grabbed = screen
            screen.click(*point, button, modifiers)
        elif widget and button == arcade.MOUSE_BUTTON_LEFT:
            self._grabbed = menu.focus = widget
            self._window.audio.play("menu-select")
            if isinstance(widget, TextField) and widget.keyboard_box.holds(*point):
                screen.open(Keyboard(widget))
            else:
                widget.click(*point)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        point, screen = self._window.page_canvas.to_page(x, y), self._window.top
        if self._grabbed is screen and not screen.dialog:
            screen.drag(*point, buttons, modifiers)
        elif isinstance(self._grabbed, Widget) and self._grabbed is self._menu.focus:
            self._grabbed.drag(*point)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        grabbed, self._grabbed = self._grabbed, None
        if grabbed is self._window.top:
            self._window.top.drop(*self._window.page_canvas.to_page(x, y), button)

    def on_mouse_scroll(self, x: float, y: float, across: float, notches: float) -> None:
        point, screen = self._window.page_canvas.to_page(x, y), self._window.top
        if widget := self._menu.at(*point):
            widget.scroll(-round(notches))
        elif not screen.dialog:
            screen.scroll(*point, notches)

    def _release(self, source: Source) -> None:
        self.held.pop(source, None)
        self._window.top.released(source)

    def _begin(self, source: Source, action: Action) -> None:
        self._repeat = (source, action, self._menu) if action in _WAYS else None
        self._until_repeat = _FIRST_REPEAT
        self._act(action)

    def _act(self, action: Action) -> None:
        audio = self._window.audio
        if action == "back":
            self._target.back()
            audio.play("menu-back")
        elif self._menu.act(action):
            audio.play("menu-select" if action == "accept" else "menu-move")
