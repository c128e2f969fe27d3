"""How each difficulty adjusts the tables of `resources.pace`."""

from typing import Final, NamedTuple


class Adjustment(NamedTuple):
    ghost_speed: int
    """Added to the ghosts' percent of full speed."""
    flee_percent: int
    """Of the table's time for which ghosts flee."""
    scatter_seconds: float
    wait_percent: int
    """Of the dots that ghosts wait for in the house, and of `scatter_seconds` for a life's first wave."""
    pack: dict[int, int]
    """How many ghosts hunt as a pack, from that round on."""


ADJUSTMENTS: Final = {
    "easy": Adjustment(
        ghost_speed=-6, flee_percent=133, scatter_seconds=8, wait_percent=100, pack={1: 0, 4: 2, 9: 3, 13: 4}
    ),
    "normal": Adjustment(
        ghost_speed=0, flee_percent=100, scatter_seconds=6, wait_percent=20, pack={1: 2, 5: 3, 8: 4, 12: 6}
    ),
    "hard": Adjustment(
        ghost_speed=8, flee_percent=85, scatter_seconds=4, wait_percent=10, pack={1: 3, 3: 4, 6: 6}
    ),
}
