"""What stands still on a board but is too large or too lively for the tile map."""

from functools import partial
from typing import Final, NamedTuple

from arcade.types import Color

from components import RIGHT, Look
from game.ui.draw import rhythm
from game.ui.draw.art import looks, marks
from game.ui.draw.art.fruit import FRUIT
from game.ui.draw.art.things import FULL_TILE
from game.ui.draw.edges import paint_edges
from game.ui.draw.frame import Frame
from game.ui.draw.painter import Bounds, Group
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.tile_rows import TileRows

LEAST_SEEN: Final = {
    **dict.fromkeys(("crusher", "vent-hot", "exit", "cross"), 1.0),
    **dict.fromkeys(("pellet", "key", "lamp", "star", "pearl", "nest", "bubble"), 0.5),
}
"""How much of these shows in the dark, where they would otherwise kill, or be sought, unseen."""


class _Ornament(NamedTuple):
    """How the items with one look are drawn."""

    pixels: int
    still: Group | None
    """None if it is animated."""
    glow: Bounds | None
    colour: Color
    least_seen: float


class Decorations:
    """For one size of tile and one edition of the painter's atlas."""

    def __init__(self) -> None:
        self._ornaments: dict[Look, _Ornament] = {}

    def paint(self, frame: Frame, rows: TileRows) -> None:
        board, painter, tile, darkness = (
            frame.picture.board,
            frame.painter,
            frame.tile,
            frame.lighting.darkness,
        )
        state = board.terrain, board.wrap, frame.columns, frame.rows, frame.scheme.wall_top, darkness > 0.5
        painter.keep("openings", state, partial(_openings, frame, rows, darkness > 0.5))
        last = None
        for row, (column, look, _) in rows.loose:
            if column not in frame.columns:
                continue
            if look is not last:
                last = look
                pixels, still, glow, colour, least_seen = self._ornaments.get(look) or self._add(frame, look)
                parts = still or frame.sprites.parts(look, pixels, RIGHT, frame.clock)
                light, scale = rhythm.pellet(frame.clock, frame.calm) if look.shape == "pellet" else (0.45, 1)
            if seen := max(least_seen, frame.seen(column, row)) if darkness else 1:
                x, y = (column + 0.5) * tile, (row + 0.5) * tile
                if glow:
                    painter.stamp(glow, x, y, faded(colour, light * seen))
                painter.place(parts, x, y, WHITE if seen == 1 else faded(WHITE, seen), scale)

    def _add(self, frame: Frame, look: Look) -> _Ornament:
        shape, size = look.shape, 1.2
        if glows := shape == "pellet" or shape in FRUIT:
            size = 1.3 if shape == "pellet" else 1.5
        elif shape in ("dot", *FULL_TILE) or shape.startswith("arrow-"):
            size = 1
        pixels = frame.pixels(size * min(300, max(10, look.size)) / 100)
        self._ornaments[look] = ornament = _Ornament(
            pixels,
            None if frame.sprites.is_animated(look) else frame.sprites.parts(look, pixels, RIGHT, 0),
            frame.painter.patch(marks.light, frame.pixels(3)) if glows else None,
            looks.colour_of(look, frame.style),
            LEAST_SEEN.get(shape, 0),
        )
        return ornament


def _openings(frame: Frame, rows: TileRows, dark: bool) -> None:
    if not dark:
        paint_edges(frame, frame.scheme.wall_top)
    for column, row, upright in rows.doors:
        if column in frame.columns:
            door = frame.painter.patch(marks.door, frame.pixels(1.5), upright)
            frame.painter.stamp(door, *frame.at(column, row), faded(WHITE, 0.25 if dark else 1))
