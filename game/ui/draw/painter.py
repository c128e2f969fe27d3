"""Draws any number of pictures, lines and words in one call to the graphics card.

Arcade's sprites and labels are objects to keep in step with the game. A `Painter` keeps nothing but its
atlas of baked images: a frame is listed afresh as packed quads, which suits pictures that come in any
order. All its measures are real pixels from the top left of the area being drawn, y down.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from math import atan2, hypot
from struct import Struct
from typing import Final, NamedTuple

import arcade
from arcade.gl import Texture2D
from arcade.types import Color
from PIL import Image
from pyglet import gl

from game.ui.draw.art import marks
from game.ui.draw.gpu import Area, Program, QuadBuffer, copy_texture
from game.ui.draw.gpu import painting as painting
from game.ui.draw.palette import WHITE

_PLACE, _PART, _QUAD = Struct("4f4B"), Struct("8f"), Struct("4f4B8f")
"""A vertex is a place (x, y, scale, angle, tint) and a part (offset, size, patch). A quad is four alike."""
_ATLAS_WIDTH: Final = 2048
_ATLAS_LIMIT: Final = 6144
"""An atlas that has grown this tall is emptied before the next frame."""

_PROGRAM: Final = Program(
    """
#define origin values[0].xy
#define area values[0].zw
in vec4 place; in vec4 tint; in vec4 part; in vec4 source;
uniform sampler2D atlas;
out vec2 uv; flat out vec4 colour;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), size = part.zw;
    vec2 centre = place.xy + part.xy * place.z;
    // A patch at its own size lands on whole pixels, and so stays sharp.
    if (size == source.zw) centre = floor(centre - size / 2.0 + 0.5) + size / 2.0;
    float c = cos(place.w), s = sin(place.w);
    vec2 at = origin + centre + mat2(c, s, -s, c) * ((corner - 0.5) * size * place.z);
    gl_Position = vec4((at / area * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    uv = (source.xy + corner * source.zw) / vec2(textureSize(atlas, 0));
    colour = vec4(tint.rgb, 1) * tint.a;
}""",
    """
uniform sampler2D atlas;
in vec2 uv; flat in vec4 colour;
out vec4 pixel;
void main() { pixel = texture(atlas, uv) * colour; }""",
    1,
    ["atlas"],
)

Group = list[bytes]
"""Patches that move, scale and are tinted together, such as a word. Joined by a place, they are quads."""


class Bounds(NamedTuple):
    """A rectangle, y down. Also a patch of the atlas."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grown(self, margin: float) -> "Bounds":
        return Bounds(
            self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin
        )

    def within(self, other: "Bounds") -> "Bounds":
        """The part that lies inside `other`."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Bounds(left, top, max(0, right - left), max(0, bottom - top))

    def overlaps(self, other: "Bounds") -> bool:
        (left, top, width, height), (x, y, wide, high) = self, other
        return left < x + wide and x < left + width and top < y + high and y < top + height


def group(parts: Iterable[tuple[Bounds, float, float]]) -> Group:
    """From back to front, each patch with how far right and down its middle is."""
    packed = [b""]
    for patch, right, down in parts:
        packed += [_PART.pack(right, down, patch[2], patch[3], *patch)] * 4
    return packed


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, disc: Bounds, white: Bounds) -> Group:
    """The disc, cut in nine and pulled apart to that size."""
    u, v, r = disc.left, disc.top, disc.width // 2
    columns = (0, r, u, r), (r, width - 2 * r, u + r, 0), (width - r, r, u + r, r)
    rows = (0, r, v, r), (r, height - 2 * r, v + r, 0), (height - r, r, v + r, r)
    packed = [b""]
    for x, wide, u, across in columns:
        for y, high, v, down in rows:
            if wide > 0 and high > 0:
                source = (u, v, across, down) if across and down else white
                packed += [_PART.pack(x + wide / 2, y + high / 2, wide, high, *source)] * 4
    return packed


class Painter:
    def __init__(self) -> None:
        self.ctx = arcade.get_window().ctx
        self.quads = bytearray()
        """What `flush` will draw. Slices of it may be kept and added again until `edition` changes."""
        self.edition = 0
        self._buffer = QuadBuffer(_PROGRAM, "4f 4f1 4f 4f", ["place", "tint", "part", "source"], _QUAD.size)
        self._area: Area = (0, 0, 1, 1)
        self.forget()

    def forget(self) -> None:
        """Empty the atlas."""
        self.edition += 1
        self.atlas = self._blank_atlas(16)
        self._patches: dict[Hashable, Bounds] = {}
        self._kept: dict[Hashable, tuple[object, bytearray]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used, self.overgrown = 1, False
        self._unsent: list[tuple[bytes, Area]] = []
        white = self.add(Image.new("RGBA", (3, 3), WHITE))
        self._white = Bounds(white.left + 1, white.top + 1, 1, 1)

    def patch(self, draw: Callable[..., Image.Image], *arguments: Hashable) -> Bounds:
        """Where `draw(*arguments)` is on the atlas. It is only ever called once."""
        key = (draw, arguments)
        patch = self._patches.get(key)
        if patch is None:
            patch = self._patches[key] = self.add(draw(*arguments))
        return patch

    def keep(self, name: Hashable, state: object, paint: Callable[[], None]) -> None:
        """List what `paint` lists, without calling it while `state` is what it was last time."""
        kept = self._kept.get(name)
        if kept and kept[0] == state:
            self.quads += kept[1]
        else:
            start = len(self.quads)
            paint()
            self._kept[name] = state, self.quads[start:]

    def add(self, image: Image.Image) -> Bounds:
        """Put an image on the atlas, on the lowest shelf that suits its height. Any thread may call it."""
        least = (image.height // 8 + 1) * 8
        for height in range(least, 2 * least, 8):
            left, top = self._shelves.get(height, (_ATLAS_WIDTH, 0))
            if left + image.width < _ATLAS_WIDTH:
                break
        else:
            height, left, top = least, 1, self._used
            self._used += height
            self.overgrown = self._used > _ATLAS_LIMIT
        self._shelves[height] = left + image.width + 1, top
        self.overwrite(image, left, top)
        return Bounds(left, top, *image.size)

    def reserve(self, rows: int) -> None:
        """Make sure that this many rows of the atlas are free. Growing it takes a few milliseconds."""
        if self._used + rows > self.atlas.height:
            height = -(-max(self._used + rows, self.atlas.height * 5 // 4) // 64) * 64
            old, self.atlas = self.atlas, self._blank_atlas(height)
            copy_texture(old, self.atlas)
            old.delete()  # type: ignore[no-untyped-call]

    def overwrite(self, image: Image.Image, left: float, top: float) -> None:
        self._unsent.append((image.convert("RGBa").tobytes(), (int(left), int(top), *image.size)))

    def stamp(
        self, patch: Bounds, x: float, y: float, tint: Color = WHITE, scale: float = 1, angle: float = 0
    ) -> None:
        """Centre a patch there, on whole pixels so that it stays sharp. `angle` is in radians, clockwise."""
        self.quads += 4 * _QUAD.pack(x, y, scale, angle, *tint, 0, 0, patch[2], patch[3], *patch)

    def place(
        self, parts: Group, x: float, y: float, tint: Color = WHITE, scale: float = 1, angle: float = 0
    ) -> None:
        """As `stamp`, for each part."""
        self.quads += _PLACE.pack(x, y, scale, angle, *tint).join(parts)

    def stretch(self, patch: Bounds, box: Bounds, tint: Color = WHITE) -> None:
        left, top, width, height = box
        self.quads += 4 * _QUAD.pack(left, top, 1, 0, *tint, width / 2, height / 2, width, height, *patch)

    def fill(self, box: Bounds, tint: Color) -> None:
        self.stretch(self._white, box, tint)

    def band(self, box: Bounds, tint: Color) -> None:
        """A fill that fades out to the left and the right."""
        left, top, width, _ = self.patch(marks.fade, 64)
        self.stretch(Bounds(left, top + 1.5, width, 0), box, tint)

    def gradient(self, box: Bounds, tint: Color) -> None:
        """A glow that is brightest along the top. A negative height turns it over."""
        left, top, _, height = self.patch(marks.light, 64)
        self.stretch(Bounds(left + 32, top + height / 2, 0, height / 2), box, tint)

    def outline(self, box: Bounds, thickness: int, tint: Color) -> None:
        left, top, width, height = map(round, box)
        for x in (left, left + width - thickness):
            self.fill(Bounds(x, top, thickness, height), tint)
        for y in (top, top + height - thickness):
            self.fill(Bounds(left, y, width, thickness), tint)

    def rounded(self, box: Bounds, radius: float, tint: Color) -> None:
        """A filled box with round corners."""
        left, top, width, height = map(round, box)
        disc = self.patch(marks.disc, 2 * max(1, min(round(radius), width // 2, height // 2)))
        self.place(_rounded(width, height, disc, self._white), left, top, tint)

    def line(self, x1: float, y1: float, x2: float, y2: float, width: float, tint: Color) -> None:
        """With square ends that reach half its width past the points, so that corners join."""
        length, angle = hypot(x2 - x1, y2 - y1) + width, atan2(y2 - y1, x2 - x1)
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        self.quads += 4 * _QUAD.pack(x, y, 1, angle, *tint, 0, 0, length, width, *self._white)

    def aim(self, area: Area) -> None:
        """While `painting`, draw onto this left, bottom, width and height, whatever camera is in use."""
        self._area = area
        gl.glViewport(*area)
        gl.glScissor(*area)

    def clip(self, box: Bounds) -> None:
        """Draw only inside this part of the area."""
        x, y, width, height = self._area
        left, top, wide, high = map(round, box.within(Bounds(0, 0, width, height)))
        gl.glScissor(x + left, y + height - top - high, wide, high)

    def flush(self, origin: tuple[float, float] = (0, 0)) -> None:
        """Draw what has been listed, with its (0, 0) at `origin`."""
        if self._unsent:
            self.reserve(0)
            for pixels, area in self._unsent:
                self.atlas.write(pixels, viewport=area)
            self._unsent = []
        if self.quads:
            self._buffer.write(bytes(self.quads))
            self._buffer.draw(origin + self._area[2:], (self.atlas,))
            self.quads = bytearray()

    def _blank_atlas(self, height: int) -> Texture2D:
        edge = self.ctx.CLAMP_TO_EDGE
        size = (_ATLAS_WIDTH, height)
        return self.ctx.texture(size, data=bytes(4 * _ATLAS_WIDTH * height), wrap_x=edge, wrap_y=edge)


@lru_cache(maxsize=8)
def pixel_area(rect: arcade.Rect, density: float) -> Area:
    """In pixels, a rect in window units."""
    left, right, bottom, top = (round(side * density) for side in rect.lrbt)
    return left, bottom, max(1, right - left), max(1, top - bottom)
