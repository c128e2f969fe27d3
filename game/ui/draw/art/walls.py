"""The shapes of walls.

A wall tile's shape depends only on which of its eight neighbours are walls. It is kept as a field of
distances to the wall's outline, which is worked out once, coarsely, and stretched to any size.
"""

from functools import cache, lru_cache
from math import hypot
from typing import Final

from arcade.types import Color
from PIL import Image

INSET: Final = 0.3
"""Tiles from a wall tile's edge to its outline. Corridors look wider by this much on each side."""
NORTH, WEST, SOUTH, EAST, NORTH_WEST, SOUTH_WEST, SOUTH_EAST, NORTH_EAST = (1 << bit for bit in range(8))

_CORNERS: Final = {
    (-1, -1): (WEST, NORTH, NORTH_WEST),
    (-1, 1): (WEST, SOUTH, SOUTH_WEST),
    (1, 1): (EAST, SOUTH, SOUTH_EAST),
    (1, -1): (EAST, NORTH, NORTH_EAST),
}
FIELD_SIDE: Final = 36
"""Texels to a tile in `fields`."""
_SAMPLES: Final = 12
_DEEPEST: Final = 0.5
_IS_WALL: Final = bytes(code == ord("#") for code in range(256))
_FILLED: Final = bytes(255 * wall for wall in _IS_WALL)


def neighbourhoods(above: str, row: str, below: str) -> bytes:
    """For each tile of `row`, the bits of its neighbours that are walls. Off the board there are none."""
    # With a byte to a tile, a whole row is one integer and a shift by 8 looks one tile aside.
    up, level, down = (
        int.from_bytes(each.encode().translate(_IS_WALL), "little") for each in (above, row, below)
    )
    west = (up * NORTH_WEST + level * WEST + down * SOUTH_WEST) << 8
    east = (up * NORTH_EAST + level * EAST + down * SOUTH_EAST) >> 8
    return (
        (up * NORTH + down * SOUTH + west + east)
        .to_bytes(len(row) + 1, "little")[:-1]
        .translate(_RELEVANT_BITS)
    )


def _without_irrelevant_corners(bits: int) -> int:
    for beside, over, corner in _CORNERS.values():
        if not (bits & beside and bits & over):
            bits &= ~corner
    return bits


_RELEVANT_BITS: Final = bytes(map(_without_irrelevant_corners, range(256)))
_NEIGHBOURHOODS: Final = sorted(set(_RELEVANT_BITS))
_NUMBERS: Final = bytes(_NEIGHBOURHOODS.index(bits) + 1 for bits in _RELEVANT_BITS)


def mask(row: str) -> bytes:
    """255 for each wall, and 0 for anything else."""
    return row.encode().translate(_FILLED)


def field_numbers(above: str, row: str, below: str) -> bytes:
    """For each tile of `row`, its place in `fields`. Floor is 0."""
    numbers = neighbourhoods(above, row, below).translate(_NUMBERS)
    return (int.from_bytes(numbers) & int.from_bytes(mask(row))).to_bytes(len(row))


def _depth(bits: int, x: float, y: float) -> float:
    """How far inside the outline a point is, measured from the middle of its tile."""
    half = 0.5 - INSET if bits else 0.3
    sides = (bits & 15).bit_count()
    depth = _DEEPEST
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
    field.putdata([_depth(bits, x, y) for y in places for x in places])
    return field


def field(pixels: int, bits: int, border: int = 0) -> Image.Image:
    """Depths inside the outline, in tiles. `border` is pixels more on each side."""
    spare = border * _SAMPLES / pixels
    inner = (2 - spare, 2 - spare, _SAMPLES + 2 + spare, _SAMPLES + 2 + spare)
    return _field(bits).resize((pixels + 2 * border,) * 2, Image.Resampling.BICUBIC, inner)


@cache
def fields() -> tuple[tuple[int, int], bytes]:
    """The size and floats of an image of every field, eight to a row, each with a border of one texel."""
    pitch = FIELD_SIDE + 2
    image = Image.new("F", (8 * pitch, 6 * pitch), -INSET)
    for number, bits in enumerate(_NEIGHBOURHOODS, 1):
        image.paste(field(FIELD_SIDE, bits, 1), (number % 8 * pitch, number // 8 * pitch))
    return image.size, image.tobytes()


@lru_cache(maxsize=128)
def _wall_masks(pixels: int, bits: int) -> list[Image.Image]:
    levels = field(pixels, bits).point(lambda depth: depth * 255 + 128).convert("L")
    return [levels.point(table) for table in _profile(pixels)]


@lru_cache(maxsize=8)
def _profile(pixels: int) -> tuple[list[int], list[int]]:
    """For each level of a field in bytes: the wall's brightness, and its opacity."""
    line, brightness, opacity = max(0.075, 1.1 / pixels), [], []
    for level in range(256):
        depth = (level - 128) / 255
        rim, cover = (min(1, max(0, inside * pixels + 0.5)) for inside in (line - 0.02 - depth, depth + 0.02))
        brightness.append(round(255 * max(rim, 0.58 - 0.5 * depth)))
        opacity.append(round(255 * max(cover, 0.3 * max(0, 1 + depth / INSET) ** 2)))
    return brightness, opacity


def coloured_wall(pixels: int, bits: int, colour: Color) -> Image.Image:
    """A wall tile without its texture, for previews and icons."""
    brightness, opacity = _wall_masks(pixels, bits)
    picture = Image.new("RGBA", opacity.size, "black")
    picture.paste(colour, mask=brightness)
    picture.putalpha(opacity)
    return picture
