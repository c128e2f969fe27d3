"""A small vector drawing kit. A picture spans -1 to 1 on both axes, y down."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin
from typing import Final

from arcade.types import Color
from PIL import Image, ImageDraw, ImageFilter

from components import DOWN, LEFT, UP, Direction
from game.ui.draw.palette import INK, WHITE, mix

Point = tuple[float, float]
Path = list[Point]
Marking = tuple[Path, Color]
CLEAR: Final = Color(0, 0, 0, 0)
OUTLINE: Final = Color(10, 10, 34)
MOUTH: Final = Color(74, 18, 48)

_TURNS: Final = {
    LEFT: Image.Transpose.FLIP_LEFT_RIGHT,
    UP: Image.Transpose.ROTATE_90,
    DOWN: Image.Transpose.ROTATE_270,
}


def path(*numbers: float) -> Path:
    """The points of `x, y, x, y...`."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def arc(x: float, y: float, wide: float, high: float, start: float, end: float) -> Path:
    """Part of an ellipse with those radii, in degrees clockwise from the right."""
    steps = max(4, round(abs(end - start) / (9 if max(wide, high) > 0.3 else 18)))
    return [(x + wide * across, y + high * down) for across, down in _unit_arc(start, end, steps)]


@lru_cache(maxsize=128)
def _unit_arc(start: float, end: float, steps: int) -> Path:
    return [polar(start + (end - start) * step / steps, 1) for step in range(steps + 1)]


def oval(x: float, y: float, wide: float, high: float | None = None) -> Path:
    return arc(x, y, wide, high or wide, 0, 360)


def box(left: float, top: float, right: float, bottom: float, radius: float) -> Path:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    return [p for n, (x, y) in enumerate(corners) for p in arc(x, y, radius, radius, 90 * n, 90 * n + 90)]


def star(tips: int, outer: float, inner: float) -> Path:
    return [turned([(0, -inner if n % 2 else -outer)], 180 * n / tips)[0] for n in range(2 * tips)]


def polar(angle: float, reach: float, origin: Point = (0, 0)) -> Point:
    """The point at that angle, in degrees clockwise from the right, and that distance from `origin`."""
    return origin[0] + reach * cos(radians(angle)), origin[1] + reach * sin(radians(angle))


def spike(base: Point, angle: float, length: float, width: float) -> Path:
    """A triangle that points away from `base`."""
    return [
        polar(angle - 90, width / 2, base),
        polar(angle, length, base),
        polar(angle + 90, width / 2, base),
    ]


def turned(points: Path, angle: float) -> Path:
    """Rotated clockwise about the middle of the picture, in degrees."""
    c, s = cos(radians(angle)), sin(radians(angle))
    return [(x * c - y * s, x * s + y * c) for x, y in points]


def moved(points: Path, right: float, down: float) -> Path:
    return [(x + right, y + down) for x, y in points]


def scaled(points: Path, wide: float, high: float | None = None) -> Path:
    return [(x * wide, y * (high or wide)) for x, y in points]


def mirrored(points: Path) -> Path:
    """The other half of a symmetrical outline, in the order that continues it."""
    return [(-x, y) for x, y in reversed(points)]


def symmetric(half: Path) -> Path:
    """A whole outline from its right half."""
    return half + mirrored(half)


def pairs(*outlines: Path) -> list[Path]:
    """Each outline, and its mirror image."""
    return [*outlines, *map(mirrored, outlines)]


def curve(points: Path, rounds: int = 2) -> Path:
    """An open line with its corners rounded. The ends stay where they are."""
    for _ in range(rounds):
        cuts = [
            (ax + (bx - ax) * part, ay + (by - ay) * part)
            for (ax, ay), (bx, by) in pairwise(points)
            for part in (0.25, 0.75)
        ]
        points = [points[0], *cuts[1:-1], points[-1]]
    return points


def curl(start: Point, angle: float, length: float, bend: Callable[[float], float]) -> Path:
    """A line whose direction is `angle + bend(t)` degrees, as `t` goes from 0 to 1 along it."""
    points = [start]
    for step in range(14):
        points.append(polar(angle + bend(step / 13), length / 14, points[-1]))
    return points


def directions(line: Path) -> list[float]:
    """The direction of a line at each of its points, in degrees."""
    neighbours = zip([line[0], *line[:-1]], [*line[1:], line[-1]], strict=True)
    return [degrees(atan2(by - ay, bx - ax)) for (ax, ay), (bx, by) in neighbours]


def edge(line: Path, first: float, last: float) -> Path:
    """A line beside this one, at a distance that goes from `first` to `last`. Positive is to its right."""
    steps = len(line) - 1
    return [
        polar(angle + 90, first + (last - first) * n / steps, point)
        for n, (point, angle) in enumerate(zip(line, directions(line), strict=True))
    ]


def limb(spine: Path, first: float, last: float) -> Path:
    """The outline of a round-ended limb whose radius goes from `first` to `last`."""
    start, end = directions(spine[:2])[0], directions(spine[-2:])[0]
    tip = [polar(end + turn, last, spine[-1]) for turn in (-60, -30, 0, 30, 60)]
    root = [polar(start + turn, first, spine[0]) for turn in (120, 150, 180, 210, 240)]
    return edge(spine, -first, -last) + tip + edge(spine, first, last)[::-1] + root


def smooth(points: Path, cut: float = 0.25) -> Path:
    """A closed outline with rounded corners. A repeated point stays sharp."""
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


def facing(image: Image.Image, heading: Direction) -> Image.Image:
    """A picture that faces right, turned towards `heading`."""
    return image.transpose(_TURNS[heading]) if heading in _TURNS else image


def outlined(image: Image.Image, colour: Color = OUTLINE, width: float = 0.02) -> Image.Image:
    """The picture with a border round its silhouette. `width` is a share of the picture's width."""
    spread = image.getchannel("A").filter(ImageFilter.BoxBlur(max(0.1, width * image.width - 0.35)))
    border = Image.new("RGBA", image.size, colour)
    border.putalpha(spread.point(_sharpening(max(4, round(1.5 * width * image.width)))))
    return Image.alpha_composite(border, image)


@lru_cache(maxsize=8)
def _sharpening(gain: int) -> list[int]:
    return [min(255, gain * alpha) for alpha in range(256)]


@lru_cache(maxsize=64)
def _shading(colour: Color, size: int) -> Image.Image:
    """A column of pixels, lighter at the top and darker at the bottom."""
    shades = Image.new("RGBA", (1, 4))
    shades.putdata([lighter(colour, 0.25), colour, colour, darker(colour, 0.2)])
    return shades.resize((1, size), Image.Resampling.BILINEAR)


class Pen:
    """Draws several times too large and then shrinks, which smooths the edges.

    A `zoom` below 1 leaves a margin, for an outline.
    """

    def __init__(self, pixels: int, zoom: float = 1) -> None:
        self._supersampling = 4 if pixels < 40 else 3 if pixels < 160 else 2
        self._size = pixels * self._supersampling
        self._unit = zoom * self._size / 2
        self._image = Image.new("RGBA", (self._size, self._size))
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, outline: Path, colour: Color) -> None:
        """Paint over what is there. `CLEAR` erases."""
        self._draw.polygon(self._placed(outline), colour)

    def disc(self, x: float, y: float, radius: float, colour: Color) -> None:
        self._draw.ellipse(self._placed(path(x - radius, y - radius, x + radius, y + radius)), colour)

    def line(self, points: Path, width: float, colour: Color) -> None:
        placed, radius = self._placed(points), width * self._unit / 2
        self._draw.line(placed, colour, max(1, round(2 * radius)))
        radius = max(0, radius - 0.5)
        for x, y in placed:
            self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def solid(
        self, colour: Color, *outlines: Path, holes: Iterable[Path] = (), markings: Iterable[Marking] = ()
    ) -> None:
        """Fill the outlines as one body, lit from above. The `markings` are clipped to it."""
        mask = Image.new("1", self._image.size)
        draw = ImageDraw.Draw(mask)
        for outline in outlines:
            draw.polygon(self._placed(outline), 255)
        for hole in holes:
            draw.polygon(self._placed(hole), 0)
        if not (bounds := mask.getbbox()):
            return
        left, top, right, bottom = bounds
        depth = max(1, round(self._size * 0.028))
        shifted = mask.crop((left - depth // 2, top - depth, right - depth // 2, bottom - depth))
        mask = mask.crop(bounds)
        column = _shading(colour, self._size).crop((0, top, 1, bottom))
        skin = Image.new("RGBA", mask.size, lighter(colour, 0.5))
        skin.paste(column.resize(mask.size, Image.Resampling.NEAREST), mask=shifted)
        draw = ImageDraw.Draw(skin)
        for outline, shade in markings:
            draw.polygon(moved(self._placed(outline), -left, -top), shade)
        self._image.paste(skin, bounds, mask)

    def shine(self, x: float, y: float, colour: Color, size: float = 0.16) -> None:
        """The glint on something glossy."""
        self.fill(moved(turned(oval(0, 0, size, size * 0.55), -45), x, y), lighter(colour, 0.75))

    def finish(self) -> Image.Image:
        return self._image.reduce(self._supersampling)

    def _placed(self, points: Path) -> Path:
        half, unit = self._size / 2, self._unit
        return [(half + x * unit, half + y * unit) for x, y in points]


Drawing = Callable[[Pen, Color], None]
"""Draws one thing in the given colour."""
