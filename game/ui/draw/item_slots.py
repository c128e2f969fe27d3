"""The pictures, each a tile in size, that a `TileMap` bakes into its image."""

from collections.abc import Callable, Hashable

import arcade
from arcade.types import Color
from PIL import Image, ImageChops

from components import Look
from game.ui.draw import palette
from game.ui.draw.art import looks, marks
from game.ui.draw.maze_shaders import ITEM_COLUMNS
from game.ui.draw.sprites import Sprites


class ItemSlots:
    """Each method gives a picture's number. 0 is the empty picture, and the answer when there is no room."""

    def __init__(self, tile: int, sprites: Sprites) -> None:
        self._tile, self._sprites = tile, sprites
        side = ITEM_COLUMNS * tile
        self.texture = arcade.get_window().ctx.texture((side, side), data=bytes(4 * side * side))
        self._numbers: dict[Hashable, int] = {}

    def if_still(self, look: Look) -> int:
        """0 for a look that moves, or is larger than a tile."""
        if look.shape != "dot" or look.size != 100 or self._sprites.is_animated(look):
            return 0
        return self._numbers.get(look) or self.look(look)

    def look(self, look: Look) -> int:
        return self._number(look, lambda: self._picture(look))

    def hatch(self) -> int:
        return self._number("hatch", lambda: marks.hatch(self._tile))

    def door(self, upright: bool) -> int:
        return self._number(upright, lambda: marks.door(self._tile, upright))

    def _picture(self, look: Look) -> Image.Image:
        picture = self._sprites.still(look, self._tile).convert("RGBa")
        if look.shape != "dot":
            return picture
        return ImageChops.screen(picture, marks.light(self._tile, _halo_colour(look, self._sprites), 0.6))

    def _number(self, key: Hashable, draw: Callable[[], Image.Image]) -> int:
        if key not in self._numbers and (number := len(self._numbers) + 1) < ITEM_COLUMNS**2:
            self._numbers[key], tile = number, self._tile
            place = number % ITEM_COLUMNS * tile, number // ITEM_COLUMNS * tile, tile, tile
            self.texture.write(draw().convert("RGBa").tobytes(), viewport=place)
        return self._numbers.get(key, 0)


def _halo_colour(look: Look, sprites: Sprites) -> Color:
    """Cream glows gold, where its own colour would look grey."""
    return (
        palette.colour("orange", sprites.style)
        if look.colour == "cream"
        else looks.colour_of(look, sprites.style)
    )
