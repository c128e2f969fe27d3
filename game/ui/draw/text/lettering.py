"""Words for a `Painter`, set from letters that are baked at their size on screen."""

from collections.abc import Iterator
from math import inf
from typing import Final

from arcade.types import Color

from game.ui.draw.painter import Bounds, Painter
from game.ui.draw.text import typeset
from game.ui.draw.text.typeset import Face, Run

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_KEPT: Final = 400


class Lettering:
    """Remembers what it has set, so that writing the same again is a look-up."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._edition = painter.edition
        self._set: dict[tuple[object, ...], bytearray] = {}
        self._glyphs: dict[tuple[Run, int], tuple[Bounds, float, float, float]] = {}

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Color,
        face: Face = "body",
        align: float = LEFT,
        room: float = inf,
        zoom: float = 1,
    ) -> None:
        """Write on the baseline `y`. What is wider than `room` is cut short with an ellipsis.

        `zoom` scales the letters of `size`, so that text can grow without being baked again.
        """
        painter, key = self._painter, (text, x, y, size, colour, face, align, room, zoom)
        self._follow_atlas()
        if key in self._set:
            painter.quads += self._set[key]
            return
        if room < inf or not text.isprintable():
            text = typeset.one_line(text, size, face, room / zoom)
        pixels, known, start = typeset.whole(size), self._glyphs, len(painter.quads)
        glyphs = [known.get((run, pixels)) or self._bake(run, pixels) for run in typeset.runs(text, face)]
        x -= align * zoom * sum([glyph[3] for glyph in glyphs])
        x, y = x // 1, (y + 0.5) // 1
        for patch, across, down, advance in glyphs:
            if patch.width > 1 or patch.height > 1:
                painter.stamp(patch, x + across * zoom, y + down * zoom, colour, zoom)
            x += advance * zoom
        if len(self._set) >= _KEPT:
            self._set.clear()
        self._set[key] = painter.quads[start:]

    def prepare(self, letters: str, size: float, face: Face) -> Iterator[object]:
        """Bake these, one at a time, ahead of need."""
        for run in typeset.runs(letters, face):
            self._follow_atlas()
            if (run, typeset.whole(size)) not in self._glyphs:
                yield self._bake(run, typeset.whole(size))

    def _follow_atlas(self) -> None:
        if self._edition != self._painter.edition:
            self._edition, self._set, self._glyphs = self._painter.edition, {}, {}

    def _bake(self, run: Run, size: int) -> tuple[Bounds, float, float, float]:
        """Its patch, where the middle of that is from the pen, and how far the pen moves on."""
        image, left, top = typeset.rendered(run, size)
        middle = left + image.width / 2, top + image.height / 2
        self._glyphs[run, size] = glyph = self._painter.add(image), *middle, typeset.advance(run, size)
        return glyph
