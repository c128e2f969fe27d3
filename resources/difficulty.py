"""How each difficulty adjusts the tables of `resources.pace`."""

from typing import Final, NamedTuple


class Adjustment(NamedTuple):
    ghost_speed: int
    """Added to the ghosts' percent of full speed."""
    flee_percent: int
    """Of the table's time for which ghosts flee."""
    rest_percent: int
    """Of the table's time for which they scatter, and of the dots that they wait for in the house."""
    pack: dict[int, int]
    """How many ghosts hunt as a pack, from that round on."""


ADJUSTMENTS: Final = {
    "easy": Adjustment(ghost_speed=-10, flee_percent=133, rest_percent=100, pack={1: 0, 4: 2, 7: 3, 10: 4}),
    "normal": Adjustment(ghost_speed=0, flee_percent=100, rest_percent=67, pack={1: 2, 3: 3, 5: 4, 9: 6}),
    "hard": Adjustment(ghost_speed=5, flee_percent=80, rest_percent=25, pack={1: 3, 2: 4, 5: 6}),
}
