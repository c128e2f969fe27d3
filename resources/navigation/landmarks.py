"""True distances from a few cells that lie far apart, which improve A*'s heuristic (the ALT method).

If a landmark is 50 moves from a cell and 20 from the goal, the cell is at least 30 from the goal. Each
landmark costs a flood of the whole maze, so the next is added only when searches have wasted as much work.
"""

from typing import Final

from resources.navigation.corridors import MOVE
from resources.navigation.flood import Hops, costs_from

_MAX_LANDMARKS: Final = 12
SHORT_SEARCH: Final = 24
"""A search of this many expansions or fewer has nothing to gain from a landmark."""
_FLOODED_PER_EXPANSION: Final = 12
"""The cells of a flood that one wasted expansion pays for."""
_SAMPLING: Final = 7
"""Every seventh cell is a candidate for the next landmark."""


class Landmarks:
    def __init__(self, hops: Hops, open_cells: int, usable: bool) -> None:
        self.costs: list[list[int]] = []
        """For each landmark, the cost from it to each cell."""
        self._hops, self._open_cells = hops, open_cells
        self._limit = _MAX_LANDMARKS if usable else 0
        self._to_nearest: list[int] = []
        """Each candidate's cost from the nearest landmark. The highest becomes the next landmark."""
        self._wasted = 0.0

    def count_waste(self, goal: int, expansions: float) -> None:
        """Record the work of a search that a better heuristic would have saved."""
        if len(self.costs) < self._limit:
            self._wasted += expansions
            if self._wasted * _FLOODED_PER_EXPANSION > self._open_cells:
                self._wasted = 0
                self._add(self._to_nearest.index(max(self._to_nearest)) * _SAMPLING if self.costs else goal)

    def _add(self, landmark: int) -> None:
        costs = costs_from(self._hops, landmark, MOVE)
        candidates = costs[::_SAMPLING]
        self._to_nearest = list(map(min, self._to_nearest, candidates)) if self.costs else candidates
        self.costs.append(costs)
