"""The hero, an anglerfish with a lamp, in each of its skins; and its fry."""

from functools import lru_cache
from typing import Final

from arcade.types import Color
from PIL import Image

from components import DOWN, LEFT, RIGHT, UP, Direction
from components.looks import LAMPS, PLAYER_SHAPES
from game.ui.draw.art import lamps
from game.ui.draw.art.pen import (
    MOUTH,
    Marking,
    Pen,
    Point,
    arc,
    curve,
    darker,
    facing,
    lighter,
    limb,
    moved,
    outlined,
    oval,
    path,
    polar,
    smooth,
    spike,
    star,
    turned,
)
from game.ui.draw.palette import INK, WHITE, mix

SHAPES: Final = (*PLAYER_SHAPES, "fry")
GAPES: Final = 5
"""Frames from a shut mouth to a wide one."""
RESTING: Final = 2

_ZOOM: Final = 0.96
_HINGE: Final = (0.0, 0.2)
_LAMP: Final = (0.68, -0.75)
_FIN: Final = Color(255, 96, 48)
_BONE: Final = Color(246, 240, 224)
_GOLD: Final = Color(255, 196, 40)
_ROBE: Final = Color(150, 60, 220)


def hero(
    pixels: int,
    colour: Color,
    heading: Direction,
    gape: int,
    dazed: bool = False,
    powered: bool = False,
    shape: str = "player",
    lamp: str = LAMPS[0],
) -> Image.Image:
    """One of `SHAPES`. It is `dazed` when caught, and `powered` while it can eat ghosts."""
    return facing(_facing_right(pixels, colour, gape, dazed, powered, shape, lamp), heading)


def lamp_offset(heading: Direction) -> Point:
    """How far right of and below the picture's centre the lamp is, as a share of the picture's width."""
    x, y = _LAMP[0] * _ZOOM / 2, _LAMP[1] * _ZOOM / 2
    return {RIGHT: (x, y), LEFT: (-x, y), UP: (y, -x), DOWN: (-y, x)}[heading]


@lru_cache(maxsize=64)
def _facing_right(
    pixels: int, colour: Color, gape: int, dazed: bool, powered: bool, shape: str, lamp: str
) -> Image.Image:
    pen, wide = Pen(pixels, _ZOOM), gape / (GAPES - 1)
    if shape == "fry":
        _fry(pen, colour, wide)
    else:
        skin, fin = _colours(shape, colour)
        _fins(pen, fin, wide, powered)
        _body(pen, skin, _markings(shape, colour), wide, powered)
        if shape not in ("player-bone", "player-glass"):
            pen.fill(smooth(path(-0.14, 0.3, -0.56, 0.18, -0.44, 0.62), 0.2), fin)
        if shape == "player-royal":
            _crown(pen)
        _eye(pen, fin, dazed, powered)
    if powered:
        pen.fill(moved(turned(star(8, 0.34, 0.17), 22 * wide), *_LAMP), WHITE)
    lamps.draw(pen, lamp, _LAMP, 0.21, lit=not dazed)
    return outlined(pen.finish())


def _colours(shape: str, colour: Color) -> tuple[Color, Color]:
    """The colours of the skin and of the fins. Every skin shows the player's colour somewhere."""
    match shape:
        case "player-glass":
            return Color(*lighter(colour, 0.6)[:3]), lighter(colour, 0.35)
        case "player-bone":
            return _BONE, colour
        case "player-royal":
            return colour, _ROBE
        case _:
            return colour, mix(colour, _FIN, 0.45) if colour.r > colour.b else darker(colour, 0.3)


def _markings(shape: str, colour: Color) -> list[Marking]:
    belly = oval(0.16, 0.86, 0.72, 0.36), lighter(colour, 0.45)
    match shape:
        case "player-striped":
            bands = (limb(arc(x, 0.1, 0.3, 0.8, 95, 265), 0.085, 0.085) for x in (-0.18, 0.16))
            return [
                belly,
                *((band, darker(colour, 0.72)) for band in (*bands, spike((0.6, -0.5), 115, 0.4, 0.24))),
            ]
        case "player-spotted":
            spots = (
                (-0.36, -0.16, 0.14),
                (-0.14, -0.48, 0.1),
                (-0.1, 0.1, 0.08),
                (0.0, 0.58, 0.14),
                (0.6, -0.24, 0.09),
                (0.34, 0.72, 0.08),
                (-0.6, 0.08, 0.08),
            )
            return [(oval(*spot), darker(mix(colour, _FIN, 0.5), 0.5)) for spot in spots]
        case "player-glass":
            ribs = [
                limb(arc(x, 0.14, 0.1, high, 100, 260), 0.03, 0.03)
                for x, high in ((-0.3, 0.26), (-0.1, 0.38))
            ]
            return [
                (oval(0.1, 0.1, 0.66, 0.64), mix(darker(colour, 0.35), Color(40, 130, 210), 0.62)),
                *(
                    (bone, lighter(colour, 0.7))
                    for bone in (limb(path(-0.6, 0.12, 0, 0.16), 0.035, 0.035), *ribs)
                ),
                (oval(0.06, 0.5, 0.13), Color(255, 110, 150)),
                (limb(arc(0.1, 0.1, 0.55, 0.53, 200, 240), 0.04, 0.04), WHITE),
            ]
        case "player-bone":
            gaps = [
                limb(arc(x, 0.1, 0.2, high, 105, 255), 0.06, 0.06) for x, high in ((-0.26, 0.44), (0.0, 0.62))
            ]
            spine = limb(path(-0.7, 0.1, -0.1, 0.1), 0.07, 0.07), _BONE
            return [
                *((gap, INK) for gap in gaps),
                spine,
                (oval(0.16, -0.23, 0.32), INK),
                (oval(0.64, -0.16, 0.05), INK),
            ]
        case _:
            return [belly]


def _fins(pen: Pen, fin: Color, wide: float, powered: bool) -> None:
    wag = 0.2 * (wide - 0.5)
    if powered:
        angles = (-98, -124, -150, 150, 124, 98)
        spines = [
            spike(
                polar(angle, 0.6, (0.1, 0.1)),
                angle + (14 if angle > 0 else -14),
                0.36 if angle == 98 else 0.56,
                0.36,
            )
            for angle in angles
        ]
        pen.solid(WHITE, *spines)
        tail = path(
            -0.4,
            0.1,
            -1.02,
            -0.4 + wag,
            -0.84,
            -0.04 + wag,
            -1.04,
            0.1 + wag,
            -0.84,
            0.24 + wag,
            -1.02,
            0.6 + wag,
        )
        pen.solid(fin, tail)
    else:
        tail = smooth(path(-0.4, 0.1, -1.02, -0.52 + wag, -0.84, 0.1 + wag, -1.02, 0.7 + wag), 0.14)
        pen.solid(fin, tail, smooth(path(-0.52, -0.2, -0.56, -0.74, -0.02, -0.56), 0.16))
    pen.line(arc(0.36, -0.56, 0.34, 0.34, 180, 305), 0.09, fin)


def _body(pen: Pen, skin: Color, markings: list[Marking], wide: float, powered: bool) -> None:
    if powered:
        wide = 0.3 + 0.8 * wide
    upper, lower = -2 - 24 * wide, 2 + 40 * wide
    throat = [polar(upper - 6, 0.76, _HINGE), polar(10 * wide, 0.62, _HINGE), polar(lower + 6, 0.66, _HINGE)]
    pen.fill([_HINGE, *throat], Color(214, 30, 60) if powered else MOUTH)
    if wide:
        length = 0.32 if powered else 0.2
        for angle, reach, side in ((upper, 0.68, 1), (upper, 0.42, 1), (lower, 0.56, -1)):
            tooth = path(reach - 0.12, -0.04 * side, reach + 0.12, -0.04 * side, reach + 0.02, length * side)
            pen.fill(moved(turned(tooth, angle), *_HINGE), WHITE)
    mouth = [_HINGE, polar(upper, 1.4, _HINGE), polar(lower, 1.4, _HINGE)]
    pen.solid(skin, oval(0.1, 0.1, 0.75, 0.73), holes=[mouth], markings=markings)


def _eye(pen: Pen, fin: Color, dazed: bool, powered: bool) -> None:
    if powered and not dazed:
        pen.fill(arc(0.16, -0.23, 0.29, 0.29, -8, 228), INK)
        pen.fill(arc(0.16, -0.23, 0.24, 0.24, -8, 228), WHITE)
        pen.disc(0.22, -0.18, 0.13, Color(226, 20, 50))
        pen.disc(0.23, -0.18, 0.06, INK)
        pen.line(path(-0.08, -0.48, 0.5, -0.24), 0.12, INK)
        return
    pen.disc(0.16, -0.23, 0.28, darker(fin, 0.25))
    pen.disc(0.16, -0.23, 0.245, WHITE)
    if dazed:
        pen.line(path(0.03, -0.36, 0.29, -0.1), 0.1, INK)
        pen.line(path(0.29, -0.36, 0.03, -0.1), 0.1, INK)
    else:
        pen.disc(0.23, -0.22, 0.15, INK)
        pen.disc(0.19, -0.28, 0.05, WHITE)


def _crown(pen: Pen) -> None:
    crown = path(-0.3, 0, -0.38, -0.46, -0.16, -0.26, 0, -0.52, 0.16, -0.26, 0.38, -0.46, 0.3, 0)
    band = moved(turned(path(-0.4, 0.02, -0.4, -0.12, 0.4, -0.12, 0.4, 0.02), -28), -0.2, -0.46)
    pen.solid(_GOLD, moved(turned(crown, -28), -0.2, -0.46), markings=[(band, Color(226, 40, 80))])


def _fry(pen: Pen, colour: Color, wide: float) -> None:
    """A tadpole of a fish, nearly all eye."""
    fin, wag = _colours("player", colour)[1], 0.4 * (wide - 0.5)
    pen.solid(fin, smooth(path(-0.3, 0.2, -0.98, -0.26 + wag, -0.8, 0.2 + wag, -0.98, 0.66 + wag), 0.2))
    pen.line(curve(path(0.16, -0.3, 0.14, -0.88, 0.6, -0.8)), 0.09, fin)
    belly = oval(0.2, 0.84, 0.56, 0.3), lighter(colour, 0.5)
    pen.solid(lighter(colour, 0.2), oval(0.14, 0.2, 0.64, 0.58), markings=[belly])
    pen.disc(0.26, 0.06, 0.33, WHITE)
    pen.disc(0.33, 0.07, 0.23, INK)
    pen.disc(0.26, -0.02, 0.085, WHITE)
    pen.fill(oval(-0.1, 0.44, 0.13, 0.09), mix(colour, Color(255, 80, 120), 0.6))
    pen.fill(arc(0.46, 0.47, 0.14, 0.07 + 0.1 * wide, 0, 180), MOUTH)
