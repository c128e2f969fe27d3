"""What a line, a rectangle or a flood covers."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from components import Tile

Run = tuple[int, range]
"""Tiles side by side, as their row and columns. Areas are painted by the run, which is far quicker."""


def runs(tiles: Iterable[Tile]) -> Iterator[Run]:
    """Joins each tile to the one before, if it lies to its right."""
    row = start = stop = 0
    for x, y in tiles:
        if x != stop or y != row:
            if stop > start:
                yield row, range(start, stop)
            row, start = y, x
        stop = x + 1
    if stop > start:
        yield row, range(start, stop)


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


def rectangle(corner: Tile, opposite: Tile, *, solid: bool) -> Iterator[Run]:
    left, right = sorted((corner[0], opposite[0]))
    top, bottom = sorted((corner[1], opposite[1]))
    for y in range(top, bottom + 1):
        if solid or y in (top, bottom):
            yield y, range(left, right + 1)
        else:
            yield from runs([(left, y), (right, y)])


def flood(rows: Sequence[str], starts: Sequence[Tile]) -> list[Run]:
    """All that is joined to a start by tiles with the first start's glyph."""
    alike = re.compile(f"{re.escape(rows[starts[0][1]][starts[0][0]])}+")
    spans: dict[int, list[range]] = {}
    found: dict[Run, None] = {}
    ahead = [(y, range(x, x + 1)) for x, y in starts]
    for y, columns in ahead:
        if y not in spans:
            spans[y] = [range(*each.span()) for each in alike.finditer(rows[y])]
        first = bisect_right(spans[y], columns.start, key=attrgetter("stop"))
        for span in spans[y][first : bisect_left(spans[y], columns.stop, key=attrgetter("start"))]:
            if (y, span) not in found:
                found[y, span] = None
                ahead += [(beside, span) for beside in (y - 1, y + 1) if 0 <= beside < len(rows)]
    return list(found)
