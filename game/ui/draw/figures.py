"""Animates players, ghosts and other movers."""

from collections.abc import Iterator
from itertools import product
from math import hypot, sin, tau
from typing import Final

from arcade.types import Color
from PIL import Image, ImageOps

from components import DIRECTIONS, EATEN, GHOST_SHAPES, HOUSED, LEFT, STAGE_STEPS, Look, Stage
from game.picture import Figure
from game.ui.draw import palette, rhythm
from game.ui.draw.art import ghosts, hero, looks, marks
from game.ui.draw.effects import burst
from game.ui.draw.painter import Box
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.scene import Scene
from game.ui.draw.style import Style

_HERO: Final = 1.66
"""Sizes, in tiles."""
_GHOST: Final = 1.54
_OTHER: Final = 1.3
_FRIGHTS: Final = {
    False: (palette.EDIBLE, Color(178, 200, 255)),
    True: (Color(240, 240, 255), Color(235, 40, 80)),
}
"""The colours of an edible ghost's body and features, without and with the warning."""
_SHOCK, _POP = 0.2, 0.68
"""How far through a death the hero begins to spin away, and is gone."""


def _frightened_look(
    look: Look, pixels: int, style: Style, assets: looks.Assets, warned: bool
) -> Image.Image:
    """Any picture at all, in the colours of an edible ghost."""
    usual, body = looks.image(look, pixels, style, assets), _FRIGHTS[warned][0]
    picture = ImageOps.colorize(
        usual.convert("L"), palette.mix(body, palette.INK, 0.4)[:3], body[:3], whitepoint=160
    )
    picture.putalpha(usual.getchannel("A"))
    return picture


class Figures:
    def __init__(self) -> None:
        self._readable: dict[str, bool] = {}

    def paint(self, scene: Scene) -> None:
        """All that are in view, players on top. One in a tunnel fades out of an edge and in at the other."""
        picture = scene.picture
        width, height = picture.board.size
        for figure, x, y in reversed(_side_by_side(scene.placed)):
            opacity = 1.0 if figure.kind == "player" else _presence(scene)
            out = max(-x, x - width + 1, -y, y - height + 1)
            if out > 0 and picture.board.wrap:
                twin_x = x + width * ((x < 0) - (x > width - 1))
                twin_y = y + height * ((y < 0) - (y > height - 1))
                self._figure(scene, figure, twin_x, twin_y, opacity * min(1, 2 * out))
                opacity *= min(1, 2 - 2 * out)
            self._figure(scene, figure, x, y, opacity)

    def prepare(self, scene: Scene) -> Iterator[object]:
        """Bake, one at a time, the frames that these figures will need."""
        patch = scene.painter.patch
        for look in dict.fromkeys(figure.look for figure in scene.picture.figures[:12]):
            colour, shape = palette.colour(look.colour, scene.style), self._shape(scene, look)
            if shape == "player":
                for gape, heading in product(range(hero.GAPES), DIRECTIONS):
                    yield patch(hero.hero, scene.pixels(_HERO), colour, heading, gape, False)
                for heading in DIRECTIONS:
                    yield patch(hero.hero, scene.pixels(_HERO), colour, heading, hero.GAPES - 1, True)
            elif shape in GHOST_SHAPES:
                for heading in DIRECTIONS:
                    yield patch(ghosts.face, scene.pixels(_GHOST), shape, colour, heading)
                for _, features in _FRIGHTS.values():
                    yield patch(ghosts.frightened_face, scene.pixels(_GHOST), features)
                for (body, rim), wobble in product(
                    ((colour, None), *_FRIGHTS.values()), range(ghosts.WOBBLES)
                ):
                    yield patch(ghosts.body, scene.pixels(_GHOST), shape, body, wobble, rim)

    def _shape(self, scene: Scene, look: Look) -> str:
        """Empty if the look has an image of its own."""
        if look.image and look.image not in self._readable:
            self._readable[look.image] = looks.own_image(look, 8, scene.assets) is not None
        return "" if look.image and self._readable[look.image] else look.shape

    def _figure(self, scene: Scene, figure: Figure, column: float, row: float, opacity: float) -> None:
        if opacity <= 0:
            return
        painter, shape = scene.painter, self._shape(scene, figure.look)
        colour = palette.colour(figure.look.colour, scene.style)
        x, y = scene.at(column, row)
        if scene.tile < 4:
            painter.stamp(painter.patch(marks.disc, 5), x, y, palette.EDIBLE if figure.edible else colour)
            return
        if figure.mode is HOUSED:
            y += 0.16 * scene.tile * sin(tau * scene.clock / 50 + 2 * figure.id)
        tint = WHITE if opacity == 1 else faded(WHITE, opacity)
        if figure.caught:
            self._death(scene, figure, shape, colour, x, y)
        elif figure.mode is EATEN:
            eyes = shape if shape in GHOST_SHAPES else "ghost"
            painter.stamp(
                painter.patch(ghosts.face, scene.pixels(_GHOST), eyes, colour, figure.heading), x, y, tint
            )
        else:
            if len(scene.placed) <= 24:
                light = faded(palette.EDIBLE if figure.edible else colour, 0.36 * opacity)
                painter.stamp(painter.patch(marks.glow, scene.pixels(2.8)), x, y, light)
            for patch in self._parts(scene, figure, shape, colour, column + row):
                painter.stamp(patch, x, y, tint)
            if figure.safe:
                ring = faded(palette.HIGHLIGHT, opacity * (0.7 + 0.3 * rhythm.pulse(scene.clock, scene.calm)))
                painter.stamp(painter.patch(marks.halo, scene.pixels(2.1)), x, y, ring)

    def _parts(self, scene: Scene, figure: Figure, shape: str, colour: Color, way: float) -> list[Box]:
        """A living figure's pictures, from back to front. `way` grows or shrinks as it travels."""
        patch = scene.painter.patch
        warned = figure.edible and rhythm.warning(scene.picture.flee_left, scene.calm)
        if shape in GHOST_SHAPES:
            pixels, wobble = scene.pixels(_GHOST), int(scene.clock / 5 + figure.id) % ghosts.WOBBLES
            if figure.edible:
                body, features = _FRIGHTS[warned]
                face = patch(ghosts.frightened_face, pixels, features)
                return [patch(ghosts.body, pixels, shape, body, wobble, features), face]
            face = patch(ghosts.face, pixels, shape, colour, figure.heading)
            return [patch(ghosts.body, pixels, shape, colour, wobble, None), face]
        pixels = scene.pixels(_OTHER)
        if figure.edible:
            return [
                patch(_frightened_look, figure.look, pixels, scene.style, scene.assets, warned),
                patch(ghosts.frightened_face, pixels, _FRIGHTS[warned][1]),
            ]
        if shape == "player":
            gape = round(abs(way % 2 - 1) * (hero.GAPES - 1)) if figure.moving else hero.RESTING
            return [patch(hero.hero, scene.pixels(_HERO), colour, figure.heading, gape, False)]
        return [patch(looks.image, figure.look, pixels, scene.style, scene.assets)]

    def _death(self, scene: Scene, figure: Figure, shape: str, colour: Color, x: float, y: float) -> None:
        """The lantern goes out; the hero spins away to nothing and bursts."""
        picture, painter = scene.picture, scene.painter
        left = picture.stage_left + picture.step - scene.clock if picture.stage is Stage.DYING else 0
        done = 1 - left / STAGE_STEPS[Stage.DYING]
        if done >= _POP:
            burst(scene, x, y, colour, (done - _POP) / (1 - _POP), reach=2.4)
            return
        if shape == "player":
            patch = painter.patch(
                hero.hero, scene.pixels(_HERO), colour, figure.heading, hero.GAPES - 1, True
            )
        else:
            patch = painter.patch(looks.image, figure.look, scene.pixels(_OTHER), scene.style, scene.assets)
        spin = max(0, (done - _SHOCK) / (_POP - _SHOCK))
        angle = 0 if scene.calm else 2 * tau * spin**2 * (1 if figure.heading is LEFT else -1)
        painter.stamp(patch, x, y, WHITE, 1 + 0.9 * spin - 1.9 * spin**2, angle)


def _side_by_side(placed: list[tuple[Figure, float, float]]) -> list[tuple[Figure, float, float]]:
    """Two players ease apart as they meet, so that neither hides the other."""
    if len(placed) < 2 or placed[1][0].kind != "player":
        return placed
    (one, x1, y1), (other, x2, y2) = placed[:2]
    aside = 0.3 * max(0, 1 - hypot(x2 - x1, y2 - y1))
    return [(one, x1 - aside, y1), (other, x2 + aside, y2), *placed[2:]]


def _presence(scene: Scene) -> float:
    """Ghosts fade away to leave the stage to a death or a win."""
    picture = scene.picture
    if picture.stage is Stage.OVER:
        return 0
    if picture.stage not in (Stage.DYING, Stage.CLEARED):
        return 1
    return min(1, 2 - (STAGE_STEPS[picture.stage] - picture.stage_left) / 14)
