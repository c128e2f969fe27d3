"""Fuse a lattice's blocks into wall pieces, working outwards from the middle."""

import random

from game.levels.generate.lattice import Lattice
from game.levels.generate.shapes import BAR, Shape, shapes

FRAME_JOIN_CHANCE = 0.35  # that a small piece next to the frame is joined to it
EXTRA_WIDTH_ODDS = 4  # each tile of thickness over two makes a shape this many times less likely
MANY_ISLANDS = 36  # with fewer islands, always avoiding lone blocks would leave only a layout or two


def lay_pieces(lattice: Lattice, rng: random.Random) -> int:
    """Put every island in a piece. Return a score for plainness, which lone blocks and bars add to."""
    stride, free, mirrored = lattice.stride, lattice.free, lattice.grid.mirrored
    middle = stride // 2
    first = middle - middle % 2 if mirrored else stride - 3
    plainness = 0
    for column in range(first, 0, -2):
        choices = shapes(stride, None)
        if mirrored and column == middle:
            choices = shapes(stride, axis=0)
        elif mirrored and column == first:
            choices += shapes(stride, axis=1)
        for block in range(column, len(free), 2 * stride):
            if not free[block]:
                continue
            wide = _is_wide(lattice, block)
            piece = _place(lattice, block, (*choices, BAR) if wide else choices, rng)
            small = len(piece) == 1 or (len(piece) < 4 and rng.random() < FRAME_JOIN_CHANCE)
            if small and _join_to_frame(lattice, piece):
                continue
            if len(piece) == 1:
                plainness += 2 if wide else 3
            elif len({slot % stride for slot in piece}) == 1 or len({slot // stride for slot in piece}) == 1:
                plainness += 1
    return plainness


def _place(lattice: Lattice, block: int, choices: tuple[Shape, ...], rng: random.Random) -> list[int]:
    """Make a piece of a random shape that has room here, and return its blocks."""
    free = lattice.free
    fits: list[tuple[float, int, Shape]] = []
    for shape in choices:
        for offset in shape.slots:
            if not free[block + offset]:
                break
        else:
            extra_width = 0
            for offset in shape.joints:
                extra_width += lattice.extra_width[block + offset]
            draw = rng.random()  # a weighted shuffle: a heavier shape tends to get a lower key
            key = draw / (1 - draw) * EXTRA_WIDTH_ODDS**extra_width / shape.weight
            fits.append((key, len(fits), shape))
    fits.sort()
    ranked = [shape for _, _, shape in fits]
    preferred = None
    if len(lattice.islands) >= MANY_ISLANDS:
        preferred = next((shape for shape in ranked if not _isolates_a_block(lattice, block, shape)), None)
    piece = [block]
    for shape in [preferred, *ranked] if preferred else ranked:
        if shape is BAR or lattice.close([block + offset for offset in shape.joints]):
            piece = [block + offset for offset in shape.blocks]
            break
    lattice.take(piece)
    return piece


def _isolates_a_block(lattice: Lattice, block: int, shape: Shape) -> bool:
    """Whether this shape would leave a block beside it with nothing to be fused to."""
    free = lattice.free
    for offset, steps in shape.neighbours:
        near = block + offset
        if free[near] and not _is_wide(lattice, near):
            for step in steps:
                if free[near + step] and free[near + 2 * step]:
                    break
            else:
                return True
    return False


def _is_wide(lattice: Lattice, block: int) -> bool:
    """Whether the block is a short bar by itself."""
    return max(lattice.extra_width[block - lattice.stride], lattice.extra_width[block + lattice.stride]) >= 2


def _join_to_frame(lattice: Lattice, piece: list[int]) -> bool:
    """Join a piece to the frame, if it lies next to it. Return whether it was joined."""
    # A piece on the axis can be joined only along the axis: two joints would wall in what lay between them.
    central = lattice.grid.mirrored and lattice.mirrors[piece[0]] in piece
    for block in piece:
        for step in -lattice.stride, -1, 1, lattice.stride:
            corridor = block + step
            if corridor + step in lattice.islands or not lattice.free[corridor]:
                continue
            if (not central or lattice.mirrors[corridor] == corridor) and lattice.close([corridor]):
                return True
    return False
