"""Lamps, the shadows that walls cast from them, and smaller glows, worked out in a coarse texture."""

from contextlib import suppress
from math import hypot
from typing import Final, NamedTuple

from arcade.gl import Texture2D
from arcade.types import Color

from game.ui.draw.shader import Shader, Target

_LAMPS, _GLOWS = 4, 12
_SPILL: Final = 0.65
"""Of a lamp's reach."""


class Glow(NamedTuple):
    """Places and sizes are in tiles, with the middle of tile `(x, y)` at `(x, y)`."""

    x: float
    y: float
    reach: float
    colour: Color
    strength: float


_NO_WAVE: Final = Glow(0, 0, 0.001, Color(0, 0, 0), 0)


class Lighting:
    """What shines on the maze in one frame. Layers add to it."""

    darkness: float = 0
    """At 1, only what is lit can be seen."""
    shimmer: float = 0
    """Of sunlight through the surface."""
    wave: Glow | None = None
    """A ring of that radius, which bends the maze as it passes."""
    flash: float = 0
    dim: float = 0
    grey: float = 0
    rewind: float = 0
    shake: tuple[float, float] = (0, 0)

    def __init__(self) -> None:
        self.lamps: list[Glow] = []
        """These cast shadows."""
        self.glows: list[Glow] = []

    def seen(self, x: float, y: float, terrain: tuple[str, ...]) -> float:
        """How visible something there is, from 0 to 1. Close to a lamp, light spills round corners."""
        seen = 1 - self.darkness
        for lamp_x, lamp_y, reach, _, _ in self.lamps:
            distance = hypot(x - lamp_x, y - lamp_y)
            if distance < reach:
                near = min(1, 3 * (1 - distance / reach))
                spill = min(0.8, 4 * (_SPILL - distance / reach))
                seen = max(seen, spill, near * _clear(lamp_x, lamp_y, x, y, distance, terrain))
        return seen


def _clear(x: float, y: float, to_x: float, to_y: float, distance: float, terrain: tuple[str, ...]) -> float:
    """1 if no wall is in the way, falling to 0 as more of one is."""
    steps, clear = int(distance * 4) + 1, 1.0
    right, down, x, y = (to_x - x) / steps, (to_y - y) / steps, x + 0.5, y + 0.5
    with suppress(IndexError):  # the end of a tunnel is off the board
        for step in range(1, steps):
            if terrain[int(y + down * step)][int(x + right * step)] == "#" and (clear := clear - 0.26) <= 0:
                return 0
    return clear


_LIGHT: Final = Shader(
    "walls",
    f"grid mood wave wave_colour lights[{2 * (_LAMPS + _GLOWS)}]",
    """
// A light is its place, reach and strength, and then its colour in bytes. Lamps come before glows.
#define darkness mood.x
void main() {
    vec3 light = vec3(0);
    for (int n = 0; n < int(mood.w); n++) {
        vec4 lamp = lights(2 * n), colour = lights(2 * n + 1);
        vec2 way = at - lamp.xy;
        float distance = length(way), near = max(0.0, 1.0 - distance / lamp.z);
        float steps = near > 0.0 ? ceil(distance * 2.5) : 0.0, stride = 1.0 / max(steps, 1.0), rock = 0.0;
        for (float step = 0.5; step < steps; step++) {
            vec2 place = lamp.xy + way * step * stride + vec2(0.5, 0.5 + grid.z);
            rock += smoothstep(0.55, 0.95, textureLod(walls, place / grid.xy, 0.0).r);
        }
        float direct = exp(-rock * distance * stride * 3.4), spill = 0.04 + 0.3 * darkness;
        float broad = smoothstep(0.0, 0.42, near) * (0.62 + 0.38 * near);
        float falloff = mix(near * (0.45 + 0.55 * near), broad, darkness);
        light += colour.rgb * (lamp.w / 255.0 * falloff * mix(spill, 1.0, direct));
    }
    for (int n = int(mood.w); n < int(grid.w); n++) {
        vec4 glow = lights(2 * n);
        vec2 way = (at - glow.xy) / glow.z;
        float near = max(0.0, 1.0 - dot(way, way));
        light += lights(2 * n + 1).rgb * (glow.w / 255.0 * near * near * near);
    }
    vec2 p = (at + vec2(0, grid.z)) * 0.7854;
    float t = mood.z;
    float net = sin(p.x + sin(p.y + t * 0.5) * 1.3 + t * 0.3) + sin(p.y + sin(p.x - t * 0.4) * 1.3);
    light += vec3(0.3, 0.8, 1) * mood.y * max(0.0, 1.0 - abs(net) * 1.6);

    float past = clamp((length(at - wave.xy) - wave.z) / 1.5, -1.0, 1.0), crest = 1.0 - past * past;
    crest *= crest * wave.w;
    light += wave_colour.rgb * (crest * crest * 1.35 / 255.0);
    pixel = vec4(light * 0.6667, 0.502 + past * crest * 1.7);
}""",
)


class LightMap:
    """Red, green and blue are two thirds of the light. Alpha is how far a wave bends the maze, about 0.5."""

    def __init__(self, tiles: tuple[int, int], tile: int) -> None:
        detail = max(1, min(10, tile // 5))
        self._size = tiles[0] + 2, tiles[1] + 2
        self._target = Target((self._size[0] * detail, self._size[1] * detail))
        self.texture = self._target.texture

    def shine(
        self, lighting: Lighting, first: tuple[int, int], walls: Texture2D, row_shift: int, seconds: float
    ) -> None:
        """It covers the tiles from `first`, and one more all round. `row_shift` finds a row in `walls`."""
        left, top = first[0] - 1.5, first[1] - 1.5
        lamps, glows, (columns, rows) = lighting.lamps[:_LAMPS], lighting.glows[:_GLOWS], self._size
        values = [
            left, top, left + columns, top + rows,
            *walls.size, row_shift, len(lamps) + len(glows),
            lighting.darkness, lighting.shimmer, seconds % 628.32, len(lamps),
        ]  # fmt: skip
        for x, y, reach, colour, strength in lighting.wave or _NO_WAVE, *lamps, *glows:
            values += x, y, reach, strength
            values += colour
        _LIGHT.replace(self._target, (walls,), values)
