"""Every achievement, earned or not, with what it asks."""

from dataclasses import replace
from typing import Final

from game.progress.achievements import ACHIEVEMENTS
from game.ui.draw import palette
from game.ui.screens.logbook.page import BODY, Page
from game.ui.widgets import Canvas, Widget
from game.ui.window import GameWindow

_COLUMNS: Final = 3
_UNEARNED: Final = palette.faded(palette.mix(palette.BORDER, palette.DIM, 0.4), 0.75)


class AchievementsPage(Page):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        earned = sum(each.key in self.progress.achievements for each in ACHIEVEMENTS)
        self.count = f"{earned}/{len(ACHIEVEMENTS)}"
        rows = -(-len(ACHIEVEMENTS) // _COLUMNS)
        first = BODY._replace(height=(BODY.height + 8) / rows - 8)
        self._boxes = [box for column in first.columns(_COLUMNS, 10) for box in column.stack(rows, 8)]

    def paint(self, canvas: Canvas, focus: Widget | None) -> None:
        for each, box in zip(ACHIEVEMENTS, self._boxes, strict=False):
            date = self.progress.achievements.get(each.key)
            if date:
                canvas.panel(
                    box,
                    palette.mix(palette.PANEL, palette.ACCENT, 0.1),
                    palette.ACCENT,
                    radius=12,
                    line=1,
                    glow=8,
                )
                canvas.text(str(date), box.right - 12, box.y + 20, 12, palette.DIM, align="right")
            else:
                canvas.panel(box, palette.PANEL, radius=12)
            self.window.sprites.look(
                each.icon if date else replace(each.icon, colour="grey"),
                box.x + 32,
                box.centre_y,
                44,
                palette.WHITE if date else _UNEARNED,
            )
            canvas.text(
                each.name,
                box.x + 62,
                box.y + 21,
                16,
                palette.ACCENT if date else palette.TEXT,
                face="display",
            )
            canvas.text(
                each.asks,
                box.x + 62,
                box.y + 45,
                14,
                palette.TEXT if date else palette.DIM,
                width=box.width - 66,
            )
