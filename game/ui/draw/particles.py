"""Sparks, bubbles and specks. Each is listed once, and the graphics card moves and fades it."""

from collections import deque
from struct import Struct
from typing import Final

from arcade.types import Color

from game.ui.draw.gpu import Program, QuadBuffer

SPARK, GLOW, BUBBLE, SPECK = range(4)
"""A speck never dies: it drifts at its velocity, wraps round the area, and its `life` is its nearness."""
_PARTICLE: Final = Struct("8f4B")
_MOST: Final = 420

_VERTEX: Final = """
in vec4 path; in vec4 timing; in vec4 tint;
#define view values  // the area's corner and size, in the particles' units; pixels, pixels to a size, clock
out vec2 spot; flat out vec4 colour;
void main() {
    float kind = timing.w, clock = view[1].w, age = (clock - timing.x) / timing.y, left = 1.0 - age;
    vec2 at = path.xy + path.zw * (1.0 - left * left * left), size = vec2(timing.z), along = vec2(1, 0);
    float strength = age < 0.0 || age > 1.0 ? 0.0 : min(1.0, 2.0 * left);
    if (kind == 0.0) {
        along = normalize(path.zw + 1e-5);
        size *= vec2(1.0 + 4.0 * left * left, 0.5 + 0.5 * left);
    } else if (kind == 1.0) {
        size *= 0.25 + 0.75 * left;
        strength *= left;
    } else if (kind == 2.0) {
        at += vec2(0.08 * sin(age * 9.0 + path.x * 7.0), -0.9 * age * age);
    }
    at = (at - view[0].xy) / view[0].zw;
    if (kind == 3.0) {
        vec2 wander = vec2(0.006 * sin(clock * 0.5 + path.y * 40.0), 0);
        at = fract(path.xy + path.zw * clock + wander - view[0].xy * timing.y) * 1.02 - 0.01;
        strength = 1.0;
    }
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    at += mat2(along, -along.y, along.x) * (spot * size * sign(strength)) * view[1].z / view[1].xy;
    gl_Position = vec4((at * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    colour = vec4(tint.rgb * tint.a * strength, kind == 2.0);
}
"""
_FRAGMENT: Final = """
in vec2 spot; flat in vec4 colour;
out vec4 pixel;
void main() {
    float away = dot(spot, spot), soft = max(0.0, 1.0 - away);
    float ring = min(1.0, soft * 4.0) * (0.15 + away * 1.3);
    pixel = vec4(colour.rgb * mix(soft * soft * 1.4, ring, colour.a), 0);
}
"""
_PROGRAM: Final = Program(_VERTEX, _FRAGMENT, 2)


class Particles:
    def __init__(self) -> None:
        self._buffer = QuadBuffer(_PROGRAM, "4f 4f 4f1", ["path", "timing", "tint"], _PARTICLE.size)
        self._quads: deque[bytes] = deque(maxlen=_MOST)
        self._deaths: deque[float] = deque(maxlen=_MOST)
        self._changed = False

    def add(
        self, kind: int, x: float, y: float, right: float, down: float, born: float, life: float, size: float,
        colour: Color,
    ) -> None:  # fmt: skip
        """It starts at `x, y`, and slows to a stop `right, down` from there."""
        self._quads.append(4 * _PARTICLE.pack(x, y, right, down, born, life, size, kind, *colour))
        self._deaths.append(born + life)
        self._changed = True

    def expire(self, clock: float) -> None:
        """Drop the oldest while they are dead. A dead one among the living is not drawn."""
        while self._deaths and self._deaths[0] <= clock:
            self._quads.popleft()
            self._deaths.popleft()

    def clear(self) -> None:
        self._quads.clear()
        self._deaths.clear()

    def draw(
        self,
        clock: float,
        corner: tuple[float, float],
        extent: tuple[float, float],
        pixels: tuple[int, int],
        unit: float,
    ) -> None:
        """Into the viewport, which has that many `pixels` and shows `extent` from `corner`."""
        if not self._quads:
            return
        if self._changed:
            self._buffer.write(b"".join(self._quads))
            self._changed = False
        self._buffer.draw((*corner, *extent, *pixels, unit, clock))
