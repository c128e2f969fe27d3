"""How A* searches a maze that is more open floor than corridors.

It tries two straight lines (`beeline.py`), then rectangles (`navigation/rectangle_search.py`), and last
goes cell by cell, with a better heuristic than Manhattan's if there is one. Cluttered floor has a search of
its own (`detours.py`).
"""

from itertools import chain
from typing import Final

from resources import Query, Route
from resources.navigation.corridors import MOVE
from resources.navigation.landmarks import SHORT_SEARCH
from resources.navigation.rectangle_search import (
    EXPANSIONS_PER_RECTANGLE,
    Closed,
    explored_legs,
    search_rectangles,
)
from systems.pathfinding.beeline import beeline
from systems.pathfinding.detours import search_by_detours
from systems.pathfinding.weighted_search import exact, explored, weighted_search

_CELLS_PER_EXPANSION: Final = 4
"""A search by detours reaches about this many cells in the time that it takes to expand a junction."""
_MAX_BRANCHING: Final = 8
"""Above this, landmarks guide a ghost more cheaply than rectangles do, unless the maze is a hall."""


def route_through_rooms(query: Query) -> Route | None:
    """None if it takes a search cell by cell."""
    graph = query.graph
    if graph.is_open_floor(query.start) and (path := beeline(query)):
        return Route(path, path)
    if not graph.enterable[query.goal] or query.start == query.goal:
        return None
    if graph.is_cluttered():
        path, reached = search_by_detours(query)
        cells = (cell for cell in reached if cell == query.start or cell not in query.avoid)
        return Route(path or [query.start], cells, "" if path else "finds no way")
    path, closed = _by_rectangles(query)
    if path:
        return Route(path, chain(path, explored_legs(graph.rectangles(), closed)))
    if not graph.is_hall():
        return None
    wave = graph.quickest_waves().get(query.goal, query.avoid)
    path, expanded = weighted_search(query, heuristic=exact(wave))
    return Route(path or [query.start], explored(query, expanded), "" if path else "finds no way")


def search_rooms(query: Query, limit: int) -> tuple[list[int], int]:
    """As `astar.search`, with a count of expansions. Landmarks may change the path after its first step."""
    graph = query.graph
    if graph.is_open_floor(query.start) and (path := beeline(query)):
        return path, 0
    if graph.is_cluttered():
        path, reached = search_by_detours(query, limit * _CELLS_PER_EXPANSION)
        return path, len(reached) // _CELLS_PER_EXPANSION
    if graph.is_hall() or graph.rectangles().branching <= _MAX_BRANCHING:
        path, closed = _by_rectangles(query)
        if path:
            return path, EXPANSIONS_PER_RECTANGLE * len(closed)
    return _with_landmarks(query, limit)


def _by_rectangles(query: Query) -> tuple[list[int], Closed]:
    """Rectangles know nothing of cells to avoid, so a path that enters one, or the start, is dropped."""
    graph, start, goal = query.graph, query.start, query.goal
    x, y = graph.tile(goal)
    starts = [graph.step(start, way) for way in query.exits]
    path, closed = search_rectangles(graph.rectangles(), starts, goal, graph.across[x], graph.down[y])
    is_allowed = path and start not in path and (not query.avoid or query.avoid.isdisjoint(path))
    return ([start, *path] if is_allowed else []), closed


def _with_landmarks(query: Query, limit: int) -> tuple[list[int], int]:
    """The further the heuristic falls short of the true cost, the sooner the graph adds a landmark."""
    graph, start, goal = query.graph, query.start, query.goal
    x, y = graph.tile(goal)
    heuristic = graph.landmarks.heuristic(start, goal, graph.across[x], graph.down[y])
    path, closed = weighted_search(query, heuristic=heuristic, limit=limit)
    if path and len(closed) > SHORT_SEARCH:
        shortfall = 1 - heuristic(start) / (MOVE * len(path)) if path[-1] == goal else 1
        graph.landmarks.count_waste(goal, len(closed) * shortfall)
    return path, len(closed)
