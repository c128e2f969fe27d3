"""Every colour on the screen."""

import re
from functools import lru_cache
from typing import Final

from arcade.types import Color

from game.themes import find_theme
from game.ui.draw.style import Style

_hex = Color.from_hex_string

BACKGROUND: Final = _hex("#031022")
PANEL: Final = _hex("#04203ae4")
"""Like tinted glass: a little of the water shows through."""
RAISED: Final = _hex("#0b4468")
"""A button or a selected row on a panel."""
BORDER: Final = _hex("#1f7aa3")
TEXT: Final = _hex("#effcff")
DIM: Final = _hex("#a6d0e6")
ACCENT: Final = _hex("#ffd83d")
HIGHLIGHT: Final = _hex("#3ff0e6")
GOOD: Final = _hex("#5df2b8")
WARNING: Final = _hex("#ff6b7d")

WHITE: Final = _hex("#ffffff")
BLACK: Final = _hex("#000000")
INK: Final = _hex("#12123a")
"""Pupils and other dark details of sprites."""
DOOR: Final = _hex("#ffc2e2")

# name: (usual, for colour-blind players). The second set differs in lightness as well as in hue.
_NAMED: Final = {
    "white": ("#ffffff", "#ffffff"),
    "grey": ("#9aa1b8", "#8e93a3"),
    "cream": ("#ffe6c2", "#fff0d8"),
    "red": ("#ff4150", "#d9400b"),
    "orange": ("#ff9d2e", "#f0a400"),
    "yellow": ("#ffdc32", "#fff23c"),
    "lime": ("#a9ef3c", "#c4e88a"),
    "green": ("#35cd62", "#009e73"),
    "mint": ("#62f5c0", "#8ce1b4"),
    "cyan": ("#35d6ff", "#45b8ff"),
    "blue": ("#4f7bff", "#2a6be0"),
    "violet": ("#ad6bff", "#8c5ce8"),
    "pink": ("#ff8ad8", "#c74fa6"),
}
_COLOURS: Final = {name: (_hex(usual), _hex(safe)) for name, (usual, safe) in _NAMED.items()}
_SEATS: Final = ("yellow", "mint", "pink", "cyan")


def colour(name: str, style: Style) -> Color:
    """One of `components.COLOURS`, or `#rrggbb`. Anything else is white."""
    if name in _COLOURS:
        return _COLOURS[name][style.colour_blind]
    return _hex(name) if re.fullmatch("#[0-9a-fA-F]{6}", name) else WHITE


def seat_colour(seat: int, style: Style) -> Color:
    return colour(_SEATS[seat % len(_SEATS)], style)


def wall_tint(name: str, style: Style) -> Color:
    """For colour-blind players walls are muted, so that strong colour always means something alive."""
    tint = colour(name, style)
    return mix(tint, Color(160, 182, 210), 0.6) if style.colour_blind else tint


def wall_colour(round_number: int, style: Style) -> Color:
    """The default theme's in that round, counted from 1."""
    pairs = find_theme("").walls.colours
    return wall_tint(pairs[(round_number - 1) % len(pairs)][0], style)


@lru_cache(maxsize=256)
def mix(start: Color, end: Color, share: float) -> Color:
    """The colour `share` of the way from `start` to `end`."""
    return Color(*(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)))


def blend_hues(start: Color, end: Color, share: float) -> Color:
    """As `mix`, but brighter and stronger where that would pass through grey."""
    mixed = mix(start, end, share)[:3]
    low, high = (pick(start[:3]) + (pick(end[:3]) - pick(start[:3])) * share for pick in (min, max))
    boost = (high - low) / max(1, max(mixed) - min(mixed), (high - low) / 2)
    red, green, blue = (round(high + (part - max(mixed)) * boost) for part in mixed)
    too_dark = max(0, 0.56 - (0.25 * red + 0.65 * green + 0.1 * blue) / 255)
    return mix(Color(red, green, blue), WHITE, 1.1 * too_dark)


def faded(base: Color, opacity: float) -> Color:
    """The same colour, with an opacity from 0 to 1."""
    return _with_alpha(base, round(255 * opacity))


@lru_cache(maxsize=1024)
def _with_alpha(base: Color, alpha: int) -> Color:
    return Color(base[0], base[1], base[2], alpha)
