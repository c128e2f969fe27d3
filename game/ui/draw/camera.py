"""Points a `BoardView` at the players."""

from typing import Final

from game.ui.draw.board_view import BoardView
from game.ui.draw.hud.layout import ScreenLayout
from game.ui.draw.painter import Bounds
from game.ui.draw.placement import MARGIN, as_drawn, fitting_tile

_ZOOM_STEP: Final = 0.8
_ELBOW_ROOM: Final = 6
"""Tiles that stay in view round two players, both sides together."""
_LOOK_DOWN: Final = 1.5
"""Tiles by which a dive's camera is below the player."""


class Camera:
    def __init__(self) -> None:
        self._zoom = 0

    def aim(self, board: BoardView, layout: ScreenLayout, blend: float) -> Bounds | None:
        """If the board scrolls, returns the tiles in view."""
        room, maze = layout.board, board.picture.board
        width, height = maze.size
        if not layout.scrolls:
            board.look_at(((width - 1) / 2, (height - 1) / 2), layout.tile / board.density)
            return None
        places = [board.motion.place(figure, blend) for figure in board.motion.players]
        xs, ys = zip(*places or [board.centre], strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        tile = as_drawn(
            layout.tile if maze.endless else self._tile_for(board, layout, right - left, bottom - top)
        )
        wide, high = room.width / tile, room.height / tile
        x, y = _held((left + right) / 2, wide, width), (top + bottom) / 2
        # A dive is held only by the top of its world, which no shift of the board can move.
        y = max(y + _LOOK_DOWN, high / 2 - 1 - maze.origin[1]) if maze.endless else _held(y, high, height)
        board.look_at((x, y), tile / board.density)
        return Bounds(x + 0.5 - wide / 2, y + 0.5 - high / 2, wide, high)

    def _tile_for(self, board: BoardView, layout: ScreenLayout, across: float, down: float) -> float:
        """Zoom out, a step at a time, until players this far apart both show. Zoom in again reluctantly."""
        room = layout.board
        whole = fitting_tile(board.picture.board, room.width, room.height)
        needed = min(room.width / (across + _ELBOW_ROOM), room.height / (down + _ELBOW_ROOM))
        while layout.tile * _ZOOM_STEP**self._zoom > max(needed, whole):
            self._zoom += 1
        while self._zoom and layout.tile * _ZOOM_STEP ** (self._zoom - 1) < needed * 0.85:
            self._zoom -= 1
        return max(layout.tile * _ZOOM_STEP**self._zoom, min(whole, layout.tile))


def _held(wanted: float, seen: float, tiles: int) -> float:
    """The camera's place on one axis, kept from looking past the board's edge."""
    slack = max(0, tiles / 2 + 2 * MARGIN - seen / 2) if tiles + 1 > seen else 0
    return min(max(wanted, (tiles - 1) / 2 - slack), (tiles - 1) / 2 + slack)
