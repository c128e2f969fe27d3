"""The still part of a board, drawn as one rectangle however large it is.

The tiles in view are baked into an image that wraps round in both directions, so scrolling bakes only the
rows and columns that come into view, and an edit only its own row.
"""

from functools import lru_cache
from math import pi
from typing import Final

import arcade
from arcade.gl import Texture2D
from PIL import Image

from game.ui.draw.art import walls
from game.ui.draw.frame import Frame
from game.ui.draw.gpu import Area
from game.ui.draw.item_slots import ItemSlots
from game.ui.draw.maze_shaders import BAKE, SHOW_LIT, SHOW_UNLIT
from game.ui.draw.sea.light import LightMap
from game.ui.draw.sea.scheme import Scheme
from game.ui.draw.sea.textures import texture
from game.ui.draw.shader import Target, vec3
from game.ui.draw.tile_rows import TileRows

_PERIOD: Final = 64
"""Rows after which the walls' colours and texture repeat."""


@lru_cache(maxsize=4)
def _board_in(area: Area, origin: tuple[int, int], size: tuple[int, int], margin: int, inset: int) -> Area:
    """The pixels of a board of that size and its margin, as far as they are `inset` inside the area."""
    (x, y, wide, high), (left, top) = area, origin
    right, bottom = min(left + size[0] + margin, wide - inset), min(top + size[1] + margin, high - inset)
    left, top = max(left - margin, inset), max(top - margin, inset)
    return x + left, y + high - bottom, max(0, right - left), max(0, bottom - top)


class TileMap:
    """For one size of board and of tile. `window` is the most columns and rows that are ever in view."""

    def __init__(self, width: int, window: tuple[int, int], tile: int, slots: ItemSlots, grow: bool) -> None:
        """With `grow`, the first walls that it is given rise out of the floor."""
        self._ctx = ctx = arcade.get_window().ctx
        self._window, self._tile, self._slots = window, tile, slots
        self.rows = TileRows(width, window[1], slots, grow)
        self._image = Target((window[0] * tile, window[1] * tile), tiled=True)
        size, depths = walls.fields()
        self._fields = ctx.texture(size, components=1, dtype="f4", data=depths)
        self._light: Texture2D | None = None
        self._pattern: Texture2D
        self._pattern_image: Image.Image | None = None
        self._light_map: LightMap | None = None
        self._look: object = None
        self._look_values: tuple[float, ...] = ()
        self._size = self._first = (0, 0)
        self._baked_left = 0

    def update(self, frame: Frame) -> None:
        """Find what is in view and what has changed. `bake` then brings the image up to date."""
        board, (columns, rows) = frame.picture.board, self._window
        width, height = self._size = board.size
        self._first = min(frame.columns.start, width - columns), min(frame.rows.start, height - rows)
        self.rows.update(frame, self._first[1])
        if self._look != (frame.scheme, board.endless):
            self._look = frame.scheme, board.endless
            self._take_look(frame.scheme)

    def bake(self, frame: Frame) -> bool:
        """Says whether that took any drawing."""
        while self.rows.emptied:
            self._erase(*self.rows.emptied.pop())
        if not (self.rows.stale or self.rows.morphs or self._baked_left != self._first[0]):
            return False
        (columns, rows), (left, top), board = self._window, self._first, frame.picture.board
        shift, half_wave = board.origin[1], _PERIOD / 2 if board.endless else min(self._size[1], _PERIOD / 2)
        image = self._image
        values = (
            *image.area,
            left, top, left % columns, (top + shift) % rows,
            columns, rows, shift % _PERIOD, pi / half_wave,
            *self._look_values,
            *self._size, self._tile,
        )  # fmt: skip
        textures = self.rows.tiles, self._fields, self._slots.texture, self._pattern
        due = self._due(frame.clock)
        self.rows.send()
        for clip, done in due:
            BAKE.replace(image, textures, (*values, done), clip)
        self.rows.stale.clear()
        self._baked_left = left
        return True

    def shine(self, frame: Frame) -> None:
        """Work out the frame's lighting. Without this, `draw` lights the maze evenly."""
        self._light_map = self._light_map or LightMap(self._window, self._tile)
        shift = frame.picture.board.origin[1] % (self._window[1] * 8)  # the shimmer repeats every 8 rows
        self._light_map.shine(frame.lighting, self._first, self.rows.blockers, shift, frame.seconds)
        self._light = self._light_map.texture

    def covered(self, area: Area, origin: tuple[int, int]) -> Area:
        """The part of the framebuffer through which nothing will show."""
        tile, (width, height) = self._tile, self._size
        return _board_in(area, origin, (width * tile, height * tile), -tile // 2 - 1, tile)

    def draw(self, frame: Frame, area: Area, origin: tuple[int, int], opacity: float, soft: bool) -> None:
        """`origin` is the board's top left corner in `area`. `soft` fades the maze at the area's edges."""
        tile, lighting, scheme, (width, height) = self._tile, frame.lighting, frame.scheme, self._size
        (columns, rows), (left, top), wave = self._window, self._first, lighting.wave
        x, y = -origin[0] / tile, -origin[1] / tile
        right, bottom = x + area[2] / tile, y + area[3] / tile
        values = (
            x, bottom, right, y,
            width, height, opacity, 0.4,
            1 / columns, 1 / rows, frame.picture.board.origin[1] % rows, 0,
            left - 1, top - 1, 1 / (columns + 2), 1 / (rows + 2),
            *vec3(scheme.floor), 0.12 / (bottom - y),
            *vec3(scheme.top), 0.12 * bottom / (bottom - y),
            lighting.darkness, lighting.flash, lighting.dim, lighting.rewind,
            wave.x + 0.5 if wave else 0, wave.y + 0.5 if wave else 0, frame.seconds * 0.4 % 1, lighting.grey,
            x, y, right, bottom,
            1.2 * soft, not soft, 0, 0,
        )  # fmt: skip
        shown = _board_in(area, origin, (width * tile, height * tile), tile * soft, 0)
        if self._light:
            SHOW_LIT.draw(area, (self._image.texture, self._light), values, (shown,))
        else:
            SHOW_UNLIT.draw(area, (self._image.texture,), values, (shown,))
        self._light = None

    def _erase(self, column: int, place: int) -> None:
        """Bare floor is clear in the image, so an eaten dot needs no shader."""
        tile, columns = self._tile, self._window[0]
        if self._baked_left <= column < self._baked_left + columns:
            area = column % columns * tile, place * tile, tile, tile
            self._image.texture.write(bytes(4 * tile * tile), viewport=area)

    def _take_look(self, scheme: Scheme) -> None:
        finish = scheme.theme.walls
        image = texture(finish.texture, scheme.theme.files.get(finish.texture), self._tile)
        if image is not self._pattern_image:
            self._pattern_image = image
            self._pattern = self._ctx.texture(image.size, components=1, data=image.tobytes())
        self._look_values = (
            *(*vec3(scheme.wall_top), 0),
            *(*vec3(scheme.wall_bottom), scheme.detail),
            *(*vec3(scheme.glow), 0),
            *(finish.fill / 100, finish.glow / 100, finish.roughness / 100, 0),
        )
        self.rows.stale.update(range(self._window[1]))

    def _due(self, clock: float) -> list[tuple[Area, float]]:
        """The parts of the image to bake, each with how far its morph has come."""
        tile, (columns, rows), left = self._tile, self._window, self._first[0]
        stale, morphs = self.rows.stale, self.rows.morphs
        runs: list[tuple[int, int, int, int, float]] = []
        places = sorted(stale.union(morphs))
        for place in places:
            start, stop, first, done = 0, columns, place, 1.0
            if morph := morphs.get(place):
                if not 0 <= (done := (clock - morph.began) / morph.steps) < 1:
                    done = 1
                    self.rows.end_morph(place)
                elif place not in stale and columns == self._size[0]:
                    start, stop = morph.columns.start, morph.columns.stop
            if runs and runs[-1][3:] == (place, done):
                old_start, old_stop, first, _, _ = runs.pop()
                start, stop = min(start, old_start), max(stop, old_stop)
            runs.append((start, stop, first, place + 1, done))
        if left != self._baked_left and len(places) < rows:
            entered = set(range(left, left + columns)) - set(
                range(self._baked_left, self._baked_left + columns)
            )
            runs[:0] = [(x % columns, x % columns + 1, 0, rows, 1) for x in entered]
        return [
            ((start * tile, first * tile, (stop - start) * tile, (end - first) * tile), done)
            for start, stop, first, end, done in runs
        ]
