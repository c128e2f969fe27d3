"""The palette: a scrolling grid of brushes."""

from math import ceil
from typing import Final

from game.editor import Toolbox, brushes
from game.levels import Entry
from game.ui.draw import Style, palette
from game.ui.editor.icons import brush_texture
from game.ui.widgets import NOWHERE, Action, Box, Canvas, Widget

_COLUMNS: Final = 4
_HEIGHT: Final = 57
_MOVES: Final = {"left": -1, "right": 1, "up": -_COLUMNS, "down": _COLUMNS}


class Tray(Widget):
    def __init__(self, toolbox: Toolbox, style: Style) -> None:
        super().__init__(
            NOWHERE, "Choose what to paint. The number keys choose the first ten, and [ ] the next."
        )
        self._toolbox, self._style = toolbox, style
        self.brushes: list[Entry] = []
        self._top = 0

    @property
    def chosen(self) -> int:
        """The brush's place, or that of the one that it is a variant of."""
        brush = self._toolbox.brush
        kin = (n for n, each in enumerate(self.brushes) if brushes.name_of(each) == brushes.name_of(brush))
        return self.brushes.index(brush) if brush in self.brushes else next(kin, 0)

    def choose(self, place: int) -> None:
        self._toolbox.choose(self.brushes[place])
        self.reveal()

    def reveal(self) -> None:
        row = self.chosen // _COLUMNS
        self._top = min(max(self._top, row - self._room + 1), row)

    def cell(self, place: int) -> Box:
        row, column = divmod(place, _COLUMNS)
        inner = self.box.inset(4)
        width = (inner.width - 8 * (self._rows > self._room)) / _COLUMNS
        return Box(inner.x + column * width, inner.y + (row - self._top) * _HEIGHT, width, _HEIGHT)

    def height_for(self, most: float) -> float:
        """As many whole rows as there are, or as fit."""
        return min(self._rows, int((most - 8) / _HEIGHT)) * _HEIGHT + 8

    def paint(self, canvas: Canvas, focused: bool) -> None:
        canvas.panel(self.box, palette.PANEL, palette.HIGHLIGHT if focused else palette.BORDER, line=1)
        self.scroll(0)
        chosen, registry = self.chosen, self._toolbox.registry
        for place in self._in_sight:
            box, brush, colour = self.cell(place), self.brushes[place], palette.DIM
            if place == chosen:
                canvas.panel(box, palette.RAISED, colour := palette.ACCENT, radius=8)
            picture = Box(box.centre_x - 17, box.y + 4, 34, 34)
            canvas.image(brush_texture(brush, round(34 * canvas.scale), self._style, registry), picture)
            name = brushes.name_of(brush) + "*" * brushes.is_variant(brush)
            canvas.text(
                name, box.centre_x, box.bottom - 11, 11.5, colour, align="center", width=box.width - 3
            )
            if place < 10:
                canvas.text(str((place + 1) % 10), box.x + 5, box.y + 11, 11, colour, face="bold")
        if self._rows > self._room:
            share = (self.box.height - 16) / self._rows
            bar = Box(self.box.right - 9, self.box.y + 8 + self._top * share, 5, self._room * share)
            canvas.panel(bar, palette.DIM)

    def act(self, action: Action) -> bool:
        place = self.chosen + _MOVES.get(action, 0)
        if moved := action in _MOVES and 0 <= place < len(self.brushes):
            self.choose(place)
        return moved

    def click(self, x: float, y: float) -> None:
        if x > self.cell(_COLUMNS - 1).right:
            self.scroll(round((y - self.box.y) / self.box.height * self._rows - self._room / 2) - self._top)
        for place in self._in_sight:
            if self.cell(place).holds(x, y):
                self.choose(place)

    def scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._rows - self._room))

    @property
    def _rows(self) -> int:
        return ceil(len(self.brushes) / _COLUMNS)

    @property
    def _room(self) -> int:
        return max(1, int(self.box.height / _HEIGHT))

    @property
    def _in_sight(self) -> range:
        return range(self._top * _COLUMNS, min(len(self.brushes), (self._top + self._room) * _COLUMNS))
