"""Shares a rectangle between the board and the HUD. Measures are pixels, y down."""

from dataclasses import dataclass
from typing import Final

from game.picture import Board
from game.ui.draw.board_view import MARGIN, fitting_tile
from game.ui.draw.painter import Box

_COLUMN: Final = 200
_XRAY_COLUMN: Final = 270
_GAP: Final = 22
_TOP_BAR, _BOTTOM_BAR = 62, 38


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


def lay_out(board: Board, width: int, height: int, density: float, hud: bool, xray: bool) -> Layout:
    """Columns if they cost the board next to nothing, or if the X-ray needs one for its panel; else bars."""
    unit = max(0.7 * density, min(width / 900, height / 720))
    readable, gap = max(10 * density, 12 * unit), _GAP * unit

    def arrange(room: Box) -> tuple[Box, bool, float]:
        """The part of that room which the board takes, whether it scrolls, and the size of its tiles."""
        tile = fitting_tile(board, room.width, room.height)
        scrolls = tile < readable and max(board.size) > 32
        tile = round(24 * unit) if scrolls else max(1, int(tile))
        wide, high = (int(tile * (tiles + 2 * MARGIN)) + 1 for tiles in board.size)
        centred = Box(room.left + (room.width - wide) // 2, room.top + (room.height - high) // 2, wide, high)
        return centred.within(room), scrolls, tile

    if not (hud or xray):
        return Layout(unit, *arrange(Box(0, 0, width, height)))

    left = _COLUMN * unit * (0.8 if xray and width < 1100 * unit else 1)
    right = _XRAY_COLUMN * unit if xray else left
    between = Box(left + gap, 0, max(1, width - left - right - 2 * gap), height)
    if xray and fitting_tile(board, width - 2 * (right + gap), between.height) >= arrange(between)[2]:
        between = between._replace(
            left=right + gap, width=width - 2 * (right + gap)
        )  # the board need not move
    beside, scrolls, tile = arrange(between)
    top, bottom = _TOP_BAR * unit, _BOTTOM_BAR * unit
    under, scrolls_under, tile_under = arrange(
        Box(gap / 2, top, max(1, width - gap), max(1, height - top - bottom))
    )

    if xray or (not scrolls and (scrolls_under or tile >= tile_under)):
        high = min(height - 2 * gap, max(beside.height - gap, (height if xray else 480 * unit)))
        y = (height - high) / 2
        roomy = min(gap, (beside.left - left - gap) / 2) + gap / 2
        columns = (
            Box(beside.left - roomy - left, y, left, high),
            Box(min(beside.right + roomy, width - right - gap / 2), y, right, high),
        )
        return Layout(unit, beside, scrolls, tile, columns=columns)
    wide = min(width - 2 * gap, max(under.width - gap, 700 * unit))
    x = (width - wide) / 2
    bars = Box(x, under.top - top, wide, top), Box(x, under.bottom, wide, bottom)
    return Layout(unit, under, scrolls_under, tile_under, bars=bars)
