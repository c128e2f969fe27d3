"""The part of a maze around a player, in which a set of cells is one integer, with a bit for each.

A few shifts then move a whole set one step, at a cost that is the same in a corridor or an open room, for one
ghost or a hundred.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

from components import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from resources import Graph

Cells = int

REACH: Final = 24
"""A patch holds at least this many tiles on each side of the player."""
_GRAIN: Final = 16
"""It moves this many tiles at a time."""
_SIZE: Final = 2 * REACH + _GRAIN


class Patch:
    def __init__(self, graph: Graph, centre: int) -> None:
        self._graph = graph
        self._left, self._top = self._origin(centre)
        self._width, self._height = width, height = min(graph.width, _SIZE), min(graph.height, _SIZE)
        self.is_whole = (width, height) == (graph.width, graph.height)
        self._last_row = last_row = width * (height - 1)
        top, left = (1 << width) - 1, sum(1 << y * width for y in range(height))
        edges = {UP: top, LEFT: left, DOWN: top << last_row, RIGHT: left << width - 1}
        exits = [self.where(graph.exits, 1 << way) for way in DIRECTIONS]
        self._inland = [exits[way] & ~edges[way] for way in DIRECTIONS]
        spans = (height == graph.height, width == graph.width) * 2
        self._tunnels = [exits[way] & edges[way] if spans[way] else 0 for way in DIRECTIONS]
        self._mouths = self._tunnels[UP] | self._tunnels[LEFT] | self._tunnels[DOWN] | self._tunnels[RIGHT]

    def suits(self, graph: Graph, centre: int) -> bool:
        """Whether a new patch would be the same as this one."""
        return graph is self._graph and self._origin(centre) == (self._left, self._top)

    def only(self, cell: int) -> Cells:
        """The set of that one cell of the maze; empty if it lies outside the patch."""
        graph = self._graph
        x, y = (cell - self._left) % graph.width, (cell // graph.width - self._top) % graph.height
        return 1 << y * self._width + x if x < self._width and y < self._height else 0

    def where(self, flags: bytes | bytearray, mask: int) -> Cells:
        """Given a byte for each cell of the maze, the cells whose byte has any bit of the mask."""
        if not self.is_whole:
            width, height, left = self._graph.width, self._graph.height, self._left
            starts = [(self._top + y) % height * width for y in range(self._height)]
            flags = b"".join([(flags[at : at + width] * 2)[left : left + self._width] for at in starts])
        return int(flags.translate(_digits(mask))[::-1], 2)

    def after(self, cells: Cells) -> Cells:
        """Where one move from any of these can lead."""
        width, (up, left, down, right) = self._width, self._inland
        led = (cells & up) >> width | (cells & left) >> 1 | (cells & down) << width | (cells & right) << 1
        if cells & self._mouths:
            up, left, down, right = self._tunnels
            led |= (cells & up) << self._last_row | (cells & down) >> self._last_row
            led |= (cells & left) << width - 1 | (cells & right) >> width - 1
        return led

    def before(self, cells: Cells) -> Cells:
        """From where one move can lead to any of these."""
        width, (up, left, down, right) = self._width, self._inland
        came = cells << width & up | cells << 1 & left | cells >> width & down | cells >> 1 & right
        if cells & self._mouths:
            up, left, down, right = self._tunnels
            came |= cells >> self._last_row & up | cells << self._last_row & down
            came |= cells >> width - 1 & left | cells << width - 1 & right
        return came

    def first_moves(self, start: Cells, goals: Cells, allowed: Sequence[Cells], most: int) -> Cells:
        """The cells with which the shortest walks to a goal begin; empty if it takes more than `most` moves.

        The walk's nth move must end in `allowed[n]`, for as long as that list lasts.
        """
        fronts, seen = [start], 0
        for move in range(1, most + 1):
            front = self.after(fronts[-1])
            if move < len(allowed):
                front &= allowed[move]
            else:
                front, seen = front & ~seen, seen | front
            if not front:
                break
            if cells := front & goals:
                for earlier in reversed(fronts[1:]):
                    cells = self.before(cells) & earlier
                return cells
            fronts.append(front)
        return 0

    def _origin(self, centre: int) -> tuple[int, int]:
        """Like the maze, a patch runs on from one edge to the other."""
        width, height = self._graph.width, self._graph.height
        x, y = self._graph.tile(centre)
        return (
            (x - x % _GRAIN - REACH) % width if width > _SIZE else 0,
            (y - y % _GRAIN - REACH) % height if height > _SIZE else 0,
        )


@cache
def _digits(mask: int) -> bytes:
    return bytes(ord("1" if byte & mask else "0") for byte in range(256))
