"""Reads and checks a theme file."""

import re
import tomllib
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import Any, Final

import msgspec
from msgspec.structs import replace

import resources
from components import SHAPES
from game.assets import Asset, Assets
from game.errors import GameError, suggest
from game.files import decode_text
from game.themes.images import open_image
from game.themes.model import (
    DEFAULT,
    FORMAT,
    SCENERY,
    TEXTURES,
    ZONES,
    LightStyle,
    Sprite,
    Theme,
    WallStyle,
    WaterStyle,
)

MAX_BYTES: Final = 32_000
_MAX_LINE: Final = 1000
"""tomllib needs memory that grows with the square of a dotted key's length."""
_BUILT_IN: Final = Path(resources.__file__).resolve().with_name("themes")
_TABLES: Final[dict[str, type[msgspec.Struct]]] = {
    "water": WaterStyle,
    "walls": WallStyle,
    "light": LightStyle,
}
_PLAIN_WORDS: Final = {
    r"`str` matching regex .*": 'a colour such as "#20c0ff"',
    "`str`": "text",
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "Invalid enum value (.*)": r"\1 is not one of none, flip, rotate and rows",
    "Object missing required field `(.*)`": r"\1 is missing",
}


class _Files:
    """Finds and checks the files that a theme names. `key` is where it names one."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self.found: dict[str, Asset] = {}

    def name(self, value: str, built_in: Collection[str], key: str) -> str:
        if value.lower() in built_in:
            return value.lower()
        if (file := self._assets(value.replace("\\", "/"))) is None:
            advice = f"; {suggest(value, built_in)}" if built_in else ""
            raise ValueError(f"{key}: there is no file '{value}' in the theme's folder{advice}")
        self.found[value] = file
        return value

    def music(self, value: str) -> str:
        name = self.name(value, ZONES, "music")
        if name in self.found and not name.lower().endswith(".wav"):
            raise ValueError(f"music: {name} is not a .wav file")
        return name

    def image(self, value: str, built_in: Collection[str], key: str) -> str:
        if (name := self.name(value, built_in, key)) in self.found:
            self.size(name, key)
        return name

    def size(self, name: str, key: str) -> tuple[int, int]:
        try:
            return open_image(self.found[name]).size
        except ValueError as error:
            raise ValueError(f"{key}: {name} {error}") from error


def read_theme(path: Path) -> Theme:
    """Raises `GameError`, which names the file and the key."""
    return _read(str(path), path, partial(_inside, path.resolve().parent))


def read_theme_asset(name: str, assets: Assets) -> Theme:
    """As `read_theme`, for a file beside a level or in its pack."""
    if (file := assets(name)) is None:
        raise GameError(f"There is no theme file {name} beside the level.")
    return _read(name, file, lambda other: assets(str(PurePosixPath(name).parent / other)))


def find_theme(name: str, paths: Mapping[str, Path] | None = None, assets: Assets | None = None) -> Theme:
    """The theme that a picture names: a `.toml` among `assets`, or one of `registry.themes`.

    A replay may outlive either, so a theme that is unknown or unreadable gives way to the default.
    """
    name = name or DEFAULT
    with suppress(GameError):
        if assets and name.lower().endswith(".toml"):
            return read_theme_asset(name, assets)
        if paths and name in paths and paths[name].resolve().parent != _BUILT_IN:
            return read_theme(paths[name])
    return _zone(name if name in ZONES else DEFAULT)


@cache
def _zone(name: str) -> Theme:
    return msgspec.convert(_zone_table(name), Theme)


def _zone_table(name: str) -> dict[str, Any]:
    return _table((_BUILT_IN / f"{name}.toml").read_text("utf-8"))


def _inside(folder: Path, name: str) -> Path | None:
    with suppress(OSError, ValueError):  # no file could have such a name
        file = (folder / name).resolve()
        if file.is_relative_to(folder) and file.is_file():
            return file
    return None


def _read(source: str, file: Asset, assets: Assets) -> Theme:
    try:
        if (file.stat().st_size if isinstance(file, Path) else len(file.read_bytes())) > MAX_BYTES:
            raise ValueError(f"a theme file may be at most {MAX_BYTES:,} bytes")
        return _theme(_table(decode_text(file.read_bytes())), _Files(assets))
    except OSError as error:
        raise GameError(f"Cannot read {source}: {error.strerror or error}.") from error
    except (ValueError, RecursionError) as error:
        raise GameError(f"{source}: {error}") from error


def _table(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > _MAX_LINE:
            raise ValueError(f"line {number} is longer than {_MAX_LINE:,} characters")
    table = _lower_case(tomllib.loads(text))
    if (version := table.pop("format", FORMAT)) != FORMAT:
        raise ValueError(
            f"it says format = {version!r}, and this version of the game reads format = {FORMAT}"
        )
    return table


def _lower_case(table: dict[str, Any]) -> dict[str, Any]:
    lowered = {key.lower(): _lower_case(v) if isinstance(v, dict) else v for key, v in table.items()}
    if len(lowered) < len(table):
        raise ValueError(f"two of these keys differ only in letter case: {', '.join(table)}")
    return lowered


def _theme(table: dict[str, Any], files: _Files) -> Theme:
    _check_keys(table, ("base", "name", "music", *_TABLES, "sprites"), "")
    base = str(table.pop("base", DEFAULT)).lower()
    if base not in ZONES:
        raise ValueError(f"base: there is no zone '{base}'; {suggest(base, ZONES)}")
    merged = _zone_table(base)
    for key, value in table.items():
        if key in _TABLES and isinstance(value, dict):
            _check_keys(value, _TABLES[key].__struct_fields__, f"{key}.")
            value = merged[key] | value
        merged[key] = value
    sprites = _convert(merged.pop("sprites", {}), dict, "sprites")
    _check_keys(sprites, (*SHAPES, "edible"), "sprites.")
    theme: Theme = _convert(merged, Theme, "")
    return replace(
        theme,
        music=files.music(theme.music),
        water=replace(theme.water, scenery=files.image(theme.water.scenery, SCENERY, "water.scenery")),
        walls=replace(theme.walls, texture=files.image(theme.walls.texture, TEXTURES, "walls.texture")),
        sprites={shape: _sprite(entry, files, f"sprites.{shape}") for shape, entry in sprites.items()},
        files=files.found,
    )


def _sprite(entry: object, files: _Files, key: str) -> Sprite:
    if isinstance(entry, dict):
        _check_keys(entry, Sprite.__struct_fields__, f"{key}.")
        entry = entry | {"turn": str(entry.get("turn", "none")).lower()}
    sprite: Sprite = _convert({"image": entry} if isinstance(entry, str) else entry, Sprite, key)
    width, height = files.size(files.name(sprite.image, (), f"{key}.image"), f"{key}.image")
    rows = 4 if sprite.turn == "rows" else 1
    if width % sprite.frames or height % rows:
        raise ValueError(f"{key}: {width}x{height} pixels do not divide into {sprite.frames}x{rows} frames")
    return sprite


def _check_keys(table: dict[str, Any], known: Collection[str], prefix: str) -> None:
    for key in table:
        if key not in known:
            raise ValueError(f"unknown key '{prefix}{key}'; {suggest(key, known)}")


def _convert(value: object, kind: type, key: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        for jargon, plain in _PLAIN_WORDS.items():
            problem = re.sub(jargon, plain, problem)
        where = (key + place.rstrip("`")).lstrip(".")
        raise ValueError(f"{where}: {problem[0].lower()}{problem[1:]}") from error
