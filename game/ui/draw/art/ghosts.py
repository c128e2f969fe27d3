"""The ghosts. Each has an outline and a face of its own, so colour is never needed to tell them apart.

Bodies and faces are separate pictures: any face goes with any frame of the wobble, and an eaten ghost is
its face alone.
"""

from collections.abc import Callable
from math import pi, sin, tau
from typing import Final

from arcade.types import Color
from PIL import Image

from components import Direction
from game.ui.draw.art.pen import (
    CLEAR,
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
    turned,
)
from game.ui.draw.palette import INK, WHITE

WOBBLES: Final = 6


def _hem(half: float, level: float, wave: Callable[[float], float]) -> Path:
    """A lower edge, from right to left. `wave` gives its depth along the way, from 0 to 1."""
    return [(half - 2 * half * n / 48, level + wave(n / 48)) for n in range(49)]


def _wisp(phase: float) -> list[Path]:
    sway = sin(tau * phase)
    tip = (-0.62 + 0.12 * sway, 0.9)
    tail = smooth(
        [*path(-0.7, -0.3, 0.7, -0.3, 0.74, 0.5, 0.1, 0.98), tip, tip, *path(-0.26, 0.62, -0.7, 0.34)]
    )
    arm = moved(turned(oval(0, 0, 0.28, 0.14), -25 + 18 * sway), 0.7, 0.24)
    return [oval(0, -0.14, 0.72, 0.72), tail, arm, mirrored(arm)]


def _horned(phase: float) -> list[Path]:
    hem = _hem(0.76, 0.58, lambda t: 0.68 * abs((3 * t + phase) % 1 - 0.5))
    horn = smooth(path(0.2, -0.6, 0.56, -0.72, 0.74, -1, 0.74, -1, 0.9, -0.56, 0.6, -0.2))
    return [arc(0, -0.02, 0.76, 0.7, 180, 360) + hem, horn, mirrored(horn)]


def _flame(phase: float) -> list[Path]:
    sway = 0.12 * sin(tau * phase)
    hem = _hem(0.74, 0.66, lambda t: 0.24 * abs(sin(pi * (3 * t + phase))))
    tip = (0.36 + sway, -1.0)
    tuft = smooth(
        [*path(-0.74, 0, -0.6, -0.62, -0.05, -0.88), tip, tip, *path(0.22, -0.66, 0.6, -0.4, 0.5, 0)]
    )
    return [arc(0, 0.06, 0.74, 0.68, 180, 360) + hem, tuft]


def _finned(phase: float) -> list[Path]:
    flap = 0.12 * sin(tau * phase)
    fin = smooth(path(0.5, -0.2, 1.04, 0.22 + flap, 0.5, 0.42), 0.12)
    legs = [
        box(x - 0.17, 0.2, x + 0.17, 0.82 + 0.1 * sin(tau * phase + 4.4 * x), 0.12) for x in (-0.49, 0, 0.49)
    ]
    aerial = [box(-0.05, -0.85, 0.05, -0.5, 0.01), oval(0, -0.84, 0.13)]
    return [
        box(-0.66, -0.62, 0.66, 0.4, 0.32),
        box(-0.66, 0, 0.66, 0.56, 0.01),
        fin,
        mirrored(fin),
        *legs,
        *aerial,
    ]


def _jelly(phase: float) -> list[Path]:
    outlines = [arc(0, 0.14, 0.9, 0.92, 180, 360), box(-0.92, 0.04, 0.92, 0.42, 0.19)]
    for x in (-0.57, -0.19, 0.19, 0.57):
        spine = [(x + 0.012 * n * sin(tau * phase + 0.7 * n + 2 * x), 0.3 + 0.075 * n) for n in range(8)]
        outlines += [moved(spine, -0.11, 0) + moved(spine[::-1], 0.11, 0), oval(*spine[-1], 0.11)]
    return outlines


_OUTLINES: Final = {
    "ghost": _wisp,
    "chaser": _horned,
    "ambusher": _flame,
    "flanker": _finned,
    "drifter": _jelly,
}


def body(pixels: int, shape: str, colour: Color, wobble: int, rim: Color | None = None) -> Image.Image:
    """A faceless ghost. A frightened one is given a `rim`, and loses its markings."""
    pen = Pen(pixels)
    pen.solid(colour, *_OUTLINES[shape](wobble / WOBBLES), rim=rim)
    if shape == "ambusher" and not rim:
        mask = path(0, -0.22, 0.36, -0.4, 0.84, -0.34, 0.7, 0.24, 0.3, 0.36, 0, 0.16)
        pen.fill(smooth(mask + mirrored(mask)), darker(colour, 0.68))
    if shape == "drifter" and not rim:
        for spot in (
            oval(-0.36, -0.5, 0.12, 0.09),
            oval(0.04, -0.6, 0.09, 0.07),
            oval(0.42, -0.46, 0.1, 0.08),
        ):
            pen.fill(spot, lighter(colour, 0.6))
    return pen.finish()


def face(pixels: int, shape: str, colour: Color, heading: Direction) -> Image.Image:
    """Eyes that look towards `heading`."""
    pen = Pen(pixels)
    right, down = heading.step
    x, y = 0.06 * right, 0.05 * down - 0.04

    def eye(middle: float, wide: float, high: float, pupil: float) -> None:
        pen.fill(oval(x + middle, y, wide + 0.035, high + 0.035), darker(colour, 0.35))
        pen.fill(oval(x + middle, y, wide, high), WHITE)
        pen.fill(oval(x + middle + right * (wide - pupil), y + down * (high - pupil), pupil), INK)

    if shape == "flanker":
        y -= 0.04
        pen.fill(oval(x, y, 0.45, 0.41), darker(colour, 0.5))
        eye(0, 0.39, 0.35, 0.19)
        return pen.finish()
    for side in (-1, 1):
        eye(0.32 * side, 0.24, 0.22 if shape == "ambusher" else 0.28, 0.135)
        if shape == "chaser":
            brow = moved(path(0.07 * side, -0.14, 0.56 * side, -0.36), x, y)
            pen.fill(brow + moved(brow[::-1], 0, -0.3), CLEAR)
            pen.line(brow, 0.11, darker(colour, 0.7))
        if shape == "drifter":
            lid = arc(x + 0.32 * side, y, 0.26, 0.3, 200 - 14 * down, 340 + 14 * down)
            pen.fill(lid, darker(colour, 0.38))
    if shape == "ghost":
        pen.fill(oval(x, y + 0.44, 0.11, 0.09), darker(colour, 0.7))
    if shape == "chaser":
        pen.line(arc(x, y + 0.3, 0.24, 0.12, 30, 150), 0.07, darker(colour, 0.7))
        for side in (-1, 1):
            pen.fill(moved(path(0.06 * side, 0.42, 0.22 * side, 0.37, 0.16 * side, 0.56), x, y), WHITE)
    return pen.finish()


def frightened_face(pixels: int, colour: Color) -> Image.Image:
    """Eyes screwed shut, and a wail."""
    pen = Pen(pixels)
    eye = path(0.44, -0.27, 0.17, -0.12, 0.44, 0.02)
    pen.line(eye, 0.11, colour)
    pen.line(mirrored(eye), 0.11, colour)
    pen.fill(arc(0, 0.34, 0.19, 0.22, 180, 360), colour)
    return pen.finish()
