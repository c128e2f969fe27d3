"""What the editor draws on the board besides the level: the grid, mirror lines, faults and the cursor."""

import re
from functools import partial
from typing import Final

from arcade.types import Color

from components import Look, Tile
from game.editor import Mirror
from game.editor.review import Review
from game.editor.shapes import runs
from game.levels.model import RANDOM
from game.ui.draw import palette
from game.ui.draw.art import looks
from game.ui.draw.lettering import CENTRE
from game.ui.draw.painter import Box
from game.ui.draw.palette import faded
from game.ui.draw.scene import Scene

_GRID_FROM: Final = 9
"""Pixels to a tile."""
_MOST_MARKED: Final = 500
"""Problems. Any more are counted and listed, and marked as these are mended."""
_RANDOM_WASH: Final = Color(150, 120, 255, 30)


class Overlay:
    """A `Layer` for the board's view. Set its attributes before each frame."""

    def __init__(self) -> None:
        self.review: Review | None = None
        self.mirror = Mirror.OFF
        self.previewed: tuple[str, ...] = ()
        """The level's rows, while its `?` regions are shown filled."""
        self.strangers: list[list[tuple[int, str]]] = []
        self.cursors: list[Tile] = []
        """The cursor, and then its reflections."""
        self.cursor_colour = palette.HIGHLIGHT
        self.held: Look | None = None
        """What a click would place."""

    def under(self, scene: Scene) -> None:
        keep, sight = scene.painter.keep, (scene.columns, scene.rows)
        keep("grid", (sight, self.mirror), partial(self._grid, scene))
        keep("previewed", (sight, self.previewed), partial(self._wash_previewed, scene))
        keep("faults", (sight, self.review), partial(self._faults, scene))

    def over(self, scene: Scene) -> None:
        painter = scene.painter
        painter.keep("strangers", (scene.columns, scene.rows, self.strangers), partial(self._letters, scene))
        for number, tile in enumerate(self.cursors):
            if self.held and not number and scene.tile >= _GRID_FROM:
                patch = painter.patch(looks.image, self.held, scene.pixels(1.2), scene.style, scene.assets)
                painter.stamp(patch, *scene.at(*tile), faded(palette.WHITE, 0.6))
            box = _box(scene, tile[1], tile[0], tile[0] + 1).grown(max(0, 3 - scene.tile / 2))
            painter.fill(box, faded(self.cursor_colour, 0.16))
            _outline(scene, box, faded(self.cursor_colour, 0.45 if number else 1))

    def _grid(self, scene: Scene) -> None:
        fill, size = scene.painter.fill, scene.tile
        width, height = (tiles * size for tiles in scene.picture.board.size)
        thin = max(1, round(size / 48))
        if size >= _GRID_FROM:
            colour = faded(palette.DIM, 0.11)
            for x in range(scene.columns.start, scene.columns.stop + 1):
                fill(Box(x * size, 0, thin, height), colour)
            for y in range(scene.rows.start, scene.rows.stop + 1):
                fill(Box(0, y * size, width, thin), colour)
        axes = Box(width // 2, 0, 0, height), Box(0, height // 2, width, 0)
        for axis, is_on in zip(axes, self.mirror.value, strict=True):
            if is_on:
                fill(axis.grown(thin), faded(palette.GOOD, 0.5))

    def _wash_previewed(self, scene: Scene) -> None:
        for y in scene.rows if self.previewed else ():
            for run in re.finditer(f"[{RANDOM}]+", self.previewed[y]):
                scene.painter.fill(_box(scene, y, *run.span()), _RANDOM_WASH)

    def _faults(self, scene: Scene) -> None:
        for problem in self.review.problems[:_MOST_MARKED] if self.review else ():
            colour = palette.WARNING if problem.is_error else palette.ACCENT
            for y, columns in runs(tile for tile in problem.tiles if tile[1] in scene.rows):
                scene.painter.fill(_box(scene, y, columns.start, columns.stop), faded(colour, 0.34))
            for x, y in problem.tiles[:1]:  # to be seen however small the tiles are, and without colour
                _outline(
                    scene, _box(scene, y, x, x + 1).grown(max(scene.tile / 8, 5 - scene.tile / 2)), colour
                )

    def _letters(self, scene: Scene) -> None:
        size = scene.tile * 0.6
        for y in scene.rows if scene.tile >= _GRID_FROM else ():
            for x, glyph in self.strangers[y]:
                if x in scene.columns:
                    across, down = scene.at(x, y)
                    scene.lettering.write(glyph, across, down + size * 0.36, size, palette.INK, align=CENTRE)


def _box(scene: Scene, row: int, start: int, stop: int) -> Box:
    return Box(start * scene.tile, row * scene.tile, (stop - start) * scene.tile, scene.tile)


def _outline(scene: Scene, box: Box, colour: Color) -> None:
    left, top, width, height = map(round, box)
    line = max(1, round(scene.tile / 15))
    for y in top, top + height - line:
        scene.painter.fill(Box(left, y, width, line), colour)
    for x in left, left + width - line:
        scene.painter.fill(Box(x, top + line, line, height - 2 * line), colour)
