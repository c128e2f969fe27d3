"""Runs a fragment shader over a rectangle of the screen or of a texture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import create_string_buffer
from functools import cache
from struct import Struct
from typing import Final, cast

import arcade
from arcade.gl import Framebuffer, Geometry, Texture2D
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from arcade.gl.backends.opengl.program import OpenGLProgram
from arcade.types import Color
from pyglet import gl

Area = tuple[int, int, int, int]
"""Left, bottom, width and height, in pixels."""

_VERTEX: Final = """#version 330
uniform vec4 values[%d];
out vec2 at;
%s
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);
    at = mix(values[0].xy, values[0].zw, corner);
    %s
}
"""


class Shader:
    """Its source gets `in vec2 at`, `out vec4 pixel`, the named textures, and the named `vec4`s.

    The `vec4`s are sent as one array, since each call to the driver is slow. They pass through the vertex
    shader, since a software renderer would fetch a uniform again for every few pixels. `name[n]` is `n` of
    them, which are read as `name(index)`.
    """

    def __init__(self, textures: str, values: str, source: str) -> None:
        self._textures, count = textures.split(), 1
        passed = copied = arrays = ""
        for name, _, length in (value.rstrip("]").partition("[") for value in values.split()):
            if length:
                arrays += f"#define {name}(n) values[{count} + n]\n"
            else:
                passed, copied = f"{passed}flat out vec4 {name}; ", f"{copied}{name} = values[{count}]; "
            count += int(length or 1)
        samplers = "".join(f"uniform sampler2D {name}; " for name in self._textures)
        inputs = f"in vec2 at; uniform vec4 values[{count}]; {passed.replace('flat out', 'flat in')}"
        self._vertex = _VERTEX % (count, passed, copied)
        self._fragment = f"#version 330\n{inputs}{samplers}out vec4 pixel;\n{arrays}{source}"
        self._count, self._floats = count, Struct(f"{4 * count}f")

    def draw(
        self,
        area: Area,
        span: Sequence[float],
        textures: Sequence[Texture2D],
        values: Sequence[float] = (),
        clips: Sequence[Area] = (),
    ) -> None:
        """`span` is `at` in the bottom left corner of `area`, and then in its top right one.

        With `clips`, only those parts of the area are drawn.
        """
        program, location, geometry = _compiled(
            arcade.get_window().ctx, self._vertex, self._fragment, *self._textures
        )
        program.use()  # type: ignore[no-untyped-call]
        floats = (gl.GLfloat * (4 * self._count)).from_buffer_copy(self._floats.pack(*span, *values))
        gl.glUniform4fv(location, self._count, floats)
        for unit, texture in enumerate(textures):
            texture.use(unit)
        gl.glViewport(*area)
        for number, clip in enumerate(clips or (area,)):
            gl.glScissor(*clip)
            if number:
                gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
            else:
                geometry.render(program, vertices=3)


@cache
def _compiled(
    ctx: arcade.ArcadeContext, vertex: str, fragment: str, *textures: str
) -> tuple[OpenGLProgram, int, Geometry]:
    """With the location of its `values`."""
    program = cast(OpenGLProgram, ctx.program(vertex_shader=vertex, fragment_shader=fragment))
    for unit, name in enumerate(textures):
        program[name] = unit
    return program, gl.glGetUniformLocation(program.glo, create_string_buffer(b"values")), ctx.geometry()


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
    return [part for part in parts if part[2] > 0 and part[3] > 0] or [(left, bottom, 0, 0)]


class Target:
    """A texture to draw on."""

    def __init__(self, size: tuple[int, int], *, tiled: bool = False) -> None:
        """One that is `tiled` repeats and is read pixel for pixel. Any other is stretched smoothly."""
        self._ctx = ctx = arcade.get_window().ctx
        wrap, smoothing = (ctx.REPEAT, ctx.NEAREST) if tiled else (ctx.CLAMP_TO_EDGE, ctx.LINEAR)
        self.texture = ctx.texture(size, wrap_x=wrap, wrap_y=wrap, filter=(smoothing, smoothing))
        self.area: Area = (0, 0, *size)
        self._framebuffer: Framebuffer = ctx.framebuffer(color_attachments=[self.texture])

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """While `painting`: what is drawn inside this replaces the texture's pixels."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, _name(self._framebuffer))
        gl.glDisable(gl.GL_BLEND)
        try:
            yield
        finally:
            gl.glEnable(gl.GL_BLEND)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, _name(self._ctx.active_framebuffer))


def _name(framebuffer: Framebuffer) -> gl.GLuint:
    """Arcade's own way to switch framebuffers takes several times as long."""
    return cast(OpenGLFramebuffer, framebuffer).glo


def vec4(colour: Color, fourth: float) -> tuple[float, float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255, fourth
