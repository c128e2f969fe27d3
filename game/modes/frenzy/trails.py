"""Plans a trail through one half, and finds places beside it for sleepers and a pellet."""

from collections.abc import Sequence
from random import Random
from typing import Final

from resources import Graph

_DRAFTS: Final = 2


def plan_trail(graph: Graph, cells: set[int], start: int, ends: Sequence[int], rng: Random) -> list[int]:
    """A walk within `cells` from `start`, by the far side, to one of the `ends`. It never meets itself."""
    x = graph.tile(start)[0]
    reachable = _distances(graph, cells, start)
    depth = max(abs(cell % graph.width - x) for cell in reachable)
    far = [cell for cell in reachable if 3 * abs(cell % graph.width - x) >= 2 * depth]
    drafts = []
    for _ in range(_DRAFTS):
        trail, end = [start], rng.choice(ends)
        stops = sorted((rng.choice(far), rng.choice(far)), key=lambda cell: reachable[cell])
        for stop in stops:
            longer = trail + _route(graph, cells.difference(trail[:-1], ends), trail, stop)
            if end in _distances(graph, cells.difference(longer[:-1]), longer[-1], end):
                trail = longer
        drafts.append(trail + _route(graph, cells.difference(trail[:-1]), trail, end))
    return max(drafts, key=len)


def side_cells(graph: Graph, cells: set[int], trail: Sequence[int]) -> dict[int, int]:
    """The first cell of each side corridor, with the place in the trail from which it leads off."""
    taken = set(trail)
    return {
        cell + hop: place
        for place, cell in enumerate(trail)
        for hop in graph.hops[cell]
        if cell + hop in cells and cell + hop not in taken
    }


def spur_end(graph: Graph, cells: set[int], trail: Sequence[int], moves: int) -> int | None:
    """A cell that is so many moves from the trail, as late along it as there is one."""
    seen, ring = set(trail), list(trail[::-1])
    for _ in range(moves):
        ring = [*dict.fromkeys(cell + hop for cell in ring for hop in graph.hops[cell])]
        ring = [cell for cell in ring if cell in cells and cell not in seen]
        seen.update(ring)
    return ring[0] if ring else None


def _route(graph: Graph, cells: set[int], trail: Sequence[int], goal: int) -> list[int]:
    """A shortest way on from the trail's end that goes straight where it can; empty if there is none."""
    cell = trail[-1]
    distances = _distances(graph, cells, goal, cell) if goal in cells else {}
    route, heading = [], cell - trail[-2] if len(trail) > 1 else 0
    while distances.get(cell):
        hops = [hop for hop in graph.hops[cell] if distances.get(cell + hop) == distances[cell] - 1]
        if not hops:  # a one-way current
            break
        heading = heading if heading in hops else hops[0]
        route.append(cell := cell + heading)
    return route


def _distances(graph: Graph, cells: set[int], source: int, until: int = -1) -> dict[int, int]:
    distances, queue, hops = {source: 0}, [source], graph.hops
    for cell in queue:
        if cell == until:
            break
        for hop in hops[cell]:
            if (beside := cell + hop) in cells and beside not in distances:
                distances[beside] = distances[cell] + 1
                queue.append(beside)
    return distances
