"""A* from rectangle to rectangle, and the same search with no goal as a table of distances.

Any shortest route can put off its sideways moves until a wall forces them. So it passes through an opening
at the nearest x, and the search needs one node for each opening, not one for each cell.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, Final

from resources.navigation.corridors import MOVE
from resources.navigation.rectangles import Rectangles

Node = tuple[int, int, int, int, int, Any]
"""A rectangle, the x and y at which it is entered, the cost so far, the opening used, and the node before."""
Closed = dict[int, list[Node]]
"""For each rectangle, the nodes that have been expanded in it."""

EXPANSIONS_PER_RECTANGLE: Final = 4
"""To search a rectangle takes about as long as to expand this many junctions."""
_GOAL: Final = 0
"""The goal is one more opening, with this number."""
_START: Final = 10**9
"""In place of an opening's number, for a node that has used none."""


def search_rectangles(
    rectangles: Rectangles,
    starts: Iterable[int],
    goal: int | None,
    across: Sequence[int],
    down: Sequence[int],
) -> tuple[list[int], Closed]:
    """A shortest path from any of `starts`, which is empty if there is none, and what was expanded.

    Ties go to the earliest start. The heuristic is `across[x] + down[y]`.
    """
    width, height, openings_of = rectangles.width, rectangles.height, rectangles.openings
    goal_y, goal_x = divmod(goal or 0, width)
    goal_rectangle = -1 if goal is None else rectangles.at(goal_x, goal_y)
    buckets: dict[int, list[Node]] = {}  # the open set: a stack for each estimate, so ties go deeper
    for rank, start in enumerate(starts):
        y, x = divmod(start, width)
        buckets[rank + across[x] + down[y]] = [(rectangles.at(x, y), x, y, rank, _START, None)]
    estimates = sorted(buckets)  # a heap
    lowest: list[Node] = []
    closed: Closed = {}

    while lowest or estimates:
        if not lowest:
            least = heappop(estimates)
            lowest = buckets[least]
        rectangle, x, y, cost, came_through, _ = node = lowest.pop()
        if came_through <= _GOAL:
            if came_through == _GOAL:
                return _path_to(node, width), closed
            x, y = x % width, y % height  # a tunnel gets a second node, where it comes out
            node = rectangle, x, y, cost, came_through, node
        if rectangle not in closed:
            closed[rectangle] = [node]
        elif _is_no_better(closed[rectangle], x, y, cost):
            continue
        else:
            closed[rectangle].append(node)

        openings = openings_of[rectangle]
        if rectangle == goal_rectangle:
            openings = [*openings, (rectangle, goal_x, goal_x, goal_y, _GOAL)]
        for beyond, first, last, new_y, opening in openings:
            if opening != came_through:
                rows = new_y - y if new_y > y else y - new_y
                if x < first:
                    new_x, new_cost = first, cost + MOVE * (rows + first - x)
                elif x > last:
                    new_x, new_cost = last, cost + MOVE * (rows + x - last)
                else:
                    new_x, new_cost = x, cost + MOVE * rows
                estimate = new_cost + across[new_x] + down[new_y]
                if estimate == least:
                    lowest.append((beyond, new_x, new_y, new_cost, opening, node))
                elif estimate in buckets:
                    buckets[estimate].append((beyond, new_x, new_y, new_cost, opening, node))
                else:
                    buckets[estimate] = [(beyond, new_x, new_y, new_cost, opening, node)]
                    heappush(estimates, estimate)
    return [], closed


def explored_legs(rectangles: Rectangles, closed: Closed) -> Iterator[int]:
    """The cells on the way from each node that was expanded to each opening ahead of it."""
    width, height = rectangles.width, rectangles.height
    for rectangle, nodes in closed.items():
        cells: set[int] = set()
        for _, x, y, _, came_through, _ in nodes:
            for _, first, last, new_y, opening in rectangles.openings[rectangle]:
                if opening != came_through:
                    new_x = min(max(x, first), last)
                    cells.update(y * width + each % width for each in _between(x, new_x))
                    cells.update(each % height * width + new_x % width for each in _between(y, new_y))
        yield from cells


class RectangleWave:
    """Gives the same distances as a `Wave`, at a cost that depends on the walls and not on the floor."""

    def __init__(self, rectangles: Rectangles, goal: int, avoid: frozenset[int]) -> None:
        self._avoid = avoid - {goal}
        self._rectangles = rectangles.without(self._avoid)
        zeros = [0] * (max(rectangles.width, rectangles.height) + 1)
        _, self._closed = search_rectangles(self._rectangles, [goal], None, zeros, zeros)

    def distance(self, cell: int, limit: int | None = None) -> int | None:
        """Moves between an open cell and the goal; None if there is no way, or none within `limit`."""
        if cell in self._avoid:
            return None
        y, x = divmod(cell, self._rectangles.width)
        least = None
        for _, entry_x, entry_y, cost, _, _ in self._closed.get(self._rectangles.at(x, y), ()):
            moves = cost // MOVE + abs(x - entry_x) + abs(y - entry_y)
            if least is None or moves < least:
                least = moves
        return None if least is None or (limit is not None and least > limit) else least


def _is_no_better(nodes: list[Node], x: int, y: int, cost: int) -> bool:
    """Whether a node that has been expanded in this rectangle reaches the cell as cheaply."""
    for _, old_x, old_y, old_cost, _, _ in nodes:
        if old_cost + MOVE * (abs(x - old_x) + abs(y - old_y)) <= cost:
            return True
    return False


def _path_to(node: Node, width: int) -> list[int]:
    """It walks back from the goal: up or down to the row of the node before, and then sideways."""
    _, x, y, _, _, node = node
    cell = y * width + x
    path = [cell]
    while node:
        _, old_x, old_y, _, opening, before = node
        while y != old_y:
            step = 1 if y < old_y else -1
            y += step
            cell += step * width
            path.append(cell)
        while x != old_x:
            step = 1 if x < old_x else -1
            x += step
            cell += step
            path.append(cell)
        if opening < 0:  # back through a tunnel
            _, x, y, _, _, before = before
            cell = y * width + x
        node = before
    path.reverse()
    return path


def _between(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)
