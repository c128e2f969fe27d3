"""Grey patterns for the walls, which repeat every `TILES` tiles. Mid grey is plain, and white glows."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import cos, sin, tau
from random import Random
from typing import Final

from PIL import Image, ImageDraw

from game.assets import Asset
from game.themes.images import open_image

TILES: Final = 4
_PLAIN: Final = 110


class _Sketch:
    """Draws in tiles, and repeats what crosses an edge at the opposite one."""

    def __init__(self, pixels: int) -> None:
        self._scale = pixels / TILES
        self.image = Image.new("L", (pixels, pixels), _PLAIN)
        self._draw = ImageDraw.Draw(self.image)
        self.chance = Random(7)

    def _copies(
        self, points: Sequence[tuple[float, float]], reach: float
    ) -> Iterator[list[tuple[float, float]]]:
        across, down = (
            [by for by in (-TILES, 0, TILES) if min(axis) + by < TILES + reach and max(axis) + by > -reach]
            for axis in zip(*points, strict=True)
        )
        for dx in across:
            for dy in down:
                yield [((x + dx) * self._scale, (y + dy) * self._scale) for x, y in points]

    def disc(self, x: float, y: float, radius: float, level: int) -> None:
        for [centre] in self._copies([(x, y)], radius):
            self._draw.circle(centre, radius * self._scale, level)

    def line(self, points: list[tuple[float, float]], width: float, level: int) -> None:
        for copy in self._copies(points, width):
            self._draw.line(copy, level, max(1, round(width * self._scale)))

    def shape(self, points: Sequence[tuple[float, float]], level: int) -> None:
        for copy in self._copies(points, 0):
            self._draw.polygon(copy, level)

    def scattered(self, count: int, jitter: float = 0.3) -> list[tuple[float, float]]:
        """About evenly spread, `count` to a side, row by row."""
        step, shift = TILES / count, self.chance.uniform
        return [
            ((x + y % 2 / 2 + shift(-jitter, jitter)) * step, (y + shift(-jitter, jitter)) * step)
            for y in range(count)
            for x in range(count)
        ]


def _coral(sketch: _Sketch) -> None:
    sketch.image.paste(70, (0, 0, *sketch.image.size))
    for x, y in sketch.scattered(8, 0.22):
        radius = sketch.chance.uniform(0.17, 0.29)
        sketch.disc(x, y + 0.04, radius + 0.02, 48)
        sketch.disc(x, y, radius, sketch.chance.randint(105, 140))
        sketch.disc(x, y - 0.02, radius * 0.5, 170)
        sketch.disc(x, y, radius * 0.3, 70)


def _leaves(sketch: _Sketch) -> None:
    sketch.image.paste(50, (0, 0, *sketch.image.size))
    spots = sketch.scattered(6)
    sketch.chance.shuffle(spots)
    for x, y in spots:
        turn = sketch.chance.uniform(-1.35, -0.6)
        c, s = cos(turn), sin(turn)
        edge = [(n / 4 * 0.72, 0.26 * (1 - (n / 4) ** 2)) for n in range(-4, 5)]
        sides = [[(x + a * c - b * s * side, y + a * s + b * c * side) for a, b in edge] for side in (1, -1)]
        level = sketch.chance.randint(85, 135)
        for side, shade in zip(sides, (level - 28, level), strict=True):
            sketch.shape(side, shade)
            sketch.line(side, 0.03, 40)
        sketch.line([sides[0][0], sides[0][-1]], 0.035, level + 55)


def _plates(sketch: _Sketch) -> None:
    for row in range(TILES):
        for column in range(0, TILES, 2):
            x, y = column + row % 2 + 0.5, row
            outline = [(x, y), (x + 2, y), (x + 2, y + 1), (x, y + 1)]
            sketch.shape(outline, sketch.chance.randint(78, 128))
            sketch.line([(x, y + 0.07), (x + 2, y + 0.07)], 0.04, 150)
            sketch.line([*outline, outline[0]], 0.07, 20)
    for row in range(TILES):
        for n in range(TILES * 2):
            sketch.disc(n / 2 + 0.25, row + 0.54, 0.075, 30)
            sketch.disc(n / 2 + 0.25, row + 0.5, 0.055, 190)


def _cracks(sketch: _Sketch) -> None:
    count = 4
    sketch.image.paste(48, (0, 0, *sketch.image.size))
    spots, seams = sketch.scattered(count, 0.36), []
    for n, (x, y) in enumerate(spots):
        row, column = divmod(n, count)
        for right, down in (1, 0), (0, 1):
            to_x, to_y = spots[(row + down) % count * count + (column + right) % count]
            to_x, to_y = to_x + TILES * (column + right == count), to_y + TILES * (row + down == count)
            kink = sketch.chance.uniform(-0.2, 0.2)
            if sketch.chance.random() < 0.7:
                seams.append([(x, y), ((x + to_x) / 2 + kink, (y + to_y) / 2 - kink), (to_x, to_y)])
    for width, level in (0.3, 60), (0.16, 100), (0.07, 205):
        for seam in seams:
            sketch.line(seam, width, level)


def _spots(sketch: _Sketch) -> None:
    sketch.image.paste(52, (0, 0, *sketch.image.size))
    for x, y in sketch.scattered(4, 0.3):
        radius, turn = sketch.chance.uniform(0.2, 0.36), sketch.chance.random()
        for share, level in (1.3, 64), (0.8, 84), (0.45, 130), (0.24, 255):
            sketch.disc(x, y, radius * share, level)
        for n in range(7):
            sketch.disc(
                x + radius * cos(tau * n / 7 + turn), y + radius * sin(tau * n / 7 + turn), 0.035, 220
            )


_PATTERNS: Final[dict[str, Callable[[_Sketch], None]]] = {
    "coral": _coral,
    "leaves": _leaves,
    "plates": _plates,
    "cracks": _cracks,
    "spots": _spots,
}


@lru_cache(maxsize=8)
def texture(name: str, file: Asset | None, tile: int) -> Image.Image:
    """A built-in pattern, or else the file's lightness. One that can no longer be read is plain."""
    side, excess = TILES * tile, 3 if tile < 48 else 2
    if file:
        try:
            return open_image(file).convert("L").resize((side, side), Image.Resampling.BILINEAR)
        except ValueError:
            pass
    sketch = _Sketch(side * excess)
    if name in _PATTERNS:
        _PATTERNS[name](sketch)
    return sketch.image.reduce(excess)
