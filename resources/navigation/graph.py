"""The maze as one kind of mover finds it, in the form that searches want.

A *cell* is a tile as one number, `y * width + x`. A graph never changes: a changed maze makes a new one.
"""

from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache, partial
from typing import Final

from components import DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, STEPS, UP, Direction, Tile
from resources.navigation.corridors import Corridors
from resources.navigation.flood import Distances, Hops, Region, Wave, reachable
from resources.navigation.junction_wave import Junctions
from resources.navigation.landmarks import Landmarks
from resources.navigation.manhattan import axis_costs
from resources.navigation.rectangle_search import EXPANSIONS_PER_RECTANGLE, RectangleWave
from resources.navigation.rectangles import Rectangles
from resources.navigation.shared_waves import SharedWaves

WAYS: Final = tuple(tuple(way for way in DIRECTIONS if mask >> way & 1) for mask in range(16))
"""The directions in each mask of exits."""
_OPEN_TO: Final = tuple(bytes(mask for mask in range(16) if mask >> way & 1) for way in DIRECTIONS)
_SHUT_TO: Final = tuple(bytes(mask for mask in range(16) if not mask >> way & 1) for way in DIRECTIONS)
_ALL_WAYS: Final = 0b1111
_NO_CHOICE: Final = bytes(mask for mask in range(16) if mask.bit_count() < 3)
_ROOMY: Final = 0.4
"""A graph is searched by rectangles if more than this share of its open cells have three exits or four."""
_FLOODED_PER_EXPANSION: Final = 8
"""The cells that a plain flood covers in the time of one of A*'s expansions."""
_OPEN_FLOOR_KEPT: Final = 2048
"""On open floor every cell is a junction, so the links of only this many are kept."""
_SMALL: Final = 1024
"""Open cells. In a smaller maze, a plain flood is as quick as any."""
_CELLS_PER_CORNER: Final = 7
"""Cluttered floor has fewer than this to each top left corner of a room."""
_CELLS_PER_RECTANGLE: Final = 32
"""A hall has at least this many, which makes a flood over its rectangles quicker than a plain one."""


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
        """The version of the maze that it was made from."""
        self.width, self.height = width, height
        self.enterable = enterable
        """1 for each cell that may be stood on."""
        two_way = _exit_masks(width, height, enterable, wrap)
        self.exits = _without(two_way, barred)
        """For each cell, bit `1 << direction` is set where that way is open."""
        self.wraps_x = bool(two_way[::width].translate(None, _SHUT_TO[LEFT]))
        self.wraps_y = bool(two_way[:width].translate(None, _SHUT_TO[UP]))
        self._strides = -width, -1, width, 1
        self.hops_by_mask = _interior_hops(self._strides)
        """The hops for each mask of exits, if none is a tunnel."""
        self._interior = (
            bytes(width) + (b"\1" * (width - 2)).center(width, b"\0") * (height - 2) + bytes(width)
        )
        """1 for each cell that is not on an edge."""

        entrances = [(self.step(cell, way), OPPOSITE[way]) for cell, way in barred]
        self.hops = self._hops(self.exits)
        """For each cell, what to add to it to get each neighbour, in the order of `WAYS`."""
        self.hops_back = self._hops(_without(two_way, entrances)) if barred else self.hops
        """Likewise for the cells that lead to it."""

        # What speeds up searches. Each starts empty, and fills as it is used.
        open_cells = self._open_cells = enterable.count(1)
        self._junctions = len(self.exits.translate(None, _NO_CHOICE))
        self.is_roomy = not barred and self._junctions > _ROOMY * open_cells
        """It is more open floor than corridors, and has no one-way exits."""
        self.across, self.down = axis_costs(width, self.wraps_x), axis_costs(height, self.wraps_y)
        """The Manhattan heuristic: `across[goal_x][x] + down[goal_y][y]`."""
        one_way = {cell for cell, _ in (*barred, *entrances)}
        capacity = _OPEN_FLOOR_KEPT if self._junctions > _ROOMY * open_cells else open_cells
        self.corridors = Corridors(self.hops, self.exits, width, one_way, capacity)
        self.landmarks = Landmarks(self.hops, width, open_cells)
        self.waves = SharedWaves(partial(Wave, self.hops_back), open_cells // _FLOODED_PER_EXPANSION)
        self._is_cluttered: bool | None = None
        self._rectangles: Rectangles | None = None
        self._quickest_waves: SharedWaves[Distances] | SharedWaves[Wave] | None = None
        self.turns: dict[tuple[int, ...], Direction | None] = {}
        """A*'s answers, by start, goal and exits."""
        self.pack_paths: dict[Hashable, tuple[int, ...]] = {}
        """Likewise the `pack` finder's."""
        self._regions: dict[int, Region] = {}

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x

    def tile(self, cell: int) -> Tile:
        return cell % self.width, cell // self.width

    def is_open_floor(self, cell: int) -> bool:
        """Whether the cell and the one to its left have four exits each. A crossroads is not open floor."""
        return self.exits[cell] == _ALL_WAYS == self.exits[cell - 1]

    def step(self, cell: int, way: Direction) -> int:
        """The next cell that way, wrapping round at the edges."""
        if self._interior[cell]:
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
        """The cells reached by so many moves one way, which must stay on the map. Empty if any is blocked."""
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

    def wave(self, goal: int, avoid: frozenset[int] = frozenset()) -> Wave:
        """Distances to a goal. Everyone who asks for the same goal shares one search."""
        return self.waves.get(goal, avoid)

    def rectangles(self) -> Rectangles:
        if not self._rectangles:
            self._rectangles = Rectangles(self.width, self.height, self.enterable, self.wraps_x, self.wraps_y)
        return self._rectangles

    def is_cluttered(self) -> bool:
        """Whether it has no tunnels, and so many corners that its rectangles would be tiny."""
        if self._is_cluttered is None:
            floor = int.from_bytes(self.enterable)
            left_edges = floor & ~(floor >> 8)
            corners = (left_edges & ~(left_edges >> 8 * self.width)).bit_count()
            has_tunnels = self.wraps_x or self.wraps_y
            self._is_cluttered = not has_tunnels and corners * _CELLS_PER_CORNER > self._open_cells
        return self._is_cluttered

    def is_hall(self) -> bool:
        """Whether it is large and has few walls."""
        if not self.is_roomy or self._open_cells < _SMALL or self.is_cluttered():
            return False
        return len(self.rectangles().openings) * _CELLS_PER_RECTANGLE <= self._open_cells

    def quickest_waves(self) -> SharedWaves[Distances] | SharedWaves[Wave]:
        """Distances as in `waves`, by the kind of flood that suits this maze."""
        if not self._quickest_waves:
            self._quickest_waves = self._choose_waves()
        return self._quickest_waves

    def region(self, start: int) -> Region:
        """All that can be reached from a cell."""
        if start not in self._regions:
            cells = reachable(self.hops, start)
            # The cells from which the start can be reached again have the same region.
            alike = cells & reachable(self.hops_back, start) if self.hops_back is not self.hops else cells
            self._regions |= dict.fromkeys(alike, Region(cells, self.width, self.height))
        return self._regions[start]

    def _choose_waves(self) -> SharedWaves[Distances] | SharedWaves[Wave]:
        if self.is_hall():
            cost = EXPANSIONS_PER_RECTANGLE * len(self.rectangles().openings)
            return SharedWaves[Distances](partial(RectangleWave, self.rectangles()), cost)
        if self.is_roomy or self._open_cells < _SMALL or self.hops_back is not self.hops:
            return self.waves
        return SharedWaves(Junctions(self.corridors, self.hops, self.enterable).wave, self._junctions // 2)

    def _hops(self, exits: bytes) -> Hops:
        width, size = self.width, len(exits)
        interior = self.hops_by_mask
        hops = [interior[mask] for mask in exits]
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


@lru_cache
def _interior_hops(strides: tuple[int, ...]) -> Hops:
    """The hops of a cell that is not on an edge, for each mask of exits."""
    return [tuple(strides[way] for way in ways) for ways in WAYS]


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
