"""The observation: a stack of grids, each with 1 on the tiles that hold one kind of thing."""

from itertools import compress
from operator import is_not
from typing import Final

import esper
import numpy as np
from numpy.typing import NDArray

from components import EATEN, STEPS, Collectible, Ghost, Look, Mover, Position, Seat
from game.picture import is_shown
from resources import Resources
from resources.maze import DOOR, WALL

PLANES: Final = ("wall", "door", "dot", "pellet", "item", "me", "ghost", "edible", "other", "ahead")
"""`ahead` marks the tile that each mover faces, which shows which way it is going."""
_WALL, _DOOR, _DOT, _PELLET, _ITEM, _ME, _GHOST, _EDIBLE, _OTHER, _AHEAD = range(len(PLANES))
_ITEM_PLANES: Final = {"dot": _DOT, "pellet": _PELLET, "cherry": _PELLET}


class Planes:
    """Keeps one grid, and rewrites only what has changed."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._area = width, width * height
        self._cells = bytearray(len(PLANES) * self._area)
        self._grid = np.frombuffer(self._cells, np.uint8).reshape(len(PLANES), height, width)
        self._marked: list[int] = []
        self._terrain: object = None
        self._items: object = None
        self._seen = 0
        self._movers: list[tuple[Position, Ghost | None, Seat | None]] = []
        self._revision = -1
        self._tiles = [[(x, y) for x in range(width)] for y in range(height)]
        self._stacks: list[list[tuple[int, ...] | None]] = []
        """The items last drawn on each tile. The index makes a new tuple whenever one of them changes."""

    def __reduce__(self) -> tuple[type, tuple[int, int]]:
        """A copy starts empty, because what is kept here belongs to one game."""
        return Planes, (self._width, self._area // self._width)

    def observe(self, res: Resources) -> NDArray[np.uint8]:
        if res.items is not self._items:
            self._grid[_DOT : _ITEM + 1] = 0
            self._stacks = [[None] * self._width for _ in self._tiles]
            self._items, self._seen, self._revision = res.items, -1, -1
        if res.maze.rows is not self._terrain:
            self._draw_terrain(res)
        if res.items.row_changes != self._seen:
            for y in range(res.maze.height) if self._seen < 0 else res.items.rows_changed_since(self._seen):
                self._draw_items(res, y)
            self._seen = res.items.row_changes
        self._draw_movers(res)
        return self._grid.copy()

    def _draw_terrain(self, res: Resources) -> None:
        """Beyond a level that is smaller than others in its pack, all is wall."""
        maze = res.maze
        terrain = np.frombuffer("".join(maze.rows).encode(), np.uint8).reshape(maze.height, maze.width)
        self._terrain, self._grid[_WALL], self._grid[_DOOR] = maze.rows, 1, 0
        self._grid[_WALL, : maze.height, : maze.width] = terrain == ord(WALL)
        self._grid[_DOOR, : maze.height, : maze.width] = terrain == ord(DOOR)

    def _draw_items(self, res: Resources, y: int) -> None:
        cells, area, drawn = self._cells, self._area, self._stacks[y]
        stacks = self._stacks[y] = list(map(res.items.by_tile.get, self._tiles[y]))
        for x in compress(range(self._width), map(is_not, stacks, drawn)):
            cell = y * self._width + x
            cells[_DOT * area + cell] = cells[_PELLET * area + cell] = cells[_ITEM * area + cell] = 0
            for item in stacks[x] or ():
                if collectible := esper.try_component(item, Collectible):
                    cells[_ITEM_PLANES.get(collectible.tag, _ITEM) * area + cell] = 1
                elif (look := esper.try_component(item, Look)) and is_shown(look):
                    cells[_ITEM * area + cell] = 1

    def _draw_movers(self, res: Resources) -> None:
        if res.items.revision != self._revision:
            self._revision = res.items.revision
            self._movers = [
                (position, esper.try_component(entity, Ghost), esper.try_component(entity, Seat))
                for entity, (position, _) in esper.get_components(Position, Mover)
            ]
        cells, area, width, maze = self._cells, self._area, self._width, res.maze
        for index in self._marked:
            cells[index] = 0
        marked = self._marked = []
        for position, ghost, seat in self._movers:
            if seat and seat.index == 0:
                plane = _ME
            elif ghost and ghost.mode is not EATEN:
                plane = _EDIBLE if ghost.edible else _GHOST
            else:
                plane = _OTHER
            x, y, (dx, dy) = position.x, position.y, STEPS[position.heading]
            here = plane * area + y * width + x
            ahead = _AHEAD * area + (y + dy) % maze.height * width + (x + dx) % maze.width
            cells[here] = cells[ahead] = 1
            marked += here, ahead
