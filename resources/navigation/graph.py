"""The maze as one kind of mover finds it, in the form that searches want.

A *cell* is a tile as one number, `y * width + x`. A graph never changes: a changed maze makes a new one.
"""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Final

from components import DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, STEPS, UP, Direction, Tile
from resources.navigation.corridors import Corridors
from resources.navigation.flood import Hops, Region, Wave, reachable
from resources.navigation.landmarks import Landmarks

WAYS: Final = tuple(tuple(way for way in DIRECTIONS if mask >> way & 1) for mask in range(16))
"""The directions in each mask of exits."""
_OPEN_TO: Final = tuple(bytes(mask for mask in range(16) if mask >> way & 1) for way in DIRECTIONS)
_WAVES_KEPT: Final = 16


class Graph:
    def __init__(
        self,
        width: int,
        height: int,
        enterable: bytes,
        wrap: bool,
        barred: Collection[tuple[int, Direction]] = (),
        version: int = 0,
    ) -> None:
        self.version = version
        """Of the maze that it was made from."""
        self.width, self.height = width, height
        self.enterable = enterable
        """1 for each cell that may be stood on."""
        self._two_way = _exit_masks(width, height, enterable, wrap)
        self._barred = barred
        self.exits = _without(self._two_way, barred)
        """For each cell, bit `1 << direction` is set where that way is open."""
        self.wraps_x = any(mask >> LEFT & 1 for mask in self._two_way[::width])
        self.wraps_y = any(mask >> UP & 1 for mask in self._two_way[:width])
        self._strides = -width, -1, width, 1
        self._inland = bytes(width) + (b"\1" * (width - 2)).center(width, b"\0") * (height - 2) + bytes(width)
        """1 for each cell that is not on an edge."""
        self._waves: dict[tuple[int, frozenset[int]], Wave] = {}
        self._regions: dict[int, Region] = {}

    def tile(self, cell: int) -> Tile:
        return cell % self.width, cell // self.width

    def step(self, cell: int, way: Direction) -> int:
        """The next cell that way, wrapping round at the edges."""
        if self._inland[cell]:
            return cell + self._strides[way]
        dx, dy = STEPS[way]
        width = self.width
        return (cell // width + dy) % self.height * width + (cell + dx) % width

    def way(self, cell: int, neighbour: int) -> Direction:
        """The exit that leads from a cell to its neighbour."""
        hops = self.hops[cell]
        if neighbour - cell not in hops:
            raise ValueError(f"a route cannot step from {self.tile(cell)} to {self.tile(neighbour)}")
        return WAYS[self.exits[cell]][hops.index(neighbour - cell)]

    def straight(self, cell: int, way: Direction, moves: int) -> range:
        """The cells of so many moves one way, which must stay on the map; none if any move is blocked."""
        stride = self._strides[way]
        end = cell + stride * moves
        blocked = self.exits[cell:end:stride].translate(None, _OPEN_TO[way])
        return range(0) if blocked else range(cell + stride, end + stride, stride)

    def span(self, a: Tile, b: Tile) -> int:
        """Moves between two tiles if there were no walls, through tunnels where the maze has them."""
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        if self.wraps_x:
            dx = min(dx, self.width - dx)
        if self.wraps_y:
            dy = min(dy, self.height - dy)
        return dx + dy

    @cached_property
    def hops(self) -> Hops:
        """For each cell, what to add to it to get each neighbour, in the order of `WAYS`."""
        return self._hops(self.exits)

    @cached_property
    def hops_back(self) -> Hops:
        """Likewise for the cells that lead to it."""
        if not self._barred:
            return self.hops
        entrances = [(self.step(cell, way), OPPOSITE[way]) for cell, way in self._barred]
        return self._hops(_without(self._two_way, entrances))

    @cached_property
    def corridors(self) -> Corridors:
        one_way = {end for cell, way in self._barred for end in (cell, self.step(cell, way))}
        return Corridors(self.hops, self.width, one_way)

    @cached_property
    def landmarks(self) -> Landmarks:
        """Their bound holds only if every move can be made both ways."""
        return Landmarks(self.hops, usable=not self._barred)

    def wave(self, goal: int, avoid: frozenset[int] = frozenset()) -> Wave:
        """Distances to a goal. Everyone who asks for the same goal shares one search."""
        key = goal, avoid
        wave = self._waves.pop(key, None) or Wave(self.hops_back, goal, avoid)
        self._waves[key] = wave
        if len(self._waves) > _WAVES_KEPT:
            del self._waves[next(iter(self._waves))]
        return wave

    def region(self, start: int) -> Region:
        """All that can be reached from a cell."""
        if start not in self._regions:
            cells = reachable(self.hops, start)
            # The cells from which the start can be reached again have the same region.
            alike = cells & reachable(self.hops_back, start) if self._barred else cells
            self._regions |= dict.fromkeys(alike, Region(cells, self.width, self.height))
        return self._regions[start]

    def _hops(self, exits: bytes) -> Hops:
        width, size = self.width, len(exits)
        inland = [tuple(self._strides[way] for way in ways) for ways in WAYS]
        hops = [inland[mask] for mask in exits]
        edges = (
            range(width),
            range(0, size, width),
            range(size - width, size),
            range(width - 1, size, width),
        )
        for outward, edge in enumerate(edges):
            for cell in edge:
                if exits[cell] >> outward & 1:
                    hops[cell] = tuple(self.step(cell, way) - cell for way in WAYS[exits[cell]])
        return hops


def _exit_masks(width: int, height: int, enterable: bytes, wrap: bool) -> bytes:
    """Lays four shifted copies of the grid over it, as big integers, to do all cells at once."""
    size = width * height
    rows = [enterable[start : start + width] for start in range(0, size, width)]
    # Under three tiles across, a tunnel would only join cells that are already neighbours.
    across, down = wrap and width > 2, wrap and height > 2
    beyond = {
        UP: (rows[-1] if down else bytes(width)) + enterable[:-width],
        DOWN: enterable[width:] + (rows[0] if down else bytes(width)),
        LEFT: b"".join((row[-1:] if across else b"\0") + row[:-1] for row in rows),
        RIGHT: b"".join(row[1:] + (row[:1] if across else b"\0") for row in rows),
    }
    here = int.from_bytes(enterable)
    return sum((here & int.from_bytes(grid)) << way for way, grid in beyond.items()).to_bytes(size)


def _without(exits: bytes, barred: Iterable[tuple[int, Direction]]) -> bytes:
    masks = bytearray(exits)
    for cell, way in barred:
        masks[cell] &= ~(1 << way)
    return bytes(masks)
