"""The `Picture` of a level in the making. Only rows that have changed are worked out again."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from components import Look, Mover, Tile
from game.editor.review import Review
from game.levels import Entry, Level
from game.levels.glyphs import definition
from game.levels.legend import entry_for
from game.picture import Item, Picture
from game.picture.preview import PLACEHOLDER, level_picture
from resources import Catalog, Prefab
from resources.maze import FLOOR


class _Glyph(NamedTuple):
    terrain: str
    items: tuple[Look, ...]
    actor: Prefab | None = None
    is_unknown: bool = False


class _SketchedRow(NamedTuple):
    terrain: str
    items: tuple[Item, ...]
    actors: list[tuple[int, Prefab]]
    unknown_glyphs: list[tuple[int, str]]


class Sketch:
    def __init__(self, registry: Catalog) -> None:
        self._registry = registry
        self._legend: Mapping[str, Entry] = {}
        self._glyphs: dict[str, _Glyph] = {}
        self._rows: dict[str, _SketchedRow] = {}
        self.unknown_glyphs: list[list[tuple[int, str]]] = []
        """For each row of the last picture, the column and glyph of whatever is not understood."""

    def picture(self, level: Level, housed: Collection[Tile] = ()) -> Picture:
        if level.legend != self._legend:
            self._follow_legend(level)
        self._rows = {row: self._rows.get(row) or self._row(row, level) for row in dict.fromkeys(level.rows)}
        rows = [self._rows[row] for row in level.rows]
        self.unknown_glyphs = [row.unknown_glyphs for row in rows]
        actors = [(prefab, (x, y)) for y, row in enumerate(rows) for x, prefab in row.actors]
        terrain, items = tuple(row.terrain for row in rows), tuple(row.items for row in rows)
        return level_picture(level, terrain, items, actors, housed, self._registry)

    def _follow_legend(self, level: Level) -> None:
        self._legend = level.legend
        stale = {glyph for glyph, was in self._glyphs.items() if self._glyph(glyph, level) != was}
        self._glyphs = {glyph: was for glyph, was in self._glyphs.items() if glyph not in stale}
        self._rows = {row: was for row, was in self._rows.items() if not any(each in row for each in stale)}

    def _glyph(self, glyph: str, level: Level) -> _Glyph:
        found = definition(entry_for(glyph, level, self._registry), self._registry)
        if found is None:
            return _Glyph(FLOOR, (PLACEHOLDER,), is_unknown=True)
        items = tuple(each.get(Look) or PLACEHOLDER for each in found.prefabs if not each.get(Mover))
        return _Glyph(found.terrain, items, next((each for each in found.prefabs if each.get(Mover)), None))

    def _row(self, row: str, level: Level) -> _SketchedRow:
        glyphs, used = self._glyphs, set(row)
        glyphs |= {glyph: self._glyph(glyph, level) for glyph in used - glyphs.keys()}
        rare = {glyph for glyph in used if glyphs[glyph].actor or glyphs[glyph].is_unknown}
        placed = [(x, glyph) for x, glyph in enumerate(row) if glyph in rare] if rare else []
        return _SketchedRow(
            row.translate({ord(glyph): glyphs[glyph].terrain for glyph in used}),
            tuple([Item(x, look) for x, glyph in enumerate(row) for look in glyphs[glyph].items]),
            [(x, actor) for x, glyph in placed if (actor := glyphs[glyph].actor)],
            [(x, glyph) for x, glyph in placed if glyphs[glyph].is_unknown],
        )


def previewed(level: Level, review: Review) -> Level:
    """With `?` filled in from a review, which may be a few strokes out of date."""
    if review.filled is review.level or level.size != review.level.size:
        return level
    rows = map(_merged, level.rows, review.level.rows, review.filled.rows)
    return replace(level, rows=tuple(rows), legend={**review.filled.legend, **level.legend})


@lru_cache(maxsize=512)
def _merged(now: str, then: str, filled: str) -> str:
    if now == then:
        return filled
    return "".join([made if new == old else new for new, old, made in zip(now, then, filled, strict=True)])
