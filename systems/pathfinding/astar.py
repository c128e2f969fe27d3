"""A*: always a shortest route, looking first where the goal seems nearest.

`search` is the textbook algorithm. These steps make it quick:

- Corridors: it moves from junction to junction, a whole corridor at a time (`navigation/corridors.py`).
- Rooms: open floor has no corridors, so there it crosses a rectangle at a time instead (`rooms.py`).
- Shared waves: a goal that many ghosts ask for gets one flood for all (`navigation/shared_waves.py`).
- Remembered turns: a question that has been asked before, as in scatter or after a rewind, is looked up.

No cache changes a turn or a route.
"""

from heapq import heappop, heappush
from typing import Final

from components import Direction
from resources import Finder, Query, Route
from resources.navigation.corridors import MOVE
from resources.navigation.flood import Distances
from systems.pathfinding.rooms import route_through_rooms, search_rooms
from systems.pathfinding.weighted_search import Node, exact, explored, first_links, path_to, weighted_search

_TURNS_KEPT: Final = 4096
_NO_CORRIDOR: Final = [-1]
"""For a goal at a junction."""


class AStar(Finder):
    def __init_subclass__(cls) -> None:
        """A subclass that changes only `route` takes its turns from that."""
        if "route" in vars(cls) and "turn" not in vars(cls):
            cls.turn = Finder.turn  # type: ignore[method-assign]

    def route(self, query: Query) -> Route:
        if query.graph.is_roomy and (route := route_through_rooms(query)):
            return route
        path, closed = search(query)
        return Route(path or [query.start], explored(query, closed), "" if path else "finds no way")

    def turn(self, query: Query) -> Direction | None:
        """The first step of `route`, for which less work is often enough."""
        if query.avoid:
            return _turn(query)
        turns, question = query.graph.turns, (query.start, query.goal, *query.exits)
        if question not in turns:
            if len(turns) >= _TURNS_KEPT:
                turns.clear()
            turns[question] = _turn(query)
        return turns[question]


def search(query: Query, limit: int | None = None) -> tuple[list[int], set[int]]:
    """A shortest path, which is empty if there is none, and the cells that were expanded.

    After `limit` expansions, the path ends short of the goal.
    """
    graph, start, goal = query.graph, query.start, query.goal
    if query.avoid or len(query.exits) < 2 or start == goal:
        return weighted_search(query, limit=limit)
    corridors = graph.corridors
    across, down = graph.across[goal % graph.width], graph.down[goal // graph.width]
    last_corridor = corridors.inside[goal] or corridors.through(goal) or _NO_CORRIDOR
    goal_ends, known_links = (last_corridor[0], last_corridor[-1]), corridors.known
    heap = _first_nodes(query, last_corridor, across, down)  # the open set; ties go toward the goal
    closed = {start}

    while heap:
        estimate, remaining, cell, _, _ = node = heappop(heap)
        if cell in closed:
            continue
        if cell == goal or (limit and len(closed) > limit):
            return path_to(node, start), closed
        closed.add(cell)
        cost = estimate - remaining

        # A goal inside a corridor is reached from either end of it.
        if cell in goal_ends:
            index = last_corridor.index(goal)
            is_loop = goal_ends[0] == goal_ends[1]
            from_first = 2 * index < len(last_corridor) if is_loop else cell == goal_ends[0]
            cells = last_corridor[index:0:-1] if from_first else last_corridor[index:-1]
            arrival = cost + MOVE * len(cells), 0, goal, cells, node
            if arrival[0] == estimate:  # no open node can do better
                return path_to(arrival, start), closed
            heappush(heap, arrival)

        for neighbour, x, y, link_cost, cells in known_links[cell] or corridors.links(cell):
            if neighbour not in closed:
                remaining = across[x] + down[y]
                heappush(heap, (cost + link_cost + remaining, remaining, neighbour, cells, node))
    return [], closed


def _first_nodes(query: Query, last_corridor: list[int], across: list[int], down: list[int]) -> list[Node]:
    """The junction through each exit, as a heap. An exit's rank is added to its cost, to break ties."""
    graph, start, width = query.graph, query.start, query.graph.width
    corridor = graph.corridors.inside[start] or graph.corridors.through(start)
    nodes: list[Node] = []
    if corridor and corridor is not last_corridor:  # the two ends of the corridor
        index, one, other = corridor.index(start), corridor[0], corridor[-1]
        to_one, to_other = corridor[:index], corridor[:index:-1]
        rank = 0 if to_one[-1] == graph.step(start, query.exits[0]) else 1
        from_one = across[one % width] + down[one // width]
        from_other = across[other % width] + down[other // width]
        nodes = [
            (MOVE * index + rank + from_one, from_one, one, to_one, None),
            (MOVE * len(to_other) + 1 - rank + from_other, from_other, other, to_other, None),
        ]
    else:
        for end, x, y, cost, cells in first_links(query):
            remaining = across[x] + down[y]
            nodes.append((cost + remaining, remaining, end, cells, None))
    nodes.sort()
    return nodes


def _turn(query: Query) -> Direction | None:
    graph, start, goal, avoid = query.graph, query.start, query.goal, query.avoid
    if start == goal or goal in avoid or not graph.enterable[goal]:
        return None
    waves = graph.quickest_waves()
    if wave := waves.if_popular(goal, avoid):
        return _turn_by_wave(query, wave)
    if graph.is_roomy:
        path, expansions = search_rooms(query, waves.longest_search)
    else:
        path, closed = search(query, waves.longest_search)
        expansions = len(closed)
    if path and path[-1] != goal:
        return _turn_by_wave(query, waves.get(goal, avoid))
    if expansions:
        waves.count_search(goal, avoid, expansions)
    return graph.way(start, path[1]) if path else None


def _turn_by_wave(query: Query, wave: Distances) -> Direction | None:
    """The first exit that leads nearer to the goal. If none is allowed, search until a cell is nearer."""
    graph, start = query.graph, query.start
    if (moves := wave.distance(start)) is not None:
        for way in query.exits:
            if wave.distance(graph.step(start, way), moves - 1) is not None:
                return way
    elif start not in query.avoid:
        return None
    cost_left = exact(wave)
    at_start = cost_left(start)
    path, _ = weighted_search(query, heuristic=cost_left, stop_at=lambda cell: cost_left(cell) < at_start)
    return graph.way(start, path[1]) if path else None
