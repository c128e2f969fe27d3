"""Neon walls, one tile at a time.

A wall tile's picture depends only on which of its eight neighbours are walls. It comes from a field of
distances to the wall's outline, which is worked out once, coarsely, and stretched to any size.
"""

from functools import cache, lru_cache
from math import exp, hypot
from typing import Final

from arcade.types import Color
from PIL import Image, ImageChops

INSET: Final = 0.3
"""Tiles from a wall tile's edge to its outline. Corridors look wider by this much on each side."""
NORTH, WEST, SOUTH, EAST, NORTH_WEST, SOUTH_WEST, SOUTH_EAST, NORTH_EAST = (1 << bit for bit in range(8))

_CORNERS: Final = {
    (-1, -1): (WEST, NORTH, NORTH_WEST),
    (-1, 1): (WEST, SOUTH, SOUTH_WEST),
    (1, 1): (EAST, SOUTH, SOUTH_EAST),
    (1, -1): (EAST, NORTH, NORTH_EAST),
}
_SAMPLES: Final = 16
_RANGE: Final = 0.5
"""Grey levels 0 to 255 in a field stand for this far outside the outline to this far inside."""
_IS_WALL: Final = bytes(code == ord("#") for code in range(256))


def neighbourhoods(above: str, row: str, below: str) -> bytes:
    """For each tile of `row`, the bits of its neighbours that are walls. Off the board there are none."""
    # With a byte to a tile, a whole row is one integer and a shift by 8 looks one tile aside.
    up, level, down = (
        int.from_bytes(each.encode().translate(_IS_WALL), "little") for each in (above, row, below)
    )
    west = (up * NORTH_WEST + level * WEST + down * SOUTH_WEST) << 8
    east = (up * NORTH_EAST + level * EAST + down * SOUTH_EAST) >> 8
    return (up * NORTH + down * SOUTH + west + east).to_bytes(len(row) + 1, "little")[:-1].translate(_MATTERS)


def _without_idle_corners(bits: int) -> int:
    for beside, over, corner in _CORNERS.values():
        if not (bits & beside and bits & over):
            bits &= ~corner
    return bits


_MATTERS: Final = bytes(map(_without_idle_corners, range(256)))
NEIGHBOURHOODS: Final = frozenset(_MATTERS)


def _depth(bits: int, x: float, y: float) -> float:
    """How far inside the outline a point is, measured from the middle of its tile."""
    half = 0.5 - INSET if bits else 0.3
    sides = (bits & 15).bit_count()
    depth = _RANGE
    for (right, down), (beside, over, corner) in _CORNERS.items():
        across, along = x * right, y * down
        if bits & beside and bits & over:
            if not bits & corner:
                depth = min(depth, hypot(0.5 - across, 0.5 - along) - INSET)
        elif bits & beside:
            depth = min(depth, half - along)
        elif bits & over:
            depth = min(depth, half - across)
        else:
            radius = 0.56 if sides == 2 else 0.2
            a, b = across - half + radius, along - half + radius
            depth = min(depth, radius - hypot(max(a, 0), max(b, 0)) - min(max(a, b), 0))
    return depth if bits or depth > 0 else depth * (1 - 2.5 * depth)  # a lone block has less room to glow


def _turned(bits: int) -> int:
    """A quarter turn anticlockwise."""
    return (bits << 1 & 0b1110_1110) | (bits >> 3 & 0b0001_0001)


@cache
def _field(bits: int) -> Image.Image:
    """With two samples to spare all round, so that stretching it leaves no seams."""
    if bits > min(once := _turned(bits), twice := _turned(once), _turned(twice)):
        return _field(once).transpose(Image.Transpose.ROTATE_270)
    places = [(n - 1.5) / _SAMPLES - 0.5 for n in range(_SAMPLES + 4)]
    field = Image.new("F", (len(places), len(places)))
    field.putdata([128 + 127 * _depth(bits, x, y) / _RANGE for y in places for x in places])
    return field


@lru_cache(maxsize=8)
def _profile(pixels: int) -> tuple[list[int], list[int]]:
    """For each level of a field: how much of the wall's colour there is, and how much white."""
    half_line = max(0.052, 0.55 / pixels)
    coloured, white = [], []
    for level in range(256):
        depth = (level - 128) / 127 * _RANGE
        line = min(1, max(0, (half_line - abs(depth)) * pixels + 0.5))
        glow = 0.58 * max(0, 1 + depth / INSET) ** 1.7 if depth < 0 else 0.14 + 0.42 * exp(-depth * 8)
        coloured.append(round(255 * max(line, glow)))
        white.append(round(96 * min(1, pixels / 24) * exp(-((depth / half_line) ** 2) * 1.4)))
    return coloured, white


def wall(pixels: int, bits: int) -> Image.Image:
    """Not yet a picture: red says how much of the wall's colour each pixel has, and green how much white."""
    inner = (2, 2, _SAMPLES + 2, _SAMPLES + 2)
    field = _field(bits).resize((pixels, pixels), Image.Resampling.BICUBIC, inner).convert("L")
    coloured, white = (field.point(table) for table in _profile(pixels))
    return Image.merge("RGBA", (coloured, white, white, Image.new("L", field.size, 255)))


def coloured_wall(pixels: int, bits: int, colour: Color) -> Image.Image:
    """A wall tile as the tile map's shader would show it."""
    coloured, white, *_ = wall(pixels, bits).split()
    picture = Image.new("RGBA", coloured.size, colour)
    picture.paste("white", mask=white)
    picture.putalpha(ImageChops.lighter(coloured, white))
    return picture
