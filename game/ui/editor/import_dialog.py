"""Shows what each cell of another game's grid is guessed to be, and lets that be corrected."""

from collections.abc import Callable
from functools import partial
from typing import Final

from arcade import key

from game.editor import brushes
from game.editor.pieces import require_few_actors
from game.levels import Entry, Level
from game.levels.importing.completing import completed, in_words, missing
from game.levels.importing.converting import converted, ghost_count_warning, guessed
from game.levels.importing.grid import BLANK, CellGrid
from game.ui.draw import palette
from game.ui.editor.brush_palette import BrushPalette
from game.ui.editor.form import NoteArea
from game.ui.editor.icons import brush_texture
from game.ui.editor.preview import Preview
from game.ui.widgets import NOWHERE, Action, Box, Button, Canvas, Dialog, Hint, ListBox, ListRow, Menu, toggle
from game.ui.widgets.menu import HORIZONTAL
from game.ui.window import GameWindow

_HEADINGS: Final = 24
_LOWEST_ROW, _HIGHEST_ROW = 26, 40


class _CellList(ListBox):
    """Each kind of cell, with its count and its brush."""

    def __init__(self, window: GameWindow, grid: CellGrid, then: Callable[[], object]) -> None:
        rows = [
            ListRow("space" if cell == BLANK else cell, f"{count:,}") for cell, count in grid.counts.items()
        ]
        super().__init__(NOWHERE, rows, on_select=lambda _: self.brush_palette.reveal())
        self.meanings = guessed(grid, window.registry)
        self.brush_palette = BrushPalette(
            window, lambda: self.meanings[self._cells[self.selected]], self._take
        )
        self._window, self._cells, self._then = window, list(grid.counts), then
        self.brush_palette.offer(Level(()))

    def act(self, action: Action) -> bool:
        if step := HORIZONTAL.get(action):
            self.brush_palette.step(step)
        return bool(step) or super().act(action)

    def fit(self, box: Box) -> None:
        """Its rows shrink to bring every kind of cell into sight, if they can."""
        self.box = box
        self.row_height = min(_HIGHEST_ROW, max(_LOWEST_ROW, (box.height - 12) // len(self.rows)))

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        x, y = self.box.x, self.box.y - _HEADINGS / 2
        canvas.text("Cell", x + 52, y, 14, palette.DIM, face="bold", align="center")
        canvas.text("Count", x + 152, y, 14, palette.DIM, face="bold", align="right")
        canvas.text("Brush", x + 166, y, 14, palette.DIM, face="bold")
        if (below := len(self.rows) - self.top - self.visible_rows) > 0:
            canvas.text(f"{below} more below", self.box.right, y, 13, palette.ACCENT, align="right")

    def paint_row(self, canvas: Canvas, index: int, box: Box) -> None:
        row, cell, window, y = self.rows[index], self._cells[index], self._window, box.centre_y
        side = min(30, box.height - 4)
        cap, is_word = Box(box.x - 4, y - side / 2, 76, side), len(row.text) > 3
        canvas.panel(cap, palette.BACKGROUND, palette.BORDER, radius=6, line=1)
        ink = palette.DIM if cell == BLANK else palette.TEXT
        canvas.text(
            row.text, cap.centre_x, y, 14 if is_word else 19, ink, face="bold", align="center", width=70
        )
        canvas.text(row.detail, cap.right + 62, y, 15, palette.DIM, align="right")
        brush, picture = self.meanings[cell], Box(cap.right + 76, y - side / 2, side, side)
        pixels = round(side * canvas.scale)
        canvas.image(
            brush_texture(brush, pixels, window.look, window.registry, window.registry.asset), picture
        )
        x = picture.right + 8
        canvas.text(brushes.name_of(brush), x, y, 17, face="bold", width=box.right - x)

    def _take(self, brush: Entry) -> None:
        self.meanings[self._cells[self.selected]] = brush
        self._then()


class ImportDialog(Dialog):
    hints = (
        Hint("↑ ↓", "Cell", "D-pad"), Hint("← →", "Its brush", "LB RB"), Hint("0 to 9", "A basic brush"),
        Hint("Enter", "Import", "Start"), Hint("Esc", "Cancel", "B"),
    )  # fmt: skip

    def __init__(
        self,
        window: GameWindow,
        name: str,
        grid: CellGrid,
        then: Callable[[Level], object],
        *,
        is_whole: bool = True,
    ) -> None:
        """`is_whole` says that it is to be a level, not part of one, and so may be offered what it lacks."""
        self._registry, self._grid, self._then, self._is_whole = window.registry, grid, then, is_whole
        self.cells = _CellList(window, grid, self._refresh)
        self._add = toggle(NOWHERE, "", True, lambda _: self._refresh())
        self._preview, self._middle, self._note = Preview(window), NoteArea(404), NoteArea(22)
        super().__init__(f"Import {name}", "", {}, widgets=[self._middle, self._note], width=1160)
        self.buttons = [Button(NOWHERE, "Import", self._accept, main=True), self.button("Cancel", None)]
        self.menu = Menu([self.cells])
        self._refresh()

    def offer_as_typed(self, then: Callable[[], object]) -> None:
        """For a file whose unknown glyphs may be those of a mod that is not loaded."""
        self.buttons.insert(1, self.button("Keep as typed", then))
        self._refresh()

    def key(self, symbol: int, modifiers: int) -> bool:
        if key.KEY_0 <= symbol <= key.KEY_9:
            self.cells.brush_palette.choose((symbol - key.KEY_1) % 10)
        elif symbol in (key.ENTER, key.NUM_ENTER) and self.menu.focus not in self.buttons:
            self._accept()
        else:
            return False
        return True

    def pad_button(self, name: str) -> bool:
        step = self.cells.brush_palette.step
        actions: dict[str, Callable[[], object]] = {
            "leftshoulder": partial(step, -1),
            "rightshoulder": partial(step, 1),
            "start": self._accept,
        }
        if name in actions:
            actions[name]()
        return name in actions

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        box = self._middle.box
        self.cells.fit(Box(box.x, box.y + _HEADINGS, 320, box.height - _HEADINGS))
        self.cells.brush_palette.box = box._replace(x=box.x + 332, width=276)
        right = box._replace(x=box.x + 620, width=box.width - 620)
        self._preview.box = right._replace(height=right.height - 46 * (self._add in self.menu.widgets))
        self._add.box = right._replace(y=right.bottom - 38, height=38)

    def _level(self) -> Level:
        level = converted(self._grid, self.cells.meanings, self._registry)
        require_few_actors(level, self._registry)
        if self._is_whole and (lacking := missing(level, self._registry)):
            self._add.options = {True: f"Add {in_words(lacking)}", False: "Add nothing"}
            return completed(level, self._registry) if self._add.value else level
        return level

    def _refresh(self) -> None:
        stray = self._grid.stray_line
        warning = f"Line {stray} looks like a row too, and is left out" * bool(stray)
        warning = warning or ghost_count_warning(self._grid, self.cells.meanings)
        self._note.text = (
            f"{warning or 'These are guesses. Choose a cell, and then its brush, to correct one'}."
        )
        self._note.colour = palette.WARNING if warning else palette.DIM
        self._add.options = {}
        self._preview.show(self._level)
        self.buttons[0].enabled = self._preview.level is not None
        offer = [self._add] * bool(self._add.options)
        self.menu.widgets = [
            self.cells,
            self.cells.brush_palette,
            self._preview,
            *offer,
            self._note,
            *self.buttons,
        ]

    def _accept(self) -> None:
        if level := self._preview.level:
            self.close(partial(self._then, level))
