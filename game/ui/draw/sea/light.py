"""Lamps, the shadows that walls cast from them, and smaller glows, worked out in a coarse texture."""

from dataclasses import dataclass, field
from math import hypot
from typing import Final, NamedTuple

from arcade.gl import Texture2D
from arcade.types import Color

from game.ui.draw.shader import Shader, Target, vec4

_LAMPS, _GLOWS = 4, 12
_SPILL: Final = 0.65
"""Of a lamp's reach."""
_UNLIT: Final = (0, 0, 0.001, 0, 0, 0, 0, 0)


class Glow(NamedTuple):
    """Places and sizes are in tiles, with the middle of tile `(x, y)` at `(x, y)`."""

    x: float
    y: float
    reach: float
    colour: Color
    strength: float


@dataclass(slots=True)
class Lighting:
    """What shines on the maze in one frame. Layers add to it."""

    darkness: float = 0
    """At 1, only what is lit can be seen."""
    shimmer: float = 0
    """Of sunlight through the surface."""
    lamps: list[Glow] = field(default_factory=list)
    """These cast shadows."""
    glows: list[Glow] = field(default_factory=list)
    wave: Glow | None = None
    """A ring of that radius, which bends the maze as it passes."""
    flash: float = 0
    dim: float = 0
    grey: float = 0
    rewind: float = 0
    shake: tuple[float, float] = (0, 0)

    def seen(self, x: float, y: float, terrain: tuple[str, ...]) -> float:
        """How visible something there is, from 0 to 1. Close to a lamp, light spills round corners."""
        seen = 1 - self.darkness
        for lamp in self.lamps if self.darkness else ():
            distance = hypot(x - lamp.x, y - lamp.y)
            if distance < lamp.reach:
                near = min(1, 3 * (1 - distance / lamp.reach))
                spill = min(0.8, 4 * (_SPILL - distance / lamp.reach))
                seen = max(seen, spill, near * _clear(lamp, x, y, distance, terrain))
        return seen


def _clear(lamp: Glow, x: float, y: float, distance: float, terrain: tuple[str, ...]) -> float:
    """1 if no wall is in the way, falling to 0 as more of one is."""
    steps, clear = int(distance * 4) + 1, 1.0
    for step in range(1, steps):
        column = int(lamp.x + (x - lamp.x) * step / steps + 0.5)
        row = int(lamp.y + (y - lamp.y) * step / steps + 0.5)
        if row < len(terrain) and terrain[row][column : column + 1] == "#":
            clear -= 0.26
            if clear <= 0:
                return 0
    return clear


_LIGHT: Final = Shader(
    "walls",
    f"grid mood wave wave_colour lamps[{2 * _LAMPS}] glows[{2 * _GLOWS}]",
    """
#define darkness mood.x
void main() {
    vec3 light = vec3(0);
    for (int n = 0; n < int(mood.w); n++) {
        vec4 lamp = lamps(2 * n), colour = lamps(2 * n + 1);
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
        light += colour.rgb * colour.a * falloff * mix(spill, 1.0, direct);
    }
    for (int n = 0; n < int(grid.w); n++) {
        vec2 way = (at - glows(2 * n).xy) / glows(2 * n).z;
        float near = max(0.0, 1.0 - dot(way, way));
        light += glows(2 * n + 1).rgb * glows(2 * n + 1).a * near * near * near;
    }
    vec2 p = (at + vec2(0, grid.z)) * 0.7854;
    float t = mood.z;
    float net = sin(p.x + sin(p.y + t * 0.5) * 1.3 + t * 0.3) + sin(p.y + sin(p.x - t * 0.4) * 1.3);
    light += vec3(0.3, 0.8, 1) * mood.y * max(0.0, 1.0 - abs(net) * 1.6);

    float past = clamp((length(at - wave.xy) - wave.z) / 1.5, -1.0, 1.0), crest = 1.0 - past * past;
    crest *= crest * wave_colour.a;
    light += wave_colour.rgb * crest * crest * 1.35;
    pixel = vec4(light * 0.6667, 0.502 + past * crest * 1.7);
}""",
)


def _values(lights: list[Glow], room: int) -> list[float]:
    values: list[float] = []
    for x, y, reach, colour, strength in lights[:room]:
        values += x, y, reach, 0, colour[0] / 255, colour[1] / 255, colour[2] / 255, strength
    return values + [*_UNLIT] * (room - len(lights))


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
        wave = lighting.wave
        values = [
            *(*walls.size, row_shift, min(_GLOWS, len(lighting.glows))),
            *(lighting.darkness, lighting.shimmer, seconds % 628.32, min(_LAMPS, len(lighting.lamps))),
            *((*wave[:3], 0, *vec4(wave.colour, wave.strength)) if wave else _UNLIT),
            *_values(lighting.lamps, _LAMPS),
            *_values(lighting.glows, _GLOWS),
        ]
        with self._target.replacing():
            _LIGHT.draw(
                self._target.area, (left, top, left + self._size[0], top + self._size[1]), [walls], values
            )
