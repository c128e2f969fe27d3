"""The voyage map's picture of a zone."""

from typing import Final

from PIL import Image, ImageChops, ImageDraw

from game.themes import find_theme
from game.ui.draw import Style, palette
from game.ui.draw.sea.scenery import scenery
from game.ui.draw.sea.scheme import scheme_of

_TILE: Final = 672
"""The width of the scenery, as the backdrop bakes it."""
_SIZE: Final = 3 * _TILE, 280
_CORNER: Final = 44


def zone_strip(zone: str, is_top: bool, is_bottom: bool) -> Image.Image:
    """Its water, with the sea floor repeated along the foot. Strips stack into one rounded picture."""
    theme = find_theme(zone)
    scheme = scheme_of(theme, 1, Style())
    depth = Image.linear_gradient("L").resize(_SIZE)
    strip = Image.composite(
        Image.new("RGB", _SIZE, palette.mix(scheme.top, scheme.bottom, 0.6)[:3]),
        Image.new("RGB", _SIZE, palette.mix(scheme.top, scheme.bottom, 0.1)[:3]),
        depth,
    )
    tile = scenery(theme.water.scenery, None, _TILE)
    tile = tile.crop((0, tile.height - _SIZE[1], _TILE, tile.height))
    floor = Image.new("RGBA", _SIZE)
    for place in range(3):
        floor.paste(
            tile.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if place % 2 else tile, (place * _TILE, 0)
        )
    far, near, glow, _ = floor.split()
    strip.paste(
        palette.mix(scheme.bottom, palette.BLACK, 0.15)[:3], mask=far.point(lambda level: level * 0.55)
    )
    strip.paste(palette.mix(scheme.bottom, palette.BLACK, 0.65)[:3], mask=near)
    strip = ImageChops.screen(
        strip,
        Image.composite(
            Image.new("RGB", _SIZE, scheme.glow[:3]),
            Image.new("RGB", _SIZE),
            glow.point(lambda level: level * 0.6),
        ),
    )
    outline = Image.new("L", _SIZE)
    corners = is_top, is_top, is_bottom, is_bottom
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, _SIZE[0] - 1, _SIZE[1]), _CORNER, 255, corners=corners)
    strip.putalpha(outline)
    return strip
