"""Glassy, glowing plates, sharp at any size and all drawn in one call."""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain

import arcade
from arcade.gl import BufferDescription, Program

_VERTEX = """#version 330
uniform vec2 pixels;
in vec2 in_corner;
in vec4 in_box, in_fill, in_edge;
in vec3 in_shape;
out vec2 point;
flat out vec2 half_size;
flat out vec4 fill, edge;
flat out vec3 shape;
void main() {
    half_size = in_box.zw / 2.0;
    point = in_corner * (half_size + in_shape.z + 1.0);
    fill = in_fill / 255.0;
    edge = in_edge / 255.0;
    shape = in_shape;
    gl_Position = vec4((in_box.xy + half_size + point) / pixels * 2.0 - 1.0, 0.0, 1.0);
}"""
_FRAGMENT = """#version 330
in vec2 point;
flat in vec2 half_size;
flat in vec4 fill, edge;
flat in vec3 shape;  // corner radius, line width, reach of the glow
out vec4 colour;
void main() {
    // A plate with an edge is shaped like a fin: two corners are full, and two are tight.
    bool fin = shape.y > 0.0 && half_size.x > 2.4 * shape.x;
    float radius = shape.x * (fin ? (point.x * point.y < 0.0 ? 2.0 : 0.5) : 1.0);
    radius = min(radius, min(half_size.x, half_size.y));
    float sheen = max(1.0, min(2.0 * half_size.y, 9.0 * shape.x));
    float up = shape.y > 0.0 ? clamp(1.0 - (half_size.y - point.y) / sheen, 0.0, 1.0) : 0.0;
    vec3 glass = fill.rgb + edge.rgb * 0.2 * up * up;
    vec2 q = abs(point) - half_size + radius;
    float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
    float body = clamp(0.5 - outside, 0.0, 1.0);
    float inner = clamp(0.5 - outside - shape.y, 0.0, 1.0);
    float fade = clamp(1.0 - outside / max(shape.z, 0.001), 0.0, 1.0);
    float halo = shape.z > 0.0 ? 0.4 * fade * fade * fade * (1.0 - body) : 0.0;
    float lit = edge.a * (body - inner + halo) * (shape.z > 0.0 ? 1.0 : 0.65 + 0.35 * up);
    float alpha = lit + fill.a * inner;
    colour = vec4(edge.rgb * lit + glass * fill.a * inner, alpha);
}"""


@cache
def _program(context: arcade.ArcadeContext) -> Program:
    return context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)


class PanelBatch:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._count = 0
        self._buffer = context.buffer(reserve=15 * 4)
        corners = context.buffer(data=array("f", (-1, -1, 1, -1, -1, 1, 1, 1)))
        fields = ["in_box", "in_fill", "in_edge", "in_shape"]
        self._geometry = context.geometry(
            [
                BufferDescription(corners, "2f", ["in_corner"]),
                BufferDescription(self._buffer, "4f 4f 4f 3f", fields, instanced=True),
            ],
            mode=context.TRIANGLE_STRIP,
        )

    def show(self, panels: Sequence[tuple[float, ...]]) -> None:
        """Each is left, bottom, width, height; fill and edge as RGBA; radius, line and glow. In pixels."""
        self._count = len(panels)
        if panels:
            data = array("f", chain.from_iterable(panels)).tobytes()
            self._buffer.orphan(len(data))
            self._buffer.write(data)

    def draw(self, pixels: tuple[int, int]) -> None:
        """While `painting`, into a viewport of that size."""
        if self._count:
            program = _program(self._context)
            program["pixels"] = pixels
            self._geometry.render(program, vertices=4, instances=self._count)
