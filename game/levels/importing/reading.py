"""From a text to its grid, and to a level where that takes no guessing."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Final

from game.errors import LevelError
from game.levels.file_kinds import no_grid
from game.levels.importing.converting import converted
from game.levels.importing.finding import find_grid
from game.levels.importing.grid import BLANK, CellGrid
from game.levels.importing.guessing import exact_name
from game.levels.model import Entry, ForeignGrid, Level, convert_command
from game.levels.read import grid_level, parse_grid
from resources import Catalog

_TILED: Final = re.compile(r"""(?s)\s*(<\?xml[^>]*>\s*)?(<!.{0,2000}?)?<map\b|\s*\{.*"tilelayer\"""")
_TITLE: Final = re.compile(r"\s*[A-Za-z][A-Za-z ]+\n\s*###+[ \t]*\n[^P]*P")
"""Even a word in our own letters is a title, above a wall."""


def read_grid(text: str, source: str, folder: Path | None, registry: Catalog) -> CellGrid:
    """Whatever its cells are. Raises `LevelError` if there is none."""
    if _TILED.match(text):
        from game.levels.importing.tiled import read_tiled  # slow to import

        return read_tiled(text, source, folder, registry)
    grid = find_grid(text, source)
    if grid is None:
        raise no_grid(text, source)
    return grid


def parse_any_grid(text: str, source: str, folder: Path | None, registry: Catalog) -> Level:
    """Raises `ForeignGrid` unless every cell is one of ours."""
    glyphs = known_glyphs(registry)
    if is_plain(text, glyphs):
        return parse_grid(text, source)
    if _TILED.match(text):
        return _by_class(read_grid(text, source, folder, registry), source, registry)
    grid = find_grid(text, source)
    if grid is None:
        filled = "".join(text.split())
        if 2 * sum(map(filled.count, "#.PG")) < len(filled):
            raise no_grid(text, source)
        return parse_grid(text, source)  # too small to find; `resolve` will name the glyph at fault
    if strange := grid.counts.keys() - glyphs:
        raise _foreign(grid, strange, source, registry)
    _require_whole(grid, source)
    rows = ["".join(row).replace("_", " ") for row in grid.rows]
    return grid_level(rows, grid.places, source)


def known_glyphs(registry: Catalog) -> set[str]:
    glyphs = {*"#-?_ ", *registry.glyphs}
    return glyphs | {glyph.swapcase() for glyph in glyphs}


def is_plain(text: str, glyphs: Collection[str]) -> bool:
    """Whether it is our glyphs side by side, and nothing else."""
    bare = "\n".join(map(str.rstrip, text.split("\n", 1000)))
    if not set(bare) <= {*glyphs, "\n"} or _TITLE.match(bare):
        return False
    may_be_spaced = not re.search(r"\S\S", bare) and re.search(r"#( {1,9})#\1#", bare)
    return not (may_be_spaced and (grid := find_grid(text, "the map")) and grid.is_split)


def _require_whole(grid: CellGrid, source: str) -> None:
    if grid.stray_line:
        first, last = grid.places[0][0], grid.places[-1][0]
        raise LevelError(
            f"{source}: line {grid.stray_line} looks like a row, but is cut off from the grid in lines "
            f"{first} to {last}; delete the blank line or text between them, or give each grid its own file"
        )


def _by_class(grid: CellGrid, source: str, registry: Catalog) -> Level:
    names = {cell: "floor" if cell == BLANK else exact_name(cell, registry) for cell in grid.counts}
    if unknown := [cell for cell, name in names.items() if not name]:
        raise ForeignGrid(
            f"{source}: in this Tiled map, tile {unknown[0]} has no class of ours, such as wall or dot. "
            f"To import it, run: {convert_command(source)}"
        )
    level = converted(grid, {cell: Entry(name) for cell, name in names.items()}, registry)
    return replace(level, source=source)


def _foreign(grid: CellGrid, strange: Collection[str], source: str, registry: Catalog) -> ForeignGrid:
    x, y, cell = next(
        (x, y, cell) for y, row in enumerate(grid.rows) for x, cell in enumerate(row) if cell in strange
    )
    line, column = grid.places[y]
    place = f"cell {x + 1}" if grid.is_split else f"column {column + x}"
    ours = " ".join(["#", "-", "?", *registry.glyphs])
    return ForeignGrid(
        f"{source}: line {line}, {place}: unknown glyph: {cell!r}; use one of {ours}, or load its mod. "
        f"To import another game's characters, run: {convert_command(source)}"
    )
