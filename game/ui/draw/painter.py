"""Draws any number of pictures, lines and words in one call to the graphics card.

Arcade's sprites and labels are objects to keep in step with the game. A `Painter` keeps nothing but its
sheet of baked images: a frame is listed afresh as packed quads, which suits pictures that come in any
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
_SHEET_WIDTH: Final = 2048
_SHEET_LIMIT: Final = 6144
"""A sheet that has grown this tall is emptied before the next frame."""

_VERTEX: Final = """#version 330
in vec4 place; in float angle; in vec4 source; in vec4 tint;
uniform vec4 view;  // the origin, and the size of the area
uniform sampler2D sheet;
out vec2 uv; flat out vec4 colour;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    float c = cos(angle), s = sin(angle);
    vec2 at = view.xy + place.xy + mat2(c, s, -s, c) * ((corner - 0.5) * place.zw);
    gl_Position = vec4((at / view.zw * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    uv = (source.xy + corner * source.zw) / vec2(textureSize(sheet, 0));
    colour = vec4(tint.rgb, 1) * tint.a;
}
"""
_FRAGMENT: Final = """#version 330
uniform sampler2D sheet;
in vec2 uv; flat in vec4 colour;
out vec4 pixel;
void main() { pixel = texture(sheet, uv) * colour; }
"""


class Box(NamedTuple):
    """A rectangle, y down. Also a patch of the sheet."""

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

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def within(self, other: "Box") -> "Box":
        """The part that lies inside `other`."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, max(0, right - left), max(0, bottom - top))


@cache
def _program(ctx: arcade.ArcadeContext) -> Program:
    return ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)


class Painter:
    def __init__(self) -> None:
        self.ctx = arcade.get_window().ctx
        self.quads = bytearray()
        """What `flush` will draw. Slices of it may be kept and added again until `edition` changes."""
        self.edition = 0
        self._buffer = self.ctx.buffer(reserve=_QUAD.size, usage="stream")
        layout = BufferDescription(self._buffer, "4f 1f 4f 4f1", ["place", "angle", "source", "tint"])
        self._indices = self.ctx.buffer(reserve=4)
        self._geometry = self.ctx.geometry([layout], self._indices, self.ctx.TRIANGLES)
        self._area = (0, 0, 1, 1)
        self.forget()

    def forget(self) -> None:
        """Empty the sheet."""
        self.edition += 1
        self.sheet = self._blank_sheet(16)
        self._patches: dict[Hashable, Box] = {}
        self._kept: dict[Hashable, tuple[object, bytearray]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used = 1
        white = self.add(Image.new("RGBA", (3, 3), WHITE))
        self._white = Box(white.left + 1, white.top + 1, 1, 1)

    @property
    def overgrown(self) -> bool:
        return self._used > _SHEET_LIMIT

    def patch(self, draw: Callable[..., Image.Image], *arguments: Hashable) -> Box:
        """Where `draw(*arguments)` is on the sheet. It is only ever called once."""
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

    def add(self, image: Image.Image) -> Box:
        """Put an image on the sheet, on a shelf with others of about its height."""
        height = (image.height // 8 + 1) * 8
        left, top = self._shelves.get(height, (_SHEET_WIDTH, 0))
        if left + image.width >= _SHEET_WIDTH:
            left, top = 1, self._used
            self._used += height
        self._shelves[height] = left + image.width + 1, top
        while self._used > self.sheet.height:
            old, self.sheet = self.sheet, self._blank_sheet(2 * self.sheet.height)
            self.sheet.write(old.read(), viewport=(0, 0, *old.size))
            old.delete()  # type: ignore[no-untyped-call]
        self.overwrite(image, left, top)
        return Box(left, top, *image.size)

    def overwrite(self, image: Image.Image, left: float, top: float) -> None:
        self.sheet.write(image.convert("RGBa").tobytes(), viewport=(int(left), int(top), *image.size))

    def stamp(
        self, patch: Box, x: float, y: float, tint: Color = WHITE, scale: float = 1, angle: float = 0
    ) -> None:
        """Centre a patch there, on whole pixels so that it stays sharp. `angle` is in radians, clockwise."""
        _, _, width, height = patch
        x, y = (x - width / 2 + 0.5) // 1 + width / 2, (y - height / 2 + 0.5) // 1 + height / 2
        self.quads += 4 * _QUAD.pack(x, y, width * scale, height * scale, angle, *patch, *tint)

    def stretch(self, patch: Box, box: Box, tint: Color = WHITE) -> None:
        left, top, width, height = box
        self.quads += 4 * _QUAD.pack(left + width / 2, top + height / 2, width, height, 0, *patch, *tint)

    def fill(self, box: Box, tint: Color) -> None:
        self.stretch(self._white, box, tint)

    def outline(self, box: Box, thickness: int, tint: Color) -> None:
        left, top, width, height = map(round, box)
        for x in (left, left + width - thickness):
            self.fill(Box(x, top, thickness, height), tint)
        for y in (top, top + height - thickness):
            self.fill(Box(left, y, width, thickness), tint)

    def rounded(self, box: Box, radius: float, tint: Color) -> None:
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

    def clip(self, box: Box) -> None:
        """Draw only inside this part of the area."""
        x, y, width, height = self._area
        left, top, wide, high = map(round, box.within(Box(0, 0, width, height)))
        gl.glScissor(x + left, y + height - top - high, wide, high)

    def flush(self, origin: tuple[float, float] = (0, 0)) -> None:
        """Draw what has been listed, with its (0, 0) at `origin`."""
        quads, self.quads = self.quads, bytearray()
        if not quads:
            return
        count = len(quads) // (4 * _QUAD.size)
        if len(quads) > self._buffer.size:
            indices = array("I", [4 * n + corner for n in range(2 * count) for corner in (0, 1, 2, 2, 1, 3)])
            self._buffer.orphan(2 * len(quads))
            self._indices.orphan(4 * len(indices))
            self._indices.write(indices.tobytes())
        self._buffer.write(bytes(quads))
        program = _program(self.ctx)
        program["view"] = (*origin, *self._area[2:])
        self.sheet.use(0)
        self._geometry.render(program, vertices=6 * count)

    def _blank_sheet(self, height: int) -> Texture2D:
        edge = self.ctx.CLAMP_TO_EDGE
        size = (_SHEET_WIDTH, height)
        return self.ctx.texture(size, data=bytes(4 * _SHEET_WIDTH * height), wrap_x=edge, wrap_y=edge)


@contextmanager
def painting(ctx: arcade.ArcadeContext) -> Iterator[None]:
    """Painters draw inside this, which leaves Arcade's state as it found it."""
    blending = ctx.blend_func
    ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA  # a sheet's colours are premultiplied
    try:
        with ctx.enabled(ctx.BLEND):
            yield
    finally:
        ctx.blend_func = blending
        ctx.active_framebuffer.use(force=True)


def pixel_area(rect: arcade.Rect, density: float) -> tuple[int, int, int, int]:
    """The left, bottom, width and height in pixels of a rect in window units."""
    left, right, bottom, top = (round(side * density) for side in rect.lrbt)
    return left, bottom, max(1, right - left), max(1, top - bottom)
