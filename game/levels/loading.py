"""The one loader: from a built-in name, a file of any format that we read, a folder or a `.zip`."""

from dataclasses import replace
from pathlib import Path
from typing import Final

import resources
from game.errors import LevelError, suggest
from game.files import decode_text, home, printable
from game.levels.file_kinds import kind_of_bytes, require_matching_suffix
from game.levels.folders import is_folder, is_zip, read_start
from game.levels.importing.grid import CellGrid
from game.levels.model import MAX_BYTES, Level, NotALevel
from game.levels.packs import LEVEL_SUFFIXES, SUFFIXES, level_files, name_order, pack_levels
from game.levels.read import parse_toml
from resources import Catalog, Prefab
from resources.catalog import Names

_SHIPPED: Final = Path(resources.__file__).with_name("levels")
_BASE_GLYPHS: Final = {
    ".": "dot",
    "o": "pellet",
    "C": "cherry",
    "F": "fruit-spot",
    "P": "player",
    "G": "ghost",
}
_BASE: Final = Catalog(Names({name: Prefab(name, (), glyph) for glyph, name in _BASE_GLYPHS.items()}))
"""Enough of a registry to read a grid by."""


def load_levels(name: str | Path, registry: Catalog) -> list[Level]:
    """One level, or a pack of them."""
    paths, built_in = find_levels(name, registry), built_in_paths(registry)
    levels = []
    for path in paths:
        is_built_in = not built_in.isdisjoint((path, path.parent))
        if is_built_in and _SHIPPED in path.parents:
            level = _shipped(path)
        else:
            level = load_level(path, registry, in_pack=len(paths) > 1)
        levels.append(replace(level, builtin=is_built_in))
    return levels


def built_in_paths(registry: Catalog) -> set[Path]:
    """The game's own level files and packs, or those that a mod has put in their place."""
    return {path for name, path in registry.levels.items() if ":" not in name.removeprefix(":")}


def find_levels(name: str | Path, registry: Catalog) -> list[Path]:
    """A registered level, a file, a pack's files in order, or one of the user's own by name."""
    path = Path(name)
    try:
        if isinstance(name, str) and not path.is_file() and (known := registry.levels.full_name(name)):
            path = registry.levels[known]
        elif not path.exists() and not path.suffix and path.name == str(name):
            own = {each.stem: each for each in user_levels()}
            if path.name not in own:
                raise LevelError(
                    f"{name}: no such level or file; {suggest(path.name, [*registry.levels, *own])}"
                )
            path = own[path.name]
        files = pack_levels(path) if is_folder(path) else [path]
    except OSError as error:
        raise LevelError(f"{name}: cannot be read: {error.strerror}") from error
    if not files:
        what = "pack" if is_zip(path) else "folder"
        raise LevelError(f"{name}: this {what} holds no level ({', '.join(SUFFIXES)})")
    return files


def load_level(path: Path, registry: Catalog | None = None, *, in_pack: bool = False) -> Level:
    """Read one file. Its suffix says in what format; an unknown one is taken for a grid.

    Without a `registry`, a bare grid may hold no mod's glyph.
    """
    folder = path.absolute().parent
    try:
        level = parse_bytes(read_file(path), path.suffix, str(path), registry, folder)
    except NotALevel as error:
        if in_pack:
            raise NotALevel(f"{error}; take it out of the pack, or rename it README.txt") from error
        raise
    return replace(level, name=level.name or printable(path.stem), folder=folder)


def read_file(path: Path) -> bytes:
    """No more than it takes to see that it is over the limit."""
    try:
        return read_start(path, MAX_BYTES + 1)
    except FileNotFoundError as error:
        longer = Path(f"{path}.txt")
        hint = f"; there is {longer.name}, as Notepad adds .txt to a name" if longer.is_file() else ""
        raise LevelError(f"{path}: no such file{hint}") from error
    except OSError as error:
        raise LevelError(f"{path}: cannot be read: {error.strerror}") from error


def parse_bytes(
    data: bytes, suffix: str, source: str, registry: Catalog | None = None, folder: Path | None = None
) -> Level:
    """Raises `ForeignGrid` for a grid whose cells would have to be guessed."""
    from game.levels import foreign  # these two are slow to import, and a built-in level needs neither
    from game.levels.importing.reading import parse_any_grid

    suffix = suffix.lower()
    if suffix == ".dat" and 0 < len(data) <= MAX_BYTES and foreign.is_dat(data):
        return foreign.parse_dat(data, source)
    text = text_of(data, source)
    require_matching_suffix(text, suffix, source)
    if suffix == ".toml":
        return parse_toml(text, source)
    if parse := foreign.parser_for(suffix, text):
        return parse(text, source)
    level = parse_any_grid(text, source, folder, registry or _BASE)
    return replace(level, rules=foreign.RULES) if suffix in (".lay", ".board") else level


def load_grid(path: Path, registry: Catalog) -> CellGrid:
    """A file's cells, whatever they mean."""
    from game.levels.importing.reading import read_grid

    text = text_of(read_file(path), str(path))
    return read_grid(text, str(path), path.absolute().parent, registry)


def text_of(data: bytes, source: str) -> str:
    if kind := kind_of_bytes(data):
        raise LevelError(f"{source}: this is {kind}")
    if len(data) > MAX_BYTES:
        raise LevelError(f"{source}: the file is over the limit of {MAX_BYTES // 2**20} MB")
    try:
        text = decode_text(data)
    except ValueError as error:
        raise LevelError(f"{source}: not a level: {error}") from error
    if not text.strip():
        raise NotALevel(f"{source}: the file is empty")
    return text


def user_levels() -> list[Path]:
    """The level files, and then the packs, in the user's own levels folder.

    A folder that cannot be read is among them, so that loading it can say why.
    """
    folder = home() / "levels"
    try:
        files = level_files(folder)
        packs = [path for path in sorted(folder.iterdir(), key=name_order) if _is_pack(path)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError:
        return [folder]
    converted = {path.stem for path in files if path.suffix.lower() in LEVEL_SUFFIXES}
    return [p for p in files if p.suffix.lower() in LEVEL_SUFFIXES or p.stem not in converted] + packs


def _shipped(path: Path) -> Level:
    """Its encoding is known, which spares every command a slow import."""
    level = parse_toml(path.read_text("utf-8"), str(path))
    return replace(level, name=level.name or path.stem, folder=path.parent)


def _is_pack(path: Path) -> bool:
    if path.name.startswith(".") or not is_folder(path):
        return False
    try:
        return is_zip(path) or bool(level_files(path))
    except OSError:
        return True
