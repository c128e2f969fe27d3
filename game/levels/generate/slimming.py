"""Nudge upright corridors sideways, so that a wall three thick gives its spare tile to one that lies flat."""

import random
from collections.abc import Iterator

from game.levels.generate.grid import DUG, OPEN, WALL
from game.levels.generate.lattice import Lattice

CLOSEST = 3  # corridors side by side, leaving a wall two thick


def slim_walls(lattice: Lattice, rng: random.Random) -> None:
    """Move each upright corridor if that makes the walls slimmer, or by chance in a tie."""
    grid, columns, stride = lattice.grid, lattice.columns, lattice.stride
    moved: dict[int, int] = {}  # how far each crossing is from its column
    for column in range((len(columns) // 2 if grid.mirrored else len(columns) - 1) - 1, 0, -1):
        x = columns[column]
        # No corridor moves towards its own mirror image, which would be moving to meet it.
        sides = [side for side in (-1, 1) if not grid.mirrored or 2 * (column + side) < len(columns)]
        for first, last in _runs(lattice, column):
            crossings = range(lattice.crossing(column, first), lattice.crossing(column, last) + 1, 2 * stride)
            top, bottom = grid.at(x, lattice.rows[first]), grid.at(x, lattice.rows[last])
            gaps = {
                side: [abs(columns[column + side] + moved.get(slot + 2 * side, 0) - x) for slot in crossings]
                for side in (-1, 1)
            }
            shifts = [
                side * by
                for side in sides
                if min(gaps[side]) > CLOSEST and _has_room(lattice, crossings, side)
                for by in range(1, min(gaps[side]) - CLOSEST + 1)
            ]
            if (
                not shifts
                or grid.tiles[top - grid.stride] in OPEN
                or grid.tiles[bottom + grid.stride] in OPEN
            ):
                continue
            shift = min((0, *shifts), key=lambda by: _thickness(lattice, crossings, gaps, by) + rng.random())
            if shift and _move(lattice, top, bottom, shift):
                moved.update(dict.fromkeys(crossings, shift))


def _runs(lattice: Lattice, column: int) -> Iterator[tuple[int, int]]:
    """The first and last row of each unbroken stretch of our own corridors down a column."""
    first, slot = 0, lattice.crossing(column, 0) + lattice.stride
    for row in range(len(lattice.rows)):
        if not lattice.free[slot]:
            if row > first:
                yield first, row
            first = row + 1
        slot += 2 * lattice.stride


def _has_room(lattice: Lattice, crossings: range, side: int) -> bool:
    """Whether there is nothing of the author's on that side."""
    return all(slot + side in lattice.spans for slot in crossings) and all(
        slot + lattice.stride + side in lattice.islands for slot in crossings[:-1]
    )


def _thickness(lattice: Lattice, crossings: range, gaps: dict[int, list[int]], shift: int) -> int:
    """How much thicker than two the upright walls beside a corridor would be after this shift."""
    thickness = 0
    for side in -1, 1:
        for slot, gap in zip(crossings[:-1], gaps[side], strict=False):
            block, spare = slot + lattice.stride + side, gap - side * shift - CLOSEST
            if block + side in lattice.closed:
                continue
            if block - lattice.stride in lattice.closed or block + lattice.stride in lattice.closed:
                thickness += spare**2
            else:
                thickness += max(0, 2 - spare)  # a lone block looks better as a bar than as a square
    return thickness


def _move(lattice: Lattice, top: int, bottom: int, shift: int) -> bool:
    """Move a corridor and its mirror image. Those that meet it stretch or shrink to follow."""
    grid, tiles = lattice.grid, lattice.grid.tiles
    here, ahead = (tiles[top + by : bottom + by + 1 : grid.stride] for by in (0, shift))
    if here.count(DUG) < len(here) or WALL in ahead:
        return False
    side = 1 if shift > 0 else -1
    behind = tiles[top - side : bottom - side + 1 : grid.stride]
    for by in range(0, shift + side, side):
        for start in top + by, grid.mirror(top + by):
            tiles[start : start + bottom - top + 1 : grid.stride] = here if by == shift else behind
    return True
