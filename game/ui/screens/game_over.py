"""How it went, a name for the table, and another go."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.storage import NAME_LENGTH
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.screens.characters import GHOSTS, HERO, paint_looks
from game.ui.screens.run import Run, Setup
from game.ui.screens.scores import ScoreList, describe
from game.ui.widgets import NOWHERE, Box, Button, Canvas, Dialog, Hint, Menu, TextField, Widget
from game.ui.widgets.hints import MOVE, SELECT
from game.ui.widgets.keyboard import Keyboard
from game.ui.window import GameWindow

_RESULT: Final = Box(130, 152, 480, 204)
_WINNERS: Final = Box(316, 28, 140, 58), Box(824, 28, 140, 58)


class GameOverScreen(Screen):
    def __init__(self, window: GameWindow, run: Run, on_again: Callable[[Setup], object]) -> None:
        super().__init__(window)
        self._on_again = on_again
        self._run, self._picture = run, run.session.picture
        self._replay = run.session.replay()
        self.heading = "You win!" if self._picture.won else "Game over"

        self._table = ScoreList(Box(650, 152, 500, 0))
        self._table.show(window.storage.scores.top(run.table))
        self._place = self._table.scores.index(run.score) if run.score in self._table.scores else None
        self._table.selected = -1 if self._place is None else self._place
        self._subtitle = f"{run.table.title} · {describe(run.table)}"

        name, again, more, leave = Box(_RESULT.x, 370, _RESULT.width, 51).stack(4)
        same, watch = more.columns(2, 10)
        self._again = Button(again, "Play again", partial(self._play, False), main=True)
        self._name = Button(
            name, "Change the name" if window.settings.name else "Enter your name", self._ask_name
        )
        widgets: list[Widget] = [
            self._again,
            Button(same, "Same maze again", partial(self._play, True)),
            Button(watch, "Watch replay", self._watch),
            Button(leave, "Menu", self.back),
        ]
        first = self._again if window.settings.name or self._place is None else self._name
        self.menu = Menu(widgets if self._place is None else [self._name, *widgets], first)
        self._result = _RESULT._replace(height=_RESULT.height + (61 if self._place is None else 0))

    def _ask_name(self) -> None:
        """In a dialog, so that keys still being tapped from the game can never type it."""
        field = TextField(NOWHERE, "", self.window.settings.name, placeholder="Player", limit=NAME_LENGTH)
        dialog = Dialog(
            "Your name",
            "",
            {"Save": lambda: self._rename(field.text), "Cancel": None},
            widgets=[field],
            width=520,
        )
        field.selected, field.on_accept = True, dialog.buttons[0].on_press
        self.open(dialog)
        if self.window.router.using_pad:
            self.open(Keyboard(field))

    def _rename(self, name: str) -> None:
        if self._run.score:
            self._run.score = self.window.storage.scores.rename(self._run.score, name)
            self.window.change(name=self._run.score.name)
            self._table.show(self.window.storage.scores.top(self._run.table))
        self._name.label, self.menu.focus = "Change the name", self._again

    def _play(self, same_maze: bool) -> None:
        setup = self._run.setup.again(same_maze=same_maze)
        self._on_again(setup)

    def _watch(self) -> None:
        self.window.go("replay", self._replay)

    def paint(self, canvas: Canvas) -> None:
        box, picture = self._result, self._picture
        winners = (HERO,) * 4 if picture.won else GHOSTS
        for looks, place in zip((winners[:2], winners[2:]), _WINNERS, strict=True):
            paint_looks(self.window, looks, place)
        self.caption(self._subtitle, box)
        best = self._place == 0
        canvas.panel(box, palette.PANEL, palette.ACCENT if best else palette.BORDER, line=1, glow=20 * best)
        x, y, room = box.centre_x, box.centre_y, box.width - 30
        colour = palette.DIM if self._place is None else palette.ACCENT
        canvas.text(self._verdict(), x, y - 62, 21, colour, face="bold", align="center")
        canvas.text(f"{picture.score:,}", x, y, 68, face="display", align="center", width=room)
        details = f"Round {picture.round}  ·  Seed {self._run.setup.seed}"
        canvas.text(details, x, y + 64, 18, palette.DIM, align="center", width=room)
        self._table.paint(canvas, False)

    def _verdict(self) -> str:
        if self._run.unranked:
            return f"Unranked · {self._run.unranked}"
        if self._place == 0:
            return "A new best!"
        if self._place is not None:
            return f"Number {self._place + 1} in the table"
        if self._run.score and self._table.scores:
            return f"{self._table.scores[-1].score - self._picture.score + 1:,} more would make the table"
        return "Your score"

    def hints(self) -> Sequence[Hint]:
        return MOVE, SELECT, Hint("Esc", "Menu", "B")
