"""What stands still on a board but is too large or too lively for the tile map."""

from functools import partial

from arcade.types import Color

from components import Look
from game.ui.draw import rhythm
from game.ui.draw.art import looks, marks
from game.ui.draw.art.fruit import FRUIT
from game.ui.draw.edges import paint_edges
from game.ui.draw.painter import Box
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.scene import Scene
from game.ui.draw.tilemap import TileMap


def paint_furniture(scene: Scene, tiles: TileMap, wall: Color) -> None:
    board = scene.picture.board
    state = board.terrain, board.wrap, scene.columns, scene.rows, wall
    scene.painter.keep("openings", state, partial(_openings, scene, tiles, wall))
    last, stamps = None, []
    for row, item in tiles.loose:
        if item.x in scene.columns:
            if item.look != last:
                last, stamps = item.look, _stamps(scene, item.look)
            x, y = scene.at(item.x, row)
            for patch, tint, scale in stamps:
                scene.painter.stamp(patch, x, y, tint, scale)


def _openings(scene: Scene, tiles: TileMap, wall: Color) -> None:
    paint_edges(scene, wall)
    for column, row, upright in tiles.doors:
        if column in scene.columns:
            scene.painter.stamp(
                scene.painter.patch(marks.door, scene.pixels(1.5), upright), *scene.at(column, row)
            )


def _stamps(scene: Scene, look: Look) -> list[tuple[Box, Color, float]]:
    """An item's glow, if it has one, and its picture: each a patch, a tint and a scale."""
    size, scale, light = 1.15, 1.0, 0.0
    if look.shape == "pellet":
        pulse = rhythm.pulse(scene.clock, scene.calm)
        size, scale, light = 1.3, 1 if scene.calm else 0.78 + 0.22 * pulse, 0.3 + 0.4 * pulse
    elif look.shape in FRUIT:
        size, light = 1.4, 0.3
    elif look.shape == "dot":
        size = 1
    patch = scene.painter.patch
    picture = patch(looks.image, look, scene.pixels(size), scene.style, scene.assets), WHITE, scale
    if not light:
        return [picture]
    return [
        (patch(marks.glow, scene.pixels(2.8)), faded(looks.colour_of(look, scene.style), light), 0.85),
        picture,
    ]
