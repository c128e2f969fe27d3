"""The plain shapes, for dots, pellets and whatever mods put in a maze. Each takes any colour."""

from functools import partial
from typing import Final

from arcade.types import Color

from game.ui.draw.art.pen import (
    Drawing,
    Path,
    Pen,
    arc,
    box,
    darker,
    lighter,
    mirrored,
    moved,
    oval,
    path,
    smooth,
    star,
    turned,
)
from game.ui.draw.palette import WHITE, faded

FULL_TILE: Final = ("crusher", "block")
"""Shapes that fill their square, to be drawn exactly one tile across."""


def _solid(*outlines: Path, holes: tuple[Path, ...] = ()) -> Drawing:
    return lambda pen, colour: pen.solid(colour, *outlines, holes=holes)


def _dot(pen: Pen, colour: Color) -> None:
    pen.fill(oval(0, 0, 0.24), colour)


def pellet(pen: Pen, colour: Color, size: float = 1) -> None:
    pen.fill(oval(0, 0, 0.8 * size), colour)
    pen.fill(oval(0, 0, 0.68 * size), faded(colour, 0.2))
    pen.solid(colour, oval(0, 0, 0.52 * size))
    pen.shine(-0.18 * size, -0.2 * size, WHITE, 0.17 * size)


def _circle(pen: Pen, colour: Color) -> None:
    pen.solid(colour, oval(0, 0, 0.76))
    pen.shine(-0.3, -0.34, colour, 0.2)


def _diamond(pen: Pen, colour: Color) -> None:
    pen.solid(colour, path(0, -0.92, 0.72, 0, 0, 0.92, -0.72, 0))
    pen.fill(path(0, -0.92, 0, 0, -0.72, 0), lighter(colour, 0.45))
    pen.fill(path(0, 0.92, 0, 0, 0.72, 0), darker(colour, 0.3))


def _heart(pen: Pen, colour: Color) -> None:
    half = path(0, -0.36, 0.2, -0.8, 0.84, -0.76, 0.94, 0.06, 0, 0.84)
    pen.solid(colour, smooth(half + mirrored(half)))
    pen.shine(-0.46, -0.36, colour)


def _gate(pen: Pen, colour: Color) -> None:
    for y in (-0.36, 0.42):
        pen.solid(darker(colour, 0.3), box(-0.92, y - 0.1, 0.92, y + 0.1, 0.05))
    bar = path(0, -0.95, 0.14, -0.68, 0.14, 0.88, -0.14, 0.88, -0.14, -0.68)
    pen.solid(colour, *(moved(bar, x, 0) for x in (-0.58, 0, 0.58)))


def _shield(pen: Pen, colour: Color) -> None:
    half = path(0, -0.9, 0.36, -0.66, 0.74, -0.64, 0.74, -0.64, 0.76, 0.42, 0, 0.92)
    outline = smooth(half + mirrored(half))
    pen.solid(colour, outline)
    pen.fill([(x * 0.68, y * 0.7) for x, y in outline], darker(colour, 0.5))
    pen.fill([(min(0, x) * 0.68, y * 0.7) for x, y in outline], darker(colour, 0.25))


def _snowflake(pen: Pen, colour: Color) -> None:
    for angle in range(0, 360, 60):
        pen.line(turned(path(0, 0, 0, -0.86), angle), 0.14, colour)
        pen.line(turned(path(-0.22, -0.7, 0, -0.48, 0.22, -0.7), angle), 0.11, colour)
    pen.fill(oval(0, 0, 0.18), lighter(colour))


def _portal(pen: Pen, colour: Color) -> None:
    pen.solid(colour, oval(0, 0, 0.9))
    pen.fill(oval(0, 0, 0.74), darker(colour, 0.78))
    for start in (0, 120, 240):
        arm = [turned([(0.075 * n, 0)], start + 19 * n)[0] for n in range(11)]
        pen.line(arm, 0.13, colour)
    pen.fill(oval(0, 0, 0.17), lighter(colour, 0.8))


def _clock(pen: Pen, colour: Color) -> None:
    pen.solid(
        colour, oval(0, 0.1, 0.8), box(-0.24, -0.94, 0.24, -0.74, 0.08), box(-0.1, -0.8, 0.1, -0.6, 0.01)
    )
    pen.fill(oval(0, 0.1, 0.61), darker(colour, 0.78))
    pen.line(path(0, -0.32, 0, 0.1, 0.3, 0.28), 0.14, lighter(colour, 0.7))


def _arrow(angle: int, pen: Pen, colour: Color) -> None:
    half = path(0, -0.88, 0.76, 0.04, 0.28, 0.04, 0.28, 0.8)
    pen.solid(colour, turned(smooth(half + mirrored(half), 0.07), angle))


def _fruit_spot(pen: Pen, colour: Color) -> None:
    for start in range(0, 360, 45):
        pen.line(arc(0, 0, 0.86, 0.86, start - 11, start + 11), 0.1, colour)
    pen.solid(colour, oval(-0.14, 0.14, 0.32, 0.38), oval(0.14, 0.14, 0.32, 0.38))
    pen.fill(moved(turned(oval(0, 0, 0.22, 0.1), -40), 0.14, -0.42), lighter(colour))


_BAR: Final = box(-0.92, -0.2, 0.92, 0.2, 0.14)
_KEY: Final = (
    oval(-0.5, 0, 0.46),
    box(-0.2, -0.12, 1.0, 0.12, 0.08),
    box(0.74, 0, 0.96, 0.46, 0.05),
    box(0.36, 0, 0.58, 0.38, 0.05),
)
THINGS: Final[dict[str, Drawing]] = {
    "dot": _dot,
    "pellet": pellet,
    "circle": _circle,
    "ring": _solid(oval(0, 0, 0.8), holes=(oval(0, 0, 0.5),)),
    "square": _solid(box(-0.7, -0.7, 0.7, 0.7, 0.18)),
    "diamond": _diamond,
    "triangle": _solid(smooth(path(0, -0.9, 0.92, 0.7, -0.92, 0.7), 0.08)),
    "star": _solid(moved(smooth(star(5, 1.0, 0.46), 0.1), 0, 0.07)),
    "cross": _solid(turned(_BAR, 45), turned(_BAR, -45)),
    "heart": _heart,
    "bolt": _solid(path(0.4, -0.96, 0.16, -0.2, 0.66, -0.2, -0.36, 0.96, -0.12, 0.2, -0.64, 0.2)),
    "key": _solid(*(turned(part, -40) for part in _KEY), holes=(turned(oval(-0.54, 0, 0.2), -40),)),
    "gate": _gate,
    "shield": _shield,
    "snowflake": _snowflake,
    "portal": _portal,
    "moon": _solid(oval(0.04, 0, 0.82), holes=(oval(0.44, -0.24, 0.66),)),
    "clock": _clock,
    "arrow-up": partial(_arrow, 0),
    "arrow-right": partial(_arrow, 90),
    "arrow-down": partial(_arrow, 180),
    "arrow-left": partial(_arrow, 270),
    "fruit-spot": _fruit_spot,
}
