"""A stand-in for someone who plays now and then."""

from typing import Final

from components import TICKS_PER_SECOND, Command, Direction, Mover
from game.bots.sight import Sighted, cell_of, is_at_large
from game.picture import Figure
from resources import Graph, Maze
from resources.navigation.graph import WAYS

_REACTION: Final = 15
"""Ticks by which it sees the ghosts late."""
_BERTH: Final = 4
"""Tiles ahead of a ghost that it keeps off."""
_PATIENCE: Final = 30 * TICKS_PER_SECOND
"""After this long without a dot it goes for one, whatever is in the way."""
_GHOST: Final = Mover(doors=True)


class Casual(Sighted):
    """Makes for the nearest dot, keeping off the four tiles ahead of each ghost, which it sees late."""

    memory = _REACTION

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph, seen = maze.graph(), self.pictures[0].figures if self.hunger < _PATIENCE else ()
        ghosts = {
            (cell_of(each, maze), each.heading) for each in seen if is_at_large(each) and not each.edible
        }
        avoid = frozenset(cell for ghost in ghosts for cell in _ahead(maze.graph(_GHOST), *ghost))
        if route := self.trail.find(graph, cell, self.has_dot, avoid):
            return graph.way(cell, route[0])
        if not ghosts:
            return None

        def safety(way: Direction) -> tuple[bool, int]:
            step = graph.step(cell, way)
            return step not in avoid, min(graph.span(graph.tile(step), graph.tile(at)) for at, _ in ghosts)

        return max(WAYS[graph.exits[cell]], key=safety, default=None)


def _ahead(graph: Graph, start: int, heading: Direction) -> set[int]:
    """A ghost's cell and those that it is about to reach, round corners and down each branch."""
    behind = graph.step(start, heading.opposite)
    cells = front = {start}
    for _ in range(_BERTH):
        front = {cell + hop for cell in front for hop in graph.hops[cell]} - cells - {behind}
        cells = cells | front
    return cells
