"""Announces an achievement during play, in the strip of hints, where it hides no part of the maze."""

from typing import Final

from game.progress.achievements import Achievement
from game.ui.draw import palette
from game.ui.widgets import Box, Canvas
from game.ui.window import GameWindow

_SECONDS: Final = 4.5
_SLIDE: Final = 0.3


class Announcements:
    """Shows each of a growing list in turn."""

    def __init__(self, window: GameWindow, earned: list[Achievement]) -> None:
        self._window, self._earned = window, earned
        self._shown = 0
        self._age = 0.0

    def update(self, seconds: float) -> None:
        if self._shown < len(self._earned):
            if not self._age:
                self._window.audio.play("achievement")
            self._age += min(max(seconds, 1e-6), 0.1)
            if self._age > _SECONDS:
                self._shown, self._age = self._shown + 1, 0.0

    @property
    def is_showing(self) -> bool:
        return self._age > 0

    def paint(self, canvas: Canvas) -> None:
        if not self.is_showing:
            return
        achievement, window = self._earned[self._shown], self._window
        risen = (
            1
            if window.settings.reduce_effects
            else min(1, self._age / _SLIDE, (_SECONDS - self._age) / _SLIDE)
        )
        name_width = canvas.width_of(achievement.name, 19, "display")
        width = name_width + canvas.width_of(achievement.asks, 16) + 236
        y = canvas.area.bottom - 22 + 50 * (1 - risen) ** 2
        box = Box(canvas.area.centre_x, y, 0, 0).centred(width, 36)
        canvas.panel(box, palette.BACKGROUND, palette.ACCENT, radius=12, glow=18)
        window.sprites.look(achievement.icon, box.x + 28, y, 32)
        canvas.text("Achievement", box.x + 54, y, 14, palette.HIGHLIGHT, face="display")
        canvas.text(achievement.name, box.x + 192, y, 19, palette.ACCENT, face="display")
        canvas.text(achievement.asks, box.x + 212 + name_width, y, 16)
