"""Reads other games' levels. None of them has tunnels."""

import json
import re
import struct
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from game.errors import LevelError
from game.levels.importing.finding import find_grid
from game.levels.model import Entry, Level
from game.levels.read import check_size, grid_level
from resources import Rules

RULES: Final = Rules(wrap=False)

_DAT_WIDTH, _DAT_HEIGHT = 40, 15
_DAT_GRID: Final = _DAT_WIDTH * _DAT_HEIGHT
_DAT_TRAILER: Final = struct.Struct("<6h")
_DAT_GLYPHS: Final = {0x83: "#", 0x2E: ".", 0x43: "P", 0xA7: "G", 0xB6: "C", 0x20: " "}
_DAT_NOT_PLACED: Final = 99
_DAT_RULES: Final = Rules(
    lives=1, extra_life=0, player_speed=75, ghost_speed=50, flee_speed=50, flee_seconds=float("inf"),
    personality="chaser", scatter=False, ghosts_return=False, ghosts_reverse=True, wrap=False, rush=False,
    eating_slows=False,
)  # fmt: skip


def parser_for(suffix: str, text: str) -> Callable[[str, str], Level] | None:
    """None if the text is not in the format that its suffix promises, since other games use these too."""
    filled = "".join(text.split())
    is_wall_less = set(filled) <= set(".oOPpGg0123456789") and not re.search(r"(\d)\1", filled)
    if suffix in (".lay", ".board") and ("%" in filled or is_wall_less):
        return _parse_lay if suffix == ".lay" else _parse_board
    if suffix == ".map" and (re.match(r"(?i)type|height|width", filled) or text.strip().count("\n") < 2):
        return parse_map
    return None


def is_dat(data: bytes) -> bool:
    """Whether it should be ASCII Pacman's, which has no lines."""
    return data.count(b"\n") < 2 or (len(data) == _DAT_GRID + _DAT_TRAILER.size and b"\0" in data[_DAT_GRID:])


def _parse_lay(text: str, source: str) -> Level:
    """Berkeley's. The first row sets the width. With no `P`, the lowest digit is the player."""
    lines, places = _trimmed(text, source)
    is_usual = re.fullmatch(r"%+", lines[0]) and all("%" in line for line in lines)
    grid = None if is_usual else find_grid(text, source)
    if grid and sum("".join(row).count("%") for row in grid.rows) == text.count("%"):  # the rest is a title
        lines, places = ["".join(row) for row in grid.rows], list(grid.places)
        width = len(lines[0])
    else:
        lines, places = _aligned(lines, places)
        width = max(map(len, lines)) if lines[0].startswith(" ") else len(lines[0])
    lines = [line[:width] for line in lines]
    used = set("".join(lines))
    digits = sorted(used & set("0123456789"))
    glyphs = dict.fromkeys(used, " ") | dict.fromkeys([*digits, "G"], "G") | {"%": "#", ".": ".", "P": "P"}
    glyphs["o" if "o" in used else "O"] = "o"
    if "p" in used and not used & {"P", "G"}:  # typed wholly in lower case
        glyphs |= {"p": "P", "g": "G"}
    elif digits and "P" not in used:  # a capture layout, in which odd digits are one team and even the other
        team = [digit for digit in digits if int(digit) % 2 == int(digits[0]) % 2]
        glyphs |= dict.fromkeys(team, " ") | {digits[0]: "P"}
    elif "P" not in used:
        glyphs["p"] = "P"
    return _translated(grid_level(lines, places, source), glyphs)


def _parse_board(text: str, source: str) -> Level:
    """pacai's: an optional JSON header and a line of dashes, then the grid."""
    start = 0
    if dashes := re.search(r"(?m)^[ \t]*-{3,}[ \t]*$", text):
        _check_board_header(text[: dashes.start()], source)
        start = dashes.end()
    level = grid_level(*_aligned(*_trimmed(text[start:], source, text.count("\n", 0, start) + 1)), source)
    glyphs = dict.fromkeys("123456789", "G") | {"%": "#", " ": " ", ".": ".", "o": "o", "O": "o", "0": "P"}
    if "pacai.capture." in text[:start]:
        glyphs |= dict.fromkeys("2468", " ")  # the player's team
    for y, row in enumerate(level.rows):
        if strange := set(row) - set(glyphs):
            x = min(map(row.index, strange))
            raise LevelError(f"{level.where((x, y))}: {row[x]!r} means nothing in a pacai board")
    return _translated(level, glyphs)


def parse_map(text: str, source: str) -> Level:
    """Moving AI's: four lines of header, then terrain alone."""
    lines, places = _trimmed(text, source, header=4)
    header = re.fullmatch(r"(?i)type\s+\w+\nheight\s+(\d{1,9})\nwidth\s+(\d{1,9})\nmap", "\n".join(lines[:4]))
    if header is None:
        raise LevelError(f"{source}: a Moving AI map begins with the lines type, height, width and map")
    height, width = int(header[1]), int(header[2])
    check_size(width, height, source)
    level = grid_level(lines[4:], places[4:], source)
    if len(level.rows) != height:
        raise LevelError(f"{source}: the header says {height} rows, but there are {len(level.rows)}")
    for y, line in enumerate(lines[4:]):
        if len(line) != width:
            raise LevelError(
                f"{level.where((0, y))}: the header says {width} columns, but here are {len(line)}"
            )
    return _translated(level, dict.fromkeys(set("".join(level.rows)), "#") | dict.fromkeys(".GSgs", " "))


def parse_dat(data: bytes, source: str) -> Level:
    """ASCII Pacman's: a grid stored by columns. Version 1.0a adds the enemy, player and cherry after it."""
    if len(data) not in (_DAT_GRID, _DAT_GRID + _DAT_TRAILER.size):
        raise LevelError(
            f"{source}: not an ASCII Pacman level, which is {_DAT_GRID} or {_DAT_GRID + _DAT_TRAILER.size} "
            f"bytes long; this is {len(data)}"
        )
    grid = [[" "] * _DAT_WIDTH for _ in range(_DAT_HEIGHT)]
    for index, byte in enumerate(data[:_DAT_GRID]):
        x, y = divmod(index, _DAT_HEIGHT)
        if byte not in _DAT_GLYPHS:
            raise LevelError(
                f"{source}: line {y + 1}, column {x + 1}: byte {byte:#04x} is not an ASCII Pacman tile"
            )
        grid[y][x] = _DAT_GLYPHS[byte]
    legend = _place_dat_trailer(grid, data[_DAT_GRID:], source) if len(data) > _DAT_GRID else {}
    return Level(tuple(map("".join, grid)), legend=legend, rules=_DAT_RULES, source=source)


def _place_dat_trailer(grid: list[list[str]], trailer: bytes, source: str) -> dict[str, Entry]:
    """Returns a legend that keeps whatever lay beneath them."""
    numbers = _DAT_TRAILER.unpack(trailer)
    things = zip("GPC", ("ghost", "player", "cherry"), numbers[::2], numbers[1::2], strict=True)
    legend = {}
    for glyph, prefab, x, y in list(things)[::-1]:  # the cherry first, since it can lie beneath the others
        if _DAT_NOT_PLACED in (x, y):
            continue
        if not (1 <= x <= _DAT_WIDTH and 1 <= y <= _DAT_HEIGHT):
            raise LevelError(
                f"{source}: the {prefab} is at {x},{y}, outside the {_DAT_WIDTH}x{_DAT_HEIGHT} grid"
            )
        there = grid[y - 1][x - 1]
        if there.upper() in "GP" and there != glyph:
            raise LevelError(f"{source}: line {y}, column {x}: the player and an enemy are on the same tile")
        if beneath := {".": "dot", "C": "cherry"}.get(there if there != glyph else ""):
            glyph = glyph.lower() if any(glyph in row for row in grid) else glyph
            legend[glyph] = Entry(prefab, on=beneath)
        grid[y - 1][x - 1] = glyph
    return legend


def _check_board_header(header: str, source: str) -> None:
    try:
        options = json.loads(header) if header.strip() else {}
    except (ValueError, RecursionError) as error:
        raise LevelError(f"{source}: the header above the dashes is not valid JSON: {error}") from error
    if not isinstance(options, dict):
        raise LevelError(f"{source}: the header above the dashes must be a JSON object")
    if options.get("class") == "pacai.gridworld.board.Board":
        raise LevelError(f"{source}: this is a pacai.gridworld.board.Board, which belongs to another game")


def _trimmed(
    text: str, source: str, first: int = 1, header: int = 0
) -> tuple[list[str], list[tuple[int, int]]]:
    """The lines that are not blank, without spaces at their ends, and where each begins."""
    lines: list[str] = []
    places = []
    number, scanned = first, 0
    for found in re.finditer(r"\S[^\n]*", text):
        number += text.count("\n", scanned, found.start())
        scanned = found.start()
        lines.append(found[0].rstrip())
        places.append((number, scanned - text.rfind("\n", 0, scanned)))
        check_size(0, len(lines) - header, source)
    if not lines:
        raise LevelError(f"{source}: the map is empty")
    return lines, places


def _aligned(lines: list[str], places: list[tuple[int, int]]) -> tuple[list[str], list[tuple[int, int]]]:
    """Gives a short row its leading spaces back, if it then fits between the ends of the full rows."""
    columns = [column for _, column in places]
    width = len(lines[0]) if columns[0] == min(columns) else max(map(len, lines))
    full = Counter(column for line, column in zip(lines, columns, strict=True) if len(line) == width)
    margin = full.most_common(1)[0][0]
    lines, places = list(lines), list(places)
    for y, (number, column) in enumerate(places):
        if 0 < column - margin <= width - len(lines[y]):
            lines[y], places[y] = " " * (column - margin) + lines[y], (number, margin)
    return lines, places


def _translated(level: Level, glyphs: dict[str, str]) -> Level:
    table = str.maketrans(glyphs)
    return replace(level, rows=tuple(row.translate(table) for row in level.rows), rules=RULES)
