"""Fuse a lattice's blocks into wall pieces, working outwards from the middle."""

import random

from game.levels.generate.lattice import Lattice
from game.levels.generate.shapes import Shape, shapes

MOORING_CHANCE = 0.3


def lay_pieces(lattice: Lattice, rng: random.Random) -> None:
    stride, free = lattice.stride, lattice.free
    middle = stride // 2
    first = middle - middle % 2 if lattice.grid.mirrored else stride - 3
    for column in range(first, 0, -2):
        choices = shapes(stride, None)
        if lattice.grid.mirrored and column == first:
            choices = shapes(stride, middle - column) + (choices if column != middle else ())
        for block in range(column, len(free), 2 * stride):
            if free[block]:
                piece = _place(lattice, block, choices, rng)
                if len(piece) == 1 or (len(piece) < 4 and rng.random() < MOORING_CHANCE):
                    _moor(lattice, piece)


def _place(lattice: Lattice, block: int, choices: tuple[Shape, ...], rng: random.Random) -> list[int]:
    free = lattice.free
    fits = []
    for shape in choices:
        for offset in shape.slots:
            if not free[block + offset]:
                break
        else:
            fits.append((rng.random() / shape.weight, len(fits), shape))
    piece = [block]
    for _, _, shape in sorted(fits):
        if lattice.close(block + offset for offset in shape.joints):
            piece = [block + offset for offset in shape.blocks]
            break
    for slot in piece:
        free[slot] = free[lattice.twin(slot)] = False
    return piece


def _moor(lattice: Lattice, piece: list[int]) -> None:
    """Join a piece to the frame, if it lies next to it."""
    central = lattice.grid.mirrored and lattice.twin(piece[0]) in piece
    for block in piece:
        for step in (-lattice.stride, -1, 1, lattice.stride):
            corridor = block + step
            if block + 2 * step in lattice.islands or (central and lattice.twin(corridor) != corridor):
                continue
            if lattice.close([corridor]):
                return
