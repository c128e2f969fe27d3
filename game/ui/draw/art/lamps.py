"""The lamps that the fish can carry."""

from typing import Final

from arcade.types import Color
from PIL import Image

from game.ui.draw.art.pen import (
    Pen,
    Point,
    darker,
    lighter,
    moved,
    outlined,
    oval,
    path,
    scaled,
    smooth,
    star,
    symmetric,
)

COLOURS: Final = {
    "bulb": Color(255, 236, 150),
    "ember": Color(255, 128, 48),
    "star": Color(170, 255, 110),
    "crystal": Color(96, 224, 255),
    "heart": Color(255, 110, 190),
}
"""The colour of each lamp and of its light."""

_FLAME: Final = path(
    0.2, -1.3, 0.2, -1.3, 0.4, -0.5, 1.1, 0.2, 0.5, 1.1, -0.6, 1.1, -1, 0.2, -0.7, -0.7, -0.7, -0.7,
    -0.3, -0.3,
)  # fmt: skip
_OUTLINES: Final = {
    "bulb": oval(0, 0, 0.9),
    "ember": smooth(_FLAME),
    "star": star(5, 1.3, 0.62),
    "crystal": symmetric(path(0, -1.25, 0.85, -0.2, 0, 1.25)),
    "heart": smooth(symmetric(path(0, -0.45, 0.25, -1, 1.1, -0.95, 1.2, 0.1, 0, 1.15))),
}


def draw(pen: Pen, lamp: str, centre: Point, radius: float, lit: bool = True) -> None:
    outline, colour = _OUTLINES[lamp], COLOURS[lamp]
    pen.fill(moved(scaled(outline, radius), *centre), colour if lit else darker(colour, 0.6))
    if lit:
        pen.fill(moved(scaled(outline, radius * 0.56), *centre), lighter(colour, 0.9))


def picture(pixels: int, lamp: str) -> Image.Image:
    """The lamp alone, for menus."""
    pen = Pen(pixels)
    draw(pen, lamp, (0, 0), 0.68)
    return outlined(pen.finish())
