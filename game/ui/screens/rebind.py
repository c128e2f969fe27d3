"""Choosing which key does what: one screen for the game's own keys, and one for mods' buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import Final

from arcade import key

from game.storage import DEFAULT_KEYS
from game.storage.settings import Device, binding_name
from game.ui import bindings, keys
from game.ui.bindings import DEVICES, ButtonSlot
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.widgets import PAGE, Action, Box, Button, Canvas, Dialog, Hint, Menu, Picker, Widget
from game.ui.widgets.simple import Labelled
from game.ui.window import GameWindow
from resources.rules import MAX_PLAYERS

_GAME: Final = {
    "pause": "Pause",
    "mute": "Mute",
    "rewind": "Retry / rewind",
    "xray": "X-ray",
    "slow": "Slow motion",
    "step": "Single step",
    "finder": "Next finder",
}
_PLAYERS: Final = Box(60, 140, 1160, 46).columns(MAX_PLAYERS, 16)
_GAME_KEYS: Final = [box for row in Box(60, 410, 1160, 46).stack(2, 8) for box in row.columns(4, 16)]


def _job(action: str) -> str:
    player, _, way = action.partition("_")
    return f"player {player[1:]}'s {way}" if way else _GAME.get(action, "the menus")


class Binding(Labelled):
    """Shows what `current` gives, and calls `on_press` to have it changed."""

    def __init__(
        self,
        box: Box,
        label: str,
        action: str,
        current: Callable[[], str],
        on_press: Callable[[], object],
    ) -> None:
        super().__init__(box, label)
        self.action, self._current, self._on_press = action, current, on_press

    @property
    def value_box(self) -> Box:
        return Box(self.box.right - 100, self.box.y + 8, 92, self.box.height - 16)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        cap = self.value_box
        canvas.panel(cap, palette.BACKGROUND, palette.BORDER, radius=7, line=1)
        canvas.text(
            self._current(), cap.centre_x, cap.centre_y, 16, face="bold", align="center", width=cap.width - 6
        )

    def act(self, action: Action) -> bool:
        if action == "accept":
            self._on_press()
        return action == "accept"


class AskForKey(Dialog):
    """`bind` is given the key's symbol, and returns why it cannot be used, or nothing."""

    hints = (Hint("Esc", "Cancel", "B"),)

    def __init__(self, what: str, note: str, bind: Callable[[int], str]) -> None:
        super().__init__(f"Press a key for {what}", note, {"Cancel": None})
        self._bind = bind

    def key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.ESCAPE:
            return False
        self.text = self._bind(symbol) if symbol else "That key cannot be told from others. Try another."
        self.closed = not self.text
        return True


class AskForPadButton(Dialog):
    hints = (Hint("Esc", "Cancel", "Start"),)

    def __init__(self, what: str, bind: Callable[[str], str]) -> None:
        super().__init__(
            f"Press a pad's button for {what}", "If another has it, the two swap.", {"Cancel": None}
        )
        self._bind = bind

    def pad_button(self, name: str) -> bool:
        self.text = "" if name == "start" else self._bind(name)
        self.closed = not self.text
        return True


class RebindScreen(Screen):
    heading = "Controls"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        widgets: list[Widget] = [
            self._binding(box, way.title(), f"p{player}_{way}")
            for player, column in enumerate(_PLAYERS, 1)
            for box, way in zip(column.stack(4, 8), keys.WAYS, strict=True)
        ]
        widgets += [
            self._binding(box, label, action)
            for box, (action, label) in zip(_GAME_KEYS, _GAME.items(), strict=False)
        ]
        left, right = Box(60, 548, 1160, 48).columns(2, 16)
        widgets.append(Button(right, "Buttons of modes and mods", lambda: window.push(ButtonsScreen(window))))
        widgets.append(Button(left, "Restore the usual keys", lambda: window.change(keys=DEFAULT_KEYS)))
        self.menu = Menu([*widgets, self.back_button()])

    def _binding(self, box: Box, label: str, action: str) -> Binding:
        return Binding(
            box, label, action, lambda: keys.label(self.window.keys[action]), partial(self._ask, action)
        )

    def _ask(self, action: str) -> None:
        is_arrow = keys.symbol_of(self.window.keys[action]) in keys.ARROWS
        note = "The arrow will still steer too." if is_arrow else "If it has a job, the two jobs swap keys."
        self.open(AskForKey(_job(action), note, partial(self._bind, action)))

    def _bind(self, action: str, symbol: int) -> str:
        bound = self.window.keys
        other = next((job for job, name in bound.items() if keys.symbol_of(name) == symbol), None)
        if not keys.may_bind(action, symbol):
            why = "always steers its own way" if symbol in keys.ARROWS else "is needed for the menus"
            return f"{keys.label(keys.name_of(symbol))} {why}. Try another."
        if other and not keys.may_bind(other, keys.symbol_of(bound[action]) or 0):
            if not other.startswith(("p3_", "p4_")):
                return f"That key is for {_job(other)}, and an arrow can only steer. Change that one first."
            # Few play with three, and I J K L is a favourite of those who play alone.
            spare = next(letter for letter in "TGHYUOBVCEQ" + ascii_uppercase if letter not in bound.values())
            self.window.bind(other, ord(spare.lower()))
        self.window.bind(action, symbol)
        return ""

    def paint(self, canvas: Canvas) -> None:
        for player, column in enumerate(_PLAYERS, 1):
            self.caption(f"Player {player}", column)
        self.caption("Game", _GAME_KEYS[0])
        note = "Alone, you can steer with the keys of player 1 or 2. The arrows always steer."
        canvas.text(note, PAGE.centre_x, 636, 18, palette.DIM, align="center")


class ButtonsScreen(Screen):
    """One button at a time, with its key and its pad button for each player."""

    heading = "Buttons"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._buttons = dict(sorted(window.registry.buttons.items(), key=lambda item: bool(item[1].mode)))
        names = {
            name: f"{button.label}  ({button.mode.removeprefix(':') or name})"
            for name, button in self._buttons.items()
        }
        self._chosen = Picker(Box(340, 152, 600, 52), "", names, next(iter(names)), lambda _: None)
        self._columns = [column._replace(y=280) for column in _PLAYERS]
        rows = [
            Binding(box, label, "", partial(self._label, player, device), partial(self._ask, player, device))
            for player, column in enumerate(self._columns)
            for box, device, label in zip(column.stack(2, 8), DEVICES, ("Key", "Gamepad"), strict=True)
        ]
        reset = Button(Box(340, 430, 600, 48), "Restore the usual buttons", self._restore)
        self.menu = Menu([self._chosen, *rows, reset, self.back_button()])
        self._note_bindings()

    def _note_bindings(self) -> None:
        """Each player's are those of the smallest game that has that player."""
        window = self.window
        self._bound: dict[ButtonSlot, str] = {}
        for players in range(MAX_PLAYERS, 1, -1):
            self._bound |= bindings.button_bindings(self._buttons, window.settings, window.keys, players)

    def _label(self, player: int, device: Device) -> str:
        return bindings.label(self._bound[ButtonSlot(self._chosen.value, player, device)], device) or "None"

    def _ask(self, player: int, device: Device) -> None:
        slot = ButtonSlot(self._chosen.value, player, device)
        what, bind = self._buttons[slot.button].label, partial(self._bind, slot)
        if slot.device == "pad":
            self.open(AskForPadButton(what, bind))
        else:
            note = "If another button has it, the two swap."
            self.open(AskForKey(what, note, lambda symbol: bind(keys.name_of(symbol))))

    def _bind(self, slot: ButtonSlot, name: str) -> str:
        if action := bindings.reserved(self.window.keys, slot.player + 1, slot.device).get(name):
            job = "steering" if "_" in action and slot.device == "pad" else _job(action)
            return f"{bindings.label(name, slot.device)} is for {job}. Try another."
        # Those that it could clash with are saved too, or their defaults might shift to the key given up.
        changes: dict[str, dict[str, str | None]] = {button: {} for button in self._buttons}
        for other, has in self._bound.items():
            if bindings.clash(slot, other, self._buttons):
                now = name if other == slot else self._bound[slot] if has == name else has
                changes[other.button][binding_name(other.player, other.device)] = now or None
        self.window.change(buttons=changes)
        self._note_bindings()
        return ""

    def _restore(self) -> None:
        saved = self.window.settings.buttons
        self.window.change(buttons={name: dict.fromkeys(saved.get(name, ())) for name in self._buttons})
        self._note_bindings()

    def paint(self, canvas: Canvas) -> None:
        self.caption("Button", self._chosen.box)
        for player, column in enumerate(self._columns, 1):
            self.caption(f"Player {player}", column)
        note = "Alone, you can use the key of player 1 or 2."
        canvas.text(note, PAGE.centre_x, 530, 18, palette.DIM, align="center")

    def hints(self) -> Sequence[Hint]:
        return [Hint("◄ ►", "Button", "◄ ►")] * (self.menu.focus is self._chosen) + list(super().hints())
