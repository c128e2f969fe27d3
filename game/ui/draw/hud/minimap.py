"""The whole of a scrolling maze, small, in a corner of the board."""

from typing import Final

from arcade.types import Color

from components import NEEDED_TAGS, TILE
from game.picture import Picture
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.interpolation import players
from game.ui.draw.overview import Overview
from game.ui.draw.painter import Bounds, Painter
from game.ui.draw.style import Style

_SIDE: Final = 170
_LAST_DOTS: Final = 150
"""This few would be lost in the map, so each is marked."""
_TILES_A_FRAME: Final = 1500
_MOST_GHOSTS: Final = 200
"""Of a larger crowd, an even sample is shown."""


class Minimap:
    """For one size of board and of window, and one edition of the painter's atlas."""

    def __init__(self, painter: Painter, size: tuple[int, int], unit: float, style: Style) -> None:
        self._painter, self._unit, self._style = painter, unit, style
        self._scale = _SIDE * unit / max(size)
        self._pixels = max(1, round(size[0] * self._scale)), max(1, round(size[1] * self._scale))
        self._overview = Overview(painter, size, self._pixels, style)

    def paint(self, picture: Picture, wall: Color, room: Bounds, seen: Bounds) -> None:
        """`room` is the board's part of the screen, and `seen` the tiles that show there."""
        painter, unit, scale = self._painter, self._unit, self._scale
        box = self._place(picture, room, seen)
        painter.rounded(box.grown(6 * unit), 8 * unit, palette.BORDER)
        painter.rounded(box.grown(5 * unit), 7 * unit, palette.BACKGROUND)
        self._overview.paint(picture.board, wall, box, _TILES_A_FRAME)
        if 0 < picture.dots_left <= _LAST_DOTS:
            painter.keep("last dots", (picture.dots_left, box), lambda: self._dots(picture, box))
        # At this scale, ten times a second is smooth.
        painter.keep("minimap", (picture.step // 6, box), lambda: self._ghosts(picture, box))

        left, top, width, height = (tiles * scale for tiles in seen)
        frame = Bounds(box.left + left, box.top + top, width, height).within(box)
        painter.outline(frame, max(1, round(unit)), palette.TEXT)
        for player in players(picture):
            self._spot(player.x, player.y, box, 11, palette.BACKGROUND)
            self._spot(player.x, player.y, box, 7, palette.colour(player.look.colour, self._style))

    def _place(self, picture: Picture, room: Bounds, seen: Bounds) -> Bounds:
        """Top right, unless a player is there."""
        width, height = self._pixels
        margin, tile = 14 * self._unit, room.width / seen.width
        box = Bounds(round(room.right - width - margin), round(room.top + margin), width, height)
        near = box.grown(5 * margin)
        in_the_way = any(
            room.left + (player.x / TILE - seen.left) * tile > near.left
            and room.top + (player.y / TILE - seen.top) * tile < near.bottom
            for player in players(picture)
        )
        return box._replace(left=round(room.left + margin)) if in_the_way else box

    def _dots(self, picture: Picture, box: Bounds) -> None:
        for y, row in enumerate(picture.board.items):
            for item in row:
                if item.tag in NEEDED_TAGS:
                    self._spot(item.x * TILE, y * TILE, box, 3, palette.ACCENT)

    def _ghosts(self, picture: Picture, box: Bounds) -> None:
        stride = len(picture.figures) // _MOST_GHOSTS | 1  # odd, so that every kind of ghost is sampled
        for figure in picture.figures[::stride]:
            if figure.kind == "ghost":
                name = "white" if figure.edible else figure.look.colour
                self._spot(figure.x, figure.y, box, 3.5, palette.colour(name, self._style))

    def _spot(self, x: int, y: int, box: Bounds, size: float, colour: Color) -> None:
        disc = self._painter.patch(marks.disc, max(3, round(size * self._unit)))
        across, down = ((units / TILE + 0.5) * self._scale for units in (x, y))
        self._painter.stamp(disc, box.left + across, box.top + down, colour)
