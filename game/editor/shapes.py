"""The tiles that a line, a rectangle or a flood covers."""

import re
from collections.abc import Iterator, Sequence

from components import Tile


def line(start: Tile, end: Tile) -> Iterator[Tile]:
    """Each tile shares a side with the last, so that a wall has no gap and a corridor can be walked."""
    x, y = start
    wide, high = abs(end[0] - x), abs(end[1] - y)
    right, down = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    across = along = 0
    yield x, y
    for _ in range(wide + high):
        if (1 + 2 * across) * high < (1 + 2 * along) * wide:
            x, across = x + right, across + 1
        else:
            y, along = y + down, along + 1
        yield x, y


def straightened(start: Tile, end: Tile) -> Tile:
    """The nearest end that is in the start's row or column."""
    is_level = abs(end[0] - start[0]) >= abs(end[1] - start[1])
    return (end[0], start[1]) if is_level else (start[0], end[1])


def rectangle(corner: Tile, opposite: Tile, *, solid: bool) -> Iterator[Tile]:
    left, right = sorted((corner[0], opposite[0]))
    top, bottom = sorted((corner[1], opposite[1]))
    for y in range(top, bottom + 1):
        for x in range(left, right + 1) if solid or y in (top, bottom) else (left, right):
            yield x, y


def flood(rows: Sequence[str], start: Tile) -> list[Tile]:
    """All that is joined to the start by tiles with its glyph. It spreads by whole runs within a row."""
    x, y = start
    runs = re.compile(f"{re.escape(rows[y][x])}+")
    unvisited: dict[int, dict[int, range]] = {}
    tiles: list[Tile] = []
    ahead = [(y, range(x, x + 1))]
    for y, columns in ahead:
        if y not in unvisited:
            spans = [range(*found.span()) for found in runs.finditer(rows[y])]
            unvisited[y] = {x: span for span in spans for x in span}
        waiting = unvisited[y]
        for x in columns:
            if x in waiting:
                span = waiting[x]
                tiles += [(each, y) for each in span if waiting.pop(each)]
                ahead += [(beside, span) for beside in (y - 1, y + 1) if 0 <= beside < len(rows)]
    return tiles
