"""High scores: the tables on the left, the best ten of one on the right."""

from collections.abc import Callable, Sequence
from typing import Final

from arcade.types import Color

from game.errors import GameError
from game.storage import TOP, Score, Table
from game.ui.draw import palette
from game.ui.draw.text.typeset import Face
from game.ui.screen import Screen
from game.ui.screens.characters import GHOSTS, paint_looks
from game.ui.widgets import PAGE, Box, Button, Canvas, Hint, ListBox, ListRow, Menu
from game.ui.widgets.hints import BACK, MOVE, SELECT
from game.ui.window import GameWindow

_MEDALS: Final = palette.ACCENT, Color(200, 216, 230), Color(224, 150, 96)
_EMPTY: Final = palette.faded(palette.BORDER, 0.22)


def describe(table: Table) -> str:
    """What sets a table apart from the level's others."""
    players = f"{table.players} players" if table.players > 1 else ""
    kind = "" if table.kind == "normal" else table.kind
    return " · ".join(part for part in (table.difficulty.title(), players, kind) if part)


def watch(window: GameWindow, replay: bytes | None) -> None:
    from game.replay import Replay

    if replay is None:
        raise GameError("There is no replay of that game.")
    window.go("replay", Replay.from_bytes(replay))


class ScoreList(ListBox):
    """Ten places, filled or not. A narrow one leaves out the round, the seed and the date."""

    def __init__(self, box: Box, on_accept: Callable[[int], object] = lambda index: None) -> None:
        super().__init__(box, [], on_accept, row_height=(box.height - 12.01) / TOP)
        self.scores: Sequence[Score] = ()

    def show(self, scores: Sequence[Score]) -> None:
        self.scores, self.rows = scores, [ListRow(score.name) for score in scores]

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        self._line(
            canvas, self.row_box(-1).inset(12, 0), ("", "Name", "Score", "Round", "Seed", "Date"), None
        )
        for index in range(len(self.scores), TOP):
            box = self.row_box(index)
            canvas.text(
                str(index + 1), box.x + 33, box.centre_y, 17, palette.BORDER, face="display", align="center"
            )
            canvas.panel(Box(box.x + 58, box.centre_y, box.width - 72, 2), _EMPTY, radius=1)

    def paint_row(self, canvas: Canvas, index: int, box: Box) -> None:
        score = self.scores[index]
        cells = index + 1, self.rows[index].text or "Player", f"{score.score:,}", score.round, score.seed
        if index < len(_MEDALS):
            canvas.panel(Box(box.x + 21, box.centre_y, 0, 0).centred(28, 28), _MEDALS[index], radius=99)
        self._line(canvas, box, (*map(str, cells), f"{score.date:%Y-%m-%d}"), index)

    def _line(self, canvas: Canvas, box: Box, cells: Sequence[str], index: int | None) -> None:
        place, name, points, reached, seed, date = cells
        heading, is_wide = index is None, box.width > 650
        size, y = (13, box.centre_y - 2) if heading else (19, box.centre_y)
        strong = palette.HIGHLIGHT if heading else palette.ACCENT if index == 0 else palette.TEXT
        weak, small = (strong, size) if heading else (palette.DIM, 17)
        face: Face = "outlined" if heading else "body"
        has_medal = index is not None and index < len(_MEDALS)
        canvas.text(
            place, box.x + 21, y, small, palette.INK if has_medal else weak, face="display", align="center"
        )
        canvas.text(name, box.x + 44, y, size, strong, face=face if heading else "bold", width=190)
        right = box.x + 380 if is_wide else box.right
        canvas.text(
            points, right, y, size, strong, face=face if heading else "display", align="right", width=140
        )
        if is_wide:
            canvas.text(reached, box.x + 440, y, small, weak, face=face, align="center", width=70)
            canvas.text(seed, box.right - 120, y, small, weak, face=face, align="right", width=130)
            canvas.text(date, box.right, y, small, weak, face=face, align="right")


class ScoresScreen(Screen):
    heading = "High scores"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._store = window.storage.scores
        self._tables = self._store.tables()
        self._top = ScoreList(Box(460, 152, 760, 452), self._watch)
        rows = [ListRow(table.title, describe(table).replace(" players", "P")) for table in self._tables]
        self._list = ListBox(Box(60, 152, 380, 9 * 42 + 12), rows, self._enter, self._choose, row_height=42)
        last = Button(Box(60, self._top.box.bottom - 50, 380, 50), "Watch the last game", self._watch_last)
        last.enabled = self._store.last_replay() is not None
        if self._tables:
            self._choose(0)
            self.menu = Menu([self._list, last, self._top, self.back_button()])
        else:
            last.box = PAGE.centred(300, 50)._replace(y=460)
            self.menu = Menu([*[last] * last.enabled, self.back_button()])

    def _choose(self, index: int) -> None:
        self._top.show(self._store.top(self._tables[index]))
        self._top.select(0)

    def _enter(self, index: int) -> None:
        self.menu.focus = self._top

    def _watch(self, index: int) -> None:
        watch(self.window, self._store.replay(self._top.scores[index]))

    def _watch_last(self) -> None:
        watch(self.window, self._store.last_replay())

    def paint(self, canvas: Canvas) -> None:
        if self._tables:
            self.caption("Tables", self._list.box)
        else:
            paint_looks(self.window, GHOSTS, PAGE.centred(440, 84)._replace(y=220))
            canvas.text(
                "No scores yet", PAGE.centre_x, 360, 34, palette.ACCENT, face="outlined", align="center"
            )
            canvas.text(
                "The top place is there for the taking.", PAGE.centre_x, 406, 19, palette.DIM, align="center"
            )

    def hints(self) -> Sequence[Hint]:
        return MOVE, Hint("Enter", "Watch replay", "A") if self.menu.focus is self._top else SELECT, BACK
