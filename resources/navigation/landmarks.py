"""True distances from a few cells that lie far apart, which improve A*'s heuristic (the ALT method).

If a landmark is 50 moves from a cell and 20 from the goal, the cell is at least 30 from the goal. Each
landmark costs a flood of the whole maze, so the next is added only when searches have wasted as much work.
"""

from collections.abc import Callable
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
    """Every move must be two-way."""

    def __init__(self, hops: Hops, width: int, open_cells: int) -> None:
        self._costs: list[list[int]] = []
        """For each landmark, the cost from it to each cell."""
        self._hops, self._width, self._open_cells = hops, width, open_cells
        self._to_nearest: list[int] = []
        """Each candidate's cost from the nearest landmark. The highest becomes the next landmark."""
        self._wasted = 0.0

    def count_waste(self, goal: int, expansions: float) -> None:
        """Record the work of a search that a better heuristic would have saved."""
        if len(self._costs) < _MAX_LANDMARKS:
            self._wasted += expansions
            if self._wasted * _FLOODED_PER_EXPANSION > self._open_cells:
                self._wasted = 0
                self._add(self._to_nearest.index(max(self._to_nearest)) * _SAMPLING if self._costs else goal)

    def heuristic(self, start: int, goal: int, across: list[int], down: list[int]) -> Callable[[int], int]:
        """The highest of three bounds: Manhattan, a landmark past the goal, and one behind the start."""
        width = self._width
        if not self._costs:
            return lambda cell: across[cell % width] + down[cell // width]
        gains = [costs[start] - costs[goal] for costs in self._costs]
        ahead, behind = self._costs[gains.index(max(gains))], self._costs[gains.index(min(gains))]
        goal_from_ahead, goal_from_behind = ahead[goal], behind[goal]

        def heuristic(cell: int) -> int:
            highest = across[cell % width] + down[cell // width]
            if (bound := ahead[cell] - goal_from_ahead) > highest:
                highest = bound
            if (bound := goal_from_behind - behind[cell]) > highest:
                highest = bound
            return highest

        return heuristic

    def _add(self, landmark: int) -> None:
        costs = costs_from(self._hops, landmark, MOVE)
        candidates = costs[::_SAMPLING]
        self._to_nearest = list(map(min, self._to_nearest, candidates)) if self._costs else candidates
        self._costs.append(costs)
