"""The five ghosts of the default game."""

from collections.abc import Callable
from math import pi, sin, tau
from typing import Final

from arcade.types import Color

from game.ui.draw.art.anatomy import Anatomy, Eye, eye_pair
from game.ui.draw.art.pen import (
    Path,
    Pen,
    arc,
    box,
    darker,
    lighter,
    moved,
    oval,
    pairs,
    path,
    smooth,
    symmetric,
    turned,
)
from game.ui.draw.palette import WHITE


def _hem(half: float, level: float, wave: Callable[[float], float]) -> Path:
    """A lower edge, from right to left. `wave` gives its depth along the way, from 0 to 1."""
    return [(half - 2 * half * n / 48, level + wave(n / 48)) for n in range(49)]


def _ghost(pen: Pen, colour: Color, phase: float) -> None:
    sway = sin(tau * phase)
    tip = (-0.62 + 0.12 * sway, 0.9)
    tail = smooth(
        [*path(-0.7, -0.3, 0.7, -0.3, 0.74, 0.5, 0.1, 0.98), tip, tip, *path(-0.26, 0.62, -0.7, 0.34)]
    )
    arm = moved(turned(oval(0, 0, 0.28, 0.14), -25 + 18 * sway), 0.7, 0.24)
    pen.solid(colour, oval(0, -0.14, 0.72, 0.72), tail, *pairs(arm))


def _ghost_mouth(pen: Pen, colour: Color) -> None:
    pen.fill(oval(0, 0.4, 0.11, 0.09), darker(colour, 0.7))


def _chaser(pen: Pen, colour: Color, phase: float) -> None:
    hem = _hem(0.76, 0.58, lambda t: 0.68 * abs((3 * t + phase) % 1 - 0.5))
    horn = smooth(path(0.2, -0.6, 0.56, -0.72, 0.74, -1, 0.74, -1, 0.9, -0.56, 0.6, -0.2))
    pen.solid(colour, arc(0, -0.02, 0.76, 0.7, 180, 360) + hem, *pairs(horn))


def _chaser_mouth(pen: Pen, colour: Color) -> None:
    pen.line(arc(0, 0.26, 0.24, 0.12, 30, 150), 0.07, darker(colour, 0.7))
    for fang in pairs(path(0.06, 0.38, 0.22, 0.33, 0.16, 0.52)):
        pen.fill(fang, WHITE)


def _ambusher(pen: Pen, colour: Color, phase: float) -> None:
    sway = 0.12 * sin(tau * phase)
    hem = _hem(0.74, 0.66, lambda t: 0.24 * abs(sin(pi * (3 * t + phase))))
    tip = (0.36 + sway, -1.0)
    tuft = smooth(
        [*path(-0.74, 0, -0.6, -0.62, -0.05, -0.88), tip, tip, *path(0.22, -0.66, 0.6, -0.4, 0.5, 0)]
    )
    pen.solid(colour, arc(0, 0.06, 0.74, 0.68, 180, 360) + hem, tuft)
    mask = path(0, -0.22, 0.36, -0.4, 0.84, -0.34, 0.7, 0.24, 0.3, 0.36, 0, 0.16)
    pen.fill(smooth(symmetric(mask)), darker(colour, 0.68))


def _flanker(pen: Pen, colour: Color, phase: float) -> None:
    flap = 0.12 * sin(tau * phase)
    fin = smooth(path(0.5, -0.2, 1.04, 0.22 + flap, 0.5, 0.42), 0.12)
    legs = [
        box(x - 0.17, 0.2, x + 0.17, 0.82 + 0.1 * sin(tau * phase + 4.4 * x), 0.12) for x in (-0.49, 0, 0.49)
    ]
    aerial = [box(-0.05, -0.85, 0.05, -0.5, 0.01), oval(0, -0.84, 0.13)]
    trunk = [box(-0.66, -0.62, 0.66, 0.4, 0.32), box(-0.66, 0, 0.66, 0.56, 0.01)]
    pen.solid(colour, *trunk, *pairs(fin), *legs, *aerial)


def _drifter(pen: Pen, colour: Color, phase: float) -> None:
    outlines = [arc(0, 0.14, 0.9, 0.92, 180, 360), box(-0.92, 0.04, 0.92, 0.42, 0.19)]
    for x in (-0.57, -0.19, 0.19, 0.57):
        spine = [(x + 0.012 * n * sin(tau * phase + 0.7 * n + 2 * x), 0.3 + 0.075 * n) for n in range(8)]
        outlines += [moved(spine, -0.11, 0) + moved(spine[::-1], 0.11, 0), oval(*spine[-1], 0.11)]
    spots = oval(-0.36, -0.5, 0.12, 0.09), oval(0.04, -0.6, 0.09, 0.07), oval(0.42, -0.46, 0.1, 0.08)
    pen.solid(colour, *outlines, markings=[(spot, lighter(colour, 0.6)) for spot in spots])


CLASSICS: Final = {
    "ghost": Anatomy(_ghost, eye_pair(0.32, -0.08, 0.24, 0.28), (0, 0.34), _ghost_mouth),
    "chaser": Anatomy(_chaser, eye_pair(0.32, -0.06, 0.24, 0.28, 0.45), (0, 0.32), _chaser_mouth),
    "ambusher": Anatomy(_ambusher, eye_pair(0.32, -0.04, 0.24, 0.22), (0, 0.46)),
    "flanker": Anatomy(_flanker, (Eye(0, -0.1, 0.39, 0.36),), (0, 0.34)),
    "drifter": Anatomy(_drifter, eye_pair(0.32, -0.08, 0.24, 0.28, droopy=True), (0, 0.22)),
}
