"""A*: always a shortest route, looking first where the goal seems nearest.

It moves from junction to junction, a whole corridor at a time. Costs are small integers, so the queue is
one stack for each estimate; taking the newest first breaks ties toward the goal.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from resources import Finder, Query, Route
from resources.corridors import Corridors, Link
from resources.graph import WAYS

_MOVE: Final = 4
"""The cost of a move. A first step costs 0 to 3 more, by the ghost's preference, which only settles ties."""
_UNREACHED: Final = 1 << 29

Trail = dict[int, tuple[int, tuple[int, ...]]]
"""For each junction reached: the junction before it, and the cells between."""


class AStar(Finder):
    def route(self, query: Query) -> Route:
        graph, start, goal, avoid = query.graph, query.start, query.goal, query.avoid
        if start == goal:
            return Route([start], [start])
        corridors = graph.corridors
        known = corridors.known
        goal_y, goal_x = divmod(goal, graph.width)
        across = _estimates(graph.width, goal_x, graph.wraps_x)
        down = _estimates(graph.height, goal_y, graph.wraps_y)
        if len(query.exits) == 1 and corridors.is_passage(start):
            avoid = avoid | {start}  # or it would turn round at the first junction

        costs = {start: -1}
        trail: Trail = {}
        waiting: defaultdict[int, list[int]] = defaultdict(list)
        for rank, (end, length, x, y, cells) in enumerate(_first_links(query)):
            cost = length * _MOVE + rank
            if cost < costs.get(end, _UNREACHED) and avoid.isdisjoint(cells):
                costs[end], trail[end] = cost, (start, cells)
                waiting[cost + across[x] + down[y]].append(end)
        last_links = _last_links(corridors, goal)

        while waiting:
            estimate = min(waiting)
            stack = waiting[estimate]
            while stack:
                cell = stack.pop()
                if cell == goal:
                    return Route(_path(trail, start, goal), _explored(trail, start))
                so_far = costs[cell]
                links = last_links[cell] if cell in last_links else known[cell] or corridors.links(cell)
                for end, length, x, y, cells in links:
                    cost = so_far + length * _MOVE
                    if cost < costs.get(end, _UNREACHED) and (not avoid or avoid.isdisjoint(cells)):
                        costs[end] = cost
                        trail[end] = cell, cells
                        waiting[cost + across[x] + down[y]].append(end)
            del waiting[estimate]
        return Route([start], _explored(trail, start), "finds no way")


@lru_cache(maxsize=2048)
def _estimates(size: int, goal: int, wraps: bool) -> Sequence[int]:
    """The least cost along one axis from each place on it. With a tunnel, the way round may be shorter."""
    gaps = [abs(place - goal) for place in range(size)]
    return [_MOVE * (min(gap, size - gap) if wraps else gap) for gap in gaps]


def _first_links(query: Query) -> list[Link]:
    """The link through each allowed exit, cut short if it passes the goal."""
    corridors, goal = query.graph.corridors, query.goal
    ways, links = WAYS[query.graph.exits[query.start]], corridors.links(query.start)
    first = []
    for way in query.exits:
        link = links[ways.index(way)]
        cells = link[4]
        first.append(corridors.link(cells[: cells.index(goal) + 1]) if goal in cells else link)
    return first


def _last_links(corridors: Corridors, goal: int) -> dict[int, tuple[Link, ...]]:
    """If the goal is inside a corridor: the links of the junctions at its ends, plus one to the goal."""
    links: dict[int, tuple[Link, ...]] = {}
    if corridors.is_passage(goal):
        for end, _, _, _, cells in corridors.links(goal):
            links[end] = (*(links.get(end) or corridors.links(end)), corridors.link((*cells[-2::-1], goal)))
    return links


def _path(trail: Trail, start: int, cell: int) -> list[int]:
    path: list[int] = []
    while cell != start:
        cell, cells = trail[cell]
        path += cells[::-1]
    path.append(start)
    path.reverse()
    return path


def _explored(trail: Trail, start: int) -> Iterator[int]:
    yield start
    for _, cells in trail.values():
        yield from cells
