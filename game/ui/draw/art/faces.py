"""The expressions of a ghost, drawn wherever its anatomy puts the features."""

from typing import Final

from arcade.types import Color

from game.ui.draw.art.anatomy import Anatomy, Eye
from game.ui.draw.art.pen import (
    CLEAR,
    Path,
    Pen,
    Point,
    arc,
    darker,
    directions,
    lighter,
    moved,
    oval,
    path,
    scaled,
    turned,
)
from game.ui.draw.palette import INK, WHITE

_TEAR: Final = Color(64, 190, 255)


def awake(pen: Pen, anatomy: Anatomy, colour: Color, gaze: Point) -> None:
    _open_eyes(pen, anatomy.eyes, colour, gaze)
    if anatomy.mouth:
        anatomy.mouth(pen, colour)


def eaten(pen: Pen, anatomy: Anatomy, colour: Color, gaze: Point) -> None:
    """The eyes alone, in the middle of the picture."""
    _open_eyes(pen, _enlarged(anatomy, (0, 0)), colour, gaze)


def glowing(pen: Pen, anatomy: Anatomy, colour: Color, gaze: Point) -> None:
    """Eyes in the dark: bright, with slit pupils."""
    for eye in _enlarged(anatomy, _middle(anatomy)):
        pen.fill(oval(eye.x, eye.y, eye.wide + 0.02, eye.high + 0.02), lighter(colour, 0.15))
        pen.fill(oval(eye.x, eye.y, eye.wide * 0.8, eye.high * 0.8), lighter(colour, 0.72))
        x, y = eye.x + 0.45 * eye.wide * gaze[0], eye.y + 0.34 * eye.high * gaze[1]
        pen.fill(oval(x, y, eye.wide * 0.27, eye.high * 0.62), INK)
        if eye.scowl or eye.droopy:
            _erase_above(pen, _brow(eye), eye)


def asleep(pen: Pen, anatomy: Anatomy, ink: Color) -> None:
    for eye in anatomy.eyes:
        lid = arc(eye.x, eye.y, eye.wide * 0.82, eye.high * 0.5, 10, 170)
        pen.line(lid, min(0.1, eye.wide * 0.5), ink)
    if anatomy.open_mouth:
        pen.fill(oval(*anatomy.open_mouth, 0.07, 0.08), ink)


def snore(pen: Pen) -> None:
    """Two letters Z in the top right corner."""
    for x, y, size in ((0.76, -0.76, 0.16), (0.42, -0.56, 0.09)):
        pen.line(moved(scaled(path(-1, -1, 1, -1, -1, 1, 1, 1), size), x, y), 0.05 + size / 4, WHITE)


def frightened(pen: Pen, anatomy: Anatomy, ink: Color) -> None:
    """Eyes screwed shut, a tear and an open mouth."""
    middle = _middle(anatomy)
    for eye in anatomy.eyes:
        inward = directions([(eye.x, eye.y), middle])[0]
        size = min(eye.wide, 0.3)
        squint = turned(scaled(path(-0.6, -0.62, 0.55, 0, -0.6, 0.62), size), inward)
        pen.line(moved(squint, eye.x, eye.y), min(0.12, size * 0.55), ink)
    first = anatomy.eyes[0]
    tear = [(0.0, -1.9), *arc(0, 0, 1, 1, -30, 210)]
    size = min(0.09, first.wide * 0.45)
    pen.fill(moved(scaled(tear, size), first.x - first.wide * 0.8, first.y + first.high + size), _TEAR)
    if anatomy.open_mouth:
        x, y = anatomy.open_mouth
        size = min(0.19, first.wide * 0.8)
        pen.fill(arc(x, y + size / 2, size, size * 1.15, 180, 360), ink)


def _open_eyes(pen: Pen, eyes: tuple[Eye, ...], colour: Color, gaze: Point) -> None:
    right, down = gaze
    for eye in eyes:
        x, y, wide, high = eye[:4]
        pupil = 0.55 * wide
        pen.fill(oval(x, y, wide + 0.035, high + 0.035), darker(colour, 0.55))
        pen.fill(oval(x, y, wide, high), WHITE)
        at_x, at_y = x + right * (wide - pupil), y + down * (high - pupil) + (0.2 * high if eye.droopy else 0)
        pen.disc(at_x, min(at_y, y + high - pupil), pupil, INK)
        pen.disc(at_x - 0.3 * pupil, at_y - 0.3 * pupil, 0.26 * pupil, WHITE)
        if eye.droopy:
            lid = arc(x, y, wide + 0.02, high + 0.02, 196 - 14 * down, 344 + 14 * down)
            pen.fill(lid, darker(colour, 0.38))
        if eye.scowl:
            _erase_above(pen, _brow(eye), eye)
            pen.line(_brow(eye), 0.42 * wide, darker(colour, 0.72))


def _enlarged(anatomy: Anatomy, centre: Point) -> tuple[Eye, ...]:
    """The eyes round `centre`, large enough to be noticed without the body."""
    x, y = _middle(anatomy)
    zoom = max(1, (0.3 if len(anatomy.eyes) == 1 else 0.23) / anatomy.eyes[0].wide)
    return tuple(
        eye._replace(
            x=centre[0] + (eye.x - x) * zoom,
            y=centre[1] + (eye.y - y) * zoom,
            wide=eye.wide * zoom,
            high=eye.high * zoom,
        )
        for eye in anatomy.eyes
    )


def _middle(anatomy: Anatomy) -> Point:
    first, last = anatomy.eyes[0], anatomy.eyes[-1]
    return (first.x + last.x) / 2, (first.y + last.y) / 2


def _brow(eye: Eye) -> Path:
    reach, level = eye.wide + 0.04, eye.y - eye.high * (0.3 if eye.droopy else 0.68)
    return path(eye.x - reach, level - eye.scowl * reach, eye.x + reach, level + eye.scowl * reach)


def _erase_above(pen: Pen, brow: Path, eye: Eye) -> None:
    pen.fill(brow + moved(brow[::-1], 0, -eye.high - 0.1), CLEAR)
