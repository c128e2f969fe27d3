"""What the editor draws on the board besides the level: the grid, mirror lines, faults and the cursor."""

import re
from functools import partial
from typing import Final

from arcade.types import Color

from components import Look, Tile
from game.editor import Mirror
from game.editor.pieces import TileArea
from game.editor.review import Review
from game.editor.shapes import runs
from game.levels.model import RANDOM
from game.ui.draw import palette
from game.ui.draw.art import looks
from game.ui.draw.frame import Frame
from game.ui.draw.painter import Bounds
from game.ui.draw.palette import faded
from game.ui.draw.text.lettering import CENTRE

_GRID_FROM: Final = 9
"""Pixels to a tile."""
_MOST_MARKED: Final = 500
"""Problems. Any more are counted and listed, and marked as these are mended."""
_RANDOM_WASH: Final = Color(150, 120, 255, 30)


class Overlay:
    """A `BoardLayer` for the board's view. Set its attributes before each frame."""

    def __init__(self) -> None:
        self.review: Review | None = None
        self.mirror = Mirror.OFF
        self.previewed: tuple[str, ...] = ()
        """The level's rows, while its `?` regions are shown filled."""
        self.unknown_glyphs: list[list[tuple[int, str]]] = []
        self.cursors: list[Tile] = []
        """The cursor, and then its reflections."""
        self.cursor_colour = palette.HIGHLIGHT
        self.held: Look | None = None
        """What a click would place."""
        self.selected: TileArea | None = None

    def under(self, frame: Frame) -> None:
        keep, sight = frame.painter.keep, (frame.columns, frame.rows)
        keep("grid", (sight, self.mirror), partial(self._grid, frame))
        keep("previewed", (sight, self.previewed), partial(self._wash_previewed, frame))
        keep("faults", (sight, self.review), partial(self._faults, frame))

    def over(self, frame: Frame) -> None:
        painter = frame.painter
        painter.keep(
            "letters", (frame.columns, frame.rows, self.unknown_glyphs), partial(self._letters, frame)
        )
        if area := self.selected:
            box = Bounds(*(tiles * frame.tile for tiles in area))
            painter.fill(box, faded(palette.ACCENT, 0.14))
            _outline(frame, box.grown(max(1, round(frame.tile / 15))), palette.INK)
            _outline(frame, box, palette.ACCENT)
        for number, tile in enumerate(self.cursors):
            if self.held and not number and frame.tile >= _GRID_FROM:
                patch = painter.patch(looks.image, self.held, frame.pixels(1.2), frame.style, frame.assets)
                painter.stamp(patch, *frame.at(*tile), faded(palette.WHITE, 0.6))
            box = _box(frame, tile[1], tile[0], tile[0] + 1).grown(max(0, 3 - frame.tile / 2))
            painter.fill(box, faded(self.cursor_colour, 0.16))
            _outline(frame, box, faded(self.cursor_colour, 0.45 if number else 1))

    def _grid(self, frame: Frame) -> None:
        fill, size = frame.painter.fill, frame.tile
        width, height = (tiles * size for tiles in frame.picture.board.size)
        thin = max(1, round(size / 48))
        if size >= _GRID_FROM:
            colour = faded(palette.DIM, 0.11)
            for x in range(frame.columns.start, frame.columns.stop + 1):
                fill(Bounds(x * size, 0, thin, height), colour)
            for y in range(frame.rows.start, frame.rows.stop + 1):
                fill(Bounds(0, y * size, width, thin), colour)
        axes = Bounds(width // 2, 0, 0, height), Bounds(0, height // 2, width, 0)
        for axis, is_on in zip(axes, self.mirror.value, strict=True):
            if is_on:
                fill(axis.grown(thin), faded(palette.GOOD, 0.5))

    def _wash_previewed(self, frame: Frame) -> None:
        for y in frame.rows if self.previewed else ():
            for run in re.finditer(f"[{RANDOM}]+", self.previewed[y]):
                frame.painter.fill(_box(frame, y, *run.span()), _RANDOM_WASH)

    def _faults(self, frame: Frame) -> None:
        for problem in self.review.problems[:_MOST_MARKED] if self.review else ():
            colour = palette.WARNING if problem.is_error else palette.ACCENT
            for y, columns in runs(tile for tile in problem.tiles if tile[1] in frame.rows):
                frame.painter.fill(_box(frame, y, columns.start, columns.stop), faded(colour, 0.34))
            for x, y in problem.tiles[:1]:  # to be seen however small the tiles are, and without colour
                _outline(
                    frame, _box(frame, y, x, x + 1).grown(max(frame.tile / 8, 5 - frame.tile / 2)), colour
                )

    def _letters(self, frame: Frame) -> None:
        size = frame.tile * 0.6
        for y in frame.rows if frame.tile >= _GRID_FROM else ():
            for x, glyph in self.unknown_glyphs[y]:
                if x in frame.columns:
                    across, down = frame.at(x, y)
                    frame.lettering.write(glyph, across, down + size * 0.36, size, palette.INK, align=CENTRE)


def _box(frame: Frame, row: int, start: int, stop: int) -> Bounds:
    return Bounds(start * frame.tile, row * frame.tile, (stop - start) * frame.tile, frame.tile)


def _outline(frame: Frame, box: Bounds, colour: Color) -> None:
    left, top, width, height = map(round, box)
    line = max(1, round(frame.tile / 15))
    for y in top, top + height - line:
        frame.painter.fill(Bounds(left, y, width, line), colour)
    for x in left, left + width - line:
        frame.painter.fill(Bounds(x, top + line, line, height - 2 * line), colour)
