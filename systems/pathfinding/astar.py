"""A*: always a shortest route, looking first where the goal seems nearest.

It moves from junction to junction, a whole corridor at a time. What is left is estimated by the straight
line or, in a maze that has earned them, by a landmark. Junctions with equal estimates share a stack, which is
quicker than a place each in the heap, and also breaks ties toward the goal. In an open room it first
looks whether there is any need to search.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from components import DOWN, LEFT, RIGHT, UP
from resources import Finder, Query, Route
from resources.navigation.corridors import MOVE, Link
from resources.navigation.graph import WAYS

_ALL_WAYS: Final = 15
"""The exits of a cell in an open room."""


class AStar(Finder):
    def route(self, query: Query) -> Route:
        graph, start, goal, avoid = query.graph, query.start, query.goal, query.avoid
        corridors, width = graph.corridors, graph.width
        if start == goal:
            return Route([start], [start])
        if graph.exits[start] == _ALL_WAYS and (path := _beeline(query)):
            return Route(path, path)
        if len(query.exits) == 1 and corridors.is_passage(start):
            avoid = avoid | {start}  # or it would turn round at the first junction
        across = _estimates(width, goal % width, graph.wraps_x)
        down = _estimates(graph.height, goal // width, graph.wraps_y)
        survey = graph.landmarks.best(start, goal, across[start % width] + down[start // width])
        usual, near_goal = corridors.known, corridors.links_toward(goal)
        costs, came_from, came_by, settled = corridors.scratch()

        beyond = survey[goal] if survey else 0
        stack: list[int] = []
        stacks: dict[int, list[int]] = {}
        estimates: list[int] = []
        expanded = [start]
        cell, estimate = start, -1
        so_far = costs[start] = settled
        links = _first_links(query)
        while cell != goal:
            for end, cost, x, y, cells in links:
                cost += so_far
                if cost < costs[end] and (not avoid or avoid.isdisjoint(cells)):
                    costs[end] = cost
                    came_from[end] = cell
                    came_by[end] = cells
                    left = across[x] + down[y]
                    if survey and (by_landmark := abs(survey[end] - beyond)) > left:
                        left = by_landmark
                    cost += left
                    if cost == estimate:
                        stack.append(end)
                    elif cost in stacks:
                        stacks[cost].append(end)
                    else:
                        stacks[cost] = [end]
                        heappush(estimates, cost)
            while costs[cell] == settled:  # a cell is queued again whenever a better way to it is found
                if stack:
                    cell = stack.pop()
                elif estimates:
                    stack = stacks[estimate := heappop(estimates)]
                    cell = stack.pop()
                else:
                    return Route([start], _explored(query, expanded), "finds no way")
            so_far, costs[cell] = costs[cell], settled
            expanded.append(cell)
            links = usual[cell] or corridors.links(cell)
            if cell in near_goal:
                links += near_goal[cell]
        graph.landmarks.note(start, len(expanded))
        return Route(_path(came_from, came_by, start, goal), _explored(query, expanded))


def _beeline(query: Query) -> list[int] | None:
    """Along one axis and then the other, if nothing is in the way. It sets out as the search would."""
    graph, path = query.graph, [query.start]
    (x, y), (goal_x, goal_y) = graph.tile(query.start), graph.tile(query.goal)
    dx, dy = goal_x - x, goal_y - y
    if (graph.wraps_x and 2 * abs(dx) >= graph.width) or (graph.wraps_y and 2 * abs(dy) >= graph.height):
        return None
    legs = {RIGHT if dx > 0 else LEFT: abs(dx), DOWN if dy > 0 else UP: abs(dy)}
    for first in query.exits:
        if legs.get(first):
            path += graph.straight(query.start, first, legs.pop(first))
            path += graph.straight(path[-1], *legs.popitem())
            break
    return path if path[-1] == query.goal and query.avoid.isdisjoint(path) else None


@lru_cache(maxsize=2048)
def _estimates(size: int, goal: int, wraps: bool) -> Sequence[int]:
    """The least cost along one axis from each place on it. With a tunnel, the way round may be shorter."""
    gaps = [abs(place - goal) for place in range(size)]
    return [MOVE * (min(gap, size - gap) if wraps else gap) for gap in gaps]


def _first_links(query: Query) -> tuple[Link, ...]:
    """The link through each allowed exit, cut short if it passes the goal.

    Each costs a fraction of a move more than the one before, so that the ghost's preference settles ties.
    """
    corridors, goal = query.graph.corridors, query.goal
    ways, links = WAYS[query.graph.exits[query.start]], corridors.links(query.start)
    first: tuple[Link, ...] = ()
    for way in query.exits:
        end, cost, x, y, cells = links[ways.index(way)]
        if goal in cells:
            end, cost, x, y, cells = corridors.link(cells[: cells.index(goal) + 1])
        first += ((end, cost + len(first), x, y, cells),)
    return first


def _path(came_from: list[int], came_by: list[tuple[int, ...]], start: int, cell: int) -> list[int]:
    legs = []
    while cell != start:
        legs.append(came_by[cell])
        cell = came_from[cell]
    path = [start]
    for leg in reversed(legs):
        path += leg
    return path


def _explored(query: Query, expanded: list[int]) -> Iterator[int]:
    """The start, and every corridor whose far end was weighed."""
    corridors = query.graph.corridors
    near_goal = corridors.links_toward(query.goal)
    yield query.start
    for cell in expanded:
        if cell == query.start:
            links = _first_links(query)
        else:
            links = corridors.links(cell) + near_goal.get(cell, ()) if cell != query.goal else ()
        for link in links:
            if query.avoid.isdisjoint(link[4]):
                yield from link[4]
