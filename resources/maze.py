"""The walls, and the one question that everything asks of them: which exits has this mover here?"""

from collections.abc import Sequence
from typing import Final

from components import DIRECTIONS, Direction, Mover, Position, Tile
from resources.navigation.graph import Graph

WALL: Final = "#"
DOOR: Final = "-"
FLOOR: Final = " "


class Maze:
    def __init__(self, rows: Sequence[str], wrap: bool = True) -> None:
        self.rows = tuple(rows)
        """`WALL`, `DOOR` or `FLOOR` for each tile."""
        self.width, self.height = len(rows[0]), len(rows)
        self.wrap = wrap
        self.version = 0
        """Rises with each change."""
        self.barred: frozenset[tuple[int, Direction]] = frozenset()
        self._graphs: dict[int, Graph] = {}

    def graph(self, mover: Mover | None = None) -> Graph:
        """The maze as this mover finds it; by default, with doors shut."""
        key = 0 if mover is None else (1 if mover.doors else 0) + (2 if mover.walls else 0)
        try:
            return self._graphs[key]
        except KeyError:
            passable = FLOOR + DOOR * (key & 1) + WALL * (key >> 1)
            table = bytes(chr(code) in passable for code in range(256))
            enterable = "".join(self.rows).encode().translate(table)
            self._graphs[key] = Graph(
                self.width, self.height, enterable, self.wrap, self.barred, self.version
            )
            return self._graphs[key]

    def exits(self, tile: Tile, mover: Mover | None = None) -> list[Direction]:
        mask = self.graph(mover).exits[self.cell(tile)]
        return [way for way in DIRECTIONS if mask >> way & 1]

    def exit_mask(self, position: Position, mover: Mover) -> int:
        """As `exits`, with bit `1 << direction` set where that way is open."""
        graph = self._graphs.get(0) if not (mover.doors or mover.walls) else None
        return (graph or self.graph(mover)).exits[position.y * self.width + position.x]

    def is_open(self, tile: Tile, mover: Mover | None = None) -> bool:
        """Whether the mover may stand there. Nothing may stand off the map."""
        return tile in self and bool(self.graph(mover).enterable[self.cell(tile)])

    def beside(self, tile: Tile, way: Direction) -> Tile:
        """The next tile that way, wall or not, wrapping round at the edges."""
        dx, dy = way.step
        return (tile[0] + dx) % self.width, (tile[1] + dy) % self.height

    def distance(self, start: Tile, goal: Tile, mover: Mover | None = None) -> int | None:
        """Moves on a shortest route, or None if there is none."""
        return self.graph(mover).wave(self.cell(goal)).distance(self.cell(start))

    def nearest(self, tile: Tile, start: Tile, mover: Mover | None = None) -> Tile:
        """Of the tiles that can be reached from `start`, the one nearest to `tile`."""
        graph = self.graph(mover)
        return graph.tile(graph.region(self.cell(start)).nearest(tile))

    def cell(self, tile: Tile) -> int:
        """A tile as the single number by which graphs know it."""
        x, y = tile[0], tile[1]
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"{tile} is outside the {self.width}x{self.height} maze")
        if type(cell := y * self.width + x) is float:
            raise TypeError(f"{tile} is no tile: the game counts in whole numbers")
        return cell

    def __contains__(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def set_terrain(self, corner: Tile, rows: Sequence[str]) -> None:
        """In play, call `res.set_wall` or `res.replace_tiles`, which also move anyone who is in the way."""
        self.cell(corner)
        (left, top), changed = corner, list(self.rows)
        for y, row in enumerate(rows, top):
            changed[y] = changed[y][:left] + row + changed[y][left + len(row) :]
        if tuple(changed) != self.rows:
            self.rows = tuple(changed)
            self._changed()

    def bar(self, tile: Tile, way: Direction, barred: bool = True) -> None:
        """Forbid (or allow again) leaving a tile that way. The opposite move is not affected."""
        edge = self.cell(tile), way
        if (edge in self.barred) != barred:
            self.barred ^= {edge}
            self._changed()

    def unbar(self, corner: Tile, size: tuple[int, int]) -> None:
        """Allow again every move from or into a rectangle."""
        xs, ys = (range(first, first + length) for first, length in zip(corner, size, strict=True))
        for cell, way in self.barred:
            tile = cell % self.width, cell // self.width
            if any(x in xs and y in ys for x, y in (tile, self.beside(tile, way))):
                self.bar(tile, way, False)

    def copy(self) -> "Maze":
        """It shares the graphs, which never change."""
        twin = object.__new__(Maze)
        twin.__dict__.update(self.__dict__)
        return twin

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_graphs": {}}

    def _changed(self) -> None:
        self.version += 1
        self._graphs = {}  # not `clear`: a copy of this maze may share the old ones
