"""The water behind everything: a gradient, rays of sun, scenery at two depths, and drifting specks."""

from collections.abc import Iterator
from math import dist
from random import Random
from typing import Final, NamedTuple

import arcade
from arcade.gl import Texture2D
from pyglet import gl

from game.themes import ZONES, find_theme
from game.ui.draw import palette
from game.ui.draw.gpu import Area
from game.ui.draw.particles import SPECK, Particles
from game.ui.draw.quality import Quality
from game.ui.draw.sea.scenery import scenery
from game.ui.draw.sea.scheme import Scheme
from game.ui.draw.shader import Shader, Target, vec3, without

_SPECKS: Final = 56
_BANDS: Final = 2
"""The water moves slowly, so every other frame redraws only one band of it."""

_LONGEST_WAIT: Final = 3
"""Frames with no band, after which, hurried or not, one is drawn."""
_JUMP: Final = 0.15
"""After more motion than this, bands would show seams."""

_WATER: Final = Shader(
    "scenery",
    "top bottom glow page motion",
    """
#define rays top.a
#define brightness bottom.a
#define detail glow.a
void main() {
    float t = motion.x, y = at.y, up = 1.0 - y;
    vec3 water = mix(bottom.rgb, top.rgb, up * (0.35 + 0.65 * up));
    float fan = (at.x - 0.38) * page.x / (y + 1.1);
    float beams = (0.55 + 0.45 * sin(fan * 21.0 + t * 0.31)) * (0.6 + 0.4 * sin(fan * 47.0 - t * 0.23));
    vec3 sun = (top.rgb + 0.3) * rays * beams * beams * up * up * 0.42;

    vec2 uv = vec2(0.5, 1) + (at - vec2(0.5, 1)) * page.yz;
    float sway = motion.y * sin(t * 0.8 + uv.y * 5.0 + uv.x * 9.0) * (1.0 - uv.y);
    vec4 far = texture(scenery, uv + motion.zw * 0.4 + vec2(sway * 0.6, 0)) * detail;
    vec4 near = texture(scenery, uv + motion.zw + vec2(sway, 0)) * detail;
    vec3 drawn = mix(water, mix(water, bottom.rgb, 0.35) * 0.62, far.r) + sun;
    drawn = mix(drawn, bottom.rgb * 0.2 + water * 0.08, near.g);
    drawn += glow.rgb * near.b * (0.62 + 0.16 * sin(t * 1.1 + uv.x * 23.0));
    vec3 colour = page.w > 0.0 ? mix(water, near.rgb, near.a) + sun : drawn;

    vec2 off = at - vec2(0.5, 0.4);
    pixel = vec4(colour * brightness * (1.0 - 0.7 * dot(off, off)), 1);
}""",
)
_STRETCH: Final = Shader("water", "", "void main() { pixel = texture(water, at); }")


class Water(NamedTuple):
    """How the backdrop looks in one frame."""

    scheme: Scheme
    seconds: float
    quality: Quality
    brightness: float
    eye: tuple[float, float] = (0, 0)
    """From -1 to 1. It shifts near things against far ones."""
    sunk: float = 0
    """Screens scrolled down."""
    hurried: bool = False
    """The frame has other work to do, so the water's motion may wait for a later one."""


class Backdrop:
    def __init__(self) -> None:
        self.ctx = arcade.get_window().ctx
        self._water: Target | None = None
        self._scenery: tuple[object, Texture2D] | None = None
        self._look: object = None
        self._look_values: tuple[float, ...] = ()
        self._textures: list[Texture2D] = []
        self._motion: tuple[float, float, float] = (0, 0, 0)
        self._bands_due = self._band = self._waited = 0
        self.is_due = False
        """The next frame will redraw a band, unless it is hurried."""
        self._specks = Particles()
        self._specks_for: object = None

    def draw(self, water: Water, hidden: Area | None = None, busy: bool = False) -> None:
        """While `painting`, fill the framebuffer, but for a part that is about to be covered.

        `busy` makes the frame `hurried`.
        """
        scheme, seconds, quality, brightness, eye, sunk, hurried = water
        size = self.ctx.active_framebuffer.size
        area = 0, 0, size[0] or 1, size[1] or 1
        if quality is Quality.PLAIN:
            self.is_due = False
            gl.glScissor(*area)
            gl.glClearColor(*vec3(palette.mix(palette.BLACK, scheme.bottom, round(0.7 * brightness, 2))), 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            return
        motion = (seconds, *eye) if quality is Quality.FULL else (0, 0, 0)
        image = self._water
        if not image or self._look != (area, scheme, brightness) or dist(motion, self._motion) > _JUMP:
            image = self._take_look(area, scheme, brightness)
            self._draw_water(image, scheme, motion, None)
            self._bands_due = 0
        elif self._waited < (_LONGEST_WAIT if hurried or busy else 1):
            self._waited += 1
        elif bands := _BANDS if motion != self._motion else self._bands_due:
            self._bands_due, self._band = bands - 1, (self._band + 1) % _BANDS
            high = area[3] // 2 // _BANDS + 1
            self._draw_water(image, scheme, motion, (0, self._band * high, image.area[2], high))
        self.is_due = self._waited > 0 and quality is Quality.FULL
        gl.glDisable(gl.GL_BLEND)
        _STRETCH.draw(area, (image.texture,), (0, 0, 1, 1), without(hidden, area))
        gl.glEnable(gl.GL_BLEND)
        if quality is Quality.FULL:
            if scheme.theme.water is not self._specks_for:
                self._scatter(scheme)
            gl.glScissor(*area)
            self._specks.draw(seconds, (eye[0] * 0.02, sunk), (1, 1), area[2:], area[3])

    def prepare(self) -> Iterator[object]:
        """Bake, one at a time, the scenery of every zone."""
        for zone in ZONES:
            yield self._water and scenery(find_theme(zone).water.scenery, None, _scenery_width(self._water))

    def _take_look(self, area: Area, scheme: Scheme, brightness: float) -> Target:
        """Work out all that does not move."""
        half = (area[2] + 1) // 2, (area[3] + 1) // 2
        if not self._water or self._water.area[2:] != half:
            self._water = Target(half)
        water, shape = scheme.theme.water, half[0] / half[1]
        self._look, self._textures = (area, scheme, brightness), [self._scenery_of(scheme, self._water)]
        self._look_values = (
            *(0, 1, 1, 0),
            *(*vec3(scheme.top), water.rays / 100 * scheme.detail),
            *(*vec3(scheme.bottom), brightness),
            *(*vec3(scheme.glow), scheme.detail),
            *(shape, 0.98, min(1.6, 16 / 9 / shape) * 0.98, water.scenery in scheme.theme.files),
        )
        return self._water

    def _draw_water(
        self, target: Target, scheme: Scheme, motion: tuple[float, float, float], band: Area | None
    ) -> None:
        self._motion, self._waited = motion, 0
        seconds, across, down = motion
        moving = seconds % 6283.2, scheme.theme.water.sway / 100 * 0.014, across * 0.008, (down - 1) * 0.006
        _WATER.replace(target, self._textures, self._look_values + moving, band)

    def _scenery_of(self, scheme: Scheme, target: Target) -> Texture2D:
        name = scheme.theme.water.scenery if scheme.detail or self._scenery else "none"
        wanted = name, scheme.theme.files.get(name), _scenery_width(target)
        if not self._scenery or self._scenery[0] != wanted:
            image, edge = scenery(*wanted), self.ctx.CLAMP_TO_EDGE
            self._scenery = (
                wanted,
                self.ctx.texture(image.size, data=image.tobytes(), wrap_x=edge, wrap_y=edge),
            )
        return self._scenery[1]

    def _scatter(self, scheme: Scheme) -> None:
        water = scheme.theme.water
        self._specks_for, between = water, Random(1).uniform
        self._specks.clear()
        colour = arcade.types.Color.from_hex_string(water.specks)
        for _ in range(_SPECKS):
            near = between(0.2, 1)
            drift = between(-0.004, 0.004), water.drift / 1500 * near
            tint = palette.faded(colour, between(0.2, 0.6))
            self._specks.add(
                SPECK, between(0, 1), between(0, 1), *drift, 0, near, 0.002 + 0.005 * near**3, tint
            )


def _scenery_width(target: Target) -> int:
    return 672 if target.area[2] < 900 else 1280
