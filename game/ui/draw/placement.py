"""Where a board lies in an area of pixels, and which part of it shows."""

from functools import lru_cache
from math import ceil, floor
from typing import Final, NamedTuple

from game.picture import Board
from game.ui.draw.gpu import Area
from game.ui.draw.painter import Bounds

MARGIN: Final = 0.4
"""Tiles round the board that are drawn on too, since figures are larger than a tile."""
DETAILED: Final = 4
"""Pixels to a tile, below which a tile is a plain spot of colour."""
_LARGEST: Final = 160


class Placement(NamedTuple):
    area: Area
    tile: float
    """Pixels along a tile's side."""
    origin: tuple[int, int]
    """The board's top left corner, from the area's."""
    view: Bounds
    """The part of the board and its margin that can be seen, from the board's top left corner."""
    columns: range
    """Those in view, and one more on each side."""
    rows: range


@lru_cache(maxsize=4)
def placement(area: Area, size: tuple[int, int], centre: tuple[float, float], tile: float) -> Placement:
    """With that place of a board of that size in the middle, and tiles of about that many pixels."""
    (_, _, wide, high), (width, height), tile = area, size, as_drawn(tile)
    x, y = wide // 2 - floor((centre[0] + 0.5) * tile), high // 2 - floor((centre[1] + 0.5) * tile)
    margin = MARGIN * tile
    left, top = max(-margin, -x), max(-margin, -y)
    right, bottom = (
        max(left, min(width * tile + margin, wide - x)),
        max(top, min(height * tile + margin, high - y)),
    )
    columns = range(max(0, floor(left / tile) - 1), min(width, ceil(right / tile) + 1))
    rows = range(max(0, floor(top / tile) - 1), min(height, ceil(bottom / tile) + 1))
    return Placement(area, tile, (x, y), Bounds(left, top, right - left, bottom - top), columns, rows)


def as_drawn(tile: float) -> float:
    """A whole number of pixels, unless tiles are tiny."""
    return min(_LARGEST, floor(tile + 1e-6)) if tile >= DETAILED else max(tile, 0.01)


def fitting_tile(board: Board, width: float, height: float) -> float:
    """The size of tile at which the whole board fits that room. A tiny board is not blown up to fill it."""
    columns, rows = board.size
    return min(
        width / (columns + 2 * MARGIN), height / (rows + 2 * MARGIN), max(width, height) / 12, _LARGEST
    )
