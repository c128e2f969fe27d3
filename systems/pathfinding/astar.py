"""A*: always a shortest route, looking first where the goal seems nearest.

`search` is the textbook algorithm. These steps make it quick:

- Corridors: it moves from junction to junction, a whole corridor at a time (`navigation/corridors.py`).
- Buckets: cells with equal estimates share a stack and one place in the heap. Ties so go toward the goal.
- Landmarks: in a maze with long detours, they improve the heuristic (`navigation/landmarks.py`).
- The beeline: on open floor, two straight lines often make a search needless (`beeline.py`).
- Coarse waves: in a hall with few walls, true distances are cheap to find (`navigation/coarse_wave.py`).
- Shared waves: a goal that many ghosts ask for gets one flood for all (`navigation/shared_waves.py`).
- Remembered turns: a question that has been asked before, as in scatter or after a rewind, is looked up.

No cache changes a turn or the length of a route. Past the first step, landmarks may change which of two
equally short routes is returned, so the game uses only the turn.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Final

from components import Direction
from resources import Finder, Query, Route
from resources.navigation.coarse_wave import CoarseWave
from resources.navigation.corridors import MOVE, Link, Links
from resources.navigation.flood import Wave
from resources.navigation.graph import WAYS
from resources.navigation.landmarks import SHORT_SEARCH
from systems.pathfinding.beeline import beeline
from systems.pathfinding.heuristics import Heuristic, exact, manhattan, with_landmarks

CameBy = dict[int, Link]
"""The closed set: each cell that has been expanded, and the link by which it is cheapest to reach."""

_NO_LINK: Final = Link(0, 0)
_TURNS_KEPT: Final = 4096


class AStar(Finder):
    def __init_subclass__(cls) -> None:
        """A subclass that changes only `route` takes its turns from that."""
        if "route" in vars(cls) and "turn" not in vars(cls):
            cls.turn = Finder.turn  # type: ignore[method-assign]

    def route(self, query: Query) -> Route:
        graph = query.graph
        if (graph.coarse_waves or graph.is_open_floor(query.start)) and (path := beeline(query)):
            return Route(path, path)
        if graph.coarse_waves:
            path, came_by = search(query, exact(graph.coarse_waves.get(query.goal, query.avoid)))
        else:
            path, came_by = _search_with_landmarks(query)
        return Route(path or [query.start], explored(query, came_by), "" if path else "finds no way")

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


def search(
    query: Query,
    heuristic: Heuristic,
    toll: Callable[[int, Link], int] | None = None,
    stop_at: Callable[[int], bool] | None = None,
    limit: int | None = None,
) -> tuple[list[int], CameBy]:
    """A cheapest path, which is empty if there is none, and the cells that were expanded.

    `toll` adds to the cost of a link from a cell. The path ends short of the goal at a cell that `stop_at`
    accepts, or after `limit` expansions.
    """
    goal, avoid, corridors = query.goal, query.avoid, query.graph.corridors
    if len(query.exits) == 1 and corridors.contains(query.start):
        avoid = avoid | {query.start}  # or it would turn round at the first junction and come back
    known_links, links_into_goal = corridors.known, corridors.links_into(goal)

    buckets: dict[int, list[tuple[int, int, Link]]] = {}  # the open set, by cost so far plus heuristic
    estimates: list[int] = []  # the keys of the buckets, as a heap
    lowest: list[tuple[int, int, Link]] = []
    cell, cost, links = query.start, 0, _first_links(query)
    came_by = {cell: _NO_LINK}

    while cell != goal:
        # Add the neighbours to the open set.
        for link in links:
            neighbour = cell + link.hop
            if neighbour in came_by or (avoid and (neighbour in avoid or not avoid.isdisjoint(link.between))):
                continue
            new_cost = cost + link.cost
            if toll:
                new_cost += toll(cell, link)
            estimate = new_cost + heuristic(neighbour)
            if estimate in buckets:
                buckets[estimate].append((neighbour, new_cost, link))
            else:
                buckets[estimate] = [(neighbour, new_cost, link)]
                heappush(estimates, estimate)

        # Move the open cell with the lowest estimate to the closed set.
        while cell in came_by:
            if not lowest:
                if not estimates:
                    return [], came_by
                lowest = buckets[heappop(estimates)]
            cell, cost, link = lowest.pop()
        came_by[cell] = link
        if (limit and len(came_by) > limit) or (stop_at and stop_at(cell)):
            break

        links = known_links[cell] or corridors.links(cell)
        if cell in links_into_goal:
            links += links_into_goal[cell]
    return _path_to(cell, came_by), came_by


def explored(query: Query, came_by: CameBy) -> Iterator[int]:
    """The start, and every corridor that leads from a cell that was expanded."""
    corridors = query.graph.corridors
    links_into_goal = corridors.links_into(query.goal)
    yield query.start
    for cell in came_by.keys() - {query.goal}:
        is_start = cell == query.start
        for link in (
            _first_links(query) if is_start else corridors.links(cell) + links_into_goal.get(cell, ())
        ):
            if cell + link.hop not in query.avoid and query.avoid.isdisjoint(link.between):
                yield from link.between
                yield cell + link.hop


def _first_links(query: Query) -> Links:
    """The link through each allowed exit, cut short if it passes the goal."""
    graph, start, goal = query.graph, query.start, query.goal
    ways, links = WAYS[graph.exits[start]], graph.corridors.links(start)
    first_links: Links = ()
    for way in query.exits:
        link = links[ways.index(way)]
        if goal in link.between:
            between = link.between[: link.between.index(goal)]
            link = Link(goal - start, MOVE * (len(between) + 1), between)
        if rank := len(first_links):  # less than a move, so the ghost's preference only breaks ties
            link = Link(link.hop, link.cost + rank, link.between)
        first_links += (link,)
    return first_links


def _path_to(cell: int, came_by: CameBy) -> list[int]:
    path = [cell]
    while (link := came_by[cell]) is not _NO_LINK:
        if link.between:
            path += link.between[::-1]
        cell -= link.hop
        path.append(cell)
    path.reverse()
    return path


def _search_with_landmarks(query: Query, limit: int | None = None) -> tuple[list[int], CameBy]:
    """The further the heuristic falls short of the true cost, the sooner the graph adds a landmark."""
    graph, start, goal = query.graph, query.start, query.goal
    heuristic = with_landmarks(graph, start, goal) if graph.landmarks.costs else manhattan(graph, goal)
    path, came_by = search(query, heuristic, None, None, limit)
    if path and len(came_by) > SHORT_SEARCH:
        shortfall = 1 - heuristic(start) / (MOVE * len(path)) if path[-1] == goal else 1
        graph.landmarks.count_waste(goal, len(came_by) * shortfall)
    return path, came_by


def _turn(query: Query) -> Direction | None:
    graph, start, goal, avoid = query.graph, query.start, query.goal, query.avoid
    if start == goal or goal in avoid:
        return None
    if wave := graph.waves.if_popular(goal, avoid):
        return _turn_by_wave(query, wave)
    if graph.is_open_floor(start) and (path := beeline(query)):
        return graph.way(start, path[1])
    if graph.coarse_waves:
        return _turn_by_wave(query, graph.coarse_waves.get(goal, avoid))
    path, came_by = _search_with_landmarks(query, graph.waves.longest_search)
    if path and path[-1] != goal:
        return _turn_by_wave(query, graph.wave(goal, avoid))
    graph.waves.count_search(goal, avoid, len(came_by))
    return graph.way(start, path[1]) if path else None


def _turn_by_wave(query: Query, wave: Wave | CoarseWave) -> Direction | None:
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
    path, _ = search(query, cost_left, stop_at=lambda cell: cost_left(cell) < at_start)
    return graph.way(start, path[1]) if path else None
