"""The sea creatures that hunt the fish."""

from math import cos, sin, tau
from typing import Final

from arcade.types import Color

from game.ui.draw.art.anatomy import Anatomy, Eye, eye_pair
from game.ui.draw.art.pen import (
    MOUTH,
    Path,
    Pen,
    arc,
    curl,
    curve,
    darker,
    directions,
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
    star,
    symmetric,
    turned,
)
from game.ui.draw.art.things import pellet
from game.ui.draw.palette import WHITE, mix

_FLESH: Final = Color(206, 20, 96)
_PELLET_SIZE: Final = 0.88
"""Ghosts are drawn larger than pellets, so a hidden mimic is scaled down to match one."""


def _eel(pen: Pen, colour: Color, phase: float) -> None:
    along = [n / 30 for n in range(31)]
    spine = [(0.42 - 1.32 * t, min(0.36, t) * sin(tau * (1.25 * t - phase))) for t in along]
    fin = [oval(x, y - 0.08, 0.21 - 0.1 * t) for (x, y), t in zip(spine[3:], along[3:], strict=True)]
    pen.solid(darker(colour, 0.35), *fin)
    trunk = [oval(x, y, 0.21 - 0.14 * t) for (x, y), t in zip(spine, along, strict=True)]
    head = smooth(path(0.14, -0.3, 0.62, -0.42, 1.04, -0.08, 1.0, 0.26, 0.2, 0.32))
    sparks = [(oval(*point, 0.06), lighter(colour, 0.9)) for point in spine[6:28:4]]
    pen.solid(colour, *trunk, head, markings=sparks)
    bolt = path(0.6, -1.0, 0.48, -0.78, 0.68, -0.78, 0.24, -0.46, 0.34, -0.66, 0.14, -0.66)
    pen.fill(scaled(bolt, 1, 1 if phase < 0.5 else -1), lighter(colour, 0.75))


def _eel_mouth(pen: Pen, colour: Color) -> None:
    pen.line(curve(path(0.36, 0.14, 0.6, 0.2, 0.95, 0.1)), 0.07, darker(colour, 0.75))
    for x, y in path(0.62, 0.19, 0.82, 0.15):
        pen.fill(spike((x, y), 90, 0.18, 0.14), WHITE)


def _jelly(pen: Pen, colour: Color, phase: float) -> None:
    pulse = sin(tau * phase)
    for x in (-0.46, -0.16, 0.16, 0.46):
        length = 0.9 if abs(x) < 0.3 else 0.74
        thread = [
            (x * (1 + 0.7 * t) + 0.1 * t**0.5 * sin(tau * (1.2 * t - phase)), 0.08 + length * t)
            for t in (n / 12 for n in range(13))
        ]
        pen.fill(limb(thread, 0.075, 0.035), lighter(colour, 0.45))
    wide = 0.64 + 0.05 * pulse
    frill = [oval(wide * n / 2, 0.06 - 0.03 * n * n * pulse / 2, 0.19, 0.15) for n in range(-2, 3)]
    pen.solid(darker(colour, 0.2), *frill)
    bell = path(0, -1.02, 0.44, -0.9, 0.66, -0.4, wide + 0.04, 0.02, 0, 0.08)
    pen.solid(colour, smooth(symmetric(bell)))
    pen.shine(-0.26, -0.74, colour, 0.13)


def _smile(pen: Pen, colour: Color, y: float) -> None:
    pen.line(arc(0, y, 0.11, 0.07, 20, 160), 0.06, darker(colour, 0.72))


def _crab(pen: Pen, colour: Color, phase: float) -> None:
    legs: list[Path] = []
    for side in (-1, 1):
        for n, (x, y) in enumerate(path(0.96, 0.62, 0.74, 0.88, 0.42, 0.94)):
            lift = 0.07 * sin(tau * phase + 2.1 * n + side)
            leg = limb(curve(path(0.3, 0.3 + 0.1 * n, x - 0.04, y - 0.34 + lift, x, y + lift)), 0.1, 0.045)
            legs.append(leg if side > 0 else mirrored(leg))
    arm = limb(curve(path(0.5, 0.24, 0.82, 0.08, 0.74, -0.3)), 0.1, 0.1)
    stalk = limb(path(0.2, 0.1, 0.22, -0.14), 0.1, 0.1)
    pen.solid(darker(colour, 0.22), *legs, *pairs(arm))
    gape = 20 + 14 * sin(tau * phase)
    pinch = [(0.7, -0.48), polar(-98 - gape, 0.7, (0.7, -0.48)), polar(-98 + gape, 0.7, (0.7, -0.48))]
    pen.solid(colour, *pairs(oval(0.7, -0.56, 0.29, 0.38)), holes=pairs(pinch))
    belly = (oval(0, 0.78, 0.6, 0.24), lighter(colour, 0.5))
    pen.solid(
        colour, oval(0, 0.32, 0.66, 0.4), *pairs(stalk, oval(0.23, -0.12, 0.22, 0.25)), markings=[belly]
    )


def _urchin(pen: Pen, colour: Color, phase: float) -> None:
    angles = [40 * (n + phase) - 90 for n in range(9)]
    pen.solid(darker(colour, 0.25), *(spike(polar(a + 20, 0.42), a + 20, 0.28, 0.22) for a in angles))
    tips = (oval(0, 0, 0.76), colour)
    pen.solid(lighter(colour, 0.6), *(spike(polar(a, 0.42), a, 0.62, 0.24) for a in angles), markings=[tips])
    pen.solid(colour, oval(0, 0, 0.53))


def _urchin_mouth(pen: Pen, colour: Color) -> None:
    pen.line(arc(0, 0.38, 0.14, 0.09, 200, 340), 0.07, darker(colour, 0.75))


def _squid(pen: Pen, colour: Color, phase: float) -> None:
    kick = sin(tau * phase)
    long_arm = curl((0.32, 0.36), 58, 0.86, lambda t: -(175 + 25 * kick) * t * t)
    club = limb(long_arm[-4:], 0.07, 0.12)
    short_arms = [
        limb(curl((x, 0.4), 90 - 50 * x, 0.56, lambda t: 26 * t * cos(tau * phase)), 0.11, 0.045)
        for x in (-0.2, 0, 0.2)
    ]
    pen.solid(darker(colour, 0.15), *pairs(limb(long_arm, 0.09, 0.05), club), *short_arms)
    fins = path(0, -1.04, 0.66 + 0.06 * kick, -0.46, 0, -0.3)
    pen.solid(darker(colour, 0.2), smooth(symmetric(fins), 0.1))
    mantle = smooth(symmetric(path(0, -1.0, 0.3, -0.56, 0.36, -0.06, 0.3, 0.3)))
    spots = [(oval(x, y, 0.06), lighter(colour, 0.65)) for x, y in path(0, -0.62, -0.12, -0.38, 0.12, -0.3)]
    pen.solid(colour, mantle, oval(0, 0.2, 0.48, 0.33), markings=spots)


def _ray(pen: Pen, colour: Color, phase: float) -> None:
    """Seen from above."""
    beat = sin(tau * phase)
    tail = curl((-0.3, 0), 180, 0.66, lambda t: 34 * t * sin(tau * (t - phase)))
    pen.solid(darker(colour, 0.15), limb(tail, 0.1, 0.04), spike(tail[-3], directions(tail)[-1], 0.2, 0.24))
    tip = (0.93 + 0.08 * beat, 0.2 - 0.14 * beat)
    half = [*path(0, -0.74, 0.36, -0.72, 0.6, -0.36), tip, tip, *path(0.36, 0.16, 0.14, 0.52)]
    horn = limb(curve(path(0.26, -0.6, 0.34, -0.84, 0.18, -0.95)), 0.11, 0.055)
    spots = pairs(oval(0.52, -0.06, 0.075), oval(0.3, 0.0, 0.055))
    markings = [(turned(spot, 90), lighter(colour, 0.7)) for spot in spots]
    markings.append((oval(-0.14, 0, 0.34, 0.07), darker(colour, 0.25)))
    pen.solid(
        colour, *(turned(part, 90) for part in (smooth(symmetric(half)), *pairs(horn))), markings=markings
    )


def _shark(pen: Pen, colour: Color, phase: float) -> None:
    wag = 0.1 * sin(tau * phase)
    tail = path(
        -0.46, 0.04, -0.96, -0.62 + wag, -0.96, -0.62 + wag, -0.82, 0.1 + wag, -1.0, 0.56 + wag, -0.5, 0.24
    )
    dorsal = path(0.34, -0.28, 0.1, -0.78, -0.3, -0.96, -0.3, -0.96, -0.16, -0.56, -0.3, -0.2)
    pen.solid(darker(colour, 0.18), smooth(tail, 0.15), smooth(dorsal))
    trunk = smooth(path(-0.8, 0.08, -0.1, -0.44, 0.6, -0.42, 1.04, -0.06, 1.04, -0.02, 0.72, 0.52, -0.1, 0.6))
    pen.solid(colour, trunk, markings=[(oval(0.3, 0.56, 0.95, 0.44), lighter(colour, 0.72))])
    pen.solid(darker(colour, 0.18), smooth(path(0.12, 0.3, -0.34 + wag, 0.92, -0.24, 0.28), 0.12))
    for x in (-0.12, 0.02):
        pen.line(arc(x + 0.08, -0.02, 0.08, 0.16, 120, 240), 0.05, darker(colour, 0.5))


def _shark_mouth(pen: Pen, colour: Color) -> None:
    pen.fill(path(0.22, 0.12, 0.92, 0.12, 0.7, 0.42, 0.42, 0.38), MOUTH)
    for x in (0.4, 0.59, 0.78):
        pen.fill(spike((x, 0.14), 90, 0.2, 0.19), WHITE)


def _puffer_fins(pen: Pen, colour: Color, flap: float, radius: float, size: float) -> None:
    """A fin to each side, and the tail held up behind."""
    fan = scaled(smooth(path(-0.1, 0, 0.46, -0.34, 0.4, 0, 0.46, 0.34), 0.18), size)
    tail = scaled(smooth(path(-0.14, 0, 0.56, -0.48, 0.34, 0, 0.56, 0.48), 0.14), size)
    fins = pairs(moved(turned(fan, 22 * flap), radius, 0.16))
    pen.solid(darker(colour, 0.2), *fins, moved(turned(tail, 12 * flap - 90), 0, 0.1 - radius))


def _puffer(pen: Pen, colour: Color, phase: float) -> None:
    flap = sin(tau * phase)
    _puffer_fins(pen, colour, flap, 0.5, 1)
    markings = [(oval(0, 0.62, 0.62, 0.44), lighter(colour, 0.68))]
    markings += [(oval(x, y, 0.05), darker(colour, 0.35)) for x, y in path(0, -0.34, -0.5, 0.14, 0.5, 0.14)]
    pen.solid(colour, oval(0, 0.1, 0.6, 0.54), *pairs(oval(0.29, -0.1, 0.25)), markings=markings)


def _pout(pen: Pen, colour: Color, y: float) -> None:
    pen.fill(oval(0, y, 0.17, 0.13), darker(colour, 0.3))
    pen.fill(oval(0, y, 0.08, 0.06), MOUTH)


def _puffer_blown(pen: Pen, colour: Color, phase: float) -> None:
    radius = 0.77 + 0.02 * sin(tau * phase)
    angles = [22.5 * n + 11.25 for n in range(16)]
    _puffer_fins(pen, colour, sin(tau * phase), 0.76, 0.6)
    pen.solid(
        lighter(colour, 0.6), *(spike(polar(angle, radius - 0.04), angle, 0.25, 0.17) for angle in angles)
    )
    markings = [(oval(0, 0.74, 0.9, 0.6), lighter(colour, 0.68))]
    markings += [
        (oval(x, y, 0.05), darker(colour, 0.35)) for x, y in path(0, -0.6, -0.26, -0.56, 0.26, -0.56)
    ]
    markings += [
        (spike((x, y), 90, 0.14, 0.12), darker(colour, 0.2))
        for x, y in path(-0.42, 0.36, 0.42, 0.36, 0, 0.54)
    ]
    pen.solid(colour, oval(0, 0, radius), markings=markings)


def _mimic(pen: Pen, colour: Color, phase: float) -> None:
    """A pellet split into two jaws. Its ring has broken into horns and legs.

    Most of it is dark red, because a pale creature would look edible.
    """
    flesh = mix(colour, _FLESH, 0.78)
    gape = 0.17 + 0.08 * sin(tau * phase)
    top, bottom = 0.1 - gape, 0.14 + gape
    step = 0.05 * sin(tau * phase)
    horn = limb(curve(path(0.44, top - 0.3, 0.92, top - 0.36, 0.86, top - 0.84)), 0.13, 0.02)
    legs = [
        limb(curve(path(0.3, bottom + 0.2, x, y - 0.36, x + 0.04, y)), 0.09, 0.03)
        for x, y in path(0.9, 0.8 + step, 0.52, 0.97)
    ]
    pen.solid(darker(flesh, 0.2), *pairs(*legs))
    pen.solid(colour, *pairs(horn))
    pen.fill(oval(0, 0.12, 0.46, gape + 0.2), MOUTH)
    pen.fill(oval(0, bottom, 0.26, 0.14), Color(255, 104, 132))
    for x in (-0.56, -0.2, 0.2, 0.56):
        pen.fill(spike((x, top - 0.02), 90, 0.32 if abs(x) > 0.5 else 0.22, 0.24), WHITE)
    for x in (-0.38, 0, 0.38):
        pen.fill(spike((x, bottom + 0.02), -90, 0.2, 0.2), WHITE)
    jaws = arc(0, top, 0.7, 0.68, 180, 360), arc(0, bottom, 0.6, 0.42, 0, 180)
    pen.solid(flesh, *jaws, markings=[(moved(star(8, 0.5, 0.36), 0, top - 0.86), colour)])


def _mimic_hidden(pen: Pen, colour: Color, phase: float) -> None:
    """A pellet with a faint seam that twitches, for those who look closely."""
    pellet(pen, colour, _PELLET_SIZE)
    bite = 0.025 + 0.015 * sin(tau * phase)
    seam = [(0.09 * n, 0.1 + (bite if n % 2 else -bite)) for n in range(-4, 5)]
    pen.line(seam, 0.03, darker(colour, 0.22))


def _sleeper(pen: Pen, colour: Color, phase: float) -> None:
    """A sea slug in a nightcap."""
    breath = 0.03 * sin(tau * phase)
    skirt = [oval(0.32 * n, 0.7 + 0.03 * sin(tau * phase + 2 * n), 0.22, 0.17) for n in range(-2, 3)]
    pen.solid(colour, arc(0, 0.66, 0.8 + breath, 1.06 - breath, 180, 360), *skirt)
    tip = (-0.78, -0.4 + breath)
    cap = smooth(
        [
            *path(0.46, -0.2, 0.46, -0.2, 0.24, -0.84, -0.36, -1.0, -0.74, -0.7),
            tip,
            tip,
            *path(-0.4, -0.66, -0.46, -0.12, -0.46, -0.12),
        ]
    )
    stripes = [
        (limb(path(-1, y + 0.3, 0.6, y), 0.05, 0.05), lighter(colour, 0.4)) for y in (-0.6, -0.86, -1.12)
    ]
    pen.solid(darker(colour, 0.35), cap, markings=stripes)
    pen.line(curve(path(-0.48, -0.14, -0.04, -0.3, 0.44, -0.26)), 0.17, lighter(colour, 0.75))
    pen.disc(-0.78, -0.34 + breath, 0.15, lighter(colour, 0.75))


CREATURES: Final = {
    "eel": Anatomy(_eel, (Eye(0.5, -0.13, 0.2, 0.21, 0.35),), (0.74, 0.14), _eel_mouth, turns=True),
    "jelly": Anatomy(
        _jelly, eye_pair(0.26, -0.38, 0.19, 0.22), (0, -0.1), lambda pen, c: _smile(pen, c, -0.12)
    ),
    "crab": Anatomy(
        _crab, eye_pair(0.23, -0.12, 0.19, 0.22, 0.25), (0, 0.32), lambda pen, c: _smile(pen, c, 0.3)
    ),
    "urchin": Anatomy(_urchin, eye_pair(0.23, -0.04, 0.19, 0.21, 0.4), (0, 0.28), _urchin_mouth),
    "squid": Anatomy(_squid, eye_pair(0.23, 0.16, 0.19, 0.21)),
    "ray": Anatomy(_ray, (Eye(0.42, -0.22, 0.18, 0.18), Eye(0.42, 0.22, 0.18, 0.18)), turns=True),
    "shark": Anatomy(_shark, (Eye(0.46, -0.14, 0.18, 0.18, 0.4),), (0.6, 0.28), _shark_mouth, turns=True),
    "puffer": Anatomy(_puffer, eye_pair(0.29, -0.1, 0.2, 0.21), (0, 0.3), lambda pen, c: _pout(pen, c, 0.3)),
    "puffer-blown": Anatomy(
        _puffer_blown, eye_pair(0.33, -0.16, 0.23, 0.25, 0.35), (0, 0.28), lambda pen, c: _pout(pen, c, 0.26)
    ),
    "mimic": Anatomy(_mimic, eye_pair(0.27, -0.36, 0.19, 0.18, 0.45)),
    "mimic-hidden": Anatomy(_mimic_hidden, ()),
    "sleeper": Anatomy(_sleeper, eye_pair(0.3, 0.18, 0.22, 0.23, droopy=True), (0, 0.52)),
}
