"""Words for a `Painter`, set from letters that are baked at their size on screen."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from arcade.types import Color
from PIL import Image, ImageDraw, ImageFont

from game.ui.draw.fonts import BODY_FILE
from game.ui.draw.painter import Box, Painter
from game.ui.draw.palette import WHITE

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LONGEST: Final = 200
_KEPT: Final = 400


@lru_cache(maxsize=24)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _metrics(file: str, size: int, letter: str) -> tuple[float, Box]:
    """How far a letter moves the pen on, and where its ink lies from the pen on the baseline."""
    font = _font(file, size)
    left, top, right, bottom = font.getbbox(letter, anchor="ls")
    return font.getlength(letter), Box(left, top, max(1, right - left), max(1, bottom - top))


@lru_cache(maxsize=1024)
def _glyph(file: str, size: int, letter: str) -> Image.Image:
    _, ink = _metrics(file, size, letter)
    picture = Image.new("RGBA", (int(ink.width), int(ink.height)), (255, 255, 255, 0))
    ImageDraw.Draw(picture).text((-ink.left, -ink.top), letter, WHITE, _font(file, size), anchor="ls")
    return picture


def width_of(text: str, size: float, font: str = BODY_FILE) -> float:
    pixels = max(1, round(size))
    return sum([_metrics(font, pixels, letter)[0] for letter in text])


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Broken between words into lines that fit."""
    lines: list[str] = []
    for word in text[:_LONGEST].split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


class Lettering:
    """Remembers what it has set, so that writing the same again is a look-up."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._set: dict[tuple[object, ...], bytearray] = {}

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Color,
        font: str = BODY_FILE,
        align: float = LEFT,
        room: float = float("inf"),
    ) -> None:
        """Write on the baseline `y`. What is wider than `room` is cut short with an ellipsis."""
        painter = self._painter
        key = (text, x, y, size, colour, font, align, room, painter.edition)
        if key in self._set:
            painter.quads += self._set[key]
            return
        text, pixels = " ".join(text[:_LONGEST].split()), max(1, round(size))
        wide = width_of(text, size, font)
        if wide > room + 0.5:
            wide += width_of("…", size, font)
            while text and wide > room:
                text, wide = text[:-1], wide - width_of(text[-1], size, font)
            text += "…"
        start, x = len(painter.quads), x - align * wide
        for letter in text:
            advance, (left, top, width, height) = _metrics(font, pixels, letter)
            if letter != " ":
                patch = painter.patch(_glyph, font, pixels, letter)
                painter.stamp(patch, x + left + width / 2, y + top + height / 2, colour)
            x += advance
        if len(self._set) >= _KEPT:
            self._set.clear()
        self._set[key] = painter.quads[start:]

    def prepare(self, letters: str, size: float, font: str) -> Iterator[object]:
        """Bake these, one at a time, ahead of need."""
        for letter in letters:
            yield self._painter.patch(_glyph, font, max(1, round(size)), letter)
