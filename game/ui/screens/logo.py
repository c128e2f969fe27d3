"""The game's name as a neon sign, bent from the same rounded tube as the walls."""

from functools import lru_cache
from itertools import pairwise
from typing import Final

import arcade
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui.draw import palette
from game.ui.widgets import Box, Canvas

Point = tuple[float, float]
Stroke = tuple[Point, ...]

# Each letter is a few strokes on a grid 6 high.
_C: Final = (((3.6, 0), (0, 0), (0, 6), (3.6, 6)),)
_LETTERS: Final[dict[str, tuple[Stroke, ...]]] = {
    "M": (((0, 6), (0, 0), (5.6, 0), (5.6, 6)), ((2.8, 0), (2.8, 4))),
    "A": (((0, 6), (0, 0), (3.8, 0), (3.8, 6)), ((0, 3.5), (3.8, 3.5))),
    "Z": (((0, 0), (3.7, 0)), ((3.7, 0), (0, 6)), ((0, 6), (3.7, 6))),
    "E": (*_C, ((0, 3), (2.7, 3))),
    "C": _C,
    "H": (((0, 0), (0, 6)), ((3.8, 0), (3.8, 6)), ((0, 3), (3.8, 3))),
    "S": (((3.5, 0), (0, 0), (0, 3), (3.8, 3), (3.8, 6), (0.1, 6)),),
}
_WORDS: Final = (("MAZE", palette.HIGHLIGHT), ("CHASE", palette.ACCENT))
_GAP, _MARGIN, _BEND = 1.9, 3.0, 1.5


def _advance(letter: str) -> float:
    return max(x for stroke in _LETTERS[letter] for x, _ in stroke) + _GAP


_WIDTH: Final = sum(_advance(letter) for word, _ in _WORDS for letter in word) - _GAP + 2 * _MARGIN
_HEIGHT: Final = 6 + 2 * _MARGIN


def paint_logo(canvas: Canvas, box: Box) -> None:
    unit = min(box.width / _WIDTH, box.height / _HEIGHT) * canvas.scale
    canvas.image(_sign(min(32, 4 * int(unit / 4 + 1))), box)


@lru_cache(1)
def _sign(unit: int) -> arcade.Texture:
    """`unit` is the pixels in one step of the grid."""
    size = round(_WIDTH * unit), round(_HEIGHT * unit)
    sign, left = Image.new("RGBA", size), _MARGIN
    for word, colour in _WORDS:
        strokes: list[list[Point]] = []
        for letter in word:
            strokes += [[(x + left, y + _MARGIN) for x, y in _rounded(each)] for each in _LETTERS[letter]]
            left += _advance(letter)
        tube = _traced(strokes, 0.86, unit, size)
        halo = tube.filter(ImageFilter.GaussianBlur(unit * 0.95))
        core = palette.mix(colour, palette.WHITE, 0.8)
        for paint, mask in (
            (colour, ImageChops.lighter(tube, halo)),
            (core, _traced(strokes, 0.3, unit, size)),
        ):
            layer = Image.new("RGBA", size, paint)
            layer.putalpha(mask)
            sign.alpha_composite(layer)
    return arcade.Texture(sign, hash=f"logo {unit}", hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def _rounded(stroke: Stroke) -> list[Point]:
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
