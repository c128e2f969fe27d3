"""The clipboard is text: a piece of a level can go to a forum, and a maze can come from anywhere."""

import re
from contextlib import suppress
from textwrap import dedent

from game.errors import GameError
from game.levels import Level, parse_grid, parse_toml
from game.levels.file_kinds import is_toml_level
from game.levels.importing.grid import CellGrid
from game.levels.importing.reading import known_glyphs, parse_any_grid, read_grid
from game.levels.legend import entry_for
from game.levels.model import MAX_BYTES, ForeignGrid
from game.levels.write import to_toml
from resources import Catalog

_SOURCE = "The clipboard"


def text_of(piece: Level) -> str:
    """A bare grid, or a level's TOML if it needs a legend."""
    return to_toml(piece) if piece.legend else "".join(f"{row}\n" for row in piece.rows).replace(" ", "_")


def read_clipboard(text: str, registry: Catalog) -> Level | CellGrid:
    """A `CellGrid` if its cells have to be guessed. Raises `GameError`."""
    if not text.strip():
        raise GameError("The clipboard holds no text. Copy a maze first, from here or from anywhere.")
    if len(text) > MAX_BYTES:
        raise GameError(f"The clipboard is over the limit of {MAX_BYTES // 2**20} MB.")
    text = re.sub(r"\r\n?", "\n", text)
    if is_toml_level(text):
        with suppress(GameError):  # source code may look the same, with a grid in other characters
            level = parse_toml(text, _SOURCE)
            if all(entry_for(glyph, level, registry) for glyph in set("".join(level.rows))) or level.legend:
                return level
    if set(text) <= known_glyphs(registry) - {" "} | {"\n"} and len(set(map(len, text.split()))) == 1:
        return parse_grid("\n".join(text.split()), _SOURCE)
    try:
        return parse_any_grid(dedent(text), _SOURCE, None, registry)
    except ForeignGrid:
        return read_grid(text, _SOURCE, None, registry)
