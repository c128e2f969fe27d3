"""Which files of a folder or `.zip` are levels, and in what order they are played."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

from game.errors import LevelError, suggest
from game.files import decode_text
from game.levels.folders import files_in, plain_name, read_start
from game.levels.model import MAX_BYTES

OUR_SUFFIXES: Final = (".toml", ".txt")
LEVEL_SUFFIXES: Final = (*OUR_SUFFIXES, ".lay", ".board", ".map", ".dat")
DATA_SUFFIXES: Final = (".csv", ".tsv", ".tmx", ".tmj", ".json")
"""Beside other levels, such a file is more likely a level's source, or no level at all."""
SUFFIXES: Final = (*LEVEL_SUFFIXES, *DATA_SUFFIXES)

MAX_PACK_LEVELS: Final = 500
ORDER_FILE: Final = "pack.toml"
ORDER_FORMAT: Final = 1
NOTICE: Final = re.compile(r"(?i)(read ?me|licen[cs]e|credits)(\.txt|\.md)?$")

_THEME_FILE: Final = re.compile(r"""(?i)\btheme["']?[ \t]*=[ \t]*["'](?:\./)?([^"'\n]+\.toml)["']""")
_MAP_KEY: Final = re.compile(r"""(?im)^[ \t]*["']?map["']?[ \t]*=""")


def pack_levels(folder: Path) -> list[Path]:
    """Those that `pack.toml` lists, then the rest in name order. Raises `OSError` or `LevelError`."""
    files = level_files(folder)
    listed = _listed(folder, files)
    rest = [path for path in files if path.suffix.lower() in LEVEL_SUFFIXES] or files
    levels = [*listed, *(path for path in rest if path not in listed)]
    if len(levels) > MAX_PACK_LEVELS:
        raise LevelError(f"{folder}: there are {len(levels):,} levels; the limit is {MAX_PACK_LEVELS}")
    return levels


def level_files(folder: Path) -> list[Path]:
    """All that may be levels, in name order: no hidden file, README, theme or `pack.toml`."""
    files = [
        path
        for path in files_in(folder)
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and not NOTICE.match(path.name)
    ]
    mapless, themes = [], set[str]()
    for path in files[: 2 * MAX_PACK_LEVELS]:
        text = _text_of(path) if path.suffix.lower() == ".toml" else ""
        themes.update(map(plain_name, _THEME_FILE.findall(text)))
        if text and not _MAP_KEY.search(text):
            mapless.append(path)
    others = {path for path in mapless if plain_name(path.name) in {ORDER_FILE, *themes}}
    return sorted((path for path in files if path not in others), key=name_order)


def passed_over(levels: list[Path]) -> list[Path]:
    """The files beside a pack's levels that may be grids, but are not played."""
    stems = {path.stem for path in levels}
    return [path for path in level_files(levels[0].parent) if path.stem not in stems]


def order_text(names: Iterable[str]) -> str:
    """What `pack.toml` holds for levels in this order."""
    import tomlkit

    lines = "".join(f"    {tomlkit.string(name).as_string()},\n" for name in names)
    return f"format = {ORDER_FORMAT}\nlevels = [\n{lines}]\n"


def name_order(path: Path) -> tuple[str, str]:
    """As people count: level2 comes before level10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name.casefold()), path.name


def _listed(folder: Path, files: list[Path]) -> list[Path]:
    path = next((each for each in files_in(folder) if plain_name(each.name) == ORDER_FILE), None)
    if path is None or path in files:  # with a map in it, it is a level
        return []
    try:
        text = decode_text(read_start(path, MAX_BYTES))
        if re.search(r"(?m)^[^=\n]{200,}=", text):  # tomllib is very slow on a long dotted key
            raise ValueError("a key is too long")
        table = {key.lower(): value for key, value in tomllib.loads(text).items()}
    except (ValueError, RecursionError) as error:
        raise LevelError(f"{path}: not valid TOML: {error}") from error
    version, names = table.pop("format", ORDER_FORMAT), table.pop("levels", None)
    if isinstance(version, int | float) and version > ORDER_FORMAT:
        raise LevelError(f"{path}: format {version} is from a newer Mazechase")
    if table or not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise LevelError(f"""{path}: it holds only format, and a list such as levels = ["b.toml", "a.txt"]""")
    known = {plain_name(each.name): each for each in files}
    for name in names:
        if plain_name(name) not in known:
            raise LevelError(f"{path}: there is no level '{name}'; {suggest(name, (f.name for f in files))}")
    return [known[plain_name(name)] for name in names]


def _text_of(path: Path) -> str:
    """Empty if it cannot be read; loading it will say why."""
    with suppress(OSError, ValueError):
        return decode_text(read_start(path, MAX_BYTES))
    return ""
