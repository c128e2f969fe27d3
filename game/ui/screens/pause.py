"""The menu over a paused game, and the questions that it or a key leads to."""

from collections.abc import Callable, Mapping

from arcade.key import SPACE

from game.ui.widgets import NOWHERE, Button, Dialog, Hint
from game.ui.widgets.hints import MOVE, SELECT


class Question(Dialog):
    """Ignores Space, which is also the modes' button, because one answer forfeits the run."""

    def key(self, symbol: int, modifiers: int) -> bool:
        return symbol == SPACE


class PauseMenu(Dialog):
    """Resume, and then a button for each of `choices`, which closes the menu itself if it should."""

    hints = (MOVE, SELECT, Hint("Esc", "Resume", "B"))

    def __init__(
        self,
        choices: Mapping[str, Callable[[], object]],
        on_resume: Callable[[], object],
        is_pause_key: Callable[[int], bool],
    ) -> None:
        self._is_pause_key = is_pause_key
        buttons = [Button(NOWHERE, "Resume", self.back, main=True)]
        buttons += [Button(NOWHERE, label, action) for label, action in choices.items()]
        super().__init__("Paused", "", {}, widgets=buttons, on_back=on_resume, width=380)

    def key(self, symbol: int, modifiers: int) -> bool:
        if resumes := self._is_pause_key(symbol):
            self.back()
        return resumes

    def pad_button(self, name: str) -> bool:
        if name == "start":
            self.back()
        return name == "start"
