"""What widgets paint on. Painting only takes notes; `draw` rebuilds what differs from the last frame."""

from math import inf
from typing import Literal

import arcade
import pyglet
from arcade.types import LBWH, Color, Rect
from pyglet.math import Mat4

from game.ui.draw import palette
from game.ui.widgets import typeset
from game.ui.widgets.box import PAGE, Box
from game.ui.widgets.panels import Panels
from game.ui.widgets.typeset import Face, Type

Align = Literal["left", "center", "right"]
_Text = tuple[str, int, int, Type, Color, Align]
LINE_SPACING = 1.4


class Canvas:
    """Takes page units and draws in whole pixels: panels first, then images, then text."""

    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        self.area = PAGE
        """The whole window, in page units. It is the page and a margin on two sides."""
        self.scale = 1.0
        """Pixels in a page unit."""
        self._projection = Mat4()
        self._fitted: object = None
        self._panels = Panels(window.ctx)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._batch = pyglet.graphics.Batch()
        self._labels: dict[_Text, pyglet.text.Label] = {}
        self._noted_panels: list[tuple[float, ...]] = []
        self._noted_images: list[tuple[arcade.Texture, Rect, Color]] = []
        self._noted_texts: set[_Text] = set()
        self._drawn_panels = self._noted_panels[:]
        self._drawn_images = self._noted_images[:]
        self.fit()

    def fit(self) -> None:
        """Follow the window's size and density."""
        size, ratio = self.window.get_size(), self.window.get_pixel_ratio()
        if self._fitted != (size, ratio):
            self._fitted = size, ratio
            width, height = (max(1, round(side * ratio)) for side in size)
            self.scale = min(width / PAGE.width, height / PAGE.height)
            self.area = PAGE.centred(width / self.scale, height / self.scale)
            self._projection = Mat4.orthogonal_projection(0, width, 0, height, -1, 1)

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        """Where on the page a mouse event lies."""
        unit = self.scale / self.window.get_pixel_ratio()
        return self.area.x + x / unit, self.area.bottom - y / unit

    def to_window(self, box: Box) -> Rect:
        """A box in Arcade's own coordinates, for drawing something else there."""
        ratio = self.window.get_pixel_ratio()
        return LBWH(*(round(number / ratio) for number in self._pixels(box)))

    def panel(
        self,
        box: Box,
        fill: Color | None = palette.PANEL,
        edge: Color | None = None,
        *,
        radius: float = 10,
        line: float = 1.5,
        glow: float = 0,
    ) -> None:
        line = max(1, round(line * self.scale)) if edge else 0
        clear = (0, 0, 0, 0)
        shape = radius * self.scale, line, glow * self.scale
        self._noted_panels.append((*self._pixels(box), *(fill or clear), *(edge or clear), *shape))

    def image(self, texture: arcade.Texture, box: Box, tint: Color = palette.WHITE) -> None:
        """As large as fits in the middle of `box`."""
        zoom = min(box.width / texture.width, box.height / texture.height)
        place = self._pixels(box.centred(texture.width * zoom, texture.height * zoom))
        self._noted_images.append((texture, LBWH(*place), tint))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 20,
        colour: Color = palette.TEXT,
        *,
        face: Face = "body",
        align: Align = "left",
        width: float = inf,
    ) -> None:
        """One line, its capitals centred on `y`, cut short if it is wider than `width`."""
        type_ = self._type(face, size)
        if text := typeset.one_line(text, type_, width * self.scale):
            left, baseline, _, _ = self._pixels(Box(x, y + size * 0.35, 0, 0))
            self._noted_texts.add((text, left, baseline, type_, colour, align))

    def paragraph(
        self, text: str, box: Box, size: float = 18, colour: Color = palette.DIM, *, align: Align = "left"
    ) -> None:
        """As much of `text` as fits in `box`, wrapped."""
        pitch = size * LINE_SPACING
        x = {"left": box.x, "center": box.centre_x, "right": box.right}[align]
        for row, line in enumerate(self.wrap(text, box.width, size, max(1, int(box.height / pitch + 0.01)))):
            self.text(line, x, box.y + (row + 0.5) * pitch, size, colour, align=align, width=box.width + 1)

    def wrap(self, text: str, width: float, size: float, most: int) -> tuple[str, ...]:
        return typeset.wrapped(text, self._type("body", size), width * self.scale, most)

    def width_of(self, text: str, size: float, face: Face = "body") -> float:
        return typeset.width_of(text, self._type(face, size)) / self.scale

    @property
    def words(self) -> list[str]:
        """The text last drawn, from the top down."""
        return [text for text, *_ in sorted(self._labels, key=lambda note: (-note[2], note[1]))]

    def draw(self) -> None:
        """Show what has been painted since the last call. The default camera must be in use."""
        self._catch_up()
        if self._drawn_panels or self._drawn_images or self._labels:
            usual, self.window.projection = self.window.projection, self._projection
            self._panels.draw()
            self._sprites.draw()
            self._batch.draw()
            self.window.projection = usual

    def _catch_up(self) -> None:
        if self._noted_panels != self._drawn_panels:
            self._panels.show(self._noted_panels)
        if self._noted_images != self._drawn_images:
            self._sprites.clear()
            for texture, place, tint in self._noted_images:
                sprite = arcade.Sprite(texture, center_x=place.x, center_y=place.y)
                sprite.size, sprite.color = place.size, tint
                self._sprites.append(sprite)
        # In order, so that the same page always gives the same pixels.
        for note in sorted(self._noted_texts - self._labels.keys()):
            self._labels[note] = self._label(*note)
        for note in self._labels.keys() - self._noted_texts:
            self._labels.pop(note).delete()
        self._drawn_panels, self._drawn_images = self._noted_panels, self._noted_images
        self._noted_panels, self._noted_images, self._noted_texts = [], [], set()

    def _label(
        self, text: str, x: int, y: int, type_: Type, colour: Color, align: Align
    ) -> pyglet.text.Label:
        return pyglet.text.Label(
            text,
            x,
            y,
            anchor_x=align,
            font_name=type_.name,
            font_size=type_.points,
            weight=type_.weight,
            color=colour,
            batch=self._batch,
        )

    def _type(self, face: Face, size: float) -> Type:
        return Type(face, max(4, round(size * self.scale)))

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Left, bottom, width and height."""
        x, y, width, height = box
        scale = self.scale
        left, bottom = round((x - self.area.x) * scale), round((self.area.bottom - y - height) * scale)
        return left, bottom, round(width * scale), round(height * scale)
