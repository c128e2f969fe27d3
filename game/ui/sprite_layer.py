"""Sprites for the screens, which may move, turn and fade in every frame at little cost."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from time import perf_counter
from typing import Any, Final

from arcade.types import Color
from PIL import Image

from components import PLAYER_SHAPES, RIGHT, Direction, Look
from components.looks import LAMPS
from game.ui.draw import Style, palette
from game.ui.draw.art import hero, looks, marks
from game.ui.draw.painter import Bounds, Painter, painting
from game.ui.widgets import Box, Canvas

_BAKING_TIME: Final = 0.006
"""Seconds in a frame. A sprite that there is no time to bake appears a frame or two later."""
SILHOUETTE: Final = Color(2, 14, 32, 215)
"""The tint of something that is still to be found."""


class SpriteLayer:
    """Takes page units. A sprite is baked at its `size`; `scale` only stretches it."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._painter = canvas, Painter()
        self.style = Style()
        self._patches: dict[Hashable, Bounds] = {}
        self._scale, self._baked_for = canvas.scale, 0.0

    def look(
        self,
        look: Look,
        x: float,
        y: float,
        size: float,
        tint: Color = palette.WHITE,
        scale: float = 1,
        angle: float = 0,
    ) -> None:
        drawing = looks.image, look, self._pixels(size), self.style
        self._stamp(drawing, x, y, tint, scale, angle)

    def fish(
        self,
        x: float,
        y: float,
        size: float,
        *,
        seat: int | None = None,
        heading: Direction = RIGHT,
        dazed: bool = False,
        shape: str = "",
        lamp: str = "",
        tint: Color = palette.WHITE,
        angle: float = 0,
    ) -> None:
        """The hero, by default with the player's look and lamp. In one of several seats it has no look."""
        style = self.style if seat is None else replace(self.style, look="")
        shape = shape or (style.look if style.look in PLAYER_SHAPES else PLAYER_SHAPES[0])
        lamp = lamp or (style.lamp if style.lamp in LAMPS else LAMPS[0])
        pose = heading, hero.RESTING, dazed, False, shape, lamp
        self._stamp(
            (hero.hero, self._pixels(size), palette.seat_colour(seat or 0, style), *pose),
            x,
            y,
            tint,
            1,
            angle,
        )

    def star(self, x: float, y: float, size: float, is_earned: bool, scale: float = 1) -> None:
        self.look(Look("star", "yellow" if is_earned else "#2b6d96"), x, y, size, scale=scale)

    def picture(
        self, draw: Callable[[int, str], Image.Image], name: str, x: float, y: float, size: float, tint: Color
    ) -> None:
        self._stamp((draw, self._pixels(size), name), x, y, tint)

    def disc(self, x: float, y: float, size: float, tint: Color) -> None:
        self._stamp((marks.disc, self._pixels(size)), x, y, tint)

    def glow(self, x: float, y: float, size: float, tint: Color) -> None:
        self.stretch(Box(x, y, 0, 0).centred(size, size), tint, marks.glow, 128)

    def stretch(self, box: Box, tint: Color, draw: Callable[..., Image.Image], *arguments: Hashable) -> None:
        """Fill `box` with `draw(*arguments)`, whatever size that is."""
        if patch := self._patch((draw, *arguments)):
            scale = self._canvas.scale
            self._painter.stretch(
                patch, Bounds(*self._place(box.x, box.y), box.width * scale, box.height * scale), tint
            )

    def draw(self) -> None:
        canvas, painter = self._canvas, self._painter
        if painter.quads:
            with painting(painter.ctx):
                painter.aim((0, 0, self._pixels(canvas.area.width), self._pixels(canvas.area.height)))
                painter.flush()
        if painter.overgrown or self._scale != canvas.scale:
            self.forget()
        self._baked_for = 0

    def forget(self) -> None:
        """Free all that has been baked."""
        self._painter.forget()
        self._patches, self._scale = {}, self._canvas.scale

    def _stamp(
        self,
        drawing: tuple[Hashable, ...],
        x: float,
        y: float,
        tint: Color,
        scale: float = 1,
        angle: float = 0,
    ) -> None:
        if patch := self._patch(drawing):
            self._painter.stamp(patch, *self._place(x, y), tint, scale, angle)

    def _patch(self, drawing: tuple[Any, ...]) -> Bounds | None:
        """`drawing` is a function and its arguments."""
        patch = self._patches.get(drawing)
        if patch is None and self._baked_for < _BAKING_TIME:
            began = perf_counter()
            patch = self._patches[drawing] = self._painter.add(drawing[0](*drawing[1:]))
            self._baked_for += perf_counter() - began
        return patch

    def _pixels(self, size: float) -> int:
        return max(2, round(size * self._canvas.scale))

    def _place(self, x: float, y: float) -> tuple[float, float]:
        canvas = self._canvas
        return (x - canvas.area.x) * canvas.scale, (y - canvas.area.y) * canvas.scale
