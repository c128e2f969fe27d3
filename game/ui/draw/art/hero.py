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
    Path,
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
_SEE_THROUGH: Final = ("player-glass", "player-bone")
_HINGE: Final = (0.0, 0.2)
_LAMP: Final = (0.7, -0.73)
_FIN: Final = Color(255, 96, 48)
_BONE: Final = Color(246, 240, 224)
_GLASS: Final = Color(60, 176, 240)
_GOLD: Final = Color(255, 176, 24)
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
        fin = _colours(shape, colour)[1]
        _fins(pen, fin, wide, powered, slim=shape in _SEE_THROUGH)
        _body(pen, shape, colour, wide, powered)
        if shape in ("player", "player-striped", "player-spotted"):
            pen.fill(smooth(path(-0.14, 0.3, -0.56, 0.18, -0.44, 0.62), 0.2), fin)
        if shape == "player-royal":
            _crown(pen)
        _eye(pen, fin, dazed, powered)
    if powered:
        pen.fill(moved(turned(star(8, 0.31, 0.2), 22 * wide), *_LAMP), WHITE)
    lamps.draw(pen, lamp, _LAMP, 0.21, lit=not dazed)
    return outlined(pen.finish())


def _colours(shape: str, colour: Color) -> tuple[Color, Color]:
    """The colours of the skin and of the fins. Every skin shows the player's colour somewhere."""
    match shape:
        case "player-glass":
            return lighter(_GLASS, 0.75), lighter(colour, 0.2)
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
            bands = arc(-0.1, 0.1, 0.36, 0.8, 95, 265), arc(0.34, 0.1, 0.38, 0.8, 90, 270)
            return [(limb(band, r, r), shade) for r, shade in ((0.14, INK), (0.085, WHITE)) for band in bands]
        case "player-spotted":
            spots = (
                (-0.38, -0.1, 0.17),
                (-0.16, -0.46, 0.12),
                (0.04, 0.56, 0.17),
                (0.62, -0.2, 0.11),
                (0.4, 0.74, 0.1),
                (-0.08, 0.16, 0.08),
            )
            return [
                (oval(x, y, r * part), shade)
                for x, y, r in spots
                for part, shade in ((1, INK), (0.68, _GLASS))
            ]
        case "player-glass":
            ribs = [arc(x, 0.14, 0.1, high, 100, 260) for x, high in ((-0.3, 0.24), (-0.08, 0.36))]
            bones = [limb(bone, 0.035, 0.035) for bone in (path(-0.6, 0.12, 0, 0.16), *ribs)]
            return [
                (oval(0.1, 0.1, 0.66, 0.64), Color(*_GLASS[:3], 200)),
                *((bone, WHITE) for bone in bones),
                (oval(0.08, 0.52, 0.15), colour),
            ]
        case "player-bone":
            return [(oval(0.16, -0.23, 0.31), INK), (oval(0.64, -0.14, 0.055), INK)]
        case "player-royal":
            collar = arc(0.2, 0.1, 0.36, 0.8, 90, 270)
            ermine = [(oval(*point, 0.035, 0.055), INK) for point in collar[3::3]]
            return [belly, ([*collar, (-1, -1), (-1, 1)], _ROBE), (limb(collar, 0.1, 0.1), WHITE), *ermine]
        case _:
            return [belly]


def _fins(pen: Pen, fin: Color, wide: float, powered: bool, slim: bool) -> None:
    """`slim` fins stop at the edge of the body, so that they do not show through it."""
    wag, root = 0.2 * (wide - 0.5), -0.58 if slim else -0.4
    if powered:
        spines = ((-100, 0.42), (-124, 0.5), (-148, 0.4), (142, 0.36), (116, 0.32))
        pen.solid(
            WHITE, *(spike(polar(angle, 0.68, (0.1, 0.1)), angle, length, 0.3) for angle, length in spines)
        )
        prongs = path(-1.02, -0.4, -0.84, -0.04, -1.04, 0.1, -0.84, 0.24, -1.02, 0.6)
        pen.solid(fin, [(root, 0.1), *moved(prongs, 0, wag)])
    else:
        tail = smooth([(root, 0.1), *moved(path(-1.02, -0.52, -0.84, 0.1, -1.02, 0.7), 0, wag)], 0.14)
        dorsal = smooth(path(-0.52, -0.2, -0.56, -0.74, -0.02, -0.56), 0.16)
        pen.solid(fin, tail, *([] if slim else [dorsal]))
    pen.line(arc(0.36, -0.56, 0.34, 0.34, 180, 305), 0.09, fin)


def _body(pen: Pen, shape: str, colour: Color, wide: float, powered: bool) -> None:
    if powered:
        wide = 0.45 + 0.65 * wide
    upper, lower = -2 - 24 * wide, 2 + 40 * wide
    throat = [polar(upper - 6, 0.76, _HINGE), polar(10 * wide, 0.62, _HINGE), polar(lower + 6, 0.66, _HINGE)]
    pen.fill([_HINGE, *throat], Color(170, 16, 52) if powered else MOUTH)
    if wide:
        length = 0.18 + 0.12 * wide if powered else 0.2
        for angle, reach, side in ((upper, 0.68, 1), (upper, 0.42, 1), (lower, 0.56, -1)):
            tooth = path(reach - 0.12, -0.04 * side, reach + 0.12, -0.04 * side, reach + 0.02, length * side)
            pen.fill(moved(turned(tooth, angle), *_HINGE), WHITE)
    mouth = [_HINGE, polar(upper, 1.4, _HINGE), polar(lower, 1.4, _HINGE)]
    outlines = _skeleton() if shape == "player-bone" else [oval(0.1, 0.1, 0.75, 0.73)]
    pen.solid(_colours(shape, colour)[0], *outlines, holes=[mouth], markings=_markings(shape, colour))


def _skeleton() -> list[Path]:
    """A skull, a backbone and two ribs."""
    skull = arc(0.1, 0.1, 0.75, 0.73, -98, 98) + arc(0, 0.1, 0.2, 0.72, 90, 270)
    ribs = [
        limb(arc(x, 0.1, 0.16, high, 95, 265), 0.055, 0.055) for x, high in ((-0.22, 0.56), (-0.44, 0.36))
    ]
    return [skull, limb(path(-0.7, 0.1, -0.1, 0.1), 0.07, 0.07), *ribs]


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
    pen.line(curve(path(0.16, -0.3, 0.14, -0.88, 0.6, -0.8), 3), 0.09, fin)
    belly = oval(0.2, 0.84, 0.56, 0.3), lighter(colour, 0.5)
    pen.solid(lighter(colour, 0.2), oval(0.14, 0.2, 0.64, 0.58), markings=[belly])
    pen.disc(0.26, 0.06, 0.33, WHITE)
    pen.disc(0.33, 0.07, 0.23, INK)
    pen.disc(0.26, -0.02, 0.085, WHITE)
    pen.fill(oval(-0.1, 0.44, 0.13, 0.09), mix(colour, Color(255, 80, 120), 0.6))
    pen.fill(arc(0.46, 0.47, 0.14, 0.07 + 0.1 * wide, 0, 180), MOUTH)
