"""What widgets paint on. Painting only takes notes; `draw` rebuilds what differs from the last frame."""

from collections.abc import Callable
from math import inf
from typing import Final, Literal

import arcade
from arcade.types import LBWH, Color, Rect
from pyglet.math import Mat4

from game.ui.draw import palette
from game.ui.draw.gpu import blend_premultiplied, painting
from game.ui.draw.painter import Painter
from game.ui.draw.text import lettering, typeset
from game.ui.draw.text.typeset import Face
from game.ui.widgets.box import PAGE, Box
from game.ui.widgets.panels import PanelBatch

Align = Literal["left", "center", "right"]
_Text = tuple[str, int, int, int, Color, Face, float]
LINE_SPACING = 1.4
_ALIGNMENTS: Final = {"left": lettering.LEFT, "center": lettering.CENTRE, "right": lettering.RIGHT}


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
        self._panels = PanelBatch()
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._painter = Painter()
        self._lettering = lettering.Lettering(self._painter)
        self._size = 1, 1
        self._noted_panels: list[tuple[float, ...]] = []
        self._noted_images: list[tuple[arcade.Texture, Rect, Color]] = []
        self._noted_texts: list[_Text] = []
        self._drawn_texts = self._noted_texts[:]
        self._drawn_panels = self._noted_panels[:]
        self._drawn_images = self._noted_images[:]
        self._kept: tuple[object, list[tuple[float, ...]], list[_Text]] | None = None
        self.fit()

    def fit(self) -> None:
        """Follow the window's size and density."""
        size, ratio = self.window.get_size(), self.window.get_pixel_ratio()
        if self._fitted != (size, ratio):
            self._fitted = size, ratio
            # Arcade truncates a fractional size for its viewport, and any other size would blur.
            width, height = self._size = max(1, int(size[0] * ratio)), max(1, int(size[1] * ratio))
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
        pixels = typeset.whole(size * self.scale)
        if text := typeset.one_line(text, pixels, face, width * self.scale):
            left, baseline, _, _ = self._pixels(Box(x, y + size * 0.35, 0, 0))
            self._noted_texts.append(
                (text, left, self._size[1] - baseline, pixels, colour, face, _ALIGNMENTS[align])
            )

    def paragraph(
        self, text: str, box: Box, size: float = 18, colour: Color = palette.DIM, *, align: Align = "left"
    ) -> None:
        """As much of `text` as fits in `box`, wrapped."""
        pitch = size * LINE_SPACING
        x = {"left": box.x, "center": box.centre_x, "right": box.right}[align]
        for row, line in enumerate(self.wrap(text, box.width, size, max(1, int(box.height / pitch + 0.01)))):
            self.text(line, x, box.y + (row + 0.5) * pitch, size, colour, align=align, width=box.width + 1)

    def keep(self, state: object, paint: Callable[[], None]) -> None:
        """Note the panels and text that `paint` notes, without calling it while `state` stays the same."""
        if self._kept and self._kept[0] == (state, self._fitted):
            self._noted_panels += self._kept[1]
            self._noted_texts += self._kept[2]
        else:
            panels, texts = len(self._noted_panels), len(self._noted_texts)
            paint()
            self._kept = (state, self._fitted), self._noted_panels[panels:], self._noted_texts[texts:]

    def wrap(self, text: str, width: float, size: float, most: int) -> tuple[str, ...]:
        return typeset.wrapped(text, typeset.whole(size * self.scale), width * self.scale, most)

    def width_of(self, text: str, size: float, face: Face = "body") -> float:
        return typeset.width_of(text, typeset.whole(size * self.scale), face) / self.scale

    @property
    def words(self) -> list[str]:
        """The text last drawn, from the top down."""
        return [text for text, *_ in sorted(self._drawn_texts, key=lambda note: (note[2], note[1]))]

    def draw(self) -> None:
        """Show what has been painted since the last call. The default camera must be in use."""
        if not (self._noted_panels or self._noted_images or self._noted_texts):
            self._drawn_texts = []
            return
        self._catch_up()
        painter = self._painter
        if painter.overgrown:
            painter.forget()
        painter.keep("text", self._drawn_texts, self._set_texts)
        with painting(painter.ctx):
            painter.aim((0, 0, *self._size))
            self._panels.draw(self._size)
            if self._drawn_images:
                self._draw_images()
            painter.flush()

    def _draw_images(self) -> None:
        usual, self.window.projection = self.window.projection, self._projection
        self._sprites.draw()
        self.window.projection = usual
        blend_premultiplied()

    def _set_texts(self) -> None:
        for note in self._drawn_texts:
            self._lettering.write(*note)

    def _catch_up(self) -> None:
        if self._noted_panels != self._drawn_panels:
            self._panels.show(self._noted_panels)
        if self._noted_images != self._drawn_images:
            self._sprites.clear()
            for texture, place, tint in self._noted_images:
                sprite = arcade.Sprite(texture, center_x=place.x, center_y=place.y)
                sprite.size, sprite.color = place.size, tint
                self._sprites.append(sprite)
        self._drawn_panels, self._drawn_images = self._noted_panels, self._noted_images
        self._drawn_texts = self._noted_texts
        self._noted_panels, self._noted_images, self._noted_texts = [], [], []

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Left, bottom, width and height."""
        x, y, width, height = box
        scale = self.scale
        left, bottom = round((x - self.area.x) * scale), round((self.area.bottom - y - height) * scale)
        return left, bottom, round(width * scale), round(height * scale)
