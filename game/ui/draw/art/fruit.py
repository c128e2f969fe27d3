"""The cherry and the bonus fruit. The colour is that of the skin or flesh; leaves are always green."""

from typing import Final

from arcade.types import Color

from game.ui.draw.art.pen import (
    Drawing,
    Path,
    Pen,
    arc,
    darker,
    lighter,
    moved,
    oval,
    path,
    scaled,
    smooth,
    star,
    symmetric,
    turned,
)
from game.ui.draw.palette import INK, mix

_LEAF: Final = Color(58, 196, 92)
_STALK: Final = Color(176, 124, 72)
_BLUSH: Final = Color(255, 72, 72)
_PITH: Final = Color(250, 255, 222)


def _leaf(pen: Pen, x: float, y: float, angle: float, length: float = 0.6) -> None:
    blade = smooth(path(0, 0, 0, 0, length / 2, -0.24, length, 0, length, 0, length / 2, 0.24))
    pen.solid(_LEAF, moved(turned(blade, angle), x, y))


def _cherry(pen: Pen, colour: Color) -> None:
    pen.line(arc(0.3, 0.2, 0.74, 1.0, 180, 262), 0.1, _LEAF)
    pen.line(arc(-0.3, 0.3, 0.76, 1.4, -50, 0), 0.1, _LEAF)
    _leaf(pen, 0.2, -0.78, 12, 0.7)
    for x, y in ((-0.46, 0.36), (0.44, 0.5)):
        pen.solid(colour, oval(x, y, 0.43))
        pen.shine(x - 0.15, y - 0.15, colour, 0.13)


def _lime(pen: Pen, colour: Color) -> None:
    def tilted(outline: Path) -> Path:
        return turned(moved(outline, 0, -0.3), -28)

    pen.solid(darker(colour, 0.25), tilted(arc(0, 0, 0.94, 1.0, 0, 180)))
    pen.fill(tilted(arc(0, 0, 0.8, 0.85, 0, 180)), _PITH)
    for start in range(0, 180, 45):
        core = turned([(0.13, 0)], start + 22.5)
        pen.fill(tilted(core + arc(0, 0.02, 0.71, 0.74, start + 5, start + 40)), colour)


def _plum(pen: Pen, colour: Color) -> None:
    pen.line(path(0, -0.5, -0.1, -0.86), 0.11, _STALK)
    pen.solid(colour, oval(-0.1, 0.16, 0.64, 0.72), oval(0.12, 0.16, 0.62, 0.72))
    pen.line(arc(-0.06, 0.16, 0.34, 0.64, -70, 55), 0.07, darker(colour))
    _leaf(pen, -0.02, -0.62, -20, 0.72)
    pen.shine(-0.36, -0.14, colour)


def _pear(pen: Pen, colour: Color) -> None:
    pen.line(path(0, -0.6, -0.1, -0.9), 0.11, _STALK)
    half = path(0.28, -0.7, 0.34, -0.14, 0.76, 0.28, 0.58, 0.94)
    pen.solid(colour, smooth(symmetric(half)))
    _leaf(pen, 0.02, -0.72, -8)
    pen.shine(-0.3, 0.24, colour)


def _kiwi(pen: Pen, colour: Color) -> None:
    pen.solid(_STALK, oval(0, 0, 0.88))
    pen.fill(oval(0, 0, 0.75), colour)
    pen.fill(star(10, 0.66, 0.36), lighter(colour, 0.35))
    pen.fill(oval(0, 0, 0.23), _PITH)
    for angle in range(0, 360, 45):
        pen.fill(turned(oval(0.44, 0, 0.1, 0.06), angle), INK)


def _fig(pen: Pen, colour: Color) -> None:
    half = path(0.1, -0.82, 0.2, -0.42, 0.88, 0.06, 0.68, 0.9)
    outline = smooth(symmetric(half))
    pen.line(path(0, -0.7, 0.12, -0.9), 0.16, _LEAF)
    pen.solid(colour, outline)
    pen.fill([(x * 0.76, y * 0.72 + 0.1) for x, y in outline], _PITH)
    pen.fill([(x * 0.6, y * 0.54 + 0.16) for x, y in outline], mix(_BLUSH, colour, 0.2))
    for x, y in path(0, 0.04, -0.2, 0.26, 0.2, 0.26, 0, 0.46):
        pen.fill(oval(x, y, 0.055), _PITH)


def _mango(pen: Pen, colour: Color) -> None:
    pen.solid(
        colour,
        smooth(path(0.2, -0.8, 0.92, -0.36, 0.66, 0.6, -0.4, 0.98, -0.92, 0.56, -0.46, 0.1, -0.4, -0.5)),
    )
    for share, size in ((0.2, 0.44), (0.4, 0.34), (0.55, 0.22)):
        pen.fill(oval(0.26, -0.16, size, size * 1.1), mix(colour, _BLUSH, share))
    _leaf(pen, 0.26, -0.72, 178, 0.9)
    pen.shine(-0.12, -0.16, colour)


def _starfruit(pen: Pen, colour: Color) -> None:
    outline = smooth(star(5, 1.06, 0.5), 0.2)
    pen.solid(mix(colour, _LEAF, 0.55), turned(outline, 14))
    pen.fill(turned(scaled(outline, 0.78), 14), lighter(colour, 0.2))
    for angle in range(14, 360, 72):
        pen.fill(turned(oval(0, -0.27, 0.06, 0.13), angle), darker(_STALK, 0.2))


def _pineapple(pen: Pen, colour: Color) -> None:
    for angle, length in ((-150, 0.66), (-30, 0.66), (-118, 0.74), (-62, 0.74), (-90, 0.78)):
        _leaf(pen, 0, -0.2, angle, length)
    pen.solid(colour, oval(0, 0.34, 0.56, 0.62))
    for across, reach in ((-0.3, 0.46), (0, 0.55), (0.3, 0.46)):
        for angle in (45, -45):
            score = moved(turned(path(-reach, across, reach, across), angle), 0, 0.34)
            pen.line(score, 0.06, mix(colour, darker(_STALK), 0.6))


FRUIT: Final[dict[str, Drawing]] = {
    "cherry": _cherry,
    "lime": _lime,
    "plum": _plum,
    "pear": _pear,
    "kiwi": _kiwi,
    "fig": _fig,
    "mango": _mango,
    "starfruit": _starfruit,
    "pineapple": _pineapple,
}
RIPE: Final = {
    "cherry": "red",
    "lime": "lime",
    "plum": "violet",
    "pear": "#d3e34a",
    "kiwi": "#6fd13c",
    "fig": "#9a55d6",
    "mango": "orange",
    "starfruit": "yellow",
    "pineapple": "#ffc233",
}
"""The colour of a fruit whose `Look` leaves it white."""
