"""What stands still on a board but is too large or too lively for the tile map."""

from functools import partial

from arcade.types import Color

from components import Look
from game.ui.draw import rhythm
from game.ui.draw.art import looks, marks
from game.ui.draw.art.fruit import FRUIT
from game.ui.draw.edges import paint_edges
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.scene import Scene
from game.ui.draw.tilemap import TileMap


def paint_furniture(scene: Scene, tiles: TileMap, wall: Color) -> None:
    board = scene.picture.board
    state = board.terrain, board.wrap, scene.columns, scene.rows, wall
    scene.painter.keep("openings", state, partial(_openings, scene, tiles, wall))
    for row, item in tiles.loose:
        if item.x in scene.columns:
            _item(scene, item.look, *scene.at(item.x, row))


def _openings(scene: Scene, tiles: TileMap, wall: Color) -> None:
    paint_edges(scene, wall)
    for column, row, upright in tiles.doors:
        if column in scene.columns:
            scene.painter.stamp(
                scene.painter.patch(marks.door, scene.pixels(1.5), upright), *scene.at(column, row)
            )


def _item(scene: Scene, look: Look, x: float, y: float) -> None:
    painter, size, scale, light = scene.painter, 1.15, 1.0, 0.0
    if look.shape == "pellet":
        pulse = rhythm.pulse(scene.clock, scene.calm)
        size, scale, light = 1.3, 0.78 + 0.22 * pulse, 0.3 + 0.4 * pulse
    elif look.shape in FRUIT:
        size, light = 1.4, 0.3
    elif look.shape == "dot":
        size = 1
    if light:
        tint = faded(looks.colour_of(look, scene.style), light)
        painter.stamp(painter.patch(marks.glow, scene.pixels(2.8)), x, y, tint, 0.85)
    painter.stamp(
        painter.patch(looks.image, look, scene.pixels(size), scene.style, scene.assets), x, y, WHITE, scale
    )
