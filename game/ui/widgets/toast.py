"""Short messages that disappear by themselves."""

from collections import deque

from game.ui.draw import palette
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import LINE_SPACING, Canvas

_SIZE = 18
_BESIDE_HEADING = 380
"""The widest that fits in the corner."""


class Toasts:
    """Shown one after another, each for long enough to be read."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque(maxlen=8)
        self._age = 0.0

    def add(self, text: str, warning: bool = False) -> None:
        """A new message replaces ordinary ones, but every warning is shown."""
        while self.waiting and not self.waiting[-1][1]:
            self.waiting.pop()
        if not self.waiting:
            self._age = 0.0
        if (text, warning) not in self.waiting:
            self.waiting.append((text, warning))

    def unseen_warnings(self) -> list[str]:
        waiting = list(self.waiting)[1 if self._age else 0 :]
        return [text for text, warning in waiting if warning]

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._age += min(seconds, 0.1)
            if self._age > 1.5 + min(len(self.waiting[0][0]), 200) / 18:
                self.waiting.popleft()
                self._age = 0.0

    def paint(self, canvas: Canvas, aside: bool, at_top: bool = False) -> None:
        """`aside` is narrow and at the right. `at_top` keeps clear of a menu's buttons."""
        if not self.waiting:
            return
        text, warning = self.waiting[0]
        lines = canvas.wrap(text, *((226, _SIZE, 9) if aside else (900, _SIZE, 3)))
        width = max((canvas.width_of(line, _SIZE) for line in lines), default=0) + 40
        height = len(lines) * _SIZE * LINE_SPACING + 20
        in_corner = aside or (at_top and width <= _BESIDE_HEADING)
        x = canvas.area.right - width - 8 if in_corner else canvas.area.centre_x - width / 2
        box = Box(x, canvas.area.y + 14 if at_top else canvas.area.bottom - 52 - height, width, height)
        canvas.panel(
            box, palette.BACKGROUND, palette.WARNING if warning else palette.GOOD, radius=14, glow=16
        )
        canvas.paragraph("\n".join(lines), box.inset(8, 10), _SIZE, palette.TEXT, align="center")
