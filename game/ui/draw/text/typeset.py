"""Measures text, cuts it to fit and makes images of its letters. Sizes and widths are in pixels."""

from bisect import bisect_right
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from PIL import Image, ImageDraw

from game.ui.draw.text import display, fonts

Face = Literal["body", "bold", "display", "outlined"]
"""`display` is our own capitals, and `outlined` the same with a dark edge. Both fall back to `bold`."""
_MOST_LETTERS: Final = 2000
"""More than fills any box. The rest of a longer text is never looked at."""
_WIDEST_RUN: Final = 2040


class Run(NamedTuple):
    """What is drawn as one image: a letter, or in a system font all the letters that may join."""

    text: str
    font: str
    """A file, or a display face."""


_DISPLAY_RUNS: Final = {
    face: {letter: Run(letter, face) for letter in display.LETTERS} for face in ("display", "outlined")
}


@lru_cache(maxsize=2048)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    if face in _DISPLAY_RUNS and display.LETTERS.issuperset(text.upper()):
        return tuple(map(_DISPLAY_RUNS[face].__getitem__, text.upper()))
    own = fonts.BODY_FILE if face == "body" else fonts.BOLD_FILE
    found: list[Run] = []
    for letter in text:
        last = found[-1].font if found else own
        file = last if letter == " " else fonts.system_font_for(letter) or own
        if file == last != own:
            found[-1] = Run(found[-1].text + letter, file)
        else:
            found.append(Run(letter, file))
    return tuple(found)


@lru_cache(maxsize=8192)
def advance(run: Run, size: int) -> float:
    if run.font in ("display", "outlined"):
        return round(display.advance(run.text) * display.step_at(size) + 0.3)
    return fonts.font(run.font, size).getlength(run.text)


@lru_cache(maxsize=1024)
def rendered(run: Run, size: int) -> tuple[Image.Image, int, int]:
    """In white, and where its top left corner is from the pen on the baseline."""
    if run.font in ("display", "outlined"):
        return display.glyph(run.text, size, run.font == "outlined")
    font = fonts.font(run.font, size)
    left, top, right, bottom = map(int, font.getbbox(run.text, anchor="ls"))
    ink = Image.new("L", (min(_WIDEST_RUN, max(1, right - left)), max(1, bottom - top)))
    ImageDraw.Draw(ink).text((-left, -top), run.text, 255, font, anchor="ls")
    return Image.merge("RGBa", (ink,) * 4), left, top


def whole(size: float) -> int:
    return max(4, round(size))


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, face: Face = "body") -> float:
    pixels = whole(size)
    return sum([advance(run, pixels) for run in runs(printable(text), face)])


@lru_cache(maxsize=1024)
def one_line(text: str, size: float, face: Face, width: float) -> str:
    """`text` without control characters, ending in an ellipsis if it is too wide."""
    text = printable(text)
    if _fitting(text, size, face, width + 0.5) == len(text):
        return text
    return text[: _fitting(text, size, face, width - width_of("…", size, face))].rstrip() + "…"


@lru_cache(maxsize=256)
def wrapped(text: str, size: float, width: float, most: int, face: Face = "body") -> tuple[str, ...]:
    """At most `most` lines, broken at spaces where there are any."""
    lines: list[str] = []
    for rest in text[:_MOST_LETTERS].splitlines():
        while len(lines) < most and (count := max(1, _fitting(rest, size, face, width))) < len(rest):
            space = rest.rfind(" ", 0, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :]) + " …"]
    return tuple(lines)


def printable(text: str) -> str:
    text = text[:_MOST_LETTERS]
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)


def _fitting(text: str, size: float, face: Face, width: float) -> int:
    """How many letters from the start of `text` fit."""
    count, pixels = 0, whole(size)
    for run in runs(printable(text), face):
        if (wide := advance(run, pixels)) > width:
            lengths = range(1, len(run.text))
            return count + bisect_right(
                lengths, width, key=lambda n: advance(Run(run.text[:n], run.font), pixels)
            )
        count, width = count + len(run.text), width - wide
    return len(text)
