"""The part of a maze around a player, in which a set of cells is one integer, with a bit for each.

A few shifts then move a whole set one step, at a cost that is the same in a corridor or an open room, for one
ghost or a hundred.
"""

from collections.abc import Iterable
from functools import cache
from typing import Final

from components import DIRECTIONS
from resources import Graph

Cells = int

REACH: Final = 24
"""A patch holds at least this many tiles on each side of the player."""
_GRAIN: Final = 16
"""It moves this many tiles at a time."""
_SIZE: Final = 2 * REACH + _GRAIN


class Axis:
    """The moves along a patch's rows, or those along its columns."""

    def __init__(self, back: Cells, on: Cells, shift: int, first: Cells, span: int, wraps: bool) -> None:
        """The cells with an exit `back` or `on`, the bits to a neighbour, and those from the `first` edge to
        the last."""
        last = first << span
        self._shift, self._span = shift, span
        self._back, self._on = back & ~first, on & ~last
        self._back_round, self._on_round = (back & first, on & last) if wraps else (0, 0)
        self._mouths = (first | last) if self._back_round or self._on_round else 0

    def after(self, cells: Cells) -> Cells:
        led = (cells & self._back) >> self._shift | (cells & self._on) << self._shift
        if cells & self._mouths:
            led |= (cells & self._back_round) << self._span | (cells & self._on_round) >> self._span
        return led

    def before(self, cells: Cells) -> Cells:
        came = cells << self._shift & self._back | cells >> self._shift & self._on
        if cells & self._mouths:
            came |= cells >> self._span & self._back_round | cells << self._span & self._on_round
        return came


class Patch:
    def __init__(self, graph: Graph, centre: int, portals: Iterable[int] = ()) -> None:
        """No move leads on from one of the `portals`."""
        self._graph = graph
        self._left, self._top = self._origin(centre)
        self._width, self._height = width, height = min(graph.width, _SIZE), min(graph.height, _SIZE)
        self.is_whole = (width, height) == (graph.width, graph.height)
        self.portals: Cells = sum(map(self.only, portals))
        up, left, down, right = (self.where(graph.exits, 1 << way) & ~self.portals for way in DIRECTIONS)
        top, side = (1 << width) - 1, sum(1 << y * width for y in range(height))
        self.across = Axis(left, right, 1, side, width - 1, wraps=width == graph.width)
        self.down = Axis(up, down, width, top, width * (height - 1), wraps=height == graph.height)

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
        return self.across.after(cells) | self.down.after(cells)

    def before(self, cells: Cells) -> Cells:
        """From where one move can lead to any of these."""
        return self.across.before(cells) | self.down.before(cells)

    def around(self, cells: Cells, moves: int) -> Cells:
        """These, and all within so many moves of them."""
        for _ in range(moves):
            cells |= self.after(cells)
        return cells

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
