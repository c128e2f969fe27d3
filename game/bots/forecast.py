"""Where a bot expects the ghosts to go, as it tries out a route.

It cannot see their goals, so it supposes that each takes the shortest way to the player, or away from the
player while it is edible, and turns back only on open floor.
"""

from functools import cache, lru_cache, partial
from itertools import combinations
from typing import Final, NamedTuple

from components import HALF, TILE, Mover
from game.bots.sight import cell_of
from game.picture import Figure
from resources import Graph, Maze

_MAPPED_CELLS: Final = 400
"""DistanceCache to a cell are exact for about this many cells around it."""
_MAPS_KEPT: Final = 2048
_FLEEING_SLOWDOWN: Final = 1.5
_SPEED_MARGIN: Final = 1.03
_TICKS_MARGIN: Final = 2
"""It supposes that ghosts are this much faster, and this far ahead, of what it has seen."""


class Pursuer(NamedTuple):
    cell: int
    came_from: int
    leaves_at: float
    """Ticks from now, as are the rest."""
    tile_ticks: float
    edible_until: float


class DistanceCache(dict[int, int]):
    """Moves from each cell to one goal. Far from it, walls are not counted."""

    def __init__(self, graph: Graph, goal: int) -> None:
        self._graph, self._goal = graph, graph.tile(goal)
        self[goal], queue, hops = 0, [goal], graph.hops_back
        for cell in queue:
            if len(queue) > _MAPPED_CELLS:
                break
            for hop in hops[cell]:
                if cell + hop not in self:
                    self[cell + hop] = self[cell] + 1
                    queue.append(cell + hop)
        self._radius = self[queue[-1]]

    def __missing__(self, cell: int) -> int:
        return self._radius + self._graph.span(self._graph.tile(cell), self._goal)


class Forecast:
    def __init__(self, maze: Maze) -> None:
        self._maze, self._graph = maze, maze.graph(Mover(doors=True))
        self.distances_to = lru_cache(_MAPS_KEPT)(partial(DistanceCache, self._graph))
        self._ways_on = cache(self._find_ways_on)

    def _find_ways_on(self, cell: int, came_from: int) -> list[int]:
        hops = self._graph.hops[cell]
        may_turn_back = len(hops) > 2 and self._has_open_corner(cell)
        return [cell + hop for hop in hops if may_turn_back or cell + hop != came_from]

    def _has_open_corner(self, cell: int) -> bool:
        """Whether it is part of a square of four open tiles."""
        hops = self._graph.hops
        return any(
            a + b and b in hops[cell + a] and a in hops[cell + b] for a, b in combinations(hops[cell], 2)
        )

    def pursuer(self, ghost: Figure, speed: int, flee_left: int) -> Pursuer:
        cell, tile_ticks = cell_of(ghost, self._maze), TILE / (speed * _SPEED_MARGIN)
        behind = self._graph.step(cell, ghost.heading.opposite) if ghost.moving else cell
        leaves_at = (HALF - ghost.offset) / TILE * tile_ticks - _TICKS_MARGIN
        return Pursuer(cell, behind, leaves_at, tile_ticks, flee_left if ghost.edible else 0)

    def advance(self, ghosts: list[Pursuer], player: int, until: float) -> list[Pursuer] | None:
        """The ghosts at that time, less any eaten on the player's cell. None if one catches the player."""
        distances, moved = self.distances_to(player), []
        for cell, came_from, leaves_at, tile_ticks, edible_until in ghosts:
            while leaves_at <= until and cell != player:
                onward = self._ways_on(cell, came_from)
                is_edible, came_from = leaves_at < edible_until, cell
                if len(onward) == 1:
                    cell = onward[0]
                elif onward:
                    cell = (max if is_edible else min)(onward, key=distances.__getitem__)
                leaves_at += tile_ticks * _FLEEING_SLOWDOWN if is_edible else tile_ticks
            if cell != player:
                moved.append(Pursuer(cell, came_from, leaves_at, tile_ticks, edible_until))
            elif edible_until <= until:
                return None
        return moved
