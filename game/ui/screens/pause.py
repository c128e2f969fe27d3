"""The menu over a paused game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.widgets import NOWHERE, Button, Dialog, Hint
from game.ui.widgets.hints import MOVE, SELECT

if TYPE_CHECKING:
    from game.ui.screens.play import PlayScreen


class PauseMenu(Dialog):
    hints = (MOVE, SELECT, Hint("Esc", "Resume", "B"))

    def __init__(self, play: PlayScreen) -> None:
        self._play = play
        xray = "X-ray off" if play.session.xray else "X-ray"
        buttons = [
            Button(NOWHERE, "Resume", self.back, main=True),
            Button(NOWHERE, xray, self._switch_xray),
            Button(NOWHERE, "Settings", self._settings),
            self.button("Start again", play.restart),
            self.button("Back to the editor" if play.on_trial_end else "End the game", play.finish),
        ]
        super().__init__("Paused", "", {}, widgets=buttons, on_back=play.controls.take_over, width=380)

    def key(self, symbol: int, modifiers: int) -> bool:
        if resumes := self._play.controls.action(symbol) == "pause":
            self.back()
        return resumes

    def pad_button(self, name: str) -> bool:
        if name == "start":
            self.back()
        return name == "start"

    def _switch_xray(self) -> None:
        self.back()
        self._play.set_xray(not self._play.session.xray)

    def _settings(self) -> None:
        from game.ui.screens.settings import SettingsScreen

        self._play.window.push(SettingsScreen(self._play.window))
