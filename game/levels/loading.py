"""The one loader: from a built-in name, a file of any format that we read, or a folder."""

import io
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Final

from game.errors import LevelError, suggest
from game.files import home
from game.levels import foreign
from game.levels.model import MAX_BYTES, Level
from game.levels.read import parse_grid, parse_toml

if TYPE_CHECKING:
    from game.mods import Registry

_TEXT_FORMATS: Final = {
    ".toml": parse_toml,
    ".txt": parse_grid,
    ".lay": foreign.parse_lay,
    ".board": foreign.parse_board,
    ".map": foreign.parse_map,
}
SUFFIXES: Final = (*_TEXT_FORMATS, ".dat")
OUR_SUFFIXES: Final = (".toml", ".txt")
_NOT_A_LEVEL: Final = re.compile(r"(?i)\.|(read ?me|licen[cs]e|credits)\.txt$")


def load_levels(name: str | Path, registry: "Registry") -> list[Level]:
    """One level, or a folder's pack of them."""
    ours = {path for known, path in registry.levels.items() if ":" not in known}
    return [replace(load_level(path), builtin=path in ours) for path in find_levels(name, registry)]


def find_levels(name: str | Path, registry: "Registry") -> list[Path]:
    """A registered level, a file, a folder's files in name order, or one of the user's own by name."""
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
        files = _level_files(path) if path.is_dir() else [path]
    except OSError as error:
        raise LevelError(f"{name}: cannot be read: {error.strerror}") from error
    if not files:
        raise LevelError(f"{name}: this folder holds no level ({', '.join(SUFFIXES)})")
    return files


def load_level(path: Path) -> Level:
    """Read one file. Its suffix says in what format; an unknown one is taken for a bare grid."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise LevelError(f"{path}: no such file") from error
    except OSError as error:
        raise LevelError(f"{path}: cannot be read: {error.strerror}") from error
    level = parse_bytes(data, path.suffix, str(path))
    return replace(level, name=level.name or path.stem, folder=path.absolute().parent)


def parse_bytes(data: bytes, suffix: str, source: str) -> Level:
    if len(data) > MAX_BYTES:
        raise LevelError(f"{source}: the file is over the limit of {MAX_BYTES // 2**20} MB")
    if not data:
        raise LevelError(f"{source}: the file is empty")
    if suffix.lower() == ".dat":
        return foreign.parse_dat(data, source)
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise LevelError(f"{source}: not UTF-8 text; save it again with the UTF-8 encoding") from error
    if "\0" in text:
        raise LevelError(f"{source}: not UTF-8 text (it holds zero bytes); save it with the UTF-8 encoding")
    if text.isspace():
        raise LevelError(f"{source}: the file is empty")
    return _TEXT_FORMATS.get(suffix.lower(), parse_grid)(text, source)


def user_levels() -> list[Path]:
    """The level files, and the folders of them, in the user's own levels folder."""
    folder = home() / "levels"
    try:
        packs = [path for path in sorted(folder.iterdir()) if path.is_dir() and _level_files(path)]
        return [*_level_files(folder), *packs]
    except OSError:
        return []


def _level_files(folder: Path) -> list[Path]:
    files = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.is_file()]
    return sorted((path for path in files if not _NOT_A_LEVEL.match(path.name)), key=name_order)


def name_order(path: Path) -> tuple[str, str]:
    """As people count: level2 comes before level10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name.casefold()), path.name
