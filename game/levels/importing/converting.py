"""Makes a level of a grid, once each kind of cell has a meaning."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from game.errors import GameError, suggest
from game.levels.glyphs import glyph_for
from game.levels.importing.grid import BLANK, PADDING, CellGrid
from game.levels.importing.guessing import guess
from game.levels.importing.walls import FEW, largest_area, tiles_with
from game.levels.legend import look_up
from game.levels.model import TERRAIN, Entry, Level
from resources import Catalog, Rules
from resources.maze import FLOOR

_TILES_A_GHOST: Final = 25


def guessed(grid: CellGrid, registry: Catalog) -> dict[str, Entry]:
    return {cell: Entry(name) for cell, name in guess(grid, registry).items()}


def ghost_count_warning(grid: CellGrid, meanings: Mapping[str, Entry]) -> str:
    """Why these meanings are probably wrong, if they are."""
    ghosts = sum(count for cell, count in grid.counts.items() if meanings[cell].prefab == "ghost")
    ways = sum(count for cell, count in grid.counts.items() if meanings[cell].prefab != "wall")
    if ghosts <= max(FEW, ways // _TILES_A_GHOST):
        return ""
    return f"{ghosts:,} ghosts are a lot for this maze; some of those cells may be dots, floor or walls"


def converted(grid: CellGrid, meanings: Mapping[str, Entry], registry: Catalog) -> Level:
    """A maze that has no outer wall gets no tunnels."""
    level, glyphs = Level((FLOOR,)), {PADDING: FLOOR}
    for cell in grid.counts:
        glyphs[cell], level = glyph_for(meanings[cell], level, registry)
    rows = [[glyphs[cell] for cell in row] for row in grid.rows]
    walls = {cell for cell in grid.counts if meanings[cell].prefab in ("wall", "door")}
    if BLANK in grid.counts and meanings[BLANK] == Entry("dot"):  # not the blanks around it, or in its house
        inside = set(largest_area(grid, {*grid.counts, PADDING} - walls))
        for x, y in tiles_with(grid, {BLANK, PADDING}):
            rows[y][x] = glyphs[BLANK] if (x, y) in inside else FLOOR
    edge = [*grid.rows[0], *grid.rows[-1], *(row[end] for row in grid.rows for end in (0, -1))]
    wrap = 2 * sum(cell in walls for cell in edge) > len(edge)
    return replace(level, rows=tuple(map("".join, rows)), rules=Rules(wrap=wrap), places=grid.places)


def meaning_of(name: str, registry: Catalog) -> Entry:
    """Terrain, a prefab or a ghost's personality, as a person names it. Raises `GameError`."""
    name = name.strip()
    if name.lower() in TERRAIN:
        return Entry(name.lower())
    if not registry.prefabs.full_name(name):
        if personality := registry.personalities.full_name(name):
            return Entry("ghost", fields={"Ghost": {"personality": personality}})
        if ":" not in name:
            known = [*TERRAIN, *registry.prefabs, *registry.personalities]
            raise GameError(f"there is no '{name}'; {suggest(name, known)}")
    return Entry(look_up(registry.prefabs, "prefab", name, registry))
