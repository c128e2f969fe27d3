"""The whole of a scrolling maze, small, in a corner of the board."""

from typing import Final

from components import TILE
from game.picture import Picture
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
        self._ghosts: tuple[int | None, bytearray] = (None, bytearray())

    def paint(self, picture: Picture, room: Box, seen: Box) -> None:
        """`room` is the board's part of the screen, and `seen` the tiles that show there."""
        painter, unit, scale = self._painter, self._unit, self._scale
        width, height = self._pixels
        box = Box(round(room.right - width - 14 * unit), round(room.top + 14 * unit), width, height)
        tile, near = room.width / seen.width, box.grown(70 * unit)
        if any(
            room.left + (player.x / TILE - seen.left) * tile > near.left
            and room.top + (player.y / TILE - seen.top) * tile < near.bottom
            for player in players(picture)
        ):
            box = box._replace(left=round(room.left + 14 * unit))
        painter.rounded(box.grown(6 * unit), 8 * unit, palette.BORDER)
        painter.rounded(box.grown(5 * unit), 7 * unit, palette.BACKGROUND)
        self._overview.paint(picture.board, palette.wall_colour(picture.round, self._style), box)

        def spot(x: int, y: int) -> tuple[float, float]:
            return box.left + (x / TILE + 0.5) * scale, box.top + (y / TILE + 0.5) * scale

        moment = hash((picture.step // 6, box))  # at this scale, ten times a second is smooth
        if self._ghosts[0] == moment:
            painter.quads += self._ghosts[1]
        else:
            start, disc = len(painter.quads), painter.patch(marks.disc, max(3, round(3.5 * unit)))
            for figure in picture.figures[:: 1 + len(picture.figures) // _MOST_GHOSTS]:
                if figure.kind == "ghost":
                    colour = (
                        palette.TEXT if figure.edible else palette.colour(figure.look.colour, self._style)
                    )
                    painter.stamp(disc, *spot(figure.x, figure.y), colour)
            self._ghosts = moment, painter.quads[start:]

        frame = Box(
            box.left + seen.left * scale, box.top + seen.top * scale, seen.width * scale, seen.height * scale
        )
        frame = frame.within(box)
        corners = [
            (frame.left, frame.top),
            (frame.right, frame.top),
            (frame.right, frame.bottom),
            (frame.left, frame.bottom),
        ]
        for n, corner in enumerate(corners):
            painter.line(*corners[n - 1], *corner, max(1, round(unit)), palette.TEXT)
        for player in players(picture):
            for size, colour in (
                (11, palette.BACKGROUND),
                (7, palette.colour(player.look.colour, self._style)),
            ):
                painter.stamp(
                    painter.patch(marks.disc, round(size * unit)), *spot(player.x, player.y), colour
                )
