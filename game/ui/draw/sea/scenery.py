"""Silhouettes for the backdrop, on a page of 160 x 90. The maze hides the middle, so they keep to the sides.

An image has three masks: red for what is far, green for what is near, and blue for what glows.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from math import cos, pi, sin
from random import Random
from typing import Final

from PIL import Image, ImageDraw, ImageOps

from game.assets import Asset
from game.themes.images import open_image

Point = tuple[float, float]


class _Mask:
    def __init__(self, width: int, chance: Random) -> None:
        self._scale, self.between = width / 160, chance.uniform
        self.image = Image.new("L", (width, width * 9 // 16))
        self._draw = ImageDraw.Draw(self.image)

    def shape(self, points: Sequence[Point], level: int = 255) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], level)

    def line(self, points: Sequence[Point], width: float, level: int = 255) -> None:
        scaled = [(x * self._scale, y * self._scale) for x, y in points]
        self._draw.line(scaled, level, max(1, round(width * self._scale)))

    def oval(self, x: float, y: float, wide: float, high: float = 0, level: int = 255) -> None:
        box = x - wide, y - (high or wide), x + wide, y + (high or wide)
        self._draw.ellipse([side * self._scale for side in box], level)

    def lamp(self, x: float, y: float, radius: float) -> None:
        for ring in range(1, 13 if radius > 0.5 else 4):
            near = ring / (12 if radius > 0.5 else 3)
            self.oval(x, y, radius * (3.4 - 2.3 * near), level=round(4 + 120 * near**2.5))
        self.oval(x, y, radius)

    def seabed(self, sides: float, middle: float, rough: float = 0.5, level: int = 255) -> None:
        phase = self.between(0, 9)
        line = [
            (
                x,
                middle
                + (sides - middle) * (x / 80 - 1) ** 2
                + 1.6 * sin(x / 7 + phase)
                + self.between(0, rough),
            )
            for x in range(0, 162, 2)
        ]
        self.shape([*line, (160, 90), (0, 90)], level)

    def fish(self, x: float, y: float, size: float, level: int = 255) -> None:
        self.oval(x, y, abs(size), abs(size) * 0.42, level)
        self.shape(
            [(x - size * 0.7, y), (x - size * 1.6, y - size * 0.5), (x - size * 1.6, y + size * 0.5)], level
        )

    def shoal(self, x: float, y: float, count: int, size: float, level: int = 255) -> None:
        for _ in range(count):
            along = self.between(-11, 11)
            self.fish(
                x + along, y + self.between(-3.5, 3.5) - along * 0.3, size * self.between(0.7, 1.1), level
            )


def _branch(body: _Mask, tips: _Mask | None, at: Point, angle: float, length: float, forks: int) -> None:
    end, width = (at[0] + length * cos(angle), at[1] + length * sin(angle)), 0.55 + 0.3 * forks
    body.line([at, end], width)
    body.oval(*end, width / 2)
    if tips:
        tips.line([at, end], width * 0.6, max(0, 170 - 45 * forks))
        if not forks:
            tips.oval(*end, 0.42)
    for side in (-1, 1) if forks else ():
        bent = angle + side * body.between(0.25, 0.6)
        _branch(body, tips, end, bent + (-pi / 2 - bent) * 0.15, length * body.between(0.62, 0.88), forks - 1)


def _coral(far: _Mask, near: _Mask, glow: _Mask) -> None:
    far.seabed(66, 82)
    for x, y, length in (
        (4, 70, 6.0),
        (21, 75, 5),
        (36, 80, 5),
        (62, 84, 3),
        (124, 80, 5),
        (142, 74, 6),
        (157, 70, 5),
    ):
        _branch(far, None, (x, y), -pi / 2, length, 4)
    far.shoal(20, 42, 13, 1.1, 200)
    far.shoal(141, 46, 11, -1.0, 170)
    near.seabed(80, 90)
    for x, y, length in (9, 84, 6.0), (31, 89, 4), (131, 89, 3.6), (152, 84, 5.4):
        _branch(near, glow, (x, y), -pi / 2 + (80 - x) / 500, length, 4)
    for x, y in (19, 86), (141, 86), (46, 92), (116, 92):
        for n in range(-2, 3):
            top = x + n * 2.1, y - near.between(6, 9) + abs(n) * 1.6
            near.line([(x + n, y), top], 1.7)
            near.oval(*top, 1.05, 0.6)
            glow.oval(*top, 0.75, 0.36, 210)


def _frond(stem: _Mask, floats: _Mask | None, x: float, top: float, size: float, level: int) -> None:
    phase = stem.between(0, 9)
    spine = [(x + 2.2 * sin(y / 13 + phase), y) for y in range(92, int(top), -4)]
    stem.line(spine, 0.4 * size, level)
    for n, (x, y) in enumerate(spine):
        out, up = (n % 2 * 2 - 1) * size * stem.between(0.8, 1.3), size * stem.between(0.9, 1.4)
        blade = (0, 0), (1.6, -0.3), (3, -1.8), (3.6, -4), (4.4, -6.4), (2.4, -4.8), (1, -2.6)
        stem.shape([(x + a * out, y + b * up) for a, b in blade], level)
        if floats and n % 3 != 1:
            floats.oval(x + 0.7 * out, y - 0.6 * up, 0.36, level=170)


def _kelp(far: _Mask, near: _Mask, glow: _Mask) -> None:
    for n, x in enumerate((8, 27, 44, 70, 96, 119, 137, 156, 17, 35, 127, 147)):
        _frond(far, None, x, far.between(-5, 35), 0.9, 130 if n < 8 else 255)
    far.seabed(78, 85)
    far.shoal(138, 56, 8, -1.0)
    for x, top in (2, 8), (12, 48), (30, 66), (133, 68), (149, 52), (158, 14):
        _frond(near, glow, x, top, 1.35, 255)
    near.seabed(84, 90)


def _ship(far: _Mask, near: _Mask, glow: _Mask) -> None:
    far.seabed(76, 84)
    far.shape([(112, 88), (116, 74), (140, 66), (141, 60), (158, 54), (160, 55), (160, 88)])
    far.line([(136, 68), (126, 30)], 1.1)
    for y, half in (38, 6), (49, 9):
        x = 126 + (y - 30) * 0.263
        far.line([(x - half, y + half * 0.27), (x + half, y - half * 0.27)], 0.7)
        far.shape(
            [
                (x - half, y + 2),
                (x + half, y - 2),
                (x + half, y + 5),
                (x + 3, y + 3),
                (x, y + 8),
                (x - 3, y + 5),
            ],
            150,
        )
    for end in (116, 74), (158, 54):
        far.line([(126.3, 31), end], 0.18)
    far.shoal(22, 36, 9, 0.9, 150)
    near.shape([(3, 56), (9, 60), (46, 73), (52, 82), (56, 90), (15, 90), (8, 76), (5, 64)])
    near.line([(5, 58), (-2, 51)], 0.9)
    near.line([(28, 68), (35, 44)], 1.2)
    near.line([(27, 48), (40, 53)], 0.7)
    near.line([(34.6, 45), (4, 57)], 0.18)
    near.line([(7, 56.6), (46, 70.6)], 0.3)
    for n in range(13):
        near.line([(8 + 3 * n, 57 + 1.07 * n), (7.3 + 3 * n, 60 + 1.07 * n)], 0.3)
    for n in range(5):
        glow.lamp(13 + 6 * n, 67 + 2.1 * n, 0.8)
        glow.line([(9 + n * 1.2, 72 + 3 * n), (48, 85 + 3 * n)], 0.15, 26)
    near.seabed(85, 89)
    near.line([(146, 87), (150, 73)], 1.1)
    near.line([(146.5, 74.6), (152.5, 76.4)], 0.8)
    near.line([(141, 80), (142, 84), (146, 86.6), (151, 86), (154, 83)], 1.1)
    near.line([(150 + 1.4 * cos(n * pi / 5), 71.6 + 1.4 * sin(n * pi / 5)) for n in range(11)], 0.5)


def _chimney(rock: _Mask, smoke: _Mask, lava: _Mask | None, x: float, top: float) -> None:
    for n in range(22):
        smoke.oval(
            x + n * 0.3 + smoke.between(-1, 1) * n / 7, top - n * 1.9, 1.2 + n * 0.26, level=150 - 6 * n
        )
    levels = [(y, 1.3 + (y - top) * 0.13) for y in range(int(top), 94, 3)]
    left, right = ([(x + side * (half + rock.between(0, 1.1)), y) for y, half in levels] for side in (-1, 1))
    rock.shape(left + right[::-1])
    if lava:
        lava.lamp(x, top - 0.2, 1.0)
        for side in -0.5, 0.4:
            lava.line([(x + half * (side + lava.between(-0.25, 0.25)), y) for y, half in levels], 0.28, 200)


def _chimneys(far: _Mask, near: _Mask, glow: _Mask) -> None:
    for x, top in (9, 54), (29, 68), (134, 66), (152, 50):
        _chimney(near, far, glow, x, top)
    for x, top in (19, 50), (40, 62), (66, 72), (100, 70), (122, 58), (143, 46):
        _chimney(far, far, None, x, top)
    far.seabed(76, 84, 2)
    near.seabed(83, 89, 1.8)
    for _ in range(14):
        left, level = glow.between(0, 150), glow.between(87, 90)
        glow.line([(left + 2 * n, level + glow.between(-0.5, 0.5)) for n in range(5)], 0.25, 190)


def _jellyfish(glow: _Mask, x: float, y: float, size: float) -> None:
    for share, level in (1, 150), (0.88, 56):
        bell = [(x + size * share * cos(pi * n / 12), y - size * share * sin(pi * n / 12)) for n in range(13)]
        glow.shape(bell, level)
    glow.oval(x, y - size * 0.35, size * 0.36, size * 0.24, 200)
    for n in range(-2, 3):
        trail = [
            (x + size * (0.36 * n + 0.12 * sin(k * 0.9 + n)), y + k * size * 0.3) for k in range(10 - abs(n))
        ]
        glow.line(trail, 0.16, 110)


def _cliffs(far: _Mask, near: _Mask, glow: _Mask) -> None:
    for mask, start, slope, level in (far, 20, 0.42, 130), (far, 9, 0.32, 255), (near, 1, 0.17, 255):
        for edge, side in (0, 1), (160, -1):
            face = [(edge + side * (start + y * slope + mask.between(-2.4, 2.4)), y) for y in range(0, 95, 5)]
            mask.shape([(edge, 0), *face, (edge, 90)], level)
    for _ in range(26):
        y = glow.between(30, 90)
        inward = glow.between(0, y * 0.17)
        glow.lamp(inward if glow.between(0, 1) < 0.5 else 160 - inward, y, glow.between(0.1, 0.3))
    for jelly in (20, 56, 3.4), (29, 70, 1.8), (140, 50, 2.2), (147, 66, 3.8):
        _jellyfish(glow, *jelly)


_DRAWINGS: Final[dict[str, Callable[[_Mask, _Mask, _Mask], None]]] = {
    "coral": _coral,
    "kelp": _kelp,
    "ship": _ship,
    "chimneys": _chimneys,
    "cliffs": _cliffs,
}


@lru_cache(maxsize=6)
def scenery(name: str, file: Asset | None, width: int) -> Image.Image:
    """In RGBA, 16:9. A file keeps its own colours, and is clear if it can no longer be read."""
    size = width, width * 9 // 16
    if file:
        with suppress(ValueError):
            return ImageOps.fit(open_image(file), size, Image.Resampling.BILINEAR)
    if name not in _DRAWINGS:
        return Image.new("RGBA", (1, 1))
    chance = Random(3)
    masks = [_Mask(2 * width, chance) for _ in range(3)]
    _DRAWINGS[name](*masks)
    far, near, glow = (mask.image.reduce(2) for mask in masks)
    return Image.merge("RGBA", (far, near, glow, glow))
