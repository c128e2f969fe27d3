"""Greedy: a step toward the goal, vertically first, if no wall is in the way. Otherwise it waits."""

from components import DOWN, LEFT, RIGHT, UP, Direction
from resources import Finder, Query


class Greedy(Finder):
    plans = False
    reverses = True

    def turn(self, query: Query) -> Direction | None:
        return next((way for way in toward_goal(query) if way in query.exits), None)


def toward_goal(query: Query) -> list[Direction]:
    """The directions that bring the goal nearer, the vertical one first."""
    (x, y), (goal_x, goal_y) = query.graph.tile(query.start), query.graph.tile(query.goal)
    nearer = {UP: goal_y < y, DOWN: goal_y > y, LEFT: goal_x < x, RIGHT: goal_x > x}
    return [way for way, is_nearer in nearer.items() if is_nearer]
