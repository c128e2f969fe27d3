"""A*'s heuristic, the cost to the goal if there were no walls, as a table for each axis."""

from functools import lru_cache

from resources.navigation.corridors import MOVE


class AxisCosts(dict[int, list[int]]):
    """`costs[goal][place]` is the cost between two columns, or two rows. Place -1 and place `size` wrap."""

    def __init__(self, size: int, wraps: bool) -> None:
        self._size, self._wraps = size, wraps

    def __missing__(self, goal: int) -> list[int]:
        gaps = [abs(place - goal) for place in range(self._size)]
        costs = [MOVE * (min(gap, self._size - gap) if self._wraps else gap) for gap in gaps]
        self[goal] = [*costs, costs[0], costs[-1]]
        return self[goal]


@lru_cache(maxsize=16)
def axis_costs(size: int, wraps: bool) -> AxisCosts:
    """They do not depend on the walls, so mazes of one size share them."""
    return AxisCosts(size, wraps)
