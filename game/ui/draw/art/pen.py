"""A small vector drawing kit. A picture spans -1 to 1 on both axes, y down."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, radians, sin

from arcade.types import Color
from PIL import Image, ImageChops, ImageDraw

from game.ui.draw.palette import INK, WHITE, mix

Point = tuple[float, float]
Path = list[Point]
CLEAR = Color(0, 0, 0, 0)


def path(*numbers: float) -> Path:
    """The points of `x, y, x, y...`."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def arc(x: float, y: float, wide: float, high: float, start: float, end: float) -> Path:
    """Part of an ellipse with those radii, in degrees clockwise from the right."""
    steps = max(4, round(abs(end - start) / (9 if max(wide, high) > 0.3 else 18)))
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + wide * cos(angle), y + high * sin(angle)) for angle in angles]


def oval(x: float, y: float, wide: float, high: float | None = None) -> Path:
    return arc(x, y, wide, high or wide, 0, 360)


def box(left: float, top: float, right: float, bottom: float, radius: float) -> Path:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    return [p for n, (x, y) in enumerate(corners) for p in arc(x, y, radius, radius, 90 * n, 90 * n + 90)]


def star(tips: int, outer: float, inner: float) -> Path:
    return [turned([(0, -inner if n % 2 else -outer)], 180 * n / tips)[0] for n in range(2 * tips)]


def turned(points: Path, degrees: float) -> Path:
    """Rotated clockwise about the middle of the picture."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [(x * c - y * s, x * s + y * c) for x, y in points]


def moved(points: Path, right: float, down: float) -> Path:
    return [(x + right, y + down) for x, y in points]


def mirrored(points: Path) -> Path:
    """The other half of a symmetrical outline, in the order that continues it."""
    return [(-x, y) for x, y in reversed(points)]


def smooth(points: Path, cut: float = 0.25) -> Path:
    """A closed outline with its corners cut off, again and again. A repeated point stays sharp."""
    for share in (cut, 0.25, 0.25):
        points = [
            (ax + (bx - ax) * part, ay + (by - ay) * part)
            for (ax, ay), (bx, by) in pairwise([*points, points[0]])
            for part in (share, 1 - share)
        ]
    return points


def lighter(colour: Color, share: float = 0.5) -> Color:
    return mix(colour, WHITE, share)


def darker(colour: Color, share: float = 0.4) -> Color:
    return mix(colour, INK, share)


class Pen:
    """Draws several times too large and then shrinks, which smooths the edges."""

    def __init__(self, pixels: int) -> None:
        self._excess = 4 if pixels < 56 else 3 if pixels < 300 else 2
        self._size = pixels * self._excess
        self._image = Image.new("RGBA", (self._size, self._size))
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, outline: Path, colour: Color) -> None:
        """Paint over what is there. `CLEAR` rubs out."""
        self._draw.polygon(self._placed(outline), colour)

    def line(self, points: Path, width: float, colour: Color) -> None:
        placed, radius = self._placed(points), width * self._size / 4
        self._draw.line(placed, colour, max(1, round(2 * radius)))
        radius = max(0, radius - 0.5)
        for x, y in placed:
            self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def solid(
        self, colour: Color, *outlines: Path, holes: Iterable[Path] = (), rim: Color | None = None
    ) -> None:
        """Fill the outlines as one body, lit from above, with a `rim` all round it if one is given."""
        mask = Image.new("1", self._image.size)
        draw = ImageDraw.Draw(mask)
        for outline in outlines:
            draw.polygon(self._placed(outline), 255)
        for hole in holes:
            draw.polygon(self._placed(hole), 0)
        shades = Image.new("RGBA", (1, 4))
        shades.putdata([lighter(colour, 0.25), colour, colour, darker(colour, 0.2)])
        column = shades.resize((1, self._size), Image.Resampling.BILINEAR)
        inner, size, depth = mask, self._size, max(1, round(self._size * 0.035))
        edges = ((0, depth), (0, -depth), (depth, 0), (-depth, 0)) if rim else ((depth // 2, depth),)
        for right, down in edges:
            inner = ImageChops.logical_and(inner, mask.crop((-right, -down, size - right, size - down)))
        self._image.paste(rim or lighter(colour, 0.5), mask=mask)
        self._image.paste(column.resize(mask.size, Image.Resampling.NEAREST), mask=inner)

    def shine(self, x: float, y: float, colour: Color, size: float = 0.16) -> None:
        """The glint on something glossy."""
        self.fill(moved(turned(oval(0, 0, size, size * 0.55), -45), x, y), lighter(colour, 0.75))

    def finish(self) -> Image.Image:
        return self._image.reduce(self._excess)

    def _placed(self, points: Path) -> Path:
        half = self._size / 2
        return [((x + 1) * half, (y + 1) * half) for x, y in points]
