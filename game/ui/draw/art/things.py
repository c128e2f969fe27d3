"""The plain shapes, for dots, pellets and whatever mods put in a maze. Each takes any colour."""

from functools import partial
from math import sin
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
    limb,
    moved,
    oval,
    path,
    polar,
    scaled,
    smooth,
    spike,
    star,
    symmetric,
    turned,
)
from game.ui.draw.palette import INK, WHITE, faded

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
    pen.solid(colour, smooth(symmetric(half)))
    pen.shine(-0.46, -0.36, colour)


def _gate(pen: Pen, colour: Color) -> None:
    """A barred hatch with a keyhole."""
    pen.fill(box(-0.9, -0.9, 0.9, 0.9, 0.3), darker(colour, 0.85))
    pen.solid(darker(colour, 0.3), *(box(x - 0.08, -0.9, x + 0.08, 0.9, 0.01) for x in (-0.42, 0, 0.42)))
    frame, opening = box(-0.96, -0.96, 0.96, 0.96, 0.3), box(-0.76, -0.76, 0.76, 0.76, 0.14)
    pen.solid(darker(colour, 0.12), frame, holes=[opening])
    pen.disc(0, 0, 0.55, darker(colour, 0.7))
    pen.solid(colour, oval(0, 0, 0.48))
    pen.disc(0, -0.11, 0.17, INK)
    pen.fill(spike((0, 0.32), -90, 0.56, 0.3), INK)


def _key(pen: Pen, colour: Color) -> None:
    bow = [oval(*polar(angle, 0.25, (-0.5, 0)), 0.29) for angle in (60, 180, 300)]
    blade = [box(-0.2, -0.13, 1.06, 0.13, 0.08), box(0.78, 0, 1.02, 0.5, 0.05), box(0.4, 0, 0.62, 0.4, 0.05)]
    collar = box(0.0, -0.24, 0.16, 0.24, 0.07)
    pen.solid(
        colour,
        *(turned(part, -42) for part in (*bow, *blade, collar)),
        holes=[turned(oval(-0.5, 0, 0.2), -42)],
    )


def _star(pen: Pen, colour: Color) -> None:
    points = moved(star(5, 1.04, 0.5), 0, 0.08)
    facets = [([(0, 0.08), *points[n : n + 2]], darker(colour, 0.2)) for n in range(0, 10, 2)]
    pen.solid(lighter(colour, 0.12), smooth(points, 0.1), markings=facets)


def _shield(pen: Pen, colour: Color) -> None:
    outline = smooth(symmetric(path(0, -0.96, 0.4, -0.7, 0.8, -0.68, 0.8, -0.68, 0.82, 0.44, 0, 0.98)))
    face = scaled(outline, 0.78)
    pen.solid(
        lighter(colour, 0.6),
        outline,
        markings=[(face, darker(colour, 0.2)), ([(min(0, x), y) for x, y in face], colour)],
    )
    for y in (-0.22, 0.14):
        pen.line([(n / 20, y + 0.08 * sin(n * 0.6)) for n in range(-7, 8)], 0.12, WHITE)


def _snowflake(pen: Pen, colour: Color) -> None:
    for angle in range(0, 360, 60):
        pen.line(turned(path(0, 0, 0, -0.86), angle), 0.14, colour)
        pen.line(turned(path(-0.22, -0.7, 0, -0.48, 0.22, -0.7), angle), 0.11, colour)
    pen.fill(star(6, 0.42, 0.2), lighter(colour, 0.85))


def _portal(pen: Pen, colour: Color) -> None:
    """A whirlpool."""
    pen.disc(0, 0, 0.72, darker(colour, 0.72))
    for start in range(0, 360, 72):
        arm = [polar(start + 12 * n, 0.94 - 0.052 * n) for n in range(16)]
        pen.fill(limb(arm[6::-1], 0.12, 0.02), colour)
        pen.fill(limb(arm[6:], 0.12, 0.03), lighter(colour, 0.25))
    pen.disc(0, 0, 0.2, lighter(colour, 0.9))


def _clock(pen: Pen, colour: Color) -> None:
    pen.solid(
        colour, oval(0, 0.1, 0.8), box(-0.24, -0.94, 0.24, -0.74, 0.08), box(-0.1, -0.8, 0.1, -0.6, 0.01)
    )
    pen.fill(oval(0, 0.1, 0.61), darker(colour, 0.78))
    pen.line(path(0, -0.32, 0, 0.1, 0.3, 0.28), 0.14, lighter(colour, 0.7))


def _arrow(angle: int, pen: Pen, colour: Color) -> None:
    """A water current: two chevrons, the leading one brighter."""
    for y, shade in ((0.4, faded(colour, 0.75)), (-0.28, lighter(colour, 0.45))):
        half = path(
            0, y - 0.52, 0, y - 0.52, 0.3, y - 0.1, 0.8, y + 0.36, 0.8, y + 0.36, 0.3, y + 0.16, 0, y - 0.02
        )
        pen.fill(turned(smooth(symmetric(half)), angle), shade)


def _fruit_spot(pen: Pen, colour: Color) -> None:
    for start in range(0, 360, 45):
        pen.line(arc(0, 0, 0.86, 0.86, start - 11, start + 11), 0.1, colour)
    pen.solid(colour, oval(-0.14, 0.14, 0.32, 0.38), oval(0.14, 0.14, 0.32, 0.38))
    pen.fill(moved(turned(oval(0, 0, 0.22, 0.1), -40), 0.14, -0.42), lighter(colour))


_BAR: Final = box(-0.92, -0.2, 0.92, 0.2, 0.14)
THINGS: Final[dict[str, Drawing]] = {
    "dot": _dot,
    "pellet": pellet,
    "circle": _circle,
    "ring": _solid(oval(0, 0, 0.8), holes=(oval(0, 0, 0.5),)),
    "square": _solid(box(-0.7, -0.7, 0.7, 0.7, 0.18)),
    "diamond": _diamond,
    "triangle": _solid(smooth(path(0, -0.9, 0.92, 0.7, -0.92, 0.7), 0.08)),
    "star": _star,
    "cross": _solid(turned(_BAR, 45), turned(_BAR, -45)),
    "heart": _heart,
    "bolt": _solid(path(0.4, -0.96, 0.16, -0.2, 0.66, -0.2, -0.36, 0.96, -0.12, 0.2, -0.64, 0.2)),
    "key": _key,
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
