"""What the logbook's pages have in common."""

from typing import Final

from game.ui.widgets import Box, Canvas, Widget
from game.ui.window import GameWindow

BODY: Final = Box(60, 164, 1160, 504)


class Page:
    def __init__(self, window: GameWindow) -> None:
        self.window, self.progress = window, window.storage.progress.current
        self.widgets: list[Widget] = []
        self.count = ""
        """Shown on its tab."""

    def paint(self, canvas: Canvas, focus: Widget | None) -> None:
        """Whatever is not a widget."""
