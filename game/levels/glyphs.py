"""Between a brush, which is a legend `Entry`, and the glyph that stands for it in one level."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from string import ascii_uppercase, digits
from typing import Final

from components import Ghost, Mover
from game.errors import GameError
from game.levels.legend import TileDefinition, entry_for, interpret
from game.levels.model import TERRAIN, Entry, Level
from resources import Catalog, Maze
from resources.maze import DOOR, FLOOR, WALL

_READABLE: Final = ascii_uppercase + digits + "@$%&*+=<>~!^/|:;()[]{}"
_FIRST_CJK: Final = 0x4E00
"""The first of thousands of printable characters, for when the readable ones run out."""


def definition(brush: Entry | None, registry: Catalog) -> TileDefinition | None:
    """None if it cannot be understood, as when its mod is not loaded."""
    try:
        return interpret(brush, registry) if brush else None
    except (GameError, ValueError):
        return None


def definitions(level: Level, registry: Catalog) -> dict[str, TileDefinition | None]:
    """Of each glyph in the map or the legend."""
    used = sorted({*level.legend, *"".join(level.rows)})
    return {glyph: definition(entry_for(glyph, level, registry), registry) for glyph in used}


def has(found: TileDefinition | None, component: type) -> bool:
    return bool(found and any(prefab.get(component) for prefab in found.prefabs))


def glyphs_with(component: type, level: Level, registry: Catalog) -> list[str]:
    return [glyph for glyph, found in definitions(level, registry).items() if has(found, component)]


def count_actors(level: Level, registry: Catalog) -> int:
    return sum(map("".join(level.rows).count, glyphs_with(Mover, level, registry)))


def maze_of(level: Level, registry: Catalog) -> Maze:
    """A `?` region counts as floor, and so does whatever is not understood."""
    terrain = {
        ord(glyph): found.terrain if found and found.terrain in (WALL, DOOR) else FLOOR
        for glyph, found in definitions(level, registry).items()
    }
    return Maze([row.translate(terrain) for row in level.rows], level.rules.wrap)


def in_full(brush: Entry, registry: Catalog) -> Entry:
    """With its prefabs' full names, so that two spellings of a brush are equal."""

    def full(name: str) -> str:
        return name.lower() if name.lower() in TERRAIN else registry.prefabs.full_name(name) or name

    return replace(brush, prefab=full(brush.prefab), on=brush.on and full(brush.on))


def glyph_for(brush: Entry, level: Level, registry: Catalog) -> tuple[str, Level]:
    """The brush's glyph, and the level with whatever its legend needs for that.

    A mod's prefab is always put in the legend, so that the file says which mod it needs.
    """
    brush = in_full(brush, registry)
    prefab = registry.prefabs.get(brush.prefab)
    usual = TERRAIN.get(brush.prefab) or (prefab.glyph if prefab else "")
    is_plain = bool(usual) and usual not in level.legend and brush == Entry(brush.prefab)
    if is_plain and ":" not in brush.prefab:
        return usual, level
    for glyph, entry in level.legend.items():
        if in_full(entry, registry) == brush:
            return glyph, level
    glyph = usual if is_plain else _free_glyph(brush, level, registry)
    return glyph, replace(level, legend={**level.legend, glyph: brush})


def _free_glyph(brush: Entry, level: Level, registry: Catalog) -> str:
    """Its other case must be free too, since a letter that nothing defines is read as that."""
    taken = {*"".join(level.rows), *level.legend, *registry.glyphs}
    return next(glyph for glyph in _candidates(brush, registry) if not {glyph, glyph.swapcase()} & taken)


def _candidates(brush: Entry, registry: Catalog) -> Iterator[str]:
    """First the letters of its name: A for an ambusher."""
    found = definition(brush, registry)
    ghost = found.prefabs[-1].get(Ghost) if found and found.prefabs else None
    name = (ghost and ghost.personality) or brush.prefab
    yield from (letter for letter in name.rpartition(":")[2].upper() if letter in _READABLE)
    yield from _READABLE
    yield from map(chr, count(_FIRST_CJK))
