"""Glassy, glowing plates, sharp at any size and all drawn in one call."""

from collections.abc import Sequence
from struct import Struct
from typing import Final

from game.ui.draw.gpu import Program, QuadBuffer

_PANEL: Final = Struct("15f")
_VERTEX = """
#define pixels values[0].xy
in vec4 in_box, in_fill, in_edge;
in vec3 in_shape;
out vec2 point;
flat out vec2 half_size;
flat out vec4 fill, edge;
flat out vec3 shape;
void main() {
    vec2 in_corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    half_size = in_box.zw / 2.0;
    point = in_corner * (half_size + in_shape.z + 1.0);
    fill = in_fill / 255.0;
    edge = in_edge / 255.0;
    shape = in_shape;
    gl_Position = vec4((in_box.xy + half_size + point) / pixels * 2.0 - 1.0, 0.0, 1.0);
}"""
_FRAGMENT = """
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
_PROGRAM: Final = Program(_VERTEX, _FRAGMENT, 1)


class PanelBatch:
    def __init__(self) -> None:
        self._buffer = QuadBuffer(
            _PROGRAM, "4f 4f 4f 3f", ["in_box", "in_fill", "in_edge", "in_shape"], _PANEL.size
        )

    def show(self, panels: Sequence[tuple[float, ...]]) -> None:
        """Each is left, bottom, width, height; fill and edge as RGBA; radius, line and glow. In pixels."""
        self._buffer.write(b"".join([4 * _PANEL.pack(*panel) for panel in panels]))

    def draw(self, pixels: tuple[int, int]) -> None:
        """While `painting`, into a viewport of that size."""
        self._buffer.draw((*pixels, 0, 0))
