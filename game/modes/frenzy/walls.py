"""Walls for one half: a lattice of corridors, some of them closed to fuse its blocks into larger shapes.

It is several times quicker than `fill`, so it fits in a frame, and it leaves long straights for high speeds.
"""

from collections.abc import Container
from random import Random
from typing import Final

from components import Tile

_PITCH: Final = 3
_LARGEST: Final = 3
"""Blocks in one shape."""
_NOTCHES: Final = 2
"""The most corridors of the rim that are closed, in each of the top and the bottom."""
_OUTSIDE: Final = (-1, -1)

Corridor = tuple[Tile, Tile]
"""Two neighbouring crossings of the lattice, in reading order."""


def make_walls(size: Tile, doorways: Container[Tile], rng: Random) -> list[str]:
    """Rows of `#` and `_`, mirrored top to bottom, all joined, with no dead end. `doorways` stay open."""
    xs, ys = _lines(size[0]), _lines(size[1])
    columns, rows = len(xs), len(ys)
    corridors = {((i, j), (i + 1, j)) for i in range(columns - 1) for j in range(rows)}
    corridors |= {((i, j), (i, j + 1)) for i in range(columns) for j in range(rows - 1)}

    def tiles(corridor: Corridor) -> list[Tile]:
        (i, j), (k, m) = corridor
        return [(x, y) for x in range(xs[i], xs[k] + 1) for y in range(ys[j], ys[m] + 1)]

    exits = {
        (i, j): 4 - (i in (0, columns - 1)) - (j in (0, rows - 1))
        for i in range(columns)
        for j in range(rows)
    }
    shapes = {(i, j): {(i, j)} for i in range(columns - 1) for j in range(rows - 1)}
    outside, notches = {_OUTSIDE}, 0
    candidates = sorted(each for each in corridors if each[0][1] + each[1][1] < rows)
    rng.shuffle(candidates)
    for corridor in candidates:
        (i, j), (k, m) = corridor
        pair = sorted({corridor, ((i, rows - 1 - m), (k, rows - 1 - j))})
        ends = [end for each in pair for end in each]
        if any(exits[end] - ends.count(end) < 2 for end in ends):
            continue
        sides = [[shapes.get(block, outside) for block in _blocks_beside(each)] for each in pair]
        if any(one is other for one, other in sides):
            continue
        fused = [one | other for one, other in sides]
        if len(fused) > 1 and (fused[0] & fused[1]) - outside:  # both close on one shape
            fused = [fused[0] | fused[1]]
        if _OUTSIDE in fused[0]:
            alone = all(min(map(len, side)) == 1 and max(map(len, side)) == 1 for side in sides)
            blocked = any(tile in doorways for each in pair for tile in tiles(each)[1:-1])
            if notches == _NOTCHES or blocked or not alone or len(fused) < len(pair):
                continue
            notches += 1
            for shape in fused:
                for block in shape - outside:
                    del shapes[block]
        elif len(fused[0]) > _LARGEST + len(pair) - len(fused) or (
            len(fused) < len(pair) and _is_ring(sides)
        ):
            continue
        else:
            shapes |= {block: shape for shape in fused for block in shape}
        corridors.difference_update(pair)
        for end in ends:
            exits[end] -= 1

    grid = [["#"] * size[0] for _ in range(size[1])]
    for corridor in corridors:
        for x, y in tiles(corridor):
            grid[y][x] = "_"
    return list(map("".join, grid))


def _lines(length: int) -> list[int]:
    """Where corridors run: along both edges, and evenly between."""
    gaps = max(1, (length - 1) // _PITCH)
    return [(2 * n * (length - 1) + gaps) // (2 * gaps) for n in range(gaps + 1)]


def _blocks_beside(corridor: Corridor) -> tuple[Tile, Tile]:
    """A block is known by the crossing at its top left."""
    (i, j), (k, _) = corridor
    return ((i, j - 1), (i, j)) if k > i else ((i - 1, j), (i, j))


def _is_ring(sides: list[list[set[Tile]]]) -> bool:
    """Whether two corridors lie between the same two shapes, so that closing both would shut tiles in."""
    return sides[0] in (sides[1], sides[1][::-1])
