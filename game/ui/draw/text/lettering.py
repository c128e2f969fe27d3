"""Words for a `Painter`, set from letters that are baked at their size on screen."""

from collections.abc import Iterator
from math import inf
from typing import Final

from arcade.types import Color

from game.ui.draw.painter import Bounds, Group, Painter, group
from game.ui.draw.text import typeset
from game.ui.draw.text.typeset import Face, Run

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_KEPT: Final = 400
_SHORT: Final = 12


class Lettering:
    """Remembers what it has set, so that writing the same again is a look-up."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._edition = painter.edition
        self._set: dict[tuple[str, float, Face], tuple[Group, float]] = {}
        """Each text from the start of its baseline, and its width."""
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
        if self._edition != self._painter.edition:
            self._follow_atlas()
        if len(text) > _SHORT and room < inf:  # or letters that are cut off would be baked
            text = typeset.one_line(text, size, face, room / zoom)
        letters, width = self._set.get((text, size, face)) or self._typeset(text, size, face)
        if width > room / zoom + 0.5:
            text = typeset.one_line(text, size, face, room / zoom)
            letters, width = self._set.get((text, size, face)) or self._typeset(text, size, face)
        self._painter.place(letters, (x - align * zoom * width) // 1, (y + 0.5) // 1, colour, zoom)

    def prepare(self, letters: str, size: float, face: Face) -> Iterator[object]:
        """Bake these, one at a time, ahead of need."""
        for run in typeset.runs(letters, face):
            self._follow_atlas()
            if (run, typeset.whole(size)) not in self._glyphs:
                yield self._bake(run, typeset.whole(size))

    def _typeset(self, text: str, size: float, face: Face) -> tuple[Group, float]:
        pixels, x, parts = typeset.whole(size), 0.0, []
        for run in typeset.runs(typeset.printable(text), face):
            patch, across, down, advance = self._glyphs.get((run, pixels)) or self._bake(run, pixels)
            if patch[2] > 1 or patch[3] > 1:
                parts.append((patch, x + across, down))
            x += advance
        if len(self._set) >= _KEPT:
            self._set.clear()
        self._set[text, size, face] = found = group(parts), x
        return found

    def _follow_atlas(self) -> None:
        if self._edition != self._painter.edition:
            self._edition, self._set, self._glyphs = self._painter.edition, {}, {}

    def _bake(self, run: Run, size: int) -> tuple[Bounds, float, float, float]:
        """Its patch, where the middle of that is from the pen, and how far the pen moves on."""
        image, left, top = typeset.rendered(run, size)
        middle = left + image.width / 2, top + image.height / 2
        self._glyphs[run, size] = glyph = self._painter.add(image), *middle, typeset.advance(run, size)
        return glyph
