"""Adds what another game's grid leaves to its code: the player, ghosts and dots."""

from dataclasses import replace
from math import dist
from typing import Final

from components import Ghost, Mover, Player, Tile
from game.levels.glyphs import definitions, glyph_for, has, maze_of
from game.levels.importing.walls import areas
from game.levels.model import Entry, Level
from resources import Catalog
from resources.layout import Layout
from resources.maze import DOOR, FLOOR, WALL

_TILES_FOR_A_GHOST: Final = 50
_MOST_GHOSTS: Final = 4


def missing(level: Level, registry: Catalog) -> list[str]:
    """Which of "a player", "ghosts" and "dots" it has none of."""
    used = set("".join(level.rows))
    things = [found for glyph, found in definitions(level, registry).items() if found and glyph in used]
    present = {
        "a player": any(has(each, Player) for each in things),
        "ghosts": any(has(each, Ghost) for each in things),
        "dots": any(each.is_needed or each.terrain == "?" for each in things),
    }
    return [name for name, is_there in present.items() if not is_there]


def in_words(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def completed(level: Level, registry: Catalog) -> Level:
    """The player goes low in the middle, ghosts in a house or else far away, and dots on the floor."""
    lacking, known = missing(level, registry), definitions(level, registry)
    maze = maze_of(level, registry)
    glyph_at = {
        (x, y): glyph
        for y, row in enumerate(level.rows)
        for x, glyph in enumerate(row)
        if maze.rows[y][x] not in (WALL, DOOR)
    }
    players = {glyph for glyph, each in known.items() if has(each, Player)}
    plain = {glyph for glyph, each in known.items() if each and each.bare in " ." and not has(each, Mover)}
    starts = [tile for tile, glyph in glyph_at.items() if glyph in players]
    added: dict[Tile, str] = {}
    if not starts:
        area = max(areas(glyph_at), key=lambda area: (len(area), min(area)), default=[])
        middle_x, low_y = (maze.width - 1) / 2, maze.height * 0.75
        free = sorted(tile for tile in area if glyph_at[tile] in plain)
        starts = sorted(free, key=lambda tile: 2 * abs(tile[0] - middle_x) + abs(tile[1] - low_y))[:1]
        added = dict.fromkeys(starts, "player")
    if not starts:
        return level
    layout, tile_of = Layout(maze, starts), maze.graph().tile
    field = [tile for tile in map(tile_of, sorted(layout.field)) if tile not in starts]
    if "ghosts" in lacking:
        house = [tile for tile in map(tile_of, sorted(layout.house)) if glyph_at.get(tile) in plain]
        middle = [sum(axis) / len(house) for axis in zip(*house, strict=True)]
        far = sorted((tile for tile in field if glyph_at[tile] in plain), key=lambda t: -dist(t, starts[0]))
        places = sorted(house, key=lambda tile: dist(tile, middle)) or far[: len(far) // 2]
        added |= dict.fromkeys(places[: min(_MOST_GHOSTS, 1 + len(field) // _TILES_FOR_A_GHOST)], "ghost")
    if "dots" in lacking:
        added = {tile: "dot" for tile in field if glyph_at[tile] == FLOOR} | added
    return _with_prefabs(level, added, registry)


def _with_prefabs(level: Level, names: dict[Tile, str], registry: Catalog) -> Level:
    rows, glyphs = [list(row) for row in level.rows], {}
    for (x, y), name in names.items():
        if name not in glyphs:
            glyphs[name], level = glyph_for(Entry(name), level, registry)
        rows[y][x] = glyphs[name]
    return replace(level, rows=tuple(map("".join, rows)))
