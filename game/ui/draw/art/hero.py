"""The hero: a small, hungry anglerfish who carries a lantern through the maze."""

from functools import lru_cache
from math import cos, radians, sin
from typing import Final

from arcade.types import Color
from PIL import Image

from components import DOWN, LEFT, UP, Direction
from game.ui.draw.art.pen import Pen, arc, darker, lighter, moved, oval, path, smooth, turned
from game.ui.draw.palette import INK, WHITE, mix

GAPES: Final = 5
"""Frames from a shut mouth to a wide one."""
RESTING: Final = 2

_FACING: Final = {
    LEFT: Image.Transpose.FLIP_LEFT_RIGHT,
    UP: Image.Transpose.ROTATE_90,
    DOWN: Image.Transpose.ROTATE_270,
}
_HINGE: Final = (0.0, 0.2)
_FIN: Final = Color(255, 96, 48)


def hero(pixels: int, colour: Color, heading: Direction, gape: int, dazed: bool = False) -> Image.Image:
    image = _facing_right(pixels, colour, gape, dazed)
    return image.transpose(_FACING[heading]) if heading in _FACING else image


@lru_cache(maxsize=32)
def _facing_right(pixels: int, colour: Color, gape: int, dazed: bool) -> Image.Image:
    pen, wide = Pen(pixels), gape / (GAPES - 1)
    fin = mix(colour, _FIN, 0.45) if colour.r > colour.b else darker(colour, 0.3)
    wag = 0.2 * (wide - 0.5)
    pen.solid(fin, smooth(path(-0.4, 0.1, -1.02, -0.52 + wag, -0.84, 0.1 + wag, -1.02, 0.7 + wag), 0.14))
    pen.solid(fin, smooth(path(-0.52, -0.2, -0.56, -0.74, -0.02, -0.56), 0.16))
    pen.line(arc(0.36, -0.56, 0.34, 0.34, 180, 305), 0.09, fin)

    upper, lower = -2 - 24 * wide, 2 + 40 * wide
    mouth = [_HINGE, _along(upper, 1.4), _along(lower, 1.4)]
    pen.fill(
        [_HINGE, _along(upper - 6, 0.76), _along(10 * wide, 0.62), _along(lower + 6, 0.66)],
        darker(_FIN, 0.72),
    )
    if gape:
        for angle, reach, side in ((upper, 0.66, 1), (upper, 0.42, 1), (lower, 0.56, -1)):
            tooth = path(reach - 0.12, -0.04 * side, reach + 0.12, -0.04 * side, reach + 0.02, 0.2 * side)
            pen.fill(moved(turned(tooth, angle), *_HINGE), WHITE)
    pen.solid(colour, oval(0.1, 0.1, 0.75, 0.73), holes=[mouth])
    pen.fill(smooth(path(-0.14, 0.3, -0.56, 0.18, -0.44, 0.62), 0.2), fin)

    if dazed:
        pen.line(path(0.0, -0.38, 0.3, -0.08), 0.11, INK)
        pen.line(path(0.3, -0.38, 0.0, -0.08), 0.11, INK)
    else:
        pen.fill(oval(0.16, -0.23, 0.28), darker(fin, 0.25))
        pen.fill(oval(0.16, -0.23, 0.245), WHITE)
        pen.fill(oval(0.23, -0.22, 0.15), INK)
        pen.fill(oval(0.19, -0.28, 0.05), WHITE)
    pen.fill(oval(0.68, -0.77, 0.19), darker(colour) if dazed else lighter(colour, 0.35))
    if not dazed:
        pen.fill(oval(0.68, -0.77, 0.13), WHITE)
    return pen.finish()


def _along(degrees: float, reach: float) -> tuple[float, float]:
    """A point on a jaw that has swung that far about the hinge."""
    return _HINGE[0] + reach * cos(radians(degrees)), _HINGE[1] + reach * sin(radians(degrees))
