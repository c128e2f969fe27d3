"""The display typeface: slanted capitals with round ends, drawn from strokes."""

from functools import cache
from math import ceil, hypot
from typing import Final

from PIL import Image, ImageDraw

Point = tuple[float, float]
Stroke = list[Point]

HEIGHT: Final = 6
"""Of a capital's centre line, in steps of the grid."""
WEIGHT: Final = 1.36
GAP: Final = 2.2
SLANT: Final = 0.17
_BEND: Final = 2.1
_STEPS_PER_EM: Final = (HEIGHT + WEIGHT) / 0.73

_STAR: Final = "3.3,-0.2 4.2,2.1! 6.6,2.2! 4.7,3.7! 5.3,6! 3.3,4.7! 1.3,6! 1.9,3.7! 0,2.2! 2.4,2.1! 3.3,-0.2"

# Strokes are separated by `;`. A point is `x,y`, y down. Its corner is rounded, unless it ends in `!`.
_GLYPHS: Final = {
    "A": "0,6 0,0 4,0! 4,6; 0,3.7 4,3.7",
    "B": "0,3 3.7,3 3.7,0 0,0! 0,6! 4,6 4,3 0,3",
    "C": "3.8,0 0,0 0,6 3.8,6",
    "D": "0,0 0,6! 4,6 4,0 0,0",
    "E": "3.6,0 0,0 0,6! 3.6,6; 0,3 2.9,3",
    "F": "3.5,0 0,0 0,6; 0,3.2 2.8,3.2",
    "G": "3.7,0 0,0 0,6 4,6! 4,3.1! 2.4,3.1",
    "H": "0,0 0,6; 4,0 4,6; 0,3 4,3",
    "I": "0,0 0,6",
    "J": "3,0 3,6 0,6",
    "K": "0,0 0,6; 3.8,0 1.2,3! 4,6; 0,3 1.2,3",
    "L": "0,0 0,6! 3.3,6",
    "M": "0,6 0,0! 2.7,4! 5.4,0! 5.4,6",
    "N": "0,6 0,0! 4,6! 4,0",
    "O": "2.1,0 0,0 0,6 4.2,6 4.2,0 2.1,0",
    "P": "0,6 0,0! 3.9,0 3.9,3.7 0,3.7",
    "Q": "2.1,0 0,0 0,6 4.2,6 4.2,0 2.1,0; 2.5,4.2 4.3,6.5",
    "R": "0,6 0,0! 3.9,0 3.9,3.5 0,3.5; 2,3.5 3.9,6",
    "S": "3.6,0 0,0 0,3 3.9,3 3.9,6 0.1,6",
    "T": "0,0 4,0; 2,0 2,6",
    "U": "0,0 0,6 4,6 4,0",
    "V": "0,0 2.1,6! 4.2,0",
    "W": "0,0 1.3,6! 3.1,1.4! 4.9,6! 6.2,0",
    "X": "0,0 4,6; 4,0 0,6",
    "Y": "0,0 2,3.4! 4,0; 2,3.4 2,6",
    "Z": "0.1,0 3.9,0! 0,6! 3.9,6",
    "0": "1.9,0 0,0 0,6 3.8,6 3.8,0 1.9,0",
    "1": "0.6,1.3 2.4,0! 2.4,6",
    "2": "0.2,0 3.8,0 3.8,3 0,3.2 0,6! 3.8,6",
    "3": "0.1,0 3.7,0 3.7,3 1.2,3; 1.2,3 3.8,3 3.8,6 0,6",
    "4": "1.2,0 0,4.2! 3.8,4.2; 3.1,1.6 3.1,6",
    "5": "3.6,0 0.2,0! 0.2,2.7! 3.8,2.7 3.8,6 0,6",
    "6": "3.3,0 0,0 0,6 3.8,6 3.8,2.7 0,2.7",
    "7": "0,0 3.8,0! 1.2,6",
    "8": "1.9,3 0.1,3 0.1,0 3.7,0 3.7,3 1.9,3; 1.9,3 0,3 0,6 3.8,6 3.8,3 1.9,3",
    "9": "0.5,6 3.8,6 3.8,0 0,0 0,3.3 3.8,3.3",
    "!": "0,0 0,3.7; 0,6 0,6",
    "?": "0,0 3.3,0 3.3,2.8 1.3,2.8 1.3,3.9; 1.3,6 1.3,6",
    ".": "0,6 0,6",
    "…": "0,6 0,6; 2,6 2,6; 4,6 4,6",
    ",": "0.3,5.8 0,7",
    ":": "0,1.8 0,1.8; 0,5.4 0,5.4",
    "·": "0,3 0,3",
    "'": "0,0 0,1.4",
    "-": "0,3.3 2.4,3.3",
    "+": "0,3.2 3.4,3.2; 1.7,1.5 1.7,4.9",
    "\u00d7": "0,2.4 3,5.8; 3,2.4 0,5.8",
    "/": "2.4,0 0,6",
    "%": "4,0 0.4,6; 0.3,0.4 0.3,1.2; 4.1,4.8 4.1,5.6",
    "(": "1.5,-0.4 0,0.6 0,5.4 1.5,6.4",
    ")": "0,-0.4 1.5,0.6 1.5,5.4 0,6.4",
    "_": "0,6.6 3.6,6.6",
    "*": "1.7,-0.2 1.7,3.2; 0.1,0.6 3.3,2.4; 3.3,0.6 0.1,2.4",
    "&": "4.4,6 0.6,1.6 0.6,0 3,0 3,1.8 0,3.6 0,6 3,6 4.4,3.6",
    "=": "0,2 3.2,2; 0,4.4 3.2,4.4",
    "★": f"{_STAR}; 3.3,0.4 3.3,3.3! 0.4,2.4; 6.2,2.4 3.3,3.3! 5,5.7; 3.3,3.3 1.6,5.7",
    "◄": "2,1 0,3! 2,5",
    "►": "0,1 2,3! 0,5",
    " ": "",
}
LETTERS: Final = frozenset(_GLYPHS)


@cache
def strokes(letter: str, pieces: int = 6) -> list[Stroke]:
    """Slanted, with curves of that many straight pieces in place of corners."""
    curved = (_curved(stroke.split(), pieces) for stroke in _GLYPHS[letter].split(";") if stroke)
    return [[(x + SLANT * (HEIGHT / 2 - y), y) for x, y in stroke] for stroke in curved]


@cache
def advance(letter: str) -> float:
    """In steps of the grid. Digits have one width, so that a changing number does not shift."""
    points = _GLYPHS["0" if letter.isdigit() else letter].replace(";", "").split()
    return GAP + max((_point(point)[0] for point in points), default=0.8)


def step_at(size: int) -> float:
    """Pixels to a step of the grid, for capitals as high as those of a text font of that size."""
    return size / _STEPS_PER_EM


def pieces_at(step: float) -> int:
    """How many a curve needs to look smooth."""
    return 6 if step < 10 else 14


def glyph(letter: str, size: int, outlined: bool) -> tuple[Image.Image, int, int]:
    """White, perhaps with a dark outline, and where its top left corner is from the pen on the baseline."""
    step = step_at(size)
    pad = ceil(1.9 * step)
    left, top = -pad, -ceil((HEIGHT + WEIGHT) * step) - pad
    box = ceil(advance(letter) * step) + 2 * pad, 2 * pad - top
    x, y = GAP / 2 - left / step, -top / step - HEIGHT - WEIGHT / 2
    placed = [[(px + x, py + y) for px, py in stroke] for stroke in strokes(letter, pieces_at(step))]
    ink = traced(placed, WEIGHT * (0.9 if size < 20 else 1), step, box)
    if outlined:
        shadow = [[(px, py + 0.3) for px, py in stroke] for stroke in placed]
        alpha = traced(shadow, WEIGHT + 1.3, step, box, 225)
        alpha.paste(255, mask=ink)
    else:
        alpha = ink
    crop = alpha.getbbox() or (0, 0, 1, 1)
    return Image.merge("RGBa", (ink, ink, ink, alpha)).crop(crop), left + crop[0], top + crop[1]


def traced(
    lines: list[Stroke], width: float, step: float, size: tuple[int, int], level: int = 255
) -> Image.Image:
    """A mask, drawn too large and shrunk for smooth edges."""
    supersampling = 4 if step < 5 else 2
    mask, zoom = Image.new("L", (size[0] * supersampling, size[1] * supersampling)), step * supersampling
    pen, thickness = ImageDraw.Draw(mask), round(width * zoom) | 1
    for line in lines:
        points = [(round(x * zoom), round(y * zoom)) for x, y in line]
        pen.line(points, level, thickness)
        for point in set(points):
            pen.circle(point, thickness // 2, level)
    return mask.reduce(supersampling)


def _point(text: str) -> Point:
    x, y = text.rstrip("!").split(",")
    return float(x), float(y)


def _curved(words: list[str], pieces: int) -> Stroke:
    points = [_point(word) for word in words]
    curve = [points[0]]
    for n in range(1, len(points) - 1):
        x, y = points[n]
        if words[n].endswith("!"):
            curve.append((x, y))
            continue
        arms = []
        for other in n - 1, n + 1:
            dx, dy = points[other][0] - x, points[other][1] - y
            shared = 0 < other < len(points) - 1 and not words[other].endswith("!")
            share = min(0.5 if shared else 1, _BEND / hypot(dx, dy))
            arms.append((dx * share, dy * share))
        (ax, ay), (bx, by) = arms
        for part in range(pieces + 1):
            early, late = (1 - part / pieces) ** 2, (part / pieces) ** 2
            curve.append((x + ax * early + bx * late, y + ay * early + by * late))
    return [*curve, points[-1]]
