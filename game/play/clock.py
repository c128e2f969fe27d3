"""Turns the time between frames into whole ticks, so that the game is the same on every display."""

from typing import Final

from components import TICKS_PER_SECOND

LONGEST_FRAME: Final = 1 / 15
"""Seconds. Whatever a frame takes beyond this is dropped, so a stall is a pause and not a leap."""
_ROUNDING: Final = 1e-6


class TickClock:
    def __init__(self) -> None:
        self.blend = 0.0
        """How far the present lies between the last tick and the next, from 0 to 1."""

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """Let a frame's time pass, and return how many ticks are due."""
        owed = self.blend + min(seconds, LONGEST_FRAME) * speed * TICKS_PER_SECOND
        ticks = int(owed + _ROUNDING)
        self.blend = max(0.0, owed - ticks)
        return ticks
