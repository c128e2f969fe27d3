"""The selected rectangle, and what can be done with it. Each call is one step of undo, once committed."""

from dataclasses import dataclass, replace

from components import Tile
from game.editor import edits
from game.editor.document import Document
from game.editor.pieces import (
    TileArea,
    Transform,
    emptied,
    piece_of,
    require_few_actors,
    stamped,
    transformed,
)
from game.levels import Level
from resources import Catalog


@dataclass(frozen=True)
class Selection:
    """It floats: what it is moved over comes back when it moves on."""

    area: TileArea
    piece: Level
    beneath: Level
    """The level without it."""
    level: Level
    """The level with it. The selection ends when the document holds any other."""

    @classmethod
    def of(cls, level: Level, area: TileArea, registry: Catalog) -> "Selection":
        return cls(area, piece_of(level, area, registry), emptied(level, area, registry), level)

    @classmethod
    def pasted(cls, level: Level, piece: Level, corner: Tile, registry: Catalog) -> "Selection":
        """As near the corner as it fits. The level grows if it is too small."""
        size = max(level.size[0], piece.size[0]), max(level.size[1], piece.size[1])
        if size != level.size:
            level = edits.resized(level, *size, "top left", registry)
        selection = cls(TileArea(*corner, *piece.size), piece, level, level)._inside(registry)
        require_few_actors(selection.level, registry)
        return selection

    def is_in(self, document: Document) -> bool:
        return self.level.rows == document.level.rows

    def moved_to(self, corner: Tile, registry: Catalog) -> "Selection":
        """At least one of its tiles stays on the map."""
        left, top = (
            min(max(at, 1 - length), most - 1)
            for at, length, most in zip(corner, self.piece.size, self.beneath.size, strict=True)
        )
        level = stamped(self.beneath, self.piece, (left, top), registry)
        return replace(self, area=TileArea(left, top, *self.piece.size), level=level)

    def transformed(self, how: Transform, registry: Catalog) -> "Selection":
        """About its middle."""
        piece, (left, top, width, height) = transformed(self.piece, how, registry), self.area
        area = TileArea(
            left + int((width - piece.size[0]) / 2), top + int((height - piece.size[1]) / 2), *piece.size
        )
        turned = replace(self, area=area, piece=piece)
        return turned._inside(registry) if how is Transform.ROTATE else turned.moved_to((left, top), registry)

    def _inside(self, registry: Catalog) -> "Selection":
        (width, height), area = self.beneath.size, self.area
        left, top = min(area.left, width - area.width), min(area.top, height - area.height)
        return self.moved_to((max(0, left), max(0, top)), registry)
