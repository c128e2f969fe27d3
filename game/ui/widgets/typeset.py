"""Measures text, and cuts it to fit. Sizes and widths are in pixels."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

import pyglet
from pyglet.font.base import Font

from game.ui.draw import fonts

Face = Literal["body", "bold"]
_MOST_LETTERS: Final = 2000
"""More than fills any box. The rest of a longer text is never looked at."""


class Type(NamedTuple):
    face: Face
    pixels: int

    @property
    def name(self) -> str:
        return fonts.NAME

    @property
    def weight(self) -> str:
        return "bold" if self.face == "bold" else "normal"

    @property
    def points(self) -> float:
        return self.pixels * 0.75


@lru_cache(32)
def _font(type_: Type) -> Font:
    return pyglet.font.load(type_.name, type_.points, weight=type_.weight, dpi=96)


@lru_cache(4096)
def width_of(text: str, type_: Type) -> int:
    glyphs, nudges = _font(type_).get_glyphs(text)
    return sum(glyph.advance for glyph in glyphs) + sum(nudge.x_advance for nudge in nudges)


def _fitting(text: str, type_: Type, width: float) -> int:
    """How many letters from the start of `text` fit."""
    used = 0
    for count, letter in enumerate(text):
        used += width_of(letter, type_)
        if used > width:
            return count
    return len(text)


@lru_cache(1024)
def one_line(text: str, type_: Type, width: float) -> str:
    """`text` without control characters, ending in an ellipsis if it is too wide."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[:_MOST_LETTERS])
    if _fitting(text, type_, width) == len(text):
        return text
    return text[: _fitting(text, type_, width - width_of("…", type_))].rstrip() + "…"


@lru_cache(256)
def wrapped(text: str, type_: Type, width: float, most: int) -> tuple[str, ...]:
    """At most `most` lines, broken at spaces where there are any."""
    lines: list[str] = []
    for rest in text[:_MOST_LETTERS].splitlines():
        while (count := max(1, _fitting(rest, type_, width))) < len(rest):
            space = rest.rfind(" ", 0, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :]) + " …"]
    return tuple(lines)
