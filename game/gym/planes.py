"""The observation: a stack of grids, each with 1 on the tiles that hold one kind of thing."""

from typing import Final

import esper
import numpy as np
from numpy.typing import NDArray

from components import EATEN, Collectible, Ghost, Look, Mover, Position, Seat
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

    def observe(self, res: Resources) -> NDArray[np.uint8]:
        if res.items is not self._items:
            self._grid[_DOT : _ITEM + 1] = 0
            self._items, self._seen = res.items, -1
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
        self._grid[_DOT : _ITEM + 1, y] = 0
        by_tile = res.items.by_tile
        for x in range(res.maze.width):
            for item in by_tile.get((x, y), ()):
                if collectible := esper.try_component(item, Collectible):
                    plane = _ITEM_PLANES.get(collectible.tag, _ITEM)
                elif (look := esper.try_component(item, Look)) and is_shown(look):
                    plane = _ITEM
                else:
                    continue
                self._cells[plane * self._area + y * self._width + x] = 1

    def _draw_movers(self, res: Resources) -> None:
        cells, area, width = self._cells, self._area, self._width
        marked: list[int] = []
        for index in self._marked:
            cells[index] = 0
        mine = {entity for entity, seat in esper.get_component(Seat) if seat.index == 0}
        for entity, (position, _) in esper.get_components(Position, Mover):
            ghost = esper.try_component(entity, Ghost)
            if entity in mine:
                plane = _ME
            elif ghost and ghost.mode is not EATEN:
                plane = _EDIBLE if ghost.edible else _GHOST
            else:
                plane = _OTHER
            x, y = res.maze.beside((position.x, position.y), position.heading)
            marked += plane * area + position.y * width + position.x, _AHEAD * area + y * width + x
        for index in marked:
            cells[index] = 1
        self._marked = marked
