"""Buttons with a sprite, and text-only buttons."""

from collections.abc import Callable

from components import Look
from game.ui.draw import palette
from game.ui.widgets import Box, Button, Canvas
from game.ui.window import GameWindow


class Card(Button):
    """A sprite, a name and a note. A wide one has the sprite at its left, and a tall one on top."""

    def __init__(
        self,
        window: GameWindow,
        box: Box,
        label: str,
        on_press: Callable[[], object],
        icon: Look,
        note: str = "",
        *,
        main: bool = False,
    ) -> None:
        super().__init__(box, label, on_press, main=main)
        self._window, self.icon, self.note = window, icon, note
        self.badge = ""
        """A few words at the right of a wide one."""

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, tint = (
            self.box,
            palette.ACCENT if self.main else palette.colour(self.icon.colour, self._window.look),
        )
        is_lit = self.main and focused
        if is_lit:
            canvas.panel(box, palette.ACCENT, palette.ACCENT, radius=14, glow=26)
        elif focused:
            canvas.panel(box, palette.RAISED, palette.HIGHLIGHT, radius=14, line=2, glow=18)
        else:
            canvas.panel(box, palette.PANEL, palette.mix(palette.BORDER, tint, 0.5), radius=14, line=1)
        strong = palette.INK if is_lit else palette.ACCENT if self.main else palette.TEXT
        weak = palette.INK if is_lit else palette.DIM
        if box.width < 2 * box.height:
            self._paint_icon(box.centre_x, box.y + box.height * 0.33, box.height * 0.46, focused)
            room = box.width - 10
            canvas.text(
                self.label,
                box.centre_x,
                box.bottom - 37,
                19,
                strong,
                face="display",
                align="center",
                width=room,
            )
            canvas.text(self.note, box.centre_x, box.bottom - 16, 14, weak, align="center", width=room)
            return
        size, x = box.height * 0.68, box.x + box.height + (6 if self.note else 3)
        if self.main:
            canvas.panel(
                Box(box.x + 10, box.y + 9, box.height - 18, box.height - 18), palette.BACKGROUND, radius=99
            )
        self._paint_icon(box.x + box.height / 2 + (not self.main) * 4, box.centre_y, size, focused)
        y, room = box.centre_y - box.height * 0.16 * bool(self.note), box.right - x - 10
        largest = 38 if self.main else 21 if self.note else 17
        fitting = (
            size for size in range(largest, 12, -1) if canvas.width_of(self.label, size, "display") <= room
        )
        canvas.text(self.label, x, y, next(fitting, 12), strong, face="display")
        canvas.text(self.badge, box.right - 18, y, 14, palette.ACCENT, face="display", align="right")
        canvas.text(self.note, x, box.centre_y + box.height * 0.23, 17 if self.main else 15, weak, width=room)

    def _paint_icon(self, x: float, y: float, size: float, focused: bool) -> None:
        sprites, sway = self._window.sprites, self._window.sway(3) * 0.12 * focused
        if self.icon.shape == "player":
            sprites.fish(x, y, size * 0.92, angle=sway)
        else:
            sprites.look(self.icon, x, y, size, angle=sway)


class TextButton(Button):
    """Only a word, until it has the focus."""

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box = self.box
        if focused:
            canvas.panel(box, palette.RAISED, palette.HIGHLIGHT, line=2, glow=14)
        colour = palette.TEXT if focused else palette.DIM
        canvas.text(
            self.label,
            box.centre_x,
            box.centre_y,
            15,
            colour,
            face="outlined",
            align="center",
            width=box.width,
        )
