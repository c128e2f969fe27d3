"""Runs a fragment shader over a rectangle of the screen or of a texture."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

import arcade
from arcade.gl import Texture2D
from arcade.types import Color
from pyglet import gl

from game.ui.draw.gpu import Area, Program

_VERTEX: Final = """out vec2 at;
%s
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);
    at = mix(values[0].xy, values[0].zw, corner);
    %s
}
"""


class Target:
    """A texture to draw on."""

    def __init__(self, size: tuple[int, int], *, tiled: bool = False) -> None:
        """One that is `tiled` repeats and is read pixel for pixel. Any other is stretched smoothly."""
        ctx = arcade.get_window().ctx
        wrap, smoothing = (ctx.REPEAT, ctx.NEAREST) if tiled else (ctx.CLAMP_TO_EDGE, ctx.LINEAR)
        self.texture: Texture2D = ctx.texture(size, wrap_x=wrap, wrap_y=wrap, filter=(smoothing, smoothing))
        self.area: Area = (0, 0, *size)
        self.framebuffer: Any = ctx.framebuffer(color_attachments=[self.texture])


class Shader:
    """Its source gets `in vec2 at`, `out vec4 pixel`, the named textures, and the named `vec4`s.

    The `vec4`s are sent as one array, since each call to the driver is slow. They pass through the vertex
    shader, since a software renderer would fetch a uniform again for every few pixels. `name[n]` is `n` of
    them, which are read as `name(index)`. Before them come four numbers for `at`: its value in the bottom
    left corner of the area, and then in the top right one.
    """

    def __init__(self, textures: str, values: str, source: str) -> None:
        count, passed, copied, arrays = 1, "", "", ""
        for name, _, length in (value.rstrip("]").partition("[") for value in values.split()):
            if length:
                arrays += f"#define {name}(n) values[{count} + n]\n"
            else:
                passed, copied = f"{passed}flat out vec4 {name}; ", f"{copied}{name} = values[{count}]; "
            count += int(length or 1)
        samplers = "".join(f"uniform sampler2D {name}; " for name in textures.split())
        inputs = f"in vec2 at; {passed.replace('flat out', 'flat in')}"
        fragment = f"{inputs}{samplers}out vec4 pixel;\n{arrays}{source}"
        self._program = Program(_VERTEX % (passed, copied), fragment, count, textures.split())

    def draw(
        self, area: Area, textures: Sequence[Texture2D], values: Sequence[float], clips: Sequence[Area]
    ) -> None:
        """While `painting`, draw those parts of the area."""
        self._program.use(values, textures)
        gl.glViewport(*area)
        self._program.fill(clips)

    def replace(
        self, target: Target, textures: Sequence[Texture2D], values: Sequence[float], clip: Area | None = None
    ) -> None:
        """As `draw`, in place of all the target's pixels or of those in `clip`."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target.framebuffer.glo)
        gl.glDisable(gl.GL_BLEND)
        self.draw(target.area, textures, values, (clip or target.area,))
        gl.glEnable(gl.GL_BLEND)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target.framebuffer.ctx.active_framebuffer.glo)


@lru_cache(maxsize=4)
def without(hole: Area | None, area: Area) -> list[Area]:
    """The area without the hole, as up to four parts."""
    if not hole or min(hole[2:]) <= 0:
        return [area]
    (left, bottom, width, height), (x, y, wide, high) = area, hole
    parts = [
        (left, bottom, width, y - bottom),
        (left, y + high, width, bottom + height - y - high),
        (left, y, x - left, high),
        (x + wide, y, left + width - x - wide, high),
    ]
    return [part for part in parts if part[2] > 0 and part[3] > 0]


@lru_cache(maxsize=64)
def vec3(colour: Color) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
