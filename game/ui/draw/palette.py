"""Every colour on the screen."""

import re
from functools import lru_cache
from typing import Final

from arcade.types import Color

from game.ui.draw.style import Style

_hex = Color.from_hex_string

BACKGROUND: Final = _hex("#070815")
PANEL: Final = _hex("#12152e")
RAISED: Final = _hex("#1f2449")
"""A button or a selected row on a panel."""
BORDER: Final = _hex("#343b72")
TEXT: Final = _hex("#f1f3ff")
DIM: Final = _hex("#929bc8")
ACCENT: Final = _hex("#ffd83d")
HIGHLIGHT: Final = _hex("#3fdcff")
GOOD: Final = _hex("#5df2b8")
WARNING: Final = _hex("#ff6b7d")

WHITE: Final = _hex("#ffffff")
INK: Final = _hex("#12123a")
"""Pupils and other dark details of sprites."""
DOOR: Final = _hex("#ffc2e2")
EDIBLE: Final = _hex("#3446f0")
"""A ghost that can be eaten."""

# name: (usual, for colour-blind players). The second set differs in lightness as well as in hue.
_NAMED: Final = {
    "white": ("#ffffff", "#ffffff"),
    "grey": ("#9aa1b8", "#8e93a3"),
    "cream": ("#ffe6c2", "#fff0d8"),
    "red": ("#ff4150", "#d9400b"),
    "orange": ("#ff9d2e", "#f0a400"),
    "yellow": ("#ffdc32", "#fff64f"),
    "lime": ("#a9ef3c", "#c4e88a"),
    "green": ("#35cd62", "#009e73"),
    "mint": ("#62f5c0", "#d2fff4"),
    "cyan": ("#35d6ff", "#45b8ff"),
    "blue": ("#4f7bff", "#2a6be0"),
    "violet": ("#ad6bff", "#8c5ce8"),
    "pink": ("#ff8ad8", "#c74fa6"),
}
_COLOURS: Final = {name: (_hex(usual), _hex(safe)) for name, (usual, safe) in _NAMED.items()}
_WALLS: Final = (
    tuple(
        map(_hex, ("#3d7bff", "#e040e8", "#14cf9c", "#8f5cff", "#ff4588", "#1fbfee", "#86d428", "#ff6436"))
    ),
    tuple(map(_hex, ("#3d7bff", "#c98a1c", "#12ab8a", "#a986ff", "#8fa3bd", "#c86a9c"))),
)


def colour(name: str, style: Style) -> Color:
    """One of `components.COLOURS`, or `#rrggbb`. Anything else is white."""
    if name in _COLOURS:
        return _COLOURS[name][style.colour_blind]
    return _hex(name) if re.fullmatch("#[0-9a-fA-F]{6}", name) else WHITE


def wall_colour(round_number: int, style: Style) -> Color:
    """The walls' colour in that round, counted from 1."""
    cycle = _WALLS[style.colour_blind]
    return cycle[(round_number - 1) % len(cycle)]


@lru_cache(maxsize=256)
def mix(start: Color, end: Color, share: float) -> Color:
    """The colour `share` of the way from `start` to `end`."""
    return Color(*(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)))


def faded(base: Color, opacity: float) -> Color:
    """The same colour, with an opacity from 0 to 1."""
    return _with_alpha(base, round(255 * opacity))


@lru_cache(maxsize=1024)
def _with_alpha(base: Color, alpha: int) -> Color:
    return Color(base[0], base[1], base[2], alpha)
