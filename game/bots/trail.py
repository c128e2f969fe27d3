"""The way to the nearest dot."""

from collections.abc import Callable
from typing import Final

from resources import Graph
from resources.navigation.flood import Wave

_LONG: Final = 32
"""A route of more moves than this is followed rather than searched for again at each tile."""


class Trail:
    def __init__(self) -> None:
        self._graph: Graph | None = None
        self._route: list[int] = []

    def find(
        self, graph: Graph, start: int, wanted: Callable[[int], bool], avoid: frozenset[int] = frozenset()
    ) -> list[int]:
        """The cells that lead to the nearest wanted one, without the start; empty if there is no way."""
        route = self._route
        if len(route) > _LONG and route[0] == start and graph is self._graph and wanted(route[-1]):
            self._route = route[1:]
            if avoid.isdisjoint(self._route):
                return self._route
        self._graph, self._route = graph, _search(graph, start, wanted, avoid)
        return self._route


def _search(graph: Graph, start: int, wanted: Callable[[int], bool], avoid: frozenset[int]) -> list[int]:
    for hop in graph.hops[start]:  # the usual case, which is not worth starting a wave for
        if wanted(start + hop) and start + hop not in avoid:
            return [start + hop]
    wave = Wave(graph.hops, start, avoid)
    cell = next((cell for cell in wave.within() if cell != start and wanted(cell)), None)
    if cell is None:
        return []
    route = [cell]
    for distance in range((wave.distance(cell) or 0) - 1, 0, -1):
        cell = next(cell + hop for hop in graph.hops_back[cell] if wave.distance(cell + hop, distance))
        route.append(cell)
    return route[::-1]
