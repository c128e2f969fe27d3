"""A stand-in for someone who plays now and then."""

from typing import Final

from components import TICKS_PER_SECOND, Command, Direction, Mover
from game.bots.sight import Sighted, cell_of, is_asleep, is_at_large
from game.picture import Figure
from resources import Graph, Maze
from resources.navigation.graph import WAYS

_REACTION: Final = 15
"""Ticks by which it sees danger late."""
_CAUTION: Final = 4
"""Tiles ahead of a ghost that it keeps off."""
_CHASE_RANGE: Final = 8
"""Moves within which it goes after an edible ghost."""
_CHASE_UNTIL: Final = TICKS_PER_SECOND
"""It gives up the chase, and fears the ghosts again, when the pellet has this long left."""
_CHASE_FOR: Final = 6 * TICKS_PER_SECOND
"""Or when it has eaten nothing for this long."""
_PATIENCE: Final = 30 * TICKS_PER_SECOND
"""After this long without a dot it goes for one, whatever is in the way."""
_GHOST: Final = Mover(doors=True)


class Casual(Sighted):
    """Makes for a nearby edible ghost or else the nearest dot, keeping off the four tiles ahead of each
    dangerous ghost, which it sees late."""

    memory = _REACTION

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph, ghosts = maze.graph(), self._dangers(me)
        avoid = frozenset(each for ghost in ghosts for each in _cells_to_avoid(maze, ghost))
        route = (
            self.route_to_partner(maze, cell, avoid)
            or self._chase(maze, cell, avoid)
            or self.trail.find(graph, cell, self.is_goal, avoid)
            or self.route_to_sleeper(maze, cell, avoid)
        )
        if route:
            return graph.way(cell, route[0])
        if not ghosts:
            return None

        def safety(way: Direction) -> tuple[bool, int]:
            step = graph.step(cell, way)
            return step not in avoid, min(graph.span(graph.tile(step), ghost.tile) for ghost in ghosts)

        return max(WAYS[graph.exits[cell]], key=safety, default=None)

    def _dangers(self, me: Figure) -> list[Figure]:
        seen = self.oldest_figures() if self.hunger < _PATIENCE else ()
        is_ending = 0 < self.pictures[0].flee_left <= _CHASE_UNTIL
        return [
            each for each in seen if is_at_large(each) and (is_ending or not each.edible) and each.id != me.id
        ]

    def _chase(self, maze: Maze, cell: int, avoid: frozenset[int]) -> list[int]:
        picture = self.pictures[-1]
        if self.pictures[0].flee_left <= _CHASE_UNTIL or self.hunger > _CHASE_FOR:
            return []
        prey = {cell_of(each, maze) for each in picture.figures if each.edible}
        return self.trail.find(maze.graph(), cell, prey.__contains__, avoid, _CHASE_RANGE)


def _cells_to_avoid(maze: Maze, ghost: Figure) -> set[int]:
    start = cell_of(ghost, maze)
    return {start} if is_asleep(ghost) else _ahead(maze.graph(_GHOST), start, ghost.heading)


def _ahead(graph: Graph, start: int, heading: Direction) -> set[int]:
    """A ghost's cell and those that it is about to reach, round corners and down each branch."""
    behind = graph.step(start, heading.opposite)
    cells = front = {start}
    for _ in range(_CAUTION):
        front = {cell + hop for cell in front for hop in graph.hops[cell]} - cells - {behind}
        cells = cells | front
    return cells
