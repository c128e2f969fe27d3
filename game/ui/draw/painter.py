"""Draws any number of pictures, lines and words in one call to the graphics card.

Arcade's sprites and labels are objects to keep in step with the game. A `Painter` keeps nothing but its
atlas of baked images: a frame is listed afresh as packed quads, which suits pictures that come in any
order. All its measures are real pixels from the top left of the area being drawn, y down.
"""

from array import array
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from math import atan2, hypot
from struct import Struct
from typing import Final, NamedTuple

import arcade
from arcade.gl import BufferDescription, Program, Texture2D
from arcade.types import Color
from PIL import Image
from pyglet import gl

from game.ui.draw.art import marks
from game.ui.draw.palette import WHITE

_QUAD: Final = Struct("9f4B")
"""Centre, size, angle, patch and tint. It is listed once for each of the four corners."""
_ATLAS_WIDTH: Final = 2048
_ATLAS_LIMIT: Final = 6144
"""An atlas that has grown this tall is emptied before the next frame."""

_VERTEX: Final = """#version 330
in vec4 place; in float angle; in vec4 source; in vec4 tint;
uniform vec4 view;  // the origin, and the size of the area
uniform sampler2D atlas;
out vec2 uv; flat out vec4 colour;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    float c = cos(angle), s = sin(angle);
    vec2 at = view.xy + place.xy + mat2(c, s, -s, c) * ((corner - 0.5) * place.zw);
    gl_Position = vec4((at / view.zw * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    uv = (source.xy + corner * source.zw) / vec2(textureSize(atlas, 0));
    colour = vec4(tint.rgb, 1) * tint.a;
}
"""
_FRAGMENT: Final = """#version 330
uniform sampler2D atlas;
in vec2 uv; flat in vec4 colour;
out vec4 pixel;
void main() { pixel = texture(atlas, uv) * colour; }
"""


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
        return min(self.within(other)[2:]) > 0


@cache
def _program(ctx: arcade.ArcadeContext) -> Program:
    return ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)


class QuadBuffer:
    """Quads on the graphics card, each given as the same vertex four times."""

    def __init__(self, formats: str, names: list[str], vertex_size: int) -> None:
        ctx, self._quad_size, self._count = arcade.get_window().ctx, 4 * vertex_size, 0
        self._buffer = ctx.buffer(reserve=vertex_size, usage="stream")
        self._indices = ctx.buffer(reserve=4)
        layout = BufferDescription(self._buffer, formats, names)
        self._geometry = ctx.geometry([layout], self._indices, ctx.TRIANGLES)

    def write(self, quads: bytes) -> None:
        self._count = len(quads) // self._quad_size
        if len(quads) > self._buffer.size:
            room = max(256, 2 * self._count)
            indices = array("I", [4 * n + corner for n in range(room) for corner in (0, 1, 2, 2, 1, 3)])
            self._buffer.orphan(room * self._quad_size)
            self._indices.orphan(4 * len(indices))
            self._indices.write(indices.tobytes())
        self._buffer.write(quads)

    def render(self, program: Program) -> None:
        self._geometry.render(program, vertices=6 * self._count)


class Painter:
    def __init__(self) -> None:
        self.ctx = arcade.get_window().ctx
        self.quads = bytearray()
        """What `flush` will draw. Slices of it may be kept and added again until `edition` changes."""
        self.edition = 0
        self._buffer = QuadBuffer("4f 1f 4f 4f1", ["place", "angle", "source", "tint"], _QUAD.size)
        self._area = (0, 0, 1, 1)
        self.forget()

    def forget(self) -> None:
        """Empty the atlas."""
        self.edition += 1
        self.atlas = self._blank_atlas(16)
        self._patches: dict[Hashable, Bounds] = {}
        self._kept: dict[Hashable, tuple[object, bytearray]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used = 1
        white = self.add(Image.new("RGBA", (3, 3), WHITE))
        self._white = Bounds(white.left + 1, white.top + 1, 1, 1)

    @property
    def overgrown(self) -> bool:
        return self._used > _ATLAS_LIMIT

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
        """Put an image on the atlas, on a shelf with others of about its height."""
        height = (image.height // 8 + 1) * 8
        left, top = self._shelves.get(height, (_ATLAS_WIDTH, 0))
        if left + image.width >= _ATLAS_WIDTH:
            left, top = 1, self._used
            self._used += height
        self._shelves[height] = left + image.width + 1, top
        self.reserve(0)
        self.overwrite(image, left, top)
        return Bounds(left, top, *image.size)

    def reserve(self, rows: int) -> None:
        """Make sure that this many rows of the atlas are free. Growing it takes most of a frame."""
        if self._used + rows > self.atlas.height:
            height = max(128, 1 << (self._used + rows - 1).bit_length())
            old, self.atlas = self.atlas, self._blank_atlas(height)
            self.atlas.write(old.read(), viewport=(0, 0, *old.size))
            old.delete()  # type: ignore[no-untyped-call]

    def overwrite(self, image: Image.Image, left: float, top: float) -> None:
        self.atlas.write(image.convert("RGBa").tobytes(), viewport=(int(left), int(top), *image.size))

    def stamp(
        self, patch: Bounds, x: float, y: float, tint: Color = WHITE, scale: float = 1, angle: float = 0
    ) -> None:
        """Centre a patch there, on whole pixels so that it stays sharp. `angle` is in radians, clockwise."""
        _, _, width, height = patch
        x, y = (x - width / 2 + 0.5) // 1 + width / 2, (y - height / 2 + 0.5) // 1 + height / 2
        self.quads += 4 * _QUAD.pack(x, y, width * scale, height * scale, angle, *patch, *tint)

    def stretch(self, patch: Bounds, box: Bounds, tint: Color = WHITE) -> None:
        left, top, width, height = box
        self.quads += 4 * _QUAD.pack(left + width / 2, top + height / 2, width, height, 0, *patch, *tint)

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
        """A filled box with round corners: a disc, cut in nine and pulled apart."""
        left, top, width, height = map(round, box)
        r = max(1, min(round(radius), width // 2, height // 2))
        u, v, _, _ = self.patch(marks.disc, 2 * r)
        columns = ((left, r, u, r), (left + r, width - 2 * r, u + r, 0), (left + width - r, r, u + r, r))
        rows = ((top, r, v, r), (top + r, height - 2 * r, v + r, 0), (top + height - r, r, v + r, r))
        for x, wide, u, across in columns:
            for y, high, v, down in rows:
                if wide > 0 and high > 0:
                    source = (u, v, across, down) if across and down else self._white
                    self.quads += 4 * _QUAD.pack(x + wide / 2, y + high / 2, wide, high, 0, *source, *tint)

    def line(self, x1: float, y1: float, x2: float, y2: float, width: float, tint: Color) -> None:
        """With square ends that reach half its width past the points, so that corners join."""
        length, angle = hypot(x2 - x1, y2 - y1) + width, atan2(y2 - y1, x2 - x1)
        self.quads += 4 * _QUAD.pack((x1 + x2) / 2, (y1 + y2) / 2, length, width, angle, *self._white, *tint)

    def aim(self, area: tuple[int, int, int, int]) -> None:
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
        quads, self.quads = self.quads, bytearray()
        if not quads:
            return
        self._buffer.write(bytes(quads))
        program = _program(self.ctx)
        program["view"] = (*origin, *self._area[2:])
        self.atlas.use(0)
        self._buffer.render(program)

    def _blank_atlas(self, height: int) -> Texture2D:
        edge = self.ctx.CLAMP_TO_EDGE
        size = (_ATLAS_WIDTH, height)
        return self.ctx.texture(size, data=bytes(4 * _ATLAS_WIDTH * height), wrap_x=edge, wrap_y=edge)


@contextmanager
def painting(ctx: arcade.ArcadeContext) -> Iterator[None]:
    """Painters draw inside this, which leaves Arcade's state as it found it."""
    blending, was_blending = ctx.blend_func, ctx.is_enabled(ctx.BLEND)
    try:
        blend_premultiplied(ctx)
        yield
    finally:
        if not was_blending:
            ctx.disable(ctx.BLEND)  # type: ignore[no-untyped-call]
        ctx.blend_func = blending
        ctx.active_framebuffer.use(force=True)


def blend_premultiplied(ctx: arcade.ArcadeContext) -> None:
    """As an atlas's colours are. A sprite list that is drawn while `painting` undoes this."""
    ctx.enable(ctx.BLEND)
    ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA


def pixel_area(rect: arcade.Rect, density: float) -> tuple[int, int, int, int]:
    """The left, bottom, width and height in pixels of a rect in window units."""
    left, right, bottom, top = (round(side * density) for side in rect.lrbt)
    return left, bottom, max(1, right - left), max(1, top - bottom)
