"""Distances to a goal in a maze of corridors, by Dijkstra's algorithm over its junctions alone."""

from collections import defaultdict
from itertools import compress
from typing import Final

from resources.navigation.corridors import Corridors
from resources.navigation.flood import Distances, Hops, Wave

_UNREACHED: Final = 10**9
_PARTS: Final = 8
_Edges = tuple[tuple[int, int], ...]
"""The number of each neighbouring junction, and the moves to it."""


class Junctions:
    """They are numbered from 0, so that a flood's lists are short and stay in the processor's cache."""

    def __init__(self, corridors: Corridors, hops: Hops, enterable: bytes) -> None:
        self.corridors, self.hops = corridors, hops
        self.numbers: dict[int, int] = {}
        self._enterable, self._indexed = enterable, 0
        self._edges: list[_Edges] = []

    def wave(self, goal: int, avoid: frozenset[int]) -> Distances:
        """The first few are plain and index a part each, since indexing all at once would drop a frame."""
        if self._indexed < len(self.hops):
            self._index_part()
            return Wave(self.hops, goal, avoid)
        if not self._edges:
            self._edges = [self._edges_from(junction, frozenset()) for junction in self.numbers]
        return JunctionWave(self, goal, avoid)

    def edges(self, avoid: frozenset[int]) -> list[_Edges]:
        """For each junction, without those that pass through a cell to avoid."""
        edges = self._edges.copy() if avoid else self._edges
        for cell in avoid:
            corridor = self.corridors.through(cell)
            for junction in (corridor[0], corridor[-1]) if corridor else (cell,):
                if junction in self.numbers:
                    edges[self.numbers[junction]] = self._edges_from(junction, avoid)
        return edges

    def _index_part(self) -> None:
        first, corridors = self._indexed, self.corridors
        self._indexed += len(self.hops) // _PARTS + 1
        for cell in compress(range(first, self._indexed), self._enterable[first:]):
            if not (corridors.inside[cell] or corridors.through(cell)):
                self.numbers[cell] = len(self.numbers)
                corridors.links(cell)

    def _edges_from(self, junction: int, avoid: frozenset[int]) -> _Edges:
        if junction in avoid:
            return ()
        links = self.corridors.known[junction] or self.corridors.links(junction)
        return tuple(
            [(self.numbers[end], len(cells)) for end, _, _, _, cells in links if avoid.isdisjoint(cells)]
        )


class JunctionWave:
    """Gives the same distances as a `Wave`, if every move is two-way. It spreads only as far as is asked."""

    def __init__(self, junctions: Junctions, goal: int, avoid: frozenset[int]) -> None:
        self._corridors, self._hops, self._numbers = junctions.corridors, junctions.hops, junctions.numbers
        self._goal, self._avoid = goal, avoid - {goal}
        self._edges = junctions.edges(self._avoid)
        self._moves = [_UNREACHED] * len(self._edges)
        """The fewest found so far for each junction. Those up to `_radius` are final."""
        self._rings: defaultdict[int, list[int]] = defaultdict(list)
        """The junctions that are waiting, by their moves."""
        self._radius = 0
        for hop in self._hops[goal]:
            cells = self._corridors.ahead(goal, hop)
            if self._avoid.isdisjoint(cells) and len(cells) < self._moves[end := self._numbers[cells[0]]]:
                self._moves[end] = len(cells)
                self._rings[len(cells)].append(end)

    def distance(self, cell: int, limit: int | None = None) -> int | None:
        """Moves between an open cell and the goal; None if there is no way, or none within `limit`."""
        if cell in self._avoid:
            return None
        if cell == self._goal or cell in self._numbers:
            moves = self._from_junction(cell)
        else:
            one, other = self._hops[cell]
            moves = min(self._through_exit(cell, one), self._through_exit(cell, other))
        return None if moves >= _UNREACHED or (limit is not None and moves > limit) else moves

    def _through_exit(self, cell: int, hop: int) -> int:
        cells = self._corridors.ahead(cell, hop)
        if self._goal in cells:
            cells = cells[cells.index(self._goal) :]
        return len(cells) + self._from_junction(cells[0]) if self._avoid.isdisjoint(cells) else _UNREACHED

    def _from_junction(self, cell: int) -> int:
        if cell == self._goal:
            return 0
        moves, rings, edges, radius, wanted = (
            self._moves,
            self._rings,
            self._edges,
            self._radius,
            self._numbers[cell],
        )
        while moves[wanted] > radius and rings:
            radius = radius + 1 if radius + 1 in rings else min(rings)
            for junction in rings.pop(radius):
                if moves[junction] == radius:
                    for neighbour, total in edges[junction]:
                        total += radius
                        if total < moves[neighbour]:
                            moves[neighbour] = total
                            rings[total].append(neighbour)
        self._radius = radius
        return moves[wanted]
