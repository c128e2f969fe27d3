"""Everything that flashes or pulses, in one place, so that none of it exceeds three flashes a second.

Each function takes ticks, and `calm` to hold still. The rates leave room for a game at double speed.
"""

from math import cos, tau
from typing import Final

from components import FLEE_WARNING, STAGE_STEPS, Stage
from game.picture import Picture

FASTEST: Final = 2.0
"""Above this speed of play, everything must be calm."""
_PERIOD: Final = 40


def pulse(clock: float, calm: bool) -> float:
    """From 0 to 1 and back, once a second."""
    return 0.5 if calm else 0.5 - 0.5 * cos(tau * clock / 60)


def pellet(clock: float, calm: bool) -> tuple[float, float]:
    """The strength of a pellet's glow, and its scale."""
    return 0.6 + 0.4 * pulse(clock, calm), 1 if calm else 0.9 + 0.2 * pulse(clock, calm)


def running_out(picture: Picture) -> bool:
    """Whether the pellet is in its last third, or its last two seconds if that is less."""
    return 0 < picture.flee_left <= min(FLEE_WARNING, picture.flee_total // 3 or FLEE_WARNING)


def warning(picture: Picture, calm: bool) -> bool:
    """Whether edible ghosts wear their warning look."""
    return running_out(picture) and (calm or -picture.flee_left % _PERIOD < _PERIOD / 2)


def win_flash(picture: Picture, calm: bool) -> float:
    """How white the walls are, from 0 to 1."""
    if picture.stage is not Stage.CLEARED:
        return 0
    ticks = max(0, STAGE_STEPS[Stage.CLEARED] - picture.stage_left)
    if calm:
        return 0.5 * min(1, ticks / 60)
    return 0.5 - 0.5 * cos(tau * min(2, ticks / _PERIOD))


class FlashLimiter:
    """Events may come at any rate. Only one in each period is allowed to flash."""

    def __init__(self) -> None:
        self._last = -_PERIOD

    def allows(self, step: int) -> bool:
        if 0 <= step - self._last < _PERIOD:
            return False
        self._last = step
        return True
