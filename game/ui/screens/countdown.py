"""The short count before a paused game goes on, so that players can see where they are."""

from math import ceil
from typing import Final

from game.ui.audio import Audio
from game.ui.draw import palette
from game.ui.widgets import PAGE, Box, Canvas

COUNTS: Final = 3
SECONDS_EACH: Final = 0.45


class Countdown:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._left = 0.0

    @property
    def count(self) -> int:
        """The number showing; 0 once play goes on."""
        return max(0, ceil(self._left / SECONDS_EACH))

    def start(self) -> None:
        self._left = COUNTS * SECONDS_EACH
        self._audio.play("tick")

    def stop(self) -> None:
        self._left = 0.0

    def update(self, seconds: float) -> None:
        before = self.count
        self._left -= min(seconds, 0.1)
        if 0 < self.count < before:
            self._audio.play("tick")

    def paint(self, canvas: Canvas, clear_of: list[float]) -> None:
        """In the middle of the page, or above or below it: the furthest from these heights if one is near."""
        if not self.count:
            return
        y = max(PAGE.centre_y, 170, 520, key=lambda y: min([150, *(abs(y - other) for other in clear_of)]))
        disc = Box(PAGE.centre_x - 55, y - 55, 110, 110)
        canvas.panel(
            disc, palette.faded(palette.BACKGROUND, 0.85), palette.ACCENT, radius=55, line=3, glow=24
        )
        canvas.text(str(self.count), disc.centre_x, y, 68, palette.ACCENT, face="display", align="center")
