"""Sheds effects on a machine that cannot keep up, and tries them again later."""

from enum import IntEnum
from typing import Final

_FRAMES: Final = 60
"""Frames that are judged together."""
_SLOW: Final = 1 / 45
_PAUSE: Final = 0.5
"""Seconds. A longer gap between frames says nothing about the machine."""


class Quality(IntEnum):
    PLAIN = 0
    """A flat backdrop, and no light unless it is dark."""
    LEAN = 1
    """A still backdrop, and no wakes or shimmer."""
    FULL = 2


class Governor:
    def __init__(self) -> None:
        self.quality = Quality.FULL
        self._last = float("-inf")
        self._frames = self._slow = self._good_spells = 0
        self._patience = 10

    def frame(self, now: float) -> Quality:
        """Call it in every frame, with the time in seconds."""
        gap, self._last = now - self._last, now
        if gap < _PAUSE:
            self._frames += 1
            self._slow += gap > _SLOW
        if self._slow > _FRAMES / 3:
            self.quality = Quality(max(0, self.quality - 1))
            self._frames = self._slow = self._good_spells = 0
        elif self._frames == _FRAMES:
            self._good_spells = self._good_spells + 1 if self._slow <= 2 else 0
            self._frames = self._slow = 0
            if self._good_spells >= self._patience and self.quality < Quality.FULL:
                self.quality = Quality(self.quality + 1)
                self._good_spells, self._patience = 0, 4 * self._patience
        return self.quality
