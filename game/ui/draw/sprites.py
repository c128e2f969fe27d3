"""Picks the pictures for a look: its own image, a theme's sprite, or the built-in artwork."""

from collections.abc import Iterator
from itertools import product
from typing import Final

from PIL import Image, ImageOps

from components import DIRECTIONS, DOWN, GHOST_SHAPES, LEFT, RIGHT, UP, Direction, Look
from components.looks import LAMPS, PLAYER_SHAPES
from game.assets import Assets
from game.themes import Sprite, Theme
from game.themes.images import open_image
from game.ui.draw import palette
from game.ui.draw.art import ghosts, hero, looks
from game.ui.draw.art.ghosts import State
from game.ui.draw.art.pen import facing
from game.ui.draw.painter import Group, Painter, group
from game.ui.draw.style import Style

_ROWS: Final = (RIGHT, DOWN, LEFT, UP)
_EDIBLE: Final = (State.EDIBLE, State.WARNING)
_EYES: Final = (State.EATEN, State.DARK)


class Sprites:
    """For one edition of the painter's atlas."""

    def __init__(self, painter: Painter, style: Style, assets: Assets, theme: Theme) -> None:
        self._painter, self.style, self._assets = painter, style, assets
        self.lamp = style.lamp if style.lamp in LAMPS else LAMPS[0]
        self._sheets: dict[str, tuple[Sprite, Image.Image]] = {}
        for shape, sprite in theme.sprites.items():
            try:
                self._sheets[shape] = sprite, open_image(theme.files[sprite.image])
            except ValueError:  # the file has changed since the theme was read, so the shape is drawn
                continue
        self._readable: dict[str, bool] = {}
        self._prepared: set[tuple[Look, State | bool]] = set()
        self._parts: dict[tuple[object, ...], Group] = {}

    def shape(self, look: Look) -> str:
        """The built-in shape that is drawn. Empty if an image takes its place."""
        if look.image:
            if look.image not in self._readable:
                self._readable[look.image] = looks.own_image(look, 8, self._assets) is not None
            if self._readable[look.image]:
                return ""
        if look.shape in self._sheets:
            return ""
        return self.style.look if look.shape == "player" and self.style.look in PLAYER_SHAPES else look.shape

    def is_animated(self, look: Look) -> bool:
        return look.shape in self._sheets and self._sheets[look.shape][0].frames > 1

    def still(self, look: Look, pixels: int) -> Image.Image:
        return self._image(look, pixels, RIGHT, 0, State.NORMAL)

    def hero(
        self, look: Look, pixels: int, heading: Direction, gape: int, dazed: bool, powered: bool
    ) -> Group:
        """For a look whose `shape` is one of `hero.SHAPES`."""
        key = look.shape, look.colour, pixels, heading, gape, dazed, powered
        if (parts := self._parts.get(key)) is None:
            pose = heading, gape, dazed, powered, self.shape(look), self.lamp
            patch = self._painter.patch(hero.hero, pixels, palette.colour(look.colour, self.style), *pose)
            parts = self._parts[key] = group([(patch, 0, 0)])
        return parts

    def parts(
        self, look: Look, pixels: int, heading: Direction, clock: float, state: State = State.NORMAL
    ) -> Group:
        """From back to front, at that moment of its animation."""
        sheet = self._sheets and self._sheet(look, state)
        number = (
            int(clock * sheet[0].fps / 60) % sheet[0].frames if sheet else int(clock / 5) % ghosts.WOBBLES
        )
        key = look.shape, look.colour, look.image, pixels, heading, number, state
        if (parts := self._parts.get(key)) is None:
            shape, patch = self.shape(look), self._painter.patch
            if state in _EYES or (shape in GHOST_SHAPES and not sheet):
                colour = palette.colour(look.colour, self.style)
                layers = ghosts.layers(
                    shape if shape in GHOST_SHAPES else "ghost", colour, heading, number, state
                )
                patches = [patch(draw, pixels, *arguments) for draw, arguments in layers]
            else:
                patches = [
                    patch(self._image, look, pixels, *((heading, number) if sheet else (RIGHT, 0)), state)
                ]
            parts = self._parts[key] = group([(each, 0, 0) for each in patches])
        return parts

    def prepare_usual(self, look: Look, pixels: int, dark: bool) -> Iterator[object]:
        """Bake, one at a time, the pictures that a figure needs as soon as it moves."""
        if self.shape(look) in hero.SHAPES:
            yield from self._prepare_hero(look, pixels, False)
        else:
            for state in *[State.DARK] * dark, State.NORMAL:
                yield from self._prepare_ghost(look, pixels, state)

    def prepare_rest(self, look: Look, pixels: int, powered_pixels: int) -> Iterator[object]:
        """The same for those that it needs after a pellet, a death or a stun."""
        if self.shape(look) in hero.SHAPES:
            yield from self._prepare_hero(look, powered_pixels, True)
            for heading in DIRECTIONS:
                yield self.hero(look, pixels, heading, hero.GAPES - 1, True, False)
        else:
            for state in State.EDIBLE, State.EATEN, State.WARNING, State.ASLEEP:
                yield from self._prepare_ghost(look, pixels, state)

    def _prepare_hero(self, look: Look, pixels: int, powered: bool) -> Iterator[object]:
        if (look, powered) not in self._prepared:
            for gape, heading in product(range(hero.GAPES), DIRECTIONS):
                yield self.hero(look, pixels, heading, gape, False, powered)
            self._prepared.add((look, powered))

    def _prepare_ghost(self, look: Look, pixels: int, state: State) -> Iterator[object]:
        if (look, state) not in self._prepared and self.shape(look) in GHOST_SHAPES:
            for wobble, heading in product(range(ghosts.WOBBLES), DIRECTIONS):
                yield self.parts(look, pixels, heading, 5 * wobble, state)
            self._prepared.add((look, state))

    def _sheet(self, look: Look, state: State) -> tuple[Sprite, Image.Image] | None:
        if state in _EYES or (look.image and not self.shape(look) and self._readable[look.image]):
            return None
        return (state in _EDIBLE and self._sheets.get("edible")) or self._sheets.get(look.shape)

    def _image(self, look: Look, pixels: int, heading: Direction, number: int, state: State) -> Image.Image:
        if sheet := self._sheet(look, state):
            image = _cut(*sheet, pixels, heading, number)
            if sheet is self._sheets.get("edible") and state is State.EDIBLE:
                return image
        else:
            shown = Look(self.shape(look) or look.shape, look.colour, look.image)
            image = looks.image(shown, pixels, self.style, self._assets)
        return ghosts.frightened(image, state is State.WARNING) if state in _EDIBLE else image


def _cut(sprite: Sprite, sheet: Image.Image, pixels: int, heading: Direction, number: int) -> Image.Image:
    """One frame of a theme's sprite, turned and fitted into a square."""
    rows = len(_ROWS) if sprite.turn == "rows" else 1
    width, height = max(1, sheet.width // sprite.frames), max(1, sheet.height // rows)
    left, top = number * width, _ROWS.index(heading) % rows * height
    method = Image.Resampling.NEAREST if 2 * max(width, height) <= pixels else Image.Resampling.LANCZOS
    image = ImageOps.pad(sheet.crop((left, top, left + width, top + height)), (pixels, pixels), method)
    turned = sprite.turn == "rotate" or (sprite.turn == "flip" and heading is LEFT)
    return facing(image, heading) if turned else image
