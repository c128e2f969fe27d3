"""The still part of a board, drawn as one rectangle however large it is.

The tiles in view are baked into an image that wraps round in both directions, so scrolling bakes only the
rows and columns that come into view, and an edit only its own row.
"""

from collections.abc import Iterator
from itertools import groupby
from math import pi
from typing import Final, NamedTuple

import arcade
from arcade.gl import Texture2D
from PIL import Image

from components import Stage
from game.picture import Board, Item
from game.ui.draw.art import walls
from game.ui.draw.frame import Frame
from game.ui.draw.item_slots import ItemSlots
from game.ui.draw.maze_shaders import BAKE, SHOW_LIT, SHOW_UNLIT
from game.ui.draw.painter import Bounds
from game.ui.draw.sea.light import LightMap
from game.ui.draw.sea.scheme import Scheme, follows
from game.ui.draw.sea.textures import texture
from game.ui.draw.shader import Area, Target, vec4

_MORPH_STEPS, _MORPH_STEPS_IN_PLAY = 44, 22
_CROWD: Final = 24
"""A row with more items than this, dots apart, has them in the image, where they are small and still."""
_PERIOD: Final = 64
"""Rows after which the walls' colours and texture repeat."""


class _Row(NamedTuple):
    terrain: tuple[str, str, str]
    """With the rows above and below, which shape its walls."""
    walls: bytes
    ground: bytes
    """The item slots of hatching, and of crowded doors."""
    doors: list[tuple[int, bool]]
    items: tuple[Item, ...] | None = None
    slots: bytes = b""
    loose: tuple[Item, ...] = ()
    world_row: int = 0


class _Morph(NamedTuple):
    began: float
    steps: int
    walls: bytes
    slots: bytes
    columns: range
    """Those that change."""


def around(terrain: tuple[str, ...], y: int) -> tuple[str, str, str]:
    return terrain[y - 1] if y else "", terrain[y], terrain[y + 1] if y + 1 < len(terrain) else ""


def doors_in(above: str, row: str, below: str) -> list[tuple[int, bool]]:
    """The column of each door in `row`, and whether it stands upright between walls above and below."""

    def upright(x: int) -> bool:
        beside, over = row[x - 1 : x] + row[x + 1 : x + 2], above[x : x + 1] + below[x : x + 1]
        return over.count(" ") < beside.count(" ")

    return [(x, upright(x)) for x, kind in enumerate(row) if kind == "-"] if "-" in row else []


def _is_rebuilt(old: _Row, new: _Row) -> bool:
    """Whether it has other walls, or has been filled with dots again."""
    return old.walls != new.walls or new.slots.count(0) < old.slots.count(0)


def _changed_columns(old: _Row, new: _Row) -> range:
    tiles = zip(old.walls, old.slots, new.walls, new.slots, strict=True)
    changed = [x for x, tile in enumerate(tiles) if tile[:2] != tile[2:]]
    return range(changed[0], changed[-1] + 1)


def _area_of(part: Bounds, area: Area) -> Area:
    left, top, width, height = map(int, part)
    return area[0] + left, area[1] + area[3] - top - height, width, height


class TileMap:
    """For one size of board and of tile. `window` is the most columns and rows that are ever in view."""

    def __init__(self, width: int, window: tuple[int, int], tile: int, slots: ItemSlots, grow: bool) -> None:
        """With `grow`, the first walls that it is given rise out of the floor."""
        self._ctx = ctx = arcade.get_window().ctx
        self._window, self._tile, self._slots, self._grow = window, tile, slots, grow
        self._image = Target((window[0] * tile, window[1] * tile), tiled=True)
        self._map = ctx.texture((width, window[1]), filter=(ctx.NEAREST, ctx.NEAREST))
        self._blockers = ctx.texture((width, window[1]), components=1, wrap_x=ctx.CLAMP_TO_EDGE)
        size, depths = walls.fields()
        self._fields = ctx.texture(size, components=1, dtype="f4", data=depths)
        self._light: Texture2D | None = None
        self._pattern: Texture2D
        self._pattern_image: Image.Image | None = None
        self._light_map: LightMap | None = None
        self._rows: dict[int, _Row] = {}
        """By their place in the image."""
        self._morphs: dict[int, _Morph] = {}
        self._board: Board | None = None
        self._baked_in: object = None
        self._stale: set[int] = set()
        self._first, self._step, self._baked_left = (0, 0), 0, 0
        self.loose: list[tuple[int, Item]] = []
        """The items in view that the image leaves to be drawn as sprites, each with its row."""
        self.doors: list[tuple[int, int, bool]] = []

    def update(self, frame: Frame) -> None:
        """Find what is in view and what has changed. `bake` then brings the image up to date."""
        board, (columns, rows) = frame.picture.board, self._window
        width, height = board.size
        first = min(frame.columns.start, width - columns), min(frame.rows.start, height - rows)
        if board is not self._board or first[1] != self._first[1]:
            self._stale.update(self._lay_rows(frame, first[1]))
        self._board, self._first, self._step, self._grow = board, first, frame.picture.step, False
        if self._baked_in != (look := (frame.scheme, board.endless)):
            self._baked_in = look
            self._choose_pattern(frame.scheme)
            self._stale.update(range(rows))

    def bake(self, frame: Frame) -> bool:
        """Says whether there was anything to do."""
        if not (self._stale or self._morphs or self._baked_left != self._first[0]):
            return False
        self._bake(frame, self._stale, self._baked_left)
        self._stale, self._baked_left = set(), self._first[0]
        return True

    def shine(self, frame: Frame) -> None:
        """Work out the frame's lighting. Without this, `draw` lights the maze evenly."""
        self._light_map = self._light_map or LightMap(self._window, self._tile)
        shift = frame.picture.board.origin[1] % (self._window[1] * 8)  # the shimmer repeats every 8 rows
        self._light_map.shine(frame.lighting, self._first, self._blockers, shift, frame.seconds)
        self._light = self._light_map.texture

    def covered(self, frame: Frame, area: Area, origin: tuple[int, int]) -> Area:
        """The part of the framebuffer through which nothing will show."""
        room = Bounds(0, 0, *area[2:]).grown(-self._tile)
        return _area_of(self._bounds(frame, origin).grown(-self._tile // 2 - 1).within(room), area)

    def draw(self, frame: Frame, area: Area, origin: tuple[int, int], opacity: float, soft: bool) -> None:
        """`origin` is the board's top left corner in `area`. `soft` fades the maze at the area's edges."""
        tile, lighting, scheme, board = self._tile, frame.lighting, frame.scheme, frame.picture.board
        (columns, rows), (left, top), wave = self._window, self._first, lighting.wave
        x, y = -origin[0] / tile, -origin[1] / tile
        right, bottom = x + area[2] / tile, y + area[3] / tile
        values = (
            *(*board.size, opacity, 0.4),
            *(1 / columns, 1 / rows, board.origin[1] % rows, 0),
            *(left - 1, top - 1, 1 / (columns + 2), 1 / (rows + 2)),
            *vec4(scheme.floor, 0.12 / (bottom - y)),
            *vec4(scheme.top, 0.12 * bottom / (bottom - y)),
            *(lighting.darkness, lighting.flash, lighting.dim, lighting.rewind),
            *(
                wave.x + 0.5 if wave else 0,
                wave.y + 0.5 if wave else 0,
                frame.seconds * 0.4 % 1,
                lighting.grey,
            ),
            *(x, y, right, bottom),
            *((1.2, 0, 0, 0) if soft else (0, 1, 0, 0)),
        )
        shown = self._bounds(frame, origin).grown(tile if soft else 0).within(Bounds(0, 0, *area[2:]))
        shader, light = (SHOW_LIT, [self._light]) if self._light else (SHOW_UNLIT, [])
        shader.draw(
            area, (x, bottom, right, y), [self._image.texture, *light], values, [_area_of(shown, area)]
        )
        self._light = None

    def _bounds(self, frame: Frame, origin: tuple[int, int]) -> Bounds:
        width, height = frame.picture.board.size
        return Bounds(origin[0], origin[1], width * self._tile, height * self._tile)

    def _lay_rows(self, frame: Frame, top: int) -> Iterator[int]:
        """Yields the places in the image that have changed."""
        board, count = frame.picture.board, self._window[1]
        playing_on = follows(self._step, frame.picture.step)
        steps = _MORPH_STEPS_IN_PLAY if frame.picture.stage is Stage.PLAYING else _MORPH_STEPS
        self.loose, self.doors = [], []
        for y in range(top, top + count):
            world_row = y + board.origin[1]
            place, terrain = world_row % count, around(board.terrain, y)
            row = old = self._rows.get(place)
            if row is None or row.terrain != terrain:
                row = self._lay_ground(terrain, place)
            if row.items is not board.items[y] or row.world_row != world_row:
                row = self._rows[place] = self._lay_items(row, board.items[y], world_row)
                same_row = old is not None and old.world_row == world_row
                if self._grow:
                    nothing = bytes(len(row.walls))
                    self._morphs[place] = _Morph(frame.clock, steps, nothing, nothing, range(len(nothing)))
                elif old and same_row and playing_on and _is_rebuilt(old, row):
                    columns = _changed_columns(old, row)
                    self._morphs[place] = _Morph(frame.clock, steps, old.walls, old.slots, columns)
                elif not (old and same_row and old.walls == row.walls):
                    self._morphs.pop(place, None)
                if not (old and same_row and (old.walls, old.slots) == (row.walls, row.slots)):
                    self._send(place)
                    yield place
            if row.loose:
                self.loose += [(y, item) for item in row.loose]
            if row.doors:
                self.doors += [(x, y, upright) for x, upright in row.doors]

    def _lay_ground(self, terrain: tuple[str, str, str], place: int) -> _Row:
        row = terrain[1]
        self._blockers.write(walls.mask(row), viewport=(0, place, len(row), 1))
        ground = bytearray(len(row))
        if "?" in row:
            hatch = self._slots.hatch()
            ground = bytearray([hatch if kind == "?" else 0 for kind in row])
        doors = doors_in(*terrain)
        if len(doors) > _CROWD:
            for x, upright in doors:
                ground[x] = self._slots.door(upright)
            doors = []
        return _Row(terrain, walls.field_numbers(*terrain), bytes(ground), doors)

    def _lay_items(self, row: _Row, items: tuple[Item, ...], world_row: int) -> _Row:
        slots, terrain, loose = bytearray(row.ground), row.terrain[1], []
        crowded = len(items) > _CROWD and len([1 for item in items if item.look.shape != "dot"]) > _CROWD
        last, slot = None, 0
        for item in items:
            x, look, _ = item
            if look is not last:
                if look != last:
                    slot = self._slots.look(look) if crowded or self._slots.is_still(look) else 0
                last = look
            if slot and (crowded or (not slots[x] and terrain[x] == " ")):
                slots[x] = slot
            else:
                loose.append(item)
        return row._replace(items=items, slots=bytes(slots), loose=tuple(loose), world_row=world_row)

    def _send(self, place: int) -> None:
        row = self._rows[place]
        before = self._morphs.get(place) or row
        texels = bytearray(4 * len(row.walls))
        texels[0::4], texels[1::4], texels[2::4], texels[3::4] = (
            row.walls,
            row.slots,
            before.walls,
            before.slots,
        )
        self._map.write(bytes(texels), viewport=(0, place, len(row.walls), 1))

    def _choose_pattern(self, scheme: Scheme) -> None:
        name = scheme.theme.walls.texture
        image = texture(name, scheme.theme.files.get(name), self._tile)
        if image is not self._pattern_image:
            self._pattern_image = image
            self._pattern = self._ctx.texture(image.size, components=1, data=image.tobytes())

    def _bake(self, frame: Frame, stale: set[int], old_left: int) -> None:
        tile, (columns, rows), (left, top) = self._tile, self._window, self._first
        progress, whole = dict.fromkeys(stale, 1.0), range(columns)
        spans = dict.fromkeys(stale, whole)
        for place, morph in list(self._morphs.items()):
            progress[place] = (frame.clock - morph.began) / morph.steps
            if not 0 <= progress[place] < 1:
                progress[place] = 1
                del self._morphs[place]
                self._send(place)
            is_partial = progress[place] < 1 and columns == frame.picture.board.size[0]
            spans.setdefault(place, morph.columns if is_partial else whole)
        parts: list[tuple[Area, float]] = []
        if len(progress) < rows:
            entered = (x for x in range(left, left + columns) if not old_left <= x < old_left + columns)
            parts += [((x % columns * tile, 0, tile, rows * tile), 1) for x in entered]
        for done, run in groupby(range(rows), progress.get):
            if done is not None:
                places = list(run)
                start, stop = min(spans[n].start for n in places), max(spans[n].stop for n in places)
                parts.append(
                    ((start * tile, places[0] * tile, (stop - start) * tile, len(places) * tile), done)
                )

        board, scheme, finish = frame.picture.board, frame.scheme, frame.scheme.theme.walls
        shift, half_wave = board.origin[1], _PERIOD / 2 if board.endless else min(board.size[1], _PERIOD / 2)
        values = (
            *(left, top, left % columns, (top + shift) % rows),
            *(columns, rows, shift % _PERIOD, pi / half_wave),
            *vec4(scheme.wall_top, 0),
            *vec4(scheme.wall_bottom, scheme.detail),
            *vec4(scheme.glow, 0),
            *(finish.fill / 100, finish.glow / 100, finish.roughness / 100, 0),
            *(*board.size, tile),
        )
        image, textures = self._image, [self._map, self._fields, self._slots.texture, self._pattern]
        with image.replacing():
            for clip, done in parts:
                BAKE.draw(image.area, image.area, textures, (*values, done), [clip])
