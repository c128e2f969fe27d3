"""Sheds effects on a machine that cannot keep up, and tries them again later."""

from enum import IntEnum
from typing import Final

_FRAMES: Final = 60
"""Frames that are judged together."""
_PERIOD: Final = 1 / 60
_MOST_LOST, _HOPELESS = 6, 20
"""Periods by which they may run late, which is 55 frames a second; and by which they are judged at once."""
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
        self._frames = self._good_spells = 0
        self._lost = 0.0
        self._patience = 10

    def frame(self, now: float) -> Quality:
        """Call it in every frame, with the time in seconds."""
        gap, self._last = now - self._last, now
        if gap < _PAUSE:
            self._frames += 1
            self._lost += min(1, gap / _PERIOD - 1)  # one long frame is a hitch, and counts only once
        if self._lost > (_MOST_LOST if self._frames == _FRAMES else _HOPELESS):
            self.quality = Quality(max(0, self.quality - 1))
            self._frames, self._lost, self._good_spells = 0, 0, 0
        elif self._frames == _FRAMES:
            self._good_spells = self._good_spells + 1 if self._lost <= 2 else 0
            self._frames, self._lost = 0, 0
            if self._good_spells >= self._patience and self.quality < Quality.FULL:
                self.quality = Quality(self.quality + 1)
                self._good_spells, self._patience = 0, 4 * self._patience
        return self.quality
