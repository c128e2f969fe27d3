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
    box,
    curl,
    curve,
    darker,
    directions,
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
    pen.fill(oval(0.02, 0.26, 0.58, 0.38), darker(colour, 0.8))
    legs = []
    for n, x in enumerate((-0.5, -0.2, 0.2, 0.5)):
        lift = 0.04 * sin(tau * phase + 2.4 * n)
        legs.append(limb(curve(path(x * 0.5, 0.5, x * 1.1, 0.66 + lift, x, 0.95 + lift)), 0.09, 0.03))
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
    spine = curve(
        path(
            0.2,
            -0.4,
            -0.5,
            -0.52,
            -0.7,
            0.06,
            -0.1,
            0.34,
            0.42,
            0.48,
            0.2,
            0.86,
            -0.4,
            0.8,
            -0.88,
            0.62 + 0.12 * sway,
        )
    )
    frill = [
        oval(*polar(angle + 90, 0.25 - 0.006 * n, point), 0.13 + 0.02 * sin(tau * phase + n))
        for n, (point, angle) in enumerate(zip(spine[:11], directions(spine), strict=False))
    ]
    pen.solid(mix(colour, Color(255, 226, 90), 0.6), *frill)
    gape = 0.07 * sway
    pen.fill(path(0.1, -0.36, 0.84, -0.46, 0.62, -0.24, 0.74, 0.04 + gape, 0.2, -0.08), MOUTH)
    _teeth(pen, (0.9, -0.43), (0.42, -0.34), 5, 95, 0.2)
    _teeth(pen, (0.8, 0.04 + gape), (0.42, -0.12 + gape / 2), 4, -75, 0.19)
    skull = smooth(
        path(-0.2, -0.7, 0.34, -0.92, 0.7, -0.68, 1.04, -0.58, 0.98, -0.38, 0.26, -0.3, -0.1, -0.1)
    )
    jaw = limb(curve(path(0, -0.26, 0.36, -0.02 + gape / 2, 0.82, 0.08 + gape)), 0.2, 0.06)
    spots = [
        (oval(*polar(angle + 90, 0.1 if n % 2 else -0.08, point), 0.075 - 0.0014 * n), darker(colour, 0.45))
        for n, (point, angle) in enumerate(zip(spine, directions(spine), strict=True))
        if n
    ]
    pen.solid(colour, limb(spine, 0.29, 0.05), skull, jaw, markings=spots)
    pen.disc(0.84, -0.55, 0.025, darker(colour, 0.7))


def _octopus(pen: Pen, colour: Color, phase: float) -> None:
    arms = (
        (0.3, 0.1, 14, 1.25, -235),
        (0.28, 0.2, 52, 1.0, -250),
        (0.16, 0.26, 74, 0.98, -250),
        (0.05, 0.3, 92, 0.62, -30),
    )
    for n, (x, y, angle, length, coil) in enumerate(arms):
        bend = coil + 26 * sin(tau * phase + 1.7 * n)
        spine = curl((x, y), angle, length, lambda t, bend=bend: bend * t**1.8)  # type: ignore[misc]
        suckers = [
            oval(*polar(heading + 90, 0.085 - 0.012 * k, point), 0.045 - 0.004 * k)
            for k, (point, heading) in enumerate(zip(spine[3:13:2], directions(spine)[3:13:2], strict=True))
        ]
        markings = [(sucker, lighter(colour, 0.75)) for sucker in pairs(*suckers)]
        pen.solid(darker(colour, 0.3 - 0.08 * n), *pairs(limb(spine, 0.15, 0.03)), markings=markings)
    swell = 0.02 * sin(tau * phase)
    head = smooth(symmetric(path(0.3, -1.0, 0.64 + swell, -0.66, 0.5, -0.2, 0.4, 0.0, 0.5, 0.2, 0.16, 0.42)))
    spots = ((0.2, -0.74, 0.09), (0.38, -0.54, 0.06), (0.12, -0.52, 0.045), (-0.04, -0.84, 0.04))
    pen.solid(colour, head, markings=[(oval(*spot), darker(colour, 0.25)) for spot in spots])
    pen.shine(-0.28, -0.68, colour, 0.14)


def _octopus_mouth(pen: Pen, colour: Color) -> None:
    pen.fill(oval(0, 0.22, 0.11, 0.08), MOUTH)
    pen.fill(spike((0, 0.14), 90, 0.17, 0.17), _IVORY)


def _tubeworm(pen: Pen, colour: Color, phase: float) -> None:
    sway = sin(tau * phase)
    for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        angle = -90 + 24 * n + 5 * sin(tau * phase + 0.8 * n)
        plume = smooth(path(0.2, -0.05, 0.62, -0.17, 0.86, 0, 0.86, 0, 0.62, 0.17, 0.2, 0.05))
        pen.fill(
            moved(turned(plume, angle), 0, -0.16), lighter(colour, 0.35) if n % 2 else darker(colour, 0.18)
        )
        pen.line([polar(angle, reach, (0, -0.16)) for reach in (0.4, 0.74)], 0.03, lighter(colour, 0.75))
    tube = mix(_IVORY, colour, 0.1)
    for x, top in ((-0.52, 0.62), (0.54, 0.7)):
        tuft = [spike((x, top + 0.04), -90 + 32 * k + 10 * sway, 0.26, 0.12) for k in (-1, 0, 1)]
        pen.solid(colour, *tuft)
        pen.solid(darker(tube, 0.2), limb(curve(path(x, top + 0.08, x, 0.86, x * 0.5, 0.9)), 0.1, 0.1))
    pen.solid(colour, oval(0, -0.14, 0.44, 0.42), box(-0.26, 0, 0.26, 0.5, 0.05))
    rings = [(box(-0.4, y, 0.4, y + 0.04, 0.01), darker(tube, 0.35)) for y in (0.46, 0.64, 0.8)]
    pen.solid(
        tube,
        symmetric(path(0.32, 0.4, 0.24, 0.7, 0.36, 0.99)),
        box(-0.38, 0.3, 0.38, 0.46, 0.07),
        markings=rings,
    )


def _tubeworm_mouth(pen: Pen, colour: Color) -> None:
    pen.fill(oval(0, 0.08, 0.24, 0.15), MOUTH)
    _teeth(pen, (-0.13, -0.04), (0.13, -0.04), 3, 90, 0.15)
    _teeth(pen, (-0.07, 0.22), (0.07, 0.22), 2, -90, 0.11)


def _leviathan(pen: Pen, colour: Color, phase: float) -> None:
    sway = sin(tau * phase)
    gape, fin = 0.06 * sway, darker(colour, 0.35)
    spine = curve(path(0.1, -0.08, -0.5, -0.16, -0.76, 0.3, -0.5, 0.72, -0.08, 0.74 + 0.03 * sway))
    crest = [
        spike(polar(angle + 90, 0.34 - 0.018 * n, point), angle + 62, 0.36 - 0.016 * n, 0.26)
        for n, (point, angle) in list(enumerate(zip(spine, directions(spine), strict=True)))[1:12:2]
    ]
    fluke = path(-0.1, 0, 0.14, -0.2, 0.44, -0.24, 0.24, 0, 0.44, 0.24, 0.14, 0.2)
    pen.solid(fin, *crest, moved(turned(smooth(fluke, 0.12), 12 * sway), *spine[-1]))
    horn = limb(curve(path(0.3, -0.46, 0.14, -0.84, -0.34, -0.96)), 0.13, 0.015)
    pen.solid(_IVORY, horn, limb(curve(path(0.54, -0.44, 0.5, -0.74, 0.3, -0.92)), 0.09, 0.015))
    pen.fill(path(0.0, -0.1, 0.86, -0.16, 0.66, 0.06, 0.8, 0.34 + gape, 0.1, 0.26), MOUTH)
    pen.fill(oval(0.34, 0.08, 0.16, 0.1), lighter(colour, 0.4))
    _teeth(pen, (0.92, -0.14), (0.36, -0.08), 5, 92, 0.24)
    _teeth(pen, (0.86, 0.32 + gape), (0.4, 0.22 + gape / 2), 5, -85, 0.22)
    skull = smooth(
        path(-0.3, -0.44, 0.3, -0.68, 0.66, -0.44, 1.0, -0.44, 1.02, -0.1, 0.2, -0.04, -0.2, 0.3), 0.2
    )
    jaw = smooth(
        path(-0.2, -0.1, 0.24, 0.16, 0.98, 0.3 + gape, 0.86, 0.5 + gape, 0.1, 0.46, -0.26, 0.26), 0.18
    )
    lights = [(oval(*point, 0.06 - 0.002 * n), lighter(colour, 0.85)) for n, point in enumerate(spine[3::2])]
    plates = [(limb(arc(x, -0.04, 0.16, 0.3, 120, 240), 0.02, 0.02), fin) for x in (0.0, 0.14)]
    trunk = limb(spine, 0.38, 0.08)
    pen.solid(
        colour, trunk, skull, jaw, holes=[path(0.2, 0.04, 0.6, -0.07, 0.6, 0.2)], markings=lights + plates
    )
    pen.disc(0.88, -0.32, 0.03, darker(colour, 0.7))


BOSSES: Final = {
    "hermit": Anatomy(_hermit, eye_pair(0.19, 0.04, 0.14, 0.16, 0.4), (-0.04, 0.48), _hermit_mouth),
    "moray": Anatomy(_moray, (Eye(0.38, -0.58, 0.14, 0.14, 0.4),), turns=True),
    "octopus": Anatomy(_octopus, eye_pair(0.23, -0.1, 0.17, 0.19, 0.4), (0, 0.22), _octopus_mouth),
    "tubeworm": Anatomy(_tubeworm, eye_pair(0.18, -0.26, 0.14, 0.15, 0.45), (0, 0.08), _tubeworm_mouth),
    "leviathan": Anatomy(_leviathan, (Eye(0.36, -0.32, 0.16, 0.14, 0.4),), turns=True),
}
