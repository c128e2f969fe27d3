"""Runs a fragment shader over a rectangle of the screen or of a texture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Final, cast

import arcade
from arcade.gl import Framebuffer, Geometry, Program, Texture2D
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from arcade.types import Color
from pyglet import gl

Area = tuple[int, int, int, int]
"""Left, bottom, width and height, in pixels."""

_VERTEX: Final = """#version 330
uniform vec4 span;
out vec2 at;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);
    at = mix(span.xy, span.zw, corner);
}
"""


class Shader:
    """Its source gets `in vec2 at`, `out vec4 pixel`, the named textures, and the named `vec4`s.

    The `vec4`s are sent as one array, since each call to the driver is slow. `name[n]` is `n` of them.
    """

    def __init__(self, textures: str, values: str, source: str) -> None:
        self._textures, defines, self._count = textures.split(), "", 0
        for value in values.split():
            name, _, length = value.rstrip("]").partition("[")
            place = f"{name}(n) values[{self._count} + n]" if length else f"{name} values[{self._count}]"
            defines += f"#define {place}\n"
            self._count += int(length or 1)
        samplers = "".join(f"uniform sampler2D {name};\n" for name in self._textures)
        uniforms = f"uniform vec4 values[{self._count}];\n" if values else ""
        self._source = f"#version 330\nin vec2 at; out vec4 pixel;\n{samplers}{uniforms}{defines}{source}"

    def draw(
        self,
        area: Area,
        span: Sequence[float],
        textures: Sequence[Texture2D],
        values: Sequence[float] = (),
        clip: Area | None = None,
    ) -> None:
        """`span` is `at` in the bottom left corner of `area`, and then in its top right one."""
        program, geometry = _compiled(arcade.get_window().ctx, self._source, *self._textures)
        program["span"] = span
        if values:
            program["values"] = values
        for unit, texture in enumerate(textures):
            texture.use(unit)
        gl.glViewport(*area)
        gl.glScissor(*(clip or area))
        geometry.render(program, vertices=3)


@cache
def _compiled(ctx: arcade.ArcadeContext, source: str, *textures: str) -> tuple[Program, Geometry]:
    program = ctx.program(vertex_shader=_VERTEX, fragment_shader=source)
    for unit, name in enumerate(textures):
        program[name] = unit
    return program, ctx.geometry()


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
