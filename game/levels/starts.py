"""Where each player starts. Those for whom the map has no `P` get a safe tile near the last."""

from itertools import islice
from typing import Final

from components import Collectible, Mover, Tile
from game.levels.round_map import RoundMap
from resources import Maze
from resources.navigation.flood import Wave
from resources.state import Placement

_APART: Final = 3
"""Moves between two starts, where there is room."""
_RANGE: Final = 24
"""The most moves from the last `P`, so that the players can see and reach each other."""
_CLEARANCE: Final = 10
"""No start is nearer to a ghost than this, unless the `P` is; and then none is nearer than the `P`."""


def starts_for(made: RoundMap, players: int) -> list[Placement]:
    """With no safe tile left, they share the last `P`."""
    starts = made.starts[:players]
    if len(starts) in (0, players):
        return starts
    maze, (prefab, origin) = made.maze(), starts[-1]
    free, graph = _safe_tiles(made, maze, origin), maze.graph()
    is_mirrored = all(row == row[::-1] for row in maze.rows)

    def preference(tile: Tile) -> tuple[int, bool, bool]:
        taken = [each for _, each in starts]
        apart = min(graph.span(tile, each) for each in taken)
        mirrors = is_mirrored and (maze.width - 1 - tile[0], tile[1]) in taken
        is_beside = tile[1] == origin[1] and graph.span(tile, origin) <= 2 * _APART
        return min(apart, _APART), mirrors, is_beside

    while len(starts) < players:
        tile = max(free, key=preference, default=origin)
        free = [each for each in free if each != tile]
        starts.append((prefab, tile))
    return starts


def _safe_tiles(made: RoundMap, maze: Maze, origin: Tile) -> list[Tile]:
    """Nearest first. Each is bare or holds a dot, and has no gate, portal or the like on the way to it."""
    taken = {tile for _, tile in made.actors}
    in_the_way: set[int] = set()
    for prefab, tiles in made.items:
        collectible = prefab.get(Collectible)
        if not (collectible and collectible.tag == "dot"):
            taken.update(tiles)
        if not collectible:
            in_the_way.update(map(maze.cell, tiles))
    danger = _moves_from_ghosts(made, maze)
    clearance = danger.get(maze.cell(origin), _CLEARANCE)
    graph = maze.graph()
    near = Wave(graph.hops, maze.cell(origin), frozenset(in_the_way)).within(_RANGE)
    safe = (graph.tile(cell) for cell in islice(near, 1, None) if danger.get(cell, _CLEARANCE) >= clearance)
    return [tile for tile in safe if tile not in taken]


def _moves_from_ghosts(made: RoundMap, maze: Maze) -> dict[int, int]:
    """For the cells within `_CLEARANCE` of one."""
    hops = maze.graph(Mover(doors=True)).hops
    ring = {maze.cell(tile) for _, tile in made.ghosts}
    moves: dict[int, int] = {}
    for count in range(_CLEARANCE):
        moves |= dict.fromkeys(ring, count)
        ring = {cell + hop for cell in ring for hop in hops[cell] if cell + hop not in moves}
    return moves
