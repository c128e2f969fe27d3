"""How each difficulty departs from the 1980 game's table."""

from typing import Final, NamedTuple


class Adjustment(NamedTuple):
    ghost_speed: int
    """Added to the ghosts' percent of full speed."""
    flee_percent: int
    """Of the table's time for which ghosts flee."""
    rest_percent: int = 100
    """Of the table's time for which they scatter, and of the dots that they wait for in the house."""


ADJUSTMENTS: Final = {
    "easy": Adjustment(ghost_speed=-10, flee_percent=133, rest_percent=100),
    "normal": Adjustment(ghost_speed=1, flee_percent=58, rest_percent=67),
    "hard": Adjustment(ghost_speed=5, flee_percent=50, rest_percent=25),
}
