"""The wall pieces that mazes are made of, drawn one character to a block."""

from dataclasses import dataclass
from functools import lru_cache

Block = tuple[int, int]

# Each drawing is used in every rotation and reflection, which share its weight. A slash starts a new row.
WEIGHTS = {
    "##": 5,
    "###": 6,
    "####": 1,
    "##/# ": 14,
    "###/#  ": 16,
    "###/ # ": 22,
    "###/ # / # ": 5,
    "###/#  /#  ": 2,
    " # /###/ # ": 6,
    "##/##": 0.3,
}


@dataclass(frozen=True)
class Shape:
    """Slots of a lattice, as offsets from the block where the shape is placed."""

    weight: float
    blocks: tuple[int, ...]
    joints: tuple[int, ...]  # the corridors that it closes
    slots: tuple[int, ...]  # both, each after one that it touches, so that a test for room stays in bounds
    neighbours: tuple[tuple[int, tuple[int, ...]], ...]  # each block beside it, and the steps that lead away


BAR = Shape(2, blocks=(0,), joints=(), slots=(), neighbours=())  # a block wide enough to stand alone


@lru_cache(maxsize=16)
def shapes(stride: int, axis: int | None) -> tuple[Shape, ...]:
    """Shapes placed by the top block of their rightmost column, for a lattice with this stride.

    With an `axis`, that many slots to the right, they are instead the shapes that are symmetric about it.
    """
    found = []
    for drawing, weight in WEIGHTS.items():
        orientations = _orientations(drawing)
        for cells in orientations:
            right = max(x for x, _ in cells)
            if axis is None:
                column, share = right, len(orientations)
            elif set(cells) == {(right - x, y) for x, y in cells} and right % 2 == axis:
                column, share = right // 2, 2
            else:
                continue
            top = min(y for x, y in cells if x == column)
            found.append(_shape([(x - column, y - top) for x, y in cells], weight / share, stride))
    return tuple(found)


def _orientations(drawing: str) -> list[tuple[Block, ...]]:
    """The distinct rotations and reflections of a drawing."""
    rows = drawing.split("/")
    orientations = set()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        for view in rows, rows[::-1]:
            orientations.add(
                tuple((x, y) for y, row in enumerate(view) for x, mark in enumerate(row) if mark == "#")
            )
    return sorted(orientations)


def _shape(cells: list[Block], weight: float, stride: int) -> Shape:
    cells = sorted(cells, key=lambda block: abs(block[0]) + abs(block[1]))
    blocks = tuple(2 * (y * stride + x) for x, y in cells)
    joints = tuple(
        2 * (y * stride + x) + dy * stride + dx
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1))
        if (x + dx, y + dy) in cells
    )
    steps = (-1, stride, -stride, 1)
    beside = sorted({block + 2 * step for block in blocks for step in steps}.difference(blocks))
    neighbours = tuple(
        (near, tuple(step for step in steps if near + 2 * step not in blocks)) for near in beside
    )
    return Shape(weight, blocks, joints, blocks[1:] + joints, neighbours)
