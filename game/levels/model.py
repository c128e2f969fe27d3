"""A level as its file gives it, before any name in it has been looked up."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from components import COLOURS, SHAPES, Look, Tile
from game.assets import Asset
from game.errors import LevelError, suggest
from game.levels.folders import find_file
from resources import Rules
from resources.maze import DOOR, FLOOR, WALL

FORMAT: Final = 2
MAX_SIZE: Final = 512
MAX_ACTORS: Final = 2000
MAX_BYTES: Final = 4 * 1024 * 1024

RANDOM: Final = "?"
TERRAIN: Final = {"wall": WALL, "door": DOOR, "floor": FLOOR, "random": RANDOM}
"""What a legend entry may name in place of a prefab."""
SPACE: Final = "␣"
"""Stands for a file's spaces where its legend defines them, so that in a `Level` a space is always floor."""
RESERVED_GLYPHS: Final = frozenset({*TERRAIN.values(), "_"})


class ForeignGrid(LevelError):  # noqa: N818
    """The file holds a grid in characters that are not ours. `convert` and the editor can import it."""


class NotALevel(LevelError):  # noqa: N818
    """The file is empty, or is text with no grid in it."""


@dataclass(frozen=True)
class Entry:
    """What a glyph stands for."""

    prefab: str
    on: str = ""
    """A second prefab that lies beneath it."""
    fields: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By component name, the values that differ from the prefab's."""


@dataclass(frozen=True)
class Level:
    rows: tuple[str, ...]
    """All the same length. Floor is a space, never `_`."""
    name: str = ""
    about: str = ""
    legend: Mapping[str, Entry] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)
    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By mod, values for its settings."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """By the name of one of the game's sounds, the `.wav` file to play in its place."""
    folder: Path | None = field(default=None, compare=False, repr=False)
    """The folder or `.zip` that holds the files it uses."""
    builtin: bool = field(default=False, compare=False)
    is_trial: bool = field(default=False, compare=False)
    """Its author is trying it from the editor, so it may be played even if it cannot be won."""
    source: str = field(default="level", compare=False)
    """What messages call it: usually the file."""
    places: tuple[tuple[int, int], ...] = field(default=(), compare=False, repr=False)
    """The line and column in that file at which each row begins, from 1."""
    lengths: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """Of each row there, before it was padded."""
    text: str = field(default="", compare=False, repr=False)
    """The TOML that it was read from, whose comments a save keeps."""

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def asset(self, name: str) -> Asset | None:
        """A file in its folder or pack. Never anything outside."""
        return find_file(self.folder, name) if self.folder else None

    def where(self, tile: Tile) -> str:
        """A tile's place in the file, to begin a message with."""
        x, y = tile
        line, column = self.places[y] if y < len(self.places) else (y + 1, 1)
        return f"{self.source}: line {line}, column {column + x}"

    def where_key(self, key: str) -> str:
        return where_key(self.source, self.text, key)


def where_key(source: str, text: str, key: str) -> str:
    """The place of a TOML key, to begin a message with."""
    spelled = """["'] ["']""" if key in (SPACE, " ") else f"""["']?{re.escape(key)}["']?"""
    found = re.search(rf"""(?im)^[ \t]*(?:\[|\[legend\.|\[settings\.)?{spelled}[ \t]*[=\].]""", text)
    if found is None:
        return source
    line = text.count("\n", 0, found.start()) + 1
    return f"{source}: line {line}"


def convert_command(source: str, *options: str) -> str:
    """What to type to import a file."""
    path = Path(source)
    out = f"{path.stem}-2.toml" if path.suffix.lower() == ".toml" else f"{path.stem}.toml"
    return " ".join(quoted(word) for word in ("mazechase", "convert", source, out, *options))


def quoted(word: str, *, always: bool = False) -> str:
    """As the shells of all three systems read it, where that is possible."""
    if not always and re.fullmatch(r"[\w./:=\\-]+", word):
        return word
    return shlex.quote(word) if set(word) & set('"$`!') else f'"{word}"'


def check_look(look: Look) -> None:
    if look.shape not in SHAPES:
        hint = "give a file as Look(image=...)" if "." in look.shape else suggest(look.shape, SHAPES)
        raise ValueError(f"there is no shape '{look.shape}'; {hint}")
    if look.colour not in COLOURS and not re.fullmatch(r"#[0-9a-fA-F]{6}", look.colour):
        raise ValueError(
            f"there is no colour '{look.colour}'; write #rrggbb, or {suggest(look.colour, COLOURS)}"
        )
