"""Changes to a level. Each returns a new one, which shares the rows that it left alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final, TypeVar

from components import Player, Tile
from game.editor.brushes import DOT
from game.editor.glyphs import definitions, glyph_for, glyphs_with
from game.editor.shapes import Run, runs
from game.errors import GameError
from game.levels import Entry, Level
from game.levels.model import MAX_SIZE
from game.mods import Registry
from resources import Maze
from resources.maze import DOOR, FLOOR, WALL

T = TypeVar("T")

ANCHORS: Final = {
    "centre": (1, 1), "top left": (0, 0), "top": (1, 0), "top right": (2, 0), "right": (2, 1),
    "bottom right": (2, 2), "bottom": (1, 2), "bottom left": (0, 2), "left": (0, 1),
}  # fmt: skip
"""The part that stays put in a resize: how many halves of the change fall to its left, and above it."""


def painted(level: Level, tiles: Iterable[Tile], brush: Entry, registry: Registry) -> Level:
    return covered(level, runs(tiles), brush, registry)


def covered(level: Level, area: Iterable[Run], brush: Entry, registry: Registry) -> Level:
    """Whatever lies off the map is passed over."""
    glyph, level = glyph_for(brush, level, registry)
    width, height = level.size
    rows = list(level.rows)
    for y, columns in area:
        start, stop = max(columns.start, 0), min(columns.stop, width)
        if start < stop and 0 <= y < height:
            rows[y] = rows[y][:start] + glyph * (stop - start) + rows[y][stop:]
    return replace(level, rows=tuple(rows))


def tiles_of(level: Level, glyphs: Iterable[str]) -> list[Tile]:
    """In reading order."""
    wanted = set(glyphs)
    holding = [(y, row) for y, row in enumerate(level.rows) if any(glyph in row for glyph in wanted)]
    return [(x, y) for y, row in holding for x, glyph in enumerate(row) if glyph in wanted]


def starts_of(level: Level, registry: Registry) -> list[Tile]:
    return tiles_of(level, glyphs_with(Player, level, registry))


def maze_of(level: Level, registry: Registry) -> Maze:
    """A `?` region counts as floor, and so does whatever is not understood."""
    terrain = {
        ord(glyph): found.terrain if found and found.terrain in (WALL, DOOR) else FLOOR
        for glyph, found in definitions(level, registry).items()
    }
    return Maze([row.translate(terrain) for row in level.rows], level.rules.wrap)


def dotted(level: Level, registry: Registry) -> Level:
    """With a dot on each empty tile that the player can walk to."""
    starts = starts_of(level, registry)
    if not starts:
        raise GameError("Place the player first: dots go wherever the player can walk.")
    maze = maze_of(level, registry)
    graph, grid = maze.graph(), "".join(level.rows)
    reached = graph.region(maze.cell(starts[0])).cells
    return painted(
        level, [graph.tile(cell) for cell in sorted(reached) if grid[cell] == FLOOR], DOT, registry
    )


def resized(level: Level, width: int, height: int, anchor: str = "centre") -> Level:
    """Cropped, or padded with floor. An outer wall moves with the edge."""
    if not (1 <= width <= MAX_SIZE and 1 <= height <= MAX_SIZE):
        raise GameError(f"A level is from 1 to {MAX_SIZE} tiles each way.")
    rows, (across, down) = level.rows, ANCHORS[anchor]
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    framed = (
        min(width, height, *level.size) > 2 and WALL not in level.legend and edge.count(WALL) * 2 > len(edge)
    )
    wide = [
        "".join(_fitted(row, width, across, WALL if framed and y in (0, len(rows) - 1) else FLOOR, framed))
        for y, row in enumerate(rows)
    ]
    empty = WALL + FLOOR * (width - 2) + WALL if framed else FLOOR * width
    return replace(level, rows=tuple(_fitted(wide, height, down, empty, framed)))


def _fitted(parts: Sequence[T], length: int, halves_before: int, filler: T, keep_ends: bool) -> list[T]:
    if keep_ends:
        return [parts[0], *_fitted(parts[1:-1], length - 2, halves_before, filler, False), parts[-1]]
    shift = int((length - len(parts)) * halves_before / 2)
    return [parts[n - shift] if 0 <= n - shift < len(parts) else filler for n in range(length)]
