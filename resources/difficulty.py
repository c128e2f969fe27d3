"""How each difficulty departs from the 1980 game's table."""

from typing import Final, NamedTuple


class Adjustment(NamedTuple):
    ghost_speed: int
    """Added to the ghosts' percent of full speed."""
    flee_percent: int
    """Of the table's time for which ghosts flee."""


ADJUSTMENTS: Final = {
    "easy": Adjustment(ghost_speed=-10, flee_percent=133),
    "normal": Adjustment(ghost_speed=0, flee_percent=100),
    "hard": Adjustment(ghost_speed=7, flee_percent=50),
}
