"""The calls to the graphics card that are made in every frame.

Arcade makes the programs, buffers and textures. Drawing goes straight to OpenGL, which takes far less Python.
"""

from array import array
from collections.abc import Sequence
from ctypes import create_string_buffer
from typing import Any

import arcade
from arcade.gl import BufferDescription, Texture2D
from pyglet import gl

Area = tuple[int, int, int, int]
"""Left, bottom, width and height, in pixels."""


class painting:  # noqa: N801
    """All of our drawing is done inside this, which then gives Arcade its blending and viewport back."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx

    def __enter__(self) -> None:
        blend_premultiplied()

    def __exit__(self, *_: object) -> None:
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._ctx.active_framebuffer.use(force=True)


def blend_premultiplied() -> None:
    """As our textures' colours are. A sprite list that is drawn while `painting` undoes this."""
    gl.glEnable(gl.GL_BLEND)
    gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)


def copy_texture(source: Any, larger: Texture2D) -> None:
    """Into its corner, without fetching the pixels from the graphics card."""
    reader = gl.GLuint()  # making one of Arcade's framebuffers would reset the viewport
    gl.glGenFramebuffers(1, reader)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, reader)
    gl.glFramebufferTexture2D(
        gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, source.glo, 0
    )
    larger.use(0)
    gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, *source.size)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.ctx.active_framebuffer.glo)
    gl.glDeleteFramebuffers(1, reader)


class Program:
    """Shaders whose uniforms are the named textures and `vec4 values[count]`. Compiled on first use."""

    def __init__(self, vertex: str, fragment: str, count: int, textures: Sequence[str] = ()) -> None:
        head = f"#version 330\nuniform vec4 values[{count}];\n"
        self._sources, self._textures = (head + vertex, head + fragment), textures
        self._values: Any = (gl.GLfloat * (4 * count))()
        self._context: object = None

    def use(self, values: Sequence[float], textures: Sequence[Texture2D] = ()) -> None:
        """`values` are four numbers for each `vec4`, from the first. The rest stay as they were."""
        if self._context is not gl.current_context:
            self.compiled()
        gl.glUseProgram(self._name)
        self._values[: len(values)] = values
        gl.glUniform4fv(self._location, len(values) // 4, self._values)
        unit = gl.GL_TEXTURE0
        texture: Any
        for texture in textures:
            gl.glActiveTexture(unit)
            gl.glBindTexture(gl.GL_TEXTURE_2D, texture.glo)
            unit += 1

    def fill(self, clips: Sequence[Area]) -> None:
        """After `use`, for a program that has no attributes: draw its one triangle inside each clip."""
        gl.glBindVertexArray(self._no_attributes)
        for clip in clips:
            gl.glScissor(*clip)
            gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)

    def compiled(self) -> Any:
        """Arcade's program, for the window in use."""
        if self._context is not gl.current_context:
            ctx, (vertex, fragment) = arcade.get_window().ctx, self._sources
            program: Any = ctx.program(vertex_shader=vertex, fragment_shader=fragment)
            for unit, name in enumerate(self._textures):
                program[name] = unit
            self._context, self._program, self._name = gl.current_context, program, program.glo
            self._location = gl.glGetUniformLocation(program.glo, create_string_buffer(b"values"))
            self._no_attributes = gl.GLuint()
            gl.glGenVertexArrays(1, self._no_attributes)
        return self._program


class QuadBuffer:
    """Quads on the graphics card, each given as the same vertex four times."""

    def __init__(self, program: Program, formats: str, names: list[str], vertex_size: int) -> None:
        ctx = arcade.get_window().ctx
        self._buffer: Any = ctx.buffer(reserve=vertex_size, usage="stream")
        self._indices = ctx.buffer(reserve=4)
        layout, self._quad_size = BufferDescription(self._buffer, formats, names), 4 * vertex_size
        self._program, self._geometry = program, ctx.geometry([layout], self._indices)
        self._vertex_array: Any = None
        self._quads = b""
        self._room = self._count = 0

    def write(self, quads: bytes) -> None:
        if quads != self._quads:
            self._quads, self._count = quads, len(quads) // self._quad_size
            if self._count > self._room:
                self._grow()
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer.glo)
            gl.glBufferSubData(gl.GL_ARRAY_BUFFER, 0, len(quads), quads)

    def draw(self, values: Sequence[float], textures: Sequence[Texture2D] = ()) -> None:
        if self._count:
            self._program.use(values, textures)
            gl.glBindVertexArray(self._vertex_array)
            gl.glDrawElements(gl.GL_TRIANGLES, 6 * self._count, gl.GL_UNSIGNED_INT, None)

    def _grow(self) -> None:
        self._room = room = max(256, 2 * self._count)
        indices = array("I", [4 * n + corner for n in range(room) for corner in (0, 1, 2, 2, 1, 3)])
        self._buffer.orphan(room * self._quad_size)
        self._indices.orphan(4 * len(indices))
        self._indices.write(indices.tobytes())
        instance: Any = self._geometry.instance(self._program.compiled())
        self._vertex_array = instance.glo
