"""Writes levels, as TOML or as a bare grid."""

from pathlib import Path

from game.errors import GameError, LevelError
from game.files import printable, write_output
from game.levels.legend import TileDefinition, definition_of, entry_for
from game.levels.model import Level
from game.levels.packs import OUR_SUFFIXES
from game.levels.read import comments_in
from game.levels.toml_writer import changed_rules, grid_text, to_toml
from resources import Catalog

__all__ = ["bare_glyph", "changed_rules", "grid_text", "level_bytes", "lost_in_grid", "save_level", "to_toml"]


def save_level(level: Level, path: Path, registry: Catalog) -> None:
    """Atomically, in place of any file there. Ask `lost_in_grid` before saving a `.txt`."""
    try:
        write_output(path, level_bytes(level, path, registry), "level", replace=True)
    except GameError as error:
        raise LevelError(str(error)) from error


def level_bytes(level: Level, path: Path, registry: Catalog) -> bytes:
    """In the format that the path's suffix names."""
    if path.suffix.lower() not in OUR_SUFFIXES:
        raise LevelError(f"{path}: levels are saved as .toml or .txt")
    return (
        to_toml(level) if path.suffix.lower() == ".toml" else grid_text(bare_rows(level, registry))
    ).encode()


def bare_glyph(definition: TileDefinition) -> str:
    """The glyph that comes nearest with no legend."""
    return (definition.prefabs and definition.prefabs[-1].glyph) or definition.bare


def bare_rows(level: Level, registry: Catalog) -> list[str]:
    """A glyph that nothing defines is kept, since it may be a mod's."""
    known = [glyph for glyph in set("".join(level.rows)) if entry_for(glyph, level, registry)]
    table = {ord(glyph): _without_legend(glyph, level, registry) for glyph in known}
    return [row.translate(table) for row in level.rows]


def lost_in_grid(level: Level, path: Path, registry: Catalog) -> list[str]:
    """What a bare grid at this path could not hold."""
    lost = []
    stems = [printable(each.stem).casefold() for each in (path, Path(level.source))]
    if level.name and level.name.casefold() not in stems:
        lost.append(f"the name '{level.name}'")
    if level.about:
        lost.append("the about line")
    for glyph, entry in level.legend.items():
        bare = _without_legend(glyph, level, registry)
        if entry != entry_for(bare, Level(level.rows), registry):
            lost.append(f"the legend's '{glyph}' ({entry.prefab}; written as '{bare}')")
    if rules := changed_rules(level.rules):
        lost.append(f"the rule{'s' * (len(rules) > 1)} {', '.join(rules)}")
    lost += [f"the settings of {mod}" for mod in level.settings]
    if level.sounds:
        lost.append("the sounds")
    if comments_in(level.text):
        lost.append("comments")
    return lost


def _without_legend(glyph: str, level: Level, registry: Catalog) -> str:
    try:
        return bare_glyph(definition_of(glyph, level, registry))
    except LevelError:  # its mod is not loaded
        return " "
