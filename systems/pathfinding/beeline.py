"""In an open room, a shortest route is often two straight lines, which need no search."""

from components import DOWN, LEFT, RIGHT, UP
from resources import Query


def beeline(query: Query) -> list[int] | None:
    """The path along one axis and then the other, if nothing is in the way. It sets out as A* would."""
    graph, path = query.graph, [query.start]
    (x, y), (goal_x, goal_y) = graph.tile(query.start), graph.tile(query.goal)
    dx, dy = goal_x - x, goal_y - y
    if (graph.wraps_x and 2 * abs(dx) >= graph.width) or (graph.wraps_y and 2 * abs(dy) >= graph.height):
        return None  # the way through a tunnel may be as short
    legs = {RIGHT if dx > 0 else LEFT: abs(dx), DOWN if dy > 0 else UP: abs(dy)}
    for first in query.exits:
        if legs.get(first):
            path += graph.straight(query.start, first, legs.pop(first))
            path += graph.straight(path[-1], *legs.popitem())
            break
    return path if path[-1] == query.goal and (not query.avoid or query.avoid.isdisjoint(path)) else None
