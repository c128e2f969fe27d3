"""A rectangle of a level, as a small level of its own: cutting one out, turning it, and putting it down."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from components import DOWN, LEFT, RIGHT, UP, Direction, Tile
from game.editor import forms
from game.editor.edits import transposed
from game.errors import GameError
from game.levels import Entry, Level
from game.levels.fields import FieldError
from game.levels.glyphs import count_actors, glyph_for
from game.levels.legend import entry_for
from game.levels.model import MAX_ACTORS
from resources import Catalog
from resources.maze import FLOOR


class TileArea(NamedTuple):
    """In tiles. It may reach past the edges of the map."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, corner: Tile, opposite: Tile) -> "TileArea":
        (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
        return cls(left, top, right - left + 1, bottom - top + 1)

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] - self.left < self.width and 0 <= tile[1] - self.top < self.height


class Transform(Enum):
    """The value gives what up, left, down and right become."""

    FLIP_SIDEWAYS = UP, RIGHT, DOWN, LEFT
    FLIP_UPSIDE_DOWN = DOWN, LEFT, UP, RIGHT
    ROTATE = RIGHT, UP, LEFT, DOWN
    """Clockwise."""


def piece_of(level: Level, area: TileArea, registry: Catalog) -> Level:
    """Its legend holds just what its glyphs need. The area must lie on the map."""
    lines = level.rows[area.top : area.top + area.height]
    rows = tuple(row[area.left : area.left + area.width] for row in lines)
    meanings = {glyph: entry_for(glyph, level, registry) for glyph in sorted(set("".join(rows)))}
    bare = Level(rows)
    legend = {
        glyph: entry
        for glyph, entry in meanings.items()
        if entry and (glyph in level.legend or entry != entry_for(glyph, bare, registry))
    }
    return replace(bare, legend=legend)


def emptied(level: Level, area: TileArea, registry: Catalog) -> Level:
    return stamped(level, Level((FLOOR * area.width,) * area.height), (area.left, area.top), registry)


def stamped(level: Level, piece: Level, corner: Tile, registry: Catalog) -> Level:
    """Each of its glyphs becomes the level's own for the same thing. What lies off the map is left out."""
    table = {}
    for glyph in sorted(set("".join(piece.rows))):
        entry = entry_for(glyph, piece, registry)
        if entry and entry != entry_for(glyph, level, registry):
            table[ord(glyph)], level = glyph_for(entry, level, registry)
    (left, top), (width, height), rows = corner, level.size, list(level.rows)
    start, stop = max(left, 0), min(left + piece.size[0], width)
    for y in range(max(top, 0), min(top + piece.size[1], height)) if start < stop else ():
        part = piece.rows[y - top][start - left : stop - left].translate(table)
        rows[y] = rows[y][:start] + part + rows[y][stop:]
    return replace(level, rows=tuple(rows))


def transformed(level: Level, how: Transform, registry: Catalog) -> Level:
    """Whatever points some way, such as a current, turns with it."""
    table = {}
    for glyph in sorted(set("".join(level.rows))):
        entry = entry_for(glyph, level, registry)
        if entry and (turned := _turned(entry, how, registry)) != entry:
            table[ord(glyph)], level = glyph_for(turned, level, registry)
    rows = [row.translate(table) for row in level.rows]
    if how is Transform.FLIP_SIDEWAYS:
        return replace(level, rows=tuple(row[::-1] for row in rows))
    return replace(level, rows=transposed(rows[::-1]) if how is Transform.ROTATE else tuple(rows[::-1]))


def require_few_actors(level: Level, registry: Catalog) -> None:
    if count_actors(level, registry) > MAX_ACTORS:
        raise GameError(f"A level holds at most {MAX_ACTORS:,} players and ghosts.")


def _turned(entry: Entry, how: Transform, registry: Catalog) -> Entry:
    ways = {way.name.lower(): how.value[way].name.lower() for way in Direction}
    stem, _, way = entry.prefab.rpartition("-")
    if way in ways and (sibling := f"{stem}-{ways[way]}") in registry.prefabs:  # a prefab for each way
        return replace(entry, prefab=sibling)
    try:
        questions = forms.brush_questions(entry, registry)
        pointing = [each for each in questions if each.answer in ways and ways.keys() <= each.options.keys()]
        answers = {each.key: ways[each.answer] for each in pointing if ways[each.answer] != each.answer}
        return forms.brush_with(entry, answers, registry) if answers else entry
    except FieldError:  # a mod's component whose fields cannot be read
        return entry
