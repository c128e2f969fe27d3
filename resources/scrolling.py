"""Moves the board down an endless world. The board keeps its size, so a game costs the same at any depth."""

from collections.abc import Sequence

import esper

from components import Ghost, Mover, Position, Seeker, Tile
from resources.maze import WALL
from resources.rebuilding import replace_tiles
from resources.state import GameState


def scroll(res: GameState, rows: Sequence[str]) -> None:
    """Move everything up, and bring these rows of the level's glyphs in at the bottom.

    Whatever leaves the top is removed. Events keep their tiles, so call it early in the tick.
    """
    maze, count = res.maze, len(rows)
    if isinstance(rows, str) or not 0 < count < maze.height or {len(row) for row in rows} != {maze.width}:
        raise ValueError(f"rows must be a list of 1 to {maze.height - 1} strings of {maze.width} glyphs")
    _move_items(res, count)
    _move_actors(res, count)
    gone = count * maze.width
    maze.barred = frozenset((cell - gone, way) for cell, way in maze.barred if cell >= gone)
    maze.set_terrain((0, 0), [*maze.rows[count:], *[WALL * maze.width] * count])
    left, top = res.origin or (0, 0)
    res.origin = left, top + count
    res.starts = tuple([position.tile for _, _, position, _ in res.players])
    replace_tiles(res, (0, maze.height - count), rows)


def _move_items(res: GameState, count: int) -> None:
    items = res.items
    items.sync()
    appeared = items.appeared[:]  # an item that only moves with the maze is not touched again
    for (x, y), stack in sorted(items.by_tile.items()):
        for item in stack:
            if y < count:
                items.remove(item)
            else:
                esper.add_component(item, Position(x, y - count))  # a snapshot may share the old one
                items.refresh(item)
    items.appeared[:] = appeared
    items.mark_synced()


def _move_actors(res: GameState, count: int) -> None:
    def moved(tile: Tile) -> Tile:
        return tile[0], tile[1] - count

    for entity, position, _ in res.query(Position, Mover):
        if position.y < count:
            res.items.remove(entity)
        else:
            position.y -= count
    for _, ghost in res.query(Ghost):
        ghost.home, ghost.goal = moved(ghost.home), ghost.goal and moved(ghost.goal)
    for _, seeker in res.query(Seeker):
        seeker.goal = seeker.goal and moved(seeker.goal)
