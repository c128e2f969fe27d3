"""The still picture of any `Look`."""

from functools import lru_cache
from io import BytesIO
from typing import Final

import arcade
from arcade.types import Color
from PIL import Image, ImageOps

from components import GHOST_SHAPES, RIGHT, Look
from game.assets import Assets as Assets
from game.ui.draw import palette
from game.ui.draw.art import ghosts, hero
from game.ui.draw.art.fruit import FRUIT, RIPE
from game.ui.draw.art.pen import Pen, box, outlined
from game.ui.draw.art.sea_things import SEA_THINGS
from game.ui.draw.art.things import FULL_TILE, THINGS
from game.ui.draw.style import Style

_DRAWINGS: Final = THINGS | SEA_THINGS | FRUIT
_NOT_OUTLINED: Final = {"dot", "pellet", "bubble", "fruit-spot", *FULL_TILE}
_LARGEST_IMAGE: Final = 4096 * 4096


def no_assets(name: str) -> None:
    """The `Assets` of a game without mods."""


def image(look: Look, pixels: int, style: Style, assets: Assets = no_assets) -> Image.Image:
    """A square RGBA image. An unusable file falls back to the shape, an unknown shape to a circle."""
    if own := own_image(look, pixels, assets):
        return own
    colour = colour_of(look, style)
    if look.shape in hero.SHAPES:
        return hero.hero(pixels, colour, RIGHT, hero.RESTING, shape=look.shape)
    if look.shape in GHOST_SHAPES:
        return ghosts.picture(pixels, look.shape, colour)
    bare = look.shape in _NOT_OUTLINED
    pen = Pen(pixels, 1 if bare else 0.96)
    _DRAWINGS.get(look.shape, THINGS["circle"])(pen, colour)
    return pen.finish() if bare else outlined(pen.finish())


def colour_of(look: Look, style: Style) -> Color:
    return palette.colour(RIPE.get(look.shape, "white") if look.colour == "white" else look.colour, style)


def own_image(look: Look, pixels: int, assets: Assets) -> Image.Image | None:
    """The look's image file, fitted into a square, if it has one that can be read."""
    file = assets(look.image) if look.image else None
    if file is None:
        return None
    try:
        with Image.open(BytesIO(file.read_bytes()), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")) as opened:
            if opened.width * opened.height > _LARGEST_IMAGE:
                return None
            source = opened.convert("RGBA")
        pixel_art = max(source.size) * 2 <= pixels
        method = Image.Resampling.NEAREST if pixel_art else Image.Resampling.LANCZOS
        return ImageOps.pad(source, (pixels, pixels), method)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


@lru_cache(maxsize=128)
def texture(look: Look, pixels: int, style: Style, assets: Assets = no_assets) -> arcade.Texture:
    """For menus and palettes. Ask for the size on screen times the window's pixel ratio."""
    return texture_of(image(look, max(1, pixels), style, assets))


def texture_of(picture: Image.Image, name: str | None = None) -> arcade.Texture:
    """With no hit box worked out. A unique `name` also saves hashing the pixels."""
    return arcade.Texture(picture, hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def icon(size: int) -> Image.Image:
    """The window's icon."""
    pen = Pen(size)
    pen.fill(box(-1, -1, 1, 1, 0.42), palette.wall_colour(1, Style()))
    pen.fill(box(-0.92, -0.92, 0.92, 0.92, 0.35), palette.PANEL)
    badge, margin = pen.finish(), round(size * 0.11)
    badge.alpha_composite(image(Look("player", "yellow"), size - 2 * margin, Style()), (margin, margin))
    return badge
