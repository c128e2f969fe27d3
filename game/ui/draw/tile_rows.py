"""The rows of a board that are in view, as numbers in textures: a wall's shape and an item for each tile.

Row `y` of the world has the place `y % count`, so scrolling lays only the rows that come into view.
"""

from collections.abc import Iterable
from itertools import compress
from operator import is_not
from typing import Final, NamedTuple

import arcade

from components import Stage
from game.picture import Board, Item
from game.ui.draw.art import walls
from game.ui.draw.frame import Frame
from game.ui.draw.item_slots import ItemSlots
from game.ui.draw.sea.scheme import follows

_MORPH_STEPS, _MORPH_STEPS_IN_PLAY = 44, 22
_CROWD: Final = 24
"""A row with more items than this, dots apart, has them in the image, where they are small and still."""


class _Ground(NamedTuple):
    terrain: tuple[str, str, str]
    """With the rows above and below, which shape its walls."""
    walls: bytes
    slots: bytes
    """Those of hatching, and of crowded doors."""
    doors: list[tuple[int, bool]]


class _Row(NamedTuple):
    ground: _Ground
    items: tuple[Item, ...]
    slots: bytes
    loose: list[Item]
    world_row: int


class Morph(NamedTuple):
    """A row's change from the walls and slots that it had."""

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


def _changed_columns(old: _Row, new: _Row) -> range:
    walls = int.from_bytes(old.ground.walls) ^ int.from_bytes(new.ground.walls)
    changed = (walls | int.from_bytes(old.slots) ^ int.from_bytes(new.slots)).to_bytes(len(new.slots))
    return range(len(changed) - len(changed.lstrip(b"\0")), len(changed.rstrip(b"\0")))


class TileRows:
    def __init__(self, width: int, count: int, slots: ItemSlots, grow: bool) -> None:
        """With `grow`, the first walls that it is given rise out of the floor."""
        ctx = arcade.get_window().ctx
        self._count, self._slots, self._grow = count, slots, grow
        self.tiles = ctx.texture((width, count), filter=(ctx.NEAREST, ctx.NEAREST))
        """Each tile's wall and item, and then those before a morph."""
        self.blockers = ctx.texture((width, count), components=1, wrap_x=ctx.CLAMP_TO_EDGE)
        """Where light cannot pass."""
        self.morphs: dict[int, Morph] = {}
        self.stale: set[int] = set()
        """The places that have changed. Whoever draws them empties it."""
        self.emptied: list[tuple[int, int]] = []
        """Likewise, each column and place where an item has gone and left bare floor."""
        self.loose: list[tuple[int, Item]] = []
        """The items in view that are left to be drawn as sprites, each with its row."""
        self.doors: list[tuple[int, int, bool]] = []
        self._rows: dict[int, _Row] = {}
        self._unsent: set[int] = set()
        self._board: Board | None = None
        self._top = self._step = 0

    def update(self, frame: Frame, top: int) -> None:
        """`top` is the board's first row in view."""
        board, old, old_top, count = frame.picture.board, self._board, self._top, self._count
        if board is not old or top != old_top:
            in_view = range(top, top + count)
            due: Iterable[int] = in_view
            if old and board.origin == old.origin and board.terrain == old.terrain:
                due = compress(in_view, map(is_not, board.items[top:], old.items[top:]))
                if top != old_top:
                    due = sorted({*due, *set(in_view).difference(range(old_top, old_top + count))})
            changed = [y for y in due if self._lay(frame, y)]
            if changed or due is in_view:
                rows = [(y, self._rows[(y + board.origin[1]) % count]) for y in in_view]
                self.loose = [(y, item) for y, row in rows for item in row.loose]
                self.doors = [(x, y, upright) for y, row in rows for x, upright in row.ground.doors]
            self._board, self._top, self._grow = board, top, False
        self._step = frame.picture.step

    def end_morph(self, place: int) -> None:
        del self.morphs[place]
        self._unsent.add(place)

    def send(self) -> None:
        """Bring `tiles` up to date."""
        while self._unsent:
            self._send(self._unsent.pop())

    def _lay(self, frame: Frame, y: int) -> bool:
        """Says whether its loose items are others now."""
        board = frame.picture.board
        world_row, terrain, items = y + board.origin[1], around(board.terrain, y), board.items[y]
        place = world_row % self._count
        old = self._rows.get(place)
        ground = old.ground if old and old.ground.terrain == terrain else self._lay_ground(terrain, place)
        if old and old.world_row != world_row:
            old = None
        if old and old.ground is ground and old.items is items:
            return False
        row = self._rows[place] = self._lay_items(ground, items, world_row)
        has_same_walls = old is not None and old.ground.walls == ground.walls
        if old and has_same_walls and place not in self.morphs:
            columns = _changed_columns(old, row)
            if not any(row.slots[x] or ground.walls[x] for x in columns):
                self.emptied += [(x, place) for x in columns]
                self._unsent.add(place)
                return old.loose != row.loose
        is_rebuilt = old and (not has_same_walls or row.slots.count(0) < old.slots.count(0))
        steps = _MORPH_STEPS_IN_PLAY if frame.picture.stage is Stage.PLAYING else _MORPH_STEPS
        if self._grow:
            nothing = bytes(len(row.slots))
            self.morphs[place] = Morph(frame.clock, steps, nothing, nothing, range(len(nothing)))
        elif old and is_rebuilt and follows(self._step, frame.picture.step):
            self.morphs[place] = Morph(
                frame.clock, steps, old.ground.walls, old.slots, _changed_columns(old, row)
            )
        elif not has_same_walls:
            self.morphs.pop(place, None)
        if not (old and has_same_walls and old.slots == row.slots):
            self._unsent.add(place)
            self.stale.add(place)
        return not old or old.loose != row.loose

    def _lay_ground(self, terrain: tuple[str, str, str], place: int) -> _Ground:
        row = terrain[1]
        self.blockers.write(walls.mask(row), viewport=(0, place, len(row), 1))
        slots = bytearray(len(row))
        if "?" in row:
            hatch = self._slots.hatch()
            slots = bytearray([hatch if kind == "?" else 0 for kind in row])
        doors = doors_in(*terrain)
        if len(doors) > _CROWD:
            for x, upright in doors:
                slots[x] = self._slots.door(upright)
            doors = []
        return _Ground(terrain, walls.field_numbers(*terrain), bytes(slots), doors)

    def _lay_items(self, ground: _Ground, items: tuple[Item, ...], world_row: int) -> _Row:
        slots, terrain, loose = bytearray(ground.slots), ground.terrain[1], []
        crowded = len(items) > _CROWD and len([1 for item in items if item.look.shape != "dot"]) > _CROWD
        last, slot = None, 0
        for item in items:
            x, look, _ = item
            if look is not last:
                last, slot = look, self._slots.look(look) if crowded else self._slots.if_still(look)
            if slot and (crowded or (not slots[x] and terrain[x] == " ")):
                slots[x] = slot
            else:
                loose.append(item)
        return _Row(ground, items, bytes(slots), loose, world_row)

    def _send(self, place: int) -> None:
        row, morph = self._rows[place], self.morphs.get(place)
        texels = bytearray(4 * len(row.slots))
        texels[0::4], texels[1::4] = row.ground.walls, row.slots
        texels[2::4], texels[3::4] = (morph.walls, morph.slots) if morph else (row.ground.walls, row.slots)
        self.tiles.write(bytes(texels), viewport=(0, place, len(row.slots), 1))
