"""Reads what a file says of its own cells: a legend in its comments, or constants such as `WALL = 1`."""

import re
from collections.abc import Iterator
from typing import Final

from game.levels.importing.grid import BLANK, CellGrid

_WORDS: Final = {
    "door": r"door|gate",
    "floor": r"house|lair|\bno\b|without",
    "wall": r"wall|block|brick|solid|colli|obstacle|border|^true$",
    "pellet": r"power|energi[sz]er|capsule|super|big",
    "dot": r"dot|coin|food|pill|pellet|point|biscuit",
    "ghost": r"ghost|enem|monster",
    "player": r"player|\bpac|hero|start|spawn",
    "cherry": r"cherr|fruit|bonus",
}
"""The first that matches counts."""
_FLOOR: Final = r"floor|empty|path|ground|space|none|blank|skip|nothing|^false$"
_WALL_SHAPE: Final = r"\b(line|corner|(top|bot|bottom|upper|lower)[ -](left|right))\b"

_CELL: Final = r"""'[^'\n]'|"[^"\n]"|\w{1,5}|[^\s\w]"""
_LEGEND: Final = re.compile(
    rf"""(?mx) (?<!\w) ({_CELL}) (?: [ ]{{0,9}} (?:=>?|:|->) | [ ](?:-|is|means)[ ] ) [ ]{{0,9}}
    ([A-Za-z][A-Za-z /-]{{1,40}}?) (?= [ ]{{0,9}} (?: [,;()|] | \*/ | \.?$ )
    | [ ]{{1,9}} (?:{_CELL}) [ ]?[=:] )"""
)
_CONSTANT: Final = re.compile(
    rf"""(?mx) \b(?:TILE_|CELL_)? ([A-Z_]{{3,30}}?) (?:_TILE|_CELL|_CHAR)?
    (?: [ ]{{0,20}}[=:] | [ ] ) [ ]{{0,20}} ({_CELL}) (?= [ ]{{0,20}} (?: [,;}}\#] | / [/*] | $ ) )"""
)
_THING: Final = re.compile(
    "WALL|BRICK|(GHOST_)?(DOOR|GATE)|(POWER_?|BIG_)?(DOT|PELLET|PILL)|POWER(_?UP)?|ENERGI[SZ]ER|CAPSULE|"
    "FOOD|COIN|BISCUIT|GHOST|ENEMY|PLAYER|PAC_?MAN|CHERRY|FRUIT|FLOOR|EMPTY|PATH|SPACE|BLANK"
)
"""The whole of a constant's name, so that `GHOST_SPEED = 2` says nothing of the cell 2."""


def name_in(words: str) -> str:
    """The prefab or terrain that some words describe, if any."""
    signs = [*_WORDS.items(), ("floor", _FLOOR)]
    return next((name for name, sign in signs if re.search(sign, words.lower())), "")


def declared(grid: CellGrid) -> dict[str, str]:
    """One cell alone is no legend, as in "Level 1: Ghost town". A cell with two meanings is left out."""
    said: dict[str, set[str]] = {}
    for spelling, words in _statements(grid.notes):
        cell = BLANK if spelling.lower() == "space" else spelling
        cell = cell[1] if len(cell) == 3 and cell[0] in "'\"" else cell
        name = name_in(words) or ("wall" if re.search(_WALL_SHAPE, words.lower()) else "")
        if cell in grid.counts and name:
            said.setdefault(cell, set()).add(name)
    names = {cell: min(meanings) for cell, meanings in said.items() if len(meanings) == 1}
    dots = [cell for cell in grid.counts if names.get(cell) == "dot"]
    for cell in dots[1:]:  # beside dots, a few pellets are power pellets
        if 4 * grid.counts[cell] <= grid.counts[dots[0]]:
            names[cell] = "pellet"
    return names if len(names) > 1 else {}


def _statements(notes: str) -> Iterator[tuple[str, str]]:
    """Each cell as it is spelled there, with the words for it."""
    yield from _LEGEND.findall(notes)
    yield from ((cell, name) for name, cell in _CONSTANT.findall(notes) if _THING.fullmatch(name))
