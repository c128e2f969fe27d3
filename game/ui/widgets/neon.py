"""Headings and the game's name as glowing signs, in the display typeface."""

from functools import lru_cache
from math import ceil, cos, radians, sin
from typing import Final

import arcade
from arcade.types import Color
from PIL import Image, ImageChops, ImageFilter

from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.art.looks import texture_of
from game.ui.draw.text import display
from game.ui.draw.text.display import HEIGHT, Stroke, traced
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import Canvas

Words = tuple[tuple[str, Color], ...]

LOGO: Final[Words] = (("MAZE", palette.HIGHLIGHT), ("CHASE", palette.ACCENT))

_WEIGHT, _MARGIN, _LURE_MARGIN = 1.62, 3.4, 10.0
_MOST_PIXELS_PER_STEP: Final = 32
"""A step is one unit of the letters' grid."""


def paint_sign(canvas: Canvas, words: Words, x: float, y: float, height: float) -> None:
    """Centred on that point, in letters of that height. Whatever the typeface lacks leaves a space."""
    step = height / (HEIGHT + 0.7)
    sign = _sign(words, min(_MOST_PIXELS_PER_STEP, ceil(step * canvas.scale)))
    tall = (HEIGHT + 2 * _margin(words)) * step
    canvas.image(sign, Box(x, y, 0, 0).centred(tall * sign.width / sign.height, tall))


def _margin(words: Words) -> float:
    """Above and below the letters."""
    return _LURE_MARGIN if words == LOGO else _MARGIN


@lru_cache(4)
def _sign(words: Words, step: int) -> arcade.Texture:
    """`step` is the pixels in one step of the grid."""
    left, top, pieces = _MARGIN, _margin(words), display.pieces_at(step)
    parts: list[tuple[Color, list[Stroke]]] = []
    for word, colour in words:
        parts.append((colour, []))
        for letter in (each if each in display.LETTERS else " " for each in word.upper()):
            parts[-1][1].extend(
                [(x + left, y + top) for x, y in stroke] for stroke in display.strokes(letter, pieces)
            )
            left += display.advance(letter) + 0.1
    size = round((left - display.GAP + _MARGIN) * step), round((HEIGHT + 2 * top) * step)
    sign = Image.new("RGBA", size)

    def cover(paint: Color | Image.Image, mask: Image.Image) -> None:
        layer = paint if isinstance(paint, Image.Image) else Image.new("RGBA", size, paint)
        layer.putalpha(mask)
        sign.alpha_composite(layer)

    if words == LOGO:
        _draw_lure(sign, step, top)
    for colour, strokes in parts:
        letters = traced(strokes, _WEIGHT, step, size)
        coarse = (
            letters.reduce(4).filter(ImageFilter.BoxBlur(step * 0.4)).filter(ImageFilter.BoxBlur(step * 0.2))
        )
        cover(colour, coarse.resize(size, Image.Resampling.BILINEAR))
        cover(
            palette.BACKGROUND,
            traced([[(x, y + 0.25) for x, y in each] for each in strokes], _WEIGHT + 1, step, size),
        )
        cover(_shaded(colour, size, top * step, HEIGHT * step), letters)
        cover(palette.WHITE, ImageChops.subtract(letters, ImageChops.offset(letters, 0, ceil(step / 5)), 1.4))
    return texture_of(sign, f"{words} {step}")


def _shaded(colour: Color, size: tuple[int, int], top: float, height: float) -> Image.Image:
    """Pale at the top of the letters, and deep at their feet."""
    deep = Color(255, 110, 30) if colour.r > colour.b else Color(30, 120, 255)
    shares = (min(1, max(-1, 2 * (y - top) / height - 0.8)) for y in range(size[1]))
    column = Image.new("RGBA", (1, size[1]))
    column.putdata(
        [palette.mix(colour, deep if share > 0 else palette.WHITE, 0.7 * abs(share)) for share in shares]
    )
    return column.resize(size, Image.Resampling.NEAREST)


def _draw_lure(sign: Image.Image, step: int, top: float) -> None:
    """The anglerfish's lamp, on a stalk that grows from the first letter."""
    angles = [radians(degrees) for degrees in range(180, 331, 5)]
    stalk = [(_MARGIN + 12.4 + 6.5 * cos(angle), top + 6.6 * sin(angle)) for angle in angles]
    x, y = stalk[-1]
    glow = Image.new("RGBA", (12 * step,) * 2, palette.ACCENT)
    glow.putalpha(marks.glow(12 * step).getchannel(3))
    sign.alpha_composite(glow, (round((x - 6) * step), round((y - 6) * step)))
    for stroke, width, colour in (
        (stalk, 0.6, palette.HIGHLIGHT),
        ([(x, y)], 2.7, palette.ACCENT),
        ([(x, y)], 1.9, palette.WHITE),
    ):
        mask = traced([stroke], width, step, (26 * step, round(top * step) + 1))
        sign.paste(colour, (0, 0), mask)
