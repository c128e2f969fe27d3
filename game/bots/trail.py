"""The shortest route to the nearest cell that a bot wants."""

from collections.abc import Callable, Mapping
from typing import Final

from resources import Graph

_LONG: Final = 32
"""A route of more moves than this is followed rather than searched for again at each tile."""

Wanted = Callable[[int], bool]


class Trail:
    def __init__(self) -> None:
        self.portals: Mapping[int, int] = {}
        """The cell at which each portal comes out."""
        self._graph: Graph | None = None
        self._route: list[int] = []

    def find(
        self,
        graph: Graph,
        start: int,
        wanted: Wanted,
        avoid: frozenset[int] = frozenset(),
        within: int | None = None,
    ) -> list[int]:
        """The cells that lead to the nearest wanted one, without the start; empty if there is no way, or none
        `within` so many moves. A route that takes a portal ends at that portal."""
        if within is not None:
            return _search(graph, start, wanted, avoid, self.portals, within)
        route = self._route
        if len(route) > _LONG and route[0] == start and graph is self._graph and wanted(route[-1]):
            self._route = route[1:]
            if avoid.isdisjoint(self._route):
                return self._route
        self._graph, self._route = graph, _search(graph, start, wanted, avoid, self.portals, len(graph.hops))
        return self._route


def _search(
    graph: Graph, start: int, wanted: Wanted, avoid: frozenset[int], portals: Mapping[int, int], within: int
) -> list[int]:
    """Breadth first. `came_by` gives, for each cell, the cell before it and the one that was stepped into."""
    hops, came_by, ring = graph.hops, {start: (start, start)}, [start]
    while ring and within > 0:
        outer = []
        for cell in ring:
            for hop in hops[cell]:
                entered = cell + hop
                reached = portals.get(entered, entered)
                if reached in came_by or entered in avoid or reached in avoid:
                    continue
                came_by[reached] = cell, entered
                if wanted(entered):
                    return _route(came_by, start, reached)
                outer.append(reached)
        ring, within = outer, within - 1
    return []


def _route(came_by: dict[int, tuple[int, int]], start: int, end: int) -> list[int]:
    route: list[int] = []
    while end != start:
        before, entered = came_by[end]
        if entered != end:
            route.clear()
        route.append(entered)
        end = before
    return route[::-1]
