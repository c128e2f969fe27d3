"""Headings and the game's name as neon signs, bent from the same rounded tube as the walls."""

from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import Final

import arcade
from arcade.types import Color
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui.draw import palette
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import Canvas

Point = tuple[float, float]
Words = tuple[tuple[str, Color], ...]

LOGO: Final[Words] = (("MAZE", palette.HIGHLIGHT), ("CHASE", palette.ACCENT))

# A letter is strokes, parted by commas. A stroke is points, each two digits: x, and y from 0 down to 6.
_LETTERS: Final = {
    "A": "06 00 40 46, 04 44", "B": "00 06, 00 40 43 03, 03 43 46 06", "C": "40 00 06 46",
    "D": "00 06, 00 40 46 06", "E": "40 00 06 46, 03 33", "F": "40 00 06, 03 33",
    "G": "40 00 06 46 43, 23 43", "H": "00 06, 40 46, 03 43", "I": "00 06", "J": "40 46 06 04",
    "K": "00 06, 40 13, 03 13, 13 46", "L": "00 06 46", "M": "06 00 60 66, 30 34", "N": "06 00 40 46",
    "O": "20 00 06 46 40 20", "P": "00 06, 00 40 44 04", "Q": "20 00 06 46 40 20, 24 46",
    "R": "00 06, 00 40 43 03, 23 46", "S": "40 00 03 43 46 06", "T": "00 40, 20 26", "U": "00 06 46 40",
    "V": "00 26, 26 40", "W": "00 06 66 60, 32 36", "X": "00 46, 40 06", "Y": "00 03 43 40, 23 26",
    "Z": "00 40, 40 06, 06 46", "!": "00 04, 06 06",
}  # fmt: skip
_GAP, _SPACE, _MARGIN, _BEND = 1.9, 2.6, 3.0, 1.5
_SHARPEST: Final = 32
"""The most pixels to one step of the letters' grid."""


def paint_sign(canvas: Canvas, words: Words, x: float, y: float, height: float) -> None:
    """Centred on that point, in letters of that height. Whatever is not a letter leaves a space."""
    unit = height / 6
    sign = _sign(words, min(_SHARPEST, 2 * ceil(unit * canvas.scale / 2)))
    tall = (6 + 2 * _MARGIN) * unit
    canvas.image(sign, Box(x, y, 0, 0).centred(tall * sign.width / sign.height, tall))


@lru_cache(4)
def _sign(words: Words, unit: int) -> arcade.Texture:
    """`unit` is the pixels in one step of the grid."""
    left = _MARGIN
    tubes: list[tuple[Color, list[list[Point]]]] = []
    for word, colour in words:
        tubes.append((colour, []))
        for letter in word.upper():
            strokes = _strokes(letter)
            tubes[-1][1].extend([(x + left, y + _MARGIN) for x, y in _rounded(each)] for each in strokes)
            left += max((x + _GAP for stroke in strokes for x, _ in stroke), default=_SPACE)
    size = round((left - _GAP + _MARGIN) * unit), round((6 + 2 * _MARGIN) * unit)
    sign = Image.new("RGBA", size)
    for colour, strokes in tubes:
        tube, core = _traced(strokes, 0.86, unit, size), _traced(strokes, 0.3, unit, size)
        lit = ImageChops.lighter(tube, tube.filter(ImageFilter.GaussianBlur(unit * 0.95)))
        for paint, mask in (colour, lit), (palette.mix(colour, palette.WHITE, 0.8), core):
            layer = Image.new("RGBA", size, paint)
            layer.putalpha(mask)
            sign.alpha_composite(layer)
    return arcade.Texture(sign, hash=f"{words} {unit}", hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def _strokes(letter: str) -> list[list[Point]]:
    strokes = _LETTERS[letter].split(",") if letter in _LETTERS else []
    return [[(int(point[0]), int(point[1])) for point in stroke.split()] for stroke in strokes]


def _rounded(stroke: list[Point]) -> list[Point]:
    """The stroke with a curve in place of each of its corners, which are all square."""
    points = [stroke[0]]
    for before, (x, y), after in zip(stroke, stroke[1:], stroke[2:], strict=False):
        (ax, ay), (bx, by) = (((px > x) - (px < x), (py > y) - (py < y)) for px, py in (before, after))
        for step in range(9):
            early, late = _BEND * (1 - step / 8) ** 2, _BEND * (step / 8) ** 2
            points.append((x + ax * early + bx * late, y + ay * early + by * late))
    return [*points, stroke[-1]]


def _traced(strokes: list[list[Point]], width: float, unit: int, size: tuple[int, int]) -> Image.Image:
    """A mask, drawn at twice the size for smooth edges."""
    mask, zoom = Image.new("L", (size[0] * 2, size[1] * 2)), unit * 2
    pen = ImageDraw.Draw(mask)
    thickness = round(width * zoom) | 1
    for stroke in strokes:
        points = [(round(x * zoom), round(y * zoom)) for x, y in stroke]
        for segment in pairwise(points):
            pen.line(segment, 255, thickness)
        for point in points:
            pen.circle(point, thickness // 2, 255)
    return mask.reduce(2)
