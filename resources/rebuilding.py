"""Changes the maze in play: one tile, or a rectangle with all that lies in it."""

from collections.abc import Sequence

from components import EATEN, HOUSED, LEAVING, Mover, Player, Position, Rebuilt, Tile
from resources.layout import Layout
from resources.maze import FLOOR, WALL
from resources.placing import nearest_open, snap, teleport
from resources.spawning import home_for, spawn
from resources.state import GameState, TileReader


def set_wall(res: GameState, tile: Tile, wall: bool = True) -> None:
    """Close or open a tile until the round ends. A dot there is removed, and movers are put aside."""
    res.maze.set_terrain(tile, [WALL if wall else FLOOR])
    if wall:
        for item in res.items.needed.intersection(res.items_at(tile)):
            res.items.remove(item)
        for entity, _, _ in res.query(Position, Mover):
            snap(res, entity)


def replace_tiles(res: GameState, corner: Tile, rows: Sequence[str]) -> None:
    """Put these rows of the level's glyphs in place of what is there. Each `?` is filled to join the rest."""
    if isinstance(rows, str) or len(set(map(len, rows))) != 1 or not rows[0]:
        raise ValueError("rows must be a list of strings, all of one length")
    (left, top), width, height = corner, len(rows[0]), len(rows)
    for tile in (corner, (left + width - 1, top + height - 1)):
        res.maze.cell(tile)
    patch = _level(res).patch(rows, corner, res.maze, res.layout, res.rng)
    dots_before = res.dots_left
    for y in range(top, top + height):
        for x in range(left, left + width):
            for item in res.items_at((x, y)):
                res.items.remove(item)
    res.maze.set_terrain(corner, patch.terrain)
    res.maze.unbar(corner, (width, height))
    res.opening += (Rebuilt(corner, (width, height)),)
    for prefab, tiles in patch.items:
        res.items.appeared += res.items.scatter(prefab, [(left + x, top + y) for x, y in tiles])
    res.dots_total = max(res.dots_total + res.dots_left - dots_before, res.dots_left, min(res.dots_total, 1))
    survey(res)
    for prefab, (x, y) in patch.actors:
        if not prefab.get(Player):
            spawn(res, prefab, (left + x, top + y))


def refill(res: GameState, corner: Tile, size: tuple[int, int]) -> None:
    """Make a rectangle anew from the level's own map, with a fresh fill of each `?` and no new actors."""
    replace_tiles(res, corner, _level(res).plan(corner, size))


def survey(res: GameState) -> None:
    """Work out the houses and tunnels again, and move whoever the new walls would trap."""
    maze = res.maze
    graph = maze.graph()
    res.layout = layout = Layout(
        maze, [start if maze.is_open(start) else nearest_open(graph, start) for start in res.starts]
    )
    for entity, _, _ in res.query(Position, Mover):
        snap(res, entity)
    for entity, _, position, mover in res.players:
        if maze.cell(position.tile) in layout.house and not (mover.doors or mover.walls):
            teleport(res, entity, layout.way_out[maze.cell(position.tile)])
    for _, ghost, position, mover in res.ghosts:
        if ghost.home not in maze or maze.cell(ghost.home) not in layout.house:
            ghost.home = home_for(res, maze.nearest(ghost.home, position.tile, mover))
        if (maze.cell(position.tile) in layout.way_out) != (ghost.mode is HOUSED) and ghost.mode is not EATEN:
            ghost.mode, mover.doors, mover.speed = LEAVING, True, res.pace.leaving


def _level(res: GameState) -> TileReader:
    if not res.levels:
        raise ValueError("glyphs need a level: use World or Simulation, or call set_wall")
    return res.levels[res.level]
