"""Shares a rectangle between the board and the HUD. Measures are pixels, y down."""

from dataclasses import dataclass, replace
from typing import Final

from game.picture import Board
from game.ui.draw.painter import Bounds
from game.ui.draw.placement import MARGIN, fitting_tile

_COLUMN, _WIDEST_COLUMN, _XRAY_COLUMN = 190, 250, 270
_GAP: Final = 24
_BAR: Final = 66
_SCROLLING_TILE: Final = 24
_AMPLE_TILE: Final = 26
_DIVE_ROWS: Final = 23
_NEVER_SCROLLS: Final = 32
"""A maze of this many tiles a side is always shown whole, unless it is endless."""


@dataclass(frozen=True, slots=True)
class ScreenLayout:
    unit: float
    """Pixels to one unit of the HUD's design, which is for a window 720 high."""
    board: Bounds
    scrolls: bool
    tile: float
    columns: tuple[Bounds, Bounds] | None = None
    """Left and right of the board..."""
    bar: Bounds | None = None
    """...or above it, or neither."""
    below: Bounds | None = None
    """With a bar: a strip as high under the board, if one is free."""
    panel: Bounds | None = None
    """The X-ray's, in place of the right column."""


def lay_out(board: Board, width: int, height: int, density: float, hud: bool, xray: bool) -> ScreenLayout:
    """Columns if they cost the board nothing that it needs, and otherwise a bar."""
    unit = max(0.7 * density, min(width / 900, height / 700))
    room = _Room(board, width, height, unit, readable=max(10 * density, 12 * unit))
    if not (hud or xray):
        return room.board_in(Bounds(0, 0, width, height))
    columns, bar = room.with_columns(xray), room.with_bar(xray)
    if board.endless:
        return columns if columns.tile >= 0.8 * bar.tile else bar
    roomy = columns.tile >= min(bar.tile, _AMPLE_TILE * unit)
    return columns if not columns.scrolls and (bar.scrolls or roomy) else bar


@dataclass(frozen=True, slots=True)
class _Room:
    board: Board
    width: int
    height: int
    unit: float
    readable: float
    """The smallest tile to play on. A maze that would need smaller ones scrolls."""

    def board_in(self, space: Bounds) -> ScreenLayout:
        space = space._replace(width=max(1, space.width), height=max(1, space.height))
        if self.board.endless:
            scrolls, tile = (
                True,
                min(space.height / _DIVE_ROWS, space.width / (self.board.size[0] + 2 * MARGIN)),
            )
        else:
            tile = fitting_tile(self.board, space.width, space.height)
            if scrolls := tile < self.readable and max(self.board.size) > _NEVER_SCROLLS:
                tile = _SCROLLING_TILE * self.unit
        tile = max(1, int(tile))
        wide, high = (int(tile * (tiles + 2 * MARGIN)) + 1 for tiles in self.board.size)
        high = int(space.height) if self.board.endless else high
        left, top = space.left + (space.width - wide) // 2, space.top + (space.height - high) // 2
        return ScreenLayout(self.unit, Bounds(left, top, wide, high).within(space), scrolls, tile)

    def with_columns(self, xray: bool) -> ScreenLayout:
        gap, left = _GAP * self.unit, _COLUMN * self.unit
        right = _XRAY_COLUMN * self.unit if xray else left
        centred = self.board_in(Bounds(right + gap, 0, self.width - 2 * (right + gap), self.height))
        shifted = self.board_in(Bounds(left + gap, 0, self.width - left - right - 2 * gap, self.height))
        layout = centred if (centred.tile, centred.scrolls) == (shifted.tile, shifted.scrolls) else shifted
        board = layout.board
        high = min(self.height - 2 * gap, self.height if xray else max(board.height - gap, 560 * self.unit))
        top, apart = (self.height - high) / 2, min(gap / 2, (board.left - left - gap) / 2) + gap / 2
        left = max(left, min(_WIDEST_COLUMN * self.unit, board.left - apart - gap))
        right = right if xray else left
        second = Bounds(min(board.right + apart, self.width - right - gap / 2), top, right, high)
        columns = Bounds(board.left - apart - left, top, left, high), second
        return replace(layout, columns=columns, panel=second if xray else None)

    def with_bar(self, xray: bool) -> ScreenLayout:
        gap, above = _GAP * self.unit, _BAR * self.unit
        width = self.width - (_XRAY_COLUMN * self.unit + gap / 2 if xray else 0)
        layout = self.board_in(Bounds(0, above, width, self.height - above))
        wide = min(width - 2 * gap, max(layout.board.width - gap, 1100 * self.unit))
        bar = Bounds((width - wide) / 2, max(0, layout.board.top - above - gap), wide, above)
        panel = Bounds(width, gap / 2, _XRAY_COLUMN * self.unit, self.height - gap)
        below = bar._replace(top=layout.board.bottom) if self.height - layout.board.bottom >= above else None
        return replace(layout, bar=bar, below=below, panel=panel if xray else None)
