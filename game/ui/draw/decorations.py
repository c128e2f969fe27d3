"""What stands still on a board but is too large or too lively for the tile map."""

from functools import partial
from typing import Final

from arcade.types import Color

from components import RIGHT, Look
from game.ui.draw import rhythm
from game.ui.draw.art import looks, marks
from game.ui.draw.art.fruit import FRUIT
from game.ui.draw.art.things import FULL_TILE
from game.ui.draw.edges import paint_edges
from game.ui.draw.frame import Frame
from game.ui.draw.painter import Bounds
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.tilemap import TileMap

LEAST_SEEN: Final = {
    **dict.fromkeys(("crusher", "vent-hot", "exit", "cross"), 1.0),
    **dict.fromkeys(("pellet", "key", "lamp", "star", "pearl", "nest", "bubble"), 0.5),
}
"""How much of these shows in the dark, where they would otherwise kill, or be sought, unseen."""


def paint_decorations(frame: Frame, tiles: TileMap) -> None:
    board, dark = frame.picture.board, frame.lighting.darkness > 0.5
    state = board.terrain, board.wrap, frame.columns, frame.rows, frame.scheme.wall_top, dark
    frame.painter.keep("openings", state, partial(_openings, frame, tiles, dark))
    last, stamps = None, []
    for row, item in tiles.loose:
        if item.x not in frame.columns:
            continue
        if item.look != last:
            last, stamps = item.look, _stamps(frame, item.look)
        if seen := max(LEAST_SEEN.get(item.look.shape, 0), frame.seen(item.x, row)):
            x, y = frame.at(item.x, row)
            for patch, tint, scale in stamps:
                frame.painter.stamp(
                    patch, x, y, tint if seen == 1 else faded(tint, seen * tint[3] / 255), scale
                )


def _openings(frame: Frame, tiles: TileMap, dark: bool) -> None:
    if not dark:
        paint_edges(frame, frame.scheme.wall_top)
    for column, row, upright in tiles.doors:
        if column in frame.columns:
            door = frame.painter.patch(marks.door, frame.pixels(1.5), upright)
            frame.painter.stamp(door, *frame.at(column, row), faded(WHITE, 0.25 if dark else 1))


def _stamps(frame: Frame, look: Look) -> list[tuple[Bounds, Color, float]]:
    """An item's glow, if it has one, and its picture: each a patch, a tint and a scale."""
    size, scale, light = 1.2, 1.0, 0.0
    if look.shape == "pellet":
        size, (light, scale) = 1.3, rhythm.pellet(frame.clock, frame.calm)
    elif look.shape in FRUIT:
        size, light = 1.5, 0.45
    elif look.shape in ("dot", *FULL_TILE) or look.shape.startswith("arrow-"):
        size = 1
    pixels = frame.pixels(size * min(300, max(10, look.size)) / 100)
    clock = frame.clock if frame.sprites.is_animated(look) else 0
    stamps = [(patch, WHITE, scale) for patch in frame.sprites.parts(look, pixels, RIGHT, clock)]
    if light:
        glow = frame.painter.patch(marks.light, frame.pixels(3))
        stamps.insert(0, (glow, faded(looks.colour_of(look, frame.style), light), 1))
    return stamps
