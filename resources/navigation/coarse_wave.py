"""True distances in a hall with few walls, without a flood of every cell.

A shortest route needs to turn only in the rows and columns that run beside a change in the walls or through
the goal (the Hanan grid). So Dijkstra's algorithm visits just the cells where those lines cross, and any
other cell is measured from the four crossings around it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import Final, NamedTuple

from components import DOWN, LEFT, RIGHT, UP

_CELLS_PER_CROSSING: Final = 32
"""A hall has at least this many open cells to each crossing."""
_SMALLEST_HALL: Final = 1024
"""Open cells. In a smaller maze, a plain search is as quick."""


class CoarseGrid(NamedTuple):
    width: int
    height: int
    exits: bytes
    columns: set[int]
    rows: set[int]


def hall_grid(width: int, height: int, enterable: bytes, exits: bytes) -> CoarseGrid | None:
    """None unless the maze is a hall."""
    open_cells = enterable.count(1)
    if open_cells < _SMALLEST_HALL:
        return None
    columns = _beside_changes([enterable[x::width] for x in range(width)])
    rows = _beside_changes([enterable[y * width : (y + 1) * width] for y in range(height)])
    is_hall = len(columns) * len(rows) * _CELLS_PER_CROSSING <= open_cells
    return CoarseGrid(width, height, exits, columns, rows) if is_hall else None


class CoarseWave:
    """Gives the same distances as a `Wave`, if every move can be made both ways."""

    def __init__(self, grid: CoarseGrid, goal: int, avoid: frozenset[int]) -> None:
        self._exits, self._width, self._avoid = grid.exits, grid.width, avoid - {goal}
        width = grid.width
        self._columns = _lines(grid.columns, goal % width, (cell % width for cell in avoid), width)
        self._rows = _lines(grid.rows, goal // width, (cell // width for cell in avoid), grid.height)
        self._crossings = self._dijkstra(goal)

    def distance(self, cell: int, limit: int | None = None) -> int | None:
        """Moves between the cell and the goal; None if there is no way, or none within `limit`."""
        y, x = divmod(cell, self._width)
        columns, rows, least = self._columns, self._rows, None
        left, right = columns[bisect_right(columns, x) - 1], columns[bisect_left(columns, x)]
        for row in (rows[bisect_right(rows, y) - 1], rows[bisect_left(rows, y)]):
            for column in (left, right):
                if (moves := self._crossings.get(row * self._width + column)) is not None:
                    moves += abs(row - y) + abs(column - x)
                    if least is None or moves < least:
                        least = moves
        return None if least is None or (limit is not None and least > limit) else least

    def _dijkstra(self, goal: int) -> dict[int, int]:
        width = self._width
        left, right = _neighbours(self._columns)
        above, below = _neighbours(self._rows)
        distances: dict[int, int] = {}
        frontier = [(0, goal)]
        while frontier:
            moves, cell = heappop(frontier)
            if cell in distances or cell in self._avoid:
                continue
            distances[cell] = moves
            y, x = divmod(cell, width)
            for way, lines, here, stride in (
                (UP, above, y, width), (DOWN, below, y, width), (LEFT, left, x, 1), (RIGHT, right, x, 1),
            ):  # fmt: skip
                if self._exits[cell] >> way & 1:
                    line, gap = lines[here]
                    if (crossing := cell + (line - here) * stride) not in distances:
                        heappush(frontier, (moves + gap, crossing))
        return distances


def _beside_changes(lines: Sequence[bytes]) -> set[int]:
    """The first and the last line, and each that differs from one next to it."""
    last = len(lines) - 1
    return {0, last} | {n for n in range(1, last) if not lines[n - 1] == lines[n] == lines[n + 1]}


def _lines(fixed: set[int], goal: int, avoided: Iterable[int], size: int) -> list[int]:
    """An avoided cell is a wall, so it needs a line through it and one on each side."""
    return sorted({*fixed, goal, *((line + side) % size for line in avoided for side in (-1, 0, 1))})


def _neighbours(lines: list[int]) -> tuple[dict[int, tuple[int, int]], dict[int, tuple[int, int]]]:
    """For each line, the one before and the one after, with the moves to it. The ends are one move apart."""
    pairs = list(zip(lines, [*lines[1:], lines[0]], strict=True))
    before = {high: (low, max(1, high - low)) for low, high in pairs}
    after = {low: (high, max(1, high - low)) for low, high in pairs}
    return before, after
