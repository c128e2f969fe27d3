"""The bosses. They are shown about twice as large as other ghosts, so they have finer detail."""

from math import sin, tau
from typing import Final

from arcade.types import Color

from game.ui.draw.art.anatomy import Anatomy, Eye, eye_pair
from game.ui.draw.art.pen import (
    MOUTH,
    Path,
    Pen,
    Point,
    arc,
    curl,
    curve,
    darker,
    directions,
    edge,
    lighter,
    limb,
    mirrored,
    moved,
    oval,
    pairs,
    path,
    polar,
    scaled,
    smooth,
    spike,
    symmetric,
    turned,
)
from game.ui.draw.palette import WHITE, mix

_IVORY: Final = Color(248, 232, 204)


def _teeth(pen: Pen, start: Point, end: Point, count: int, angle: float, length: float) -> None:
    """A row of teeth, alternately long and short."""
    for n in range(count):
        share = n / (count - 1)
        base = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        pen.fill(spike(base, angle, length * (0.7 if n % 2 else 1), 0.1), WHITE)


def _claw(pen: Pen, colour: Color, x: float, y: float, size: float, angle: float, gape: float) -> None:
    def placed(outline: Path) -> Path:
        return moved(turned(scaled(outline, size), angle), x, y)

    palm = smooth(path(-1, -0.5, -0.2, -1, 0.8, -0.7, 1.4, 0, 0.8, 0.7, -0.2, 0.9, -1, 0.5))
    pinch = [(0, 0.05), polar(-gape - 8, 0.7), polar(-gape, 2), polar(gape, 2), polar(gape + 14, 0.7)]
    markings = [(placed(oval(1.3, 0, 0.6, 1)), lighter(colour, 0.6))]
    markings += [
        (placed(oval(*spot, 0.1)), darker(colour, 0.25)) for spot in path(-0.5, -0.3, -0.15, -0.55, -0.5, 0.2)
    ]
    pen.solid(darker(colour, 0.6), placed(scaled(palm, 1.1)), holes=[placed(pinch)])
    pen.solid(colour, placed(palm), holes=[placed(pinch)], markings=markings)


def _hermit(pen: Pen, colour: Color, phase: float) -> None:
    shell = mix(_IVORY, colour, 0.15)
    whorls: tuple[tuple[float, ...], ...] = (
        (0, -0.82, 0.14, 0.13),
        (0, -0.62, 0.32, 0.19),
        (0, -0.34, 0.52, 0.26),
        (0, 0.1, 0.74, 0.44),
    )
    for x, y, wide, high in whorls:
        thorns = pairs(spike((wide * 0.8, y - high * 0.3), -35, 0.1 + wide * 0.3, 0.08 + wide * 0.22))
        whorl = [
            turned(part, -20) for part in (oval(x, y, wide, high), *thorns, spike((0, y), -90, 0.24, 0.2))
        ]
        band = (
            turned(oval(x, y + high * 0.5, wide * 1.2, high * 0.62), -20),
            darker(mix(shell, colour, 0.45), 0.25),
        )
        pen.solid(shell, *whorl, markings=[band])
    for x, y, radius in ((0.28, -0.3, 0.06), (0.16, -0.38, 0.04), (-0.5, -0.08, 0.05)):
        pen.disc(x, y, radius, lighter(shell, 0.7))
        pen.disc(x, y, radius / 2, darker(shell, 0.6))
    pen.fill(oval(0.02, 0.26, 0.58, 0.38), darker(colour, 0.8))
    legs = []
    for n, x in enumerate((-0.5, -0.2, 0.2, 0.5)):
        lift = 0.04 * sin(tau * phase + 2.4 * n)
        legs.append(limb(curve(path(x * 0.4, 0.5, x * 1.3, 0.7 + lift, x * 1.05, 0.97 + lift)), 0.11, 0.025))
    stalk = limb(path(0.14, 0.3, 0.19, 0.04), 0.06, 0.06)
    pen.solid(darker(colour, 0.25), *legs, limb(path(-0.6, 0.56, 0.6, 0.56), 0.08, 0.08))
    pen.solid(colour, oval(0, 0.46, 0.42, 0.29), *pairs(stalk, oval(0.19, 0.04, 0.17, 0.19)))
    snap = sin(tau * phase)
    _claw(pen, colour, -0.7, 0.54, 0.22, -115, 16 - 10 * snap)
    _claw(pen, colour, 0.64, 0.46, 0.34, -72, 16 + 10 * snap)


def _hermit_mouth(pen: Pen, colour: Color) -> None:
    pen.fill(arc(-0.04, 0.56, 0.2, 0.16, 180, 360), MOUTH)
    _teeth(pen, (-0.15, 0.56), (0.07, 0.56), 3, -90, 0.1)


def _moray(pen: Pen, colour: Color, phase: float) -> None:
    sway = sin(tau * phase)
    gape = 0.07 * sway
    bends = path(0.1, -0.48, -0.56, -0.56, -0.72, 0.14, 0.1, 0.2, 0.66, 0.4, 0.5, 0.92, -0.3, 0.74)
    spine = curve([*bends, (-0.92, 0.8 + 0.12 * sway)], 3)
    frill = [
        oval(*point, 0.13 + 0.02 * sin(tau * phase + n))
        for n, point in enumerate(edge(spine, 0.24, 0)[1:24:2])
    ]
    pen.solid(mix(colour, Color(255, 226, 90), 0.7), *frill)
    pen.fill(path(0.1, -0.5, 0.88, -0.56, 0.76, -0.34, 0.78, -0.08 + gape, 0.2, -0.2), MOUTH)
    _teeth(pen, (0.9, -0.53), (0.42, -0.44), 5, 95, 0.19)
    _teeth(pen, (0.8, -0.08 + gape), (0.46, -0.18 + gape / 2), 4, -78, 0.17)
    skull = smooth(
        path(-0.2, -0.74, 0.34, -0.98, 0.7, -0.78, 1.04, -0.68, 0.98, -0.48, 0.26, -0.4, -0.1, -0.26)
    )
    jaw = limb(curve(path(0, -0.38, 0.36, -0.12 + gape / 2, 0.82, -0.04 + gape)), 0.16, 0.05)
    markings = [
        (limb(curve(path(0.84, 0.02 + gape, 0.3, 0.02, -0.1, -0.24)), 0.04, 0.08), lighter(colour, 0.5))
    ]
    for start, side in ((2, 0.13), (4, -0.04)):
        row = edge(spine, side, side / 4)[start::4]
        markings += [(oval(*point, 0.07 - 0.003 * n), darker(colour, 0.5)) for n, point in enumerate(row)]
    pen.solid(colour, limb(spine, 0.27, 0.04), skull, jaw, markings=markings)
    pen.disc(0.84, -0.65, 0.025, darker(colour, 0.7))


def _octopus(pen: Pen, colour: Color, phase: float) -> None:
    arms = (
        path(0.3, 0.06, 0.8, 0.1, 0.94, -0.3, 0.66, -0.5, 0.78, -0.78),
        path(0.3, 0.2, 0.66, 0.52, 0.98, 0.48, 0.96, 0.2, 0.82, 0.26),
        path(0.2, 0.26, 0.36, 0.66, 0.66, 0.96, 0.9, 0.84, 0.78, 0.7),
        path(0.1, 0.3, 0.14, 0.6, 0.12, 0.92, 0.36, 1.0, 0.4, 0.88),
    )
    for n, arm in enumerate(arms):
        angle = 360 * phase + 100 * n
        spine = curve([polar(angle - 60 * k, 0.014 * k, point) for k, point in enumerate(scaled(arm, 0.95))])
        suckers = [oval(*point, 0.042 - 0.004 * k) for k, point in enumerate(edge(spine, 0.09, 0)[1:11:2])]
        markings = [(sucker, lighter(colour, 0.75)) for sucker in pairs(*suckers)]
        pen.solid(darker(colour, 0.3 - 0.08 * n), *pairs(limb(spine, 0.12, 0.02)), markings=markings)
    swell = 0.02 * sin(tau * phase)
    head = smooth(symmetric(path(0.3, -1.0, 0.58 + swell, -0.66, 0.46, -0.2, 0.4, 0.0, 0.5, 0.2, 0.16, 0.42)))
    spots = ((0.2, -0.74, 0.09), (0.38, -0.54, 0.06), (0.12, -0.52, 0.045), (-0.04, -0.84, 0.04))
    pen.solid(colour, head, markings=[(oval(*spot), darker(colour, 0.25)) for spot in spots])
    pen.shine(-0.28, -0.68, colour, 0.14)


def _octopus_mouth(pen: Pen, colour: Color) -> None:
    pen.fill(oval(0, 0.22, 0.11, 0.08), MOUTH)
    pen.fill(spike((0, 0.14), 90, 0.17, 0.17), _IVORY)


def _tubeworm(pen: Pen, colour: Color, phase: float) -> None:
    sway = sin(tau * phase)
    for n in (3, 1, 2, 0):
        spine = curl((0.04, -0.26), -82 + 27 * n, 0.62 + 0.07 * n, lambda t: (34 + 16 * sway) * t * t)[5:]
        barbs = [
            spike(point, angle + side, 0.24 - 0.014 * k, 0.1)
            for k, (point, angle) in enumerate(zip(spine[::2], directions(spine[::2]), strict=True))
            for side in (-42, 42)
        ]
        shafts = [(shaft, lighter(colour, 0.8)) for shaft in pairs(limb(spine, 0.02, 0.012))]
        shade = darker(colour, 0.2) if n % 2 else lighter(colour, 0.2)
        pen.solid(shade, *pairs(limb(spine, 0.08, 0.04), *barbs), markings=shafts)
    neck = curve(path(0, -0.1, 0.16 + 0.04 * sway, 0.2, -0.04, 0.56))
    folds = [
        (limb(arc(x, y - 0.1, 0.3, 0.12, 20, 160), 0.015, 0.015), darker(colour, 0.5)) for x, y in neck[2:]
    ]
    pen.solid(darker(colour, 0.2), limb(neck, 0.25, 0.21), markings=folds)
    tube = mix(_IVORY, colour, 0.08)
    for x, y, angle in ((-0.66, 0.58, -112), (0.64, 0.66, -62)):
        pen.solid(colour, *(spike((x, y), angle + 34 * k + 10 * sway, 0.3, 0.1) for k in (-1, 0, 1)))
        pen.solid(darker(tube, 0.25), limb([(x, y), polar(angle, -0.24, (x, y))], 0.08, 0.1))
    rim = path(-0.36, 0.42, -0.2, 0.54, -0.1, 0.46, 0.04, 0.56, 0.16, 0.46, 0.28, 0.5)
    ridges = [(limb(arc(-0.06, y, 0.4, 0.08, 0, 180), 0.015, 0.015), darker(tube, 0.35)) for y in (0.58, 0.7)]
    pen.solid(tube, [*rim, (0.2, 0.92), (-0.36, 0.92)], markings=ridges)
    pen.solid(
        darker(tube, 0.55),
        *(arc(x, 1, 0.32, high, 180, 360) for x, high in path(-0.5, 0.2, -0.04, 0.15, 0.46, 0.18)),
    )
    pen.solid(colour, oval(0, -0.22, 0.43, 0.44))


def _tubeworm_mouth(pen: Pen, colour: Color) -> None:
    """Round, with teeth on every side."""
    pen.disc(0, -0.02, 0.25, lighter(colour, 0.35))
    pen.disc(0, -0.02, 0.21, MOUTH)
    for angle in range(0, 360, 45):
        pen.fill(spike(polar(angle, 0.21, (0, -0.02)), angle, -0.13, 0.1), WHITE)


def _leviathan(pen: Pen, colour: Color, phase: float) -> None:
    """Seen head on: horns, ribbed fins, lit barbels and a huge mouth."""
    sway = sin(tau * phase)
    gape, dark, light = 0.06 * sway, darker(colour, 0.5), lighter(colour, 0.85)
    root = (0.4, 0.02)
    tips = [polar(angle + 7 * sway, 0.62, root) for angle in (-52, -20, 12, 44)]
    web = [
        root,
        *(point for n, tip in enumerate(tips) for point in (tip, polar(-36 + 32 * n + 7 * sway, 0.44, root))),
    ]
    ribs = [(rib, colour) for tip in tips for rib in pairs(limb([root, tip], 0.04, 0.015))]
    pen.solid(dark, *pairs(web), markings=ribs)
    barbel = curve(path(0.4, 0.4, 0.8, 0.52, 0.66, 0.78, 0.84 + 0.04 * sway, 0.9))
    pen.solid(darker(colour, 0.25), *pairs(limb(barbel, 0.05, 0.02)))
    horn = limb(curve(path(0.3, -0.44, 0.72, -0.56, 0.8, -0.84, 0.6, -1.0), 3), 0.14, 0.01)
    pen.solid(_IVORY, *pairs(horn))
    pen.solid(dark, spike((0, -0.6), -90, 0.4, 0.24), *pairs(spike((0.2, -0.56), -72, 0.3, 0.2)))
    jaw = smooth(symmetric(path(0.56, -0.1, 0.6, 0.42, 0.34, 0.8 + gape, 0, 0.98 + gape / 2)))
    pen.solid(darker(colour, 0.22), jaw)
    pen.fill(smooth(symmetric(path(0.5, -0.06, 0.48, 0.4, 0.22, 0.72 + gape))), MOUTH)
    pen.fill(oval(0, 0.36, 0.28, 0.24 + gape / 2), darker(MOUTH, 0.75))
    for x, y, length in ((0.08, 0.73, 0.18), (0.23, 0.66, 0.3), (0.38, 0.5, 0.2)):
        for tooth in pairs(spike((x, y + gape), -96, length, 0.11)):
            pen.fill(tooth, WHITE)
    for x, length in ((0.07, 0.17), (0.2, 0.2), (0.36, 0.36)):
        for tooth in pairs(spike((x, 0.1 - 0.2 * x), 94, length, 0.13)):
            pen.fill(tooth, WHITE)
    skull = smooth(symmetric(path(0.3, -0.7, 0.56, -0.4, 0.66, 0.1, 0.66, 0.1, 0.34, 0.02, 0.12, 0.16)), 0.2)
    plates = [(moved(symmetric(path(0, 0.07, 0.16, -0.04, 0, 0.13)), 0, y), dark) for y in (-0.64, -0.54)]
    lights = [(spot, light) for spot in pairs(oval(0.54, -0.04, 0.035), oval(0.5, -0.15, 0.025))]
    nostrils = [(spot, dark) for spot in pairs(oval(0.08, 0.03, 0.03))]
    pen.solid(colour, skull, markings=plates + lights + nostrils)
    for x, y in (barbel[-1], *mirrored(barbel[-1:])):
        pen.disc(x, y, 0.07, light)


BOSSES: Final = {
    "hermit": Anatomy(_hermit, eye_pair(0.19, 0.04, 0.14, 0.16, 0.4), (-0.04, 0.48), _hermit_mouth),
    "moray": Anatomy(_moray, (Eye(0.38, -0.65, 0.15, 0.15, 0.4),), turns=True),
    "octopus": Anatomy(_octopus, eye_pair(0.23, -0.1, 0.17, 0.19, 0.4), (0, 0.22), _octopus_mouth),
    "tubeworm": Anatomy(_tubeworm, eye_pair(0.19, -0.38, 0.13, 0.13, 0.45), (0, -0.02), _tubeworm_mouth),
    "leviathan": Anatomy(_leviathan, eye_pair(0.26, -0.24, 0.17, 0.15, 0.5)),
}
