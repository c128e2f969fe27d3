"""Changes to a level. Each returns a new one, which shares the rows that it left alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from statistics import mode
from typing import Final

from components import Player, Tile
from game.editor.brushes import DOT
from game.editor.shapes import Run, runs
from game.errors import GameError
from game.levels import Entry, Level
from game.levels.glyphs import glyph_for, glyphs_with, maze_of
from game.levels.model import MAX_SIZE
from resources import Catalog, Maze
from resources.layout import Layout
from resources.maze import DOOR, FLOOR, WALL

ANCHORS: Final = {
    "centre": (1, 1), "top left": (0, 0), "top": (1, 0), "top right": (2, 0), "right": (2, 1),
    "bottom right": (2, 2), "bottom": (1, 2), "bottom left": (0, 2), "left": (0, 1),
}  # fmt: skip
"""The part that stays put in a resize: how many halves of the change fall to its left, and above it."""


def painted(level: Level, tiles: Iterable[Tile], brush: Entry, registry: Catalog) -> Level:
    return covered(level, runs(tiles), brush, registry)


def covered(level: Level, area: Iterable[Run], brush: Entry, registry: Catalog) -> Level:
    """Whatever lies off the map is passed over."""
    glyph, level = glyph_for(brush, level, registry)
    width, height = level.size
    rows = list(level.rows)
    for y, columns in area:
        start, stop = max(columns.start, 0), min(columns.stop, width)
        if start < stop and 0 <= y < height:
            rows[y] = rows[y][:start] + glyph * (stop - start) + rows[y][stop:]
    return replace(level, rows=tuple(rows))


def with_map_of(level: Level, other: Level) -> Level:
    """With another's rows and legend, but its own name and rules."""
    return replace(level, rows=other.rows, legend=other.legend)


def tiles_of(level: Level, glyphs: Iterable[str]) -> list[Tile]:
    """In reading order."""
    wanted = set(glyphs)
    holding = [(y, row) for y, row in enumerate(level.rows) if any(glyph in row for glyph in wanted)]
    return [(x, y) for y, row in holding for x, glyph in enumerate(row) if glyph in wanted]


def starts_of(level: Level, registry: Catalog) -> list[Tile]:
    return tiles_of(level, glyphs_with(Player, level, registry))


def dotted(level: Level, registry: Catalog) -> Level:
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


def resized(level: Level, width: int, height: int, anchor: str, registry: Catalog) -> Level:
    """Cropped, or padded with floor. An outer wall moves with the edge, and leaves a ghost house closed."""
    if not (1 <= width <= MAX_SIZE and 1 <= height <= MAX_SIZE):
        raise GameError(f"A level is from 1 to {MAX_SIZE} tiles each way.")
    maze, (across, down) = maze_of(level, registry), ANCHORS[anchor]
    walls = [level.rows[y][x] for x, y in _edge(level) if maze.rows[y][x] == WALL]
    is_framed = min(width, height, *level.size) > 2 and len(walls) * 2 > len(_edge(level))
    wall = mode(walls) if is_framed else ""
    marks = _house_walls(level, maze, registry)
    rows, marks = _with_height(level.rows, height, down, wall, marks), _with_height(marks, height, down)
    return replace(
        level, rows=transposed(_with_height(transposed(rows), width, across, wall, transposed(marks)))
    )


def transposed(rows: Sequence[str]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


def _edge(level: Level) -> list[Tile]:
    width, height = level.size
    top_and_bottom = [(x, y) for y in (0, height - 1) for x in range(width)]
    return top_and_bottom + [(x, y) for x in (0, width - 1) for y in range(height)]


def _house_walls(level: Level, maze: Maze, registry: Catalog) -> list[str]:
    """Rows in which the walls around each ghost house are marked."""
    marks = [[FLOOR] * maze.width for _ in maze.rows]
    if any(DOOR in row for row in maze.rows):
        for x, y in map(maze.graph().tile, Layout(maze, starts_of(level, registry)).house):
            for near in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                if near in maze and maze.rows[near[1]][near[0]] == WALL:
                    marks[near[1]][near[0]] = WALL
    return list(map("".join, marks))


def _with_height(
    rows: Sequence[str], height: int, halves_above: int, wall: str = "", kept: Sequence[str] = ()
) -> list[str]:
    """With a `wall`, the first and last rows move outward, and leave behind what is marked in `kept`."""
    width, shift = len(rows[0]), int((height - len(rows)) * halves_above / 2)
    if not wall:
        return [rows[y - shift] if 0 <= y - shift < len(rows) else FLOOR * width for y in range(height)]
    empty = wall + FLOOR * (width - 2) + wall
    first, last = (
        "".join(old if mark == WALL else new for old, mark, new in zip(rows[y], kept[y], empty, strict=True))
        for y in (0, -1)
    )
    inner = [first, *rows[1:-1], last]
    middle = [inner[y - shift] if 0 <= y - shift < len(inner) else empty for y in range(1, height - 1)]
    return [rows[0], *middle, rows[-1]]
