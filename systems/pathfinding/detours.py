"""A* cell by cell with no heap (Hadlock's algorithm), for floor too cluttered to have large rectangles.

Without tunnels, a move toward the goal keeps the estimate and any other adds two. So it expands every cell
that takes no detour, then those that take one, and so on.
"""

from collections.abc import Collection
from itertools import count

from components import DOWN, LEFT, RIGHT, UP
from resources import Graph, Query


def search_by_detours(query: Query, limit: int | None = None) -> tuple[list[int], Collection[int]]:
    """As `astar.search`, with the cells reached or avoided. The start must not be the goal."""
    graph, start, goal = query.graph, query.start, query.goal
    hops, exits, hops_by_mask, toward = graph.hops, graph.exits, graph.hops_by_mask, _ways_toward(graph, goal)
    came_from = dict.fromkeys((*query.avoid, start), start)
    layers: list[list[int]] = [[] for _ in query.exits]  # one for each exit, so that ties go to the first

    for detours in count():
        for way, layer in zip(query.exits, layers, strict=True):
            # The open set: where one more detour leads from the last layer.
            stack = []
            is_due = detours == (0 if toward[start] >> way & 1 else 1)
            if is_due and (neighbour := graph.step(start, way)) not in came_from:
                came_from[neighbour] = start
                stack.append(neighbour)
            for cell in layer:
                for hop in hops[cell]:
                    if (neighbour := cell + hop) not in came_from:
                        came_from[neighbour] = cell
                        stack.append(neighbour)
            layer.clear()

            while stack:
                cell = stack.pop()
                if cell == goal or (limit and len(came_from) > limit):
                    return _path_to(cell, start, came_from), came_from.keys()
                layer.append(cell)
                for hop in hops_by_mask[exits[cell] & toward[cell]]:
                    if (neighbour := cell + hop) not in came_from:
                        came_from[neighbour] = cell
                        stack.append(neighbour)
        if detours and not any(layers):
            break
    return [], came_from.keys()


def _ways_toward(graph: Graph, goal: int) -> bytes:
    """For each cell, a mask of the directions that lead nearer to the goal."""
    x, y = graph.tile(goal)
    above, level, below = (
        bytes([up_down | 1 << RIGHT]) * x
        + bytes([up_down])
        + bytes([up_down | 1 << LEFT]) * (graph.width - x - 1)
        for up_down in (1 << DOWN, 0, 1 << UP)
    )
    return above * y + level + below * (graph.height - y - 1)


def _path_to(cell: int, start: int, came_from: dict[int, int]) -> list[int]:
    path = [cell]
    while cell != start:
        path.append(cell := came_from[cell])
    path.reverse()
    return path
