"""Reads rows of a level's glyphs into a `Patch` for the maze in play, filling each `?` to fit."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from components import Mover, Tile
from game.errors import LevelError
from game.levels.generate import fill
from game.levels.legend import ResolvedLevel, resolve
from game.levels.round_map import with_fill
from resources import Maze
from resources.layout import Layout
from resources.maze import FLOOR, WALL
from resources.state import Patch


class LevelTiles:
    def __init__(self, resolved: ResolvedLevel) -> None:
        self._resolved = resolved

    def plan(self, corner: Tile, size: tuple[int, int]) -> list[str]:
        """A rectangle of the level's map, with floor where an actor starts."""
        (left, top), (width, height) = corner, size
        rows = [row[left : left + width] for row in self._resolved.level.rows[top : top + height]]
        if min(corner) < 0 or min(size) < 1 or (len(rows), rows and len(rows[0])) != (height, width):
            raise ValueError(f"{width}x{height} tiles from {corner} are not all in the level's map")
        actors = {
            ord(glyph): "_"
            for glyph, definition in self._resolved.definitions.items()
            if any(prefab.get(Mover) for prefab in definition.prefabs)
        }
        return [row.translate(actors) for row in rows]

    def patch(self, rows: Sequence[str], corner: Tile, maze: Maze, layout: Layout, rng: Random) -> Patch:
        level = self._resolved.level
        floor = "_" if "_" in level.legend else FLOOR
        rows = tuple([row.replace("_", floor) for row in rows])
        try:
            part = resolve(
                replace(level, rows=rows, source="the new rows", places=()), self._resolved.registry
            )
        except LevelError as error:  # the fault is the caller's, not the level's
            raise ValueError(str(error)) from error
        filled = _fill_within(part.bare_rows, corner, maze, layout, rng) if part.is_random else part.bare_rows
        if any("o" in row for row in self._resolved.bare_rows):  # as in a whole maze
            filled = [row.replace("o", ".") for row in filled]
        made = with_fill(part, filled)
        return Patch(made.maze().rows, made.items, made.actors)


def _fill_within(rows: Sequence[str], corner: Tile, maze: Maze, layout: Layout, rng: Random) -> list[str]:
    """Fills the rows inside a border of the tiles around them, so that every opening is joined."""
    (left, top), width, height = corner, len(rows[0]), len(rows)
    xs = range(max(left - 1, 0), min(left + width + 1, maze.width))
    ys = range(max(top - 1, 0), min(top + height + 1, maze.height))

    def glyph(x: int, y: int) -> str:
        if 0 <= x - left < width and 0 <= y - top < height:
            return rows[y - top][x - left]
        return FLOOR if maze.is_open((x, y)) and maze.cell((x, y)) not in layout.house else WALL

    filled = fill(tuple("".join([glyph(x, y) for x in xs]) for y in ys), rng, wrap=False)
    return [row[left - xs[0] :][:width] for row in filled[top - ys[0] :][:height]]
