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


def warning(flee_left: int, calm: bool) -> bool:
    """Whether edible ghosts wear their warning look."""
    return 0 < flee_left <= FLEE_WARNING and (calm or (FLEE_WARNING - flee_left) % _PERIOD < _PERIOD / 2)


def win_flash(picture: Picture, calm: bool) -> float:
    """How white the walls are, from 0 to 1."""
    if picture.stage is not Stage.CLEARED:
        return 0
    ticks = STAGE_STEPS[Stage.CLEARED] - picture.stage_left
    if calm:
        return 0.5 * min(1, ticks / 60)
    return 0.5 - 0.5 * cos(tau * min(3, ticks / _PERIOD))
