"""The items, hazards and scenery of the deep sea. Each takes any colour."""

from functools import partial
from math import sin, tau
from typing import Final

from arcade.types import Color

from game.ui.draw.art.pen import (
    Drawing,
    Pen,
    arc,
    box,
    curve,
    darker,
    lighter,
    limb,
    moved,
    oval,
    pairs,
    path,
    polar,
    scaled,
    smooth,
    spike,
    star,
    symmetric,
    turned,
)
from game.ui.draw.palette import INK, WHITE, faded, mix

_ROCK: Final = Color(104, 110, 146)
_BLACK: Final = Color(4, 2, 14)
_EMBER: Final = Color(255, 48, 96)
_STEEL: Final = Color(226, 234, 248)


def _exit(pen: Pen, colour: Color) -> None:
    """A lit shaft with an arrow that points down into it."""
    pen.solid(colour, oval(0, 0.46, 0.98, 0.5))
    pen.fill(oval(0, 0.46, 0.8, 0.36), darker(colour, 0.6))
    pen.fill(oval(0, 0.54, 0.62, 0.26), darker(colour, 0.92))
    arrow = symmetric(path(0.22, -0.94, 0.22, -0.26, 0.6, -0.26, 0, 0.52))
    pen.line([*arrow, arrow[0]], 0.14, darker(colour, 0.8))
    pen.solid(lighter(colour, 0.6), arrow)


def _nest(pen: Pen, colour: Color) -> None:
    """An anemone, with a hollow to shelter in."""
    for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        base = polar(-90 + 23 * n, 0.36, (0, 0.36))
        frond = curve(
            [base, polar(-90 + 29 * n, 0.36, base), polar(-90 + 15 * n + 8, 0.86 - 0.075 * abs(n), base)]
        )
        shade = darker(colour, 0.22) if n % 2 else colour
        pen.fill(limb(frond, 0.13, 0.075), shade)
        pen.disc(*frond[-1], 0.1, lighter(shade, 0.7))
    pen.solid(colour, arc(0, 0.84, 0.64, 0.9, 180, 360))
    pen.fill(arc(0, 0.84, 0.38, 0.62, 180, 360), darker(colour, 0.88))
    pen.solid(_ROCK, box(-0.8, 0.76, 0.8, 0.96, 0.1))


def _pearl(pen: Pen, colour: Color) -> None:
    clam = mix(colour, Color(150, 110, 220), 0.7)
    lid = [oval(*polar(angle, 0.62, (0, 0.04)), 0.3) for angle in range(-170, 0, 32)]
    pen.solid(clam, *lid, oval(0, 0.1, 0.8, 0.5), markings=[(oval(0, 0.08, 0.7, 0.66), darker(clam, 0.6))])
    pen.solid(clam, arc(0, 0.44, 0.92, 0.44, 0, 180), oval(0, 0.44, 0.92, 0.14))
    pen.solid(lighter(colour, 0.55), oval(0, 0.08, 0.46))
    pen.shine(-0.16, -0.1, WHITE, 0.15)


def _shell(pen: Pen, colour: Color) -> None:
    hinge = (0, 0.66)
    pen.solid(darker(colour, 0.25), box(-0.4, 0.5, 0.4, 0.86, 0.08))
    for n in (-3, 3, -2, 2, -1, 1, 0):
        rib = limb([hinge, polar(-90 + 15 * n, 1.3 - 0.036 * n * n, hinge)], 0.06, 0.22)
        pen.fill(rib, darker(colour, 0.16) if n % 2 else lighter(colour, 0.2))


def _egg(pen: Pen, colour: Color) -> None:
    """Roe, with the fry looking out."""
    shell = [(x * (1 + 0.16 * y), y) for x, y in oval(0, 0, 0.68, 0.86)]
    pen.solid(lighter(colour, 0.55), shell, markings=[(oval(0, 0.22, 0.52), colour)])
    for x in (-0.21, 0.21):
        pen.disc(x, 0.16, 0.17, WHITE)
        pen.disc(x * 0.86, 0.17, 0.11, INK)
    pen.line(arc(0, 0.42, 0.1, 0.07, 20, 160), 0.06, darker(colour, 0.7))
    pen.shine(-0.22, -0.5, WHITE, 0.16)


def _bubble(pen: Pen, colour: Color) -> None:
    for x, y, radius in ((-0.08, 0.1, 0.72), (0.7, -0.68, 0.2)):
        pen.disc(x, y, radius, lighter(colour, 0.4))
        pen.disc(x, y, radius - 0.09, faded(colour, 0.25))
    pen.line(arc(-0.08, 0.1, 0.46, 0.46, 195, 255), 0.13, WHITE)
    pen.line(arc(-0.08, 0.1, 0.5, 0.5, 20, 70), 0.06, lighter(colour, 0.4))


def _flash(pen: Pen, colour: Color) -> None:
    pen.solid(darker(colour, 0.12), turned(star(4, 0.8, 0.26), 45))
    pen.solid(colour, star(4, 1.02, 0.32))
    pen.fill(star(4, 0.58, 0.2), WHITE)


def _lamp(pen: Pen, colour: Color) -> None:
    """The fish's lure, shining."""
    centre = (0.16, 0.16)
    pen.line(curve(path(-0.86, 0.2, -0.8, -0.9, 0.16, -0.94, 0.16, -0.3), 3), 0.13, darker(colour, 0.3))
    for angle in (-36, 6, 48, 90, 132, 174):
        pen.line([polar(angle, reach, centre) for reach in (0.62, 0.76)], 0.11, colour)
    pen.solid(colour, oval(*centre, 0.45))
    pen.disc(*centre, 0.27, lighter(colour, 0.9))


def _sonar(pen: Pen, colour: Color) -> None:
    pen.disc(0, 0, 0.24, lighter(colour, 0.7))
    for radius, shade in ((0.53, lighter(colour, 0.3)), (0.88, colour)):
        for middle in (0, 180):
            pen.line(arc(0, 0, radius, radius, middle - 52, middle + 52), 0.16, shade)


def _magnet(pen: Pen, colour: Color) -> None:
    horseshoe = [*arc(0, 0.1, 0.76, 0.76, 0, 180), *path(-0.76, -0.76, -0.28, -0.76)]
    horseshoe += [*arc(0, 0.1, 0.28, 0.28, 180, 0), *path(0.28, -0.76, 0.76, -0.76)]
    tips = turned(path(-1, -1, 1, -1, 1, -0.38, -1, -0.38), 30)
    pen.solid(colour, turned(scaled(horseshoe, 0.94), 30), markings=[(tips, _STEEL)])


def _fin(pen: Pen, colour: Color) -> None:
    """A tail fin with speed lines."""
    for y, left in ((-0.34, -0.76), (0, -0.92), (0.34, -0.76)):
        pen.line(path(left, y, left + 0.3, y), 0.11, lighter(colour, 0.6))
    upper = path(0.92, -0.16, 0.5, -0.24, 0.2, -0.74, -0.44, -0.94, -0.44, -0.94, -0.2, -0.4, 0.0, 0)
    rays = [
        (limb([(0.7, 0), polar(angle, 1.1, (0.7, 0))], 0.02, 0.04), darker(colour, 0.35))
        for angle in (143, 162, 198, 217)
    ]
    pen.solid(colour, smooth(upper + scaled(upper[::-1], 1, -1)), markings=rays)


def _ink(pen: Pen, colour: Color) -> None:
    """A dark cloud that drips."""
    puffs = (
        (-0.52, -0.08, 0.4),
        (-0.14, -0.42, 0.44),
        (0.36, -0.32, 0.38),
        (0.6, 0.02, 0.33),
        (0, 0.02, 0.44),
    )
    drips = ((-0.48, 0.56, 0.12), (0, 0.8, 0.15), (0.48, 0.48, 0.1))
    outlines = [oval(*puff) for puff in puffs] + [limb(path(x, 0.1, x, y), r * 0.75, r) for x, y, r in drips]
    inside = [(oval(x * 0.94, y + 0.07, radius - 0.09), darker(colour, 0.62)) for x, y, radius in puffs]
    pen.solid(darker(colour, 0.1), *outlines, markings=inside)
    pen.shine(-0.26, -0.46, colour, 0.14)


def _spike(pen: Pen, colour: Color) -> None:
    for x, angle, length in ((-0.46, -108, 1.1), (0.46, -72, 1.1), (0, -90, 1.64)):
        thorn = spike((x, 0.66), angle, length, 0.56)
        pen.solid(colour, thorn, markings=[([(x, 0.66), *thorn[1:]], darker(colour, 0.3))])
    pen.solid(_ROCK, *(arc(x, 0.92, 0.42, high, 180, 360) for x, high in path(-0.5, 0.4, 0, 0.46, 0.5, 0.36)))


def _vent(pen: Pen, colour: Color, hot: bool = False) -> None:
    if hot:
        jet = path(
            0, -1.04, 0, -1.04, 0.26, -0.5, 0.62, -0.8, 0.62, -0.8, 0.62, -0.3, 0.92, -0.3, 0.92, -0.3,
            0.4, 0.34,
        )  # fmt: skip
        for size, shade in ((1, colour), (0.68, mix(colour, Color(255, 240, 130), 0.7)), (0.38, WHITE)):
            pen.fill(moved(scaled(moved(smooth(symmetric(jet)), 0, -0.3), size), 0, 0.3), shade)
    else:
        for x, y, radius in ((0.1, -0.16, 0.11), (-0.12, -0.46, 0.08), (0.08, -0.7, 0.06)):
            pen.disc(x, y, radius, lighter(colour, 0.5))
    glow = lighter(colour, 0.3) if hot else darker(colour, 0.3)
    cracks = [
        (limb(crack, 0.06, 0.02), glow)
        for crack in (path(-0.16, 0.3, -0.3, 0.54, -0.22, 0.78), path(0.2, 0.3, 0.3, 0.5, 0.5, 0.68))
    ]
    pen.solid(_ROCK, smooth(symmetric(path(0.44, 0.16, 0.56, 0.6, 0.96, 0.92)), 0.12), markings=cracks)
    pen.fill(oval(0, 0.25, 0.35, 0.11), WHITE if hot else glow)


def _crusher(pen: Pen, colour: Color) -> None:
    """Dark, thorny coils that cross. The pattern repeats every two units both ways, so tiles join."""
    pen.fill(path(-2, -2, 2, -2, 2, 2, -2, 2), mix(colour, _BLACK, 0.95))
    for slope, level, share in ((-1, 0.5, 0.84), (1, 0, 0.7)):
        for y in (level - 2, level, level + 2):
            coil = [(n / 6, y + slope * n / 6 + 0.2 * sin(tau * n / 12)) for n in range(-9, 10)]
            pen.fill(limb(coil, 0.42, 0.42), _BLACK)
            pen.fill(limb(coil, 0.32, 0.32), mix(colour, _BLACK, share))
            pen.fill(limb(moved(coil, 0, -0.3), 0.04, 0.04), mix(colour, _BLACK, share - 0.2))
            for n in range(3, 16, 6):
                pen.fill(spike(coil[n], 90 + 45 * slope, 0.74, 0.36), mix(colour, _BLACK, share))
    for x, y, radius in ((-0.44, -0.6, 0.08), (0.04, 0.1, 0.12), (0.5, 0.68, 0.08)):
        pen.disc(x, y, radius, mix(colour, _EMBER, 0.7))


def _block(pen: Pen, colour: Color) -> None:
    """A bevelled stone, with a carved spiral that tells it from a fixed wall."""
    stone = smooth(path(-1, -1, 1, -1, 1, 1, -1, 1), 0.07)
    bevel = [(path(-1, 1, 1, -1, 1, 1), darker(colour, 0.5)), (scaled(stone, 0.78), darker(colour, 0.25))]
    pen.solid(colour, stone, markings=bevel)
    spiral = path(
        -0.48, 0.48, -0.48, -0.48, 0.48, -0.48, 0.48, 0.48, -0.12, 0.48, -0.12, -0.1, 0.14, -0.1, 0.14, 0.14
    )
    pen.line(moved(spiral, 0.03, 0.05), 0.13, darker(colour, 0.65))
    pen.line(spiral, 0.13, lighter(colour, 0.6))


def _trophy(pen: Pen, colour: Color) -> None:
    for handle in pairs(arc(0.5, -0.4, 0.34, 0.3, -90, 100)):
        pen.line(handle, 0.12, darker(colour, 0.2))
    stem = symmetric(path(0.1, 0.1, 0.12, 0.5, 0.36, 0.66))
    pen.solid(colour, arc(0, -0.74, 0.58, 1.0, 0, 180), box(-0.66, -0.9, 0.66, -0.72, 0.08), stem)
    pen.solid(darker(colour, 0.45), box(-0.52, 0.64, 0.52, 0.92, 0.06))
    pen.fill(moved(star(5, 0.3, 0.13), 0, -0.3), lighter(colour, 0.85))


SEA_THINGS: Final[dict[str, Drawing]] = {
    "exit": _exit,
    "nest": _nest,
    "pearl": _pearl,
    "shell": _shell,
    "egg": _egg,
    "bubble": _bubble,
    "flash": _flash,
    "lamp": _lamp,
    "sonar": _sonar,
    "magnet": _magnet,
    "fin": _fin,
    "ink": _ink,
    "spike": _spike,
    "vent": _vent,
    "vent-hot": partial(_vent, hot=True),
    "crusher": _crusher,
    "block": _block,
    "trophy": _trophy,
}
