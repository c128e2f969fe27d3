"""A scrolling list, of any length."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import arcade
from arcade import key
from arcade.types import Color

from game.ui.draw import palette
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.menu import VERTICAL, Action, Widget

_PADDING = 6


class ListRow(NamedTuple):
    text: str
    detail: str = ""
    """Shown on the right."""
    colour: Color = palette.TEXT
    icon: arcade.Texture | None = None


class ListBox(Widget):
    """A click selects a row; Enter, or a click on the selected row, accepts it. Callbacks get its index."""

    def __init__(
        self,
        box: Box,
        rows: Sequence[ListRow],
        on_accept: Callable[[int], object] = lambda index: None,
        on_select: Callable[[int], object] = lambda index: None,
        *,
        row_height: float = 40,
        empty: str = "",
    ) -> None:
        super().__init__(box)
        self.rows, self.on_accept, self.on_select = rows, on_accept, on_select
        self.row_height, self.empty = row_height, empty
        self.selected = 0
        self.top = 0
        """The first row in sight."""
        self._dragging_bar = False

    @property
    def visible_rows(self) -> int:
        return max(1, int((self.box.height - 2 * _PADDING) / self.row_height))

    def select(self, index: int) -> None:
        """Select the nearest row that there is, and bring it into sight."""
        before, self.selected = self.selected, max(0, min(index, len(self.rows) - 1))
        self.top = min(max(self.top, self.selected - self.visible_rows + 1), self.selected)
        if self.selected != before:
            self.on_select(self.selected)

    def row_box(self, index: int) -> Box:
        inner = self.box.inset(_PADDING)
        width = inner.width - (12 if len(self.rows) > self.visible_rows else 0)
        return Box(inner.x, inner.y + (index - self.top) * self.row_height, width, self.row_height)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        canvas.panel(self.box, palette.PANEL, palette.BORDER, line=1)
        self.scroll(0)  # the rows may have been replaced
        if not self.rows:
            canvas.paragraph(self.empty, self.box.centred(self.box.width - 40, 80), align="center")
        for index in range(self.top, min(self.top + self.visible_rows, len(self.rows))):
            box = self.row_box(index)
            if index == self.selected:
                edge = palette.HIGHLIGHT if focused else None
                canvas.panel(box, palette.RAISED, edge, radius=7, line=2, glow=10 if focused else 0)
            self.paint_row(canvas, index, box.inset(12, 0))
        if len(self.rows) > self.visible_rows:
            inner = self.box.inset(_PADDING)
            height = max(20, inner.height * self.visible_rows / len(self.rows))
            y = inner.y + (inner.height - height) * self.top / (len(self.rows) - self.visible_rows)
            canvas.panel(Box(inner.right - 6, y, 6, height), palette.DIM if focused else palette.BORDER)

    def paint_row(self, canvas: Canvas, index: int, box: Box) -> None:
        row, x, size = self.rows[index], box.x, min(19, box.height * 0.52)
        if row.icon:
            canvas.image(row.icon, Box(x, box.y, box.height, box.height).inset(3))
            x += box.height + 6
        half = box.width / 2
        canvas.text(row.detail, box.right, box.centre_y, size * 0.85, palette.DIM, align="right", width=half)
        taken = min(half, canvas.width_of(row.detail, size * 0.85)) + 10
        canvas.text(row.text, x, box.centre_y, size, row.colour, width=box.right - x - taken)

    def act(self, action: Action) -> bool:
        if action == "accept" and self.selected < len(self.rows):
            self.on_accept(self.selected)
            return True
        if (step := VERTICAL.get(action)) and 0 <= self.selected + step < len(self.rows):
            self.select(self.selected + step)
            return True
        return False

    def key(self, symbol: int, modifiers: int) -> bool:
        everything = len(self.rows)
        jumps = {
            key.PAGEUP: -self.visible_rows,
            key.PAGEDOWN: self.visible_rows,
            key.HOME: -everything,
            key.END: everything,
        }
        if symbol in jumps:
            self.select(self.selected + jumps[symbol])
        return symbol in jumps

    def row_at(self, y: float) -> int:
        return self.top + int((y - self.box.y - _PADDING) / self.row_height)

    def click(self, x: float, y: float) -> None:
        self._dragging_bar = len(self.rows) > self.visible_rows and x > self.row_box(0).right
        index = self.row_at(y)
        if self._dragging_bar:
            self.drag(x, y)
        elif index == self.selected:
            self.act("accept")
        elif index < min(len(self.rows), self.top + self.visible_rows):
            self.select(index)

    def drag(self, x: float, y: float) -> None:
        if self._dragging_bar:
            self.scroll(
                round(len(self.rows) * (y - self.box.y) / self.box.height - self.visible_rows / 2) - self.top
            )

    def scroll(self, rows: int) -> None:
        self.top = max(0, min(self.top + rows, len(self.rows) - self.visible_rows))
