"""The 1980 rule: the exit nearest the goal in a straight line, with no search at all."""

from components import DOWN, LEFT, RIGHT, STEPS, UP, Direction
from resources import Finder, Query

_CLOCKWISE = (UP, RIGHT, DOWN, LEFT)


class Classic(Finder):
    plans = False

    def turn(self, query: Query) -> Direction | None:
        exits = query.exits
        if len(exits) == 1:
            return exits[0]
        if query.avoid:  # fleeing: a random direction, turned clockwise until it is open
            first = query.rng.randrange(4)
            return next(way for way in _CLOCKWISE[first:] + _CLOCKWISE[:first] if way in exits)
        x, y = query.graph.tile(query.start)
        aim_x, aim_y = query.aim

        def distance(way: Direction) -> tuple[int, Direction]:
            dx, dy = STEPS[way]
            return (x + dx - aim_x) ** 2 + (y + dy - aim_y) ** 2, way  # ties: up, left, down, right

        return min(exits, key=distance)
