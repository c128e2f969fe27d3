"""Choosing which key does what."""

from typing import Final

from arcade import key

from game.storage import DEFAULT_KEYS
from game.ui import keys
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.widgets import PAGE, Action, Box, Button, Canvas, Dialog, Hint, Menu
from game.ui.widgets.simple import Labelled
from game.ui.window import GameWindow

_STEERING: Final = ("up", "left", "down", "right")
_GROUPS: Final = {
    "Player 1": {f"p1_{way}": way.title() for way in _STEERING},
    "Player 2": {f"p2_{way}": way.title() for way in _STEERING},
    "Game": {
        "pause": "Pause",
        "mute": "Mute",
        "rewind": "Rewind (practice)",
        "xray": "X-ray",
        "slow": "Slow motion",
        "step": "Single step",
        "finder": "Next finder",
    },
}
_COLUMNS: Final = Box(60, 152, 1160, 50).columns(3, 40)


class Binding(Labelled):
    def __init__(self, box: Box, label: str, action: str, screen: "RebindScreen") -> None:
        super().__init__(box, label)
        self.action, self._screen = action, screen

    @property
    def value_box(self) -> Box:
        return Box(self.box.right - 136, self.box.y + 9, 126, self.box.height - 18)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        cap, name = self.value_box, keys.label(self._screen.window.settings.keys[self.action])
        canvas.panel(cap, palette.BACKGROUND, palette.BORDER, radius=7, line=1)
        canvas.text(name, cap.centre_x, cap.centre_y, 18, face="bold", align="center", width=cap.width - 8)

    def act(self, action: Action) -> bool:
        if action == "accept":
            self._screen.open(AskForKey(self._screen.window, self))
        return action == "accept"


class AskForKey(Dialog):
    hints = (Hint("Esc", "Cancel", "B"),)

    def __init__(self, window: GameWindow, binding: Binding) -> None:
        is_arrow = keys.symbol_of(window.settings.keys[binding.action]) in keys.ARROWS
        swap = "The arrow will still steer too." if is_arrow else "If it has a job, the two jobs swap keys."
        super().__init__(f"Press a key for {binding.label}", swap, {"Cancel": None})
        self._window, self._action = window, binding.action

    def key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.ESCAPE:
            return False
        bound, given_up = self._window.settings.keys, self._window.settings.keys[self._action]
        other = next((job for job, name in bound.items() if keys.symbol_of(name) == symbol), None)
        if not keys.may_bind(self._action, symbol):
            why = "always steers its own way" if symbol in keys.ARROWS else "is needed for the menus"
            self.text = f"{keys.label(keys.name_of(symbol))} {why}. Try another."
        elif other and not keys.may_bind(other, keys.symbol_of(given_up) or 0):
            job = next(group[other] for group in _GROUPS.values() if other in group)
            self.text = f"That key is for {job}, and an arrow can only steer. Give {job} another key first."
        else:
            self._window.bind(self._action, symbol)
            self.close()
        return True


class RebindScreen(Screen):
    heading = "Controls"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        bindings = [
            Binding(box, label, action, self)
            for column, group in zip(_COLUMNS, _GROUPS.values(), strict=True)
            for box, (action, label) in zip(column.stack(len(group)), group.items(), strict=True)
        ]
        place = _COLUMNS[0].stack(7)[-1]
        reset = Button(place, "Restore the usual keys", lambda: window.change(keys=DEFAULT_KEYS))
        self.menu = Menu([*bindings, reset, self.back_button()])

    def paint(self, canvas: Canvas) -> None:
        for name, column in zip(_GROUPS, _COLUMNS, strict=True):
            self.caption(name, column)
        note = "Alone, you can steer with either player's keys. The arrows always steer."
        canvas.text(note, PAGE.centre_x, 620, 18, palette.DIM, align="center")
