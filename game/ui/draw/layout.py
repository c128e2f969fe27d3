"""Shares a rectangle between the board and the HUD. Measures are pixels, y down."""

from dataclasses import dataclass, replace
from typing import Final

from game.picture import Board
from game.ui.draw.board_view import MARGIN, fitting_tile
from game.ui.draw.painter import Box

_COLUMN: Final = 200
_XRAY_COLUMN: Final = 270
_GAP: Final = 22
_TOP_BAR, _BOTTOM_BAR = 62, 38
_SCROLLING_TILE: Final = 24
_NEVER_SCROLLS: Final = 32
"""A maze of this many tiles a side is always shown whole."""


@dataclass(frozen=True, slots=True)
class Layout:
    unit: float
    """Pixels to one unit of the HUD's design, which is for a window 720 high."""
    board: Box
    scrolls: bool
    tile: float
    columns: tuple[Box, Box] | None = None
    """Left and right of the board..."""
    bars: tuple[Box, Box] | None = None
    """...or above and below it, or neither."""
    panel: Box | None = None
    """The X-ray's, in place of the right column."""


def lay_out(board: Board, width: int, height: int, density: float, hud: bool, xray: bool) -> Layout:
    """Columns if they cost the board nothing, and otherwise bars."""
    unit = max(0.7 * density, min(width / 900, height / 720))
    room = _Room(board, width, height, unit, readable=max(10 * density, 12 * unit))
    if not (hud or xray):
        return room.board_in(Box(0, 0, width, height))
    columns, bars = room.with_columns(xray), room.with_bars(xray)
    return columns if not columns.scrolls and (bars.scrolls or columns.tile >= bars.tile) else bars


@dataclass(frozen=True, slots=True)
class _Room:
    board: Board
    width: int
    height: int
    unit: float
    readable: float
    """The smallest tile to play on. A maze that would need smaller ones scrolls."""

    def board_in(self, space: Box) -> Layout:
        space = space._replace(width=max(1, space.width), height=max(1, space.height))
        tile = fitting_tile(self.board, space.width, space.height)
        scrolls = tile < self.readable and max(self.board.size) > _NEVER_SCROLLS
        tile = round(_SCROLLING_TILE * self.unit) if scrolls else max(1, int(tile))
        wide, high = (int(tile * (tiles + 2 * MARGIN)) + 1 for tiles in self.board.size)
        left, top = space.left + (space.width - wide) // 2, space.top + (space.height - high) // 2
        return Layout(self.unit, Box(left, top, wide, high).within(space), scrolls, tile)

    def with_columns(self, xray: bool) -> Layout:
        gap, left = _GAP * self.unit, _COLUMN * self.unit
        right = _XRAY_COLUMN * self.unit if xray else left
        centred = self.board_in(Box(right + gap, 0, self.width - 2 * (right + gap), self.height))
        shifted = self.board_in(Box(left + gap, 0, self.width - left - right - 2 * gap, self.height))
        layout = centred if (centred.tile, centred.scrolls) == (shifted.tile, shifted.scrolls) else shifted
        board = layout.board
        high = min(self.height - 2 * gap, self.height if xray else max(board.height - gap, 480 * self.unit))
        top, apart = (self.height - high) / 2, min(gap, (board.left - left - gap) / 2) + gap / 2
        second = Box(min(board.right + apart, self.width - right - gap / 2), top, right, high)
        columns = Box(board.left - apart - left, top, left, high), second
        return replace(layout, columns=columns, panel=second if xray else None)

    def with_bars(self, xray: bool) -> Layout:
        gap, above, below = _GAP * self.unit, _TOP_BAR * self.unit, _BOTTOM_BAR * self.unit
        width = self.width - (_XRAY_COLUMN * self.unit + gap / 2 if xray else 0)
        layout = self.board_in(Box(gap / 2, above, width - gap, self.height - above - below))
        wide = min(width - 2 * gap, max(layout.board.width - gap, 700 * self.unit))
        left = (width - wide) / 2
        bars = Box(left, layout.board.top - above, wide, above), Box(left, layout.board.bottom, wide, below)
        panel = Box(width, gap / 2, _XRAY_COLUMN * self.unit, self.height - gap)
        return replace(layout, bars=bars, panel=panel if xray else None)
