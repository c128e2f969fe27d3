"""Changes to a level. Each returns a new one, which shares the rows that it left alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final, TypeVar

from components import Player, Tile
from game.editor.brushes import DOT
from game.editor.glyphs import glyph_for, has, meanings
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
    """Tiles off the map are passed over."""
    glyph, level = glyph_for(brush, level, registry)
    width, height = level.size
    changed: dict[int, list[str]] = {}
    for x, y in tiles:
        if 0 <= x < width and 0 <= y < height:
            if y not in changed:
                changed[y] = list(level.rows[y])
            changed[y][x] = glyph
    rows = list(level.rows)
    for y, row in changed.items():
        rows[y] = "".join(row)
    return replace(level, rows=tuple(rows))


def tiles_of(level: Level, glyphs: Iterable[str]) -> list[Tile]:
    """In reading order."""
    wanted = set(glyphs)
    holding = [(y, row) for y, row in enumerate(level.rows) if any(glyph in row for glyph in wanted)]
    return [(x, y) for y, row in holding for x, glyph in enumerate(row) if glyph in wanted]


def starts_of(level: Level, registry: Registry) -> list[Tile]:
    return tiles_of(
        level, (glyph for glyph, found in meanings(level, registry).items() if has(found, Player))
    )


def dotted(level: Level, registry: Registry) -> Level:
    """With a dot on each empty tile that the player can walk to. A `?` region counts as a way through."""
    starts = starts_of(level, registry)
    if not starts:
        raise GameError("Place the player first: dots go wherever the player can walk.")
    terrain = {
        ord(glyph): found.terrain if found and found.terrain in (WALL, DOOR) else FLOOR
        for glyph, found in meanings(level, registry).items()
    }
    maze = Maze([row.translate(terrain) for row in level.rows], level.rules.wrap)
    graph, grid = maze.graph(), "".join(level.rows)
    reached = graph.region(maze.cell(starts[0])).cells
    return painted(level, [graph.tile(cell) for cell in reached if grid[cell] == FLOOR], DOT, registry)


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
