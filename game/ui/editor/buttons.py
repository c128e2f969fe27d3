"""A command's button, with its icon and its shortcut."""

from collections.abc import Callable
from typing import Literal

from game.ui.draw import palette
from game.ui.editor.command import EditorCommand
from game.ui.editor.icons import icon
from game.ui.widgets import NOWHERE, Action, Box, Canvas, Widget

Shape = Literal["row", "bar", "main", "small"]
"""The shortcut is at the end of a row, and under the label in the top bar. A small button has no label."""


class CommandButton(Widget):
    def __init__(self, command: EditorCommand, shape: Shape, run: Callable[[EditorCommand], object]) -> None:
        super().__init__(NOWHERE, command.about)
        self.command, self.label, self._shape, self._run = command, command.label, shape, run

    def act(self, action: Action) -> bool:
        if action == "accept":
            self._run(self.command)
        return action == "accept"

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, command = self.box, self.command
        fill, edge, ink, faint = (
            palette.PANEL,
            palette.mix(palette.PANEL, palette.BORDER, 0.6),
            palette.TEXT,
            palette.DIM,
        )
        if self._shape == "main":
            fill, edge, ink, faint = palette.ACCENT, palette.ACCENT, palette.INK, palette.INK
        elif command.is_on():
            fill, edge, ink, faint = palette.RAISED, palette.ACCENT, palette.ACCENT, palette.ACCENT
        elif not command.is_useful():
            ink = faint = palette.mix(palette.PANEL, palette.DIM, 0.55)
        canvas.panel(box, fill, palette.HIGHLIGHT if focused else edge, radius=8, line=1, glow=10 * focused)
        picture = Box(box.x + 9, box.centre_y - 10, 20, 20)
        canvas.image(icon(command.icon, round(picture.width * canvas.scale)), picture, ink)
        x, y, keys = picture.right + 8, box.centre_y, command.keys.split()[0]
        if self._shape in ("bar", "main"):
            canvas.text(self.label, x, y - 8, 15, ink, face="bold")
            canvas.text(keys, x, y + 10, 11, faint)
            return
        if self._shape == "row":
            canvas.text(self.label, x, y, 15, ink, face="bold")
        canvas.text(keys, box.right - 9, y, 12, faint, face="bold", align="right")
