"""True distances from a few places on the maze's edge, which sharpen A*'s estimates.

If a landmark is 50 moves from a cell and 20 from the goal, the cell is at least 30 from the goal, whatever
the straight line says. Surveying one costs a flood of the whole maze, so the next is surveyed only when long
searches have done that much work again. They change how much a search explores, never which way it sets out.
"""

from collections.abc import Callable
from typing import Final

from components import Tile
from resources.flood import Hops, Region, Wave

_PLACES: Final = (
    (0, 0),
    (4, 4),
    (4, 0),
    (0, 4),
    (2, 0),
    (2, 4),
    (0, 2),
    (4, 2),
    (1, 0),
    (3, 4),
    (0, 3),
    (4, 1),
)
"""In quarters of the maze's width and height."""
_SHORT_SEARCH: Final = 32
"""Junctions. A search this short has nothing to gain."""
_TILES_FLOODED: Final = 8
"""In the time that a search spends on one junction."""


class Landmarks:
    def __init__(self, hops: Hops, size: Tile, region: Callable[[int], Region], usable: bool) -> None:
        self._hops, self._region = hops, region
        self._places = [(x * size[0] // 4, y * size[1] // 4) for x, y in _PLACES[::-1] if usable]
        self._surveys: list[list[int]] = []
        self._work = 0

    def best(self, start: int, goal: int, moves: int) -> list[int] | None:
        """Each cell's distance from the landmark that best shows this trip to be over `moves` long."""
        best = None
        for survey in self._surveys:
            if (bound := abs(survey[start] - survey[goal])) > moves:
                best, moves = survey, bound
        return best

    def note(self, start: int, junctions: int) -> None:
        """Count a search's work."""
        if junctions > _SHORT_SEARCH and self._places:
            self._work += junctions - _SHORT_SEARCH
            if self._work * _TILES_FLOODED > len(self._hops):
                self._work = 0
                wave = Wave(self._hops, self._region(start).nearest(self._places.pop()))
                self._surveys.append(wave.all_distances())
