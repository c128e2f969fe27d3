"""The first screen. What it leads to is imported only when it is chosen, so that the game starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from game.simulation.seeds import new_seed
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.widgets import Box, Button, Canvas, Hint, Menu
from game.ui.widgets.hints import MOVE, SELECT
from game.ui.widgets.neon import LOGO, paint_sign
from game.ui.window import GameWindow

if TYPE_CHECKING:
    from game.ui.screens.attract import Attract

_MENU: Final = {
    "Choose a level": "levels",
    "How to play": "how to play",
    "High scores": "scores",
    "Settings": "settings",
    "Level editor": "editor",
    "Mods": "mods",
    "About": "about",
}
_PLAY: Final = Box(100, 300, 460, 62)
_MAZE: Final = Box(650, 22, 590, 650)


class TitleScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        choices: dict[str, Callable[[], object]] = {
            label: partial(window.go, destination) for label, destination in _MENU.items()
        }
        choices["Quit"] = window.on_close
        rows = Box(_PLAY.x, _PLAY.bottom + 16, _PLAY.width, 48).stack(4, 12)
        boxes = (box for row in rows for box in row.columns(2))
        buttons = [Button(box, *choice) for box, choice in zip(boxes, choices.items(), strict=True)]
        self.menu = Menu([Button(_PLAY, "Play", self._play, main=True), *buttons])
        self.attract: Attract | None = None
        self._drawn = False

    def _play(self) -> None:
        from game.levels import load_levels
        from game.ui.screens.run import Setup, options_from

        levels = load_levels(self.window.registry.levels["remix"], self.window.registry)
        self.window.go("play", Setup(levels, new_seed(), options_from(self.window.settings)))

    def back(self) -> None:
        """One Escape too many should not end the program, so it only points at Quit."""
        self.menu.focus = self.menu.widgets[-1]

    def on_show_view(self) -> None:
        super().on_show_view()
        self.window.load_mods()

    def on_hide_view(self) -> None:
        if self.attract:
            self.attract.close()
        self.attract, self._drawn = None, False

    def update(self, seconds: float) -> None:
        """The bot's game begins once the menu has been drawn."""
        if self.attract:
            self.attract.update(seconds)
        elif self._drawn:
            from game.ui.screens.attract import Attract

            self.attract = Attract(self.window)

    def draw_behind(self) -> None:
        self._drawn = True
        if self.attract:
            self.attract.view.fit(self.window.page_canvas.to_window(_MAZE))
            self.attract.draw()

    def paint(self, canvas: Canvas) -> None:
        paint_sign(canvas, LOGO, _PLAY.centre_x, 172, 62)
        motto = "A new maze every round. Ghosts that really search."
        canvas.text(motto, _PLAY.centre_x, 244, 19, palette.DIM, align="center")
        if mods := self.window.registry.mods:
            names = "Mods on: " + ", ".join(mods)
            canvas.text(names, _PLAY.centre_x, 638, 16, palette.GOOD, align="center", width=_PLAY.width)

    def hints(self) -> Sequence[Hint]:
        return MOVE, SELECT, Hint(self.window.desktop.full_screen_key, "Full screen")
