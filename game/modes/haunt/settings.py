"""The mode's numbers: those that a level sets in `[settings.haunt]`, and those that the difficulty sets."""

from dataclasses import dataclass
from typing import Annotated, Final

from msgspec import Meta

_Seconds = Annotated[int, Meta(ge=1, le=3600)]
_Speed = Annotated[int, Meta(ge=20, le=200)]


@dataclass(frozen=True, slots=True)
class Haunt:
    target: Annotated[int, Meta(ge=10, le=1_000_000)] = 5000
    seconds: _Seconds = 300
    """If nobody has reached the target by then, the leader wins."""
    fish_speed: _Speed = 90
    ghost_speed: _Speed = 76
    """As each fish begins."""
    catch_up_seconds: _Seconds = 20
    """Ghosts get faster while the same fish lasts, and are as fast as it after this long."""
    handicap: Annotated[int, Meta(ge=0, le=100)] = 45
    """Added to the ghosts' speed for a fish that is a whole target ahead of the others; less for less, and
    taken off for one that is behind."""
    pellet_seconds: _Seconds = 4
    starve_seconds: _Seconds = 10
    """A fish that eats nothing for this long loses its turn."""
    dot_return_seconds: _Seconds = 20
    pellet_return_seconds: _Seconds = 35
    fruit_seconds: _Seconds = 20
    """From one fruit to the next."""
    fruit_points: Annotated[int, Meta(ge=0, le=100_000)] = 300
    dash_seconds: _Seconds = 5
    """From one dash to the next."""


GHOST_SPEED_CHANGE: Final = {"easy": -8, "normal": 0, "hard": 6}
