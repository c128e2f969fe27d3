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
from game.ui.widgets import Box, Button, Canvas, Hint, Menu, TextField, Widget
from game.ui.widgets.hints import MOVE, SELECT
from game.ui.window import GameWindow

_RESULT: Final = Box(130, 152, 480, 204)
_WINNERS: Final = Box(316, 28, 140, 58), Box(824, 28, 140, 58)


class GameOverScreen(Screen):
    def __init__(self, window: GameWindow, run: Run, on_again: Callable[[Setup], object]) -> None:
        super().__init__(window)
        self._on_again = on_again
        self._run, self._picture = run, run.session.picture
        self._replay, self._aided = run.session.replay(), run.session.aided
        self.heading = "You win!" if self._picture.won else "Game over"

        self._table = ScoreList(Box(650, 152, 500, 0))
        self._table.show(window.storage.scores.top(run.table))
        self._place = self._table.scores.index(run.score) if run.score in self._table.scores else None
        self._table.selected = -1 if self._place is None else self._place
        self._subtitle = f"{run.table.title} · {describe(run.table)}"

        name, again, more, leave = Box(_RESULT.x, 370, _RESULT.width, 51).stack(4)
        same, watch = more.columns(2, 10)
        self._again = Button(again, "Play again", partial(self._play, False), main=True)
        self._name = TextField(
            name, "Your name", window.settings.name, self._preview, on_accept=self._named, limit=NAME_LENGTH
        )
        self._name.placeholder, self._name.selected = "Player", True
        widgets: list[Widget] = [
            self._again,
            Button(same, "Same maze again", partial(self._play, True)),
            Button(watch, "Watch replay", self._watch),
            Button(leave, "Menu", self.back),
        ]
        self.menu = Menu(widgets if self._place is None else [self._name, *widgets])
        self._result = _RESULT._replace(height=_RESULT.height + (61 if self._place is None else 0))

    def _preview(self, name: str) -> None:
        rows = enumerate(self._table.rows)
        self._table.rows = [row._replace(text=name) if place == self._place else row for place, row in rows]

    def _named(self) -> None:
        self._save_name()
        self.menu.focus = self._again

    def _save_name(self) -> None:
        if self._run.score and self._name.text.strip() != self._run.score.name:
            self._run.score = self.window.storage.scores.rename(self._run.score, self._name.text)
            self.window.change(name=self._run.score.name)

    def _play(self, same_maze: bool) -> None:
        setup = self._run.setup.again(same_maze=same_maze)
        self._save_name()
        self._on_again(setup)

    def _watch(self) -> None:
        self._save_name()
        self.window.go("replay", self._replay)

    def dispose(self) -> None:
        self._save_name()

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
        canvas.text(f"{picture.score:,}", x, y, 68, face="bold", align="center", width=room)
        details = f"Round {picture.round}  ·  Seed {self._run.setup.seed}"
        canvas.text(details, x, y + 64, 18, palette.DIM, align="center", width=room)
        self._table.paint(canvas, False)

    def _verdict(self) -> str:
        if self._aided:
            return "No high score with the X-ray"
        if self._place == 0:
            return "A new best!"
        if self._place is not None:
            return f"Number {self._place + 1} in the table"
        if self._run.score and self._table.scores:
            return f"{self._table.scores[-1].score - self._picture.score + 1:,} more would make the table"
        return "Your score"

    def hints(self) -> Sequence[Hint]:
        if self.menu.focus is self._name:
            return (
                Hint("A-Z", "Type your name", "A"),
                Hint("Enter", "Done", "Start"),
                Hint("Esc", "Menu", "B"),
            )
        return MOVE, SELECT, Hint("Esc", "Menu", "B")
