"""Walls for one half: a lattice of corridors, some of them closed to fuse its blocks into larger shapes.

Unlike `fill`, it is quick enough to run within a frame, and it leaves long straights for high speeds.
"""

from collections.abc import Container
from random import Random
from typing import Final, NamedTuple

from components import Tile

_PITCH: Final = 3
_LARGEST: Final = 3
"""Blocks in one shape."""
_NOTCHES: Final = 4
"""The most blocks that are fused with the outer wall."""

Corridor = tuple[Tile, Tile]
"""Two neighbouring crossings of the lattice, in reading order."""


class _Lattice(NamedTuple):
    exits: dict[Tile, int]
    """For each crossing, how many of its corridors are open."""
    shapes: dict[Tile, frozenset[Tile]]
    """For each block, those that it is fused with. One that has joined the outer wall is left out."""


def make_walls(size: Tile, doorways: Container[Tile], rng: Random) -> list[str]:
    """Rows of `#` and `_`, mirrored top to bottom, all joined, with no dead end. `doorways` stay open."""
    xs, ys = _lines(size[0]), _lines(size[1])
    right, bottom = len(xs) - 1, len(ys) - 1
    crossings = [(i, j) for i in range(right + 1) for j in range(bottom + 1)]
    corridors = {((i, j), (i + 1, j)) for i, j in crossings if i < right}
    corridors |= {((i, j), (i, j + 1)) for i, j in crossings if j < bottom}
    lattice = _Lattice(
        {(i, j): 4 - (i in (0, right)) - (j in (0, bottom)) for i, j in crossings},
        {(i, j): frozenset([(i, j)]) for i, j in crossings if i < right and j < bottom},
    )

    def tiles(corridor: Corridor) -> list[Tile]:
        (i, j), (k, m) = corridor
        return [(x, y) for x in range(xs[i], xs[k] + 1) for y in range(ys[j], ys[m] + 1)]

    upper = sorted(each for each in corridors if each[0][1] + each[1][1] <= bottom)
    rng.shuffle(upper)
    for corridor in upper:
        (i, j), (k, m) = corridor
        mirrored = ((i, bottom - m), (k, bottom - j))
        closed = _close(lattice, corridor)
        if closed and mirrored != corridor:
            closed = _close(closed, mirrored)
        if not closed or len(closed.shapes) < right * bottom - _NOTCHES:
            continue
        if not any(tile in doorways for each in (corridor, mirrored) for tile in tiles(each)[1:-1]):
            lattice = closed
            corridors -= {corridor, mirrored}

    grid = [["#"] * size[0] for _ in range(size[1])]
    for corridor in corridors:
        for x, y in tiles(corridor):
            grid[y][x] = "_"
    return list(map("".join, grid))


def _close(lattice: _Lattice, corridor: Corridor) -> _Lattice | None:
    """None if that would leave a dead end, shut tiles in, or make too large a shape."""
    (exits, shapes), ((i, j), (k, _)) = lattice, corridor
    if exits[corridor[0]] < 3 or exits[corridor[1]] < 3:
        return None
    one, other = shapes.get((i, j)), shapes.get((i, j - 1) if k > i else (i - 1, j))
    if one and other:
        if one == other or len(fused := one | other) > _LARGEST:
            return None
        shapes = shapes | dict.fromkeys(fused, fused)
    elif len(notch := one or other or ()) == 1:
        shapes = {block: shape for block, shape in shapes.items() if block not in notch}
    else:
        return None
    return _Lattice(exits | {end: exits[end] - 1 for end in corridor}, shapes)


def _lines(length: int) -> list[int]:
    """Where corridors run: along both edges, and evenly between."""
    gaps = max(1, (length - 1) // _PITCH)
    return [(2 * n * (length - 1) + gaps) // (2 * gaps) for n in range(gaps + 1)]
