"""Breadth-first floods over a graph's cells: distances, and which cells can be reached."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Protocol

from components import Tile

Hops = list[tuple[int, ...]]
"""For each cell, what to add to it to get each neighbour."""

_AVOIDED = -1


class Distances(Protocol):
    """The distances to one goal."""

    def distance(self, cell: int, limit: int | None = None) -> int | None: ...


class Wave:
    """Spreads from one cell, a ring at a time, and only as far as it has been asked about."""

    def __init__(self, hops: Hops, source: int, avoid: frozenset[int] = frozenset()) -> None:
        self._hops, self._source, self._avoid = hops, source, avoid
        self._distances: list[int | None] = [None] * len(hops)
        for cell in avoid:
            self._distances[cell] = _AVOIDED
        self._distances[source] = 0
        self._ring, self._radius = [source], 0

    def distance(self, cell: int, limit: int | None = None) -> int | None:
        """Moves between the cell and the source; None if there is no way, or none within `limit`."""
        distances = self._distances
        while (distance := distances[cell]) is None:
            if not self._ring or (limit is not None and self._radius >= limit):
                return None
            self._spread()
        return None if distance == _AVOIDED or (limit is not None and distance > limit) else distance

    def rings(self) -> Iterator[list[int]]:
        """The cells at each distance, from 0. It spreads a new wave, as a wave keeps only one ring."""
        wave = Wave(self._hops, self._source, self._avoid)
        while wave._ring:
            yield wave._ring
            wave._spread()

    def within(self, limit: int | None = None) -> Iterator[int]:
        """The cells at most this far away, nearest first, spreading no further than the caller reads."""
        return chain.from_iterable(islice(self.rings(), None if limit is None else limit + 1))

    def _spread(self) -> None:
        hops, distances, distance = self._hops, self._distances, self._radius + 1
        outer = []
        for cell in self._ring:
            for hop in hops[cell]:
                if distances[beside := cell + hop] is None:
                    distances[beside] = distance
                    outer.append(beside)
        self._ring, self._radius = outer, distance


def costs_from(hops: Hops, source: int, move: int) -> list[int]:
    """Each cell's distance from the source times the cost of a move; -1 where there is no way."""
    costs, queue = [-1] * len(hops), [source]
    costs[source] = 0
    for cell in queue:
        cost = costs[cell] + move
        for hop in hops[cell]:
            if costs[beside := cell + hop] < 0:
                costs[beside] = cost
                queue.append(beside)
    return costs


def reachable(hops: Hops, start: int) -> frozenset[int]:
    cells, queue = {start}, [start]
    for cell in queue:
        for hop in hops[cell]:
            if (beside := cell + hop) not in cells:
                cells.add(beside)
                queue.append(beside)
    return frozenset(cells)


class Region:
    """The cells that can be reached from some start."""

    def __init__(self, cells: frozenset[int], width: int, height: int) -> None:
        self.cells = cells
        self._width, self._height = width, height
        self._nearest: dict[int, int] = {}

    def nearest(self, tile: Tile) -> int:
        """The cell fewest moves from any tile, on the map or off it, as if there were no walls."""
        x, y = tile
        width, height = self._width, self._height
        if not (0 <= x < width and 0 <= y < height):
            x, y = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
        cell = y * width + x
        if cell in self.cells:
            return cell
        if cell not in self._nearest:
            self._nearest[cell] = self._search_outward(x, y)
        return self._nearest[cell]

    def _search_outward(self, x: int, y: int) -> int:
        """Tries ever larger diamonds until looking at every cell is cheaper. Ties go to the first cell."""
        width, cells = self._width, self.cells
        radius = 1
        while radius * radius < len(cells):
            for dy in range(-radius, radius + 1):
                dx = radius - abs(dy)
                for column in (x - dx, x + dx):
                    if 0 <= column < width and (y + dy) * width + column in cells:
                        return (y + dy) * width + column
            radius += 1
        return min(cells, key=lambda cell: (abs(cell % width - x) + abs(cell // width - y), cell))
