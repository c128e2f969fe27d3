"""The drawing tools. A mouse, the keyboard and a pad all come down to `press`, `move` and `release`."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import partial
from itertools import chain
from math import dist

from components import Mover, Player, Tile
from game.editor import brushes, shapes
from game.editor.document import Document
from game.editor.edits import covered, painted, starts_of, with_map_of
from game.editor.pieces import TileArea, Transform, require_few_actors, transformed
from game.editor.selection import Selection
from game.errors import GameError
from game.levels import Entry, Level
from game.levels.glyphs import definition, has, in_full
from game.levels.legend import entry_for
from resources import Catalog


class Tool(StrEnum):
    PEN = "pen"
    ERASER = "eraser"
    LINE = "line"
    RECTANGLE = "rectangle"
    FILL = "fill"
    PICK = "pick"
    SELECT = "select"


_NO_BRUSH = Tool.ERASER, Tool.PICK, Tool.SELECT
_SELECTIONS_KEPT = 100


class Mirror(Enum):
    """Whether strokes are repeated from left to right, and from top to bottom."""

    OFF = False, False
    SIDES = True, False
    FOUR_WAYS = True, True
    TOP_AND_BOTTOM = False, True

    def images(self, tiles: Iterable[Tile], size: tuple[int, int]) -> list[Tile]:
        """The tiles and their reflections."""
        (sideways, upright), every = self.value, list(tiles)
        if sideways:
            every += [(size[0] - 1 - x, y) for x, y in every]
        if upright:
            every += [(x, size[1] - 1 - y) for x, y in every]
        return every


@dataclass
class Stroke:
    tool: Tool
    brush: Entry
    start: Tile
    end: Tile
    held: Selection | None = None
    """The selection that is being dragged, as it was at the press."""


class Toolbox:
    def __init__(self, document: Document, registry: Catalog) -> None:
        self.document, self.registry = document, registry
        self.tool, self.brush, self.mirror = Tool.PEN, brushes.WALL, Mirror.OFF
        self.stroke: Stroke | None = None
        """While the pen is down."""
        self._painting_tool = Tool.PEN
        self._selection: Selection | None = None
        self._earlier = deque[Selection](maxlen=_SELECTIONS_KEPT)
        """Selections for undo and redo to bring back, the latest first."""

    @property
    def selection(self) -> Selection | None:
        if self._selection and not self._selection.is_in(self.document):
            self._selection = None
        return self._selection

    def select(self, selection: Selection | None) -> None:
        """Take the Select tool, and make whatever change the selection holds a step of undo."""
        self.use(Tool.SELECT)
        self._show(selection)
        self.release()

    def undo(self) -> None:
        self._undo_or_redo(self.document.undo)

    def redo(self) -> None:
        self._undo_or_redo(self.document.redo)

    def select_all(self) -> None:
        level = self.document.committed
        self.select(Selection.of(level, TileArea(0, 0, *level.size), self.registry))

    def delete(self) -> None:
        """Empty the selection."""
        if selection := self.selection:
            self.select(None)
            self.document.apply(with_map_of(self.document.level, selection.beneath))

    def nudge(self, right: int, down: int) -> None:
        if selection := self.selection:
            left, top, *_ = selection.area
            self.select(selection.moved_to((left + right, top + down), self.registry))

    def transform(self, how: Transform) -> None:
        """The selection, or else the whole level."""
        selection, level = self.selection, self.document.level
        if selection and selection.area != TileArea(0, 0, *level.size):
            self.select(selection.transformed(how, self.registry))
        else:
            self.document.apply(transformed(level, how, self.registry))
            if selection:
                self.select_all()

    def use(self, tool: Tool) -> None:
        self.release()
        self.tool = tool
        if tool is not Tool.SELECT:
            self._selection = None
            self._earlier.clear()
        if tool not in _NO_BRUSH:
            self._painting_tool = tool

    def choose(self, brush: Entry) -> None:
        """Take a brush, and with it the last tool that paints."""
        self.use(self._painting_tool)
        self.brush = brush

    def next_mirror(self) -> None:
        mirrors = list(Mirror)
        self.mirror = mirrors[(mirrors.index(self.mirror) + 1) % len(mirrors)]

    def brush_at(self, tile: Tile) -> Entry | None:
        """None off the map, and for a glyph that nothing defines."""
        level = self.document.level
        entry = self.holds(tile) and entry_for(level.rows[tile[1]][tile[0]], level, self.registry)
        return in_full(entry, self.registry) if entry else None

    def holds(self, tile: Tile) -> bool:
        return tile == self.clamped(tile)

    def clamped(self, tile: Tile) -> Tile:
        width, height = self.document.level.size
        return min(max(tile[0], 0), width - 1), min(max(tile[1], 0), height - 1)

    def pick(self, tile: Tile) -> None:
        if brush := self.brush_at(tile):
            self.choose(brush)

    def press(self, tile: Tile, *, erase: bool = False, shift: bool = False) -> None:
        """`shift` straightens a line, fills or hollows a rectangle, and adds a player to those there are."""
        self.release()
        if self.tool is Tool.PICK and not erase:
            self.pick(tile)
        elif self.tool is Tool.SELECT and not erase:
            self._press_to_select(tile)
        elif self.holds(tile):
            tool = Tool.PEN if self.tool in _NO_BRUSH else self.tool
            brush = brushes.FLOOR if erase or self.tool is Tool.ERASER else self.brush
            self.stroke = Stroke(tool, brush, tile, tile)
            self._draw(self.stroke, tile, shift)
            if tool is Tool.FILL:
                self.release()

    def move(self, tile: Tile, *, shift: bool = False) -> None:
        if self.stroke and tile != self.stroke.end:
            (self._drag if self.stroke.tool is Tool.SELECT else self._draw)(self.stroke, tile, shift)

    def release(self) -> None:
        self.stroke = None
        self.document.commit()
        if (selection := self.selection) and not (self._earlier and self._earlier[0] is selection):
            self._earlier.appendleft(selection)

    def cancel(self) -> None:
        if self.stroke and self.stroke.tool is Tool.SELECT:
            self._selection = self.stroke.held
        self.stroke = None
        self.document.roll_back()

    def _undo_or_redo(self, step: Callable[[], bool]) -> None:
        """What was selected at that step is selected again; failing that, the same rectangle."""
        self.release()
        before = self.selection
        if not step():
            return
        self._selection = next((each for each in self._earlier if each.is_in(self.document)), None)
        if before and not self._selection:
            left, top, width, height = before.area
            area = TileArea.between(
                self.clamped((left, top)), self.clamped((left + width - 1, top + height - 1))
            )
            self._selection = Selection.of(self.document.level, area, self.registry)

    def _show(self, selection: Selection | None) -> None:
        self._selection = selection
        if selection:
            self.document.level = with_map_of(self.document.level, selection.level)

    def _press_to_select(self, tile: Tile) -> None:
        """Inside the selection it takes hold of it. Outside, a click drops it and a drag starts another."""
        old = self.selection
        held = old if old and old.area.holds(tile) else None
        self.stroke, self._selection = Stroke(Tool.SELECT, self.brush, tile, tile, held), held
        if not old:
            self._drag(self.stroke, tile, shift=False)

    def _drag(self, stroke: Stroke, tile: Tile, shift: bool) -> None:
        stroke.end = tile
        if held := stroke.held:
            x, y = shapes.straightened(stroke.start, tile) if shift else tile
            corner = held.area.left + x - stroke.start[0], held.area.top + y - stroke.start[1]
            self._show(held.moved_to(corner, self.registry))
        else:
            area = TileArea.between(self.clamped(stroke.start), self.clamped(tile))
            self._show(Selection.of(self.document.committed, area, self.registry))

    def _draw(self, stroke: Stroke, tile: Tile, shift: bool) -> None:
        """A pen adds to what it has drawn. All else is drawn afresh, on the level as it was at the press."""
        level, found = self.document.committed, definition(stroke.brush, self.registry)
        start, last, end = stroke.start, stroke.end, self.clamped(tile)
        stroke.end = tile
        reflected = partial(self.mirror.images, size=level.size)
        area: Iterable[shapes.Run]
        if has(found, Player):
            level = level if shift else self._without_player_near(start, level)
            area = shapes.runs([end])
        elif stroke.tool is Tool.FILL:
            area = shapes.flood(level.rows, reflected([start]))
        elif stroke.tool is Tool.RECTANGLE:
            rectangle = partial(shapes.rectangle, solid=shift == (stroke.brush == brushes.WALL))
            area = chain(*map(rectangle, reflected([start]), reflected([end])))
        elif stroke.tool is Tool.PEN and has(found, Mover):
            area = shapes.runs(reflected([end]))
        elif stroke.tool is Tool.LINE or shift:
            end = shapes.straightened(start, end) if shift else end
            area = shapes.runs(reflected(shapes.line(start, end)))
        else:
            level = self.document.level
            area = shapes.runs(reflected(shapes.line(last, tile)))
        level = covered(level, area, stroke.brush, self.registry)
        if has(found, Mover):
            try:
                require_few_actors(level, self.registry)
            except GameError:
                self.cancel()
                raise
        self.document.level = level

    def _without_player_near(self, tile: Tile, level: Level) -> Level:
        """Placing the player moves the nearest one, which leaves behind whatever it stood on."""
        starts = starts_of(level, self.registry)
        if not starts:
            return level
        x, y = min(starts, key=lambda start: dist(start, tile))
        entry = level.legend.get(level.rows[y][x])
        return painted(
            level, [(x, y)], Entry(entry.on) if entry and entry.on else brushes.FLOOR, self.registry
        )
