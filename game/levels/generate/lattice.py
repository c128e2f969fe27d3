"""The maze seen coarsely, as crossings, the corridors between them and the blocks of wall that those enclose.

    + - + - +     Each of these is a *slot*, an index into a small flat array with a margin.
    | B | B |     Crossings (+) are at odd columns and odd rows of it, blocks (B) at even and even.
    + - + - +     Closing a corridor (- or |) fuses the blocks on its two sides.

A block with corridor all round it is an island. Fusing an island to another wall never cuts the maze in two,
since the way round its far side remains. That is why no search is needed for each new maze.
"""

import copy
from collections.abc import Iterable
from itertools import pairwise
from typing import Self

from game.levels.generate.grid import DUG, FLOOR, ROCK, WALL, Grid

SOLID = bytes((WALL, ROCK))


class Lattice:
    def __init__(self, grid: Grid, columns: list[int], rows: list[int]) -> None:
        self.grid, self.columns, self.rows = grid, columns, rows
        self.stride = 2 * len(columns) + 1
        size = self.stride * (2 * len(rows) + 1)
        self.free = bytearray(size)  # islands in no piece yet, and corridors that may yet be closed
        self.islands: set[int] = set()
        self.extra_width = bytearray(size)  # how much thicker than two a wall across each corridor would be
        self.closed: set[int] = set()
        self.exits = bytearray(size)  # how many each crossing has
        self.spans: dict[int, slice] = {}  # the tiles of each crossing, and of corridors that may close
        self.mirrors = list(range(size))  # each slot's mirror image; itself if the maze is not mirrored
        if grid.mirrored:
            self.mirrors = [slot + self.stride - 1 - 2 * (slot % self.stride) for slot in self.mirrors]
        self._find_corridors_and_islands()

    def copy(self) -> Self:
        other = copy.copy(self)
        other.grid, other.free, other.exits = self.grid.copy(), self.free.copy(), self.exits.copy()
        other.closed = set()
        return other

    def crossing(self, column: int, row: int) -> int:
        return (2 * row + 1) * self.stride + 2 * column + 1

    def close(self, corridors: list[int]) -> bool:
        """Close these corridors and their mirror images, unless that would leave a dead end."""
        stride, exits = self.stride, self.exits
        closing = {*corridors, *[self.mirrors[slot] for slot in corridors]}
        left: dict[int, int] = {}
        for slot in closing:
            if not self.free[slot]:
                return False
            step = 1 if slot // stride % 2 else stride
            for end in slot - step, slot + step:
                left[end] = left.get(end, exits[end]) - 1
        for end, count in left.items():
            if count == 1 or (count == 0 and FLOOR in self.grid.tiles[self.spans[end]]):
                return False
        for end, count in left.items():
            exits[end] = count
            if count == 0:
                closing.add(end)
        for slot in closing:
            self.free[slot] = False
        self.closed |= closing
        return True

    def take(self, slots: Iterable[int]) -> None:
        """Keep these slots and their mirror images out of any later piece."""
        for slot in slots:
            self.free[slot] = self.free[self.mirrors[slot]] = False

    def build(self) -> None:
        """Wall up the tiles of all that was closed."""
        tiles = self.grid.tiles
        for slot in self.closed:
            span = self.spans[slot]
            tiles[span] = tiles[span].replace(b".", b"?")

    def _find_corridors_and_islands(self) -> None:
        grid, tiles, down = self.grid, self.grid.tiles, self.grid.stride
        passable = bytearray(len(self.free))
        for row, y in enumerate(self.rows):
            for column, x in enumerate(self.columns):
                slot, tile = self.crossing(column, row), grid.at(x, y)
                if tiles[tile] in SOLID:
                    continue
                passable[slot] = True
                self.exits[slot] = len(grid.exits(tile))
                self.spans[slot] = slice(tile, tile + 1)
                behind = []
                if column and passable[slot - 2]:
                    behind.append((slot - 1, grid.at(self.columns[column - 1], y), 1, down))
                if row and passable[slot - 2 * self.stride]:
                    behind.append((slot - self.stride, grid.at(x, self.rows[row - 1]), down, 1))
                for corridor, first, along, aside in behind:
                    span = slice(first + along, tile, along)
                    passable[corridor] = WALL not in tiles[span] and ROCK not in tiles[span]
                    sides = (
                        tiles[first + along - aside : tile - aside : along]
                        + tiles[first + along + aside : tile + aside : along]
                    )
                    if passable[corridor] and FLOOR not in tiles[span] and not sides.strip(SOLID):
                        self.free[corridor] = True
                        self.spans[corridor] = span
                        self.extra_width[corridor] = len(tiles[span]) - 2

        for row, (top, bottom) in enumerate(pairwise(self.rows)):
            for column, (left, right) in enumerate(pairwise(self.columns)):
                slot = self.crossing(column, row) + self.stride + 1
                ringed = all(passable[slot + step] for step in (-self.stride, -1, 1, self.stride))
                inside = (tiles[grid.at(left + 1, y) : grid.at(right, y)] for y in range(top + 1, bottom))
                if ringed and not any(DUG in line or FLOOR in line for line in inside):
                    self.free[slot] = True
                    self.islands.add(slot)
