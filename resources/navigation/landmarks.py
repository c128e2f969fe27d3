"""True distances from a few far-flung cells, which sharpen A*'s estimates.

If a landmark is 50 moves from a cell and 20 from the goal, the cell is at least 30 from the goal, whatever
the straight line says. Surveying one costs a flood of the whole maze, so the next is surveyed only when long
searches have done that much work again. They change how much a search explores, never which way it sets out.
"""

from typing import Final

from resources.navigation.corridors import MOVE
from resources.navigation.flood import Hops, Wave

_MOST: Final = 12
_SHORT_SEARCH: Final = 32
"""Junctions. A search this short has nothing to gain."""
_TILES_FLOODED: Final = 8
"""In the time that a search spends on one junction."""


class Landmarks:
    def __init__(self, hops: Hops, usable: bool) -> None:
        self._hops, self._room = hops, _MOST if usable else 0
        self._surveys: list[list[int]] = []
        self._remoteness: list[int] = []
        """Each cell's distance from the nearest landmark. The most remote is the next."""
        self._work = 0

    def best(self, start: int, goal: int, cost: int) -> list[int] | None:
        """Each cell's cost from the landmark that best shows this trip to be dearer than `cost`."""
        best = None
        for survey in self._surveys:
            if (bound := abs(survey[start] - survey[goal])) > cost:
                best, cost = survey, bound
        return best

    def note(self, start: int, junctions: int) -> None:
        """Count a search's work."""
        if junctions > _SHORT_SEARCH and len(self._surveys) < self._room:
            self._work += junctions - _SHORT_SEARCH
            if self._work * _TILES_FLOODED > len(self._hops):
                self._work = 0
                remoteness = self._remoteness or Wave(self._hops, start).costs(MOVE)
                survey = Wave(self._hops, remoteness.index(max(remoteness))).costs(MOVE)
                self._remoteness = list(map(min, remoteness, survey)) if self._surveys else survey
                self._surveys.append(survey)
