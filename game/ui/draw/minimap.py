"""The whole of a scrolling maze, small, in a corner of the board."""

from typing import Final

from arcade.types import Color

from components import TILE
from game.picture import Figure, Picture
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.motion import players
from game.ui.draw.overview import Overview
from game.ui.draw.painter import Box, Painter
from game.ui.draw.style import Style

_SIDE: Final = 170
_MOST_GHOSTS: Final = 200
"""Of a larger crowd, an even sample is shown."""


class Minimap:
    """For one size of board and of window, and one edition of the painter's sheet."""

    def __init__(self, painter: Painter, size: tuple[int, int], unit: float, style: Style) -> None:
        self._painter, self._unit, self._style = painter, unit, style
        self._scale = _SIDE * unit / max(size)
        self._pixels = max(1, round(size[0] * self._scale)), max(1, round(size[1] * self._scale))
        self._overview = Overview(painter, size, self._pixels, style)

    def paint(self, picture: Picture, room: Box, seen: Box) -> None:
        """`room` is the board's part of the screen, and `seen` the tiles that show there."""
        painter, unit, scale = self._painter, self._unit, self._scale
        box = self._place(picture, room, seen)
        painter.rounded(box.grown(6 * unit), 8 * unit, palette.BORDER)
        painter.rounded(box.grown(5 * unit), 7 * unit, palette.BACKGROUND)
        self._overview.paint(picture.board, palette.wall_colour(picture.round, self._style), box)
        # At this scale, ten times a second is smooth.
        painter.keep("minimap", (picture.step // 6, box), lambda: self._ghosts(picture, box))

        left, top, width, height = (tiles * scale for tiles in seen)
        frame = Box(box.left + left, box.top + top, width, height).within(box)
        for x in (frame.left, frame.right):
            painter.line(x, frame.top, x, frame.bottom, max(1, round(unit)), palette.TEXT)
        for y in (frame.top, frame.bottom):
            painter.line(frame.left, y, frame.right, y, max(1, round(unit)), palette.TEXT)
        for player in players(picture):
            self._spot(player, box, 11, palette.BACKGROUND)
            self._spot(player, box, 7, palette.colour(player.look.colour, self._style))

    def _place(self, picture: Picture, room: Box, seen: Box) -> Box:
        """Top right, unless a player is there."""
        width, height = self._pixels
        margin, tile = 14 * self._unit, room.width / seen.width
        box = Box(round(room.right - width - margin), round(room.top + margin), width, height)
        near = box.grown(5 * margin)
        in_the_way = any(
            room.left + (player.x / TILE - seen.left) * tile > near.left
            and room.top + (player.y / TILE - seen.top) * tile < near.bottom
            for player in players(picture)
        )
        return box._replace(left=round(room.left + margin)) if in_the_way else box

    def _ghosts(self, picture: Picture, box: Box) -> None:
        stride = len(picture.figures) // _MOST_GHOSTS | 1  # odd, or it would fall in step with the deal
        for figure in picture.figures[::stride]:
            if figure.kind == "ghost":
                name = "white" if figure.edible else figure.look.colour
                self._spot(figure, box, 3.5, palette.colour(name, self._style))

    def _spot(self, figure: Figure, box: Box, size: float, colour: Color) -> None:
        x, y = (
            box.left + (figure.x / TILE + 0.5) * self._scale,
            box.top + (figure.y / TILE + 0.5) * self._scale,
        )
        self._painter.stamp(self._painter.patch(marks.disc, max(3, round(size * self._unit))), x, y, colour)
