"""Announces an achievement during play, beside the maze."""

from typing import Final

from game.progress.achievements import Achievement
from game.ui.draw import palette
from game.ui.widgets import Box, Canvas
from game.ui.window import GameWindow

_SECONDS: Final = 4.5
_SLIDE: Final = 0.3
_WIDTH, _HEIGHT = 250, 112


class Announcements:
    """Shows each of a growing list in turn."""

    def __init__(self, window: GameWindow, earned: list[Achievement]) -> None:
        self._window, self._earned = window, earned
        self.shown = 0
        self._age = 0.0

    def update(self, seconds: float) -> None:
        if self.shown < len(self._earned):
            if not self._age:
                self._window.audio.play("achievement")
            self._age += min(max(seconds, 1e-6), 0.1)
            if self._age > _SECONDS:
                self.shown, self._age = self.shown + 1, 0.0

    def paint(self, canvas: Canvas) -> None:
        if not self._age:
            return
        achievement = self._earned[self.shown]
        out = (
            1
            if self._window.settings.reduce_effects
            else min(1, self._age / _SLIDE, (_SECONDS - self._age) / _SLIDE)
        )
        x = canvas.area.x + 12 - (_WIDTH + 30) * (1 - out) ** 2
        box = Box(x, canvas.area.bottom - 250, _WIDTH, _HEIGHT)
        canvas.panel(box, palette.BACKGROUND, palette.ACCENT, radius=14, glow=20)
        self._window.sprites.look(achievement.icon, box.x + 34, box.y + 36, 44)
        canvas.text("Achievement", box.x + 66, box.y + 23, 12, palette.HIGHLIGHT, face="display")
        canvas.text(achievement.name, box.x + 66, box.y + 44, 17, palette.ACCENT, face="bold", width=178)
        canvas.paragraph(achievement.asks, Box(box.x + 14, box.y + 63, _WIDTH - 24, 42), 14, palette.TEXT)
